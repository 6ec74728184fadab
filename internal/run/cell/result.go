package cell

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Finish completes the bundle, whatever the specs came to. specs is why they did not all pass, if they did not.
func (r *Run) Finish(ctx context.Context, specs error) error {
	r.end(errors.New("the cell has finished"))
	r.stopProgress()
	r.collect(ctx)
	r.stopProbes(ctx)
	if !r.deleted { // the management cluster may have gone with the cluster
		r.collectControllers(ctx, &r.managers, "")
	}
	if r.observer != nil {
		r.RecordSteps()
		r.live.Fault(errors.Join(r.observer.Close(), r.journalFile.Close()))
	}
	write := writeVerified
	if r.observer == nil { // there is no evidence but the result
		write = WriteResult
	}
	err := write(r.job.Bundle, r.result(specs))
	// A lab that ends with the run takes its own containers with it.
	if !r.recorded || r.deleted || r.job.Cluster.Kept || !r.job.LabKept && !r.job.Cluster.OutlivesLab() {
		return err
	}
	r.Printf("deleting the cluster%s", r.usually("; usually 15s"))
	return errors.Join(err, management.Delete(ctx, r.job.Store, r.job.Cluster, r.log))
}

func (r *Run) result(specs error) report.Cell {
	result := r.job.Report
	if errors.Is(specs, scenario.ErrNothingSelected) {
		result.Verdict, result.Optional, result.Reason = diagnose.NotRun, true, specs.Error()
		return result
	}
	result.Required = r.live.Required
	if r.job.Config.ExpectsFailure() {
		result.Required = append(slices.Clone(result.Required), results.FailsAsExpected)
	}
	result.Seconds = time.Since(r.began).Seconds()
	if !r.live.Judged.IsZero() && !r.applied.IsZero() {
		result.VerdictSeconds = r.live.Judged.Sub(r.applied).Seconds()
	}
	if result.VerdictSeconds > 0 && r.job.Fault != "" {
		result.FaultSeconds = r.live.Judged.Sub(r.visible()).Seconds()
	}
	seen := r.live.Judgement()
	result.Judgement, result.Outages, result.Conformance = results.AsMeant(seen, r.live.Waivers, r.job.Config.Expect), r.live.Journal.Outages(), r.tally

	reason := r.live.Trouble
	// The checks say why a spec failed, unless it was interrupted or went wrong by itself.
	if reason == nil && (seen.Verdict == diagnose.Pass || r.manifests == nil || errors.Is(specs, ErrInterrupted)) {
		reason = specs
	}
	if reason != nil {
		result.Reason = snapshot.ReduceText(reason.Error())
		if result.Verdict == diagnose.Pass {
			result.Verdict = diagnose.Inconclusive
		}
	}
	return result
}
