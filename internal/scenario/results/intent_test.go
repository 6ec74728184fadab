package results

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// judged reads words such as a=fail, and !code for a cause.
func judged(text string) (j diagnose.Judgement) {
	for _, word := range strings.Fields(text) {
		if id, status, isCheck := strings.Cut(word, "="); isCheck {
			j.Checks = append(j.Checks, check.Result{ID: id, Status: check.Status(status)})
		} else {
			j.Causes = append(j.Causes, diagnose.Cause{Code: word[1:], Message: "no such zone"})
		}
	}
	return j
}

func told(j diagnose.Judgement) string {
	text := string(j.Verdict)
	for _, r := range j.Checks {
		text += fmt.Sprint(" ", r.ID, "=", r.Status)
	}
	for _, c := range j.Causes {
		text += " !" + c.Code
	}
	for _, c := range j.Warnings {
		text += " ?" + c.Code
	}
	return text
}

func TestOnlyTheExpectedFailureIsAPass(t *testing.T) {
	zone := snapshot.Expectation{Cause: "infrastructure-failed", Message: "such zone"}
	for given, want := range map[string]string{
		"a=fail b=pending no-leaks=pass !infrastructure-failed":                  "pass a=skipped b=skipped no-leaks=pass fails-as-expected=pass ?infrastructure-failed",
		"a=fail no-leaks=fail !infrastructure-failed !deletion-blocked":          "fail a=skipped no-leaks=fail fails-as-expected=pass !deletion-blocked ?infrastructure-failed",
		"a=fail no-leaks=unproven !infrastructure-failed":                        "pass a=skipped no-leaks=skipped fails-as-expected=pass ?infrastructure-failed",
		"a=fail no-leaks=pending !infrastructure-failed":                         "inconclusive a=skipped no-leaks=pending fails-as-expected=pass ?infrastructure-failed",
		"a=fail no-leaks=pass evidence-complete=unproven !infrastructure-failed": "inconclusive a=skipped no-leaks=pass evidence-complete=unproven fails-as-expected=pass ?infrastructure-failed",
		"a=fail no-leaks=pass !bootstrap-failed":                                 "fail a=fail no-leaks=pass fails-as-expected=fail !bootstrap-failed",
		"a=fail b=fail no-leaks=pass !infrastructure-failed !command-failed":     "fail a=fail b=fail no-leaks=pass fails-as-expected=fail !infrastructure-failed !command-failed",
		"a=pass no-leaks=pass":    "fail a=pass no-leaks=pass fails-as-expected=fail !expectation-unmet",
		"a=pending no-leaks=pass": "inconclusive a=pending no-leaks=pass fails-as-expected=pending",
	} {
		if got := told(AsMeant(judged(given), nil, zone)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", given, got, want)
		}
	}
	zone.Message = "quota"
	if got := AsMeant(judged("a=fail !infrastructure-failed"), nil, zone); got.Verdict != diagnose.Fail {
		t.Errorf("other words give %s", told(got))
	}
}

func TestAWaiverExcusesItsCheckAlone(t *testing.T) {
	waivers := map[string]string{"a": "known"}
	for given, want := range map[string]string{
		"a=fail b=pass !x":  "pass a=waived b=pass ?x",
		"a=fail b=fail !x":  "fail a=waived b=fail !x",
		"a=fail !x":         "inconclusive a=waived ?x",
		"a=pass b=pass":     "pass a=waived b=pass ?waiver-unneeded",
		"a=skipped b=pass":  "pass a=skipped b=pass ?waiver-unneeded",
		"b=pass":            "pass b=pass ?waiver-unneeded",
		"a=unproven b=pass": "pass a=waived b=pass",
	} {
		if got := told(AsMeant(judged(given).Waive(waivers), waivers, snapshot.Expectation{})); got != want {
			t.Errorf("%s:\n got %s\nwant %s", given, got, want)
		}
	}
}

func TestACommandsStatusAndCasesBecomeChecks(t *testing.T) {
	exited := errors.New("exit status 1")
	for _, c := range []struct {
		ended               error
		cases, waived, want string
	}{
		{nil, "", "", "pass c=pass"},
		{exited, "", "", "fail c=fail !command-failed"},
		{exited, "A=pass", "", "fail c=fail c/a=pass !command-failed"},
		{nil, "A=pass a=fail", "", "fail c=fail c/a=pass c/a-2=fail !command-failed"},
		{nil, "A=skipped", "", "inconclusive c=unproven c/a=skipped"},
		{nil, "A=pass junit.xml=unproven", "", "inconclusive c=pass c/a=pass c/junit-xml=unproven"},
		{exited, "A=pass B=fail", "c/b", "pass c=waived c/a=pass c/b=waived"},
		{ErrKilled, "A=pass B=fail", "c/b", "fail c=fail c/a=pass c/b=waived !command-failed"},
		{exited, "A=fail B=fail", "c/b", "fail c=fail c/a=fail c/b=waived !command-failed"},
		{exited, "A=pass B=pass", "c/b", "fail c=fail c/a=pass c/b=waived !command-failed"},
	} {
		if got := told(OfCommand("c", c.ended, "", judged(c.cases).Checks, map[string]string{c.waived: "known"})); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
