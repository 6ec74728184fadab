package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	// cellArrival is how long after its first Node, or after the last delivery, a cell's addon may be absent with nothing on its way.
	cellArrival = 45 * time.Second
	// arrival is the same for any cluster, counted from when Cluster API reached it and lifecycle hooks could run.
	arrival = time.Minute
	// blindArrival is counted from the first Node, for as long as Cluster API has not reached the cluster.
	blindArrival = 150 * time.Second
)

// absence times the lack of an addon for which the Nodes wait, and says what should have installed it.
// There is no finding while a resource set or a chart may still bring it, or while it waits for a dependency.
func absence(v *facts.View, role string, waiting []*corev1.Node) (f finding, source string, ok bool) {
	f.since, _ = facts.Joined(waiting)
	f.upstream, f.needsStall = undelivered, leftToService(v, role)
	addons := v.Delivering.Addons(role)
	if slices.ContainsFunc(addons, v.Delivering.HeldBack) {
		return finding{}, "", false
	}
	source = "no resource set or Helm chart that selects the Cluster carries one"
	if !v.Management().Collected("ClusterResourceSet") && !v.Management().Collected("HelmChartProxy") {
		source = "nothing that was collected would install one"
	}
	direct := len(addons) > 0 && addons[0].Strategy == "Manifest"
	if direct {
		source = fmt.Sprintf("the manifest of %s was never applied", addons[0].Name)
	}
	if !direct && len(v.Delivering.Strays(role)) > 0 {
		f.causedBy = []string{codeSelectsNothing}
	}
	for _, d := range v.Deliveries {
		if direct || !v.Delivering.MayCarry(d, role) {
			continue
		}
		if d.Waiting != "" {
			return finding{}, "", false
		}
		f.since = facts.Latest(f.since, d.At)
		if d.Source != nil {
			f.causedBy = nil
			source = fmt.Sprintf("%s has been applied, and does not put back what is deleted", facts.Title(d.By))
		}
	}

	// Only a Cluster with a topology has hooks that could add a resource set later.
	hooks := v.Cluster() != nil && facts.Field[any](v.Cluster().Object, "spec", "topology") != nil
	intended := len(addons) > 0 || role == snapshot.RoleCCM && v.Intent().ExpectCCM
	switch initialised := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized"); {
	case v.Intent().Required && intended && (direct || !hooks):
		f.since, f.grace = facts.Latest(f.since, v.Intent().Since), cellArrival
	case initialised.True():
		f.since, f.grace = facts.Latest(f.since, initialised.Since), arrival
	default:
		f.grace = blindArrival
	}
	return f, source, true
}

// leftToService reports whether a managed service is to bring the addon of a role. Nothing shows when it will.
func leftToService(v *facts.View, role string) bool { return v.Managed() && !v.Delivering.Sent(role) }

func serviceOf(v *facts.View) string {
	return facts.Str(v.Cluster(), "spec", "controlPlaneRef", "kind") + " " + facts.Str(v.Cluster(), "spec", "controlPlaneRef", "name")
}

// seesAbsence reports whether an addon of a role can be called missing, with words to append if only Pods show it.
// A DaemonSet that has no pods would be overlooked then, so nothing on the management side may have delivered one.
func seesAbsence(v *facts.View, role string) (caveat string, ok bool) {
	if seesEveryWorkload(v) {
		return "", true
	}
	if !v.Sees("Node", "Pod") || v.Cluster() == nil || v.Intent().Required ||
		slices.ContainsFunc(v.Deliveries, func(d *facts.Delivery) bool { return v.Delivering.MayCarry(d, role) }) {
		return "", false
	}
	var unseen []string
	for _, kind := range []string{"DaemonSet", "Deployment"} {
		if !v.Sees(kind) {
			unseen = append(unseen, kind+"s")
		}
	}
	return fmt.Sprintf(". %s were not collected, so this rests on the Pods", strings.Join(unseen, " and ")), true
}

// seesEveryWorkload reports whether a CCM or CNI that is not in the Snapshot is not in the cluster either.
// kubectl's files show no trace of a kind with no objects, so DaemonSets count as seen when no pod has one.
func seesEveryWorkload(v *facts.View) bool {
	if !v.Sees("Node", "Pod") {
		return false
	}
	for _, pod := range v.Pods {
		for _, owner := range pod.OwnerReferences {
			if owner.Kind == "DaemonSet" && !v.Sees("DaemonSet") || owner.Kind == "ReplicaSet" && !v.Sees("Deployment") {
				return false
			}
		}
	}
	return true
}

// wantedAs names the workloads that the Intent expects in a role, as words to append.
func wantedAs(v *facts.View, role string) string {
	if absent := v.Delivering.Absent(v.Delivering.Addons(role)...); len(absent) > 0 {
		return " (expected " + facts.Some(absent, ", ") + ")"
	}
	return ""
}

// hadOne makes a sentence to append of the trace that an addon has left, if it has left one.
func hadOne(trace string) string {
	if trace == "" {
		return ""
	}
	return ". The cluster had one: " + trace
}

// blockBehind adds to the finding about a failed delivery what waits for the CCM or the CNI that it may carry.
func (f *finding) blockBehind(v *facts.View, deliveries ...*facts.Delivery) {
	mayCarry := func(role string) bool {
		return slices.ContainsFunc(deliveries, func(d *facts.Delivery) bool { return v.Delivering.MayCarry(d, role) })
	}
	if len(v.CCMs) == 0 && len(withoutCCM(v)) > 0 && mayCarry(snapshot.RoleCCM) {
		f.blocks, f.Consequences = append(f.blocks, behindCCM...), withoutCCM(v)
	}
	if len(v.CNIs) == 0 && len(withoutCNI(v)) > 0 && mayCarry(snapshot.RoleCNI) {
		f.blocks = append(f.blocks, behindCNI...)
		f.Consequences = append(withoutCNI(v)[:1], f.Consequences...)
	}
}
