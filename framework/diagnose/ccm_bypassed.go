package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var ccmBypassed = rule{"ccm-bypassed", about{
	evidence: "Another field manager set a Node's ID, or the cloud taint is gone from a Node with no ID. A warning if no CCM is declared or installed",
	grace:    "Final with no CCM or for kubectl, else 20 s",
	fix:      "Leave the provider ID and the cloud taint to the CCM",
}, func(v *facts.View) []finding {
	nodes := v.Cloud.Bypassed()
	if !v.Sees("Node") || v.Intent().NoCCM {
		return nil
	}
	if len(nodes) == 0 {
		return untaintedByOthers(v)
	}
	f := finding{
		Cause: Cause{
			Objects: nodeRefs(nodes),
			Message: fmt.Sprintf("%s spec.providerID from field manager %s, which is not a cloud controller manager",
				counted(len(nodes), "Node", "got its", "got their"), v.Cloud.InitialiserOf(nodes[0]).Other),
			Fix:          "Install the CCM, and keep the infrastructure provider from setting Nodes' IDs and removing the cloud taint",
			Consequences: []string{"The Nodes look initialised whether or not a CCM works"},
		},
		breaks:   []check.Check{check.CCMInitializedNodes},
		causedBy: []string{"provider-id-duplicate"},
	}
	switch {
	case v.Cloud.FenceBreached():
		f.warning = true
		f.Message += ". The lab's fence should have refused it, so this run says nothing about the CCM"
		f.Fix = "Run the cell again. If it recurs, the fence is applied too late or does not match the provider's user"
	// A Node that has only just joined has the cloud taint even where the provider is meant to remove it.
	case !v.Cloud.CCMDeclared():
		f.warning = true
		f.Fix = "Nothing, unless a CCM is meant to do this. Then install it, and judge with --expect-ccm"
	case len(v.CCMs) == 0:
		f.Message += ", and no CCM is installed"
		f.blocks = []check.Check{check.CCMReady, check.CCMVersion}
	case strings.HasPrefix(v.Cloud.InitialiserOf(nodes[0]).Other, "kubectl"):
		f.Fix = "Remove the command or script that patches Nodes' IDs, and leave them to the CCM"
	// The writer may yet turn out to be the CCM under an unfamiliar name, when its Event arrives.
	default:
		f.since, f.grace = v.Cloud.InitialiserOf(nodes[0]).At, 20*time.Second
	}
	return []finding{f}
}}

// untaintedByOthers finds the Nodes that registered with the cloud taint and lost it without getting an ID.
func untaintedByOthers(v *facts.View) []finding {
	nodes := slices.DeleteFunc(slices.Clone(v.Nodes), func(n *corev1.Node) bool {
		return n.Spec.ProviderID != "" || facts.HasTaint(n, facts.CloudTaint) || !v.Cloud.RegistrationOf(n).External() || v.Cloud.InitialiserOf(n).Evidence != "" || v.Cloud.Leaving(n)
	})
	if len(nodes) == 0 {
		return nil
	}
	return []finding{{
		Cause: Cause{
			Objects: nodeRefs(nodes),
			Message: fmt.Sprintf("%s no spec.providerID, and something has removed %s, so the CCM skips %s",
				counted(len(nodes), "Node", "has", "have"), facts.CloudTaint, facts.Some(facts.Names(nodes), ", ")),
			Fix:          "Remove whatever takes the taint off, and put it back: kubectl taint node NAME " + facts.CloudTaint + "=true:NoSchedule",
			Consequences: unpaired(v),
		},
		since: v.Cloud.InitialiserOf(nodes[0]).At, grace: 20 * time.Second,
		breaks: []check.Check{check.CCMInitializedNodes}, blocks: behindNode,
	}}
}
