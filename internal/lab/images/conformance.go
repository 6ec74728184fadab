package images

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

const (
	kubernetesModule = "k8s.io/kubernetes"
	// standIns is the repository under which the tests ask for their images. They have the published tags built in,
	// so each of those is an alias there, and the image itself keeps a name that says what it is.
	standIns  = "in-place-of"
	askedFile = "images.txt"

	linkBusybox = `for name in $(chroot . /bin/busybox --list); do [ -e bin/$name ] || ln -s busybox bin/$name; done; `
	accounts    = `printf 'root:x:0:0::/root:/bin/sh\nnobody:x:65534:65534::/tmp:/bin/false\n' >etc/passwd; printf 'root:x:0:\nnogroup:x:65534:\n' >etc/group; `
)

func conformancePin(version string) pin { return pin("conformance-" + version) }

// HasConformance tells whether the lab can build a version's end-to-end tests.
func HasConformance(version string) bool {
	_, err := fs.Stat(data.Files, "pins/"+string(conformancePin(version))+".mod")
	return err == nil
}

// ConformanceRef names the image with a version's end-to-end tests.
func ConformanceRef(version string) string { return Ref("conformance", version) }

// BusyboxRef names the image that has only a shell and its tools.
func BusyboxRef() string { return Ref("busybox", debianSuite) }

// Conformance lists the image with a version's end-to-end tests, and those that its conformance specs run.
func (c *Catalog) Conformance(version string) []Image {
	p := conformancePin(version)
	tests := c.compile("e2e-"+version, 5*time.Minute, programs{Pin: p, Packages: []string{kubernetesModule + "/test/e2e"}, Test: true, Set: stamps(version)})
	tools := c.compile("e2e-tools-"+version, 20*time.Second, programs{Pin: p, Set: stamps(version), Packages: append(
		under(kubernetesModule+"/test/", "conformance/image/go-runner", "images/agnhost", "images/nonewprivs"), "github.com/onsi/ginkgo/v2/ginkgo", "k8s.io/sample-apiserver",
	)})
	asked := c.cache.Add(cache.Step{Name: "e2e-images", Usual: time.Second, Needs: []*cache.Step{tests}, Make: func(ctx context.Context, dir string) error {
		cmd := command.New(ctx, tests.Path("e2e.test"), "--list-images")
		cmd.Env = []string{} // some variables rename the images
		list, err := command.Output(cmd)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, askedFile), list, 0o644)
	}})
	kubectl, _ := c.kubernetesPrograms(version)
	all := []Image{c.image(recipe{
		name: "conformance", tag: version, note: "e2e.test and Ginkgo built from Kubernetes' Go module", root: c.networkRoot(),
		files: []file{
			copied("/usr/local/bin/e2e.test", tests, "e2e.test"), copied("/usr/local/bin/ginkgo", tools, "ginkgo"), copied("/usr/local/bin/kubectl", kubectl, "kubectl"),
			copied("/usr/local/bin/kubeconformance", tools, "go-runner"), link("/run_e2e.sh", "/usr/local/bin/kubeconformance"),
		},
		config: v1.Config{Entrypoint: []string{"kubeconformance"}},
	})}
	for _, s := range c.testImages(version, tools) {
		s.note, s.needs = s.note+", a stand-in for the tests' "+strings.Join(s.of, " and "), asked
		image := c.image(s.recipe)
		image.inPlaceOf, image.asked = s.of, asked
		all = append(all, image)
	}
	return all
}

// keepsVariables is a shell. Debian patches busybox's to drop variables with names such as data-1, which four specs look for.
// Another spec looks for the words of one of busybox's errors.
const keepsVariables = `#!/bin/bash
while IFS= read -r -d '' -u 3 variable; do
	[[ $variable =~ ^[[:alpha:]_][[:alnum:]_]*= ]] || exec -a /bin/sh /bin/bash "$@" 3<&-
done 3</proc/self/environ
exec -a /bin/sh /bin/busybox "$@"
`

// standIn is an image that the lab serves in place of published ones.
type standIn struct {
	of []string
	recipe
}

