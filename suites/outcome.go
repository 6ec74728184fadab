package suites

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/types"
	"github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// admit skips a spec that would find the cluster broken.
func (r *runner) admit() {
	if r.asked {
		return
	}
	r.asked = true
	if suite := suiteOf(ginkgo.CurrentSpecReport()); suite != r.suites[0].Name && suite != teardownSuite.Name {
		if r.stopped() {
			ginkgo.Skip(results.Unreached)
		}
		r.live.Began = time.Now()
		r.live.Progress()
	}
	r.started = true
}

// requireProof fails a spec that got to its end while one of its checks is unproven.
func (r *runner) requireProof() {
	spec := ginkgo.CurrentSpecReport()
	own := r.resultsOf(checksOf(spec)...)
	if r.started && !spec.Failed() && slices.ContainsFunc(own.Checks, func(c check.Result) bool { return c.Status == check.Unproven }) {
		gomega.Expect(own).To(Pass())
	}
}

// stopped tells whether the cluster is unfit for a further spec. An assertion that failed by itself does not make it so.
func (r *runner) stopped() bool {
	health := diagnose.VerdictOf(r.resultsOf(append(bringUpSuite.ids(), diagnose.EvidenceComplete)...).Checks)
	return r.live.Trouble != nil || r.live.Open || health != diagnose.Pass || r.cause() != nil || len(r.live.Last.Causes) > 0
}

// cause is the first that the cluster has shown.
func (r *runner) cause() *diagnose.Cause {
	causes := r.live.Judgement().Causes
	if i := slices.IndexFunc(causes, func(c diagnose.Cause) bool { return !results.Apart(c) }); i >= 0 {
		return &causes[i]
	}
	return nil
}

// conclude gives a spec's checks the results that the spec itself has not, and records them.
func (r *runner) conclude(spec ginkgo.SpecReport) {
	started := r.started
	r.asked, r.started = false, false
	// A clean-up that fails after a Skip leaves the spec's state as it was.
	if !spec.Failed() && len(spec.AdditionalFailures) > 0 {
		spec.State, spec.Failure = spec.AdditionalFailures[0].State, spec.AdditionalFailures[0].Failure
	}
	defer r.noteFailure(spec)
	defer r.actions.RecordSteps()
	if suiteOf(spec) != teardownSuite.Name {
		r.live.Fault(context.Cause(r.actions.Lifetime()))
		if started {
			r.live.Judged = time.Now()
		}
	}
	if spec.State.Is(types.SpecStatePanicked | types.SpecStateAborted) {
		r.live.Fault(fmt.Errorf("the spec %q %s at %s: %s", spec.FullText(), spec.State, spec.Failure.Location, cmp.Or(spec.Failure.ForwardedPanic, spec.FailureMessage())))
	}

	ids := checksOf(spec)
	undecided := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return r.resultsOf(id).Checks[0].Message != results.Unreached })
	switch failed := spec.State.Is(types.SpecStateFailed | types.SpecStateTimedout); {
	case len(ids) == 0, r.live.Trouble != nil:
	case started && r.cause() != nil && suiteOf(spec) != teardownSuite.Name:
		r.concludeWithCause(spec, cmp.Or(append(undecided, ids...)...), failed)
	case failed && slices.ContainsFunc(r.resultsOf(ids...).Checks, func(c check.Result) bool { return c.Judged == check.Fail }):
		// It did not get past a step that is waived, and its other checks stay as they are.
	case failed && strings.Contains("\n"+spec.FailureMessage(), "\n"+notProven):
		for _, id := range undecided {
			r.live.Judge(id, results.Finding{Doubt: snapshot.ReduceText(strings.Replace(spec.FailureMessage(), notProven, "", 1))})
		}
	// Teardown and a command give their own causes.
	case failed && (suiteOf(spec) != teardownSuite.Name && suiteOf(spec) != commandsSuite.Name || len(undecided) > 0):
		r.live.Conclude(assertionFailed(cmp.Or(append(undecided, ids[len(ids)-1])...), spec))
	case spec.State == types.SpecStatePassed && started && len(ids) == 1 && len(undecided) == 1:
		r.Proved(ids[0], "%s", spec.LeafNodeText)
	// Ginkgo also skips what comes after an interrupt, or after a BeforeAll that failed.
	case spec.State.Is(types.SpecStateSkipped|types.SpecStatePending) && (started || r.failure == nil) && !r.stopped():
		r.skipped("not run: "+cmp.Or(snapshot.ReduceText(spec.FailureMessage()), "the spec is pending"), undecided...)
	}
}

// concludeWithCause decides the check of a spec during which the cluster showed a cause.
func (r *runner) concludeWithCause(spec ginkgo.SpecReport, id string, failed bool) {
	shared := r.suites[0].shared
	// Some causes come with no failure, as when the lab is at fault or the conformance tests were cut short.
	blamed := len(r.live.Last.Causes) > 0 || r.Journal().Judge().Verdict == diagnose.Fail
	// Any other cause must fail a check, also where what failed is none of the cell's.
	nothingFailed := r.live.Judgement().Verdict != diagnose.Fail
	switch {
	case failed && shared != nil && len(shared.Provokes) > 0 && results.Stalled(*r.cause()):
		// Such a spec holds its cluster still on purpose, so only its own message says what it waited for.
		r.live.Conclude(assertionFailed(id, spec))
	case blamed && nothingFailed, blamed && failed && (isOwnCheck(id) || shared != nil):
		r.live.Conclude(diagnose.Judgement{Checks: []check.Result{{ID: id, Status: check.Fail, Message: r.cause().Message}}})
	}
}

// noteFailure keeps the first failure of a spec that no waiver covers.
func (r *runner) noteFailure(spec ginkgo.SpecReport) {
	switch own := r.resultsOf(checksOf(spec)...).Checks; {
	case !spec.Failed() || r.failure != nil:
	case accepted(own) && slices.ContainsFunc(own, func(c check.Result) bool { return c.Status == check.Waived && c.Judged != check.Pass }):
		r.waived = true
	default:
		r.failure = fmt.Errorf("the spec %q %s: %s", spec.FullText(), spec.State, strings.TrimSpace(spec.FailureMessage()+" "+spec.Failure.ForwardedPanic))
	}
}

func assertionFailed(id string, spec ginkgo.SpecReport) diagnose.Judgement {
	var f results.Finding
	f.Add(results.SpecFailed.Code, []string{}, results.SpecFailed.Fix, "The spec %q failed at %s:%d: %s",
		suiteOf(spec)+" "+spec.LeafNodeText, filepath.Base(spec.Failure.Location.FileName), spec.Failure.Location.LineNumber,
		facts.Brief(snapshot.ReduceText(spec.FailureMessage())))
	return diagnose.Judgement{Checks: []check.Result{{ID: id, Status: check.Fail, Message: f.Causes[0].Message}}, Causes: f.Causes}
}

// skipped gives checks a reason why they were not tried. Any other result for them wins.
func (c *Cell) skipped(why string, ids ...string) {
	for _, id := range ids {
		c.live.NotRun = append(c.live.NotRun, check.Result{ID: id, Status: check.Skipped, Message: why})
	}
}
