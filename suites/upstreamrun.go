package suites

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
	"sigs.k8s.io/cluster-api/test/e2e"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/cluster-api/test/framework/clusterctl"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
)

const dumpLimit = 20 * time.Second

// shared makes a suite of one of Cluster API's specs, which register calls.
func shared(name, doc string, extraNodes int, spec upstream.Spec, register func(*sharedRun)) Suite {
	id := config.SharedPrefix + name
	return Suite{Name: id, Checks: []Check{{id, doc}}, ExtraNodes: extraNodes, shared: &spec, ignoresFocus: true, Specs: func(cell *Cell) {
		r := &sharedRun{Cell: cell, spec: spec, provider: new(upstream.Provider), flavor: new(clusterctl.DefaultFlavor)}
		r.ctx, r.end = context.WithCancelCause(cell.actions.Lifetime())
		ginkgo.Context("Cluster API's spec", Proves(id), ginkgo.AroundNode(r.inTurn), func() {
			ginkgo.BeforeEach(r.begin)
			ginkgo.JustAfterEach(r.conclude)
			register(r)
		})
	}}
}

// sharedRun is one run of such a spec.
type sharedRun struct {
	*Cell
	spec upstream.Spec
	// ctx is the spec's. Once it has ended, so do the spec's requests and waits.
	ctx context.Context
	end context.CancelCauseFunc
	// turn is held by the node that runs.
	turn sync.Mutex
	// stopWatching returns what the cluster showed if it had a cause. It is nil until the cluster is watched.
	stopWatching func() (cluster.Observation, error)

	// These are the inputs that every spec takes.
	config              *clusterctl.E2EConfig
	settings, artifacts string
	proxy               framework.ClusterProxy
	provider, flavor    *string
	profile             config.SharedInputs
}

func (r *sharedRun) controlPlane() *int64 {
	return new(int64(r.actions.Config().ControlPlaneMachineCount))
}

func (r *sharedRun) workers() *int64 { return new(int64(r.actions.Config().WorkerMachineCount)) }

// inTurn is for an interrupt. The specs' nodes take no context, so Ginkgo leaves the one that runs behind, and starts the next.
func (r *sharedRun) inTurn(node context.Context, body func(context.Context)) {
	r.turn.Lock()
	defer r.turn.Unlock()
	defer context.AfterFunc(node, func() { r.end(context.Cause(node)) })()
	body(node)
}

func (r *sharedRun) begin(ctx context.Context) {
	r.Must(r.actions.Connect(ctx))
	dir, err := r.actions.PrivateFolder()
	r.Must(err)
	usual := gomega.Default
	ginkgo.DeferCleanup(func() {
		gomega.Default = usual
		r.live.Fault(errors.Join(r.actions.SaveRedacted(r.artifacts, "upstream"), os.RemoveAll(dir)))
	})
	gomega.Default = untilEnded(r.ctx)

	settings := r.actions.Config()
	r.config = &clusterctl.E2EConfig{
		Variables: map[string]string{e2e.KubernetesVersion: settings.KubernetesVersion}, Intervals: upstream.Intervals(settings.Timeouts.Cell),
	}
	r.proxy, r.profile, r.artifacts = sharedProxy{r.Management(), r}, settings.Setup.Provider.Profile.Shared, filepath.Join(dir, "artifacts")
	r.settings, err = r.spec.WriteSettings(dir)
	r.Must(err)
}

// provision makes the cluster that the spec asks for. Unless the spec holds it back, it returns once every check holds.
func (r *sharedRun) provision(rendered []byte) {
	request, err := upstream.ReadRequest(rendered)
	r.Must(err)
	r.Must(r.actions.ProvisionAs(r.running, request))
	if !r.spec.HoldsBootstrap {
		r.awaitBringUp(r.running)
	}
	// From here on the spec decides the size, and the objects' own replicas say what that is.
	r.Intend(func(intent *snapshot.Intent) {
		intent.ControlPlaneMachines, intent.WorkerMachines, intent.Provoked = 0, 0, r.spec.Provokes
	})
	stopCounting, stopWatching := onEachStep(func(string) { r.live.Progress() }), r.live.WatchForCauses(r.ctx, r.end)
	r.stopWatching = func() (cluster.Observation, error) { stopCounting(); return stopWatching() }
}

func (r *sharedRun) awaitBringUp(ctx context.Context) {
	ginkgo.By("waiting until every check holds at one moment")
	gomega.Expect(r.Settle(ctx)).To(Pass())
	r.Must(r.actions.AwaitAddons(ctx))
	r.Must(r.actions.TakeInventory(ctx))
}

// conclude runs before the spec's own clean-up, which only saves what it can see.
func (r *sharedRun) conclude(ctx context.Context) {
	if r.stopWatching != nil {
		seen, err := r.stopWatching()
		r.Must(err)
		if len(seen.Causes) > 0 {
			r.live.Last = seen
		} else if r.spec.HoldsBootstrap && !ginkgo.CurrentSpecReport().Failed() {
			r.Intend(func(intent *snapshot.Intent) { intent.Provoked = nil })
			r.awaitBringUp(ctx)
		}
	}
	if len(r.live.Last.Causes) > 0 || r.live.Trouble != nil {
		r.end(errors.New("the cluster is not asked for more, since it has failed"))
		gomega.Expect(r.live.Last).NotTo(HaveCause())
	}
	if ginkgo.CurrentSpecReport().Failed() { // the clean-up would wait for a workload API that may never answer
		time.AfterFunc(dumpLimit, func() { r.end(errors.New("the spec's dump has taken too long")) })
	}
}
