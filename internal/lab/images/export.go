package images

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// Read returns the built image, with the digest and the uncompressed layers that it has in the cache.
func (i Image) Read() (v1.Image, error) {
	if _, err := os.Stat(i.Manifest()); err != nil {
		return nil, fmt.Errorf("%s is not built: %w", i.Ref(), err)
	}
	// To the library, "compressed" means as stored. Its other kind of image would gzip each layer.
	return partial.CompressedToImage(stored{i})
}

// Archive writes the built image for `docker load`.
func (i Image) Archive(w io.Writer) error {
	tag, err := name.NewTag(i.Ref())
	if err != nil {
		return err
	}
	image, err := i.Read()
	if err != nil {
		return err
	}
	return tarball.Write(tag, image, w)
}

// Push puts one image, built for several architectures, at repository/NAME:TAG. It uses the user's Docker credentials.
// Plain HTTP is allowed after http://, and to a loopback or private address.
func Push(ctx context.Context, repository string, each ...Image) error {
	if len(each) == 0 {
		return errors.New("there is no image to push")
	}
	var options []name.Option
	repository, plain := strings.CutPrefix(strings.TrimPrefix(repository, "https://"), "http://")
	if plain {
		options = append(options, name.Insecure)
	}
	if strings.Contains(repository, "@") { // not quoted, since it may hold a password
		return errors.New("a repository is HOST/PATH, without @: give credentials with `docker login`")
	}
	tag, err := name.NewTag(strings.TrimSuffix(repository, "/")+"/"+each[0].Name+":"+each[0].Tag, options...)
	if err != nil {
		return fmt.Errorf("the repository %q is not HOST/PATH: %w", repository, err)
	}
	var index v1.ImageIndex = empty.Index
	for _, built := range each {
		if built.Ref() != each[0].Ref() {
			return fmt.Errorf("%s and %s are not one image", each[0].Ref(), built.Ref())
		}
		image, err := built.Read()
		if err != nil {
			return err
		}
		config, err := image.ConfigFile()
		if err != nil {
			return err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: config.Platform()}})
	}
	if err := remote.WriteIndex(tag, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return fmt.Errorf("pushing %s: %w", tag, err)
	}
	return nil
}

type stored struct{ image Image }

func (stored) MediaType() (types.MediaType, error) { return types.OCIManifestSchema1, nil }
func (s stored) RawManifest() ([]byte, error)      { return os.ReadFile(s.image.Manifest()) }
func (s stored) RawConfigFile() ([]byte, error)    { return os.ReadFile(s.image.Step.Path("config.json")) }

func (s stored) LayerByDigest(digest v1.Hash) (partial.CompressedLayer, error) {
	path := filepath.Join(s.image.Blobs(), digest.String())
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	return storedLayer{path, digest, info.Size()}, nil
}

type storedLayer struct {
	path   string
	digest v1.Hash
	size   int64
}

func (l storedLayer) Digest() (v1.Hash, error)           { return l.digest, nil }
func (l storedLayer) DiffID() (v1.Hash, error)           { return l.digest, nil }
func (l storedLayer) Size() (int64, error)               { return l.size, nil }
func (l storedLayer) Compressed() (io.ReadCloser, error) { return os.Open(l.path) }
func (storedLayer) MediaType() (types.MediaType, error)  { return types.OCIUncompressedLayer, nil }
