package suites

import (
	"context"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// Deleter deletes a cluster.
type Deleter interface {
	// Delete returns when the cluster is gone or stuck, and judges no-leaks.
	Delete(ctx context.Context) (diagnose.Judgement, error)
}

// Teardown deletes the cluster, and requires that nothing of it is left.
func Teardown(cluster Deleter) {
	ginkgo.Describe("teardown", ginkgo.Label("suite:teardown"), func() {
		ginkgo.It("no-leaks", func(ctx ginkgo.SpecContext) {
			judgement, err := cluster.Delete(ctx)
			require(judgement, err, "no-leaks")
		})
	})
}
