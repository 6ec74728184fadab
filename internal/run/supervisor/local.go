package supervisor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// managementImages names what the providers and cert-manager run.
func managementImages(certManager []byte, set []providers.Provider) (refs []string) {
	manifests := [][]byte{certManager}
	for _, provider := range set {
		manifest, _ := provider.Manifest() // the set-up reports one that cannot be read
		manifests = append(manifests, manifest)
	}
	for _, manifest := range manifests {
		refs = append(refs, config.ImagesIn(manifest)...)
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

// require adds the builds of providers that could be read only by fetching something.
func (l *localImages) require(plan cell.Plan, set ...providers.Provider) {
	l.listed = providers.WithBuilds(l.listed, set, config.EnvOptions(plan.Vars).Lookup(providers.Variables(plan.Config)))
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
// It returns those for the management cluster. None is pulled: a registry's image of that name would be somebody else's build.
// bring, if not nil, is asked for a listed one that the engine lacks.
func (l *localImages) load(ctx context.Context, docker engine.Docker, managing, ofCells []string, bring func(image string) error) ([]string, error) {
	var archives []string
	for _, ref := range slices.Concat(managing, ofCells) {
		archives = append(archives, l.downloaded[fullName(ref)])
	}
	for _, image := range l.listed {
		archives = append(archives, cmp.Or(image.Archive, l.downloaded[fullName(image.Name)]))
	}
	for _, archive := range slices.DeleteFunc(sorted(archives), func(archive string) bool { return archive == "" }) {
		if err := docker.Run(ctx, "load", "--quiet", "--input", archive); err != nil {
			return nil, err
		}
	}
	var present []config.LocalImage
	var absent []error
	preload := l.downloadedAmong(managing)
	for _, image := range l.listed {
		switch {
		case docker.ImageID(ctx, image.Name) != "":
		case image.Optional:
			continue
		case image.Archive != "":
			return nil, fmt.Errorf("%w: the archive %s has no image called %s", ErrInput, image.Archive, image.Name)
		case bring == nil || bring(image.Name) != nil:
			absent = append(absent, fmt.Errorf("%w: %s", ErrInput, notBuilt(image.Name)))
		}
		present, preload = append(present, image), append(preload, image.Name)
	}
	l.listed, l.managing = present, managing
	return sorted(preload), errors.Join(absent...)
}

func notBuilt(image string) string {
	return "the engine does not have the image " + image + ", which Seatrial never pulls: build it with a command under before, or pull it yourself if it is the one to test"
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
