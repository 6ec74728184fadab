package images

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

const ccmName = "cloud-controller-manager"

// CCMRef names the cloud controller manager's image for a Kubernetes version.
func CCMRef(version string) string { return Ref(ccmName, ccmVersion(version)) }

// ccmVersion is the one version that serves a whole minor: its pin's, or else its first release.
// What is no version gets the default.
func ccmVersion(version string) string {
	pinned, minor := KubernetesVersions(), semver.MajorMinor("v"+strings.TrimPrefix(version, "v"))
	if minor == "" {
		return pinned[0]
	}
	if index := slices.IndexFunc(pinned, func(v string) bool { return semver.MajorMinor(v) == minor }); index >= 0 {
		return pinned[index]
	}
	return minor + ".0"
}

// CCM is Seatrial's cloud controller manager, on the k8s.io/cloud-provider of the given Kubernetes version's minor.
func (c *Catalog) CCM(version string) Image {
	version = ccmVersion(version)
	return c.program(ccmName, version, "Seatrial's own, on k8s.io/cloud-provider", "/seatrial-ccm", c.ccmProgram(version), "seatrial-ccm")
}

func (c *Catalog) ccmProgram(version string) *cache.Step {
	name := "ccm-" + version
	if step := c.shippedStep(name, c.source.ccm); step != nil {
		return step
	}
	build := programs{Packages: []string{ccmPackage}, Set: []string{"k8s.io/component-base/version.gitVersion=" + version}, arch: c.cache.Arch}
	p, requirements, mode := ccmModule(version)
	step := cache.Step{
		Name: name, Usual: 4 * time.Minute, Lane: cache.Compile,
		Inputs: []any{build, c.source.ccm, requirements, c.goVersion},
		Make: func(ctx context.Context, dir string) error {
			sources, err := c.sourceFor(ctx, name)
			if err != nil {
				return err
			}
			return inModule(p, dir, func(module string) error {
				file := filepath.Join(module, "go.mod")
				if err := os.WriteFile(file, []byte(requirements), 0o644); err != nil {
					return err
				}
				return build.build(ctx, sources, dir, "-modfile", file, "-mod", mode)
			})
		},
	}
	if slices.Contains(KubernetesVersions(), version) {
		step.Download = programs{Pin: p, Packages: []string{"k8s.io/cloud-provider/app"}}.download
	}
	return c.cache.Add(step)
}

// ccmModule returns the pin whose checksums to start from, the go.mod to build with, and Go's -mod for it.
// A minor without a pin takes no requirement from another's, because Kubernetes often does not compile with later libraries.
func ccmModule(version string) (p pin, requirements, mode string) {
	pinned := KubernetesVersions()
	if slices.Contains(pinned, version) {
		p = kubernetesPin(version)
		return p, p.file(".mod"), "readonly"
	}
	p = kubernetesPin(pinned[0])
	_, rest, _ := strings.Cut(version, ".")
	return p, fmt.Sprintf("module %s\n\ngo %s\n\nrequire k8s.io/cloud-provider v0.%s\n", ownModule, p.parsed().Go.Version, rest), "mod"
}
