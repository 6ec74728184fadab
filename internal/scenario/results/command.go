package results

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// CommandFailed is the cause of a config's command that fails.
var CommandFailed = diagnose.Rule{
	Code:     "command-failed",
	Evidence: "One of the config's commands ended with an error, or reported a failed test. It quotes the test, or the end of the output",
	Fix:      "Start from the command's own words. The bundle's commands folder has its output",
}

// ErrKilled marks the end of a command that no test case accounts for.
var ErrKilled = errors.New("it was killed")

// OfCommand makes a check of a command, and one of each of its test cases. ended is how it failed, if it did.
// A waiver of the command covers its cases. Waivers of all the cases that failed cover its exit status.
func OfCommand(id string, ended error, output string, cases []check.Result, waivers map[string]string) diagnose.Judgement {
	var j diagnose.Judgement
	var failures []string
	var excuse string
	for _, test := range cases {
		name := snapshot.ReduceText(test.ID)
		test.ID, test.Message = IDUnder(id, name), cmp.Or(test.Message, name)
		for first, n := test.ID, 2; Find(j, test.ID).ID != ""; n++ {
			test.ID = fmt.Sprint(first, "-", n)
		}
		if reason := cmp.Or(waivers[test.ID], waivers[id]); reason != "" {
			if test = test.Waive(reason); test.Judged == check.Fail {
				excuse = reason
			}
		}
		if test.Status == check.Fail {
			failures = append(failures, name+": "+test.Message)
		}
		j.Checks = append(j.Checks, test)
	}

	whole := check.Result{ID: id, Status: check.Pass, Message: "it ended well"}
	ran := slices.ContainsFunc(j.Checks, func(r check.Result) bool { return r.Status != check.Skipped })
	switch {
	case len(failures) > 0:
		whole.Status, whole.Message = check.Fail, facts.Count(len(failures), "test")+" failed: "+facts.Some(failures, "; ")
	case excuse != "" && !errors.Is(ended, ErrKilled):
		whole = check.Result{ID: id, Status: check.Fail, Message: "only waived tests failed"}.Waive(excuse)
	case ended != nil:
		whole.Status, whole.Message = check.Fail, fmt.Sprintf("%v: %s", ended, facts.Brief(cmp.Or(command.Tail(output, 5), "it printed nothing")))
	case len(cases) > 0 && !ran:
		whole.Status, whole.Message = check.Unproven, "it skipped every test"
	}
	if whole.Status == check.Fail {
		j.Causes = []diagnose.Cause{{Code: CommandFailed.Code, Objects: []string{}, Message: "The check " + id + " failed: " + whole.Message, Fix: CommandFailed.Fix}}
	}
	j.Checks = slices.Insert(j.Checks, 0, whole)
	j.Verdict = diagnose.VerdictOf(j.Checks)
	return j
}
