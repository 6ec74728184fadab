// Package results collects what is known of a cell, and joins it into one judgement.
package results

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Unreached is the message of a check that nothing has judged.
const Unreached = "not run: the cell did not get this far"

// SpecFailed is the cause of an assertion that fails by itself.
var SpecFailed = diagnose.Rule{
	Code:     "spec-failed",
	Evidence: "An assertion of a spec failed, and the cluster shows no other cause. It quotes the assertion, with its file and line",
	Fix:      "Start from the assertion's message. The bundle's ginkgo.log has the spec's steps",
}

// Results is what a cell's specs have come to so far.
type Results struct {
	// Required lists the cell's checks, in the order in which they are reported.
	Required []string
	Journal  *journal.Journal
	// Waivers has the reason for each check that decides nothing.
	Waivers map[string]string
	// Last is the latest observation that passed every check, or the one with a cause. The report states it, and the bundle holds it.
	Last    cluster.Observation
	Network diagnose.Judgement
	// Steps has the checks that the specs decide.
	Steps diagnose.Judgement
	// NotRun has the results of checks whose specs did not run. Any other result for such a check wins.
	NotRun []check.Result
	// Trouble is the first error that is not the cluster's fault.
	Trouble error
	// Began is when the latest change to the cluster did, and Judged when the latest verdict came.
	Began, Judged time.Time
}

// Conclude adds to Steps, and returns what it added. A check's result replaces any earlier one.
func (r *Results) Conclude(j diagnose.Judgement) diagnose.Judgement {
	j = j.Waive(r.Waivers)
	r.Steps.Checks = append(slices.DeleteFunc(r.Steps.Checks, func(old check.Result) bool { return Find(j, old.ID).ID != "" }), j.Checks...)
	r.Steps.Causes, r.Steps.Warnings = append(r.Steps.Causes, j.Causes...), append(r.Steps.Warnings, j.Warnings...)
	return j
}

// Fault keeps an error as the Trouble, without credentials, unless there is one already.
func (r *Results) Fault(err error) {
	if r.Trouble == nil && err != nil {
		r.Trouble = errors.New(snapshot.ReduceText(err.Error()))
	}
}

// Judgement has a result for each required check.
func (r *Results) Judgement() diagnose.Judgement {
	seen, happened := r.Last.Waive(r.Waivers), r.Journal.Judge()
	// The Journal can tell why a cluster came to a standstill, where its last Snapshot cannot.
	if len(happened.Causes) > 0 {
		seen.Causes = slices.DeleteFunc(slices.Clone(seen.Causes), Stalled)
	}
	return Merge(r.Required, happened, seen, r.Network, r.Steps, diagnose.Judgement{Checks: r.NotRun})
}

// IDUnder makes a check's ID of a test's text.
func IDUnder(parent, text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return parent + "/" + strings.Join(words, "-")
}

// Require adds checks that only a spec knows of. Teardown's stays the last.
func (r *Results) Require(ids ...string) {
	for _, id := range ids {
		if !slices.Contains(r.Required, id) {
			r.Required = slices.Insert(r.Required, len(r.Required)-1, id)
		}
	}
}

// Apart reports whether a cause is a spec's or a command's own. It leaves the cluster fit for the next, and says nothing of any other cause.
func Apart(c diagnose.Cause) bool { return c.Code == SpecFailed.Code || c.Code == CommandFailed.Code }

// Stalled reports whether a cause says only where a cluster has come to a standstill.
func Stalled(c diagnose.Cause) bool { return c.Code == "unknown" || c.Code == "not-converged" }

// Find returns a check's result, or the zero Result.
func Find(j diagnose.Judgement, id string) check.Result {
	if i := slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == id }); i >= 0 {
		return j.Checks[i]
	}
	return check.Result{}
}

// Merge gives each required check its first result among the parts, or a failure if one has that. A check that none has is pending.
func Merge(required []string, parts ...diagnose.Judgement) diagnose.Judgement {
	merged := diagnose.Judgement{Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	for _, id := range required {
		var result check.Result
		for _, part := range parts {
			if found := Find(part, id); result.ID == "" || found.Status == check.Fail && result.Status != check.Fail {
				result = found
			}
		}
		if result.ID == "" {
			result = check.Result{ID: id, Status: check.Pending, Message: Unreached}
		}
		merged.Checks = append(merged.Checks, result)
	}
	for _, part := range parts {
		merged.Causes, merged.Warnings = append(merged.Causes, part.Causes...), append(merged.Warnings, part.Warnings...)
		if incomplete := Find(part, diagnose.EvidenceComplete); incomplete.ID != "" {
			merged.Checks = append(merged.Checks, incomplete)
		}
	}
	merged.Verdict = diagnose.VerdictOf(merged.Checks)
	for _, part := range parts {
		if merged.Verdict == diagnose.Inconclusive {
			merged.Suspects = append(merged.Suspects, part.Suspects...)
		}
	}
	return merged
}

// A Finding is what an action makes of one check. With causes it is a failure, with a doubt it is unproven,
// and with a proof it is a pass. With none of them, it has found nothing wrong so far.
type Finding struct {
	Causes       []diagnose.Cause
	Doubt, Proof string
	// Unsettled says that the cluster has just been moved or got new controllers, and shows symptoms that would pass.
	Unsettled bool
	// Err says why nothing could be found out.
	Err error
}

// Add adds a cause.
func (f *Finding) Add(code string, objects []string, fix, format string, args ...any) {
	f.Causes = append(f.Causes, diagnose.Cause{Code: code, Objects: objects, Message: snapshot.ReduceText(fmt.Sprintf(format, args...)), Fix: fix})
}
