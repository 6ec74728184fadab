package diagnose

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/internal/view"
)

// ccmStart covers a CCM that dials the API's Service address, and so crashes until kube-proxy has set it up.
const ccmStart = 90 * time.Second

var ccmFailing = rule{"ccm-failing", about{
	evidence: "It crashes, cannot start, or holds no Lease, for no reason above",
	grace:    "90 s",
	fix:      "Check the CCM's flags, cloud config and credentials, and its way to the API server",
}, func(v *view.View) []finding {
	if !v.Sees("Pod") {
		return nil
	}
	var found []finding
	for _, w := range v.CCMs {
		for _, pod := range w.Pods {
			what, since := ccmFailure(v, w, pod)
			if what == "" || pod.DeletionTimestamp != nil {
				continue
			}
			f := finding{
				Cause: Cause{
					Objects:      []string{view.RefOf(w.Object), view.Ref("Pod", pod.Namespace, pod.Name)},
					Message:      fmt.Sprintf("%s does not work: its pod %s %s", w, pod.Name, what),
					Fix:          "Check the CCM's flags, its cloud config and credentials Secret, and that it can reach the API server and the cloud",
					Consequences: withoutCCM(v),
				},
				since: view.Latest(since, lastDisturbance(v, w, pod)), grace: ccmStart,
				breaks: []check.Check{check.CCMReady}, blocks: behindCCM,
				behind: []string{"ccm-forbidden", "image-unavailable"},
			}
			if !pod.Spec.HostNetwork {
				f.behind = append(f.behind, "cni-config-invalid", "cni-missing", "pod-cidr-mismatch")
			}
			found = append(found, f)
			break
		}
	}
	return found
}}

func ccmFailure(v *view.View, w *view.Workload, pod *corev1.Pod) (what string, since time.Time) {
	since = pod.CreationTimestamp.Time
	for _, c := range view.Containers(pod) {
		waiting, running := c.State.Waiting, c.State.Running
		// After a slow pull, a first crash says little about how long the pod has been failing.
		for _, run := range []*corev1.ContainerStateTerminated{c.LastTerminationState.Terminated, c.State.Terminated} {
			if run != nil && c.RestartCount < 3 {
				since = view.Latest(since, run.StartedAt.Time)
			}
		}
		switch {
		case waiting != nil && waiting.Reason == "CreateContainerConfigError":
			return "cannot start: " + view.Brief(waiting.Message), since
		case crashing(c):
			return v.PodTrouble(pod) + lastWords(v, pod), since
		case waiting != nil:
			if reason, message := v.LastWarning(pod); reason == "FailedMount" {
				return "cannot start: " + message, since
			}
		case running != nil && v.Leaderless(w):
			if c.RestartCount < 3 {
				since = view.Latest(since, running.StartedAt.Time)
			}
			return "runs but holds no Lease" + lastWords(v, pod), since
		}
	}
	return "", since
}

// lastDisturbance is when the CCM last worked, or last had a reason not to: it exits when it loses the API server.
func lastDisturbance(v *view.View, w *view.Workload, pod *corev1.Pod) time.Time {
	var last time.Time
	if lease := v.CCMLease(w); !lease.Held {
		last = lease.Renewed
	} else {
		last = view.PodCondition(pod, corev1.PodReady).Since
	}
	if n := v.Node(pod.Spec.NodeName); n != nil {
		last = view.Latest(last, view.NodeCondition(n, corev1.NodeReady).Since)
	}
	for _, server := range v.APIServers() {
		last = view.Latest(last, view.PodCondition(server, corev1.PodReady).Since)
	}
	return last
}
