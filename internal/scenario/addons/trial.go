// Package addons takes a small addon through its life on a live cluster, by all three strategies side by side.
package addons

import (
	"context"
	"fmt"
	"sync"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
)

// Trial is the addon's life on one cluster.
type Trial struct {
	Observer *cluster.Cluster
	Target   deliver.Target
	Render   func(context.Context, addon.Instance) (*addon.Rendered, error)

	lanes []*lane
}

// Take takes a step by each strategy, and awaits its promise as the check id. Each step builds on the one before.
func (t *Trial) Take(
	ctx context.Context, step Step, id string, await func(context.Context, ...check.Check) (cluster.Observation, error),
) (seen cluster.Observation, err error) {
	if t.lanes == nil {
		if t.lanes, err = newLanes(); err != nil {
			return seen, err
		}
	}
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
	return await(ctx, check.Check{ID: id, Workload: workloadKinds, Judge: func(s *snapshot.Snapshot) check.Result { return step.judge(s, t.lanes) }})
}