func (c *Catalog) testImages(version string, tools *cache.Step) []standIn {
	files := c.fromModule(cache.Step{Name: "e2e-files", Usual: time.Second, Lane: cache.Compile}, conformancePin(version), kubernetesModule,
		func(_ context.Context, _, source, dir string) error {
			for _, folder := range []string{"agnhost/porter", "nautilus/html"} {
				if err := os.CopyFS(filepath.Join(dir, path.Base(folder)), os.DirFS(filepath.Join(source, "test/images", folder))); err != nil {
					return err
				}
			}
			return nil
		})
	shell := c.debian("busybox", 10*time.Second, root{Variant: "extract", Output: rootArchive, Packages: []string{"busybox", "catatonit"}, Finish: linkBusybox + accounts})
	withBash := c.debian("busybox-bash", 10*time.Second, root{
		Variant: "extract", Output: rootArchive, Packages: []string{"busybox", "bash"}, Finish: linkBusybox + `ln -sf /usr/local/bin/sh bin/sh; ` + accounts,
	})
	agnhost := copied("/agnhost", tools, "agnhost")
	setuid := copied("/usr/local/bin/nnp", tools, "nonewprivs")
	setuid.Mode = 0o4755
	const fromModule, site = "built from Kubernetes' Go module", "/usr/local/apache2/htdocs"
	return []standIn{
		{[]string{"agnhost"}, recipe{
			name: "agnhost", tag: version, note: fromModule + ", on Debian", root: c.networkRoot(),
			files: []file{
				agnhost, link("/agnhost-2", "agnhost"), folder("/uploads"),
				copied("/localhost.crt", files, "porter/localhost.crt"), copied("/localhost.key", files, "porter/localhost.key"),
				// Specs about groups look for this user.
				text("/etc/passwd", "root:x:0:0::/root:/bin/sh\nuser-defined-in-image:x:1000:1000::/tmp:/bin/sh\n"),
				text("/etc/group", "root:x:0:\nuser-defined-in-image:x:1000:\ngroup-defined-in-image:x:50000:user-defined-in-image\n"),
			},
			config: v1.Config{Entrypoint: []string{"/agnhost"}, Cmd: []string{"pause"}},
		}},
		{[]string{"busybox"}, recipe{
			name: "busybox", tag: debianSuite, note: "Debian's build, whose sh is bash where busybox's would drop a variable", root: withBash,
			files: []file{script("/usr/local/bin/sh", keepsVariables)}, config: v1.Config{Cmd: []string{"sh"}},
		}},
		{[]string{"pause"}, recipe{
			name: "idle", tag: debianSuite, note: "Debian's catatonit", root: shell,
			config: v1.Config{Entrypoint: []string{"/usr/bin/catatonit", "-P"}, User: "65535:65535"},
		}},
		{[]string{"httpd", "nginx"}, recipe{
			name: "web", tag: debianSuite, note: "the web server of Debian's busybox", root: shell, files: []file{text(site+"/index.html", "It works!\n")},
			// As the first process, the server would not end on SIGTERM.
			config: v1.Config{Cmd: []string{"catatonit", "--", "httpd", "-f", "-v", "-h", site}},
		}},
		{[]string{"jessie-dnsutils"}, recipe{name: "dnsutils", tag: debianSuite, note: "Debian's dig", root: c.networkRoot(), config: v1.Config{Cmd: []string{"bash"}}}},
		{[]string{"nautilus"}, recipe{
			name: "nautilus", tag: version, note: fromModule, files: []file{agnhost, copied("/data.json", files, "html/data.json")},
			config: v1.Config{Entrypoint: []string{"/agnhost"}, Cmd: []string{"test-webserver"}},
		}},
		{[]string{"nonewprivs"}, recipe{name: "nonewprivs", tag: version, note: fromModule, files: []file{setuid}, config: v1.Config{Cmd: []string{"nnp"}}}},
		{[]string{"sample-apiserver"}, recipe{
			name: "sample-apiserver", tag: version, note: "built from its Go module", root: shell, files: []file{copied("/sample-apiserver", tools, "sample-apiserver")},
			config: v1.Config{Entrypoint: []string{"/sample-apiserver"}},
		}},
		{[]string{"etcd"}, recipe{name: "test-etcd", tag: etcdTag(), note: "the lab's etcd", files: []file{copied("/usr/local/bin/etcd", c.etcd(), "server")}}},
	}
}

// networkRoot has the tools with which the tests look at the network.
func (c *Catalog) networkRoot() *cache.Step {
	return c.debian("network", 20*time.Second, root{
		Variant: "extract", Output: rootArchive, Packages: []string{"busybox", "bash", "curl", "netcat-openbsd", "bind9-dnsutils", "iproute2", "libc-bin"},
		Finish: `ln -s nc.openbsd bin/nc; ` + linkBusybox + accounts,
	})
}

// Aliases are the further names of a built image in the lab's registry, as REPOSITORY:TAG.
func (i Image) Aliases() (names []string, err error) {
	if i.asked == nil {
		return nil, nil
	}
	list, err := os.ReadFile(i.asked.Path(askedFile))
	for ref := range strings.FieldsSeq(string(list)) {
		if name, _, _ := strings.Cut(path.Base(ref), ":"); slices.Contains(i.inPlaceOf, name) {
			names = append(names, standIns+"/"+path.Base(ref))
		}
	}
	return names, err
}
