package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var notConverged = Rule{
	Code:     "not-converged",
	Evidence: "The cluster works, and one of its Cluster API objects stays away from its goal. Names the deepest such object",
	Grace:    "A stall",
	Fix:      "Start from what the first object says, and from the log of its controller",
}

// onlyUnconverged explains a stall in which the Machines, the Nodes and their pods are well.
func onlyUnconverged(v *facts.View, results []check.Result) (Cause, bool) {
	deeper := func(c check.Check) bool {
		return c.ID != check.Converged.ID && c.ID != check.ClusterAvailable.ID && isOpen(results, c.ID)
	}
	troubles := v.Health.Unconverged()
	if len(troubles) == 0 || slices.ContainsFunc(check.All(), deeper) {
		return Cause{}, false
	}
	cause := causeOf(troubles, notConverged.Fix)
	cause.Code, cause.Consequences = notConverged.Code, unavailable(v)
	cause.Message += fmt.Sprintf(". Nothing has progressed for %s", v.StallLimit()) + lastSeen(v, troubles[0].Object)
	if v.Health.Paused() {
		cause.Fix = "Unpause the Cluster: no controller acts on it meanwhile"
	}
	return cause, true
}
