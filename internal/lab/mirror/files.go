package mirror

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"github.com/google/renameio/v2"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/limit"
)

// loadedShelf is the folder of Store that Load fills. Each mirror has another, and so have the origins.
const loadedShelf = "loaded"

// source is a file or a packed chart.
type source struct {
	place
	origin func(context.Context) ([]byte, error)
}

func fileSource(address string) (source, error) {
	p, err := filePlace(address)
	return source{p, func(ctx context.Context) ([]byte, error) { return fetch.Download{}.Manifest(ctx, address) }}, err
}

func chartSource(c Chart) (source, error) {
	p, err := chartPlace(c)
	return source{p, func(ctx context.Context) ([]byte, error) {
		fetched, err := fetch.Download{}.Chart(ctx, c.Repository, c.Name, c.Version)
		if err != nil {
			return nil, err
		}
		return pack(fetched)
	}}, err
}

// Manifest implements fetch.Remote, for any published file.
func (m Mirror) Manifest(ctx context.Context, address string) ([]byte, error) {
	s, err := fileSource(address)
	if err != nil {
		return nil, err
	}
	return m.read(ctx, s)
}

// Chart implements fetch.Remote.
func (m Mirror) Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error) {
	s, err := chartSource(Chart{repository, name, version})
	if err != nil {
		return nil, err
	}
	packed, err := m.read(ctx, s)
	if err != nil {
		return nil, err
	}
	return loader.LoadArchive(bytes.NewReader(packed))
}

func (m Mirror) read(ctx context.Context, s source) ([]byte, error) {
	shelf := "from-" + hash(m.URL)
	if s.fixed || m.Offline {
		for _, from := range []string{loadedShelf, shelf} {
			if content, ok := m.kept(from, s.place); ok {
				return content, nil
			}
		}
	}
	if m.Offline {
		return nil, notStored(s.place)
	}
	content, err := m.fetch(ctx, s)
	if err == nil {
		return content, m.keep(shelf, s.place, content)
	}
	if content, ok := m.kept(loadedShelf, s.place); ok && fetch.IsUnavailable(err) && ctx.Err() == nil {
		return content, nil
	}
	return nil, err
}

func (m Mirror) fetch(ctx context.Context, s source) ([]byte, error) {
	if m.URL == "" {
		return s.origin(ctx)
	}
	found, err := m.get(ctx, s.place)
	if err != nil {
		return nil, err
	}
	wrapped, err := found.Image()
	if err != nil {
		return nil, err
	}
	content, err := unwrap(wrapped)
	if errors.Is(err, limit.TooLarge(limit.Source)) {
		return nil, fmt.Errorf("%s in the mirror %s: %w; push it again", s.Title, m.URL, err)
	}
	if err != nil {
		return nil, unavailable("fetching %s from the mirror %s: %w", s.Title, m.URL, bare(err))
	}
	return content, nil
}

func (m Mirror) path(shelf string, p place) string {
	return filepath.Join(m.Store, shelf, hash(p.Repository+":"+p.Tag+"@"+p.Digest))
}

func (m Mirror) kept(shelf string, p place) ([]byte, bool) {
	if m.Store == "" {
		return nil, false
	}
	content, err := os.ReadFile(m.path(shelf, p))
	return content, err == nil
}

func (m Mirror) keep(shelf string, p place, content []byte) error {
	if m.Store == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Join(m.Store, shelf), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(m.path(shelf, p), content, 0o600)
}

func pack(content *chart.Chart) ([]byte, error) {
	dir, err := os.MkdirTemp("", "seatrial-chart-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path, err := chartutil.Save(content, dir)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// wrap makes an OCI artifact whose one layer is content.
func wrap(content []byte) (v1.Image, error) {
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), "application/vnd.seatrial.file.config.v1+json")
	return mutate.AppendLayers(base, static.NewLayer(content, "application/vnd.seatrial.file.v1"))
}

func unwrap(artifact v1.Image) ([]byte, error) {
	layers, err := artifact.Layers()
	if err != nil {
		return nil, err
	}
	if len(layers) != 1 {
		return nil, errors.New("it is not an artifact of one layer")
	}
	content, err := layers[0].Compressed() // the blob as it is
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	return limit.ReadAll(content, limit.Source)
}
