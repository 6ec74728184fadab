package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/assertion"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var checkFailed = Rule{
	Code:     "check-failed",
	Evidence: "The built-in checks hold, and one of the config's own does not. It names the objects and the expression",
	Grace:    "The check's `within` with no progress, or else a stall",
	Fix:      "Fix the provider or the template, or correct the check",
}

// failOwn fails those of the Intent's checks that have had their time. Until the built-in ones hold, it is the cluster that is awaited.
func (j *Judgement) failOwn(v *facts.View) {
	if len(v.Intent().Checks) == 0 || slices.ContainsFunc(check.All(), func(c check.Check) bool { return isOpen(j.Checks, c.ID) }) {
		return
	}
	for _, a := range v.Intent().Checks {
		if !isOpen(j.Checks, a.Name) || !stalled(v, cmp.Or(time.Duration(a.WithinSeconds)*time.Second, v.StallLimit())) {
			continue
		}
		result := &j.Checks[slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == a.Name })]
		result.Status = check.Fail
		j.Causes = append(j.Causes, Cause{
			Code: checkFailed.Code, Objects: append([]string{}, assertion.Judge(v.Snapshot, a).Objects...), Fix: checkFailed.Fix,
			Message: "The check " + a.Name + " does not hold: " + result.Message,
		})
	}
}
