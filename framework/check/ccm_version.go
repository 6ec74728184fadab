package check

import (
	"fmt"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// CCMVersion is the check ccm-version.
var CCMVersion = Check{
	ID:       "ccm-version",
	Doc:      "Where its provider ties the two, the CCM's image is made for the cluster's minor, or for the one before if the provider allows that.",
	Workload: []string{"Node", "Pod"},
	Judge: ofNodes(func(v *facts.View) Result {
		servers := v.ServerMinors()
		switch {
		case !v.Cloud.CCMExpected():
			return noCCMExpected()
		case len(v.CCMs) == 0 && v.Cloud.CCMLease(nil).Held, v.Cloud.CCMOutOfSight():
			return skipped("the CCM runs outside the cluster, so its image cannot be seen")
		case len(v.CCMs) == 0:
			return pending("no CCM is installed")
		case len(servers) == 0:
			return unknownServerVersion(v)
		}
		var seen, untied []string
		for _, w := range v.CCMs {
			switch ccm := v.CCMVersionOf(w); {
			case ccm.Matches && !ccm.Untied:
				seen = append(seen, fmt.Sprintf("%s is made for Kubernetes 1.%d", ccm.Image, ccm.Minor))
			case !ccm.Tied:
				untied = append(untied, ccm.Image)
			case ccm.Minor == 0:
				return unproven("the image %s has no tag that names a Kubernetes version", ccm.Image)
			case ccm.MayLag(servers[len(servers)-1]):
				seen = append(seen, fmt.Sprintf("%s is one minor behind the cluster's 1.%d, which Kubernetes' skew policy allows", ccm.Image, ccm.Minor+1))
			default:
				return pending("%s is made for Kubernetes 1.%d, and the cluster runs 1.%d", ccm.Image, ccm.Minor, servers[len(servers)-1])
			}
		}
		if len(seen) == 0 {
			return skipped("the versions of %s are not known to follow Kubernetes'", facts.Some(untied, ", "))
		}
		return pass("%s", facts.Some(seen, "; "))
	}),
}
