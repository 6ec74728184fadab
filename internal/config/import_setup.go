package config

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// chooseVersions takes the versions that the run config's provider names, or else the newest and the one before it.
func (r importReader) chooseVersions(im *imported, p importedProvider, given map[string]*yaml.Node) {
	find := func(n *yaml.Node) int {
		if n == nil || resolve(n).Kind != yaml.ScalarNode {
			return -1
		}
		name := r.text(n, "version")
		return slices.IndexFunc(p.versions, func(v importedVersion) bool { return v.Version == name })
	}
	newest := len(p.versions) - 1
	if at := find(given["version"]); at >= 0 {
		newest = at
	}
	im.candidate = p.versions[newest]

	previous := given["previousVersion"]
	if previous != nil && resolve(previous).Kind == yaml.MappingNode {
		for _, e := range r.flatten(previous) {
			if e.key.Value == "version" {
				previous = e.value
			}
		}
	}
	if at := find(previous); at >= 0 {
		im.previous = p.versions[at]
	} else if previous == nil && newest > 0 {
		im.previous = p.versions[newest-1]
	}
}

// completeSetup lays the run config's set-up over the imported one.
func (im *imported) completeSetup(s *Setup) {
	if im == nil {
		return
	}
	im.candidate.override(s.Provider.Candidate)
	im.previous.override(s.Provider.Previous)
	s.Provider.Candidate, s.Provider.Previous = im.candidate.Release, im.previous.Release
	im.needs.add(im.candidate.lacks())
	for _, p := range im.providers {
		if newest := p.versions[len(p.versions)-1]; p.kind != InfrastructureProvider {
			s.Provider.Others = append(s.Provider.Others, newest.Release)
			im.needs.add(newest.lacks())
		}
	}
	for _, image := range im.images {
		if !slices.ContainsFunc(s.Images, func(own LocalImage) bool { return own.Name == image.Name }) {
			s.Images = append(s.Images, image)
		}
	}
}

// override lays what the run config says of a release over v. A source, or a version that
// was not imported, makes it another release, which keeps only v's files and replacements.
func (v *importedVersion) override(own Release) {
	switch {
	case own.Name == "":
	case v.Name == "", own.Local(), own.URL != "", own.Version != "" && own.Version != v.Version:
		own.Replacements = v.Replacements
		v.Release, v.source, v.metadata = own, gaps{}, gaps{}
	case own.Metadata != "":
		v.Metadata, v.metadata = own.Metadata, gaps{}
	}
}
