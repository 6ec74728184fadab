package images

import (
	"context"
	"errors"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

// sandboxRef is what containerd.toml calls the sandbox image.
const sandboxRef = "registry.k8s.io/pause:3.10"

// preloaded gives a node's containerd the images of Kubernetes, under the lab's names and under those that kubeadm chooses.
func (c *Catalog) preloaded(version string) (files []file) {
	engine, script, held := c.Engine(), embedded("node/preload.sh"), c.Kubernetes(version)
	built, _ := c.kubernetesPrograms(version)
	needs := []*cache.Step{engine.Step, built}
	for _, image := range held {
		needs = append(needs, image.Step)
	}
	store := c.cache.Add(cache.Step{
		Name: "preloaded-" + version, Usual: 5 * time.Second, Inputs: []any{script, sandboxRef}, Needs: needs,
		Make: func(ctx context.Context, dir string) error {
			published, err := command.Output(command.New(ctx, built.Path("kubeadm"), "config", "images", "list", "--kubernetes-version", version))
			if err != nil {
				return err
			}
			named, err := byName(held, append(strings.Fields(string(published)), sandboxRef))
			if err != nil {
				return err
			}
			archive, writer := io.Pipe()
			go func() { _ = writer.CloseWithError(tarball.MultiRefWrite(named, writer)) }()
			cmd := command.New(ctx, "bash", "-c", script, "preload.sh", filepath.Join(engine.Root(), "usr/bin"), dir)
			cmd.Stdin = archive
			return errors.Join(runConfined(cmd), archive.Close())
		},
	})
	for _, part := range []string{"io.containerd.content.v1.content", "io.containerd.metadata.v1.bolt"} {
		files = append(files, copied("/var/lib/containerd/"+part, store, part))
	}
	return files
}

// byName gives each image its own name, and each of the published ones that it stands in for.
func byName(held []Image, published []string) (map[name.Reference]v1.Image, error) {
	named := map[name.Reference]v1.Image{}
	for _, image := range held {
		content, err := image.Read()
		if err != nil {
			return nil, err
		}
		aliases := slices.DeleteFunc(slices.Clone(published), func(ref string) bool {
			return !strings.HasPrefix(path.Base(ref), strings.Replace(image.Name, sandboxName, "pause", 1)+":")
		})
		for _, ref := range append(aliases, image.Ref()) {
			tag, err := name.NewTag(ref)
			if err != nil {
				return nil, err
			}
			named[tag] = content
		}
	}
	return named, nil
}
