// Package operation changes a live cluster while it is watched: it upgrades, reboots, scales and remediates.
// It waits on Snapshots for each change to end. Whether the way there was right is the Journal's to say.
package operation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// ErrFailed ends an operation whose cluster is at fault. Host.Last or the Journal has the cause.
var ErrFailed = errors.New("the cluster failed")

var errViolated = errors.New("an invariant was violated")

// Host is the cluster that operations act on, and what they have proved of it.
type Host struct {
	Observer             Observer
	Journal              *journal.Journal
	Management, Workload client.Client
	// ProbeImage has seatrial-probe.
	ProbeImage string
	Budget     journal.Budget
	Printf     func(format string, args ...any)

	// Last is the latest observation that passed every check, or the one with a cause.
	Last cluster.Observation
	// Proved holds the results of the operations' own checks.
	Proved []check.Result

	// Began is when the latest operation did.
	Began time.Time

	monitor monitor
}

// Close removes the continuous probes.
func (h *Host) Close(ctx context.Context) error {
	monitor := h.monitor
	if h.monitor = nil; monitor == nil {
		return nil
	}
	return monitor.Close(ctx)
}

// During records an operation from before work starts until the cluster passes every check again.
func (h *Host) During(ctx context.Context, op journal.Operation, work func(context.Context) error) (err error) {
	if h.monitor == nil {
		h.Progress()
		started, err := h.Observer.Monitor(ctx, h.ProbeImage)
		if err != nil {
			return fmt.Errorf("starting the continuous probes: %w", err)
		}
		h.monitor = started
	}
	if op.Budget == (journal.Budget{}) {
		op.Budget = h.Budget
	}
	h.Began = time.Now()
	h.monitor.Begin(op)
	h.Progress()

	working, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go h.stopAtViolation(working, stop)
	if err = work(working); err == nil {
		err = h.Settle(working)
	}
	stalled := errors.Is(err, ErrFailed) && Stalled(h.Last.Causes[0])
	switch {
	case err != nil && errors.Is(context.Cause(working), errViolated):
		return ErrFailed
	// An operation that was cut short stays open, since what it never got to is no further fault.
	// One that came to a standstill is over, and the Journal may know why.
	case err != nil && !stalled:
		return err
	}
	if err := h.monitor.End(ctx); err != nil {
		return err
	}
	if stalled || len(h.Journal.Judge().Causes) > 0 {
		return ErrFailed
	}
	return nil
}

// Stalled reports whether a cause says only where a cluster has come to a standstill.
func Stalled(c diagnose.Cause) bool { return c.Code == "unknown" || c.Code == "not-converged" }

// stopAtViolation asks at intervals, because samples arrive with no event.
func (h *Host) stopAtViolation(ctx context.Context, stop context.CancelCauseFunc) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if len(h.Journal.Judge().Causes) > 0 {
				stop(errViolated)
			}
		}
	}
}

// intend changes what the cluster is meant to be, from now.
func (h *Host) intend(change func(*snapshot.Intent)) {
	intent := h.Observer.Snapshot().Intent()
	change(&intent)
	intent.Since = time.Now()
	h.Observer.Intend(intent)
}

// Progress starts the stall limit again, because something has just been asked for or has happened.
func (h *Host) Progress() { h.intend(func(*snapshot.Intent) {}) }

// Settle waits until every Snapshot check holds at one moment, with the further ones.
func (h *Host) Settle(ctx context.Context, further ...check.Check) error {
	seen, err := h.wait(ctx, append(check.All(), further...)...)
	if err == nil {
		h.Last = seen
	}
	return err
}

// await waits until unmet has nothing to say. id is the check that fails if that never comes.
// Each thing that it says for the first time counts as progress.
func (h *Host) await(ctx context.Context, id string, unmet func(*snapshot.Snapshot) string) error {
	said := map[string]bool{}
	_, err := h.wait(ctx, condition(id, func(s *snapshot.Snapshot) string {
		why := unmet(s)
		if !said[why] {
			said[why] = true
			h.Progress()
		}
		return why
	}))
	return err
}

func (h *Host) wait(ctx context.Context, checks ...check.Check) (cluster.Observation, error) {
	seen, err := h.Observer.Await(ctx, checks...)
	// A condition that was reached is a step on the way, and no proof of the check that it is named after.
	seen.Checks = slices.DeleteFunc(seen.Checks, func(r check.Result) bool { return r.Message == reached })
	if err == nil && len(seen.Causes) > 0 {
		h.Last, err = seen, ErrFailed
	}
	return seen, err
}

const reached = "reached"

func condition(id string, unmet func(*snapshot.Snapshot) string) check.Check {
	return check.Check{ID: id, Management: []string{"Cluster", "Machine"}, Workload: []string{"Node", "Pod"}, Judge: func(s *snapshot.Snapshot) check.Result {
		if why := unmet(s); why != "" {
			return check.Result{Status: check.Pending, Message: why}
		}
		return check.Result{Status: check.Pass, Message: reached}
	}}
}

func (h *Host) prove(id, format string, args ...any) {
	h.Conclude(check.Result{ID: id, Status: check.Pass, Message: fmt.Sprintf(format, args...)})
}

// attest is prove for what an agent has said, which holds only as far as the Journal saw the same.
func (h *Host) attest(id, format string, args ...any) {
	h.prove(id, format, args...)
	for _, r := range h.Journal.Judge().Checks {
		if r.Status == check.Unproven && slices.Contains([]string{"drained-before-down", "node-rebooted", "uncordoned"}, r.ID) {
			h.Conclude(check.Result{ID: id, Status: check.Unproven, Message: "there is only the agent's word for it, since " + r.ID + " is unproven"})
		}
	}
}

// Conclude records the result of an operation's own check, in place of any earlier one.
func (h *Host) Conclude(result check.Result) {
	h.Proved = append(slices.DeleteFunc(h.Proved, func(r check.Result) bool { return r.ID == result.ID }), result)
}

// giveUp ends an operation that can go no further. The Journal may know a better reason.
func (h *Host) giveUp(id, node, fix, format string, args ...any) error {
	return h.fail(id, diagnose.Cause{Code: "unknown", Objects: []string{"Node/" + node}, Message: snapshot.ReduceText(fmt.Sprintf(format, args...)), Fix: fix})
}

// fail ends an operation at a fault that only the operation itself can see.
func (h *Host) fail(id string, cause diagnose.Cause) error {
	h.Last = cluster.Observation{Snapshot: h.Observer.Snapshot()}
	h.Last.Judgement = diagnose.Judge(h.Last.Snapshot)
	h.Last.Checks = append(h.Last.Checks, check.Result{ID: id, Status: check.Fail, Message: cause.Message})
	h.Last.Verdict, h.Last.Causes = diagnose.Fail, append(h.Last.Causes, cause)
	return ErrFailed
}
