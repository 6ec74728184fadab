package suites

import (
	"context"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// Provisioner makes a cluster and waits on it.
type Provisioner interface {
	// Provision asks for the cluster and its addons, and waits for neither.
	Provision(ctx context.Context) error
	// Await returns when none of the checks is pending, or when there is a cause of failure.
	Await(ctx context.Context, checks ...check.Check) (diagnose.Judgement, error)
}

// BringUp provisions the cluster, and requires every Snapshot check: one by one, and then all at one moment.
func BringUp(cluster Provisioner) {
	ginkgo.Describe("bring-up", ginkgo.Label("suite:bring-up"), func() {
		ginkgo.It("accepts the template", func(ctx ginkgo.SpecContext) {
			succeed(cluster.Provision(ctx))
		})

		var ids []string
		for _, required := range check.All() {
			ids = append(ids, required.ID)
		}
		Checks(cluster, check.All()...)

		ginkgo.It("holds every check at once", func(ctx ginkgo.SpecContext) {
			judgement, err := cluster.Await(ctx, check.All()...)
			require(judgement, err, ids...)
		})
	})
}

// Checks requires each check in a spec that is named by its ID. It is for checks of your own, after BringUp.
// One that has the ID of a built-in check stands for that check.
func Checks(cluster Provisioner, checks ...check.Check) {
	for _, required := range checks {
		ginkgo.It(required.ID, func(ctx ginkgo.SpecContext) {
			judgement, err := cluster.Await(ctx, required)
			require(judgement, err, required.ID)
		})
	}
}
