package mirror

import (
	"context"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	chart "helm.sh/helm/v4/pkg/chart/v2"
)

// Push copies an inventory from its origins to the mirror.
func (m Mirror) Push(ctx context.Context, all Inventory, say func(string, ...any)) error {
	if _, err := m.registry(); err != nil {
		return err
	}
	return Mirror{Store: m.Store, Offline: m.Offline}.each(ctx, all, func(i image, content remote.Taggable) error {
		say("Pushing %s", i.Title)
		return m.put(ctx, i.place, content)
	})
}

// each fetches all of an inventory. For a file or a chart, only the image's place is set.
func (m Mirror) each(ctx context.Context, all Inventory, visit func(image, remote.Taggable) error) error {
	var sources []source
	for _, address := range all.Files {
		s, err := fileSource(address)
		if err != nil {
			return err
		}
		sources = append(sources, s)
	}
	for _, c := range all.Charts {
		s, err := chartSource(c)
		if err != nil {
			return err
		}
		sources = append(sources, s)
	}
	for _, s := range sources {
		content, err := m.read(ctx, s)
		if err != nil {
			return err
		}
		artifact, err := wrap(content)
		if err != nil {
			return err
		}
		if err := visit(image{place: s.place}, artifact); err != nil {
			return err
		}
	}
	for _, ref := range all.Images {
		i, err := parseImage(ref)
		if err != nil {
			return err
		}
		found, err := m.find(ctx, i)
		if err != nil {
			return err
		}
		whole, err := open(found)
		if err != nil {
			return err
		}
		if err := visit(i, whole); err != nil {
			return err
		}
	}
	return nil
}

func (m Mirror) find(ctx context.Context, i image) (*remote.Descriptor, error) {
	if m.Offline {
		return nil, notStored(i.place)
	}
	if m.URL != "" {
		return m.get(ctx, i.place)
	}
	ref, err := name.ParseReference(i.Title)
	if err != nil {
		return nil, err
	}
	found, err := remote.Get(ref, options(ctx)...)
	if err != nil {
		return nil, unavailable("fetching %s: %w", i.Title, bare(err))
	}
	return found, nil
}

// PutImage puts an image into the mirror as the published ref.
func (m Mirror) PutImage(ctx context.Context, ref string, image v1.Image) error {
	i, err := parseImage(ref)
	if err != nil {
		return err
	}
	return m.put(ctx, i.place, image)
}

// PutFile puts a file into the mirror as the one at a published address.
func (m Mirror) PutFile(ctx context.Context, address string, content []byte) error {
	p, err := filePlace(address)
	if err != nil {
		return err
	}
	return m.putBytes(ctx, p, content)
}

// PutChart puts a chart into the mirror as a published one.
func (m Mirror) PutChart(ctx context.Context, as Chart, content *chart.Chart) error {
	p, err := chartPlace(as)
	if err != nil {
		return err
	}
	packed, err := pack(content)
	if err != nil {
		return err
	}
	return m.putBytes(ctx, p, packed)
}

func (m Mirror) putBytes(ctx context.Context, p place, content []byte) error {
	artifact, err := wrap(content)
	if err != nil {
		return err
	}
	return m.put(ctx, p, artifact)
}
