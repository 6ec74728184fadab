package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var (
	// cloudRefusal matches what a retry will not change.
	cloudRefusal = regexp.MustCompile(`(?i)over quota|quota.{0,80}(exceed|reach)|exceed.{0,80}quota|(instance|vcpu|vpc|address|resource)[_ ]?limit[_ ]?exceeded|` +
		`unauthori[sz]ed|unauthenticated|auth(entication|orization)? ?fail|access ?denied|permission ?denied|forbidden|incorrect user name|invalid_client|InvalidClientTokenId|` +
		`(invalid|bad|wrong|expired|no valid) ?(credential|token|api key)|credentials? ?(is |are )?(invalid|expired|refused|rejected)|InvalidAMI|` +
		`(image|\bami|flavou?r|template|(instance|machine|server) ?type|secret)\b.{0,120}(not found|does not exist)|(image|secret|flavou?r)NotFound|` +
		`(unknown|invalid|no such|(unable to|failed to|could not|cannot) find( an?)?) (image|ami\b|flavou?r|template|(instance|machine|server) type)`)
	failedReason = regexp.MustCompile(`Fail|Error|Invalid|Denied|Unauthori|Forbidden|Exceeded|NotFound`)
	// A provider waits for these to pass.
	passing = regexp.MustCompile(`(?i)rate[_ ]?limit|per (minute|100 seconds)|throttl|RequestLimit|too many requests|try again|the object has been modified`)
)

var infrastructureFailed = rule{"infrastructure-failed", about{
	evidence: "The infrastructure cluster, a machine, a pool or a managed control plane has a failure message, or is not ready and reports an error in a condition, an Event or its controller's log",
	grace:    "Final for a failure message; 20 s for refused credentials, a quota or an unknown image; 60 s at severity `Error`; else a stall, as for a Machine that has had a Node",
	fix:      "Fix what the provider's words name, and replace a Machine that has failed for good",
}, func(v *facts.View) []finding {
	var found []finding
	byKind := map[string]int{}
	for _, i := range infrastructure(v) {
		f, failed := infrastructureFailure(v, i.Object)
		if !failed || i.leaving {
			continue
		}
		// Machines of one template fail alike, and so does all that shares the credentials.
		key := i.GetKind() + cloudRefusal.FindString(f.Message)
		if at, seen := byKind[key]; seen {
			found[at].Objects = append(found[at].Objects, facts.RefOf(i.Object))
			continue
		}
		f.Objects, f.Consequences, f.causedBy = []string{facts.RefOf(i.Object)}, unpaired(v), []string{providerNotRunning.code}
		f.Fix = "Fix what the provider names: the credentials, the quota, or the image or size in the template. Then replace any Machine that has failed for good"
		f.breaks, f.blocks = i.holds()
		// A health check replaces a Machine whose instance is lost.
		f.needsStall = f.needsStall || i.joined
		byKind[key], found = len(found), append(found, f)
		if i.shared && !f.needsStall {
			break
		}
	}
	return found
}}

// infra is an object that stands for something in a cloud.
type infra struct {
	*facts.Object
	shared, worker, joined, leaving bool
}

// infrastructure returns what the whole cluster shares, then the control plane's machines, then the workers'.
func infrastructure(v *facts.View) []infra {
	all := []infra{{Object: v.Follow(v.Cluster(), "spec", "infrastructureRef"), shared: true}}
	if cp := v.ControlPlane(); cp != nil && strings.Contains(cp.GetKind(), "Managed") {
		all = append(all, infra{Object: cp, shared: true})
	}
	for _, worker := range []bool{false, true} {
		for _, m := range v.Machines {
			if m.ControlPlane != worker {
				all = append(all, infra{Object: m.Infra, worker: worker, joined: m.NodeName != "", leaving: m.Deleting})
			}
		}
	}
	for _, pool := range v.Pools {
		all = append(all, infra{Object: v.Follow(pool, "spec", "template", "spec", "infrastructureRef"), worker: true, leaving: pool.GetDeletionTimestamp() != nil})
	}
	return slices.DeleteFunc(all, func(i infra) bool { return i.Object == nil })
}

