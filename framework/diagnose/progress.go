package diagnose

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	// patience caps the wait for a stall when a rule has evidence in hand.
	patience = 5 * time.Minute
	// briefRun is the longest that a container in a crash loop is taken to run.
	briefRun = 2 * time.Minute
)

func stalled(v *facts.View, limit time.Duration) bool {
	last := lastProgress(v)
	return !last.IsZero() && !justEdited(v) && v.Held(last, limit)
}

// justEdited reports whether a spec has changed and no controller has reacted. Nothing records when that was.
func justEdited(v *facts.View) bool {
	if !v.Intent().Since.IsZero() {
		return false
	}
	objects := slices.Concat([]*facts.Object{v.Cluster(), v.ControlPlane()}, facts.Objects(v.Management(), facts.Group, "MachineDeployment"), v.Pools)
	return slices.ContainsFunc(objects, func(o *facts.Object) bool {
		seen := int64(facts.Int(o, "status", "observedGeneration"))
		return seen > 0 && seen < o.GetGeneration() && !v.Health.Paused()
	})
}

// lastProgress is when the cluster last changed. Heartbeats, Lease renewals and crash loops do not count, and of Events only those of a pull.
func lastProgress(v *facts.View) time.Time {
	last := v.Intent().Since
	for _, o := range v.Management().All() {
		if strings.HasSuffix(o.GroupVersionKind().Group, facts.Group) {
			last = facts.Latest(last, facts.Changed(o), facts.Time(o.Object, "metadata", "deletionTimestamp"))
		}
	}
	for _, d := range v.Deliveries {
		if d.Waiting == "" {
			last = facts.Latest(last, d.At)
		}
	}
	for _, n := range v.Nodes {
		last = facts.Latest(last, n.CreationTimestamp.Time, facts.NodeCondition(n, corev1.NodeReady).Since, facts.NodeCondition(n, corev1.NodeNetworkUnavailable).Since)
	}
	for _, w := range bearing(v) {
		last = facts.Latest(last, w.GetCreationTimestamp().Time)
		for _, pod := range w.Pods {
			last = facts.Latest(last, podProgress(v, pod))
		}
	}
	// That renewals have stopped is news, and the clock starts from there.
	if lease := v.Cloud.CCMLease(nil); !lease.Held {
		last = facts.Latest(last, lease.Renewed)
	}
	return last
}

// bearing returns the workloads that a check may be waiting for. A user's other applications come and go, however stuck their cluster is.
func bearing(v *facts.View) []*facts.Workload {
	if v.Intent().Required {
		return v.Workloads
	}
	workloads := slices.Concat(v.System, v.CCMs, v.CNIs)
	for _, addon := range v.Intent().Addons {
		workloads = append(workloads, v.Delivering.Present(addon)...)
	}
	drained := func(pod *corev1.Pod) bool {
		n := v.Node(pod.Spec.NodeName)
		return n != nil && n.Spec.Unschedulable
	}
	for _, w := range v.Workloads {
		if slices.ContainsFunc(w.Pods, isFoundation) || slices.ContainsFunc(w.Pods, drained) {
			workloads = append(workloads, w)
		}
	}
	return workloads
}

func podProgress(v *facts.View, pod *corev1.Pod) time.Time {
	last := facts.Latest(pod.CreationTimestamp.Time, facts.PodCondition(pod, corev1.PodScheduled).Since)
	restarted := false
	for _, c := range facts.Containers(pod) {
		// Only a first start, or the end of a long run, is a change. What follows a crash is churn.
		for _, run := range []*corev1.ContainerStateTerminated{c.State.Terminated, c.LastTerminationState.Terminated} {
			// A container that could not start is said to have started in 1970.
			if run != nil && (c.RestartCount == 0 || run.StartedAt.Unix() > 0 && run.FinishedAt.Sub(run.StartedAt.Time) > briefRun) {
				last = facts.Latest(last, run.FinishedAt.Time)
			}
		}
		if c.State.Running != nil && c.RestartCount == 0 {
			last = facts.Latest(last, c.State.Running.StartedAt.Time)
		}
		// A kubelet pulls one image at a time, and a large one can take longer than a stall.
		if c.State.Waiting != nil && c.RestartCount == 0 {
			last = facts.Latest(last, v.Health.PulledUntil(pod, c.Name))
		}
		restarted = restarted || c.RestartCount > 0
	}
	if !restarted {
		last = facts.Latest(last, facts.PodCondition(pod, corev1.PodReady).Since)
	}
	return last
}
