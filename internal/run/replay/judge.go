package replay

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// judge judges a cluster's Snapshot, Journal and conformance results again, and holds them to what its run said, if it had one.
func judge(saved snapshot.Saved, tests conformance.Outcome) (report.Saved, error) {
	run, err := readResult(saved)
	if err != nil {
		return report.Saved{}, err
	}
	recorded, err := readJournal(saved, run)
	if err != nil {
		return report.Saved{}, err
	}
	gaps := slices.Concat(recorded.gaps, lostFiles(saved, run, tests))

	seen := diagnose.Judge(saved.Snapshot)
	seen.Checks = slices.DeleteFunc(seen.Checks, func(r check.Result) bool {
		return r.ID == diagnose.EvidenceComplete || has(recorded.steps.Checks, r.ID)
	})
	// The Journal can tell why a cluster came to a standstill, where its last Snapshot cannot.
	if len(recorded.invariants.Causes) > 0 {
		seen.Causes = slices.DeleteFunc(seen.Causes, results.Stalled)
	}
	intent := saved.Snapshot.Intent()
	for _, part := range []*diagnose.Judgement{&recorded.probes, &recorded.invariants, &tests.Judgement} {
		*part = part.Waive(intent.Waivers)
	}
	out := report.Saved{Cluster: saved.Cluster, Source: saved.Source, Missing: slices.Concat(gaps, saved.Gaps), Conformance: tests.Tally}
	out.Checks = slices.Concat(seen.Checks, recorded.probes.Checks, recorded.invariants.Checks, tests.Checks, recorded.steps.Checks)
	// What went wrong on the way comes before the state that it left.
	out.Causes = withNewCodes(slices.Concat(recorded.invariants.Causes, seen.Causes, recorded.probes.Causes, tests.Causes), recorded.steps.Causes)
	out.Warnings = slices.Concat(recorded.invariants.Warnings, seen.Warnings, recorded.probes.Warnings)
	out.Judgement = results.AsMeant(out.Judgement, nil, intent.Expect)

	gaps = append(gaps, saved.Snapshot.Missing()...)
	if run != nil {
		var lost []string
		// A bundle that was saved without a Journal has only its run's word.
		if recorded.incomplete || saved.Checksums && saved.JournalName != "" {
			lost = slices.Concat(cluster.ProbeIDs(), invariantIDs)
		}
		if len(tests.Checks) == 0 {
			lost = append(lost, conformance.IDs()...)
		}
		holdToRun(&out, run, lost)
		out.Judgement = results.AsMeant(out.Judgement, intent.Waivers, snapshot.Expectation{})
	}
	out.Checks = slices.Concat(out.Checks, unjudged(out.Checks, saved), diagnose.MissingEvidence(gaps))
	if out.Verdict = diagnose.VerdictOf(out.Checks); run != nil {
		concludeAsRun(&out, run)
	}
	if out.Verdict == diagnose.Inconclusive {
		out.Suspects = seen.Suspects
	}
	return out, nil
}

// readResult returns what a bundle's run said, or nil if there is no word of it that can be trusted.
func readResult(saved snapshot.Saved) (*report.Cell, error) {
	file, found := fileAt(saved, ResultFile)
	if !found || slices.Contains(saved.Damaged, ResultFile) {
		return nil, nil
	}
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	var run report.Cell
	if err := json.Unmarshal([]byte(text), &run); err != nil {
		return nil, fmt.Errorf("%s: %w; fetch the bundle again", file.Name, err)
	}
	if run.Verdict == "" || len(run.Checks) == 0 {
		return nil, fmt.Errorf("%s has no verdict or no checks, so it is not a cell's result; fetch the bundle again", file.Name)
	}
	return &run, nil
}

