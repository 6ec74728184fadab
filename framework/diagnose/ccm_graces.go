package diagnose

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const cellGrace = 15 * time.Second

// shortGrace is for evidence that only someone's next step would fix. In a cell no such step is coming.
func shortGrace(v *facts.View) time.Duration {
	if v.Intent().Required {
		return cellGrace
	}
	return time.Minute
}

// allDelivered reports whether no resource set or chart has anything left to bring.
func allDelivered(v *facts.View) bool {
	return !slices.ContainsFunc(v.Deliveries, func(d *facts.Delivery) bool { return d.Waiting != "" })
}

// behindNode are the checks that wait for one Node to get its ID and be paired, while the CCM itself is well.
var behindNode = []check.Check{
	check.ClusterAvailable, check.MachinesRunning, check.CloudTaintRemoved, check.CAPITaintRemoved,
	check.ProviderIDsMatch, check.CCMInitializedNodes, check.NodeAddresses, check.EtcdHealthy, check.Converged,
}
