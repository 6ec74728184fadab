package images

import (
	"context"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

// NewAgentCatalog describes Seatrial's own images for linux/arch. Beside a release's agents it needs no Go.
// Only Own, CCM, Agents, AgentRefs and Ship may be called.
func NewAgentCatalog(ctx context.Context, store cache.Cache, arch string) (*Catalog, error) {
	// An engine's info has the kernel's names, and its version has Go's.
	switch arch {
	case "amd64", "x86_64":
		store.Arch = "amd64"
	case "arm64", "aarch64":
		store.Arch = "arm64"
	default:
		return nil, fmt.Errorf("the agents are built for amd64 and arm64, not for %q", arch)
	}
	source, err := findSource(ctx)
	if err != nil {
		return nil, err
	}
	c := &Catalog{cache: store, source: source}
	if source.dir != "" {
		if c.goVersion, err = toolchain(ctx, store.Arch); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Own lists Seatrial's own images, with a cloud controller manager for each minor of the Kubernetes versions.
func (c *Catalog) Own(versions ...string) []Image {
	all := []Image{c.Agents(), c.addonAgents(), c.rebootAgent()}
	if c.source.harness != "" {
		all = append(all, c.Harness())
	}
	for _, version := range versions {
		if ccm := c.CCM(version); !slices.ContainsFunc(all, func(image Image) bool { return image.Ref() == ccm.Ref() }) {
			all = append(all, ccm)
		}
	}
	return all
}
