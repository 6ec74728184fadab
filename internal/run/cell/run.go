package cell

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/scenario/addons"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/text/progress"
)

var errNoCluster = errors.New("the cluster was not provisioned")

// Run is one cell under way. Its methods are what the suites call, one at a time.
type Run struct {
	spec Spec
	log  *progress.Log
	// life ends when the cell can go no further: its cause is the lab's fault, or the cell's deadline.
	life context.Context
	end  context.CancelCauseFunc

	manager   management.Spec
	way       *rest.Config
	api       client.Client
	journal   *os.File
	manifests *manifests
	// objects have been applied to the management cluster.
	objects  []*unstructured.Unstructured
	rotation operation.Rotation
	history  *journal.Journal
	host     *operation.Host
	target   deliver.Target
	// installed is closed once every addon has been sent.
	installed chan struct{}
	// beforeCNI is the cluster just before the CNI was sent, in a cell that holds it back.
	beforeCNI *snapshot.Snapshot
	observer  *cluster.Cluster
	// reporting stops the lines that say what is awaited.
	reporting func()
	awaiting  atomic.Bool

	began, applied, injected, judged time.Time
	// last is the observation that the report states and the bundle holds.
	last                  cluster.Observation
	network, proved, gone diagnose.Judgement
	// steps is what the Journal has of the checks that the cell's own steps decide.
	steps     diagnose.Judgement
	trial     *addons.Trial
	conformed conformance.Outcome
	// refusal is set if the management cluster refused the template.
	refusal *diagnose.Cause
	// trouble is the first error that is not the cluster's fault.
	trouble   error
	recorded  bool
	collected bool
	deleted   bool
}

// New prepares a run. Finish must be called.
func New(spec Spec, log *progress.Log) *Run {
	r := &Run{spec: spec, log: log, began: time.Now(), reporting: func() {}, installed: make(chan struct{}), rotation: operation.Rotation{}, history: journal.New(), host: &operation.Host{}}
	r.life, r.end = context.WithCancelCause(apply.WithStall(context.Background(), spec.Config.Timeouts.Stall))
	limit := spec.Config.Timeouts.Cell
	time.AfterFunc(limit, func() { r.end(fmt.Errorf("the cell did not finish within its timeouts.cell of %s", limit)) })
	return r
}

func (r *Run) printf(format string, args ...any) {
	r.log.Printf("%s: %s", r.spec.Config.Name, fmt.Sprintf(format, args...))
}

// step runs work under both ctx and the cell's life, and remembers its error as the reason why the cell is undecided.
func (r *Run) step(ctx context.Context, work func(ctx context.Context) error) error {
	if r.trouble != nil {
		return r.trouble
	}
	bounded, cancel := context.WithCancelCause(r.life)
	defer cancel(nil)
	defer context.AfterFunc(ctx, func() { cancel(ErrInterrupted) })()
	err := work(bounded)
	r.recordSteps()
	if err != nil && bounded.Err() != nil {
		err = context.Cause(bounded)
	}
	r.trouble = reduced(err)
	return r.trouble
}

// reduced keeps only an error's text, without credentials, since the specs print all that an error holds.
func reduced(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(snapshot.ReduceText(err.Error()))
}

// ErrInterrupted is the reason of a cell or a run that a signal ended.
var ErrInterrupted = errors.New("interrupted")

// Await implements suites.Provisioner. Once there is a cause, that observation stands.
func (r *Run) Await(ctx context.Context, checks ...check.Check) (diagnose.Judgement, error) {
	if r.observer == nil || r.refusal != nil {
		return diagnose.Judgement{}, errNoCluster
	}
	if len(r.last.Causes) > 0 {
		return r.last.Judgement, nil
	}
	r.awaiting.Store(true)
	defer r.awaiting.Store(false)
	err := r.step(ctx, func(ctx context.Context) (err error) {
		r.last, err = r.observer.Await(ctx, checks...)
		r.judged = time.Now()
		return err
	})
	return r.last.Judgement, err
}

// Probe implements suites.Prober.
func (r *Run) Probe(ctx context.Context) (diagnose.Judgement, error) {
	if r.last.Verdict != diagnose.Pass {
		return diagnose.Judgement{}, errors.New("no traffic was sent, because bring-up did not pass")
	}
	r.printf("bring-up passed after %s; sending traffic between the Nodes", progress.Duration(time.Since(r.applied)))
	err := r.step(ctx, r.probe)
	return r.network, err
}

func (r *Run) probe(ctx context.Context) (err error) {
	// No check shows whether an addon that has no workloads has been applied.
	select {
	case <-r.installed:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	r.network, err = r.observer.ProbeWith(ctx, cluster.ProbeOptions{Image: r.spec.Cluster.ProbeImage, Require: r.manifests.required()})
	// The cluster is judged once more, now that it has pods with addresses. After a failure that is one look,
	// in which the reason may show.
	if err == nil && r.network.Verdict == diagnose.Fail {
		r.last, err = r.observer.Await(ctx)
	} else if err == nil {
		r.last, err = r.observer.Await(ctx, check.All()...)
	}
	r.judged = time.Now()
	return err
}

// sayWhatIsAwaited prints the first check that is pending.
func (r *Run) sayWhatIsAwaited() {
	if !r.awaiting.Load() {
		return
	}
	results := diagnose.Judge(r.observer.Snapshot()).Checks
	pending := slices.DeleteFunc(slices.Clone(results), func(result check.Result) bool { return result.Status != check.Pending })
	if len(pending) == 0 {
		return
	}
	// The Cluster's own condition only sums up the others.
	first := pending[0]
	if first.ID == check.ClusterAvailable.ID && len(pending) > 1 {
		first = pending[1]
	}
	r.log.Waitingf("%s: %d of %d checks pending; %s: %.110s", r.spec.Config.Name, len(pending), len(results), first.ID, first.Message)
}
