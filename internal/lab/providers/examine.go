package providers

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

// Examine adds to each cell what the providers on this machine show it to lack, and the images that must be built for them. It fetches nothing.
// It returns those providers, and the errors of those that the commands under before may yet repair.
func Examine(ctx context.Context, trial *config.Trial, options config.Options) (local []Provider, broken []error) {
	var lacking, unmade, builds []string
	for _, release := range Set(trial.Provider, "") {
		if _, err := os.Stat(release.Source()); err != nil { // the config has said so, if it is meant to be here
			builds = append(builds, release.Image)
			continue
		}
		p, err := Load(ctx, nil, release)
		if err == nil {
			_, err = p.Manifest()
		}
		switch {
		case err == nil:
			local = append(local, p)
		case fetch.IsUnavailable(err):
		case trial.Cells[0].Setup.BeforeDue:
			unmade, broken = append(unmade, release.Source()), append(broken, err)
		default:
			lacking = append(lacking, err.Error())
		}
	}
	builds = append(builds, Builds(local)...)
	for i := range trial.Cells {
		c := &trial.Cells[i]
		vars := options.Lookup(Variables(*c))
		for _, p := range local {
			c.Missing = slices.Concat(c.Missing, vars.Unset(p.Components))
		}
		c.Lacking, c.Unmade = slices.Concat(c.Lacking, lacking), slices.Concat(c.Unmade, unmade)
		if built := Unused(c.Setup, local); built != "" && !c.Setup.BeforeDue {
			c.Lacking = append(c.Lacking, fmt.Sprintf("the import lists the image %s, and the components run %s: set provider.image to the one to test",
				built, Infrastructure(local).Controller()))
		}
		c.Setup.Images = withBuilds(c.Setup.Images, builds)
	}
	return local, broken
}

// withBuilds requires the images, so that none is pulled.
func withBuilds(listed []config.LocalImage, builds []string) []config.LocalImage {
	listed = slices.Clone(listed)
	for _, name := range builds {
		if at := slices.IndexFunc(listed, func(i config.LocalImage) bool { return i.Name == name }); at >= 0 {
			listed[at].Optional = false
		} else if name != "" {
			listed = append(listed, config.LocalImage{Name: name})
		}
	}
	return listed
}

// Variables are those that a cell's files give the providers' components.
func Variables(c config.Cell) map[string]string {
	// The topology template and the CNI hook need these.
	file := map[string]string{"CLUSTER_TOPOLOGY": "true", "EXP_RUNTIME_SDK": "true"}
	maps.Copy(file, c.Variables)
	maps.Copy(file, c.Setup.Provider.Variables)
	return file
}

// Unused finds an image that the import requires and no provider runs, while the infrastructure provider runs one that nothing lists.
// Such a repository's Makefile edits the components before its tests.
func Unused(setup config.Setup, local []Provider) string {
	tested := Infrastructure(local)
	listed := func(i config.LocalImage) bool { return i.Name == tested.Controller() }
	if !tested.FromSource || tested.Name != setup.Provider.Name || tested.Image != "" || slices.ContainsFunc(setup.Images, listed) {
		return ""
	}
	for _, image := range setup.Images {
		if image.Imported && !image.Optional && !slices.ContainsFunc(local, func(p Provider) bool { return slices.Contains(config.ImagesIn(p.Components), image.Name) }) {
			return image.Name
		}
	}
	return ""
}

// Builds names the controllers' images that are the user's own builds. A source tree's is one, unless its tag is the release's version.
func Builds(set []Provider) (images []string) {
	for _, p := range set {
		image := p.Controller()
		if !p.Built && image != "" && (p.Image != "" || p.FromSource && !strings.HasSuffix(image, ":"+p.Version)) {
			images = append(images, image)
		}
	}
	return images
}
