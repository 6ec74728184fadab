// Package addon reads the profiles in data/addons, and renders an addon from its profile.
package addon

import (
	"fmt"
	"io/fs"
	"path"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Profile is an addon's profile.yaml. It has a Manifest or a Chart.
type Profile struct {
	Name    string `json:"name"`
	Role    string `json:"role"`
	Version string `json:"version"`
	// Manifest is a file beside the profile.
	Manifest string `json:"manifest"`
	Chart    *Chart `json:"chart"`
	// Images are the lab's images that the addon runs.
	Images []string `json:"images"`
	// Workloads prove that it is up.
	Workloads []snapshot.Workload `json:"workloads"`
}

// Chart is a Helm chart, and where it is installed.
type Chart struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	// Values is a file beside the profile, with the defaults.
	Values string `json:"values"`
}

// Names lists the profiles.
func Names() []string {
	files, _ := fs.Glob(data.Files, "addons/*/profile.yaml") // fails only on a bad pattern
	for i, file := range files {
		files[i] = path.Base(path.Dir(file))
	}
	return files
}

// Load reads a profile.
func Load(name string) (Profile, error) {
	var profile Profile
	text, err := data.Files.ReadFile(path.Join("addons", name, "profile.yaml"))
	if err == nil {
		err = yaml.UnmarshalStrict(text, &profile)
	}
	if err != nil {
		return profile, fmt.Errorf("reading the profile of %s: %w", name, err)
	}
	return profile, nil
}

// Source returns the file in which variables are expanded: the manifest, or the chart's default values.
func (p Profile) Source() (name string, text []byte, err error) {
	name = p.Manifest
	if p.Chart != nil {
		name = p.Chart.Values
	}
	name = path.Join("addons", p.Name, name)
	text, err = data.Files.ReadFile(name)
	return "data/" + name, text, err
}
