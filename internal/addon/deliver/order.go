package deliver

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Observer shows a cluster at each change.
type Observer interface {
	Until(ctx context.Context, done func(*snapshot.Snapshot) bool) error
}

// InOrder calls send with the index of each addon, as soon as that addon's dependencies have been sent and are up.
// Addons that do not depend on each other go side by side. It does not wait for the last ones to come up.
func InOrder(ctx context.Context, observer Observer, addons []snapshot.Addon, send func(ctx context.Context, index int) error) error {
	sent := make([]chan struct{}, len(addons))
	for i := range sent {
		sent[i] = make(chan struct{})
	}
	group, ctx := errgroup.WithContext(ctx)
	for i, a := range addons {
		group.Go(func() error {
			for j, other := range addons {
				if !slices.Contains(a.Dependencies, other.Name) {
					continue
				}
				select {
				case <-sent[j]:
				case <-ctx.Done():
					return context.Cause(ctx)
				}
				if err := observer.Until(ctx, func(s *snapshot.Snapshot) bool { return isUp(s, other) }); err != nil {
					return fmt.Errorf("waiting for %s, which %s depends on: %w", other.Name, a.Name, err)
				}
			}
			if err := send(ctx, i); err != nil {
				return fmt.Errorf("installing %s: %w", a.Name, err)
			}
			close(sent[i])
			return nil
		})
	}
	return group.Wait()
}

// isUp is true at once of an addon that was applied directly and has no workloads.
func isUp(s *snapshot.Snapshot, a snapshot.Addon) bool {
	return len(a.Workloads) == 0 && a.Delivery == "" || check.AddonUp(a).Run(s).Status == check.Pass
}
