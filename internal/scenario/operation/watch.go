package operation

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// WatchForCauses judges a cluster that someone else is changing, and calls found if it has a cause, cannot be seen any more,
// or is healthy and left alone through a stall. stop returns the observation with the cause, or why it cannot be seen.
func (c *Cluster) WatchForCauses(ctx context.Context, found func(error)) (stop func() (cluster.Observation, error)) {
	ctx, cancel := context.WithCancel(ctx)
	var seen cluster.Observation
	var err error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		for err == nil && len(seen.Causes) == 0 {
			if err = c.untilUnsettled(ctx); err == nil {
				c.Progress()
				seen, err = c.Observer.Await(ctx, c.Checks()...)
			}
		}
		switch {
		case err == nil:
			found(errors.New("the cluster has the cause " + seen.Causes[0].Code))
		case errors.Is(err, errAtRest):
			found(fmt.Errorf("for %s %w", c.StallLimit(), err))
			err = nil
		case ctx.Err() == nil:
			found(err)
		default:
			seen, err = cluster.Observation{}, nil
		}
	}()
	return func() (cluster.Observation, error) {
		cancel()
		<-ended
		return seen, err
	}
}

var errAtRest = errors.New("the cluster has been healthy, and the spec has taken no step")

// untilUnsettled returns errAtRest if a stall passes first, with no call of Progress.
func (c *Cluster) untilUnsettled(ctx context.Context) error {
	c.Progress()
	for {
		since := c.Observer.Snapshot().Intent().Since
		bounded, cancel := context.WithDeadlineCause(ctx, since.Add(c.StallLimit()), errAtRest)
		err := c.Observer.Until(bounded, unsettled)
		cancel()
		if !errors.Is(err, errAtRest) || since.Equal(c.Observer.Snapshot().Intent().Since) {
			return err
		}
	}
}

func unsettled(s *snapshot.Snapshot) bool {
	return slices.ContainsFunc(diagnose.Judge(s).Checks, func(r check.Result) bool { return r.Status == check.Pending || r.Status == check.Fail })
}
