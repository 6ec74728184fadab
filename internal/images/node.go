package images

import (
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/cache"
)

// loadBalancerTag is the version of HAProxy in the Debian suite.
const loadBalancerTag = "2.6"

// maskedUnits would reach the host's consoles, devices, disks or kernel from a privileged container,
// or have no work in a node.
var maskedUnits = []string{
	"console-getty.service", "getty.target", "getty-static.service", "systemd-logind.service",
	"systemd-udevd.service", "systemd-sysctl.service", "systemd-modules-load.service", "modprobe@.service",
	"systemd-binfmt.service", "proc-sys-fs-binfmt_misc.automount", "systemd-pstore.service",
	"systemd-remount-fs.service", "systemd-random-seed.service", "systemd-journald-audit.socket",
	"dev-hugepages.mount", "sys-kernel-config.mount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount",
	"sys-fs-fuse-connections.mount", "fstrim.timer", "e2scrub_all.timer", "e2scrub_reap.service",
	"apt-daily.timer", "apt-daily-upgrade.timer", "dpkg-db-backup.timer", "haproxy.service",
}

func (c *Catalog) nodeRoot() *cache.Step {
	return c.debian("node", time.Minute, root{
		Variant: "essential", Output: rootArchive,
		Packages: []string{
			"systemd", "systemd-sysv", "dbus", "mount", "procps", "containerd", "runc", "containernetworking-plugins",
			"iptables", "nftables", "conntrack", "iproute2", "ethtool", "haproxy",
		},
		Finish: `mkdir -p opt/cni; mv usr/lib/cni opt/cni/bin; rm -f var/lib/dbus/machine-id; : >etc/machine-id`,
	})
}

// NodeRef names the node image of a Kubernetes version.
func NodeRef(version string) string { return Ref("node", version) }

// Node is the image that kind and CAPD make machines of.
func (c *Catalog) Node(version string) Image {
	const tools = "sigs.k8s.io/cri-tools"
	// The runtime's interface is the same in each minor, so one build serves all.
	p := kubernetesPin("v1.34.3")
	crictl := c.compile("crictl", 15*time.Second, programs{
		Pin: p, Packages: []string{tools + "/cmd/crictl"},
		Set: []string{tools + "/pkg/version.Version=" + p.version(tools)},
	})
	files := []file{
		script("/usr/local/bin/entrypoint", embedded("node/entrypoint.sh")),
		script("/usr/local/bin/kubelet-cgroups", embedded("node/kubelet-cgroups.sh")),
		copied("/usr/bin/crictl", crictl, "crictl"),
		text("/kind/version", version),
		text("/etc/crictl.yaml", "runtime-endpoint: unix:///run/containerd/containerd.sock\n"),
		text("/etc/containerd/config.toml", embedded("node/containerd.toml")),
		text("/etc/systemd/system/kubelet.service", embedded("node/kubelet.service")),
		link("/etc/systemd/system/multi-user.target.wants/kubelet.service", "../kubelet.service"),
		// At shutdown systemd would wait 90 seconds for the pods' processes.
		text("/etc/systemd/system.conf.d/stop.conf", "[Manager]\nDefaultTimeoutStopSec=3s\n"),
		text("/etc/systemd/journald.conf.d/node.conf", "[Journal]\nReadKMsg=no\nAudit=\n"),
		text("/etc/seatrial/management/kube-apiserver.yaml", embedded("management/apiserver-patch.yaml")),
		folder("/etc/kubernetes/manifests"),
		folder("/etc/cni/net.d"),
	}
	files = append(files, prefetch(version)...)
	built, note := c.kubernetesPrograms(version)
	for _, name := range nodePrograms {
		files = append(files, copied("/usr/bin/"+name, built, name))
	}
	for _, unit := range maskedUnits {
		files = append(files, link("/etc/systemd/system/"+unit, "/dev/null"))
	}
	return c.image(recipe{
		name: "node", tag: version, note: "Debian " + debianSuite + " with " + note, root: c.nodeRoot(), files: files,
		config: v1.Config{Entrypoint: []string{"/usr/local/bin/entrypoint"}, Env: []string{"container=docker"}, StopSignal: "SIGRTMIN+3"},
	})
}

// prefetch makes a node pull what most cells run while CAPD writes its files, which takes most of a second each.
// The lab serves only what a run needs, so a pull may fail, which harms nothing.
func prefetch(version string) []file {
	const units, wanted = "/etc/systemd/system/", "/etc/systemd/system/multi-user.target.wants/"
	list := func(name string, refs ...string) file {
		return text("/etc/seatrial/images/"+name, strings.Join(refs, "\n"))
	}
	return []file{
		list("node", Ref("sandbox", debianSuite), Ref("kube-proxy", version), Ref("flannel", flannelPin.version(flannelModule))),
		list("control-plane", Ref("kube-apiserver", version), Ref("etcd", etcdTag()), Ref("kube-controller-manager", version), Ref("kube-scheduler", version), CCMRef(version)),
		text(units+"prefetch@.service", embedded("node/prefetch.service")),
		text(units+"prefetch@.path", embedded("node/prefetch.path")),
		link(wanted+"prefetch@node.service", "../prefetch@.service"),
		link(wanted+"prefetch@control-plane.path", "../prefetch@.path"),
	}
}

// LoadBalancer is the image that CAPD puts in front of a control plane. It shares the node image's root,
// which the engine has already.
func (c *Catalog) LoadBalancer() Image {
	return c.image(recipe{
		name: "haproxy", tag: loadBalancerTag, note: "Debian's build", root: c.nodeRoot(),
		files: []file{
			// CAPD starts HAProxy first and writes its config afterwards.
			text("/usr/local/etc/haproxy/haproxy.cfg", "frontend unconfigured\n  bind :6443\n  timeout client 1s\n"),
			// That config asks for 100,000 connections, more than many hosts' limit on open files allows.
			text("/usr/local/etc/haproxy/limits.cfg", "global\n  no strict-limits\n"),
			script("/usr/local/bin/haproxy", "#!/bin/sh\nexec /usr/sbin/haproxy \"$@\" -f /usr/local/etc/haproxy/limits.cfg\n"),
		},
		config: v1.Config{StopSignal: "SIGUSR1"},
	})
}
