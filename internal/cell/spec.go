// Package cell takes one cell through its life: it renders and applies the manifests, observes the cluster,
// deletes it, and writes the bundle. The suites decide what is required, and in which order.
package cell

import (
	"os"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/record"
	"github.com/seatrial/seatrial/internal/report"
)

// ManifestStrategy applies an addon directly to the workload cluster.
const ManifestStrategy = "Manifest"

const classicTemplate = "classic"

// Suites names the suites that every cell runs.
func Suites() []string { return []string{"bring-up", "network", "teardown"} }

// ConfigOptions reads a config against what this build offers.
func ConfigOptions(vars map[string]string) config.Options {
	return config.Options{Vars: vars, Env: os.LookupEnv, Catalog: config.Catalog{
		Providers: []string{"docker"}, Templates: []string{classicTemplate}, CNIs: addon.Names(),
		Strategies: []string{ManifestStrategy}, KubernetesVersions: images.KubernetesVersions(),
	}}
}

// Spec is all that a cell's process needs. It holds secrets.
type Spec struct {
	Config config.Cell
	// Vars are those of --var.
	Vars  map[string]string
	Fault string
	// Cluster is the record that is written before the cluster is made.
	Cluster record.Cluster
	// Book is the lab's records, and LabKept whether the lab outlives the run.
	Book    record.Book
	LabKept bool
	// ChartDir holds the CNI's chart, if it has one.
	ChartDir   string
	CloudToken string
	// Bundle is the folder for the evidence.
	Bundle string
	// Report is the cell's entry, without its outcome.
	Report report.Cell
}

func (s Spec) intent(cni addon.Profile, fenced bool) snapshot.Intent {
	return snapshot.Intent{
		KubernetesVersion:    s.Config.KubernetesVersion,
		ControlPlaneMachines: s.Config.ControlPlaneMachineCount,
		WorkerMachines:       s.Config.WorkerMachineCount,
		ExpectCCM:            true,
		Fenced:               fenced,
		Addons:               []snapshot.Addon{{Name: cni.Name, Role: cni.Role, Strategy: s.Config.CNI.Strategy, Workloads: cni.Workloads}},
		StallSeconds:         int(s.Config.Timeouts.Stall.Seconds()),
		Required:             true,
	}
}
