package suites

import (
	"context"
	"slices"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// Prober sends traffic between a cluster's Nodes.
type Prober interface {
	// Probe judges pod-network, service-network and dns. It may also judge network-policy and load-balancer.
	Probe(ctx context.Context) (diagnose.Judgement, error)
}

// Network requires that pods reach each other between every pair of Nodes: directly, by Service and by name.
// Where the Prober judges them, policy must be enforced and a load balancer must work.
func Network(prober Prober) {
	ginkgo.Describe("network", ginkgo.Label("suite:network"), ginkgo.Ordered, func() {
		var judgement diagnose.Judgement
		var err error
		ginkgo.BeforeAll(func(ctx ginkgo.SpecContext) { judgement, err = prober.Probe(ctx) })

		for _, id := range cluster.ProbeIDs() {
			ginkgo.It(id, func() {
				judged := slices.ContainsFunc(judgement.Checks, func(r check.Result) bool { return r.ID == id })
				if !judged && slices.Contains(cluster.OptionalProbeIDs(), id) {
					ginkgo.Skip(id + " was not judged")
				}
				require(judgement, err, id)
			})
		}
	})
}
