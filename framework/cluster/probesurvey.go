package cluster

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/network"
)

// survey decides which of the optional checks to try.
func (p *probes) survey(ctx context.Context, options ProbeOptions) error {
	// Until the workload cluster has been listed, it seems to have no CNI and no CCM.
	var unlisted error
	err := p.cluster.wait(ctx, func(m moment) (bool, time.Time) {
		p.seen = facts.Of(m.Snapshot)
		if !m.workload.Settled {
			unlisted = m.workload.Err
		}
		return m.workload.Settled || unlisted != nil, time.Time{}
	})
	if err := cmp.Or(err, unlisted); err != nil {
		return err
	}
	if p.nodes = network.Sample(p.seen.Nodes); len(p.nodes) < len(p.seen.Nodes) {
		p.evidence.SampleOf = len(p.seen.Nodes)
	}
	decide := func(id, whyNot, impossible string) check.Result {
		required := slices.Contains(options.Require, id)
		switch {
		case slices.Contains(options.Skip, id):
			return check.Result{ID: id, Status: check.Skipped, Message: "it was asked to be skipped"}
		case whyNot != "" && !required:
			return check.Result{ID: id, Status: check.Skipped, Message: whyNot}
		case impossible != "" && !required:
			return check.Result{ID: id, Status: check.Skipped, Message: impossible}
		case impossible != "":
			return check.Result{ID: id, Status: check.Unproven, Message: impossible}
		}
		return check.Result{}
	}
	var noPolicy, noBackend string
	p.httpPolicy, noPolicy = p.seen.Network.Policy()
	if !p.seen.Network.HasBackend() {
		noBackend = "no Node can be a backend: each has the label that excludes it from load balancers, as control-plane Nodes do"
	}
	p.evidence.NoPolicy = decide(network.NetworkPolicy, noPolicy, "")
	p.evidence.NoBalancer = decide(network.LoadBalancer, p.seen.Network.NoBalancers(), noBackend)
	return nil
}
