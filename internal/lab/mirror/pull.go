package mirror

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/imagepull"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// Pull makes sure that the engine has an image under its Name.
func (m Mirror) Pull(ctx context.Context, docker engine.Docker, ref string) error {
	i, err := parseImage(ref)
	switch {
	case err != nil:
		return err
	case docker.ImageID(ctx, m.Name(ref)) != "":
		return nil
	case m.Offline:
		return notStored(i.place)
	case m.URL == "":
		if err := fetch.Retry(ctx, func() (again bool, err error) {
			err = docker.Run(ctx, "pull", ref)
			return err != nil && !imagepull.Refused(err.Error()), err
		}); err != nil {
			return unavailable("pulling %s: %w", ref, err)
		}
		if alias := m.Name(ref); alias != ref {
			return docker.Run(ctx, "tag", ref, alias)
		}
		return nil
	}
	arch, err := architecture(ctx, docker)
	if err != nil {
		return err
	}
	found, err := m.get(ctx, i.place)
	if err != nil {
		return err
	}
	whole, err := open(found)
	if err != nil {
		return err
	}
	return load(ctx, docker, i, whole, arch)
}

// Name is what the engine calls an image after Pull or Load. It is ref, unless that has a digest and came through `docker load`.
func (m Mirror) Name(ref string) string {
	if i, err := parseImage(ref); err == nil && i.Digest != "" && (m.URL != "" || m.Loaded(ref)) {
		return i.loadedAs()
	}
	return ref
}

// Loaded tells whether `images load` put an image into the engine.
func (m Mirror) Loaded(ref string) bool {
	i, err := parseImage(ref)
	_, ok := m.kept(loadedShelf, i.place)
	return err == nil && ok
}

func architecture(ctx context.Context, docker engine.Docker) (string, error) {
	return docker.Output(ctx, "version", "--format", "{{.Server.Arch}}")
}

// open gives a v1.ImageIndex or a v1.Image.
func open(found *remote.Descriptor) (remote.Taggable, error) {
	if found.MediaType.IsIndex() {
		return found.ImageIndex()
	}
	return found.Image()
}

// narrow picks an index's image for linux/arch. A lone image is taken as it is, as `docker pull` takes it.
func narrow(i image, whole remote.Taggable, arch string) (v1.Image, error) {
	index, ok := whole.(v1.ImageIndex)
	if !ok {
		return whole.(v1.Image), nil
	}
	list, err := index.IndexManifest()
	if err != nil {
		return nil, err
	}
	for _, entry := range list.Manifests {
		if entry.Platform != nil && entry.Platform.Satisfies(v1.Platform{OS: "linux", Architecture: arch}) {
			return index.Image(entry.Digest)
		}
	}
	return nil, unavailable("%s has no image for linux/%s", i.Title, arch)
}

func load(ctx context.Context, docker engine.Docker, i image, whole remote.Taggable, arch string) error {
	content, err := narrow(i, whole, arch)
	if err != nil {
		return err
	}
	tag, err := name.NewTag(i.loadedAs())
	if err != nil {
		return err
	}
	return docker.Load(ctx, func(w io.Writer) error {
		if err := tarball.Write(tag, content, w); err != nil && !errors.Is(err, io.ErrClosedPipe) {
			return fmt.Errorf("reading %s: %w", i.Title, bare(err))
		}
		return nil
	})
}
