package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/leaks"
)

// FailsAsExpected is the check of a cell that is meant to fail, and ExpectationDoc what it proves.
const (
	FailsAsExpected = "fails-as-expected"
	ExpectationDoc  = "The cell fails with the cause and the message of its `expect`."
)

var (
	// ExpectationUnmet is the cause of such a cell that works.
	ExpectationUnmet = diagnose.Rule{
		Code:     "expectation-unmet",
		Evidence: "A cell that is meant to fail has passed every check",
		Fix:      "Make the provider refuse what this flavor asks for, or remove the cell's expect",
	}
	// WaiverUnneeded is a warning.
	WaiverUnneeded = diagnose.Rule{
		Code:     "waiver-unneeded",
		Evidence: "A warning: what a cell waives holds, does not apply, or is not found",
		Fix:      "Remove it from waive",
	}
)

// AsMeant is the last word on a cell: it holds the whole judgement to the waivers and the expectation of its config.
func AsMeant(j diagnose.Judgement, waivers map[string]string, expected snapshot.Expectation) diagnose.Judgement {
	j.Checks, j.Warnings = slices.Clone(j.Checks), slices.Clone(j.Warnings)
	for _, id := range slices.Sorted(maps.Keys(waivers)) {
		result := Find(j, id)
		why := map[check.Status]string{check.Skipped: "it does not apply"}[result.Status]
		if result.Judged == check.Pass {
			why = "it holds"
		} else if result.ID == "" && diagnose.VerdictOf(j.Checks) == diagnose.Pass {
			why = "the cell has no such check"
		}
		if why != "" {
			j.Warnings = append(j.Warnings, diagnose.Cause{
				Code: WaiverUnneeded.Code, Objects: []string{}, Message: fmt.Sprintf("The check %s is waived, and %s", id, why), Fix: WaiverUnneeded.Fix,
			})
		}
	}
	if expected != (snapshot.Expectation{}) {
		j = expect(j, expected)
	}
	j.Verdict = diagnose.VerdictOf(j.Checks)
	return j
}

// expect makes the right failure a pass. The cluster must still be deleted with nothing left.
func expect(j diagnose.Judgement, expected snapshot.Expectation) diagnose.Judgement {
	j.Checks = slices.DeleteFunc(j.Checks, func(r check.Result) bool { return r.ID == FailsAsExpected })
	causes := slices.Clone(j.Causes)
	var leaked []diagnose.Cause
	if Find(j, leaks.ID).Status == check.Fail {
		causes = slices.DeleteFunc(causes, leaks.IsCause)
		leaked = slices.DeleteFunc(slices.Clone(j.Causes), func(c diagnose.Cause) bool { return !leaks.IsCause(c) })
	}
	ofCluster := slices.DeleteFunc(slices.Clone(j.Checks), func(r check.Result) bool { return r.ID == leaks.ID })
	result := check.Result{ID: FailsAsExpected, Status: check.Pending, Message: Unreached}

	switch match, verdict := slices.IndexFunc(causes, func(c diagnose.Cause) bool { return meets(c, expected) }), diagnose.VerdictOf(ofCluster); {
	case verdict == diagnose.Fail && match >= 0 && (len(causes) == 1 || !slices.ContainsFunc(causes, Apart)):
		result.Status, result.Message = check.Pass, causes[match].Code+": "+causes[match].Message
		j.Causes, j.Warnings = append([]diagnose.Cause{}, leaked...), append(j.Warnings, causes...)
		for i, r := range j.Checks {
			// no-leaks is unproven only if the Cluster was refused.
			excused := r.Status == check.Unproven || r.ID != leaks.ID && (r.Status == check.Fail || r.Status == check.Pending)
			if excused && r.ID != diagnose.EvidenceComplete {
				j.Checks[i].Status, j.Checks[i].Message = check.Skipped, "the cell is meant to fail"
			}
		}
	case verdict == diagnose.Fail:
		result.Status, result.Message = check.Fail, "it has a failure other than "+expected.String()
		if other := slices.IndexFunc(causes, func(c diagnose.Cause) bool { return !meets(c, expected) }); other >= 0 {
			causes[other].Consequences = append(slices.Clone(causes[other].Consequences), "This is not the failure that the cell expects: "+expected.String())
			j.Causes = append(causes, leaked...)
		}
	case verdict == diagnose.Pass:
		result.Status, result.Message = check.Fail, "every check holds"
		j.Causes = append([]diagnose.Cause{{
			Code: ExpectationUnmet.Code, Objects: []string{}, Fix: ExpectationUnmet.Fix,
			Message: "The cell is meant to fail with " + expected.String() + ", and every check holds",
		}}, leaked...)
	}
	j.Checks = append(j.Checks, result)
	return j
}

func meets(c diagnose.Cause, expected snapshot.Expectation) bool {
	says := func(text string) bool { return strings.Contains(text, expected.Message) }
	return (expected.Cause == "" || c.Code == expected.Cause) &&
		(says(c.Message) || slices.ContainsFunc(c.Evidence, func(st diagnose.Statement) bool { return says(st.Text) }))
}
