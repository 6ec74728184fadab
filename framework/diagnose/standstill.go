package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

const standstillGrace = "A stall, or half of one for an error that repeats"

// tightLoop is more repeats than a controller that backs off makes in a day.
const tightLoop = 120

// These two have no code of their own. They name a standstill that no rule explains by what is said about it.
var (
	notConverged = Rule{
		Code:     "not-converged",
		Evidence: "The cluster works, and one of its Cluster API objects stays away from its goal. Leads with the likeliest statement",
		Grace:    standstillGrace,
		Fix:      "Fix the error that is quoted first. The evidence lists other likely ones",
	}
	unknown = Rule{
		Code:     "unknown",
		Evidence: "A check is pending and no rule explains it. Leads with the likeliest statement",
		Grace:    standstillGrace,
		Fix:      notConverged.Fix,
	}
)

// suspects returns the statements that may explain the built-in checks that are pending.
func suspects(v *facts.View, results []check.Result) statements {
	if !slices.ContainsFunc(check.All(), func(c check.Check) bool { return isOpen(results, c.ID) }) {
		return nil
	}
	return said(v).All()
}

// standstill returns the cause of a cluster that has stalled, or in which an error persists.
func standstill(v *facts.View, results []check.Result) (Cause, bool) {
	first := slices.IndexFunc(results, func(r check.Result) bool { return r.Status == check.Pending })
	// Neither a breached fence nor an API that only the harness cannot reach is the cluster's fault.
	blind := v.WorkloadError() != "" && (v.Cluster() == nil || facts.ConditionOf(v.Cluster(), "Available", "Ready").True())
	if first < 0 || blind || v.Cloud.FenceBreached() {
		return Cause{}, false
	}
	best, lasted := suspects(v, results), fmt.Sprintf("Nothing has progressed for %s", v.StallLimit())
	failing := neverReconciled(v)
	if len(failing) > 0 {
		best = failing
	}
	if !stalled(v, v.StallLimit()) {
		if len(failing) == 0 && (len(best) == 0 || !persists(v)) {
			return Cause{}, false
		}
		lasted = fmt.Sprintf("An error has repeated for %s with no progress", v.StallLimit()/2)
	}

	rule := notConverged
	// The Cluster's own condition and converged only sum up the other checks.
	summary := func(r check.Result) bool { return r.ID == check.ClusterAvailable.ID || r.ID == check.Converged.ID }
	deeper := slices.IndexFunc(results, func(r check.Result) bool { return r.Status == check.Pending && !summary(r) })
	switch builtIn := len(check.All()); {
	case deeper >= 0 && deeper < builtIn:
		rule, first = unknown, deeper
	case len(v.Health.Unconverged()) == 0 && len(failing) == 0:
		rule = unknown
	default:
		first = slices.IndexFunc(results, func(r check.Result) bool { return r.ID == check.Converged.ID })
	}
	cause := Cause{
		Code: rule.Code, Objects: []string{}, Fix: rule.Fix, Evidence: []Statement{}, Consequences: unpaired(v),
		Message: fmt.Sprintf("%s, and %s does not hold: %s", lasted, results[first].ID, results[first].Message),
	}
	if len(best) == 0 {
		cause.Message, cause.Fix = statement.Cut(cause.Message, longestMessage), "Nothing says why. Start from the check's message, and from the log of the controller that owns what it names"
		return cause, true
	}
	switch {
	case best[0].Class == statement.Hold:
		cause.Fix = "Remove the pause or the hook, or fix the controller that should"
	case best[0].Class >= statement.Error && ofInfrastructure(v, best[0]):
		cause.Code, cause.Fix = infrastructureFailed.code, infrastructureFailed.fix
	case best[0].Class <= statement.Wait:
		cause.Fix = "No error says why. Start from what the first statement waits for, and from the log of its controller"
	}
	return leading(cause, best), true
}

// neverReconciled returns the errors with which a controller's work on an object has ended for half a stall, and still does, though every object is at its goal.
// A cell's logs are read only while something is awaited, and may be out of date by then.
func neverReconciled(v *facts.View) statements {
	if len(v.LogNames()) == 0 || v.Intent().Required || len(v.Health.Unconverged()) > 0 {
		return nil
	}
	return slices.DeleteFunc(atLeast(statement.Error, said(v).All()), func(st *statement.Statement) bool {
		return !st.Reconciled() || !st.Repeats || statement.Passing(st.Text) || st.Last.Sub(facts.Latest(st.First, lastProgress(v))) < v.StallLimit()/2
	})
}

// persists reports whether the likeliest cause is an error that has repeated for half a stall, on an object that has made no progress meanwhile.
//
// A healthy start repeats errors too, until something else is there. So the rest of the cluster must have stood still as well,
// unless the error is a refusal of what has no Node yet. A cloud also refuses to delete a thing until it has let go of it.
func persists(v *facts.View) bool {
	best, half := said(v).All(), v.StallLimit()/2
	for _, st := range best[:min(len(best), shown)] {
		isError := st.Class == statement.Error || st.Class == statement.Reason
		if !isError || st.Informs || !st.Repeats || !st.Blocks() || st.Leaving() || statement.Passing(st.Text) || st != best[0] && !best[0].Rivals(st) {
			continue
		}
		since := facts.Latest(st.Changed(), v.Intent().Since)
		// The end of a log does not reach back to the start of a tight loop.
		if st.Count < tightLoop || since.IsZero() {
			since = facts.Latest(since, st.First)
		}
		if !isRefusal(st.Text) || st.InWorkload() {
			since = facts.Latest(since, lastProgress(v))
		}
		if v.Held(since, half) {
			return true
		}
	}
	return false
}
