package check

import "github.com/seatrial/seatrial/internal/judge/facts"

// CloudTaintRemoved is the check cloud-taint-removed.
var CloudTaintRemoved = taintRemoved("cloud-taint-removed", facts.CloudTaint, "the CCM removes when it initialises a Node")

// CAPITaintRemoved is the check capi-taint-removed.
var CAPITaintRemoved = taintRemoved("capi-taint-removed", facts.ClusterAPITaint, "Cluster API removes when it pairs a Node with its Machine")

func taintRemoved(id, taint, which string) Check {
	return Check{
		ID:       id,
		Doc:      "No Node has " + taint + ", which " + which + ".",
		Workload: []string{"Node"},
		Judge: ofNodes(func(v *facts.View) Result {
			all := facts.Count(len(v.Nodes), "Node")
			if tainted := v.Tainted(taint); len(tainted) > 0 {
				return pending("%s is on %d of %s: %s", taint, len(tainted), all, facts.Some(facts.Names(tainted), ", "))
			}
			return pass("%s is on none of %s", taint, all)
		}),
	}
}
