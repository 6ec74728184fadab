// Package operation has the actions and the conditions of the specs that change a live cluster.
// They wait on Snapshots for each change to end. The Journal judges what happened on the way.
package operation

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// ErrFailed ends an action whose cluster is at fault. The results have the cause.
var ErrFailed = errors.New("the cluster failed")

// Observer is what actions need of a [cluster.Cluster].
type Observer interface {
	Snapshot() *snapshot.Snapshot
	Intend(snapshot.Intent)
	Await(context.Context, ...check.Check) (cluster.Observation, error)
	Until(context.Context, func(*snapshot.Snapshot) bool) error
}

// Monitor is what they need of a [cluster.Monitor].
type Monitor interface {
	Begin(journal.Operation)
	End(context.Context) error
	Close(context.Context) error
}

// Cluster is a live cluster, with what has been proved of it.
type Cluster struct {
	results.Results
	Observer             Observer
	Management, Workload client.Client
	// ProbeImage has seatrial-probe.
	ProbeImage   string
	StartMonitor func(context.Context) (Monitor, error)
	// Awaiting is set while checks are awaited, and Open while an operation has begun and not ended.
	Awaiting atomic.Bool
	Open     bool

	monitor Monitor
	// intending is held while the Intent is changed, which the sending of addons and a watch do beside the spec.
	intending sync.Mutex
}

// Begin marks the start of an operation in the Journal. The first one starts the continuous probes.
func (c *Cluster) Begin(ctx context.Context, op journal.Operation) error {
	if c.monitor == nil {
		c.Progress()
		started, err := c.StartMonitor(ctx)
		if err != nil {
			return err
		}
		c.monitor = started
	}
	c.Began, c.Open = time.Now(), true
	c.monitor.Begin(op)
	c.Progress()
	return nil
}

// End marks the operation's end.
func (c *Cluster) End(ctx context.Context) error {
	c.Open = false
	return c.monitor.End(ctx)
}

// StopMonitor removes the continuous probes.
func (c *Cluster) StopMonitor(ctx context.Context) error {
	if c.monitor == nil {
		return nil
	}
	monitor := c.monitor
	c.monitor = nil
	return monitor.Close(ctx)
}

// UntilViolation returns a context that ends with ErrFailed once the Journal has a cause.
// It asks every second, because samples arrive with no event.
func (c *Cluster) UntilViolation(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancelCause(ctx)
	go func() {
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
				if len(c.Journal.Judge().Causes) > 0 {
					stop(ErrFailed)
				}
			}
		}
	}()
	return ctx, func() { stop(nil) }
}

// Intend changes what the cluster is meant to be, from now.
func (c *Cluster) Intend(change func(*snapshot.Intent)) {
	c.intending.Lock()
	defer c.intending.Unlock()
	intent := c.Observer.Snapshot().Intent()
	change(&intent)
	intent.Since = time.Now()
	c.Observer.Intend(intent)
}

// Progress starts the stall limit again, because something has just been asked for or has happened.
func (c *Cluster) Progress() { c.Intend(func(*snapshot.Intent) {}) }

// StallLimit is the cell's timeouts.stall.
func (c *Cluster) StallLimit() time.Duration {
	return time.Duration(c.Observer.Snapshot().Intent().StallSeconds) * time.Second
}

// Checks are those that a Snapshot of the cell must pass: the built-in ones, and the config's own.
func (c *Cluster) Checks() []check.Check { return check.For(c.Observer.Snapshot().Intent()) }

// Await returns when the checks are decided or there is a cause, with their results and those that failed.
// The observation becomes Last if it has a cause, or if all of Checks were awaited. The first cause stands.
func (c *Cluster) Await(ctx context.Context, checks ...check.Check) (cluster.Observation, error) {
	c.Awaiting.Store(true)
	defer c.Awaiting.Store(false)
	seen, err := c.Observer.Await(ctx, checks...)
	standing := c.Checks()
	all := !slices.ContainsFunc(standing, func(one check.Check) bool { return !among(checks, one.ID) })
	if len(c.Last.Causes) == 0 && (err == nil && (all || len(seen.Causes) > 0) || all && c.Last.Snapshot == nil) {
		// A condition that was reached is a step on the way, and no proof of the check that it is named after.
		c.Last = without(seen, func(r check.Result) bool { return r.Status == check.Pass && !among(standing, r.ID) })
	}
	return without(seen, func(r check.Result) bool { return len(checks) > 0 && r.Status != check.Fail && !among(checks, r.ID) }), err
}

