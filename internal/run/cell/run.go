package cell

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/suites"
)

// ErrInterrupted is the reason of a cell or a run that a signal ended.
var ErrInterrupted = errors.New("interrupted")

// state is what the parts of a Run share.
type state struct {
	job Job
	log *progress.Log
	// lifetime ends when the cell can go no further. Its cause says why.
	lifetime context.Context
	end      context.CancelCauseFunc

	live     *operation.Cluster
	observer *cluster.Cluster
	// manifests are the cell's at its present Kubernetes version.
	manifests *manifests
}

// Run is one cell under way. It implements scenario.Actions, whose methods are called one at a time.
type Run struct {
	*state
	managers
	renderer
	delivery
	machines
	evidence

	applied, injected time.Time
	// stopProgress ends the lines that say what is awaited.
	stopProgress func()
	tally        *conformance.Tally
	inventoried  *leaks.Inventory
	deleted      bool
}

// New prepares a run. Finish must be called.
func New(job Job, log *progress.Log) *Run {
	s := &state{job: job, log: log}
	s.live = &operation.Cluster{
		Results: results.Results{Journal: journal.New(), Waivers: job.Config.WaivedChecks()}, ProbeImage: job.Cluster.ProbeImage,
		StartMonitor: func(ctx context.Context) (operation.Monitor, error) {
			return s.observer.Monitor(ctx, job.Cluster.ProbeImage)
		},
	}
	s.live.Journal.Waivers = s.live.Waivers
	// Whether the cell failed as it should is said at its end.
	s.live.Required = slices.DeleteFunc(job.Required(), func(id string) bool { return id == results.FailsAsExpected })
	s.live.Conclude(diagnose.Judgement{Checks: job.WaivedFindings})
	s.lifetime, s.end = context.WithCancelCause(apply.WithStall(context.Background(), job.Config.Timeouts.Stall))
	limit := job.Config.Timeouts.Cell
	time.AfterFunc(limit, func() { s.end(fmt.Errorf("the cell did not finish within its timeouts.cell of %s", limit)) })
	return &Run{
		state: s, managers: managers{state: s}, renderer: renderer{state: s, rotation: operation.Rotation{}}, machines: machines{s},
		delivery: delivery{state: s, sent: make(chan struct{})}, evidence: evidence{state: s, began: time.Now()}, stopProgress: func() {},
	}
}

// Execute runs a cell's specs and completes its bundle. interrupted ends at a signal, which Ginkgo handles by itself.
func Execute(interrupted context.Context, job Job, log *progress.Log) error {
	r := New(job, log)
	specs, err := suites.Run(r, job.Focus)
	r.live.Fault(r.saveSpecReport(specs))
	if interrupted.Err() != nil {
		err = ErrInterrupted
	}
	return r.Finish(context.WithoutCancel(interrupted), err)
}

func (s *state) Config() config.Cell       { return s.job.Config }
func (s *state) Live() *operation.Cluster  { return s.live }
func (s *state) Lifetime() context.Context { return s.lifetime }

func (s *state) Printf(format string, args ...any) {
	s.log.Printf("%s: %s", s.job.Config.Name, fmt.Sprintf(format, args...))
}

// usually gives a time only for container machines, since a cloud's is not known.
func (s *state) usually(text string) string {
	if s.job.Config.InContainers() {
		return text
	}
	return ""
}

// Probe implements scenario.Actions.
func (r *Run) Probe(ctx context.Context) (err error) {
	if r.live.Network.Checks == nil {
		r.Printf("bring-up passed after %s; sending traffic between the Nodes", progress.Duration(time.Since(r.applied)))
	}
	probed, err := r.observer.ProbeWith(ctx, cluster.ProbeOptions{
		Image: r.job.Cluster.ProbeImage, Require: r.manifests.required(), Skip: r.job.Config.Skip, DualStack: r.job.HasSuite(config.DualStackSuite),
	})
	r.live.Network = probed.Waive(r.live.Waivers)
	// After a failure the cluster gets one look, in which the reason may show.
	if err == nil && r.live.Network.Verdict == diagnose.Fail {
		r.live.Last, err = r.observer.Await(ctx)
	} else if err == nil {
		r.live.Last, err = r.observer.Await(ctx, r.live.Checks()...)
	}
	return err
}

// sayWhatIsAwaited prints the first check that is pending.
func (r *Run) sayWhatIsAwaited() {
	if !r.live.Awaiting.Load() {
		return
	}
	all := diagnose.Judge(r.observer.Snapshot()).Checks
	pending := slices.DeleteFunc(slices.Clone(all), func(result check.Result) bool { return result.Status != check.Pending })
	if len(pending) == 0 {
		return
	}
	// The Cluster's own condition only sums up the others.
	first := pending[0]
	if first.ID == check.ClusterAvailable.ID && len(pending) > 1 {
		first = pending[1]
	}
	r.log.Waitingf("%s: %d of %d checks pending; %s: %.110s", r.job.Config.Name, len(pending), len(all), first.ID, first.Message)
}
