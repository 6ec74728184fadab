package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// HoldWindow is how long a cluster that passes every check again is watched for a rollout that starts late.
const HoldWindow = 30 * time.Second

// A Fleet is a cluster's Machines and Nodes before something that must not replace them.
type Fleet struct {
	live   *operation.Cluster
	before *snapshot.Snapshot
	// event is what happened, as in "after the move".
	event, fix string
	// moved objects get new UIDs.
	moved bool
	// Growing allows new workers.
	Growing bool
}

// BeforeUpgrade notes the Machines and Nodes that an upgrade of the providers must keep.
func BeforeUpgrade(c *operation.Cluster) Fleet {
	return Fleet{
		live: c, before: c.Last.Snapshot, event: "the providers' upgrade",
		fix: "Keep the new release's defaults, conversions and webhooks from changing the specs of existing objects",
	}
}

// BeforeMove notes those that a move must keep.
func BeforeMove(c *operation.Cluster) Fleet {
	return Fleet{
		live: c, before: c.Last.Snapshot, event: "the move", moved: true,
		fix: "Have the controllers find their instances by what is in spec, since a move drops every status and changes every UID",
	}
}

// Replaced has a cause for each Machine or Node that is not the one that it was.
func (f Fleet) Replaced(s *snapshot.Snapshot) (v results.Finding) {
	report := func(o *object, format string, args ...any) {
		find(&v, codeRollout, refs(o), f.fix, "%s %s after %s", title(o), fmt.Sprintf(format, args...), f.event)
	}
	for _, is := range core(s, "Machine") {
		_, controls := is.GetLabels()[facts.Group+"/control-plane"]
		if current(f.before, is) == nil && (controls || !f.Growing) {
			report(is, "was created")
		}
	}
	for _, was := range core(f.before, "Machine") {
		switch is := current(s, was); {
		case is == nil || is.GetDeletionTimestamp() != nil:
			report(was, "was deleted")
		case !f.moved && is.GetUID() != was.GetUID():
			report(was, "changed its metadata.uid from %s to %s", was.GetUID(), is.GetUID())
		case text(is, "spec.providerID") != text(was, "spec.providerID"):
			report(was, "changed its spec.providerID from %q to %q", text(was, "spec.providerID"), text(is, "spec.providerID"))
		}
	}
	for _, was := range f.before.Workload().List("Node") {
		switch is := s.Workload().Get("Node", "", was.GetName()); {
		case !seesNodes(s):
		case is == nil:
			report(was, "was deleted")
		case is.GetUID() != was.GetUID():
			report(was, "changed its metadata.uid from %s to %s", was.GetUID(), is.GetUID())
		}
	}
	if len(v.Causes) > 0 {
		f.explain(&v.Causes[0], s)
	}
	return v
}

func seesNodes(s *snapshot.Snapshot) bool {
	return s.Workload().Collected("Node") && s.WorkloadError() == ""
}

// explain adds what has changed in the specs that Machines are made from, or else why Cluster API calls a Machine out of date.
func (f Fleet) explain(cause *diagnose.Cause, s *snapshot.Snapshot) {
	groups := core(f.before, "MachineDeployment", "MachinePool")
	var reasons []string
	for _, was := range slices.Concat(controlPlane(f.before), groups, infrastructure(f.before)["MachineTemplate"], follow(f.before, groups, "spec.template.spec.bootstrap.configRef")) {
		// The specs of two API versions cannot be compared.
		if is := current(s, was); is != nil && is.GetAPIVersion() == was.GetAPIVersion() {
			changed := slices.DeleteFunc(differences("spec", was.Object["spec"], is.Object["spec"]), func(d string) bool {
				return f.Growing && strings.HasPrefix(d, "spec.replicas ")
			})
			if len(changed) > 0 {
				reasons, cause.Objects = append(reasons, title(is)+" changed "+facts.Some(changed, ", ")), append(cause.Objects, refs(is)...)
			}
		}
	}
	for _, m := range core(s, "Machine") {
		if c := facts.ConditionOf(m, "UpToDate"); len(reasons) == 0 && c.Status == "False" {
			reasons = append(reasons, fmt.Sprintf("%s is not UpToDate: %s", title(m), c.Message))
		}
	}
	for _, reason := range reasons {
		cause.Message += ". " + snapshot.ReduceText(reason)
	}
}

// guard watches until done or limit, and returns as soon as anything is replaced.
func (f Fleet) guard(ctx context.Context, limit time.Duration, done func(*snapshot.Snapshot) bool) (v results.Finding) {
	_, err := watch(ctx, f.live, limit, func(s *snapshot.Snapshot) bool {
		v = f.Replaced(s)
		return len(v.Causes) > 0 || done(s)
	})
	v.Err = err
	return v
}

// Hold guards the fleet until every check passes, and then for HoldWindow. It asks no rule, because controllers
// that have just started leave statuses empty or stale, which rules would take for old faults.
func (f Fleet) Hold(ctx context.Context) results.Finding {
	f.live.Progress()
	v := f.guard(ctx, patience(f.live), func(s *snapshot.Snapshot) bool {
		return !slices.ContainsFunc(diagnose.Judge(s).Checks, func(r check.Result) bool { return r.Status == check.Pending || r.Status == check.Fail })
	})
	if v.Err != nil || len(v.Causes) > 0 {
		return v
	}
	return f.guard(ctx, HoldWindow, func(*snapshot.Snapshot) bool { return false })
}

// Reconciled spoils statuses, and guards the fleet until the new controllers have written them again.
// Until then, that nothing was replaced says nothing.
func (f Fleet) Reconciled(ctx context.Context) (replaced, reconciled results.Finding) {
	var now *snapshot.Snapshot
	limit, api := patience(f.live), f.live.Management
	if replaced = f.guard(ctx, limit, func(s *snapshot.Snapshot) bool { now = s; return true }); replaced.Err != nil || len(replaced.Causes) > 0 {
		return replaced, reconciled
	}
	applied, err := append(ofProvider(now), ofRollouts(now)...).apply(ctx, api)
	rest := applied
	if err == nil {
		replaced = f.guard(ctx, limit, func(s *snapshot.Snapshot) bool {
			_, rest = rest.split(s)
			return len(rest) == 0
		})
	}
	reconciled.Err = errors.Join(err, applied.undo(ctx, api))
	reconciled.Proof = fmt.Sprintf("clusterctl upgraded the providers, and the new controllers wrote again %s", applied)
	if len(applied) == 0 {
		reconciled.Doubt = "no object has a status by which to tell that the new controllers reconcile it"
	} else if len(rest) > 0 {
		reconciled.Doubt = fmt.Sprintf("in %.0f s, no controller wrote again %s", limit.Seconds(), rest)
	}
	return replaced, reconciled
}

// Kept is the last word, on a Snapshot that has passed every check.
func (f Fleet) Kept(s *snapshot.Snapshot) results.Finding {
	v := f.Replaced(s)
	machines, nodes := len(core(f.before, "Machine")), len(f.before.Workload().List("Node"))
	if nodes == 0 || !seesNodes(s) {
		v.Doubt = "the Nodes were not seen both before and after " + f.event
	}
	by := "UIDs"
	if f.moved {
		by = "names"
	}
	v.Proof = fmt.Sprintf("after %s, %d Machines have their %s and provider IDs, and %d Nodes their UIDs", f.event, machines, by, nodes)
	if f.moved {
		v.Proof += fmt.Sprintf("; every check holds on the target, which was watched for a further %.0f s", HoldWindow.Seconds())
	}
	return v
}
