package diagnose

import (
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var versionSkew = rule{"version-skew", about{
	evidence: "A worker is, or is asked to be, newer than the control plane; a kubelet is too old; a minor is skipped",
	grace:    "30 s",
	fix:      "Upgrade the control plane first, one minor at a time, and keep the workers at or behind it",
}, func(v *facts.View) []finding {
	skews := v.Skews()
	if len(skews) == 0 || !v.Sees() {
		return nil
	}
	f := finding{
		Cause: Cause{Fix: "Upgrade the control plane first, one minor at a time, and keep workers at its minor or at most three behind"},
		// One apply changes a control plane and its workers a moment apart, and a new Node is labelled after it joins.
		since: skews[0].Since, grace: 30 * time.Second,
		breaks: []check.Check{check.VersionSkew}, blocks: []check.Check{check.ClusterAvailable, check.MachinesRunning, check.Converged},
	}
	var problems []string
	for _, skew := range skews {
		f.Objects, problems = append(f.Objects, skew.Object), append(problems, skew.Problem)
	}
	f.Message = facts.Some(problems, "; ")
	return []finding{f}
}}
