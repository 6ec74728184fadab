package config

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const otherExample = "{name: in-cluster, type: IPAMProvider, version: v1.1.0}"

var (
	otherProviderKeys  = names{what: "providers key", valid: slices.Concat([]string{"name", "type"}, releaseKeys.valid)}
	otherProviderTypes = names{what: "type", valid: append(slices.Clone(providerTypes.valid), PlainManifest)}
	// A run config can also put a provider under test, and drop one.
	furtherKeys = names{what: "providers key", valid: slices.Concat(otherProviderKeys.valid, []string{"image", "previousVersion", "drop"})}
)

// ClusterAPI lists the providers that a management cluster has unless it has another of their type.
func ClusterAPI() []Release {
	return []Release{{Name: "cluster-api", Type: CoreProvider}, {Name: "kubeadm", Type: BootstrapProvider}, {Name: "kubeadm", Type: ControlPlaneProvider}}
}

// otherProviders reads a profile's further providers and manifests.
func (r *reader) otherProviders(n *yaml.Node) (others []Release) {
	items, _ := r.list(n, "providers", "["+otherExample+"]")
	for _, item := range items {
		f := r.fields(item, "an entry of providers", otherExample, otherProviderKeys)
		r.need(item, f, "name", "in-cluster", "type", "IPAMProvider")
		var releaseType string
		r.choice(f.values["type"], otherProviderTypes, &releaseType)
		release := r.release(r.label(f.values["name"], "a provider's name"), releaseType, f)
		r.needSource(item, f, release)
		if slices.ContainsFunc(others, release.Is) {
			r.fail(item, release.Name+" is listed twice", "keep one")
		}
		others = append(others, release)
	}
	return others
}

func (r *reader) needSource(item *yaml.Node, f fields, release Release) {
	if release.Type == PlainManifest && !slices.ContainsFunc(releaseSources, func(key string) bool { return !f.lacks(key) }) {
		r.fail(item, "the manifest "+release.Name+" has no source", "add url, manifest or kustomize")
	}
}

// further is a provider beside the infrastructure provider, while the config is laid over it.
type further struct {
	importedProvider
	candidate, previous importedVersion
}

// furtherProviders lays the run config's key providers over the imported ones and the profile's.
func (r setupReader) furtherProviders(n *yaml.Node, provider *Provider) []further {
	all := r.imported.others()
	// Types are not compared, because an imported config has to call a plain manifest a provider of some type.
	imported := slices.Clone(all)
	for _, release := range provider.Profile.Providers {
		if !slices.ContainsFunc(imported, func(p further) bool { return p.name == release.Name }) {
			all = append(all, further{importedProvider{name: release.Name, kind: release.Type}, importedVersion{Release: release}, importedVersion{}})
		}
	}

	var listed []Release
	items, _ := r.list(n, "providers", "["+otherExample+"]")
	for _, item := range items {
		before := len(r.errs)
		f := r.fields(item, "an entry of providers", otherExample, furtherKeys)
		r.need(item, f, "name", "in-cluster")
		entry, drop := Release{Name: r.label(f.values["name"], "a provider's name")}, false
		r.choice(f.values["type"], otherProviderTypes, &entry.Type)
		r.boolean(f.values["drop"], "drop", &drop)
		named := func(p further) bool { return p.name == entry.Name && (entry.Type == "" || p.kind == entry.Type) }
		switch {
		case len(r.errs) > before:
			continue
		case slices.ContainsFunc(listed, entry.Is):
			r.fail(item, entry.Name+" is listed twice", "keep one")
		case entry.Name == provider.Name && (entry.Type == InfrastructureProvider || entry.Type == "" && !slices.ContainsFunc(all, named)):
			r.fail(item, entry.Name+" is the infrastructure provider of the cells", "give its settings under provider")
		case drop && !slices.ContainsFunc(all, named):
			r.fail(item, "no imported provider and none of the profile's is called "+entry.Name, "drop one of: "+namesOf(all))
		case drop:
			all = slices.DeleteFunc(all, named)
		default:
			if !slices.ContainsFunc(all, named) {
				all = r.addProvider(all, item, f, entry)
			}
			for i := range all {
				if named(all[i]) {
					r.layProvider(&all[i], f)
				}
			}
		}
		listed = append(listed, entry)
		shown := map[string]any{"name": entry.Name, "drop": true}
		if at := slices.IndexFunc(all, named); at >= 0 {
			shown = Provider{Name: entry.Name, Candidate: all[at].candidate.Release, Previous: all[at].previous.Release}.redacted()
		}
		provider.listed = append(provider.listed, shown)
	}
	return all
}

// addProvider needs no type for one of Cluster API's own. A manifest takes the place of an imported provider of its name.
func (r setupReader) addProvider(all []further, item *yaml.Node, f fields, entry Release) []further {
	r.needSource(item, f, entry)
	added := []Release{entry}
	if entry.Type == "" {
		added = slices.DeleteFunc(ClusterAPI(), func(own Release) bool { return own.Name != entry.Name })
	}
	if len(added) == 0 {
		r.need(item, f, "type", "IPAMProvider")
	}
	all = slices.DeleteFunc(all, func(p further) bool { return p.name == entry.Name && entry.Type == PlainManifest })
	for _, release := range added {
		next := further{importedProvider: r.imported.provider(release)}
		next.candidate, next.previous = next.choose(r.reader, nil, nil)
		all = append(all, next)
	}
	return all
}

func (r setupReader) layProvider(p *further, f fields) {
	if len(p.versions) > 0 {
		candidate, previous := p.choose(r.reader, f.values["version"], f.values["previousVersion"])
		if p.candidate = candidate; f.values["previousVersion"] != nil {
			p.previous = previous
		}
	}
	p.candidate.override(r.candidate(p.name, p.kind, f))
	p.previous.override(r.previous(p.name, p.kind, f.values["previousVersion"]))
	if p.kind == PlainManifest && f.values["previousVersion"] != nil {
		r.fail(f.values["previousVersion"], "clusterctl does not upgrade a manifest", "remove previousVersion")
	}
}

func namesOf(all []further) string {
	var names []string
	for _, p := range all {
		names = append(names, p.name)
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(names))), ", ")
}

func releasesOf(all []further) (releases []Release) {
	for _, p := range all {
		if p.previous.Name != "" {
			p.candidate.Previous = &p.previous.Release
		}
		releases = append(releases, p.candidate.Release)
	}
	return releases
}
