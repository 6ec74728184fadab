package cell

import (
	"reflect"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/replay"
)

// recordSteps puts in the Journal the checks that only the cell's own steps can decide. All others are judged again from the bundle.
func (r *Run) recordSteps() {
	if r.observer == nil {
		return
	}
	judgedAgain := slices.Concat(journal.IDs(r.spec.Config.Suites...), conformance.IDs())
	own := append(slices.DeleteFunc(r.spec.suiteIDs(), func(id string) bool { return slices.Contains(judgedAgain, id) }), leaks.ID)
	if r.refusal != nil {
		own = append(own, check.ClusterAvailable.ID)
	}
	all := r.judgement()
	steps := diagnose.Judgement{Checks: slices.DeleteFunc(all.Checks, func(c check.Result) bool { return !slices.Contains(own, c.ID) })}
	if diagnose.VerdictOf(steps.Checks) == diagnose.Fail {
		steps.Causes = all.Causes
	}
	if !reflect.DeepEqual(steps, r.steps) {
		r.steps = steps
		r.observer.RecordSteps(steps)
	}
}

// writeVerified writes a result, and then requires that the bundle gives the same. A pass that it does not prove is inconclusive.
func writeVerified(bundle string, result report.Cell) error {
	// A cell that was cut short may have moved on from the Snapshot that was judged, or have none.
	if err := WriteResult(bundle, result); err != nil || result.Reason != "" {
		return err
	}
	err := replay.Verify(bundle)
	if err == nil {
		return nil
	}
	if result.Reason = snapshot.ReduceText(err.Error()); result.Verdict == diagnose.Pass {
		result.Verdict = diagnose.Inconclusive
	}
	return WriteResult(bundle, result)
}
