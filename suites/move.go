package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

const (
	moveComplete      = "move-complete"
	moveKeepsMachines = "move-keeps-machines"
)

var moveSuite = Suite{
	Name: config.MoveSuite, ExtraNodes: 2,
	Checks: []Check{
		{moveComplete, "clusterctl moves the cluster, with all that its objects name."},
		{moveKeepsMachines, "That move replaces no Machine and no Node, and every check holds on the target."},
	},
	Specs: func(cell *Cell) {
		It("moves the cluster to a second management cluster, whole and with its Machines", Proves(moveComplete, moveKeepsMachines), func(ctx context.Context) {
			fleet := release.BeforeMove(cell.live)
			links, err := release.Links(ctx, cell.live.Management, cell.live.Last.Snapshot)
			cell.Must(err)

			By("moving the cluster to a second management cluster")
			if err = cell.actions.Move(ctx); err != nil { // clusterctl leaves the Cluster paused
				cell.live.Fault(release.Unpause(ctx, cell.live))
			}
			refusal := release.Refusal(err, "Fix what clusterctl objects to. Every status is empty on the target, and its webhooks see each object as new")
			Expect(cell.judge(moveComplete, refusal)).NotTo(HaveCause())

			By("following each reference of the moved objects on the target")
			// The new observer's first look is what a failure's bundle holds.
			cell.Must(cell.live.Observer.Until(ctx, func(*snapshot.Snapshot) bool { return true }))
			Expect(cell.judge(moveComplete, release.LeftBehind(ctx, cell.live.Management, links))).NotTo(HaveCause())

			By("waiting until every check holds on the target, and watching for a rollout")
			Expect(cell.judge(moveKeepsMachines, fleet.Hold(ctx))).NotTo(HaveCause())
			settled := cell.Settle(ctx)
			Expect(settled).To(Pass())
			Expect(cell.judge(moveKeepsMachines, fleet.Kept(settled.Snapshot))).To(Pass())
		})
	},
}
