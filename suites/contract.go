package suites

import (
	"context"
	"fmt"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

const (
	contractCRDs    = "contract-crds"
	ownerReferences = "owner-references"
	finalizers      = "finalizers"
	objectsQuiet    = "objects-quiet"
	pauseRespected  = "pause-respected"
)

var contractSuite = Suite{
	Name: config.ContractSuite,
	Checks: []Check{
		{contractCRDs, "The provider's CRDs have the contract's label, scope, names and mandatory fields."},
		{ownerReferences, "The owner references of the cluster's objects lead to the Cluster."},
		{finalizers, "The Cluster, its Machines and their infrastructure have finalizers."},
		{objectsQuiet, "A settled cluster's objects stop changing."},
		{pauseRespected, "The provider leaves a paused Cluster alone, and takes it up again afterwards."},
	},
	Specs: func(cell *Cell) {
		It("has the CRDs, owner references and finalizers that the contract asks for", Proves(contractCRDs, ownerReferences, finalizers), func(ctx context.Context) {
			settled := cell.live.Last.Snapshot
			cell.judge(contractCRDs, release.CRDs(ctx, cell.live.Management, settled))
			cell.judge(ownerReferences, release.Owners(settled))
			cell.judge(finalizers, release.Finalizers(settled))
			Expect(cell.resultsOf(contractCRDs, ownerReferences, finalizers)).To(Pass())
		})

		It("stops writing to a settled cluster's objects", Proves(objectsQuiet), func(ctx context.Context) {
			By(fmt.Sprintf("waiting until the cluster's objects have not changed for %s", release.QuietWindow))
			Expect(cell.judge(objectsQuiet, release.Quiet(ctx, cell.live))).To(Pass())
		})

		It("leaves a paused Cluster alone, and takes it up again", Proves(pauseRespected), func(ctx context.Context) {
			pause := &release.Pause{Live: cell.live}
			defer func() { cell.Must(pause.Undo(ctx)) }()

			By(fmt.Sprintf("pausing the Cluster for %s, with a status of the provider's set to false", release.PauseWindow))
			cell.Must(pause.Begin(ctx))
			Expect(cell.judge(pauseRespected, pause.Ignored(ctx))).NotTo(HaveCause())

			By("unpausing it, and waiting until that status is repaired")
			cell.Must(release.Unpause(ctx, cell.live))
			resumed := cell.judge(pauseRespected, pause.Resumed(ctx))
			cell.Must(pause.Undo(ctx))
			cell.live.Progress()
			Expect(cell.Settle(ctx)).To(Pass())
			Expect(resumed).To(Pass())
		})
	},
}
