package config

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

var (
	otherProviderKeys = names{what: "providers key", valid: slices.Concat([]string{"name", "type"}, releaseKeys.valid)}
	// A management cluster has one infrastructure provider: the one under test.
	otherProviderTypes = names{what: "type", valid: append(
		slices.DeleteFunc(slices.Clone(providerTypes.valid), func(t string) bool { return t == InfrastructureProvider }), PlainManifest)}
)

// otherProviders reads a list of further providers and manifests for the management cluster.
func (r *reader) otherProviders(n *yaml.Node) (others []Release) {
	const example = "{name: in-cluster, type: IPAMProvider, version: v1.1.0}"
	items, _ := r.list(n, "providers", "["+example+"]")
	for _, item := range items {
		f := r.fields(item, "an entry of providers", example, otherProviderKeys)
		r.need(item, f, "name", "in-cluster", "type", "IPAMProvider")
		var releaseType string
		r.choice(f.values["type"], otherProviderTypes, &releaseType)
		release := r.release(r.label(f.values["name"], "a provider's name"), releaseType, f)
		switch {
		case releaseType == PlainManifest && !slices.ContainsFunc(releaseSources, func(key string) bool { return !f.lacks(key) }):
			r.fail(item, "the manifest "+release.Name+" has no source", "add url, manifest or kustomize")
		case slices.ContainsFunc(others, func(o Release) bool { return o.Name == release.Name && o.Type == release.Type }):
			r.fail(item, release.Name+" is listed twice", "keep one")
		}
		others = append(others, release)
	}
	return others
}

// withOthers adds the releases whose names are not yet given. Types are not compared,
// because an imported config has to call a plain manifest a provider of some type.
func withOthers(given, more []Release) []Release {
	all := slices.Clone(given)
	for _, release := range more {
		if !slices.ContainsFunc(given, func(r Release) bool { return r.Name == release.Name }) {
			all = append(all, release)
		}
	}
	return all
}
