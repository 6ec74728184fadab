package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

var conformanceSuite = Suite{
	Name: config.ConformanceSuite, ExtraNodes: 1,
	Checks: []Check{
		{"conformance-started", "No Node kept Kubernetes' own tests from starting."},
		{"conformance-passed", "At least one of those specs ran, and none failed."},
		{"conformance-complete", "The run came to its end, and every spec that was selected has a result."},
		{"conformance-certified", "Every spec of the version's own list passed. It applies only in the mode `certified-conformance`."},
		{"sonobuoy-plugins", "Each of Sonobuoy's other plugins passed a test, and failed none."},
	},
	Specs: func(cell *Cell) {
		It("passes Kubernetes' own tests, and is healthy afterwards", Proves(conformance.IDs()...), func(ctx context.Context) {
			By("running the tests in a pod of the cluster")
			tests, err := cell.actions.RunConformance(ctx)
			cell.Must(err)
			tests = cell.live.Conclude(tests)
			cell.Must(context.Cause(ctx))
			Expect(tests).To(Pass())

			By("waiting until every check holds again")
			cell.live.Progress()
			Expect(cell.Settle(ctx)).To(Pass())
		})
	},
}
