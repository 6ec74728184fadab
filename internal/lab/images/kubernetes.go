package images

import (
	"context"
	"slices"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

const (
	etcdModule    = "go.etcd.io/etcd/server/v3"
	coreDNSModule = "github.com/coredns/coredns"
	sandboxName   = "sandbox"
)

var (
	podPrograms  = []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy"}
	nodePrograms = []string{"kubeadm", "kubelet", "kubectl"}
)

// etcdTag is the etcd image's tag, in the form that kubeadm expects.
func etcdTag() string { return strings.TrimPrefix(controllersPin.version(etcdModule), "v") + "-0" }

// coreDNSTag is the CoreDNS image's tag.
func coreDNSTag() string { return controllersPin.version(coreDNSModule) }

// Kubernetes lists what kubeadm and the kubelet pull for a cluster of the given version.
func (c *Catalog) Kubernetes(version string) []Image {
	coreDNS := c.compile("coredns", 15*time.Second, programs{
		Pin: controllersPin, Packages: []string{"./coredns"}, Main: embedded("programs/coredns.go.txt"),
	})
	all := []Image{
		c.program("etcd", etcdTag(), "", "/usr/local/bin/etcd", c.etcd(), "server"),
		c.program("coredns", coreDNSTag(), "only the plugins of kubeadm's Corefile", "/coredns", coreDNS, "coredns"),
		c.image(recipe{
			name: sandboxName, tag: debianSuite, note: "Debian's catatonit, a stand-in for the pause image", root: c.toolsRoot(),
			config: v1.Config{Entrypoint: []string{"/usr/bin/catatonit", "-P"}},
		}),
	}
	built, note := c.kubernetesPrograms(version)
	for _, name := range podPrograms {
		all = append(all, c.image(recipe{
			name: name, tag: version, note: note, root: c.toolsRoot(),
			files: []file{copied("/usr/local/bin/"+name, built, name)},
		}))
	}
	return all
}

func (c *Catalog) etcd() *cache.Step {
	return c.compile("etcd", 15*time.Second, programs{Pin: controllersPin, Packages: []string{etcdModule}})
}

// APIServer returns the steps that have the default version's kube-apiserver and etcd, and their paths.
func APIServer(ctx context.Context, store cache.Cache) (steps []*cache.Step, server, etcd string, err error) {
	c, err := pinnedCatalog(ctx, store)
	if err != nil {
		return nil, "", "", err
	}
	built, _ := c.kubernetesPrograms(defaultKubernetes)
	return []*cache.Step{built, c.etcd()}, built.Path("kube-apiserver"), c.etcd().Path("server"), nil
}

// Kubectl returns the step that has kubectl, and its path.
func (c *Catalog) Kubectl(version string) (*cache.Step, string) {
	built, _ := c.kubernetesPrograms(version)
	return built, built.Path("kubectl")
}

// kubernetesPrograms returns the step that has every Kubernetes program, and where they come from.
func (c *Catalog) kubernetesPrograms(version string) (*cache.Step, string) {
	names := slices.Concat(podPrograms, nodePrograms)
	if c.conda && !aboveDefault(version) {
		return c.cache.Add(cache.Step{
			Name: "kubernetes-" + version, Usual: 15 * time.Second, Lane: cache.Fetch, Inputs: []any{"conda-forge", names},
			Make: func(ctx context.Context, dir string) error {
				pinned := "==" + strings.TrimPrefix(version, "v")
				return fetchFromConda(ctx, dir, under("kubernetes-", "server"+pinned, "node"+pinned, "client"+pinned), under("bin/", names...)...)
			},
		}), "Kubernetes from conda-forge"
	}
	return c.compile("kubernetes-"+version, 5*time.Minute, programs{
		Pin: kubernetesPin(version), Packages: under("k8s.io/kubernetes/cmd/", names...), Set: stamps(version),
	}), "Kubernetes built from its Go module"
}

// stamps make a Kubernetes program state its version.
func stamps(version string) (set []string) {
	numbers := strings.Split(strings.TrimPrefix(version, "v"), ".")
	for _, prefix := range []string{"k8s.io/component-base/version.", "k8s.io/client-go/pkg/version."} {
		set = append(set, under(prefix, "gitVersion="+version, "gitMajor="+numbers[0], "gitMinor="+numbers[1], "gitCommit=")...)
	}
	return set
}
