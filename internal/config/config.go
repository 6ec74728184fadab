// Package config reads a run config and addons' profiles strictly, and resolves the config into cells.
// Every error that it returns is an [Errors].
package config

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

// Catalog lists what this build offers. Suites are in the order in which they run.
// The first Kubernetes version is the default.
type Catalog struct {
	Providers                     []ProviderProfile
	Templates, KubernetesVersions []string
	Suites                        []Suite
	Profiles                      Profiles
	// Checks and LintCodes can be waived, and Causes expected. Kinds are Kubernetes' and Cluster API's.
	Checks, LintCodes, Causes, Kinds []string
}

// Suite is what a config must know of one.
type Suite struct {
	Name        string
	InEveryCell bool
	MinNodes    int
	// Shared is set if it runs one of Cluster API's specs.
	Shared *SharedSpec
}

// Options is what a config is read against.
type Options struct {
	Catalog Catalog
	// Vars holds the values of --var.
	Vars map[string]string
	// Env is usually os.LookupEnv. Nil means an empty environment.
	Env func(string) (string, bool)
	// BeforeDue says that the commands under before have yet to run, so that an absent file may be one that they make.
	BeforeDue bool
}

// Trial is a resolved run config.
type Trial struct {
	// Path is the file's name as the user gave it.
	Path     string
	Provider Provider
	Cells    []Cell
	// Impossible are the combinations of its matrices that are no cells.
	Impossible []Impossible
	// Hints are likely slips, which stop nothing.
	Hints Errors
	// Before runs first, with the file's own variables.
	Before    []Command
	variables map[string]string
}

// Cell is one cluster to build and judge, with all defaults filled in.
type Cell struct {
	Name string
	// File and Line are where it is written, and Dir is that file's folder.
	File, Dir string
	Line      int
	// Combined says that a matrix or an import made the cell, and that nobody chose this combination.
	Combined bool
	// Setup is the same in each cell of a run, but for what its variables put in the provider's profile.
	Setup Setup
	// Missing names the credentials and other variables that the provider's profile requires, and that are not set.
	// Variables has stand-ins for them, so that the cell can be rendered. It is not run.
	Missing []string
	// Lacking says which of an imported config's files are absent, and Unset which further variables. The cell is listed, and neither rendered nor run.
	Lacking, Unset []string
	// Unmade names the absent files while the commands under before have yet to run. The cell is not rendered.
	Unmade []string
	// Flavor is the name under which Template was imported, if it was.
	Flavor string
	// SpecFlavor says that the cell's shared spec has chosen Template.
	SpecFlavor bool
	// Template is a name from the Catalog, the absolute path of a file or a kustomize folder, or an address. In that and in those of Resources,
	// {release} stands for the folder that has the candidate's published files.
	Template                 string
	KubernetesVersion        string
	ControlPlaneMachineCount int
	WorkerMachineCount       int
	// Provider is the infrastructure provider's name.
	Provider string
	CNI      Addon
	// CloudProvider has no name when the template brings it, and the others when they are the bundled ones.
	CloudProvider, CNIHook, HelmController, RebootAgent Addon
	Addons                                              []Addon
	// UpgradeFrom lists the versions before KubernetesVersion, oldest first.
	UpgradeFrom []Stage
	// UpgradeCommand upgrades one Node in place. Without it, Machines are replaced.
	UpgradeCommand []string
	Budgets        Budgets
	NodeDriver     NodeDriver
	Conformance    conformance.Settings
	// Require holds the probes that must pass even where they would be skipped.
	Require []string
	Proofs
	// Proxy leads to the cluster's API and its load balancers. It is an address, [ThroughManagement], or empty.
	Proxy string
	// network is the profile's with the cell's keys over it, until it goes into the profile of the cell's Setup. ownNetwork is that too, if the cell has such keys.
	network, ownNetwork snapshot.Network
	// Profiles holds absolute paths. So does Resources, but for those that are remote: see [IsRemote].
	Profiles, Resources []string
	// Suites holds the optional suites, and never those that always run.
	Suites      []string
	Optional    bool
	Quarantined bool
	Timeouts    Timeouts
	// Variables holds the file's variables for this cell. Pass it to [Options.Lookup].
	Variables map[string]string
}

// Timeouts bounds a cell's waits.
type Timeouts struct {
	// Stall ends a wait in which nothing has progressed.
	Stall time.Duration
	// Cell ends the whole cell.
	Cell time.Duration
}

// Renders tells whether all that the cell is made of is there.
func (c Cell) Renders() bool { return len(c.Lacking)+len(c.Unset)+len(c.Unmade) == 0 }

