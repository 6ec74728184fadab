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

const (
	ccmSkewEvidence = "The CCM's image is for another minor than the control plane's. A warning for a provider that is not in the table, " +
		"and for one minor behind unless the provider needs the same minor"
	lagIsAllowed = ". Kubernetes' skew policy allows that, until the next upgrade"
)

var ccmVersionSkew = rule{"ccm-version-skew", about{
	evidence: ccmSkewEvidence,
	grace:    "Final; one minor behind, where that is an error, gets 60 s, or a stall while workers are too",
	fix:      "Use the CCM's image for the cluster's minor",
}, func(v *facts.View) []finding {
	servers := v.ServerMinors()
	if !v.Sees() || len(servers) == 0 {
		return nil
	}
	server := servers[len(servers)-1]
	var found []finding
	for _, w := range v.CCMs {
		ccm := v.CCMVersionOf(w)
		if ccm.Matches || ccm.Untied || ccm.Minor == 0 || !ccm.Tied && ccm.Minor < firstExternalMinor {
			continue
		}
		f := finding{
			Cause: Cause{
				Objects: []string{facts.RefOf(w.Object)},
				Message: fmt.Sprintf("%s runs %s, which is made for Kubernetes 1.%d, in a cluster at 1.%d", w, ccm.Image, ccm.Minor, server),
				Fix:     fmt.Sprintf("Use the CCM's release for Kubernetes 1.%d", server),
			},
			breaks: []check.Check{check.CCMVersion},
		}
		// An upgrade moves the CCM after the control plane, and possibly after the workers.
		upgrading := slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool {
			minor, _ := facts.Minor(n.Status.NodeInfo.KubeletVersion)
			return minor == ccm.Minor
		})
		switch {
		case !ccm.Tied:
			f.warning = true
			f.Message = fmt.Sprintf("%s runs %s in a cluster at 1.%d. That is a skew if this provider's versions follow Kubernetes'", w, ccm.Image, server)
		case ccm.MayLag(server) && upgrading && v.Intent().Required:
			continue
		case ccm.MayLag(server):
			f.warning, f.Message = true, f.Message+lagIsAllowed
		case ccm.Minor == server-1:
			_, f.since = facts.Joined(v.Nodes)
			f.grace, f.needsStall = time.Minute, upgrading
		}
		found = append(found, f)
	}
	return found
}}
