package providers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

// Load reads a release from this machine, or fetches it. What cannot be fetched is an [fetch.Unavailable]. With no remote, the release must be local.
func Load(ctx context.Context, remote fetch.Remote, release config.Release) (p Provider, err error) {
	p = Provider{Name: release.Name, Type: release.Type, Version: release.Version, Image: release.Image}
	fetches := release.Kustomize != "" && config.FetchingKustomization(release.Kustomize) != ""
	switch {
	case fetches && remote == nil:
		err = fetch.Unavailable{Err: errors.New("its kustomization has to fetch a resource")}
	case release.Kustomize != "":
		p.Components, err = config.Kustomize(release.Kustomize)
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
	p.Components = release.Replace(p.Components)
	// A folder may do no more than fetch a published release, and edit that.
	p.FromSource = release.Kustomize != "" && p.Type != config.PlainManifest && (!fetches || !strings.HasSuffix(p.Controller(), ":"+p.Version))
	if err != nil {
		return p, fmt.Errorf("the provider %s: %w", p.Label(), err)
	}
	return p, nil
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

// Read takes a release from a folder with components.yaml and metadata.yaml.
func (p Provider) Read(dir string) (Provider, error) {
	var first, second error
	p.Components, first = os.ReadFile(filepath.Join(dir, "components.yaml"))
	p.Metadata, second = os.ReadFile(filepath.Join(dir, "metadata.yaml"))
	return p, cmp.Or(first, second)
}