func among(checks []check.Check, id string) bool {
	return slices.ContainsFunc(checks, func(c check.Check) bool { return c.ID == id })
}

func without(seen cluster.Observation, drop func(check.Result) bool) cluster.Observation {
	seen.Checks = slices.DeleteFunc(slices.Clone(seen.Checks), drop)
	seen.Verdict = diagnose.VerdictOf(seen.Checks)
	return seen
}

// A Condition says what is not so yet. It returns an empty string once it is met.
type Condition func(*snapshot.Snapshot) string

// Check makes a condition the check that fails if it is never met.
func (unmet Condition) Check(id string) check.Check {
	return check.Check{ID: id, Management: []string{"Cluster", "Machine"}, Workload: []string{"Node", "Pod"}, Judge: func(s *snapshot.Snapshot) check.Result {
		if why := unmet(s); why != "" {
			return check.Result{Status: check.Pending, Message: why}
		}
		return check.Result{Status: check.Pass}
	}}
}

// Until awaits a condition. Each new thing that it says counts as progress.
func (c *Cluster) Until(ctx context.Context, id string, unmet Condition) (cluster.Observation, error) {
	said := map[string]bool{}
	return c.Await(ctx, Condition(func(s *snapshot.Snapshot) string {
		why := unmet(s)
		if !said[why] {
			said[why] = true
			c.Progress()
		}
		return why
	}).Check(id))
}

// Judge makes a finding the result of a check, and returns that. At a failure, the present Snapshot becomes the evidence.
func (c *Cluster) Judge(id string, f results.Finding) (j diagnose.Judgement) {
	switch {
	case len(f.Causes) > 0:
		j.Checks = []check.Result{{ID: id, Status: check.Fail, Message: f.Causes[0].Message}}
	case f.Doubt != "":
		j.Checks = []check.Result{{ID: id, Status: check.Unproven, Message: f.Doubt}}
	case f.Proof != "":
		j.Checks = []check.Result{{ID: id, Status: check.Pass, Message: f.Proof}}
	}
	if _, waived := c.Waivers[id]; waived {
		j.Causes = f.Causes
		j = j.Waive(c.Waivers)
		f.Causes = nil
	}
	c.Conclude(j)
	if len(f.Causes) == 0 {
		return j
	}
	cause := f.Causes[0]
	for _, more := range f.Causes[1:] {
		cause.Consequences = append(cause.Consequences, "Likewise: "+more.Message)
		cause.Objects = append(cause.Objects, slices.DeleteFunc(more.Objects, func(o string) bool { return slices.Contains(cause.Objects, o) })...)
	}
	if len(c.Last.Causes) == 0 {
		c.Last = c.look(f.Unsettled)
	}
	c.Last.Verdict, c.Last.Causes, j.Causes = diagnose.Fail, append(c.Last.Causes, cause), []diagnose.Cause{cause}
	return j
}

func (c *Cluster) look(unsettled bool) cluster.Observation {
	s := c.Observer.Snapshot()
	seen := cluster.Observation{Snapshot: s, Judgement: diagnose.Judge(s)}
	if unsettled {
		seen.Causes = nil
		for i, r := range seen.Checks {
			if r.Status == check.Fail {
				seen.Checks[i].Status = check.Pending
			}
		}
	}
	return seen
}

// nodeFault is a failure on one Node that no rule describes.
func nodeFault(node, fix, format string, args ...any) (f results.Finding) {
	f.Add("unknown", []string{"Node/" + node}, fix, format, args...)
	return f
}
