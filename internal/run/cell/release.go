package cell

import (
	"context"
	"errors"

	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

func (r *Run) contract(ctx context.Context) error { return release.Contract(ctx, r.host) }

// providerUpgrade comes before any upgrade of Kubernetes, so the cluster is still at its first version.
func (r *Run) providerUpgrade(ctx context.Context) error {
	return release.Upgrade(ctx, r.host, blaming(r.upgradeProviders), r.scaler(r.spec.Config.At(r.spec.Config.Stages()[0])))
}

func (r *Run) move(ctx context.Context) error {
	return release.Move(ctx, r.host, blaming(r.moveCluster))
}

// blaming tells the suites which of clusterctl's errors are the provider's fault.
func blaming(step func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		err := step(ctx)
		if errors.Is(err, management.ErrRefused) {
			return release.Refused(err)
		}
		return err
	}
}
