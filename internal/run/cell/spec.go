// Package cell takes one cell through its life: it renders and applies the manifests, observes the cluster,
// deletes it, and writes the bundle. The suites decide what is required, and in which order.
package cell

import (
	"os"
	"slices"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report"
)

// AddonsSuite is the suite that takes an addon through its life.
const AddonsSuite = "addons"

// Suites names a cell's suites, in the order in which they run.
func Suites(c config.Cell) []string {
	return slices.Concat([]string{"bring-up", "network"}, c.Suites, []string{"teardown"})
}

// ConfigOptions reads a config against what this build offers.
func ConfigOptions(vars map[string]string) config.Options {
	suites := []string{AddonsSuite}
	for _, suite := range operationSuites {
		suites = append(suites, suite.name)
	}
	return config.Options{Vars: vars, Env: os.LookupEnv, Catalog: config.Catalog{
		Providers: config.BundledProviders(), Templates: []string{"classic", "topology"}, Suites: suites,
		KubernetesVersions: images.KubernetesVersions(), Profiles: addon.Bundled(),
	}}
}

// Spec is all that a cell's process needs. It holds secrets.
type Spec struct {
	Config config.Cell
	// Vars are those of --var.
	Vars  map[string]string
	Fault string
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
