package supervisor

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/cell"
)

// schedule starts the cells in order, as many at once as maxParallel allows. After an error it starts no more, and lets the others end.
func schedule(ctx context.Context, specs []cell.Spec, run func(cell.Spec) error) error {
	if len(specs) == 0 {
		return nil
	}
	limit := int64(max(1, specs[0].Config.Setup.MaxParallel))
	slots := semaphore.NewWeighted(limit)
	var cells errgroup.Group
	starting, stop := context.WithCancel(ctx)
	defer stop()
	for _, spec := range specs {
		weight := int64(1)
		if runsAlone(spec) {
			weight = limit
		}
		if slots.Acquire(starting, weight) != nil {
			break
		}
		cells.Go(func() error {
			defer slots.Release(weight)
			if err := run(spec); err != nil {
				stop()
				return fmt.Errorf("cell %s: %w", spec.Config.Name, err)
			}
			return nil
		})
	}
	return cells.Wait()
}

// runsAlone tells whether a cell would disturb others, or they it.
func runsAlone(spec cell.Spec) bool {
	// A container keeps its address through a reboot only while no other starts or ends.
	reboots := spec.InContainers() && (spec.HasSuite(journal.Reboot) || spec.HasSuite(journal.OSUpdate))
	// The management cluster has one hook and one Helm addon controller, and a fault may be put into it.
	return reboots || spec.Config.CNIHook.Name != "" || spec.Config.HelmController.Name != "" || spec.Injects()
}