func (i infra) holds() (breaks, blocks []check.Check) {
	if i.worker {
		return []check.Check{check.MachinesRunning, check.ClusterAvailable, check.Converged}, behindWorker
	}
	return []check.Check{check.MachinesRunning, check.ClusterAvailable, check.Converged}, check.All()
}

func infrastructureFailure(v *facts.View, o *facts.Object) (f finding, failed bool) {
	if _, bootstrap := bootstrapFailure(o); bootstrap {
		return f, false
	}
	for _, status := range []map[string]any{facts.Field[map[string]any](o.Object, "status"), facts.Field[map[string]any](o.Object, "status", "deprecated", "v1beta1")} {
		if words := cmp.Or(facts.Field[string](status, "failureMessage"), facts.Field[string](status, "failureReason")); words != "" {
			f.Message = fmt.Sprintf("%s has failed: %s", facts.Title(o), facts.Brief(words))
			return f, true
		}
	}
	if provisioned(o) {
		return f, false
	}
	f.since = facts.Changed(o)
	c, refused := errorCondition(o)
	f.Message = fmt.Sprintf("%s says %s", facts.Title(o), c)
	if !refused {
		if words := refusalElsewhere(v, o); words != "" {
			f.Message, refused = fmt.Sprintf("%s is not ready, and its provider says: %s", facts.Title(o), words), true
		}
	}
	switch {
	case refused:
		f.grace = 20 * time.Second
	case c.Severity == "Error" && !passing.MatchString(c.Reason+c.Message):
		f.grace = time.Minute
	default:
		f.needsStall = true
	}
	return f, refused || c.Type != ""
}

func isRefusal(words string) bool {
	return cloudRefusal.MatchString(words) && !passing.MatchString(words)
}

// errorCondition prefers a refusal to another error. A bootstrap's conditions quote commands, which can hold any word.
func errorCondition(o *facts.Object) (worst facts.Condition, refused bool) {
	for _, c := range allConditions(o) {
		waiting := strings.HasPrefix(c.Reason, "Waiting") || c.Severity == "Info" || strings.Contains(c.Type+c.Reason+c.Message, "Bootstrap")
		switch {
		case c.True() || waiting || c.Type == "Paused" || c.Type == "Deleting":
		case isRefusal(c.Reason + " " + c.Message):
			return c, true
		case c.Severity == "Error" && worst.Severity != "Error", worst.Type == "" && failedReason.MatchString(c.Reason):
			worst = c
		}
	}
	return worst, false
}

// refusalElsewhere serves providers that set no condition. Only their latest word on an object that has no instance yet counts.
func refusalElsewhere(v *facts.View, o *facts.Object) string {
	if instanceRuns(o) {
		return ""
	}
	if events := eventsAbout(v.Management(), o); len(events) > 0 {
		last := events[len(events)-1]
		if words := eventWords(last); facts.Str(last, "type") == "Warning" && !eventTime(last).Before(facts.Changed(o)) && isRefusal(words) {
			return words
		}
	}
	if lines := providerLog(v, o); len(lines) > 0 {
		if words := loggedError(lines[len(lines)-1]); isRefusal(words) && !pullError.MatchString(words) {
			return words
		}
	}
	return ""
}

func instanceRuns(o *facts.Object) bool {
	return provisioned(o) || len(facts.Field[[]any](o.Object, "status", "addresses")) > 0
}

// allConditions adds those that a v1beta2 object keeps for v1beta1, where the error's own words often are.
func allConditions(o *facts.Object) []facts.Condition {
	if o == nil {
		return nil
	}
	old := &facts.Object{Object: map[string]any{"status": facts.Field[map[string]any](o.Object, "status", "deprecated", "v1beta1")}}
	return append(facts.Conditions(o), facts.Conditions(old)...)
}
