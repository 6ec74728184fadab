// Package examples_test holds the example modules to the versions of the checkout that they are in.
package examples_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/mod/modfile"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/lab/images"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func requirements(file string) map[string]string {
	versions := map[string]string{}
	for _, required := range must(modfile.Parse(file, must(os.ReadFile(file)), nil)).Require {
		versions[required.Mod.Path] = required.Mod.Version
	}
	return versions
}

// With another version of one module, Go would compile all that imports it a second time.
func TestTheExamplesShareCompiledPackages(t *testing.T) {
	ours, files := requirements("../go.mod"), must(filepath.Glob("*/go.mod"))
	if len(files) == 0 {
		t.Skip("a module's download leaves out the modules inside it")
	}
	for _, file := range append(files, "../bench/go.mod") {
		for module, version := range requirements(file) {
			if want, shared := ours[module]; shared && version != want {
				t.Errorf("examples/%s has %s %s, and Seatrial has %s: run `go mod tidy` there, or raise Seatrial's", file, module, version, want)
			}
		}
	}
}

func TestTheQuickStartNamesTheLabsImages(t *testing.T) {
	const file = "quickstart/testdata/e2e.yaml"
	if _, err := os.Stat("quickstart"); err != nil {
		t.Skip("a module's download leaves out the modules inside it")
	}
	var config struct{ Variables map[string]string }
	var flannel struct{ Versions []string }
	must(0, yaml.Unmarshal(must(os.ReadFile(file)), &config))
	must(0, yaml.Unmarshal(must(data.Files.ReadFile("addons/flannel/profile.yaml")), &flannel))
	lab := images.Variables()
	lab["KUBERNETES_VERSION"], lab["ADDON_VERSION"] = images.KubernetesVersions()[0], flannel.Versions[0]
	for _, name := range []string{"KUBERNETES_VERSION", "IMAGE_REPOSITORY", "LOAD_BALANCER_TAG", "COREDNS_TAG", "ETCD_TAG", "ADDON_VERSION"} {
		if got := config.Variables[name]; got != lab[name] {
			t.Errorf("examples/%s has %s: %s, and the lab has %s", file, name, got, lab[name])
		}
	}
}
