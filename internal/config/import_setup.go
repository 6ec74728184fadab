package config

import (
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/secret"
)

// choose takes the versions that the run config names, or else the newest and the one before it.
func (p importedProvider) choose(r *reader, version, previousVersion *yaml.Node) (candidate, previous importedVersion) {
	find := func(n *yaml.Node) int {
		if n != nil && resolve(n).Kind == yaml.MappingNode {
			n = r.valueOf(n, "version")
		}
		if n == nil || resolve(n).Kind != yaml.ScalarNode {
			return -1
		}
		name := r.text(n, "version")
		return slices.IndexFunc(p.versions, func(v importedVersion) bool { return v.Version == name })
	}
	newest := len(p.versions) - 1
	if at := find(version); at >= 0 {
		newest = at
	}
	if newest >= 0 {
		candidate = p.versions[newest]
	}
	// Which release of Cluster API goes with an earlier provider is known only to that provider's specs.
	underTest := p.kind == InfrastructureProvider || candidate.Local()
	if at := find(previousVersion); at >= 0 {
		previous = p.versions[at]
	} else if previousVersion == nil && newest > 0 && underTest && p.kind != PlainManifest {
		previous = p.versions[newest-1]
	}
	return candidate, previous
}

// others gives the imported providers that are installed beside the infrastructure provider.
func (im *imported) others() (others []further) {
	if im == nil {
		return nil
	}
	for _, p := range im.providers {
		if p.kind != InfrastructureProvider {
			candidate, previous := p.choose(im.in, nil, nil)
			others = append(others, further{p, candidate, previous})
		}
	}
	return others
}

// provider has no versions unless it was imported.
func (im *imported) provider(release Release) importedProvider {
	if im != nil {
		if at := slices.IndexFunc(im.providers, func(p importedProvider) bool { return p.name == release.Name && p.kind == release.Type }); at >= 0 {
			return im.providers[at]
		}
	}
	return importedProvider{name: release.Name, kind: release.Type}
}

// completeSetup lays the run config's set-up over the imported one.
func (r importReader) completeSetup(s *Setup, others []further) {
	im := r.imported
	if im == nil {
		return
	}
	im.candidate.override(s.Provider.Candidate)
	im.previous.override(s.Provider.Previous)
	s.Provider.Candidate, s.Provider.Previous = im.candidate.Release, im.previous.Release
	im.needs.add(im.candidate.lacks())
	im.upgradeNeeds.add(im.previous.lacks())
	for _, p := range others {
		im.needs.add(p.candidate.lacks())
		im.upgradeNeeds.add(p.previous.lacks())
	}
	im.addImages(s)

	// A credential that is written in a repository is a placeholder for the one that its Makefile exports.
	for _, v := range s.Provider.Profile.Variables {
		if im.literal[v.Name] && secret.Named(v.Name) {
			delete(s.Provider.Variables, v.Name)
		}
	}
	if s.Management.KubernetesVersion == "" {
		s.Management.KubernetesVersion = r.importedVersion(r.vars, &im.needs, "management.kubernetesVersion", "KUBERNETES_VERSION_MANAGEMENT")
	}
}

// addImages leaves out those of a source tree that the run config has dropped or replaced.
func (im *imported) addImages(s *Setup) {
	installed := []*Release{&s.Provider.Candidate}
	for i := range s.Provider.Others {
		installed = append(installed, &s.Provider.Others[i])
	}
	var gone []*Release
	for _, p := range im.providers {
		newest := p.versions[len(p.versions)-1].Release
		if !slices.ContainsFunc(installed, func(r *Release) bool { return r.Is(newest) && r.Source() == newest.Source() && r.Image == "" }) {
			gone = append(gone, &newest)
		}
	}
	for _, image := range im.images {
		runs := func(r *Release) bool { return r.imageFor(image.Name) != "" }
		unused := slices.ContainsFunc(gone, runs) && !slices.ContainsFunc(installed, runs)
		if !unused && !slices.ContainsFunc(s.Images, func(own LocalImage) bool { return own.Name == image.Name }) {
			s.Images = append(s.Images, image)
		}
		// Before its tests, a Makefile edits the source tree so that it names the image that was built.
		for _, r := range installed {
			listed := func(ref string) bool {
				return slices.ContainsFunc(im.images, func(i LocalImage) bool { return i.Name == ref })
			}
			if ref := r.imageFor(image.Name); ref != "" && r.Kustomize != "" && r.Image == "" && !image.Optional && !listed(ref) {
				r.Replacements = append(slices.Clone(r.Replacements), Replacement{`(?m)` + regexp.QuoteMeta(ref) + `(["']?\s*)$`, image.Name + "${1}"})
			}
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
	v.Image = own.Image
}
