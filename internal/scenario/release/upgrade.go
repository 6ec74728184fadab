package release

import (
	"context"
	"errors"
	"fmt"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// The checks of the suite provider-upgrade, besides the Journal's.
const (
	providersUpgraded = "providers-upgraded"
	upgradeKept       = "upgrade-keeps-machines"
	stillScales       = "scales-after-upgrade"
)

// UpgradeIDs lists the checks of Upgrade.
func UpgradeIDs() []string { return []string{providersUpgraded, upgradeKept, stillScales} }

// Upgrade has the providers upgraded under a running cluster, which must keep its Machines, and then adds a worker and takes one away.
// upgrade returns when the new controllers serve.
func Upgrade(ctx context.Context, h *operation.Host, upgrade func(context.Context) error, scaler operation.Scaler) error {
	f := fleet{
		before: h.Last.Snapshot, event: "the providers' upgrade",
		fix: "Keep the new release's defaults, conversions and webhooks from changing the specs of existing objects",
	}
	err := h.During(ctx, journal.Operation{Kind: journal.ProviderUpgrade, Name: "to the candidate"}, func(working context.Context) error {
		h.Printf("upgrading the providers to the candidate")
		// A violation must not cut clusterctl short: half a provider cannot delete the cluster.
		if err := upgrade(ctx); err != nil {
			return blame(h, providersUpgraded, "Mend what clusterctl objects to, in the candidate's components or its metadata.yaml", err)
		}
		if err := awaitReconciled(working, h, f); err != nil {
			return err
		}
		return f.hold(working, h, upgradeKept)
	})
	if err != nil {
		return err
	}
	if v := f.replaced(h.Last.Snapshot); len(v.causes) > 0 {
		return conclude(h, upgradeKept, v)
	}

	intent := f.before.Intent()
	size := operation.Size{ControlPlane: intent.ControlPlaneMachines, Workers: intent.WorkerMachines}
	larger := operation.Size{ControlPlane: size.ControlPlane, Workers: size.Workers + 1}
	resize := func(to operation.Size) error {
		h.Printf("scaling to %s", to)
		return h.During(ctx, journal.Operation{Kind: journal.ProviderUpgrade, Name: "and scale to " + to.String()}, func(ctx context.Context) error {
			return h.Resize(ctx, stillScales, scaler, to)
		})
	}
	if err := resize(larger); err != nil {
		return err
	}
	// Scaling down may take any worker, so this is the last moment at which all must be there.
	f.growing = true
	if err := conclude(h, upgradeKept, f.kept(h.Last.Snapshot)); err != nil {
		return err
	}
	if err := resize(size); err != nil {
		return err
	}
	return conclude(h, stillScales, verdict{proof: fmt.Sprintf("control-plane Nodes and workers went from %s to %s and back; at each size every check held", size, larger)})
}

// awaitReconciled waits for proof that the new controllers have been through the cluster's objects. Until then, that nothing was replaced says nothing.
func awaitReconciled(ctx context.Context, h *operation.Host, f fleet) (err error) {
	var now *snapshot.Snapshot
	if err := f.guard(ctx, h, upgradeKept, patience(h), func(s *snapshot.Snapshot) bool { now = s; return true }); err != nil {
		return err
	}
	applied, err := append(ofProvider(now), ofRollouts(now)...).apply(ctx, h.Management)
	defer func() { err = errors.Join(err, applied.undo(ctx, h.Management)) }()
	if err != nil {
		return err
	}
	rest, limit := applied, patience(h)
	err = f.guard(ctx, h, upgradeKept, limit, func(s *snapshot.Snapshot) bool {
		_, rest = rest.split(s)
		return len(rest) == 0
	})
	if err != nil {
		return err
	}
	v := verdict{proof: fmt.Sprintf("clusterctl upgraded the providers, and the new controllers wrote again %s", applied)}
	if len(applied) == 0 {
		v.doubt = "no object has a status by which to tell that the new controllers reconcile it"
	} else if len(rest) > 0 {
		v.doubt = fmt.Sprintf("in %.0f s, no controller wrote again %s", limit.Seconds(), rest)
	}
	return conclude(h, providersUpgraded, v)
}
