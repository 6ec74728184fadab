package suites

import (
	"context"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// Operator changes a cluster while it is recorded.
type Operator interface {
	// Operate runs a suite, such as upgrade or reboot, and judges the cluster and all that happened to it.
	Operate(ctx context.Context, suite string) (diagnose.Judgement, error)
}

// Operation runs a suite that changes the cluster. It requires each of the checks, and then that no other has failed.
func Operation(operator Operator, suite string, ids ...string) {
	ginkgo.Describe(suite, ginkgo.Label("suite:"+suite), ginkgo.Ordered, func() {
		var judgement diagnose.Judgement
		var err error
		ginkgo.BeforeAll(func(ctx ginkgo.SpecContext) { judgement, err = operator.Operate(ctx, suite) })

		for _, id := range ids {
			ginkgo.It(id, func() { require(judgement, err, id) })
		}
		ginkgo.It("leaves the cluster as healthy as it was", func() {
			for _, result := range judgement.Checks {
				if result.Status == check.Fail {
					ginkgo.Fail(explain(result, judgement.Causes))
				}
			}
		})
	})
}
