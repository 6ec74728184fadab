// Package images builds what the sealed lab runs, from pinned Go modules and distribution packages.
// It needs no container engine: an image is assembled from files, as uncompressed OCI layers.
package images

import (
	"context"
	"os/exec"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

// Registry is the name under which the lab serves its images. The .test domain resolves nowhere else.
const Registry = "seatrial.test"

// Catalog describes every image as steps of a cache. Describing builds nothing.
type Catalog struct {
	cache     cache.Cache
	goVersion string
	source    source
	// conda is whether Kubernetes comes from conda-forge.
	conda bool
}

// NewCatalog reads the Go toolchain's version and settings, and the agents' sources, which are part of the cache's keys.
func NewCatalog(ctx context.Context, store cache.Cache) (*Catalog, error) {
	c, err := pinnedCatalog(ctx, store)
	if err != nil {
		return nil, err
	}
	if c.source, err = findSource(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// pinnedCatalog describes only what is built from the pins, and so need not read Seatrial's sources.
func pinnedCatalog(ctx context.Context, store cache.Cache) (*Catalog, error) {
	version, err := toolchain(ctx, store.Architecture())
	if err != nil {
		return nil, err
	}
	_, err = exec.LookPath("micromamba")
	return &Catalog{cache: store, goVersion: version, conda: err == nil}, nil
}

func toolchain(ctx context.Context, arch string) (string, error) {
	return goOutputFor(ctx, arch, "", "env", "GOVERSION", "GOEXPERIMENT", "GOAMD64", "GOARM64")
}

// addonImages lists what addons can run in a cluster of a Kubernetes version.
func (c *Catalog) addonImages(version string) []Image {
	return append(c.Kubernetes(version), c.flannel(), c.cilium(), c.ciliumOperator(), c.localPath(), c.LoadBalancer())
}

// Find returns the images with the given full names, and the names that the lab cannot build.
func (c *Catalog) Find(versions []string, refs ...string) (found []Image, absent []string) {
	var offered []Image
	for _, version := range versions {
		offered = slices.Concat(offered, c.addonImages(version), c.Own(version))
	}
	for _, ref := range refs {
		if index := slices.IndexFunc(offered, func(image Image) bool { return image.Ref() == ref }); index >= 0 {
			found = append(found, offered[index])
		} else if name, _, _ := strings.Cut(ref, "@"); !slices.Contains(absent, name) {
			absent = append(absent, name)
		}
	}
	return found, absent
}

// Ref is the full name of one of the lab's images.
func Ref(name, tag string) string { return Registry + "/" + name + ":" + tag }

// Variables names the lab's images for the manifests that run them.
func Variables() map[string]string {
	return map[string]string{
		"IMAGE_REPOSITORY": Registry, "ETCD_TAG": etcdTag(), "COREDNS_TAG": coreDNSTag(),
		"LOAD_BALANCER_REPOSITORY": Registry, "LOAD_BALANCER_TAG": loadBalancerTag,
	}
}
