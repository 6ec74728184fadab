package diagnose

import (
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/internal/view"
)

var ccmBypassed = rule{"ccm-bypassed", about{
	evidence: "Another field manager set a Node's ID. A warning if no CCM is declared or installed",
	grace:    "Final with no CCM, else 30 s",
	fix:      "Leave the provider ID and the cloud taint to the CCM",
}, func(v *view.View) []finding {
	nodes := v.Bypassed()
	if !v.Sees("Node") || len(nodes) == 0 || v.Intent().NoCCM {
		return nil
	}
	f := finding{
		Cause: Cause{
			Objects: nodeRefs(nodes),
			Message: fmt.Sprintf("%s spec.providerID from field manager %s, which is not a cloud controller manager",
				counted(len(nodes), "Node", "got its", "got their"), v.InitialiserOf(nodes[0]).Other),
			Fix:          "Install the CCM, and keep the infrastructure provider from setting Nodes' IDs and removing the cloud taint",
			Consequences: []string{"The Nodes look initialised whether or not a CCM works"},
		},
		breaks: []check.Check{check.CCMInitializedNodes},
	}
	switch {
	case v.FenceBreached():
		f.warning = true
		f.Message += ". The lab's fence should have refused it, so this run says nothing about the CCM"
		f.Fix = "Run the cell again. If it recurs, the fence is applied too late or does not match the provider's user"
	// A Node that has only just joined has the cloud taint even where the provider is meant to remove it.
	case !v.CCMDeclared():
		f.warning = true
		f.Fix = "Nothing, unless a CCM is meant to do this. Then install it, and judge with --expect-ccm"
	case len(v.CCMs) == 0:
		f.Message += ", and no CCM is installed"
		f.blocks = []check.Check{check.CCMReady, check.CCMVersion}
	// The writer may yet turn out to be the CCM under an unfamiliar name, when its Event arrives.
	default:
		f.since, f.grace = v.InitialiserOf(nodes[0]).At, 30*time.Second
	}
	return []finding{f}
}}