// holdToRun gives each check of the run the worse of its two results. One that nothing judges again stands as it was,
// unless it passed on evidence that is lost.
func holdToRun(out *report.Saved, run *report.Cell, lost []string) {
	again := out.Checks
	out.Checks = nil
	for _, then := range run.Checks {
		now, i := then, slices.IndexFunc(again, func(r check.Result) bool { return r.ID == then.ID })
		if i >= 0 {
			now = again[i]
			again = slices.Delete(again, i, i+1)
		}
		if then.Status == check.Pass && (now.Status == check.Skipped || i < 0 && slices.Contains(lost, then.ID)) {
			now.Status, now.Message = check.Unproven, "it passed in the run, and the bundle no longer shows it"
		}
		if now.Status != then.Status && !notRun(then) {
			out.Differences = append(out.Differences, fmt.Sprintf("%s was %s in the run, and is %s in the files", then.ID, then.Status, now.Status))
		}
		if then.Status == check.Fail && (i < 0 || now.Status != check.Fail) {
			out.Causes = withNewCodes(out.Causes, run.Causes)
		}
		if slices.Index(bestToWorst, then.Status) > slices.Index(bestToWorst, now.Status) {
			now = then
		}
		out.Checks = append(out.Checks, now)
	}
	for _, now := range again {
		switch {
		case now.Status == check.Fail:
		case slices.Contains(invariantIDs, now.ID): // the run did not ask for it
			continue
		case now.Status == check.Pending:
			now.Status, now.Message = check.Skipped, "the check is newer than the run, which did not wait for it: "+now.Message
		}
		out.Checks = append(out.Checks, now)
	}
}

var bestToWorst = []check.Status{check.Skipped, check.Pass, check.Waived, check.Unproven, check.Pending, check.Fail}

func notRun(r check.Result) bool {
	return r.Status == check.Pending && strings.HasPrefix(r.Message, "not run:")
}

// concludeAsRun keeps what the run knew beyond its checks: that it was cut short, or that the lab was at fault.
func concludeAsRun(out *report.Saved, run *report.Cell) {
	out.Reason = run.Reason
	switch excused := run.Verdict == diagnose.Inconclusive && diagnose.VerdictOf(run.Checks) == diagnose.Fail; {
	case excused:
		out.Verdict, out.Warnings, out.Causes = run.Verdict, withNewCodes(append(out.Warnings, out.Causes...), run.Warnings), nil
	case run.Verdict == diagnose.Fail && out.Verdict != diagnose.Fail:
		out.Verdict, out.Causes = run.Verdict, withNewCodes(out.Causes, run.Causes)
	case run.Verdict != diagnose.Pass && out.Verdict == diagnose.Pass:
		out.Verdict = diagnose.Inconclusive
	}
	if out.Verdict != run.Verdict {
		out.Differences = append(out.Differences, fmt.Sprintf("the verdict was %s in the run, and is %s in the files", run.Verdict, out.Verdict))
	}
}

// unjudged says why the checks that need more than a Snapshot were skipped, if they were.
func unjudged(judged []check.Result, saved snapshot.Saved) (skipped []check.Result) {
	skip := func(why string, ids ...string) {
		for _, id := range ids {
			if !has(judged, id) {
				skipped = append(skipped, check.Result{ID: id, Status: check.Skipped, Message: why})
			}
		}
	}
	if saved.JournalName == "" {
		skip("it needs a run's Journal", slices.Concat(cluster.ProbeIDs(), invariantIDs)...)
	} else {
		skip("the Journal has no probes that ran to their end", cluster.ProbeIDs()...)
		skip("the Journal has no operation that it applies to", invariantIDs...)
	}
	skip("it needs a run's record of the deletion", leaks.ID)
	return skipped
}

func has(results []check.Result, id string) bool {
	return slices.ContainsFunc(results, func(r check.Result) bool { return r.ID == id })
}

// withNewCodes adds the causes that say something else. One fault may be worded in two ways.
func withNewCodes(known, more []diagnose.Cause) []diagnose.Cause {
	return slices.Concat(known, slices.DeleteFunc(slices.Clone(more), func(c diagnose.Cause) bool {
		return slices.ContainsFunc(known, func(k diagnose.Cause) bool { return k.Code == c.Code })
	}))
}

func fileAt(saved snapshot.Saved, at string) (snapshot.Entry, bool) {
	if i := slices.IndexFunc(saved.Files, func(f snapshot.Entry) bool { return f.Path == at }); i >= 0 {
		return saved.Files[i], true
	}
	return snapshot.Entry{}, false
}
