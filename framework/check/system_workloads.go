package check

import "github.com/seatrial/seatrial/internal/judge/facts"

// SystemWorkloads is the check system-workloads.
var SystemWorkloads = Check{
	ID:       "system-workloads",
	Doc:      "The control plane's pods, DNS and kube-proxy are steadily Ready, as far as the cluster has them, and the elected components renew their Leases.",
	Workload: []string{"Node", "Pod"},
	Judge: ofNodes(func(v *facts.View) Result {
		if troubles := v.Health.SystemTroubles(); len(troubles) > 0 {
			return troubled(facts.Problems(troubles))
		}
		if len(v.System) == 0 {
			return skipped("the control plane, DNS and kube-proxy are not among the workloads")
		}
		var names []string
		for _, w := range v.System {
			names = append(names, w.GetName())
		}
		return pass("ready in kube-system: %s", facts.Some(names, ", "))
	}),
}
