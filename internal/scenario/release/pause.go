package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const (
	// pauseNotice is how long a provider gets to learn of a pause, unless a Paused condition says sooner that it has.
	pauseNotice = 15 * time.Second
	// PauseWindow is how long it must then leave the Cluster alone.
	PauseWindow = 20 * time.Second
)

// Unpause works even after an interrupt, because a paused Cluster cannot be deleted.
func Unpause(ctx context.Context, c *operation.Cluster) error {
	api, cluster := c.Management, c.Last.Snapshot.Cluster()
	return cleanUp(ctx, func(ctx context.Context) error {
		if err := client.IgnoreNotFound(api.Patch(ctx, handle(cluster), set(nil, "spec", "paused"))); err != nil {
			return fmt.Errorf("unpausing %s: %w", title(cluster), err)
		}
		return nil
	})
}

// Pause spoils a status while the Cluster is paused. That it is repaired afterwards shows that the pause is what held the provider back.
type Pause struct {
	Live    *operation.Cluster
	applied provocations
}

// Begin pauses the Cluster, and sets a status of each of the provider's controllers to false. Undo must be called.
func (p *Pause) Begin(ctx context.Context) error {
	cluster, planned := p.Live.Last.Snapshot.Cluster(), ofProvider(p.Live.Last.Snapshot)
	if err := p.Live.Management.Patch(ctx, handle(cluster), set(true, "spec", "paused")); err != nil {
		return fmt.Errorf("pausing %s: %w", title(cluster), err)
	}
	_, err := watch(ctx, p.Live, pauseNotice, func(s *snapshot.Snapshot) bool {
		return !slices.ContainsFunc(planned, func(one provocation) bool { return !saysPaused(current(s, one.object)) })
	})
	if err == nil {
		p.applied, err = planned.apply(ctx, p.Live.Management)
	}
	return err
}

// Ignored watches for PauseWindow, and finds a status that is repaired meanwhile.
func (p *Pause) Ignored(ctx context.Context) (v results.Finding) {
	cluster := p.Live.Last.Snapshot.Cluster()
	_, v.Err = watch(ctx, p.Live, PauseWindow, func(s *snapshot.Snapshot) bool {
		fixed, _ := p.applied.split(s)
		for _, one := range fixed {
			find(&v, codeContract, refs(one.object, cluster), "Return from Reconcile before any work while the Cluster has spec.paused. clusterctl move relies on it",
				"%s was reconciled while %s had spec.paused true: its %s went from false back to true", title(one.object), title(cluster), one.path)
		}
		return len(fixed) > 0
	})
	return v
}

// Resumed waits until each status has been repaired, once the pause has ended.
func (p *Pause) Resumed(ctx context.Context) (v results.Finding) {
	if len(p.applied) == 0 {
		return results.Finding{Doubt: "no object of the infrastructure provider has a status that could be changed"}
	}
	rest, limit := p.applied, patience(p.Live)
	_, v.Err = watch(ctx, p.Live, limit, func(s *snapshot.Snapshot) bool {
		_, rest = rest.split(s)
		return len(rest) == 0
	})
	if len(rest) > 0 {
		v.Doubt = fmt.Sprintf("%s was left false during the pause, but also for %.0f s after it", rest, limit.Seconds())
	}
	v.Proof = fmt.Sprintf("set to false, %s stayed so for %.0f s of a pause, and was repaired after it", p.applied, PauseWindow.Seconds())
	return v
}

// Undo unpauses the Cluster, and puts back what no controller has.
func (p *Pause) Undo(ctx context.Context) error {
	return errors.Join(Unpause(ctx, p.Live), p.applied.undo(ctx, p.Live.Management))
}

func saysPaused(o *object) bool { return facts.ConditionOf(o, "Paused").True() }
