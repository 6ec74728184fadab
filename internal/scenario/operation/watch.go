package operation

import (
	"context"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// WatchForCauses judges a cluster that someone else is changing, and calls found if it has a cause or cannot be seen any more.
// stop returns the observation with that cause, or that error.
func (c *Cluster) WatchForCauses(ctx context.Context, found func(error)) (stop func() (cluster.Observation, error)) {
	ctx, cancel := context.WithCancel(ctx)
	var seen cluster.Observation
	var err error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		for err == nil && len(seen.Causes) == 0 {
			// A stall counts from when a check stops holding, since a cluster may be left at rest for any time.
			if err = c.Observer.Until(ctx, unsettled); err == nil {
				c.Progress()
				seen, err = c.Observer.Await(ctx, c.Checks()...)
			}
		}
		switch {
		case err == nil:
			found(fmt.Errorf("the cluster has the cause %s: %q", seen.Causes[0].Code, seen.Causes[0].Message))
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

func unsettled(s *snapshot.Snapshot) bool {
	return slices.ContainsFunc(diagnose.Judge(s).Checks, func(r check.Result) bool { return r.Status == check.Pending || r.Status == check.Fail })
}
