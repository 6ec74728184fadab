package suites

import (
	"context"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const upgraded = "upgraded"

var upgradeSuite = Suite{Name: journal.Upgrade, ExtraNodes: 1, Checks: []Check{{upgraded, "Every Node has reached the new version."}}, Specs: upgradeSpecs}

func upgradeSpecs(cell *Cell) {
	It("upgrades the control plane, then the addons, then the workers", Proves(upgraded), func(ctx context.Context) {
		hops, err := cell.actions.Hops(ctx)
		cell.Must(err)
		path, moves, subject := cell.Snapshot().Intent().KubernetesVersion, "", "Machine"
		upgradeNodes := replaceMachines
		if hops[0].Command != nil {
			upgradeNodes, subject = upgradeInPlace, "Node, in place,"
		}

		for _, hop := range hops {
			cell.During(ctx, journal.Operation{Kind: journal.Upgrade, Name: "to " + hop.Version, Version: hop.Version}, func(ctx context.Context) {
				By("upgrading the control plane to " + hop.Version + "; usually 70s a Node")
				cell.Intend(func(intent *snapshot.Intent) { intent.KubernetesVersion = hop.Version })
				upgradeNodes(ctx, cell, hop, true)

				// A cloud controller manager must not be newer than any API server, so it cannot go with the control plane.
				By("upgrading the addons")
				cell.live.Progress()
				cell.Must(hop.Addons(ctx, upgraded))
				Expect(cell.Await(ctx, check.AddonsDelivered, check.CCMVersion, check.CCMReady)).NotTo(HaveCause())

				By("upgrading the workers; usually 1 minute a Node")
				upgradeNodes(ctx, cell, hop, false)
				Expect(cell.Settle(ctx)).To(Pass())
			})
			path, moves = path+" to "+hop.Version, strings.Join(append([]string{moves}, hop.Moves...), ", ")
		}
		cell.Proved(upgraded, "every %s went from %s%s, and every check holds again", subject, path, moves)

		By("sending traffic between the upgraded Nodes")
		expectTraffic(ctx, cell)

		Expect(cell.Journal()).To(Uphold(
			journal.ControlPlaneFirst, journal.OneAtATime, journal.DrainedBeforeDown, journal.Uncordoned,
			journal.EtcdQuorum, journal.APIAvailable, journal.WorkloadAvailable,
		))
	})
}

// replaceMachines has Cluster API replace the control plane's Machines, or else the workers'.
func replaceMachines(ctx context.Context, cell *Cell, hop operation.Hop, controlPlane bool) {
	apply := hop.Workers
	if controlPlane {
		apply = hop.ControlPlane
	}
	cell.Must(apply(ctx))
	Expect(cell.until(ctx, upgraded, operation.MachinesAt(hop.Version, controlPlane))).To(Pass())
}

// upgradeInPlace runs the cell's upgradeCommand for the control plane's Nodes, or else the workers, one by one.
func upgradeInPlace(ctx context.Context, cell *Cell, hop operation.Hop, controlPlane bool) {
	for i, name := range operation.NodeNames(cell.Snapshot(), controlPlane) {
		role := "worker"
		if controlPlane && i == 0 {
			role = "first"
		} else if controlPlane {
			role = "control-plane"
		}
		before := operation.Node(cell.Snapshot(), name)

		By("draining " + name + ", and upgrading it in place")
		cell.Must(hop.Cordon(ctx, name, true))
		Expect(cell.judge(upgraded, hop.Drain(ctx, name, cell.live.StallLimit()))).NotTo(HaveCause())
		Expect(cell.judge(upgraded, hop.RunCommand(ctx, name, role))).NotTo(HaveCause())
		back := operation.ReadyAt(name, hop.Version)
		Expect(cell.until(ctx, upgraded, back)).To(Pass())

		// A new kubelet reports its version first, and may then restart the static pods, the API server among them.
		// Their statuses are its own once it has run from one renewal of its Lease to the next.
		for range 2 {
			Expect(cell.until(ctx, upgraded, operation.LeaseRenewedSince(cell.Snapshot(), name))).To(Pass())
		}
		Expect(cell.Await(ctx, back.Check(upgraded), check.EtcdHealthy)).NotTo(HaveCause())
		cell.Must(hop.Cordon(ctx, name, before.Spec.Unschedulable))
	}
}
