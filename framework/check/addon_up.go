package check

import (
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// AddonUp makes a check that one addon has been delivered and that its workloads are up. It is not among All.
func AddonUp(addon snapshot.Addon) Check {
	return Check{
		ID:       "addon-up:" + addon.Name,
		Doc:      "The addon " + addon.Name + " has been delivered, and its workloads are up.",
		Workload: []string{"Pod", "DaemonSet", "Deployment", "StatefulSet"},
		Judge: joined(func(v *facts.View) Result {
			if troubles := v.Delivering.AddonTroubles(addon); len(troubles) > 0 {
				return troubled(troubles)
			}
			if len(addon.Workloads) == 0 && addon.Delivery == "" {
				return skipped("%s has no workloads", addon.Name)
			}
			return pass("%s is up", addon.Name)
		}),
	}
}
