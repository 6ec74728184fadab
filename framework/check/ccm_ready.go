package check

import (
	"fmt"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// CCMReady is the check ccm-ready.
var CCMReady = Check{
	ID:       "ccm-ready",
	Doc:      "The CCM's pods are steadily Ready, and one of them holds the leader's Lease.",
	Workload: []string{"Node", "Pod"},
	Judge: ofNodes(func(v *facts.View) Result {
		if !v.Cloud.CCMExpected() {
			return noCCMExpected()
		}
		if troubles := v.Delivering.Troubles(snapshot.RoleCCM, v.CCMs); len(troubles) > 0 {
			return troubled(troubles)
		}
		if len(v.CCMs) == 0 {
			if lease := v.Cloud.CCMLease(nil); lease.Held {
				return pass("a CCM outside the cluster holds Lease %s", lease.Name)
			}
			if v.Cloud.CCMOutOfSight() {
				return skipped("the CCM comes with the control plane, and neither its pods nor a Lease can be seen")
			}
			return pending("no CCM is installed")
		}
		var seen []string
		for _, w := range v.CCMs {
			if !w.Elects() {
				seen = append(seen, fmt.Sprintf("%s is ready and elects no leader", w))
				continue
			}
			// A CCM that cannot get its Lease is Ready and does nothing, so readiness alone is no pass.
			if result, blind := unseen(v.Snapshot, nil, []string{"Lease"}); blind {
				return result
			}
			lease := v.Cloud.CCMLease(w)
			if !lease.Held {
				return pending("%s is ready but holds no Lease", w)
			}
			seen = append(seen, fmt.Sprintf("%s is ready and holds Lease %s", w, lease.Name))
		}
		return pass("%s", facts.Some(seen, "; "))
	}),
}
