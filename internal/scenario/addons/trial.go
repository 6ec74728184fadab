// Package addons takes a small addon through its life on a live cluster, by all three strategies side by side.
package addons

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
)

// IDs lists the checks, in the order in which they must be proved.
func IDs() []string {
	var ids []string
	for _, s := range steps {
		ids = append(ids, s.id)
	}
	return ids
}

// Trial is the suite under way on one cluster.
type Trial struct {
	Observer *cluster.Cluster
	Target   deliver.Target
	Render   func(context.Context, addon.Instance) (*addon.Rendered, error)

	lanes []*lane
	taken int
}

// Prove takes the next step, which must be the one for the check. It returns when that is decided or there is a cause of failure.
func (t *Trial) Prove(ctx context.Context, id string) (seen cluster.Observation, err error) {
	if slices.Index(IDs(), id) != t.taken {
		return seen, fmt.Errorf("%s is not the next check of the addons suite, whose steps build on each other", id)
	}
	if t.taken == 0 {
		if t.lanes, err = newLanes(); err != nil {
			return seen, err
		}
	}
	step := steps[t.taken]
	t.taken++
	intent := t.Observer.Snapshot().Intent()
	intent.Since = time.Now()
	t.Observer.Intend(intent)
	for _, l := range t.lanes {
		if step.first == nil {
			break
		}
		if err := step.first(t, ctx, l); err != nil {
			return seen, fmt.Errorf("by %s: %w", l.strategy, err)
		}
	}

	var beside sync.WaitGroup
	defer beside.Wait()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	for _, l := range t.lanes {
		if step.then != nil {
			beside.Go(func() {
				if err := step.then(t, ctx, l); err != nil {
					cancel(fmt.Errorf("by %s: %w", l.strategy, err))
				}
			})
		}
	}
	return t.Observer.Await(ctx, check.Check{ID: id, Workload: workloadKinds, Judge: func(s *snapshot.Snapshot) check.Result { return step.judge(s, t.lanes) }})
}
