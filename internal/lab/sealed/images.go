package sealed

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/seatrial/seatrial/internal/agents/labinit"
	"github.com/seatrial/seatrial/internal/lab/images"
)

// Offer lets the lab's nodes pull the images. The lab's registry serves hard links to the cache, so nothing is copied.
func (l *Lab) Offer(offered ...images.Image) error {
	for _, image := range offered {
		blobs, err := os.ReadDir(image.Blobs())
		if err != nil {
			return err
		}
		for _, blob := range blobs {
			if err := l.serve(filepath.Join(image.Blobs(), blob.Name()), "blobs", blob.Name()); err != nil {
				return err
			}
		}
		aliases, err := image.Aliases()
		if err != nil {
			return err
		}
		for _, alias := range append(aliases, image.Name+":"+image.Tag) {
			name, tag, _ := strings.Cut(alias, ":")
			if err := l.serve(image.Manifest(), "tags", name, tag); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Lab) serve(file string, as ...string) error {
	path := l.path(labinit.RegistryFolder, filepath.Join(as...))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Link(file, path)
}

// Load puts images that were offered into the engine itself.
func (l *Lab) Load(ctx context.Context, loaded ...images.Image) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, image := range loaded {
		local := strings.Replace(image.Ref(), images.Registry, "127.0.0.1:"+labinit.RegistryPort, 1)
		group.Go(func() error {
			if err := l.Docker().Run(ctx, "pull", "--quiet", local); err != nil {
				return err
			}
			return l.Docker().Run(ctx, "tag", local, image.Ref())
		})
	}
	return group.Wait()
}
