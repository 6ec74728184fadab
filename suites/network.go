package suites

import (
	"context"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// Prober sends traffic between a cluster's Nodes.
type Prober interface {
	// Probe judges pod-network, service-network and dns.
	Probe(ctx context.Context) (diagnose.Judgement, error)
}

// Network requires that pods reach each other between every pair of Nodes: directly, by Service and by name.
func Network(cluster Prober) {
	ginkgo.Describe("network", ginkgo.Label("suite:network"), ginkgo.Ordered, func() {
		var judgement diagnose.Judgement
		var err error
		ginkgo.BeforeAll(func(ctx ginkgo.SpecContext) { judgement, err = cluster.Probe(ctx) })

		for _, id := range []string{"pod-network", "service-network", "dns"} {
			ginkgo.It(id, func() { require(judgement, err, id) })
		}
	})
}
