package release

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// holdWindow is how long a cluster that passes every check again is watched for a rollout that starts late.
const holdWindow = 30 * time.Second

// A fleet is a cluster's Machines and Nodes before something that must not replace them.
type fleet struct {
	before *snapshot.Snapshot
	// event is what happened, as in "after the move".
	event, fix string
	// moved objects get new UIDs.
	moved bool
	// growing allows new workers.
	growing bool
}

// replaced has a cause for each Machine or Node that is not the one that it was.
func (f fleet) replaced(s *snapshot.Snapshot) (v verdict) {
	find := func(o *object, format string, args ...any) {
		v.find(codeRollout, refs(o), f.fix, "%s %s after %s", title(o), fmt.Sprintf(format, args...), f.event)
	}
	for _, is := range core(s, "Machine") {
		_, controls := is.GetLabels()[coreGroup+"/control-plane"]
		if current(f.before, is) == nil && (controls || !f.growing) {
			find(is, "was created")
		}
	}
	for _, was := range core(f.before, "Machine") {
		switch is := current(s, was); {
		case is == nil || is.GetDeletionTimestamp() != nil:
			find(was, "was deleted")
		case !f.moved && is.GetUID() != was.GetUID():
			find(was, "changed its metadata.uid from %s to %s", was.GetUID(), is.GetUID())
		case text(is, "spec.providerID") != text(was, "spec.providerID"):
			find(was, "changed its spec.providerID from %q to %q", text(was, "spec.providerID"), text(is, "spec.providerID"))
		}
	}
	for _, was := range f.before.Workload().List("Node") {
		switch is := s.Workload().Get("Node", "", was.GetName()); {
		case !seesNodes(s):
		case is == nil:
			find(was, "was deleted")
		case is.GetUID() != was.GetUID():
			find(was, "changed its metadata.uid from %s to %s", was.GetUID(), is.GetUID())
		}
	}
	if len(v.causes) > 0 {
		f.explain(&v.causes[0], s)
	}
	return v
}

func seesNodes(s *snapshot.Snapshot) bool {
	return s.Workload().Collected("Node") && s.WorkloadError() == ""
}

// explain adds what has changed in the specs that Machines are made from, or else why Cluster API calls a Machine out of date.
func (f fleet) explain(cause *diagnose.Cause, s *snapshot.Snapshot) {
	groups := core(f.before, "MachineDeployment", "MachinePool")
	var reasons []string
	for _, was := range slices.Concat(controlPlane(f.before), groups, infrastructure(f.before)["MachineTemplate"], follow(f.before, groups, "spec.template.spec.bootstrap.configRef")) {
		// The specs of two API versions cannot be compared.
		if is := current(s, was); is != nil && is.GetAPIVersion() == was.GetAPIVersion() {
			changed := slices.DeleteFunc(differences("spec", was.Object["spec"], is.Object["spec"]), func(d string) bool {
				return f.growing && strings.HasPrefix(d, "spec.replicas ")
			})
			if len(changed) > 0 {
				reasons, cause.Objects = append(reasons, title(is)+" changed "+some(changed)), append(cause.Objects, refs(is)...)
			}
		}
	}
	for _, m := range core(s, "Machine") {
		if c, _ := parts(field(m, "status.conditions"))["[UpToDate]"].(map[string]any); len(reasons) == 0 && c["status"] == "False" {
			reasons = append(reasons, fmt.Sprintf("%s is not UpToDate: %v", title(m), c["message"]))
		}
	}
	for _, reason := range reasons {
		cause.Message += ". " + snapshot.ReduceText(reason)
	}
}

// guard watches until done or limit, and fails the check as soon as anything is replaced.
func (f fleet) guard(ctx context.Context, h *operation.Host, id string, limit time.Duration, done func(*snapshot.Snapshot) bool) error {
	var v verdict
	_, err := watch(ctx, h, limit, func(s *snapshot.Snapshot) bool {
		v = f.replaced(s)
		return len(v.causes) > 0 || done(s)
	})
	if err != nil || len(v.causes) == 0 {
		return err
	}
	return conclude(h, id, v)
}

// hold waits until every check passes, and then for holdWindow. Controllers that have just started leave statuses empty or stale,
// which rules would take for old faults. So the rules are asked only once the checks have passed or had their time.
func (f fleet) hold(ctx context.Context, h *operation.Host, id string) error {
	h.Progress()
	err := f.guard(ctx, h, id, patience(h), func(s *snapshot.Snapshot) bool {
		return !slices.ContainsFunc(diagnose.Judge(s).Checks, func(r check.Result) bool { return r.Status == check.Pending || r.Status == check.Fail })
	})
	if err == nil {
		err = f.guard(ctx, h, id, holdWindow, func(*snapshot.Snapshot) bool { return false })
	}
	if err == nil {
		err = h.Settle(ctx)
	}
	return err
}

// kept is the last word, on a Snapshot that has passed every check.
func (f fleet) kept(s *snapshot.Snapshot) verdict {
	v := f.replaced(s)
	machines, nodes := len(core(f.before, "Machine")), len(f.before.Workload().List("Node"))
	if nodes == 0 || !seesNodes(s) {
		v.doubt = "the Nodes were not seen both before and after " + f.event
	}
	by := "UIDs"
	if f.moved {
		by = "names"
	}
	v.proof = fmt.Sprintf("after %s, %d Machines have their %s and provider IDs, and %d Nodes their UIDs", f.event, machines, by, nodes)
	return v
}
