// Package providers turns the releases that a config names into the files that clusterctl installs.
package providers

import (
	"cmp"
	"slices"

	clusterctlv1 "sigs.k8s.io/cluster-api/cmd/clusterctl/api/v1alpha3"

	"github.com/seatrial/seatrial/internal/config"
)

// Provider is one release, ready to be installed.
type Provider struct {
	// Name and Type are clusterctl's, unless Type is [config.PlainManifest].
	Name, Type, Version  string
	Components, Metadata []byte
	// Image, if set, replaces the controller's.
	Image string
	// Built says that it is the sealed lab's own build, which may be tuned, and FromSource that its controller is the user's to build.
	Built, FromSource bool
	// given names, as the components write them, the images that the management cluster has and must not pull.
	given []string
	// Files is the address or the path of the folder that has the release's templates.
	Files string
}

// Label is the provider's folder in a clusterctl repository, and the label of its objects.
func (p Provider) Label() string {
	return clusterctlv1.ManifestLabel(p.Name, clusterctlv1.ProviderType(p.Type))
}

// Infrastructure is the provider of the cells' machines, which is the last of a set.
func Infrastructure(set []Provider) Provider {
	if len(set) == 0 {
		return Provider{}
	}
	return set[len(set)-1]
}

// Set lists what a management cluster runs. own is the version of Cluster API that Seatrial is built with.
func Set(p config.Provider, own string) []config.Release {
	tested := p.Candidate
	tested.Name, tested.Type = p.Name, config.InfrastructureProvider
	set := slices.Clone(p.Others)
	// Cluster API's providers and CAPD are released together, so a version that is given for one serves those that have none.
	published := func(r config.Release) bool { return !r.Local() && r.URL == "" }
	if core := slices.IndexFunc(set, config.ClusterAPI()[0].Is); core >= 0 && !set[core].Local() && set[core].Version != "" {
		own = set[core].Version
	} else if p.Name == config.DockerProvider && published(tested) {
		own = cmp.Or(tested.Version, own)
	}
	if p.Name == config.DockerProvider && published(tested) {
		tested.Version = cmp.Or(tested.Version, own)
	} else if published(tested) {
		tested.URL = p.Profile.Components
	}
	for _, needed := range config.ClusterAPI() {
		if !slices.ContainsFunc(set, func(r config.Release) bool { return r.Type == needed.Type }) {
			set = append(set, needed)
		}
		if at := slices.IndexFunc(set, needed.Is); at >= 0 && published(set[at]) {
			set[at].Version = cmp.Or(set[at].Version, own)
		}
	}
	return append(set, tested)
}

// Earlier is the provider as the suite provider-upgrade first installs it: each release that has a previous one, at that.
func Earlier(p config.Provider) config.Provider {
	if p.Previous.Type != "" {
		p.Candidate = p.Previous
	}
	p.Others = slices.Clone(p.Others)
	core := slices.IndexFunc(p.Others, func(r config.Release) bool {
		return r.Is(config.ClusterAPI()[0]) && r.Previous != nil && !r.Previous.Local()
	})
	for i, r := range slices.Clone(p.Others) {
		switch {
		case r.Previous != nil:
			p.Others[i] = *r.Previous
		case core >= 0 && slices.ContainsFunc(config.ClusterAPI(), r.Is): // kubeadm's go with the core
			p.Others[i] = config.Release{Name: r.Name, Type: r.Type}
		}
	}
	return p
}
