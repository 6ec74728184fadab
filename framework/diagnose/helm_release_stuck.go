package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var helmBusy = regexp.MustCompile(`another operation \S+ is in progress`)

var helmReleaseStuck = rule{"helm-release-stuck", about{
	evidence: "A release is `pending-install`, `pending-upgrade` or `pending-rollback`, or Helm refuses to touch it for that reason",
	grace:    "60 s, and the release's timeout too if Helm is told to wait",
	fix:      "Roll the release back or uninstall it, so that the controller starts again",
}, func(v *facts.View) []finding {
	initialised := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized")
	var found []finding
	for _, d := range v.Deliveries {
		if d.Release == nil || d.Waiting == "" || !initialised.True() {
			continue
		}
		said, state := facts.ConditionOf(d.Release, "HelmReleaseReady", "Ready"), facts.Str(d.Release, "status", "status")
		pending := strings.HasPrefix(state, "pending-")
		if failed, words, _ := helmFailure(v, d); !helmBusy.MatchString(words.Message) && (failed != nil || !pending && said.Reason != "HelmReleasePending") {
			continue
		}
		if !pending {
			state = "pending"
		}
		name, namespace := cmp.Or(facts.Str(d.Release, "spec", "releaseName"), d.Name), cmp.Or(facts.Str(d.Release, "spec", "namespace"), "default")
		undo := "rollback"
		if state == "pending-install" || state == "pending" && facts.Int(d.Release, "status", "revision") < 2 {
			undo = "uninstall"
		}
		f := finding{
			Cause: Cause{
				Objects: []string{facts.RefOf(d.Release), facts.RefOf(d.By)},
				Message: fmt.Sprintf("The release %s/%s is stuck: it is %s, and Helm does not resume an operation that was cut short. %s says %s",
					namespace, name, state, facts.Title(d.Release), said),
				Fix: fmt.Sprintf("Run helm %s %s --namespace %s against the workload cluster, so that the controller can start again", undo, name, namespace),
			},
			since: facts.Latest(d.At, initialised.Since, facts.Changed(d.Release)), grace: time.Minute + helmWait(d.Release),
			breaks: []check.Check{check.AddonsDelivered},
		}
		f.blockBehind(v, d)
		found = append(found, f)
	}
	return found
}}

// helmWait is how long an operation that is under way may keep a release pending.
func helmWait(release *facts.Object) time.Duration {
	options := facts.Field[map[string]any](release.Object, "spec", "options")
	if !facts.Field[bool](options, "wait") && !facts.Field[bool](options, "atomic") {
		return 0
	}
	if timeout, err := time.ParseDuration(facts.Field[string](options, "timeout")); err == nil && timeout > 0 {
		return timeout
	}
	return 10 * time.Minute
}
