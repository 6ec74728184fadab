package providers

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

// Load reads a release from this machine, or fetches it. What cannot be fetched is an [fetch.Unavailable].
func Load(ctx context.Context, remote fetch.Remote, release config.Release) (p Provider, err error) {
	p = Provider{Name: release.Name, Type: release.Type, Version: release.Version}
	switch {
	case release.Kustomize != "":
		p.Components, err = build(release.Kustomize)
		p.Files = filepath.Join(filepath.Dir(release.Metadata), "templates")
	case release.Manifest != "":
		p.Components, err = config.ReadText(release.Manifest)
		p.Files = filepath.Dir(release.Manifest)
	default:
		var address string
		if address, p.Version, err = locate(ctx, remote, release); err == nil {
			p.Components, err = remote.Manifest(ctx, address)
			p.Files = address[:strings.LastIndex(address, "/")]
		}
	}
	if err == nil && p.Type != config.PlainManifest {
		err = p.readMetadata(ctx, remote, release.Metadata)
	}
	if err == nil {
		err = p.replace(release.Replacements)
	}
	if err != nil {
		return p, fmt.Errorf("the provider %s: %w", p.Label(), err)
	}
	return p, nil
}

func build(folder string) ([]byte, error) {
	options := krusty.MakeDefaultOptions()
	// Cluster API's own framework builds a provider's folder so, and providers rely on it.
	options.LoadRestrictions = types.LoadRestrictionsNone
	resources, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), folder)
	if err != nil {
		return nil, fmt.Errorf("kustomize cannot build %s: %w", folder, err)
	}
	return resources.AsYaml()
}

func (p *Provider) readMetadata(ctx context.Context, remote fetch.Remote, path string) (err error) {
	if path == "" && !config.IsURL(p.Files) {
		path = filepath.Join(p.Files, "metadata.yaml")
	}
	if path == "" {
		path = "metadata.yaml"
		p.Metadata, err = remote.Manifest(ctx, p.Files+"/"+path)
	} else {
		p.Metadata, err = config.ReadText(path)
	}
	if err == nil {
		p.Version, err = inSeries(path, p.Metadata, p.Version)
	}
	return err
}

func (p *Provider) replace(all []config.Replacement) error {
	for _, r := range all {
		old, err := regexp.Compile(r.Old)
		if err != nil {
			return err
		}
		p.Components = old.ReplaceAll(p.Components, []byte(r.New))
	}
	return nil
}

// Read takes a release from a folder with components.yaml and metadata.yaml.
func (p Provider) Read(dir string) (Provider, error) {
	var first, second error
	p.Components, first = os.ReadFile(filepath.Join(dir, "components.yaml"))
	p.Metadata, second = os.ReadFile(filepath.Join(dir, "metadata.yaml"))
	return p, cmp.Or(first, second)
}
