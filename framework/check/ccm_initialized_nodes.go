package check

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// evidenceLag allows for the Event, which the CCM emits only after it has changed the Node and its status.
const evidenceLag = 30 * time.Second

// CCMInitializedNodes is the check ccm-initialized-nodes.
var CCMInitializedNodes = Check{
	ID:       "ccm-initialized-nodes",
	Doc:      "The CCM, and nothing else, initialised every Node, as its field manager, labels or Event show.",
	Workload: []string{"Node"},
	Judge: ofNodes(func(v *facts.View) Result {
		if !v.Cloud.CCMExpected() {
			return noCCMExpected()
		}
		var troubles, doubts, evidence []string
		for _, n := range v.Nodes {
			if v.Cloud.NeverTainted(n) {
				troubles = append(troubles, fmt.Sprintf("Node %s registered without the cloud taint", n.Name))
				continue
			}
			if facts.HasTaint(n, facts.CloudTaint) || n.Spec.ProviderID == "" {
				troubles = append(troubles, fmt.Sprintf("Node %s is not initialised", n.Name))
				continue
			}
			switch by := v.Cloud.InitialiserOf(n); {
			case by.Evidence != "":
				evidence = append(evidence, by.Evidence)
			case by.Infrastructure && v.Intent().Fenced:
				return unproven("the lab's fence let field manager %s initialise Node %s", by.Other, n.Name)
			case by.Other != "":
				troubles = append(troubles, fmt.Sprintf("Node %s got its ID from field manager %s, which is not a CCM", n.Name, by.Other))
			case !v.Held(by.At, evidenceLag):
				troubles = append(troubles, fmt.Sprintf("Node %s shows no trace of the CCM yet", n.Name))
			default:
				doubts = append(doubts, n.Name)
			}
		}
		switch {
		case len(troubles) > 0:
			return troubled(troubles)
		case len(doubts) > 0 && v.Managed():
			return skipped("the managed service initialises the Nodes, and left no trace of a CCM on %s", facts.Some(doubts, ", "))
		case len(doubts) > 0:
			return unproven("no field manager, label or Event shows who initialised %s; kubectl prints field managers only with --show-managed-fields", facts.Some(doubts, ", "))
		}
		slices.Sort(evidence)
		return pass("the CCM initialised %s, as shown by %s", facts.Count(len(v.Nodes), "Node"), facts.Some(slices.Compact(evidence), " and "))
	}),
}
