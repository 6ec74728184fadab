package images

import (
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/text/progress"
)

const (
	ciliumModule = "github.com/cilium/cilium"
	// ciliumCharts publishes the chart that is in the module.
	ciliumCharts = "https://helm.cilium.io"
)

var ciliumScripts = []string{"images/cilium/init-container.sh", "plugins/cilium-cni/install-plugin.sh", "plugins/cilium-cni/cni-uninstall.sh"}

func (c *Catalog) ciliumPrograms() *cache.Step {
	return c.compile("cilium", 8*time.Minute, programs{
		Pin: ciliumPin, Tags: "ipam_provider_operator",
		Packages: under(ciliumModule+"/", "daemon", "operator", "plugins/cilium-cni", "cilium-dbg", "tools/mount", "tools/sysctlfix"),
		Set:      []string{ciliumModule + "/pkg/version.ciliumVersion=" + strings.TrimPrefix(ciliumPin.version(ciliumModule), "v")},
	})
}

// ciliumFiles has what Cilium needs besides its programs: the datapath's C sources, the scripts and the chart.
func (c *Catalog) ciliumFiles() *cache.Step {
	step := cache.Step{Name: "cilium-files", Usual: 10 * time.Second, Lane: cache.Fetch, Inputs: ciliumScripts}
	return c.fromModule(step, ciliumPin, ciliumModule, func(_ context.Context, _, source, dir string) error {
		for to, from := range map[string]string{"bpf": "bpf", "chart": "install/kubernetes/cilium"} {
			if err := os.CopyFS(filepath.Join(dir, to), os.DirFS(filepath.Join(source, from))); err != nil {
				return err
			}
		}
		for _, name := range ciliumScripts {
			if err := copyFile(filepath.Join(source, name), filepath.Join(dir, path.Base(name))); err != nil {
				return err
			}
		}
		return os.RemoveAll(filepath.Join(dir, "bpf", "tests"))
	})
}

// ErrNotFetched is what FetchChart says of a chart that it would fetch, if it is given no log.
var ErrNotFetched = errors.New("the chart has not been fetched")

// FetchChart returns the folder of a chart, or nothing if the lab cannot have it. Only Cilium's is in a module that the lab builds.
func (c *Catalog) FetchChart(ctx context.Context, log *progress.Log, repository, name, version string) (dir string, err error) {
	if strings.TrimSuffix(repository, "/") != ciliumCharts || name != "cilium" || version != ciliumPin.version(ciliumModule) {
		return "", nil
	}
	step := c.ciliumFiles()
	if !step.Done() && log == nil {
		return "", ErrNotFetched
	} else if !step.Done() {
		err = cache.Build(ctx, log, step)
	}
	return step.Path("chart"), err
}

func (c *Catalog) cilium() Image {
	built, extras := c.ciliumPrograms(), c.ciliumFiles()
	files := []file{
		copied("/usr/bin/cilium-agent", built, "daemon"),
		copied("/usr/bin/cilium-dbg", built, "cilium-dbg"),
		copied("/usr/bin/cilium-mount", built, "mount"),
		copied("/usr/bin/cilium-sysctlfix", built, "sysctlfix"),
		copied("/opt/cni/bin/cilium-cni", built, "cilium-cni"),
		copied("/var/lib/cilium/bpf", extras, "bpf"),
	}
	for _, name := range ciliumScripts {
		files = append(files, copied("/"+path.Base(name), extras, path.Base(name)))
	}
	base := c.debian("cilium", 40*time.Second, root{
		Variant: "extract", Output: rootArchive,
		Packages: []string{"clang-19", "bpftool", "iptables", "ipset", "bash", "dash", "coreutils", "findutils", "grep", "sed", "mount", "util-linux"},
		// The agent only compiles C for BPF: it needs no linker, C++ library, headers or sanitizers.
		Finish: linkIptables + `ln -s clang-19 usr/bin/clang; ln -s ../run var/run; mkdir -p tmp run; ` +
			`rm -rf usr/include usr/lib/gcc usr/lib/*/*.a usr/lib/*/lib*san.so* usr/lib/*/libclang-19.so* usr/lib/*/libbfd* usr/lib/*/libgprofng* usr/bin/*-linux-gnu-*`,
	})
	return c.image(recipe{
		name: "cilium", tag: ciliumPin.version(ciliumModule), note: "without Envoy and Hubble's client; with Debian's clang 19",
		root: base, files: files, config: v1.Config{Cmd: []string{"/usr/bin/cilium-dbg"}},
	})
}

func (c *Catalog) ciliumOperator() Image {
	return c.image(recipe{
		name: "cilium-operator", tag: ciliumPin.version(ciliumModule), note: "the generic operator",
		files: []file{copied("/usr/bin/cilium-operator-generic", c.ciliumPrograms(), "operator")},
	})
}
