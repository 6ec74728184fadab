package diagnose

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/memo"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

const (
	// patience caps the wait for a stall when a rule has evidence in hand.
	patience = 5 * time.Minute
	// briefRun is the longest that a container in a crash loop is taken to run.
	briefRun = 2 * time.Minute
)

func stalled(v *facts.View, limit time.Duration) bool {
	last := lastProgress(v)
	if since := replacingSince(v); !since.IsZero() {
		last = facts.Latest(since, v.Intent().Since)
	}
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
		if seen == 0 || seen >= o.GetGeneration() || v.Health.Paused() {
			return false
		}
		// One that is paused, or over which its controller keeps failing, has had all the reaction that it will get.
		return !slices.ContainsFunc(said(v).About(facts.RefOf(o)), func(st *statement.Statement) bool {
			return st.Class == statement.Hold || st.Class >= statement.Error && !st.Stopped
		})
	})
}

// replacingSince is when a group began to replace Machines that get no Node, if it has lost two so and has a third. That loop is no progress.
func replacingSince(v *facts.View) time.Time {
	examined := map[*facts.Object]bool{}
	for _, m := range v.Machines {
		group := v.Health.GroupOf(m.Object)
		if m.NodeName != "" || m.Deleting || group == nil || examined[group] {
			continue
		}
		examined[group] = true
		since := facts.ConditionOf(group, "Available", "Ready")
		owners := m.GetOwnerReferences()
		joined := func(n *corev1.Node) bool { return n.CreationTimestamp.After(since.Since) }
		if since.Status != "False" || len(owners) == 0 || slices.ContainsFunc(v.Nodes, joined) {
			continue
		}
		gone := map[string]bool{}
		for _, e := range v.Management().List("Event") {
			about := facts.Subject(e)
			if about.Kind == "Machine" && strings.HasPrefix(about.Name, owners[0].Name+"-") && e.GetCreationTimestamp().After(since.Since) &&
				v.Management().Get("Machine", m.GetNamespace(), about.Name) == nil && m.GetCreationTimestamp().After(e.GetCreationTimestamp().Time) {
				gone[about.Name] = true
			}
		}
		if len(gone) >= 2*max(1, facts.Int(group, "spec", "replicas")-facts.Int(group, "status", "readyReplicas")) {
			return since.Since
		}
	}
	return time.Time{}
}

// lastProgress is when the cluster last changed. Heartbeats, Lease renewals and crash loops do not count, and of Events only those of a pull.
func lastProgress(v *facts.View) time.Time {
	return memo.Get(&v.Progress, func() time.Time { return findProgress(v) })
}

func findProgress(v *facts.View) time.Time {
	last := v.Intent().Since
	for _, o := range v.Management().All() {
		if strings.HasSuffix(o.GroupVersionKind().Group, facts.Group) && !v.Health.Unadopted(o) {
			last = facts.Latest(last, facts.Advanced(o), facts.Time(o.Object, "metadata", "deletionTimestamp"))
		}
	}
	for _, d := range v.Deliveries {
		if d.Waiting == "" {
			last = facts.Latest(last, d.At)
		}
	}
	// A kubelet writes the time of its own clock, and one that is fast would put the end of every stall off.
	byKubelet := func(at time.Time) {
		if at.Sub(v.Now()) < time.Minute {
			last = facts.Latest(last, at)
		}
	}
	for _, n := range v.Nodes {
		last = facts.Latest(last, n.CreationTimestamp.Time)
		byKubelet(facts.Latest(facts.NodeCondition(n, corev1.NodeReady).Since, facts.NodeCondition(n, corev1.NodeNetworkUnavailable).Since))
	}
	for _, w := range bearing(v) {
		last = facts.Latest(last, w.GetCreationTimestamp().Time)
		for _, pod := range w.Pods {
			byKubelet(podProgress(v, pod))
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
			long := run != nil && run.StartedAt.Unix() > 0 && run.FinishedAt.Sub(run.StartedAt.Time) > briefRun
			if run != nil && c.RestartCount == 0 || long && !v.Flaps(c) && !neverReady(pod, run) {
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

// neverReady reports whether a pod has not been Ready since before a run of its container, as when a probe keeps ending it.
func neverReady(pod *corev1.Pod, run *corev1.ContainerStateTerminated) bool {
	ready := facts.PodCondition(pod, corev1.PodReady)
	return ready.Status == "False" && ready.Since.Before(run.StartedAt.Time)
}

// isFoundation picks out the control plane, kube-proxy and their like, which run before there is a pod network.
func isFoundation(pod *corev1.Pod) bool {
	return pod.Namespace == "kube-system" && pod.Spec.HostNetwork
}
