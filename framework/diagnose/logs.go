package diagnose

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// maxLogs bounds the requests to an API server that is already in trouble.
const maxLogs = 20

// WantedLogs returns the workload pods, as "NAMESPACE/POD", whose log tails the rules would read now:
// the CCM's, those that are crashing, the CNI's, and others that a check waits for. It leaves out pods that have not started, and stops at 20.
func WantedLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	var pods []*corev1.Pod
	for _, w := range v.CCMs {
		pods = append(pods, w.Pods...)
	}
	for _, pod := range v.Pods {
		if (slices.ContainsFunc(facts.Containers(pod), crashing) || slices.ContainsFunc(facts.Containers(pod), v.Flaps)) && !facts.Finished(pod) {
			pods = append(pods, pod)
		}
	}
	for _, w := range v.CNIs {
		pods = append(pods, w.Pods...)
	}
	if Quiet(s) {
		for _, w := range bearing(v) {
			pods = append(pods, slices.DeleteFunc(slices.Clone(w.Pods), func(pod *corev1.Pod) bool { return v.PodTrouble(pod) == "" })...)
		}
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

// Quiet reports whether a cluster has made no progress for long enough that more evidence is worth fetching.
func Quiet(s *snapshot.Snapshot) bool {
	return s.Now().Sub(lastProgress(facts.Of(s))) > 15*time.Second
}

// WantedProviderLogs is WantedLogs for the management cluster: the pods of a controller that is down, or whose infrastructure
// is still to be made or deleted. Once a cluster that is away from its goal is Quiet, it is AllProviderLogs.
func WantedProviderLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	if Quiet(s) && len(v.Health.Unconverged()) > 0 {
		return AllProviderLogs(s)
	}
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

// AllProviderLogs names the management cluster's pods that may have something to say: those of the providers in use,
// the cluster's own that are not Ready, as a hosted control plane's may be, and then the other providers'.
func AllProviderLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	var pods []*corev1.Pod
	for _, p := range providersOf(v) {
		pods = append(pods, p.pods...)
	}
	own := slices.DeleteFunc(facts.List[corev1.Pod](v.Management(), "", "Pod"), func(pod *corev1.Pod) bool {
		return len(said(v).About(facts.Ref("Pod", pod.Namespace, pod.Name))) == 0
	})
	var wanted []string
	for _, pod := range slices.Concat(pods, own, facts.List[corev1.Pod](v.Providers(), "", "Pod")) {
		if key := pod.Namespace + "/" + pod.Name; len(wanted) < maxLogs && !slices.Contains(wanted, key) {
			wanted = append(wanted, key)
		}
	}
	return wanted
}

// WantedBootLogs names the first Machines whose boot logs may say why they are stuck: those that run and have no Node, or one that is not Ready.
func WantedBootLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	var names []string
	for _, m := range v.Machines {
		n := v.Node(m.NodeName)
		_, failed := bootstrapFailure(m.Infra)
		if len(names) < 3 && (awaitsNode(v, m) || failed || n != nil && !m.Deleting && !facts.NodeCondition(n, corev1.NodeReady).True()) {
			names = append(names, m.GetName())
		}
	}
	return names
}
