package cell

import (
	"context"
	"slices"
	"strconv"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/addons"
)

// redeliver makes next the cell's manifests, and sends again those of its addons that are chosen. id is the check that fails if one stays down.
func (d *delivery) redeliver(ctx context.Context, id string, next *manifests, chosen func(*addon.Rendered) bool) error {
	at, err := d.awaitEndpoint(ctx)
	if err != nil {
		return err
	}
	previous := d.manifests
	d.manifests = next
	for _, a := range next.addons {
		if !chosen(a) {
			continue
		}
		var was *addon.Rendered
		if i := slices.IndexFunc(previous.addons, func(old *addon.Rendered) bool { return old.Name() == a.Name() }); i >= 0 {
			if was, err = previous.renderAddon(ctx, previous.addons[i].Instance, at); err != nil {
				return err
			}
		}
		if a, err = next.renderAddon(ctx, a.Instance, at); err != nil {
			return err
		}
		send := func(ctx context.Context) error { return d.target().Deliver(ctx, a, was) }
		if err := d.live.Redeliver(ctx, id, next.intentOf(a), a.Changing(was), send); err != nil {
			return err
		}
	}
	return nil
}

func isRebootAgent(a *addon.Rendered) bool { return a.Role() == config.RoleRebootAgent }

func (d *delivery) RebootAgent() config.Profile {
	return d.manifests.addons[slices.IndexFunc(d.manifests.addons, isRebootAgent)].Profile
}

func (d *delivery) SetAutomaticUpdates(ctx context.Context, id string, on bool) error {
	next := *d.manifests
	next.vars = next.vars.With(map[string]string{"ANNOTATE_ONLY": strconv.FormatBool(!on)})
	return d.redeliver(ctx, id, &next, isRebootAgent)
}

func (d *delivery) AddonTrial() *addons.Trial {
	return &addons.Trial{Observer: d.observer, Target: d.target(), Render: func(ctx context.Context, instance addon.Instance) (*addon.Rendered, error) {
		return d.manifests.renderAddon(ctx, instance, unknownEndpoint)
	}}
}
