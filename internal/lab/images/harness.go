package images

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

var harnessPackages = []string{"./cmd/seatrial", "./cmd/seatrial-probe"}

// IncludeHarness adds the image with Seatrial itself to the catalog's own. That is apart, because few runs need it and its sources are many.
func (c *Catalog) IncludeHarness(ctx context.Context) (err error) {
	if c.source.dir == "" {
		c.source.harness = cache.Hash(c.source.shipped.Version)
		return nil
	}
	c.source.harness, err = digestSources(ctx, c.source.dir, true, harnessPackages...)
	return err
}

// Harness is the image with Seatrial and its network probe, once IncludeHarness has been called.
func (c *Catalog) Harness() Image {
	built := c.ownPrograms("harness", 30*time.Second, c.source.harness, harnessPackages...)
	scratch := folder("/tmp")
	scratch.Mode = 0o1777
	return c.image(recipe{
		name: "seatrial", tag: c.source.harness, note: "Seatrial itself, with its network probe",
		files:  []file{copied("/usr/local/bin/seatrial", built, "seatrial"), copied("/usr/local/bin/seatrial-probe", built, "seatrial-probe"), scratch},
		config: v1.Config{Entrypoint: []string{"/usr/local/bin/seatrial"}},
	})
}

var releaseName = regexp.MustCompile(`v\d+\.\d+\.\d+`)

// Sonobuoy makes an image of the user's own sonobuoy command. The published one holds that same program.
func (c *Catalog) Sonobuoy(ctx context.Context, program string) (Image, error) {
	said, err := command.Output(command.New(ctx, program, "version", "--short"))
	if err != nil {
		return Image{}, err
	}
	tag := releaseName.Find(said)
	if tag == nil {
		return Image{}, fmt.Errorf("%s version --short names no release", program)
	}
	content, err := os.ReadFile(program)
	if err != nil {
		return Image{}, err
	}
	built := c.cache.Add(cache.Step{Name: "sonobuoy", Usual: time.Second, Inputs: fmt.Sprintf("%x", sha256.Sum256(content)), Make: func(_ context.Context, dir string) error {
		return os.WriteFile(filepath.Join(dir, "sonobuoy"), content, 0o755)
	}})
	return c.image(recipe{name: "sonobuoy", tag: string(tag), note: "the sonobuoy command of this host", root: c.toolsRoot(), files: []file{copied("/sonobuoy", built, "sonobuoy")}}), nil
}
