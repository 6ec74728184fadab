package cell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/lab/management"
)

// collectionGrace is how long the garbage collector gets, once the Cluster itself is gone.
// It learns of new kinds every 30 seconds.
const collectionGrace = 45 * time.Second

var errStalled = errors.New("the deletion has stalled")

// Delete implements scenario.Actions.
func (r *Run) Delete(ctx context.Context) (diagnose.Judgement, error) {
	if r.observer == nil {
		return diagnose.Judgement{}, nil
	}
	r.stopProgress()
	r.collect(ctx)
	r.stopProbes(ctx)
	if r.job.Cluster.Kept {
		return diagnose.Judgement{Checks: []check.Result{{ID: leaks.ID, Status: check.Skipped, Message: "the cluster was kept"}}}, nil
	}
	r.Printf("deleting the cluster%s", r.usually("; usually 15s"))
	r.end(errors.New("the cluster is being deleted"))
	left, err := r.delete(ctx)
	// What is left of a cloud's cluster costs money, and an existing management cluster would make the machines again. Finish goes on with it.
	if err == nil && (left.Verdict == diagnose.Pass || !r.job.Cluster.OutlivesLab()) {
		r.deleted = true
		r.collectControllers(ctx, &r.managers, "")
		err = management.Discard(ctx, r.job.Store, r.job.Cluster)
	}
	if err != nil {
		err = fmt.Errorf("deleting the cluster: %w", err)
	}
	return left, err
}

// stopProbes deletes the continuous probes. With a context that has ended, it does not wait for their pods to go.
func (r *Run) stopProbes(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	cancel()
	if err := r.live.StopMonitor(ctx); err != nil {
		r.Printf("the continuous probes could not be removed: %s", snapshot.ReduceText(err.Error()))
	}
}

// TakeInventory implements scenario.Actions.
func (r *Run) TakeInventory(ctx context.Context) error {
	found, err := r.inventory(ctx, nil)
	found.Objects = leaks.Belonging(r.observer.Snapshot(), r.job.Cluster.Name, r.rendered, nil)
	r.inventoried = &found
	return err
}

func (r *Run) delete(ctx context.Context) (none diagnose.Judgement, _ error) {
	name := r.job.Cluster.Name
	// What cannot be listed is deleted all the same.
	var unlisted error
	if c := r.observer.Snapshot().Cluster(); r.inventoried == nil || c != nil && c.GetDeletionTimestamp() == nil {
		unlisted = r.TakeInventory(ctx)
	}
	before := *r.inventoried
	if err := management.DeleteCluster(ctx, r.live.Management, r.job.Cluster); err != nil {
		return none, err
	}

	waiting, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stall := time.AfterFunc(r.job.Config.Timeouts.Stall, func() { stop(errStalled) })
	defer stall.Stop()
	remaining := before.Objects
	err := r.observer.Until(waiting, func(s *snapshot.Snapshot) bool {
		left := leaks.Belonging(s, name, r.rendered, before.Objects)
		if len(left) < len(remaining) && s.Cluster() == nil {
			stall.Reset(collectionGrace)
		} else if len(left) < len(remaining) {
			stall.Reset(r.job.Config.Timeouts.Stall)
		}
		remaining = left
		return len(left) == 0
	})
	if err != nil && !errors.Is(err, errStalled) {
		return none, err
	}

	after, err := r.inventory(ctx, &before)
	if err = cmp.Or(unlisted, err); err != nil {
		return none, err
	}
	after.Objects = remaining
	return leaks.Judge(before, after), nil
}
