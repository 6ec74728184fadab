package cell

import (
	"context"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

func (r *Run) upgrade(ctx context.Context) error {
	var inPlace *operation.InPlace
	if command := r.spec.Config.UpgradeCommand; command != nil {
		api, err := r.clientset(ctx)
		if err != nil {
			return err
		}
		inPlace = &operation.InPlace{Client: api, Command: command}
	}
	var hops []operation.Hop
	latest := r.manifests
	for _, stage := range r.spec.Config.Stages()[1:] {
		next, err := r.become(ctx, r.spec.Config.At(stage))
		if err != nil {
			return err
		}
		hop := r.hop(latest, next)
		hop.InPlace = inPlace
		hops, latest = append(hops, hop), next
	}
	if err := r.host.Upgrade(ctx, hops...); err != nil {
		return err
	}
	r.manifests = latest
	r.printf("sending traffic between the upgraded Nodes")
	err := r.probe(ctx)
	r.host.Last = r.last
	return err
}

func (r *Run) hop(previous, next *manifests) operation.Hop {
	controlPlane, addons, workers := operation.Stages(next.objects)
	hop := operation.Hop{Version: next.spec.Config.KubernetesVersion, ControlPlane: r.applying(controlPlane), Workers: r.applying(workers)}
	hop.Addons = func(ctx context.Context) error {
		err := r.applying(addons)(ctx)
		for _, a := range next.addons {
			if err == nil && !a.Choice.InstalledElsewhere() {
				err = r.redeliver(ctx, operation.Upgraded, a, previous, next)
			}
		}
		return err
	}
	if from, to := previous.cni(), next.cni(); from != nil && to != nil && from.Version.Name != to.Version.Name {
		hop.Moves = []string{fmt.Sprintf("%s from %s to %s", to.Name(), from.Version.Name, to.Version.Name)}
	}
	return hop
}

// redeliver changes one addon from what it is in previous, if it is there, to what it is in next.
func (r *Run) redeliver(ctx context.Context, id string, a *addon.Rendered, previous, next *manifests) error {
	at, err := r.awaitEndpoint(ctx)
	if err != nil {
		return err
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
	return r.host.Redeliver(ctx, id, next.intentOf(a), a.Changing(was), func(ctx context.Context) error { return r.target.Deliver(ctx, a, was) })
}
