package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/volume"
)

const volumes = "volumes"

var volumesSuite = Suite{
	Name: config.VolumesSuite, MinNodes: 2, Reboots: true,
	Checks: []Check{{volumes, "A claim is bound and written, is read again after its pod has moved or its Node has rebooted, and takes its volume with it."}},
	Specs: func(cell *Cell) {
		It("keeps what a pod wrote to a claim, and deletes the volume with the claim", Proves(volumes), func(ctx context.Context) {
			claim := &volume.Claim{Live: cell.live}
			// After a failure or an interrupt too: the deletion of a cluster leaves its volumes in the cloud.
			DeferCleanup(func(ctx context.Context) {
				left := claim.Delete(context.WithoutCancel(ctx))
				if cell.live.Fault(left.Err); len(left.Causes) > 0 {
					cell.live.Judge(volumes, left)
				}
			})

			By("making a claim, and writing to its volume")
			Expect(cell.judge(volumes, claim.Create(ctx))).NotTo(HaveCause())
			Expect(cell.judge(volumes, claim.Write(ctx))).NotTo(HaveCause())

			first, readers, between := claim.Node, claim.OtherNodes(cell.Snapshot()), "its pod had moved"
			if len(readers) == 0 {
				By("rebooting " + first + ", since the volume can go to no other Node")
				before := cell.Snapshot()
				cell.runOnEach(ctx, requestReboot, first)
				Expect(cell.until(ctx, volumes, operation.RebootedSince(before, first))).To(Pass())
				Expect(cell.Settle(ctx)).To(Pass())
				readers, between = []string{first}, "a reboot"
			}

			By("reading the volume from another pod")
			Expect(cell.judge(volumes, claim.Read(ctx, readers...))).NotTo(HaveCause())

			By("deleting the claim")
			Expect(cell.judge(volumes, claim.Delete(ctx))).NotTo(HaveCause())
			cell.Proved(volumes, "a volume of the storage class %s was written on %s, read on %s after %s, and went with its claim", claim.Class, first, claim.Node, between)
		})
	},
}
