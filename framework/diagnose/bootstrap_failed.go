package diagnose

import (
	"fmt"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var bootstrapFailed = rule{"bootstrap-failed", about{
	evidence: "An infrastructure machine's bootstrap condition has a `Failed` reason",
	grace:    "Final; 60 s at v1beta1's severity `Warning`",
	fix:      "Fix the command that the condition quotes, and replace the Machine",
}, func(v *facts.View) []finding {
	var found []finding
	for _, m := range v.Machines {
		c, ok := bootstrapFailure(m.Infra)
		if !ok || m.Deleting || m.NodeName != "" {
			continue
		}
		// Machines of one template fail alike, so the first speaks for the rest.
		if len(found) > 0 {
			found[0].Objects = append(found[0].Objects, facts.RefOf(m.Infra))
			continue
		}
		f := finding{
			Cause: Cause{
				Objects:      []string{facts.RefOf(m.Infra)},
				Message:      fmt.Sprintf("Machine %s failed to bootstrap, by %s=%s (%s)", m.GetName(), c.Type, c.Status, c.Reason),
				Fix:          "Correct the command or the kubeadm setting that failed in the bootstrap config, then replace the Machine",
				Consequences: unpaired(v),
			},
			// Every check waits for a Machine that never comes up.
			breaks: []check.Check{check.MachinesRunning}, blocks: check.All(),
			causedBy: []string{removedFlag.code},
			upstream: func(v *facts.View, _ []string) statements { return beneath(v, []string{facts.RefOf(m.Object)}) },
		}
		// In v1beta1, only the severity Error says that the provider has given up.
		if c.Severity != "" && c.Severity != "Error" {
			f.since, f.grace = c.Since, time.Minute
		}
		if !m.ControlPlane {
			f.blocks = behindWorker
		}
		found = append(found, f)
	}
	return found
}}

// bootstrapFailure goes by the reason, because the condition is also False while the commands are merely running.
func bootstrapFailure(infra *facts.Object) (facts.Condition, bool) {
	for _, c := range facts.Conditions(infra) {
		aboutBootstrap := strings.Contains(c.Type, "Bootstrap") || strings.Contains(c.Reason, "Bootstrap")
		if c.Status == "False" && aboutBootstrap && strings.Contains(c.Reason, "Failed") {
			return c, true
		}
	}
	return facts.Condition{}, false
}
