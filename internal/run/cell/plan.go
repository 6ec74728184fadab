// Package cell takes one cell through its life: it renders and applies the manifests, observes the cluster,
// deletes it, and writes the bundle. The specs in package suites say when.
package cell

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"

	clientgoscheme "k8s.io/client-go/kubernetes/scheme"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/explain"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/results"
	"github.com/seatrial/seatrial/suites"
)

// SuiteNames names a cell's suites, in the order in which they run.
func SuiteNames(c config.Cell) (names []string) {
	for _, suite := range suites.For(c.Suites) {
		names = append(names, suite.Name)
	}
	return names
}

// ConfigOptions reads a config against what this build offers.
func ConfigOptions(vars map[string]string) config.Options {
	catalog := config.Catalog{
		Providers: config.BundledProviders(), Templates: slices.Sorted(maps.Keys(bundledTemplates)),
		KubernetesVersions: images.KubernetesVersions(), Profiles: addon.Bundled(),
	}
	for _, suite := range suites.All() {
		known := config.Suite{Name: suite.Name, InEveryCell: suite.InEveryCell, MinNodes: suite.MinNodes}
		if spec := suite.SharedSpec(); spec != nil {
			known.Shared = &spec.SharedSpec
		}
		catalog.Suites = append(catalog.Suites, known)
	}
	catalog.Checks = suites.Required(suites.All())
	for _, rule := range slices.Concat(diagnose.Foresights(), lint.Rules()) {
		catalog.LintCodes = append(catalog.LintCodes, rule.Code)
	}
	for _, cause := range explain.All().Causes {
		catalog.Causes = append(catalog.Causes, cause.Code)
	}
	catalog.Kinds = strings.Fields("Cluster ClusterClass Machine MachineSet MachineDeployment MachinePool MachineHealthCheck KubeadmControlPlane KubeadmConfig")
	for kind := range clientgoscheme.Scheme.AllKnownTypes() {
		catalog.Kinds = append(catalog.Kinds, kind.Kind)
	}
	return config.Options{Vars: vars, Env: os.LookupEnv, Catalog: catalog}
}

// Plan is what a cell is to be: all that it takes to render it. It holds secrets.
type Plan struct {
	Config config.Cell
	// Vars are those of --var.
	Vars  map[string]string
	Focus scenario.Focus
	Fault string
	// SharedFaults are each injected, judged and undone in this one cluster.
	SharedFaults []string
	// Cluster is the record that is written before the cluster is made.
	Cluster     record.Cluster
	Environment Environment
	// Management is the run's management cluster, with the candidate.
	Management management.Spec
	// WaivedFindings are lint's, as checks.
	WaivedFindings []check.Result
	// Again is a command that repeats the cell, and Shard the one that it belongs to.
	Again string
	Shard int
}

// Job is a Plan in a lab that is running, as a cell's process gets it.
type Job struct {
	Plan
	// Store has the lab's records, and LabKept says whether the lab outlives the run.
	Store   record.ClusterStore
	LabKept bool
	// Previous is what the suite provider-upgrade starts from.
	Previous []providers.Provider
	// Bundle is the folder for the evidence, and Report the cell's entry without its outcome.
	Bundle string
	Report report.Cell
}

// Entry is the cell in a report, before it has run.
func (p Plan) Entry() report.Cell {
	c := p.Config
	entry := report.Cell{
		Schema: report.Schema, Name: c.Name, Template: c.TemplateName(), CNI: c.CNI.Name, Strategy: c.CNI.Strategy, CloudProvider: c.CloudProvider.Name,
		Provider: c.Provider, KubernetesVersion: c.KubernetesVersion, Suites: SuiteNames(c), Focus: p.Focus.Flags(), Required: p.Required(),
		Optional: c.Optional, Quarantined: c.Quarantined, Again: p.Again, Shard: p.Shard,
	}
	resolved, _ := json.Marshal(c.Redacted()) // it holds only what YAML was decoded to
	_ = json.Unmarshal(resolved, &entry.Config)
	return entry
}

// HasSuite tells whether the cell runs an optional suite.
func (p Plan) HasSuite(name string) bool { return slices.Contains(p.Config.Suites, name) }

// Suites gives all of the cell's suites.
func (p Plan) Suites() []suites.Suite { return suites.For(p.Config.Suites) }

// Required lists the cell's checks.
func (p Plan) Required() []string {
	required := results.Results{Required: suites.Required(p.Suites())}
	for _, own := range p.Config.Checks {
		required.Require(own.Name)
	}
	for _, finding := range p.WaivedFindings {
		required.Require(finding.ID)
	}
	if p.Config.ExpectsFailure() {
		return append(required.Required, results.FailsAsExpected)
	}
	return required.Required
}

// Unjudged is the judgement of a cell that got nowhere.
func (p Plan) Unjudged() diagnose.Judgement { return results.Merge(p.Required()) }

// Reboots tells whether one of the cell's suites reboots Nodes.
func (p Plan) Reboots() bool {
	return slices.ContainsFunc(p.Suites(), func(suite suites.Suite) bool { return suite.Reboots })
}
