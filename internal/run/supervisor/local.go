package supervisor

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/providers"
)

var imageField = regexp.MustCompile(`(?m)(?:^[\s-]*image: *|-image=)["']?([a-z0-9][-.\w:/@]+)["']?\s*$`)

// managementImages names what the providers and cert-manager run.
func managementImages(certManager []byte, set []providers.Provider) (refs []string) {
	manifests := [][]byte{certManager}
	for _, provider := range set {
		manifest, _ := provider.Manifest() // the set-up reports one that cannot be read
		manifests = append(manifests, manifest)
	}
	for _, manifest := range manifests {
		for _, match := range imageField.FindAllSubmatch(manifest, -1) {
			refs = append(refs, string(match[1]))
		}
	}
	return refs
}

// localImages are those that nodes get from the engine, and do not pull.
type localImages struct {
	// listed are the config's. Seatrial cannot see all that uses them, so they go wherever they may be needed.
	listed []config.LocalImage
	// downloaded has the archive of each image in the config's downloads, by its full name. These go only where they are named.
	downloaded map[string]string
	// managing names what the management cluster is known to run, once load has been called.
	managing []string
}

func findLocalImages(setup config.Setup) (*localImages, error) {
	l := &localImages{listed: slices.Clone(setup.Images), downloaded: map[string]string{}}
	if image := setup.Provider.Image; image != "" && !slices.ContainsFunc(l.listed, func(i config.LocalImage) bool { return i.Name == image }) {
		l.listed = append(l.listed, config.LocalImage{Name: image})
	}
	if setup.Downloads == "" {
		return l, nil
	}
	entries, err := os.ReadDir(setup.Downloads)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".tar") {
			continue
		}
		archive := filepath.Join(setup.Downloads, entry.Name())
		held, err := tarball.LoadManifest(func() (io.ReadCloser, error) { return os.Open(archive) })
		if err != nil {
			return nil, fmt.Errorf("%w: %s is not an archive of `docker save`: %w; save it again, or take it out of the folder", ErrInput, archive, err)
		}
		for _, image := range held {
			for _, tag := range image.RepoTags {
				l.downloaded[fullName(tag)] = archive
			}
		}
	}
	return l, err
}

// fullName makes busybox:1 and docker.io/library/busybox:1 the same.
func fullName(ref string) string {
	if parsed, err := name.ParseReference(ref); err == nil {
		return parsed.Name()
	}
	return ref
}

// has tells whether an image is certain to need no registry.
func (l *localImages) has(ref string) bool {
	return l.downloaded[fullName(ref)] != "" || slices.ContainsFunc(l.listed, func(i config.LocalImage) bool { return fullName(i.Name) == fullName(ref) && !i.Optional })
}

func (l *localImages) downloadedAmong(refs []string) []string {
	return slices.DeleteFunc(sorted(refs), func(ref string) bool { return l.downloaded[fullName(ref)] == "" })
}

// load gives the engine the listed images, and the downloaded ones that the management cluster or a cell names.
// It returns those for the management cluster. fetch is asked for a listed one that the engine lacks.
func (l *localImages) load(ctx context.Context, docker engine.Docker, managing, ofCells []string, fetch func(image string) error) ([]string, error) {
	var archives []string
	for _, ref := range slices.Concat(managing, ofCells) {
		archives = append(archives, l.downloaded[fullName(ref)])
	}
	for _, image := range l.listed {
		archives = append(archives, image.Archive)
	}
	for _, archive := range slices.DeleteFunc(sorted(archives), func(archive string) bool { return archive == "" }) {
		if err := docker.Run(ctx, "load", "--quiet", "--input", archive); err != nil {
			return nil, err
		}
	}
	var present []config.LocalImage
	preload := l.downloadedAmong(managing)
	for _, image := range l.listed {
		switch {
		case docker.ImageID(ctx, image.Name) != "":
		case image.Optional:
			continue
		case image.Archive != "":
			return nil, fmt.Errorf("%w: the archive %s has no image called %s", ErrInput, image.Archive, image.Name)
		default:
			if err := fetch(image.Name); err != nil {
				return nil, fmt.Errorf("the engine does not have the image %s; build it, or give its archive under images: %w", image.Name, err)
			}
		}
		present, preload = append(present, image), append(preload, image.Name)
	}
	l.listed, l.managing = present, managing
	return sorted(preload), nil
}

// forMachines names what a cell's machines get, given what they are known to run. That is all but the management cluster's own.
func (l *localImages) forMachines(named []string) []string {
	preload := l.downloadedAmong(named)
	for _, image := range l.listed {
		if slices.Contains(named, image.Name) || !slices.Contains(l.managing, image.Name) {
			preload = append(preload, image.Name)
		}
	}
	return sorted(preload)
}
