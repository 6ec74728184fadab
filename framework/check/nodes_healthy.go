package check

import "github.com/seatrial/seatrial/internal/judge/facts"

// NodesHealthy is the check nodes-healthy.
var NodesHealthy = Check{
	ID:       "nodes-healthy",
	Doc:      "No Node is short of memory, disk or process IDs, reports a deadlock or a read-only disk, is held in deletion, or is Ready with a stale Lease.",
	Workload: []string{"Node"},
	Judge: ofNodes(func(v *facts.View) Result {
		if troubles := v.Health.NodeTroubles(); len(troubles) > 0 {
			return troubled(facts.Problems(troubles))
		}
		return pass("%s under no pressure", facts.Count(len(v.Nodes), "Node"))
	}),
}
