package providers

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

// Examine adds to each cell what the providers on this machine show it to lack, and the images that must be built for them.
// It fetches nothing, and returns those providers.
func Examine(ctx context.Context, trial *config.Trial, options config.Options) (local []Provider) {
	var lacking, unbuilt []string
	var named []Provider
	for _, release := range Set(trial.Provider, "") {
		named = append(named, Provider{Image: release.Image})
		if _, err := os.Stat(release.Source()); err != nil { // the config has said so, if it is meant to be here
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
		// kustomize gives a file's absence only as text.
		case trial.Cells[0].Setup.BeforeDue && strings.Contains(err.Error(), "no such file or directory"):
			unbuilt = append(unbuilt, err.Error())
		default:
			lacking = append(lacking, err.Error())
		}
	}
	for i := range trial.Cells {
		c := &trial.Cells[i]
		vars := options.Lookup(Variables(*c))
		for _, p := range local {
			c.Missing = slices.Concat(c.Missing, vars.Unset(p.Components))
		}
		c.Lacking, c.Setup.Unbuilt = slices.Concat(c.Lacking, lacking), unbuilt
		if name, released := strings.CutPrefix(c.Template, config.ReleasePrefix); released && c.SpecFlavor && c.Renders() && !c.Setup.BeforeDue {
			tested := Infrastructure(local)
			if _, err := os.Stat(filepath.Join(tested.Files, name)); err != nil && tested.Name == c.Provider {
				c.Lacking = append(c.Lacking, c.NoFlavor())
			}
		}
		if built := Unused(c.Setup, local); built != "" && !c.Setup.BeforeDue {
			c.Lacking = append(c.Lacking, fmt.Sprintf("the import lists the image %s, and the components run %s: set provider.image to the one to test",
				built, Infrastructure(local).Controller()))
		}
		c.Setup.Images = WithBuilds(c.Setup.Images, slices.Concat(named, local), vars)
	}
	return local
}

// WithBuilds adds the user's own builds of the providers to the images that are required, so that none is pulled.
func WithBuilds(listed []config.LocalImage, set []Provider, vars config.Variables) []config.LocalImage {
	listed = slices.Clone(listed)
	for _, p := range set {
		for _, name := range p.builds(vars) {
			if at := slices.IndexFunc(listed, func(i config.LocalImage) bool { return i.Name == name }); at >= 0 {
				listed[at].Optional = false
			} else {
				listed = append(listed, config.LocalImage{Name: name})
			}
		}
	}
	return listed
}

// builds names the images of the controllers that the user builds.
func (p Provider) builds(vars config.Variables) (images []string) {
	if p.Built || p.Image == "" && !p.FromSource {
		return nil
	}
	for _, image := range p.controllerImages() {
		if name, err := config.Expand("", []byte(image), vars); err == nil && len(name) > 0 { // an unset variable is reported by itself
			images = append(images, string(name))
		}
	}
	return images
}

// Variables are those that a cell's files give the providers' components.
func Variables(c config.Cell) map[string]string {
	// The topology template and the CNI hook need these.
	file := map[string]string{"CLUSTER_TOPOLOGY": "true", "EXP_RUNTIME_SDK": "true"}
	maps.Copy(file, c.Variables)
	maps.Copy(file, c.Setup.Provider.Variables)
	return file
}

// Unused finds an image that the import requires and no provider runs, while the infrastructure provider runs one that it does not list.
// Such a repository's Makefile edits the components before its tests.
func Unused(setup config.Setup, local []Provider) string {
	tested := Infrastructure(local)
	if !tested.FromSource || tested.Name != setup.Provider.Name || tested.Image != "" {
		return ""
	}
	runs := tested.Controller()
	if slices.ContainsFunc(setup.Images, func(i config.LocalImage) bool { return i.Name == runs }) {
		return ""
	}
	for _, image := range setup.Images {
		if image.Imported && !image.Optional && !slices.ContainsFunc(local, func(p Provider) bool { return slices.Contains(config.ImagesIn(p.Components), image.Name) }) {
			return image.Name
		}
	}
	return ""
}
