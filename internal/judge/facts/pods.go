package facts

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// Finished reports whether a pod has ended for good.
func Finished(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// Containers returns the statuses of a pod's containers, init containers first.
func Containers(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// PodCondition returns one of a pod's conditions.
func PodCondition(pod *corev1.Pod, kind corev1.PodConditionType) Condition {
	for _, c := range pod.Status.Conditions {
		if c.Type == kind {
			return Condition{Type: string(c.Type), Status: string(c.Status), Reason: c.Reason, Message: c.Message, Since: c.LastTransitionTime.Time}
		}
	}
	return Condition{}
}

// PodTrouble says why a pod is not steadily Ready, as words that follow its name. It is empty if the pod is.
func (v *View) PodTrouble(pod *corev1.Pod) string {
	if pod.DeletionTimestamp != nil {
		return "is terminating"
	}
	if c := PodCondition(pod, corev1.PodScheduled); c.Status == "False" {
		return "is not scheduled: " + Brief(c.Message)
	}
	for _, c := range Containers(pod) {
		switch state := c.State; {
		case state.Waiting != nil && state.Waiting.Reason != "PodInitializing":
			return fmt.Sprintf("waits in %s after %s", state.Waiting.Reason, Count(int(c.RestartCount), "restart"))
		case state.Terminated != nil && state.Terminated.ExitCode != 0:
			return fmt.Sprintf("exited with status %d after %s", state.Terminated.ExitCode, Count(int(c.RestartCount), "restart"))
		case state.Running != nil && c.RestartCount > 0 && !v.Held(state.Running.StartedAt.Time, settle):
			return "has only just restarted"
		case v.Flaps(c):
			return "keeps ending, and has restarted " + Count(int(c.RestartCount), "time")
		}
	}
	if !PodCondition(pod, corev1.PodReady).True() {
		return "is not Ready"
	}
	return ""
}

// Flaps reports whether a container that runs now has failed again and again, and has yet to outlast its last run.
// A cell restarts its own Nodes and API servers, and its Journal shows what comes of that. A reboot ends a run for an unknown reason.
func (v *View) Flaps(c corev1.ContainerStatus) bool {
	const restarts, longestRun = 5, 15 * time.Minute
	last := c.LastTerminationState.Terminated
	if v.Intent().Required || c.State.Running == nil || c.RestartCount < restarts || last == nil || last.ExitCode == 0 || last.Reason == "Unknown" {
		return false
	}
	run := last.FinishedAt.Sub(last.StartedAt.Time)
	return run < longestRun && !v.Held(c.State.Running.StartedAt.Time, run+settle)
}

// LogLines returns the last lines of a pod's log.
func (v *View) LogLines(pod *corev1.Pod, n int) []string {
	lines := strings.FieldsFunc(v.Log(pod.Namespace, pod.Name), func(r rune) bool { return r == '\n' || r == '\r' })
	return lines[max(0, len(lines)-n):]
}

// Subject returns the object that an Event of either API group is about.
func Subject(event *Object) corev1.ObjectReference {
	ref := Field[map[string]any](event.Object, "involvedObject")
	if ref == nil {
		ref = Field[map[string]any](event.Object, "regarding")
	}
	return *Typed[corev1.ObjectReference](ref)
}

// LastWarning returns the reason and the message of the newest warning Event about a pod.
func (v *View) LastWarning(pod *corev1.Pod) (reason, message string) {
	var newest *Object
	for _, e := range v.Workload().List("Event") {
		if Str(e, "type") != corev1.EventTypeWarning || e.GetNamespace() != pod.Namespace {
			continue
		}
		if about := Subject(e); about.Kind != "Pod" || about.Name != pod.Name || about.UID != "" && about.UID != pod.UID {
			continue
		}
		if newest == nil || Time(e.Object, "lastTimestamp").After(Time(newest.Object, "lastTimestamp")) {
			newest = e
		}
	}
	return Str(newest, "reason"), Brief(Str(newest, "message") + Str(newest, "note"))
}
