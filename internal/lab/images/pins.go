package images

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/text/memoize"
)

// pin is a go.mod and go.sum of data/pins. Tags are read from the pins, so they state what was built.
type pin string

const (
	controllersPin pin = "controllers"
	flannelPin     pin = "flannel"
	pluginPin      pin = "flannel-plugin"
	ciliumPin      pin = "cilium"
	localPathPin   pin = "local-path"
)

func kubernetesPin(version string) pin { return pin("kubernetes-" + version) }

// defaultKubernetes is the version of a cell that names none. A newer pin does not change what a config runs.
const defaultKubernetes = "v1.34.3"

// KubernetesVersions lists the versions that the sealed lab can build: the default, and then the newest first.
func KubernetesVersions() []string {
	versions, _ := fs.Glob(data.Files, "pins/kubernetes-*.mod") // fails only on a bad pattern
	for i, file := range versions {
		versions[i] = strings.TrimSuffix(strings.TrimPrefix(file, "pins/kubernetes-"), ".mod")
	}
	slices.SortFunc(versions, func(a, b string) int { return semver.Compare(b, a) })
	return slices.Insert(slices.DeleteFunc(versions, func(v string) bool { return v == defaultKubernetes }), 0, defaultKubernetes)
}

// aboveDefault tells whether a version is newer than the default. Those are built from their module on any host.
func aboveDefault(version string) bool { return semver.Compare(version, defaultKubernetes) > 0 }

// SettledVersions are the default and those below it.
func SettledVersions() []string { return slices.DeleteFunc(KubernetesVersions(), aboveDefault) }

func (p pin) file(extension string) string { return embedded("pins/" + string(p) + extension) }

// Every image's tag asks for a pin.
var parsePin = memoize.Func(func(name string) *modfile.File {
	file, err := modfile.ParseLax(name, []byte(pin(name).file(".mod")), nil)
	if err != nil {
		panic(err)
	}
	return file
})

func (p pin) parsed() *modfile.File { return parsePin(string(p)) }

func (p pin) version(module string) string {
	for _, required := range p.parsed().Require {
		if required.Mod.Path == module {
			return required.Mod.Version
		}
	}
	panic(fmt.Sprintf("the pin %s has no %s", p, module))
}

// write makes dir a module with the pin's requirements.
func (p pin) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, extension := range []string{".mod", ".sum"} {
		if err := os.WriteFile(filepath.Join(dir, "go"+extension), []byte(p.file(extension)), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// embedded reads a file that the code names. Its absence is a programming error, which the catalog's test finds.
func embedded(name string) string {
	text, err := data.Files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// ClusterAPIVersion is the version of Cluster API that Seatrial is built with.
func ClusterAPIVersion() string { return controllersPin.version(clusterAPIModule) }
