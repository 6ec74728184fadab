package images

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

// Image is one of the lab's images. Its step's folder holds the manifest and, under blobs, every part by digest.
type Image struct {
	Name, Tag string
	// Note says how the image differs from the published one that its name suggests.
	Note string
	Step *cache.Step

	// inPlaceOf names the test images that it stands in for. asked has their tags.
	inPlaceOf []string
	asked     *cache.Step
}

// Ref is the image's full name.
func (i Image) Ref() string { return Ref(i.Name, i.Tag) }

// Manifest is the path of the built image's manifest.
func (i Image) Manifest() string { return i.Step.Path("manifest.json") }

// Blobs is the folder of the built image's parts.
func (i Image) Blobs() string { return i.Step.Path("blobs") }

// Digest identifies the built image.
func (i Image) Digest() (string, error) {
	part, err := describe(i.Manifest(), types.OCIManifestSchema1)
	return part.Digest.String(), err
}

// recipe is an optional root file system with one layer of files above it.
type recipe struct {
	name, tag, note string
	root            *cache.Step
	files           []file
	config          v1.Config
	arch            string
	// needs is a further step that must be built with it.
	needs *cache.Step
}

func (c *Catalog) image(r recipe) Image {
	r.config.Env = append(r.config.Env, "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin")
	r.arch = c.cache.Architecture()
	var needs []*cache.Step
	if r.root != nil {
		needs = append(needs, r.root)
	}
	if r.needs != nil {
		needs = append(needs, r.needs)
	}
	for _, f := range r.files {
		if f.step != nil {
			needs = append(needs, f.step)
		}
	}
	return Image{Name: r.name, Tag: r.tag, Note: r.note, Step: c.cache.Add(cache.Step{
		Name: "image-" + r.name, Usual: time.Second, Inputs: []any{r.files, r.config}, Needs: needs, Make: r.assemble,
	})}
}

// program is an image that holds one static program.
func (c *Catalog) program(name, tag, note, path string, step *cache.Step, built string) Image {
	return c.image(recipe{
		name: name, tag: tag, note: note,
		files:  []file{copied(path, step, built)},
		config: v1.Config{Entrypoint: []string{path}},
	})
}

func (r recipe) assemble(_ context.Context, dir string) error {
	blobs := filepath.Join(dir, "blobs")
	if err := os.Mkdir(blobs, 0o755); err != nil {
		return err
	}
	var layers []string
	if r.root != nil {
		layers = append(layers, r.root.Path(rootArchive))
	}
	if len(r.files) > 0 {
		layers = append(layers, filepath.Join(dir, "layer.tar"))
		if err := writeLayer(layers[len(layers)-1], r.files); err != nil {
			return err
		}
	}

	manifest := v1.Manifest{SchemaVersion: 2, MediaType: types.OCIManifestSchema1}
	config := v1.ConfigFile{OS: "linux", Architecture: r.arch, Config: r.config, RootFS: v1.RootFS{Type: "layers"}}
	for _, layer := range layers {
		part, err := addBlob(blobs, layer, types.OCIUncompressedLayer)
		if err != nil {
			return err
		}
		manifest.Layers = append(manifest.Layers, part)
		config.RootFS.DiffIDs = append(config.RootFS.DiffIDs, part.Digest)
	}
	var err error
	if manifest.Config, err = addJSON(blobs, filepath.Join(dir, "config.json"), config, types.OCIConfigJSON); err != nil {
		return err
	}
	_, err = addJSON(blobs, filepath.Join(dir, "manifest.json"), manifest, types.OCIManifestSchema1)
	return err
}

func addJSON(blobs, path string, value any, mediaType types.MediaType) (v1.Descriptor, error) {
	var text bytes.Buffer
	if err := json.NewEncoder(&text).Encode(value); err != nil {
		return v1.Descriptor{}, err
	}
	if err := os.WriteFile(path, text.Bytes(), 0o644); err != nil {
		return v1.Descriptor{}, err
	}
	return addBlob(blobs, path, mediaType)
}

func addBlob(blobs, path string, mediaType types.MediaType) (v1.Descriptor, error) {
	part, err := describe(path, mediaType)
	if err != nil {
		return part, err
	}
	return part, os.Link(path, filepath.Join(blobs, part.Digest.String()))
}

func describe(path string, mediaType types.MediaType) (v1.Descriptor, error) {
	content, err := os.Open(path)
	if err != nil {
		return v1.Descriptor{}, err
	}
	defer func() { _ = content.Close() }()
	digest, size, err := v1.SHA256(content)
	return v1.Descriptor{MediaType: mediaType, Digest: digest, Size: size}, err
}
