package images

import (
	"context"
	"fmt"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/agents/labinit"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

// maskedUnits would reach the host's consoles, devices, disks or kernel from a privileged container,
// or have no work in a node.
var maskedUnits = []string{
	"console-getty.service", "getty.target", "getty-static.service", "systemd-logind.service",
	"systemd-udevd.service", "systemd-sysctl.service", "systemd-modules-load.service", "modprobe@.service",
	"systemd-binfmt.service", "proc-sys-fs-binfmt_misc.automount", "systemd-pstore.service",
	"systemd-remount-fs.service", "systemd-random-seed.service", "systemd-journald-audit.socket",
	"dev-hugepages.mount", "sys-kernel-config.mount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount",
	"sys-fs-fuse-connections.mount", "fstrim.timer", "e2scrub_all.timer", "e2scrub_reap.service",
	"apt-daily.timer", "apt-daily-upgrade.timer", "dpkg-db-backup.timer",
}

// cniPlugins are all that kindest/node has.
var cniPlugins = []string{"host-local", "loopback", "portmap", "ptp"}

// nodeRoot has kindest/node's packages, but for those that mount NFS, iSCSI and FUSE. So it has no dbus, and no command reboot.
func (c *Catalog) nodeRoot() *cache.Step {
	return c.debian("node", time.Minute, root{
		Variant: "essential", Output: rootArchive,
		Packages: []string{
			"systemd", "mount", "procps", "kmod", "runc", "pigz", "iptables", "nftables", "conntrack", "iproute2", "ethtool",
			"ca-certificates", "curl", "jq",
		},
		Finish: `ln -s /lib/systemd/systemd usr/sbin/init; rm -rf etc/systemd/system/*.wants`,
	})
}

// NodeRef names the node image of a Kubernetes version.
func NodeRef(version string) string { return Ref("node", version) }

// Node is a replica of kindest/node, of which kind and CAPD make machines. It must offer a cluster nothing that the original lacks.
func (c *Catalog) Node(version string) Image {
	const units = "/etc/systemd/system/"
	registry := "http://" + labinit.Gateway + ":" + labinit.RegistryPort
	files := append(c.runtime(),
		script("/usr/local/bin/entrypoint", embedded("node/entrypoint.sh")),
		script("/usr/local/bin/kubelet-cgroups", embedded("node/kubelet-cgroups.sh")),
		text("/kind/version", version),
		text("/etc/crictl.yaml", "runtime-endpoint: unix:///run/containerd/containerd.sock\n"),
		text("/etc/containerd/config.toml", embedded("node/containerd.toml")),
		text("/etc/containerd/certs.d/"+Registry+"/hosts.toml", fmt.Sprintf("server = %q\n[host.%[1]q]\n", registry)),
		text("/etc/systemd/journald.conf.d/node.conf", "[Journal]\nReadKMsg=no\nAudit=\n"),
		text("/etc/seatrial/management/kube-apiserver.yaml", embedded("management/apiserver-patch.yaml")),
		folder("/etc/kubernetes/manifests"),
		folder("/etc/cni/net.d"),
	)
	for _, unit := range []string{"containerd.service", "kubelet.service"} {
		files = append(files, text(units+unit, embedded("node/"+unit)), link(units+"multi-user.target.wants/"+unit, "../"+unit))
	}
	for _, unit := range maskedUnits {
		files = append(files, link(units+unit, "/dev/null"))
	}
	built, note := c.kubernetesPrograms(version)
	for _, name := range nodePrograms {
		files = append(files, copied("/usr/bin/"+name, built, name))
	}
	return c.image(recipe{
		name: "node", tag: version, note: "a replica of kindest/node: Debian " + debianSuite + " with " + note,
		root: c.nodeRoot(), files: append(files, c.preloaded(version)...),
		config: v1.Config{Entrypoint: []string{"/usr/local/bin/entrypoint"}, Env: []string{"container=docker"}, StopSignal: "SIGRTMIN+3"},
	})
}

// runtime is containerd with its tools and plugins.
func (c *Catalog) runtime() []file {
	const tools = "sigs.k8s.io/cri-tools"
	// The runtime's interface is the same in each minor, so one build serves all.
	p := kubernetesPin("v1.34.3")
	crictl := c.compile("crictl", 15*time.Second, programs{
		Pin: p, Packages: []string{tools + "/cmd/crictl"},
		Set: []string{tools + "/pkg/version.Version=" + p.version(tools)},
	})
	files, engine := []file{copied("/usr/local/bin/crictl", crictl, "crictl")}, c.Engine().Step
	for _, name := range []string{"containerd", "containerd-shim-runc-v2", "ctr"} {
		files = append(files, copied("/usr/local/bin/"+name, engine, rootFolder+"/usr/bin/"+name))
	}
	for _, name := range cniPlugins {
		files = append(files, copied("/opt/cni/bin/"+name, engine, rootFolder+"/usr/lib/cni/"+name))
	}
	// The engine's runc needs a newer C library than the node has. Without conda-forge's, the root's own serves.
	if c.conda {
		packages := []string{"runc==1.4.1", "libseccomp=2.6"}
		runc := c.cache.Add(cache.Step{
			Name: "runc", Usual: 5 * time.Second, Lane: cache.Fetch, Inputs: packages,
			Make: func(ctx context.Context, dir string) error {
				return fetchFromConda(ctx, dir, packages, "bin/runc", "lib/libseccomp.so.2")
			},
		})
		files = append(files, copied("/usr/local/sbin/runc", runc, "runc"), copied("/usr/local/lib/libseccomp.so.2", runc, "libseccomp.so.2"))
	}
	return files
}
