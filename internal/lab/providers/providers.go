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
	// Built says that it is the sealed lab's own build, which may be tuned.
	Built bool
	// Files is the address or the path of the folder that has the release's templates.
	Files string
}

// Label is the provider's folder in a clusterctl repository, and the label of its objects.
func (p Provider) Label() string {
	return clusterctlv1.ManifestLabel(p.Name, clusterctlv1.ProviderType(p.Type))
}

// Infrastructure finds the infrastructure provider of a set.
func Infrastructure(set []Provider) Provider {
	for _, p := range set {
		if p.Type == config.InfrastructureProvider {
			return p
		}
	}
	return Provider{}
}

// Set lists what a management cluster runs with one release of the provider under test, which comes last.
// own is the version of Cluster API that Seatrial is built with.
func Set(p config.Provider, tested config.Release, own string) []config.Release {
	tested.Name, tested.Type = p.Name, config.InfrastructureProvider
	published := !tested.Local() && tested.URL == ""
	if p.Name == config.DockerProvider && published {
		// CAPD is released together with Cluster API.
		tested.Version = cmp.Or(tested.Version, own)
		own = tested.Version
	} else if published {
		tested.URL = p.Profile.Components
	}
	set := slices.Clone(p.Others)
	for _, needed := range []config.Release{
		{Name: "cluster-api", Type: config.CoreProvider}, {Name: "kubeadm", Type: config.BootstrapProvider}, {Name: "kubeadm", Type: config.ControlPlaneProvider},
	} {
		if !slices.ContainsFunc(set, func(r config.Release) bool { return r.Type == needed.Type }) {
			needed.Version = own
			set = append(set, needed)
		}
	}
	return append(set, tested)
}
