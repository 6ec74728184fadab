package check

import (
	"fmt"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// AddonsDelivered is the check addons-delivered.
var AddonsDelivered = Check{
	ID: "addons-delivered",
	Doc: "Every resource set and Helm chart that selects the Cluster is applied, but for an absent source that nothing needs. " +
		"The Intent's addons exist, and no Service has the address of the API or of DNS.",
	Judge: joined(func(v *facts.View) Result {
		var troubles, seen []string
		for _, u := range v.Network.Usurpers() {
			troubles = append(troubles, u.String())
		}
		for _, d := range v.Deliveries {
			if d.Waiting != "" {
				troubles = append(troubles, d.Waiting)
			}
			seen = append(seen, d.Kind+" "+d.Name)
		}
		if len(troubles) > 0 {
			return troubled(troubles)
		}
		for _, addon := range v.Intent().Addons {
			for _, named := range addon.Workloads {
				if result, blind := unseen(v.Snapshot, nil, []string{named.Kind}); blind {
					return result
				}
			}
			if why := v.Delivering.Undelivered(addon); why != "" {
				troubles = append(troubles, why)
			}
			// The CCM and the CNI have checks of their own. Nothing else would notice that another addon is down.
			for _, w := range v.Delivering.Present(addon) {
				if addon.Role != snapshot.RoleCCM && addon.Role != snapshot.RoleCNI && v.Unready(w) != "" {
					troubles = append(troubles, v.Unready(w))
				}
			}
			for _, absent := range v.Delivering.Absent(addon) {
				troubles = append(troubles, fmt.Sprintf("%s of the addon %s does not exist", absent, addon.Name))
			}
			if len(v.Delivering.Present(addon)) > 0 {
				seen = append(seen, "the workloads of "+addon.Name)
			}
		}
		var absent []string
		for _, d := range v.Unneeded {
			absent = append(absent, d.Waiting)
		}
		switch {
		case len(troubles) > 0:
			return troubled(troubles)
		case len(seen) == 0 && len(absent) > 0:
			return skipped("there is nothing to deliver: %s", facts.Some(absent, "; "))
		case len(absent) > 0:
			return pass("delivered: %s. Not delivered, and not needed: %s", facts.Some(seen, ", "), facts.Some(absent, "; "))
		case len(seen) > 0:
			return pass("delivered: %s", facts.Some(seen, ", "))
		}
		if result, blind := unseen(v.Snapshot, []string{"Cluster", "ClusterResourceSet"}, nil); blind {
			return result
		}
		return skipped("no resource set or Helm chart selects the Cluster")
	}),
}
