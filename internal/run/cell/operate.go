package cell

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/release"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// An operationSuite changes the cluster. Its name is also the kind of its operations in the Journal.
type operationSuite struct {
	name string
	// own are its checks besides the Journal's.
	own []string
	run func(*Run, context.Context) error
}

// operationSuites are in the order in which they run. The providers are upgraded first, so that the others test the candidate.
// Scale comes late, since it leaves the cluster at another size, and the move last, since the Journal ends with it.
var operationSuites = []operationSuite{
	{config.ProviderUpgradeSuite, release.UpgradeIDs(), (*Run).providerUpgrade},
	{journal.Upgrade, []string{operation.Upgraded}, (*Run).upgrade},
	{journal.Reboot, []string{operation.RebootHeld, operation.RebootedTwice, operation.RebootOptedOut}, (*Run).reboot},
	{journal.OSUpdate, []string{operation.HarmlessApplied, operation.OnlyAnnotated, operation.DisruptiveApplied}, (*Run).updateOS},
	{config.ConformanceSuite, conformance.IDs(), (*Run).conformance},
	{journal.Remediation, []string{operation.NodeRemoved, operation.MachineReplaced}, (*Run).remediate},
	{journal.Scale, []string{operation.WaitsForCNI, operation.Scaled}, (*Run).scale},
	{config.ContractSuite, release.ContractIDs(), (*Run).contract},
	{config.MoveSuite, release.MoveIDs(), (*Run).move},
}

// OperationIDs lists the checks of a suite that changes the cluster. Any other suite has none.
func OperationIDs(suite string) []string {
	for _, s := range operationSuites {
		if s.name == suite {
			return slices.Concat(s.own, journal.IDs(suite))
		}
	}
	return nil
}

// Operate implements suites.Operator.
func (r *Run) Operate(ctx context.Context, suite string) (diagnose.Judgement, error) {
	if r.last.Snapshot == nil || len(r.judgement().Causes) > 0 {
		return diagnose.Judgement{}, errors.New("the cluster was not changed, because an earlier check did not pass")
	}
	index := slices.IndexFunc(operationSuites, func(s operationSuite) bool { return s.name == suite })
	if index < 0 {
		return diagnose.Judgement{}, fmt.Errorf("there is no suite %s", suite)
	}
	began := time.Now()
	err := r.step(ctx, func(ctx context.Context) (err error) {
		if r.host.Workload, err = r.target.Workload(ctx); err != nil {
			return err
		}
		r.host.Last = r.last
		r.awaiting.Store(true)
		defer r.awaiting.Store(false)
		err = operationSuites[index].run(r, ctx)
		r.last, r.judged = r.host.Last, time.Now()
		if errors.Is(err, operation.ErrFailed) {
			return nil
		}
		return err
	})
	r.printf("the suite %s took %s", suite, progress.Duration(time.Since(began)))
	return r.judgement(), err
}

func (r *Run) newHost() *operation.Host {
	budgets := r.spec.Config.Budgets
	return &operation.Host{
		Observer: r.observer, Journal: r.history, Management: r.api, ProbeImage: r.spec.Cluster.ProbeImage, Printf: r.printf,
		Budget: journal.Budget{API: budgets.API.Milliseconds(), Workload: budgets.Workload.Milliseconds()},
	}
}

// become renders the cell as c has it, with the machine templates that have changed under new names.
func (r *Run) become(ctx context.Context, c config.Cell) (*manifests, error) {
	spec := r.spec
	spec.Config = c
	m, err := render(ctx, spec)
	if err != nil {
		return nil, err
	}
	r.rotation.Rotate(m.objects, c.KubernetesVersion)
	r.objects = append(r.objects, m.objects...)
	return m, nil
}

func (r *Run) applying(objects []*unstructured.Unstructured) func(context.Context) error {
	return func(ctx context.Context) error { return apply.Objects(ctx, r.api, r.spec.Cluster.Name, objects) }
}

func (r *Run) scale(ctx context.Context) error {
	if err := r.host.WaitedForCNI(r.beforeCNI); err != nil {
		return err
	}
	return r.host.Scale(ctx, r.scaler(r.spec.Config))
}

// scaler resizes a cluster that is otherwise as c has it.
func (r *Run) scaler(c config.Cell) operation.Scaler {
	return operation.Scaler{
		Resize: func(ctx context.Context, size operation.Size) error {
			c.ControlPlaneMachineCount, c.WorkerMachineCount = size.ControlPlane, size.Workers
			m, err := r.become(ctx, c)
			if err != nil {
				return err
			}
			return r.applying(m.objects)(ctx)
		},
		Instances: r.nodeContainers,
	}
}

func (r *Run) remediate(ctx context.Context) error {
	budget := r.host.Budget
	budget.Workload = r.spec.Config.Budgets.Remediation.Milliseconds()
	return r.host.Remediate(ctx, func(ctx context.Context, node string) error { return engine.Docker{}.Remove(ctx, node) }, budget)
}

// nodeContainers leaves out CAPD's load balancer. A cloud's machines have none.
func (r *Run) nodeContainers(ctx context.Context) ([]string, error) {
	if r.spec.Cluster.Cloud != nil {
		return nil, nil
	}
	containers, err := engine.Docker{}.Machines(ctx, r.spec.Cluster.Name)
	return slices.DeleteFunc(containers, func(name string) bool { return name == r.spec.Cluster.Name+"-lb" }), err
}
