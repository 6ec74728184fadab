// Package scenario is the seam between the specs and the cell that they run in. Its folders hold the actions that specs call.
package scenario

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/driver"
	"github.com/seatrial/seatrial/internal/scenario/addons"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
)

// Focus chooses among a cell's specs, as Ginkgo's --focus, --skip and --label-filter do.
type Focus struct {
	Focus, Skip []string
	Labels      string
}

// Flags gives it as the flags of `seatrial run`.
func (f Focus) Flags() (flags []string) {
	for _, pattern := range f.Focus {
		flags = append(flags, "--focus", pattern)
	}
	for _, pattern := range f.Skip {
		flags = append(flags, "--skip", pattern)
	}
	if f.Labels != "" {
		flags = append(flags, "--label-filter", f.Labels)
	}
	return flags
}

// ErrNothingSelected is why a cell is not run.
var ErrNothingSelected = errors.New("the focus selects none of its specs")

// Actions is what specs do to a cell that needs its manifests or its lab.
type Actions interface {
	Config() config.Cell
	// Live has the cluster's observer and clients once Provision has returned, and the results so far.
	Live() *operation.Cluster
	// Lifetime ends when the cell can go no further: at its deadline, or because an addon could not be sent.
	Lifetime() context.Context
	// Kubeconfigs gives the paths of the present management cluster's and of the workload cluster's.
	Kubeconfigs() (management, workload string)
	Printf(format string, args ...any)
	// RecordSteps writes the specs' own results to the Journal.
	RecordSteps()

	// Provision applies the template and starts to send the addons. AwaitAddons returns when all are sent.
	Provision(ctx context.Context) error
	AwaitAddons(ctx context.Context) error
	// Probe sends traffic between the Nodes, and then judges the cluster again.
	Probe(ctx context.Context) error
	// Delete returns when the cluster is gone or stuck. It judges nothing if no cluster was made.
	Delete(ctx context.Context) (diagnose.Judgement, error)
	Injects() bool
	InjectFaults(ctx context.Context) error

	// For a shared spec, Connect and ProvisionAs take the place of Provision. Between them the spec makes its namespaces.
	Connect(ctx context.Context) error
	CreateNamespace(ctx context.Context, name string) error
	ProvisionAs(ctx context.Context, request upstream.Request) error
	// AwaitWorkload returns when the workload cluster's kubeconfig has been written.
	AwaitWorkload(ctx context.Context) error
	// TakeInventory lists what the cluster has now, for Delete to look for even if something else has deleted it.
	TakeInventory(ctx context.Context) error
	// PrivateFolder makes one that only the user can read, and that is not among the artifacts. SaveRedacted copies from it to the bundle.
	PrivateFolder() (string, error)
	SaveRedacted(from, to string) error

	AddonTrial() *addons.Trial
	// Hops renders each step of the cell's upgrade.
	Hops(ctx context.Context) ([]operation.Hop, error)
	RunConformance(ctx context.Context) (diagnose.Judgement, error)
	RunCommand(ctx context.Context, command config.TestCommand) (diagnose.Judgement, error)
	// UpgradeProviders and Move mark clusterctl's refusal with release.Refused.
	UpgradeProviders(ctx context.Context) error
	Move(ctx context.Context) error

	NodeDriver(ctx context.Context) (driver.Driver, error)
	PrepareReboots(ctx context.Context) (undo func(context.Context) error, err error)
	RebootAgent() config.Profile
	// SetAutomaticUpdates returns when every agent has the setting. id is the check that fails if one never does.
	SetAutomaticUpdates(ctx context.Context, id string, on bool) error

	// BeforeCNI is the cluster just before its CNI was sent, or nil if that was not held back.
	BeforeCNI() *snapshot.Snapshot
	// Resize asks for a size, and does not wait.
	Resize(ctx context.Context, size operation.Size) error
	// Instances names the machines that the infrastructure has for the cluster. Only containers are known.
	Instances(ctx context.Context) ([]string, error)
	DestroyInstance(ctx context.Context, machine *unstructured.Unstructured) error
}
