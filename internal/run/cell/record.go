package cell

import (
	"reflect"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/replay"
)

// RecordSteps puts in the Journal the checks that only the specs can decide. All others are judged again from the bundle.
func (e *evidence) RecordSteps() {
	if e.observer == nil {
		return
	}
	judgedAgain := slices.Concat(cluster.ProbeIDs(), journal.IDs(e.job.Config.Suites...), conformance.IDs(), []string{diagnose.EvidenceComplete})
	refused := e.live.Last.Snapshot == nil && len(e.live.Last.Causes) > 0
	for _, c := range check.For(e.observer.Snapshot().Intent()) {
		if !refused || c.ID != check.ClusterAvailable.ID {
			judgedAgain = append(judgedAgain, c.ID)
		}
	}
	all := e.live.Judgement()
	steps := diagnose.Judgement{Checks: slices.DeleteFunc(all.Checks, func(c check.Result) bool { return slices.Contains(judgedAgain, c.ID) })}
	if diagnose.VerdictOf(steps.Checks) == diagnose.Fail {
		steps.Causes = all.Causes
	}
	if !reflect.DeepEqual(steps, e.steps) {
		e.steps = steps
		e.observer.RecordSteps(steps)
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
