package cell

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/scenario/addons"
)

// ProveAddon implements suites.AddonHost.
func (r *Run) ProveAddon(ctx context.Context, id string) (diagnose.Judgement, error) {
	if r.last.Snapshot == nil || len(r.last.Causes) > 0 || len(r.network.Causes) > 0 {
		return diagnose.Judgement{}, errors.New("no addon was delivered, because an earlier check did not pass")
	}
	if r.trial == nil {
		r.printf("taking an addon through its life by each strategy; usually a minute")
		r.trial = &addons.Trial{Observer: r.observer, Target: r.target, Render: func(ctx context.Context, instance addon.Instance) (*addon.Rendered, error) {
			return r.manifests.renderAddon(ctx, instance, unknownEndpoint)
		}}
	}
	var judged diagnose.Judgement
	err := r.step(ctx, func(ctx context.Context) error {
		seen, err := r.trial.Prove(ctx, id)
		if err != nil {
			return err
		}
		judged, r.judged = seen.Judgement, time.Now()
		// Bring-up stands as it was judged, unless this is the Snapshot that shows a fault.
		if len(seen.Causes) > 0 {
			r.last = seen
		} else {
			r.proved.Checks = append(r.proved.Checks, seen.Checks[slices.IndexFunc(seen.Checks, func(c check.Result) bool { return c.ID == id })])
		}
		return nil
	})
	return judged, err
}
