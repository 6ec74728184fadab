package diagnose

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// firstExternalMinor is about when CCMs began to be released in step with Kubernetes. A lower number is a vendor's own.
const firstExternalMinor = 20

var ccmVersionSkew = rule{"ccm-version-skew", about{
	evidence: "Its image is for another minor. A warning for a provider that is not in the table",
	grace:    "Final; one minor behind gets 60 s, or a stall while workers are too",
	fix:      "Use the CCM's image for the cluster's minor",
}, func(v *facts.View) []finding {
	servers := v.ServerMinors()
	if !v.Sees() || len(servers) == 0 {
		return nil
	}
	var found []finding
	for _, w := range v.CCMs {
		ccm := v.CCMVersionOf(w)
		if ccm.Matches || ccm.Untied || ccm.Minor == 0 || !ccm.Tied && ccm.Minor < firstExternalMinor {
			continue
		}
		f := finding{
			Cause: Cause{
				Objects: []string{facts.RefOf(w.Object)},
				Message: fmt.Sprintf("%s runs %s, which is made for Kubernetes 1.%d, in a cluster at 1.%d", w, ccm.Image, ccm.Minor, servers[0]),
				Fix:     fmt.Sprintf("Use the CCM's release for Kubernetes 1.%d", servers[0]),
			},
			breaks: []check.Check{check.CCMVersion},
		}
		if !ccm.Tied {
			f.warning = true
			f.Message = fmt.Sprintf("%s runs %s in a cluster at 1.%d. That is a skew if this provider's versions follow Kubernetes'", w, ccm.Image, servers[0])
		}
		// An upgrade moves the CCM after the control plane, and possibly after the workers.
		if ccm.Minor == servers[0]-1 {
			_, f.since = facts.Joined(v.Nodes)
			f.grace = time.Minute
			f.needsStall = slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool {
				minor, _ := facts.Minor(n.Status.NodeInfo.KubeletVersion)
				return minor == ccm.Minor
			})
		}
		found = append(found, f)
	}
	return found
}}
