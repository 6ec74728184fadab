package check

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// NodesReady is the check nodes-ready.
var NodesReady = Check{
	ID:       "nodes-ready",
	Doc:      "Every Node that is wanted exists and is Ready.",
	Workload: []string{"Node"},
	Judge: ofNodes(func(v *facts.View) Result {
		var troubles []string
		for _, n := range v.Nodes {
			if c := facts.NodeCondition(n, corev1.NodeReady); !c.True() {
				troubles = append(troubles, fmt.Sprintf("Node %s says %s", n.Name, c))
			}
		}
		if len(troubles) > 0 {
			return pending("%d of %s not Ready: %s", len(troubles), facts.Count(len(v.Nodes), "Node"), troubles[0])
		}
		return pass("%s Ready: %s", facts.Count(len(v.Nodes), "Node"), facts.Some(facts.Names(v.Nodes), ", "))
	}),
}
