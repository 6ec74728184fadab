package images

import (
	"context"
	"errors"
	"io"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/cache"
)

// NewAgentCatalog describes Seatrial's own images for linux/arch. Beside a release's agents it needs no Go.
// Only Own, CCM, Agents and AgentRefs may be called.
func NewAgentCatalog(ctx context.Context, store cache.Cache, arch string) (*Catalog, error) {
	return NewCatalog(ctx, store)
}

// Own lists Seatrial's own images, with a cloud controller manager for each Kubernetes version.
func (c *Catalog) Own(versions ...string) []Image {
	all := []Image{c.Agents(), c.addonAgents(), c.rebootAgent()}
	for _, version := range versions {
		all = append(all, c.CCM(version))
	}
	return all
}

// Read returns the built image.
func (i Image) Read() (v1.Image, error) { return nil, errors.New("not written") }

// Archive writes the built image for `docker load`.
func (i Image) Archive(w io.Writer) error { return errors.New("not written") }

// Push puts one image, built for several architectures, at repository/NAME:TAG. It uses the user's Docker credentials.
func Push(ctx context.Context, repository string, each ...Image) error {
	return errors.New("not written")
}
