package suites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/cluster-api/test/framework"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Cell is a spec's handle on the cell that it runs in. Its methods are for use inside a spec, from one goroutine.
type Cell struct {
	actions scenario.Actions
	live    *operation.Cluster
	// running is the context of the node that runs, or of its operation.
	running context.Context
}

// Name is the name of the cell's Cluster, and of its namespace in the management cluster.
func (c *Cell) Name() string { return c.Snapshot().Cluster().GetName() }

// Management returns Cluster API's proxy of the management cluster that has the Cluster now.
func (c *Cell) Management() framework.ClusterProxy {
	kubeconfig, _ := c.actions.Kubeconfigs()
	return newProxy("management", kubeconfig)
}

// Workload returns Cluster API's proxy of the workload cluster. Use it in place of GetWorkloadCluster, which may have no route there.
func (c *Cell) Workload() framework.ClusterProxy {
	_, kubeconfig := c.actions.Kubeconfigs()
	return newProxy(c.Name(), kubeconfig)
}

// newProxy gives each proxy a scheme of its own, to which a spec may add its provider's kinds.
func newProxy(name, kubeconfig string) framework.ClusterProxy {
	scheme := runtime.NewScheme()
	gomega.Expect(clientgoscheme.AddToScheme(scheme)).To(gomega.Succeed())
	framework.TryAddDefaultSchemes(scheme)
	return framework.NewClusterProxy(name, kubeconfig, scheme)
}

// Snapshot is both clusters as they were last seen.
func (c *Cell) Snapshot() *snapshot.Snapshot { return c.live.Observer.Snapshot() }

// Nodes names the workload cluster's Nodes, the control plane's first.
func (c *Cell) Nodes() []string {
	s := c.Snapshot()
	return append(operation.NodeNames(s, true), operation.NodeNames(s, false)...)
}

// Journal has all that has happened to the cluster. Give it to [Uphold].
func (c *Cell) Journal() *journal.Journal { return c.live.Journal }

// Intend changes what the cluster is meant to be, as when a spec scales it.
func (c *Cell) Intend(change func(*snapshot.Intent)) { c.live.Intend(change) }

// Await judges the cluster at each change, until the checks are decided or there is a cause. Give its result to [Pass].
func (c *Cell) Await(ctx context.Context, checks ...check.Check) cluster.Observation {
	ginkgo.GinkgoHelper()
	seen, err := c.live.Await(ctx, checks...)
	c.Must(err)
	return seen
}

// Settle is Await for every built-in check, the config's own and the further ones, which must all hold at one moment.
func (c *Cell) Settle(ctx context.Context, further ...check.Check) cluster.Observation {
	ginkgo.GinkgoHelper()
	return c.Await(ctx, append(c.live.Checks(), further...)...)
}

// budget is the config's, with a given limit for the workload.
func (c *Cell) budget(workload time.Duration) journal.Budget {
	budgets := c.actions.Config().Budgets
	return journal.Budget{API: budgets.API.Milliseconds(), Workload: workload.Milliseconds(), FailedPercent: budgets.FailedPercent}
}

// During records an operation in the Journal while its steps run, with the continuous probes on.
// The first violation of an invariant ends the steps and fails the spec.
func (c *Cell) During(ctx context.Context, op journal.Operation, steps func(ctx context.Context)) {
	ginkgo.GinkgoHelper()
	settings := c.actions.Config()
	if op.Budget == (journal.Budget{}) {
		op.Budget = c.budget(settings.Budgets.Workload)
	}
	// A pool's provider adds and removes its Nodes. It has no part in their reboots.
	if len(facts.Of(c.Snapshot()).Pools) > 0 && op.Kind != journal.Reboot && op.Kind != journal.OSUpdate {
		op.Unpromised = slices.DeleteFunc(journal.PoolInvariants(), func(id string) bool { return slices.Contains(settings.Setup.Provider.Profile.PoolPromises, id) })
	}
	c.Must(c.live.Begin(ctx, op))
	watched, stop := c.live.UntilViolation(ctx)
	outer := c.running
	c.running = watched
	defer func() {
		// An operation that was cut short stays open, since what it never got to is no further fault.
		// One that came to a standstill is over, and the Journal may know why.
		if causes := c.live.Last.Causes; c.live.Open && watched.Err() == nil && len(causes) > 0 && results.Stalled(causes[0]) {
			c.live.Fault(c.live.End(ctx))
		}
		stop()
		c.running = outer
	}()
	steps(watched)
	c.Must(c.live.End(ctx))
	gomega.Expect(c.Journal()).NotTo(HaveCause())
}

// RunOnNode runs a shell script as root on a Node, by the cell's nodeDriver, and returns its standard output.
func (c *Cell) RunOnNode(ctx context.Context, node, script string) (string, error) {
	nodes, err := c.actions.NodeDriver(ctx)
	if err != nil {
		return "", err
	}
	return nodes.Run(ctx, node, script)
}

// Must ends the spec if a step could not be taken. That leaves the cell inconclusive, where a failing Expect fails it.
func (c *Cell) Must(err error) {
	ginkgo.GinkgoHelper()
	if err == nil {
		return
	}
	if err = cmp.Or(context.Cause(c.running), err); errors.Is(err, operation.ErrFailed) {
		gomega.Expect(c.live.Judgement()).NotTo(HaveCause())
	}
	if !errors.Is(err, errEndedByGinkgo) {
		c.live.Fault(err)
	}
	ginkgo.Fail(fmt.Sprintf("%q", snapshot.ReduceText(err.Error())))
}

// Proved passes one of the spec's checks, with what was seen as its message.
func (c *Cell) Proved(id, format string, args ...any) {
	c.live.Judge(id, results.Finding{Proof: snapshot.ReduceText(fmt.Sprintf(format, args...))})
}

// until awaits a condition. id is the check that fails if it is never met.
func (c *Cell) until(ctx context.Context, id string, condition operation.Condition) cluster.Observation {
	ginkgo.GinkgoHelper()
	seen, err := c.live.Until(ctx, id, condition)
	c.Must(err)
	return seen
}

// judge makes an action's finding the result of a check.
func (c *Cell) judge(id string, finding results.Finding) diagnose.Judgement {
	ginkgo.GinkgoHelper()
	c.Must(finding.Err)
	return c.live.Judge(id, finding)
}

// resultsOf gives some of the cell's checks as they stand.
func (c *Cell) resultsOf(ids ...string) diagnose.Judgement {
	j := c.live.Judgement()
	j.Checks = slices.DeleteFunc(j.Checks, func(r check.Result) bool { return !slices.Contains(ids, r.ID) })
	return j
}

// runOnEach takes the Nodes from last to first, because a driver may need the control plane.
func (c *Cell) runOnEach(ctx context.Context, script string, nodes ...string) {
	ginkgo.GinkgoHelper()
	c.live.Progress()
	for _, node := range slices.Backward(nodes) {
		_, err := c.RunOnNode(ctx, node, script)
		c.Must(err)
	}
}
