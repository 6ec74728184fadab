package cell

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/engine"
	"github.com/seatrial/seatrial/internal/leaks"
	"github.com/seatrial/seatrial/internal/management"
)

// collectionGrace is how long the garbage collector gets, once the Cluster itself is gone.
// It learns of new kinds every 30 seconds.
const collectionGrace = 45 * time.Second

var errStalled = errors.New("the deletion has stalled")

// Delete implements suites.Deleter. It runs whatever went wrong before, so it does not end with the cell's deadline.
func (r *Run) Delete(ctx context.Context) (diagnose.Judgement, error) {
	if r.observer == nil {
		return diagnose.Judgement{}, errNoCluster
	}
	r.collect(ctx)
	r.stopProbes(ctx)
	if r.spec.Cluster.Kept {
		r.gone.Checks = []check.Result{{ID: leaks.ID, Status: check.Skipped, Message: "the cluster was kept"}}
		return r.gone, nil
	}
	r.printf("deleting the cluster; usually 15s")
	r.end(errors.New("the cluster is being deleted"))
	err := r.delete(ctx)
	if err != nil && r.trouble == nil && ctx.Err() == nil {
		r.trouble = fmt.Errorf("deleting the cluster: %w", err)
	}
	return r.gone, reduced(err)
}

// stopProbes deletes the continuous probes. With a context that has ended, it does not wait for their pods to go.
func (r *Run) stopProbes(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	cancel()
	if err := r.host.Close(ctx); err != nil {
		r.printf("the continuous probes could not be removed: %s", reduced(err))
	}
}

func (r *Run) delete(ctx context.Context) error {
	docker, name := engine.Docker{}, r.spec.Cluster.Name
	var before, after leaks.Inventory
	var err error
	before.Objects = leaks.Belonging(r.observer.Snapshot(), name, r.objects, nil)
	if before.Containers, err = docker.Containers(ctx, name); err != nil {
		return err
	}
	if before.Volumes, err = docker.VolumesOf(ctx, before.Containers); err != nil {
		return err
	}
	if err := management.DeleteCluster(ctx, r.api, name); err != nil {
		return err
	}

	waiting, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stall := time.AfterFunc(r.spec.Config.Timeouts.Stall, func() { stop(errStalled) })
	defer stall.Stop()
	after.Objects = before.Objects
	err = r.observer.Until(waiting, func(s *snapshot.Snapshot) bool {
		left := leaks.Belonging(s, name, r.objects, before.Objects)
		if len(left) < len(after.Objects) && s.Cluster() == nil {
			stall.Reset(collectionGrace)
		} else if len(left) < len(after.Objects) {
			stall.Reset(r.spec.Config.Timeouts.Stall)
		}
		after.Objects = left
		return len(left) == 0
	})
	if err != nil && !errors.Is(err, errStalled) {
		return err
	}

	if after.Containers, err = docker.Containers(ctx, name); err != nil {
		return err
	}
	if after.Volumes, err = docker.Volumes(ctx); err != nil {
		return err
	}
	after.Volumes = slices.DeleteFunc(after.Volumes, func(volume string) bool { return !slices.Contains(before.Volumes, volume) })
	r.gone, r.deleted = leaks.Judge(before, after), true
	return management.Discard(ctx, r.api, r.spec.Book, name)
}
