// Package cell takes one cell through its life: it renders and applies the manifests, observes the cluster,
// deletes it, and writes the bundle. The suites decide what is required, and in which order.
package cell

import (
	"os"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report"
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
		Providers: config.BundledProviders(), Templates: []string{"classic", "topology"},
		KubernetesVersions: images.KubernetesVersions(), Profiles: addon.Bundled(),
	}
	for _, suite := range suites.All() {
		catalog.Suites = append(catalog.Suites, config.Suite{Name: suite.Name, InEveryCell: suite.InEveryCell, MinNodes: suite.MinNodes})
	}
	return config.Options{Vars: vars, Env: os.LookupEnv, Catalog: catalog}
}

// Spec is all that a cell's process needs. It holds secrets.
type Spec struct {
	Config config.Cell
	// Vars are those of --var.
	Vars  map[string]string
	Fault string
	Focus scenario.Focus
	// Borrowers are faults that are each injected, judged and undone in this one cluster.
	Borrowers []string
	// Cluster is the record that is written before the cluster is made.
	Cluster record.Cluster
	// Book is the lab's records, and LabKept whether the lab outlives the run.
	Book    record.Book
	LabKept bool
	// Charts are those that the lab has fetched.
	Charts addon.Sealed
	// Agents names the images of Seatrial's own programs.
	Agents images.AgentRefs
	Site   Site
	// Management is the run's management cluster, with the candidate. Previous is what the suite provider-upgrade starts from.
	Management management.Spec
	Previous   []providers.Provider
	// Bundle is the folder for the evidence.
	Bundle string
	// Report is the cell's entry, without its outcome.
	Report report.Cell
}

// HasSuite tells whether the cell runs an optional suite.
func (s Spec) HasSuite(name string) bool { return slices.Contains(s.Config.Suites, name) }

// Suites gives all of the cell's suites.
func (s Spec) Suites() []suites.Suite { return suites.For(s.Config.Suites) }

// Required lists the cell's checks.
func (s Spec) Required() []string { return suites.Required(s.Suites()) }

// Unjudged is the judgement of a cell that got nowhere.
func (s Spec) Unjudged() diagnose.Judgement { return results.Merge(s.Required()) }

// Reboots tells whether one of the cell's suites reboots Nodes.
func (s Spec) Reboots() bool {
	return slices.ContainsFunc(s.Suites(), func(suite suites.Suite) bool { return suite.Reboots })
}
