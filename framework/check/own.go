package check

import (
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/assertion"
)

// For returns All, and then the Intent's own checks.
func For(intent snapshot.Intent) []Check {
	checks := All()
	for _, a := range intent.Checks {
		own := Check{ID: a.Name, Doc: a.Assert, Judge: func(s *snapshot.Snapshot) Result {
			outcome := assertion.Judge(s, a)
			if !outcome.Holds {
				return pending("%s", snapshot.ReduceText(outcome.Message))
			}
			return pass("%s", snapshot.ReduceText(outcome.Message))
		}}
		own.Management, own.Workload = assertion.Kinds(a)
		checks = append(checks, own)
	}
	return checks
}
