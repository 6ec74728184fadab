package cluster

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	// blindLimit is how long a wait rides out a management API that does not answer.
	blindLimit = time.Minute
	// A burst of events is looked at no more often than this. The first is looked at without delay.
	burstInterval = 100 * time.Millisecond
)

// Observation is a Snapshot, and the judgement of exactly that Snapshot.
type Observation struct {
	Snapshot *snapshot.Snapshot
	diagnose.Judgement
}

// Await judges the cluster at each change. It returns when none of the given checks is pending, or as soon as
// there is a cause of failure. With no checks it judges once, when both clusters have been read or have refused.
// The kinds that the checks name are watched from then on.
// An error comes with the last observation, and means that ctx ended or the management cluster was lost.
func (c *Cluster) Await(ctx context.Context, checks ...check.Check) (Observation, error) {
	standing := check.For(c.Snapshot().Intent())
	var extra []check.Check
	for _, asked := range checks {
		if !slices.ContainsFunc(standing, func(known check.Check) bool { return known.ID == asked.ID }) {
			extra = append(extra, asked)
		}
	}
	judge := func(s *snapshot.Snapshot) Observation { return Observation{s, diagnose.Judge(s, extra...)} }

	var last Observation
	var asked time.Time
	err := c.wait(ctx, func(m moment) (bool, time.Time) {
		last = judge(m.Snapshot)
		over := func() bool { return len(last.Causes) > 0 || !last.pending(checks) }
		if !m.workload.Settled && m.workload.Err == nil {
			return false, last.Next
		}
		// A new kind's first list wakes the wait.
		if over() || time.Since(asked) > discoveryInterval {
			if asked = time.Now(); c.watchKinds(extra, standing[len(check.All()):]) {
				return false, last.Next
			}
		}
		// Logs and the objects of unknown kinds send no event. They are sought while they may be wanted, and again for the final word.
		seek := func(final bool) {
			s := last.Snapshot
			found := (final || over() || diagnose.Quiet(s)) && c.followRelated(ctx, final)
			if found {
				s = c.Snapshot()
			}
			if c.readLogs(ctx, s, final) || found {
				last = judge(c.Snapshot())
			}
		}
		isFinal := func() bool { return len(checks) == 0 || len(last.Causes) > 0 }
		if !isFinal() {
			seek(false)
		}
		if isFinal() {
			seek(true)
		}
		if len(last.Causes) > 0 && c.readBootLogs(ctx, last.Snapshot) {
			last = judge(c.Snapshot())
		}
		// Before there is a workload cluster, not even a Lease's renewal wakes the wait.
		if again := time.Now().Add(logInterval); last.Next.IsZero() || again.Before(last.Next) {
			return over(), again
		}
		return over(), last.Next
	})
	if last.Snapshot == nil {
		last = judge(c.Snapshot())
	}
	return last, err
}

func (o Observation) pending(checks []check.Check) bool {
	return slices.ContainsFunc(o.Checks, func(r check.Result) bool {
		return r.Status == check.Pending && slices.ContainsFunc(checks, func(c check.Check) bool { return c.ID == r.ID })
	})
}

// Until calls done at each change until it is true. Unlike Await it does not judge, so it also serves
// while a cluster is being deleted. An error means what it does for Await.
func (c *Cluster) Until(ctx context.Context, done func(*snapshot.Snapshot) bool) error {
	return c.wait(ctx, func(m moment) (bool, time.Time) { return done(m.Snapshot), time.Time{} })
}

// wait calls look at each change and at the time that it last asked for, while the management side is current.
func (c *Cluster) wait(ctx context.Context, look func(moment) (done bool, next time.Time)) error {
	limiter := rate.NewLimiter(rate.Every(burstInterval), 1)
	for {
		select {
		case <-time.After(limiter.Reserve().Delay()):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		m := c.now()
		var done bool
		var next time.Time
		if m.management.Err != nil {
			if next = m.management.Since.Add(blindLimit); time.Now().After(next) {
				return fmt.Errorf("the management cluster has not answered for %s: %w", blindLimit, m.management.Err)
			}
		} else if m.management.Settled {
			if done, next = look(m); done {
				return nil
			}
		}
		var deadline <-chan time.Time
		if !next.IsZero() {
			deadline = time.After(time.Until(next))
		}
		select {
		case <-m.changed:
		case <-deadline:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
