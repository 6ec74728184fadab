package operation

import (
	"context"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Redeliver sends an addon again. It waits until the workloads that are to change have changed, and all are up.
// id is the check that fails if they never do.
func (c *Cluster) Redeliver(ctx context.Context, id string, addon snapshot.Addon, changing []snapshot.Workload, send func(context.Context) error) error {
	before := c.Observer.Snapshot()
	c.Intend(func(i *snapshot.Intent) {
		i.Addons = append(slices.DeleteFunc(slices.Clone(i.Addons), func(a snapshot.Addon) bool { return a.Name == addon.Name }), addon)
	})
	if err := send(ctx); err != nil {
		return fmt.Errorf("sending %s again: %w", addon.Name, err)
	}
	seen, err := c.Until(ctx, id, func(s *snapshot.Snapshot) string {
		for _, w := range changing {
			if generation(s, w) == generation(before, w) {
				return fmt.Sprintf("%s %s/%s of %s has not changed", w.Kind, w.Namespace, w.Name, addon.Name)
			}
		}
		if check.AddonUp(addon).Run(s).Status == check.Pending {
			return addon.Name + " is not up again"
		}
		return ""
	})
	if err == nil && len(seen.Causes) > 0 {
		return ErrFailed
	}
	return err
}

func generation(s *snapshot.Snapshot, w snapshot.Workload) string {
	if object := s.Workload().Get(w.Kind, w.Namespace, w.Name); object != nil {
		return fmt.Sprint(object.GetUID(), object.GetGeneration())
	}
	return ""
}
