package images

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"time"

	"golang.org/x/mod/semver"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

const (
	clusterAPIModule = "sigs.k8s.io/cluster-api"

	previousControllersPin pin = "controllers-v1.13.6"
)

// Provider is a Cluster API provider: its controller's image, and its release files.
type Provider struct {
	// Name and Type are clusterctl's, and Label is the provider's folder in a clusterctl repository.
	Name, Type, Label string
	Image             Image
	// Release holds components.yaml, as kustomize renders it, and metadata.yaml.
	Release *cache.Step
}

// Providers describes Cluster API's own three providers and CAPD.
func (c *Catalog) Providers() []Provider { return c.providers(controllersPin, "core") }

// ProvidersAt describes them at a version of Cluster API, such as v1.13 or v1.13.6. It is nil if that is not pinned.
// CAPD's patch can differ from the others': each provider's version is its image's tag.
func (c *Catalog) ProvidersAt(version string) []Provider {
	for p, core := range map[pin]string{controllersPin: "core", previousControllersPin: ""} {
		if pinned := p.version(clusterAPIModule); version == pinned || version == semver.MajorMinor(pinned) {
			return c.providers(p, core)
		}
	}
	return nil
}

// providers takes the core's folder, since before v1.14 that is the module's root.
func (c *Catalog) providers(from pin, core string) []Provider {
	var providers []Provider
	for _, p := range []struct {
		name, kind, label, module, folder string
		usual                             time.Duration
	}{
		{"cluster-api", "CoreProvider", "cluster-api", clusterAPIModule, core, time.Minute},
		{"kubeadm", "BootstrapProvider", "bootstrap-kubeadm", clusterAPIModule, "bootstrap/kubeadm", 15 * time.Second},
		{"kubeadm", "ControlPlaneProvider", "control-plane-kubeadm", clusterAPIModule, "controlplane/kubeadm", 15 * time.Second},
		{"docker", "InfrastructureProvider", "infrastructure-docker", clusterAPIModule + "/test", "infrastructure/docker", 45 * time.Second},
	} {
		version, main := from.version(p.module), path.Join(p.module, p.folder)
		// An earlier release shares no compiled library with the harness, and its first program pays for them.
		if p.folder == "" {
			p.usual = 5 * time.Minute
		}
		built := c.compile(p.label, p.usual, programs{
			Pin: from, Packages: []string{main},
			Set: []string{clusterAPIModule + "/version.gitVersion=" + version},
		})
		release := c.fromModule(cache.Step{Name: "release-" + p.label, Usual: 2 * time.Second, Inputs: p.folder}, from, p.module,
			func(ctx context.Context, scratch, source, dir string) error {
				return writeRelease(ctx, scratch, filepath.Join(source, p.folder, "config", "default"), dir)
			})
		providers = append(providers, Provider{
			Name: p.name, Type: p.kind, Label: p.label, Release: release,
			// The file's name is the controller's field manager, so it is the published images'.
			Image: c.program(p.label, version, "", "/manager", built, path.Base(main)),
		})
	}
	return providers
}

func writeRelease(ctx context.Context, scratch, kustomization, dir string) error {
	resources, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), kustomization)
	if err != nil {
		return err
	}
	components, err := resources.AsYaml()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "components.yaml"), components, 0o644); err != nil {
		return err
	}
	core, err := moduleDir(ctx, scratch, clusterAPIModule)
	if err != nil {
		return err
	}
	return copyFile(filepath.Join(core, "metadata.yaml"), filepath.Join(dir, "metadata.yaml"))
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o644)
}
