package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/cluster"
)

var networkSuite = Suite{
	Name: "network", InEveryCell: true,
	Checks: []Check{
		{"pod-network", "Pods reach each other between every pair of Nodes, over TCP and UDP, also with large payloads."},
		{"service-network", "Pods reach each Node's pod by its Service and its NodePort."},
		{"dns", "A Service's name leads to its pod."},
		{"network-policy", "A policy stops what it denies, and nothing else."},
		{"load-balancer", "A load balancer comes, serves and goes with its Service."},
	},
	Specs: func(cell *Cell) {
		It("carries traffic between every pair of Nodes", Proves(cluster.ProbeIDs()...), func(ctx context.Context) {
			By("sending traffic from a pod on each Node: to pods, Services and names, through a policy, and to a load balancer")
			expectTraffic(ctx, cell)
		})
	},
}

// expectTraffic also requires the Snapshot checks once more, now that there have been pods with addresses.
func expectTraffic(ctx context.Context, cell *Cell) {
	GinkgoHelper()
	cell.Must(cell.actions.Probe(ctx))
	Expect(cell.resultsOf(append(bringUpSuite.ids(), cluster.ProbeIDs()...)...)).To(Pass())
}
