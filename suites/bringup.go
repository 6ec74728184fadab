package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
)

var bringUpSuite = Suite{Name: "bring-up", InEveryCell: true, ignoresFocus: true, Checks: snapshotChecks(), Specs: func(cell *Cell) {
	It("makes a cluster on which every check holds", Proves(idsOf(snapshotChecks())...), func(ctx context.Context) {
		By("applying the template")
		cell.Must(cell.actions.Provision(ctx))

		By("waiting until every check holds at one moment")
		Expect(cell.Settle(ctx)).To(Pass())

		// No check shows whether an addon that has no workloads has been applied.
		By("waiting until every addon has been sent")
		cell.Must(cell.actions.AwaitAddons(ctx))
	})
}}

func snapshotChecks() (checks []Check) {
	for _, c := range check.All() {
		checks = append(checks, Check{c.ID, c.Doc})
	}
	return checks
}
