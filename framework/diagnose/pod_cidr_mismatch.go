package diagnose

import (
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var podCIDRMismatch = rule{"pod-cidr-mismatch", about{
	evidence: "A pool, a Node's range or a pod's address is out of range, or two Nodes share a range, or two pods an address",
	grace:    "Final; 60 s for a Node with no range, and for two pods",
	fix:      "Give the CNI the Cluster's pod range",
}, func(v *facts.View) []finding {
	faults := v.Network.SurveyRanges().Faults
	if !v.Sees("Node") || len(faults) == 0 {
		return nil
	}
	// The first fault is nearest to the source, and the others follow from it.
	fault := faults[0]
	f := finding{
		Cause:  Cause{Objects: []string{fault.Object}, Message: fault.Problem, Fix: fault.Fix},
		breaks: []check.Check{check.PodCIDRs}, blocks: behindCNI,
	}
	// The controller manager gives a Node its range some time after it joins.
	if !fault.Since.IsZero() {
		f.since, f.grace = fault.Since, time.Minute
	}
	for _, w := range v.CNIs {
		if why := v.Unready(w); why != "" {
			f.Consequences = append(f.Consequences, why)
		}
	}
	return []finding{f}
}}
