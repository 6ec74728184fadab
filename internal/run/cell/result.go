package cell

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario/addons"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// Finish completes the bundle, whatever the specs came to. specs is why they did not all pass, if they did not.
func (r *Run) Finish(ctx context.Context, specs error) error {
	r.end(errors.New("the cell has finished"))
	r.collect(ctx)
	r.stopProbes(ctx)
	if !r.deleted { // the management cluster may have gone with the cluster
		r.collectControllers(ctx, "")
	}
	if r.observer != nil {
		r.recordSteps()
		if err := errors.Join(r.observer.Close(), r.journal.Close()); r.trouble == nil {
			r.trouble = err
		}
	}
	write := writeVerified
	if r.observer == nil { // there is no evidence but the result
		write = WriteResult
	}
	err := write(r.spec.Bundle, r.result(specs))
	// A lab that ends with the run takes its own containers with it.
	if !r.recorded || r.deleted || r.spec.Cluster.Kept || !r.spec.LabKept && !r.spec.Cluster.OutlivesLab() {
		return err
	}
	r.printf("deleting the cluster%s", r.usually("; usually 15s"))
	return errors.Join(err, management.Delete(ctx, r.spec.Book, r.spec.Cluster, r.log))
}

func (r *Run) result(specs error) report.Cell {
	result := r.spec.Report
	result.Seconds = time.Since(r.began).Seconds()
	if !r.judged.IsZero() {
		result.VerdictSeconds = r.judged.Sub(r.applied).Seconds()
	}
	if !r.judged.IsZero() && r.spec.Fault != "" {
		result.FaultSeconds = r.judged.Sub(r.visible()).Seconds()
	}
	result.Judgement, result.Outages, result.Conformance = r.judgement(), r.history.Outages(), r.conformed.Tally

	reason := r.trouble
	// The checks say why a spec failed, unless it was interrupted or went wrong by itself.
	if reason == nil && (result.Verdict == diagnose.Pass || errors.Is(specs, ErrInterrupted)) {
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

// Merge joins the suites' judgements. Every check of a cell is required, so one that none of them has is pending.
func Merge(parts ...diagnose.Judgement) diagnose.Judgement { return merge(nil, parts...) }

// Unjudged is the judgement of a cell that got nowhere.
func (s Spec) Unjudged() diagnose.Judgement { return merge(s.suiteIDs()) }

// suiteIDs lists the checks of the cell's optional suites, each once.
func (s Spec) suiteIDs() []string {
	var ids []string
	if s.HasSuite(AddonsSuite) {
		ids = addons.IDs()
	}
	for _, suite := range operationSuites {
		if s.HasSuite(suite.name) {
			ids = append(ids, suite.own...)
		}
	}
	return append(ids, journal.IDs(s.Config.Suites...)...)
}

// judgement is all that is known of the cell so far.
func (r *Run) judgement() diagnose.Judgement {
	seen, happened := r.last.Judgement, r.history.Judge()
	if r.refusal != nil {
		seen.Checks = []check.Result{{ID: check.ClusterAvailable.ID, Status: check.Fail, Message: "the management cluster did not take the template"}}
		seen.Causes = []diagnose.Cause{*r.refusal}
	}
	// The Journal can tell why a cluster came to a standstill, where its last Snapshot cannot.
	if len(happened.Causes) > 0 {
		seen.Causes = slices.DeleteFunc(slices.Clone(seen.Causes), operation.Stalled)
	}
	return merge(r.spec.suiteIDs(), happened, seen, r.network, r.proved, diagnose.Judgement{Checks: r.host.Proved}, r.conformed.Judgement, r.gone)
}

func merge(optional []string, parts ...diagnose.Judgement) diagnose.Judgement {
	merged := diagnose.Judgement{Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	var judged []check.Result
	for _, part := range parts {
		judged = append(judged, part.Checks...)
		merged.Causes = append(merged.Causes, part.Causes...)
		merged.Warnings = append(merged.Warnings, part.Warnings...)
	}
	var ids []string
	for _, c := range check.All() {
		ids = append(ids, c.ID)
	}
	for _, id := range slices.Concat(ids, cluster.ProbeIDs(), optional, []string{leaks.ID}) {
		result := check.Result{ID: id, Status: check.Pending, Message: "not run: the cell did not get this far"}
		if index := slices.IndexFunc(judged, func(r check.Result) bool { return r.ID == id }); index >= 0 {
			result = judged[index]
		}
		merged.Checks = append(merged.Checks, result)
	}
	merged.Checks = append(merged.Checks, slices.DeleteFunc(judged, func(r check.Result) bool { return r.ID != diagnose.EvidenceComplete })...)
	merged.Verdict = diagnose.VerdictOf(merged.Checks)
	return merged
}
