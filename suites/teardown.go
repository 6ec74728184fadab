package suites

import (
	"cmp"
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

var teardownSuite = Suite{Name: "teardown", InEveryCell: true, ignoresFocus: true, Checks: []Check{{leaks.ID, leaks.Doc}}, Specs: func(cell *Cell) {
	It("deletes the cluster, and leaves nothing of it", Proves(leaks.ID), func(ctx context.Context) {
		By("listing the cluster's objects, containers and volumes, and deleting the Cluster")
		left, err := cell.actions.Delete(ctx)
		left = cell.live.Conclude(left)
		cell.Must(err)
		if result := results.Find(left, leaks.ID); result.ID == "" || result.Status == check.Skipped {
			Skip(cmp.Or(result.Message, "no cluster was made"))
		}
		Expect(left).To(Pass())
	})
}}
