package config

import "slices"

// Setup is what all the cells of a run share.
type Setup struct {
	Provider Provider
	// AgentRepository is where the agents' images are pushed, for nodes that cannot load local ones.
	AgentRepository string
	// Mirror is the address of an OCI registry, with an optional path, that serves all that is published.
	// MirrorCA is the path of its certificate authority.
	Mirror, MirrorCA string
	// MaxParallel is 0 if the config leaves it to the machine.
	MaxParallel int
	// Images are not pulled from a registry.
	Images []LocalImage
	// Downloads is the path of a folder with published images, files and charts, which are taken from there.
	Downloads  string
	Management Management
	// BeforeDue says that the config has commands under before, which have yet to run.
	BeforeDue bool
	// Unbuilt says why a provider's folder cannot be built until then.
	Unbuilt []string
}

// LocalImage is an image in the user's engine, or in an archive of `docker save`.
type LocalImage struct {
	Name, Archive string
	// Optional images are pulled as usual if the engine lacks them.
	Optional bool
	// Imported says that an e2e config lists it.
	Imported bool
}

// ExampleRepository is the agentRepository that init writes, for the user to replace.
const ExampleRepository = "registry.example.com/seatrial"

// DockerProvider is CAPD's name. Its machines are containers of the lab's engine.
const DockerProvider = "docker"

// Provider is the infrastructure provider under test.
type Provider struct {
	Name string
	// Profile has only a name if the provider is unknown. In a Cell's, the variables of the commands and subnets are expanded.
	Profile ProviderProfile
	// Candidate is what is tested, and Previous what the suite provider-upgrade starts from.
	Candidate, Previous Release
	// Others are the further providers of the config, its import and the profile. Cluster API's own three are added where they are absent.
	Others []Release
	// Variables are the file's top-level ones and those that the profile supplies, for the providers' components. Pass them to [Options.Lookup].
	Variables map[string]string
	// listed are the entries of the run config's key providers, with what came of each.
	listed []map[string]any
}

// Upgrades tells whether some provider has a release to start from.
func (p Provider) Upgrades() bool {
	return p.Previous.Type != "" || slices.ContainsFunc(p.Others, func(r Release) bool { return r.Previous != nil })
}

// The types of Release, as clusterctl names them.
const (
	CoreProvider           = "CoreProvider"
	BootstrapProvider      = "BootstrapProvider"
	ControlPlaneProvider   = "ControlPlaneProvider"
	InfrastructureProvider = "InfrastructureProvider"
)

// PlainManifest is the type of a Release that is no provider to clusterctl. It has no metadata, and is applied before the providers.
const PlainManifest = "Manifest"

// Release is one version of a provider. With no source, it is the published release of that Version.
type Release struct {
	// Name and Type are clusterctl's.
	Name, Type string
	// Version is vX.Y.Z, or vX.Y for that minor's newest. Without one, a published release is the newest, or Seatrial's own
	// version of Cluster API and CAPD; and a local one follows the last series of its Metadata.
	Version string
	// At most one of these is the source: the address or the absolute path of a components file, or a kustomize folder.
	// In URL, {version} is replaced.
	URL, Manifest, Kustomize string
	// Metadata is the absolute path of metadata.yaml. Without it, that is beside the URL.
	Metadata     string
	Replacements []Replacement
	// Image is a local image that replaces the controller's.
	Image string
	// Previous, if not nil, is what one of a Provider's Others starts from in the suite provider-upgrade.
	Previous *Release
}

// Is tells whether both are releases of one provider.
func (r Release) Is(other Release) bool { return r.Name == other.Name && r.Type == other.Type }

// Source is the path of a local release's components.
func (r Release) Source() string { return r.Manifest + r.Kustomize }

// Local tells whether the components are on this machine.
func (r Release) Local() bool { return r.Source() != "" }

// Replacement edits a release's components. Old is a regular expression.
type Replacement struct{ Old, New string }
