package diagnose

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// maxLogs bounds the requests to an API server that is already in trouble.
const maxLogs = 20

// WantedLogs returns the workload pods, as "NAMESPACE/POD", whose log tails the rules would read now:
// the CCM's, those that are crashing, and the CNI's. It leaves out pods that have not started, and stops at 20.
func WantedLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	var pods []*corev1.Pod
	for _, w := range v.CCMs {
		pods = append(pods, w.Pods...)
	}
	for _, pod := range v.Pods {
		if slices.ContainsFunc(facts.Containers(pod), crashing) && !facts.Finished(pod) {
			pods = append(pods, pod)
		}
	}
	for _, w := range v.CNIs {
		pods = append(pods, w.Pods...)
	}
	var wanted []string
	for _, pod := range pods {
		started := slices.ContainsFunc(facts.Containers(pod), func(c corev1.ContainerStatus) bool {
			return c.State.Running != nil || c.State.Terminated != nil || c.RestartCount > 0
		})
		if key := pod.Namespace + "/" + pod.Name; started && len(wanted) < maxLogs && !slices.Contains(wanted, key) {
			wanted = append(wanted, key)
		}
	}
	return wanted
}

func crashing(c corev1.ContainerStatus) bool {
	return !c.Ready && (c.RestartCount > 0 || c.State.Terminated != nil && c.State.Terminated.ExitCode != 0)
}

// WantedProviderLogs is WantedLogs for the Snapshot's Providers: the pods of a controller that is down,
// or whose infrastructure is still to be made or deleted.
func WantedProviderLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	busy := slices.DeleteFunc(infrastructure(v), func(i infra) bool { return provisioned(i.Object) && i.GetDeletionTimestamp() == nil })
	var wanted []string
	for _, p := range providersOf(v) {
		if p.down() || slices.ContainsFunc(busy, func(i infra) bool { return slices.Contains(p.serves, i.Object) }) {
			for _, pod := range p.pods {
				wanted = append(wanted, pod.Namespace+"/"+pod.Name)
			}
		}
	}
	return wanted[:min(len(wanted), maxLogs)]
}
