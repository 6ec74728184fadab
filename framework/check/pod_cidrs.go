package check

import (
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// PodCIDRs is the check pod-cidrs.
var PodCIDRs = Check{
	ID: "pod-cidrs",
	Doc: "The pod range is apart from the service and node ranges, and no Service takes a Node's address. " +
		"The CNI's pool, the Nodes' pod ranges and the pods' addresses agree with the Cluster's pod range. No two Nodes share a range, and no two pods an address.",
	Judge: joined(func(v *facts.View) Result {
		// The management side alone can show an overlap.
		if overlaps := v.Network.Overlaps(); len(overlaps) > 0 {
			return pending("%s", overlaps[0])
		}
		return Check{Workload: []string{"Node"}, Judge: ofNodes(rangesAgree)}.Run(v.Snapshot)
	}),
}

func rangesAgree(v *facts.View) Result {
	survey, want := v.Network.SurveyRanges(), v.Network.PodRange()
	switch {
	case survey.Exempt:
		return skipped("the CNI does not take pod addresses from the Cluster's pod range")
	case len(survey.Faults) > 0:
		return pending("%s", survey.Faults[0].Problem)
	case v.Managed():
		return skipped("the managed service chooses the pods' addresses")
	case survey.Nodes+survey.Pods > 0 && len(want) == 0:
		return pass("the CNI's pool holds the ranges of %s", facts.Count(survey.Nodes, "Node"))
	case survey.Nodes+survey.Pods > 0:
		return pass("%s holds the ranges of %s and the addresses of %s", want, facts.Count(survey.Nodes, "Node"), facts.Count(survey.Pods, "pod"))
	case len(want) == 0:
		return skipped("no pod range is declared")
	case v.Intent().Required:
		return pending("no Node has a pod range yet, and no pod an address")
	}
	return skipped("no Node has a pod range, and no pod has an address from a known CNI")
}