// UnsetVariables names each of Missing and Unset once. An entry of Missing may offer two.
func (c Cell) UnsetVariables() []string {
	var names []string
	for _, name := range slices.Concat(c.Missing, c.Unset) {
		if !slices.ContainsFunc(c.Missing, func(either string) bool { return either != name && slices.Contains(strings.Fields(either), name) }) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Obstacles says why the config shows that the cell cannot run. The variables come first, in one entry.
func (c Cell) Obstacles() []string {
	if names := c.UnsetVariables(); len(names) > 0 {
		return append([]string{"these variables are not set: " + strings.Join(names, ", ")}, c.Lacking...)
	}
	return slices.Clone(c.Lacking)
}

// InContainers tells whether the cell's machines are CAPD's.
func (c Cell) InContainers() bool { return c.Provider == DockerProvider }

// Labels returns the Ginkgo labels that --select matches.
func (c Cell) Labels() []string {
	return []string{
		label("cell", c.Name),
		label("template", c.TemplateName()),
		label("cni", c.CNI.Name),
		label("strategy", c.CNI.Strategy),
		label("version", c.KubernetesVersion),
	}
}

// label replaces the operators of Ginkgo's filter language, which it refuses in a label.
func label(key, value string) string {
	return key + ":" + strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("&|!,()/", r) {
			return '-'
		}
		return r
	}, value)
}

// Redacted returns the cell under the config's key names, for a JSON-based marshaller.
// It has the names of the variables and of the addons' values, and nothing that they hold.
func (c Cell) Redacted() any {
	var addons []redactedAddon
	for _, a := range c.Addons {
		addons = append(addons, redactedAddon(a))
	}
	var from []string
	for _, stage := range c.UpgradeFrom {
		from = append(from, stage.Version)
	}
	var resources []string
	for _, file := range c.Resources {
		resources = append(resources, PublicAddress(file))
	}
	var budgets map[string]string
	if c.Budgets != defaultBudgets {
		budgets = map[string]string{"api": c.Budgets.API.String(), "workload": c.Budgets.Workload.String(), "remediation": c.Budgets.Remediation.String()}
		if percent := c.Budgets.FailedPercent; percent != defaultBudgets.FailedPercent {
			budgets["failedPercent"] = strconv.Itoa(percent)
		}
	}
	return struct {
		Name                     string               `json:"name"`
		Provider                 map[string]any       `json:"provider,omitempty"`
		Missing                  []string             `json:"missing,omitempty"`
		Template                 string               `json:"template"`
		KubernetesVersion        string               `json:"kubernetesVersion"`
		ControlPlaneMachineCount int                  `json:"controlPlaneMachineCount"`
		WorkerMachineCount       int                  `json:"workerMachineCount"`
		CNI                      redactedAddon        `json:"cni"`
		CloudProvider            redactedAddon        `json:"cloudProvider,omitzero"`
		CNIHook                  redactedAddon        `json:"cniHook,omitzero"`
		HelmController           redactedAddon        `json:"helmController,omitzero"`
		RebootAgent              redactedAddon        `json:"rebootAgent,omitzero"`
		UpgradeFrom              []string             `json:"upgradeFrom,omitempty"`
		InPlace                  bool                 `json:"upgradeInPlace,omitempty"`
		Budgets                  map[string]string    `json:"budgets,omitempty"`
		NodeDriver               string               `json:"nodeDriver,omitempty"`
		Addons                   []redactedAddon      `json:"addons,omitempty"`
		Profiles                 []string             `json:"profiles,omitempty"`
		Require                  []string             `json:"require,omitempty"`
		Resources                []string             `json:"resources,omitempty"`
		Suites                   []string             `json:"suites,omitempty"`
		Optional                 bool                 `json:"optional"`
		Quarantined              bool                 `json:"quarantined"`
		Timeouts                 map[string]string    `json:"timeouts"`
		Variables                []string             `json:"variables,omitempty"`
		Conformance              conformance.Settings `json:"conformance,omitzero"`
		Proxy                    string               `json:"proxy,omitempty"`
		Network                  snapshot.Network     `json:"network,omitzero"`
		Providers                []map[string]any     `json:"providers,omitempty"`
		Management               map[string]string    `json:"management,omitempty"`
		redactedProofs
	}{
		c.Name, c.Setup.Provider.redacted(), c.Missing, PublicAddress(c.Template), c.KubernetesVersion, c.ControlPlaneMachineCount, c.WorkerMachineCount,
		redactedAddon(c.CNI), redactedAddon(c.CloudProvider), redactedAddon(c.CNIHook), redactedAddon(c.HelmController),
		redactedAddon(c.RebootAgent), from, c.UpgradeCommand != nil, budgets, c.NodeDriver.Kind, addons,
		c.Profiles, c.Require, resources, c.Suites, c.Optional, c.Quarantined,
		map[string]string{"stall": c.Timeouts.Stall.String(), "cell": c.Timeouts.Cell.String()},
		slices.Sorted(maps.Keys(c.Variables)), c.redactedConformance(), PublicAddress(c.Proxy),
		c.ownNetwork, c.Setup.Provider.listed, c.Setup.Management.written, c.redacted(),
	}
}
