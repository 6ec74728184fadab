package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// ccmStart covers a CCM that dials the API's Service address, and so crashes until kube-proxy has set it up.
const ccmStart = 90 * time.Second

var ccmFailing = rule{"ccm-failing", about{
	evidence: "It crashes, cannot start, holds no Lease, or logs that it cannot initialise a Node, for no reason above",
	grace:    "90 s. With nothing left to deliver, an absent Secret or a third exit over its settings gets 15 s in a cell and 60 s elsewhere",
	fix:      "Check the CCM's flags, cloud config and credentials, and its way to the API server",
}, func(v *facts.View) []finding {
	if !v.Sees("Pod") {
		return nil
	}
	var found []finding
	for _, w := range v.CCMs {
		for _, pod := range w.Pods {
			what, since := ccmFailure(v, w, pod)
			breaks := check.CCMReady
			if what == "" {
				what, since = syncFailure(v, w, pod)
				breaks = check.CloudTaintRemoved
			}
			if what == "" || pod.DeletionTimestamp != nil {
				continue
			}
			f := finding{
				Cause: Cause{
					Objects:      []string{facts.RefOf(w.Object), facts.Ref("Pod", pod.Namespace, pod.Name)},
					Message:      fmt.Sprintf("%s does not work: its pod %s %s", w, pod.Name, what),
					Fix:          "Check the CCM's flags, its cloud config and credentials Secret, and that it can reach the API server and the cloud",
					Consequences: withoutCCM(v),
				},
				since: facts.Latest(since, lastDisturbance(v, w, pod)), grace: ccmStart,
				breaks: []check.Check{breaks}, blocks: behindCCM, upstream: itsOwn,
				causedBy: []string{"ccm-forbidden", "image-unavailable", "addon-deadlock"},
			}
			if allDelivered(v) && misconfigured(v, pod) {
				// A provider that writes the Secret itself does so once it has reached the cluster.
				reached := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized")
				if reached.Type == "" || reached.True() {
					f.since, f.grace = facts.Latest(pod.CreationTimestamp.Time, reached.Since, lastDisturbance(v, w, pod)), shortGrace(v)
				}
			}
			if !pod.Spec.HostNetwork {
				f.causedBy = append(f.causedBy, "cni-config-invalid", "cni-missing", "pod-cidr-mismatch")
			}
			found = append(found, f)
			break
		}
	}
	return found
}}

func ccmFailure(v *facts.View, w *facts.Workload, pod *corev1.Pod) (what string, since time.Time) {
	since = pod.CreationTimestamp.Time
	for _, c := range facts.Containers(pod) {
		waiting, running := c.State.Waiting, c.State.Running
		// After a slow pull, a first crash says little about how long the pod has been failing.
		for _, run := range []*corev1.ContainerStateTerminated{c.LastTerminationState.Terminated, c.State.Terminated} {
			if run != nil && c.RestartCount < 3 {
				since = facts.Latest(since, run.StartedAt.Time)
			}
		}
		switch {
		case waiting != nil && waiting.Reason == "CreateContainerConfigError":
			return "cannot start: " + facts.Brief(waiting.Message), since
		case crashing(c):
			return v.PodTrouble(pod), since
		case waiting != nil:
			if reason, message := v.LastWarning(pod); reason == "FailedMount" {
				return "cannot start: " + message, since
			}
		case running != nil && v.Cloud.Leaderless(w):
			if c.RestartCount < 3 {
				since = facts.Latest(since, running.StartedAt.Time)
			}
			return "runs but holds no Lease", since
		}
	}
	return "", since
}

// lastDisturbance is when the CCM last worked, or last had a reason not to: it exits when it loses the API server.
func lastDisturbance(v *facts.View, w *facts.Workload, pod *corev1.Pod) time.Time {
	if lease := v.Cloud.CCMLease(w); !lease.Held {
		return facts.Latest(lease.Renewed, lastOutage(v, pod))
	}
	return facts.Latest(facts.PodCondition(pod, corev1.PodReady).Since, lastOutage(v, pod))
}

// lastOutage is when a pod's Node or an API server last came up or went down.
func lastOutage(v *facts.View, pod *corev1.Pod) time.Time {
	var last time.Time
	if n := v.Node(pod.Spec.NodeName); n != nil {
		last = facts.NodeCondition(n, corev1.NodeReady).Since
	}
	for _, server := range v.APIServers() {
		last = facts.Latest(last, facts.PodCondition(server, corev1.PodReady).Since)
	}
	return last
}

var (
	absentSource = regexp.MustCompile(`(?i)(secret|configmap) "[^"]+" not found|couldn't find key|non-existent (secret|config) key`)
	badSettings  = regexp.MustCompile(`(?i)unknown (flag|cloud provider)|invalid argument|could not be initialized|could not init cloud provider|couldn't open cloud provider configuration`)
	passingError = regexp.MustCompile(`(?i)dial |lookup |time.?out|timed out|deadline|refused|reset by|unreachable|no route|EOF|unavailable|too many|throttl|rate.?limit|\b(429|50\d)\b`)
)

// misconfigured reports whether a pod fails in a way that trying again cannot fix.
func misconfigured(v *facts.View, pod *corev1.Pod) bool {
	return slices.ContainsFunc(facts.Containers(pod), func(c corev1.ContainerStatus) bool {
		if waiting := c.State.Waiting; waiting != nil && !crashing(c) {
			_, warning := v.LastWarning(pod)
			return absentSource.MatchString(waiting.Message) || waiting.Reason == "ContainerCreating" && absentSource.MatchString(warning)
		}
		return crashing(c) && c.RestartCount >= 2 && slices.ContainsFunc(v.LogLines(pod, 5), func(line string) bool {
			return badSettings.MatchString(line) && !passingError.MatchString(line)
		})
	})
}

// syncFailure is for a CCM that leads and cannot get its answer from the cloud, as with credentials that it does not try at its start.
func syncFailure(v *facts.View, w *facts.Workload, pod *corev1.Pod) (what string, since time.Time) {
	for _, c := range syncComplaints(v, w) {
		if c.pod == pod && !noInstance.MatchString(c.line) && !badNodeIP.MatchString(c.line) {
			return fmt.Sprintf("cannot initialise Node %s. Its log says: %s", c.node.Name, facts.Brief(c.line)), c.since
		}
	}
	return "", time.Time{}
}
