package diagnose_test

import (
	"slices"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestAConfigsOwnCheckIsAwaitedAndCanBeWaived(t *testing.T) {
	for _, c := range []struct {
		name, assert string
		within       time.Duration
		waived       bool
		status       check.Status
		verdict      diagnose.Verdict
	}{
		{"it holds", "has(object.spec.providerID)", time.Second, false, check.Pass, diagnose.Pass},
		{"it has time left", "false", 1000 * time.Hour, false, check.Pending, diagnose.Inconclusive},
		{"its time is up", "false", time.Second, false, check.Fail, diagnose.Fail},
		{"it is waived", "false", time.Second, true, check.Waived, diagnose.Pass},
	} {
		w := healthy(t)
		w.intent.StallSeconds = int(c.within.Seconds())
		w.intent.Checks = []snapshot.Assertion{{Name: "own", Workload: "Node", Assert: c.assert}}
		if c.waived {
			w.intent.Waivers = map[string]string{"own": "known"}
		}
		j := diagnose.Judge(w.snapshot())
		got := j.Checks[slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == "own" })]
		named := len(j.Causes) == 1 && j.Causes[0].Code == "check-failed" && len(j.Causes[0].Objects) > 0
		if got.Status != c.status || j.Verdict != c.verdict || named != (c.status == check.Fail) {
			t.Errorf("%s: got %+v, %s and %+v", c.name, got, j.Verdict, j.Causes)
		}
	}
}
