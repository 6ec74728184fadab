package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var providerIDDuplicate = rule{"provider-id-duplicate", about{
	evidence: "Two Nodes, or two Machines or pools, have one ID, or two Machines claim one Node. Neither is being deleted",
	grace:    "15 s in a cell, 60 s elsewhere",
	fix:      "Delete the stale Node, or remove the fixed ID or name from the template",
}, func(v *facts.View) []finding {
	duplicates := v.Cloud.Duplicates()
	if len(duplicates) == 0 {
		return nil
	}
	// One shared ID shows on the Nodes, on the Machines and in their claims.
	first := duplicates[0]
	f := finding{
		Cause: Cause{Message: first.Problem, Fix: first.Fix, Consequences: unpaired(v)},
		since: first.Since, grace: shortGrace(v),
		breaks: []check.Check{check.ProviderIDsMatch}, blocks: behindNode,
	}
	for _, d := range duplicates {
		for _, o := range d.Objects {
			if !slices.Contains(f.Objects, o) {
				f.Objects = append(f.Objects, o)
			}
		}
	}
	if len(duplicates) > 1 {
		f.Message += ". " + duplicates[1].Problem
	}
	if len(duplicates) > 2 {
		f.Message += fmt.Sprintf(" (and %d more)", len(duplicates)-2)
	}
	return []finding{f}
}}
