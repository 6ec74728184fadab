package cell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/management"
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
	r.printf("deleting the cluster%s", r.usually("; usually 15s"))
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
	name := r.spec.Cluster.Name
	// What cannot be listed is deleted all the same.
	before, unlisted := r.machinery(ctx, nil)
	before.Objects = leaks.Belonging(r.observer.Snapshot(), name, r.objects, nil)
	if err := management.DeleteCluster(ctx, r.api, name); err != nil {
		return err
	}

	waiting, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stall := time.AfterFunc(r.spec.Config.Timeouts.Stall, func() { stop(errStalled) })
	defer stall.Stop()
	remaining := before.Objects
	err := r.observer.Until(waiting, func(s *snapshot.Snapshot) bool {
		left := leaks.Belonging(s, name, r.objects, before.Objects)
		if len(left) < len(remaining) && s.Cluster() == nil {
			stall.Reset(collectionGrace)
		} else if len(left) < len(remaining) {
			stall.Reset(r.spec.Config.Timeouts.Stall)
		}
		remaining = left
		return len(left) == 0
	})
	if err != nil && !errors.Is(err, errStalled) {
		return err
	}

	after, err := r.machinery(ctx, &before)
	if err = cmp.Or(unlisted, err); err != nil {
		return err
	}
	after.Objects = remaining
	// What is left of a cloud's cluster costs money, and an existing management cluster would make the machines again. Finish goes on with it.
	if r.gone = leaks.Judge(before, after); r.spec.Cluster.OutlivesLab() && r.gone.Verdict != diagnose.Pass {
		return nil
	}
	r.deleted = true
	r.collectControllers(ctx, "")
	return management.Discard(ctx, r.spec.Book, r.spec.Cluster)
}

// machinery lists what the cluster has outside the management cluster. Of the volumes, it later finds those that it had earlier.
func (r *Run) machinery(ctx context.Context, earlier *leaks.Inventory) (found leaks.Inventory, err error) {
	docker, name := engine.Docker{}, r.spec.Cluster.Name
	found.Resources, err = cloud.Command(r.spec.Config.Setup.Provider.Profile.List).List(ctx, name)
	if err != nil || r.spec.Cluster.Cloud != nil {
		return found, err
	}
	if found.Containers, err = docker.Containers(ctx, name); err != nil {
		return found, err
	}
	if earlier == nil {
		found.Volumes, err = docker.VolumesOf(ctx, found.Containers)
		return found, err
	}
	found.Volumes, err = docker.Volumes(ctx)
	found.Volumes = slices.DeleteFunc(found.Volumes, func(volume string) bool { return !slices.Contains(earlier.Volumes, volume) })
	return found, err
}
