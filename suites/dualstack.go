package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/dualstack"
)

const dualStack = "dual-stack"

// dualStackSuite comes before the suite network, which in such a cell sends all its traffic over each family.
var dualStackSuite = Suite{
	Name:   config.DualStackSuite,
	Checks: []Check{{dualStack, "Nodes, pods and Services have addresses of both IP families. The five probes then use each."}},
	Specs: func(cell *Cell) {
		It("gives Nodes, pods and Services both IP families", Proves(dualStack), func(ctx context.Context) {
			Expect(cell.judge(dualStack, dualstack.Services(ctx, cell.live.Workload))).NotTo(HaveCause())
			Expect(cell.judge(dualStack, dualstack.Addresses(cell.live.Last.Snapshot))).To(Pass())
		})
	},
}
