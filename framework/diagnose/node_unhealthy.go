package diagnose

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// lastingPressure is twice the time for which a kubelet keeps a pressure condition after the pressure has gone.
const lastingPressure = 10 * time.Minute

var nodeUnhealthy = rule{"node-unhealthy", about{
	evidence: "A Node has `MemoryPressure`, `DiskPressure`, `PIDPressure`, `KernelDeadlock` or `ReadonlyFilesystem`, is held in deletion, or is Ready with a Lease 5 minutes older than the others",
	grace:    "15 s in a cell, 10 minutes elsewhere",
	fix:      "Free or add what the Node is short of, or replace its Machine. For a stale Lease, check the kubelet, the Node's clock and kube-controller-manager",
}, func(v *facts.View) []finding {
	troubles := v.Health.NodeTroubles()
	if len(troubles) == 0 || !v.Sees() {
		return nil
	}
	f := finding{
		Cause:  causeOf(troubles, "Free or add what the Node is short of, or replace its Machine. For a stale Lease, check the kubelet, the Node's clock and kube-controller-manager"),
		since:  slices.MinFunc(troubles, func(a, b facts.Trouble) int { return a.Since.Compare(b.Since) }).Since,
		grace:  lastingPressure,
		breaks: []check.Check{check.NodesHealthy}, blocks: []check.Check{check.ClusterAvailable, check.Converged},
	}
	if v.Intent().Required {
		f.grace = cellGrace
	}
	return []finding{f}
}}
