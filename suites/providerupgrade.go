package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

const (
	providersUpgraded    = "providers-upgraded"
	upgradeKeepsMachines = "upgrade-keeps-machines"
	scalesAfterUpgrade   = "scales-after-upgrade"
)

var providerUpgradeSuite = Suite{
	// Without it the cell would test the release before the candidate.
	Name: journal.ProviderUpgrade, ExtraNodes: 2, ignoresFocus: true,
	Checks: []Check{
		{providersUpgraded, "clusterctl upgrades the providers, and the new controllers reconcile the cluster."},
		{upgradeKeepsMachines, "That upgrade replaces no Machine and no Node."},
		{scalesAfterUpgrade, "The new controllers add a worker and remove one."},
	},
	Specs: func(cell *Cell) {
		checks := Proves(providersUpgraded, upgradeKeepsMachines, scalesAfterUpgrade)
		It("upgrades the providers under a running cluster, which keeps its Machines and still scales", checks, func(ctx context.Context) {
			fleet, size := release.BeforeUpgrade(cell.live), sizeOf(cell)

			cell.During(ctx, journal.Operation{Kind: journal.ProviderUpgrade, Name: "to the candidate"}, func(watched context.Context) {
				By("upgrading the providers to the candidate")
				// A violation must not cut clusterctl short: half a provider cannot delete the cluster.
				refusal := release.Refusal(cell.actions.UpgradeProviders(ctx), "Fix what clusterctl objects to, in the candidate's components or its metadata.yaml")
				Expect(cell.judge(providersUpgraded, refusal)).NotTo(HaveCause())

				By("waiting until the new controllers have reconciled the cluster, and watching for a rollout")
				replaced, reconciled := fleet.Reconciled(watched)
				Expect(cell.judge(upgradeKeepsMachines, replaced)).NotTo(HaveCause())
				cell.judge(providersUpgraded, reconciled)
				Expect(cell.judge(upgradeKeepsMachines, fleet.Hold(watched))).NotTo(HaveCause())
				Expect(cell.Settle(watched)).To(Pass())
			})
			Expect(cell.judge(upgradeKeepsMachines, fleet.Replaced(cell.live.Last.Snapshot))).NotTo(HaveCause())

			larger := operation.Size{ControlPlane: size.ControlPlane, Workers: size.Workers + 1}
			resize(ctx, cell, scalesAfterUpgrade, larger, journal.Operation{Kind: journal.ProviderUpgrade, Name: "and scale to " + larger.String()})
			// Scaling down may take any worker, so this is the last moment at which all must be there.
			fleet.Growing = true
			Expect(cell.judge(upgradeKeepsMachines, fleet.Kept(cell.live.Last.Snapshot))).NotTo(HaveCause())

			resize(ctx, cell, scalesAfterUpgrade, size, journal.Operation{Kind: journal.ProviderUpgrade, Name: "and scale to " + size.String()})
			cell.Proved(scalesAfterUpgrade, "control-plane Nodes and workers went from %s to %s and back; at each size every check held", size, larger)
			Expect(cell.Journal()).To(Uphold(journal.EtcdQuorum, journal.APIAvailable, journal.WorkloadAvailable))
		})
	},
}
