package diagnose

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// systemStart covers the first few tries of a pod whose API server or network has only just come up.
const systemStart = 90 * time.Second

var systemWorkloadFailing = rule{"system-workload-failing", about{
	evidence: "A pod of the control plane, DNS or kube-proxy crashes, gets no network, is not Ready or is absent; or an elected component has stopped renewing its Lease",
	grace:    "90 s for a crash loop or a pod with no network; else a stall",
	fix:      "Fix the error that the pod reports. Its settings come from the control plane object, or from its ConfigMap in `kube-system`",
}, func(v *facts.View) []finding {
	troubles := v.Health.SystemTroubles()
	if len(troubles) == 0 || !v.Sees("Node", "Pod") {
		return nil
	}
	// What runs on the host's network needs neither the CCM nor the CNI, and they need it.
	root := slices.IndexFunc(troubles, func(t facts.Trouble) bool { return t.Pod != nil && isFoundation(t.Pod) && crashLoops(t.Pod) })
	first := troubles[max(0, root)]
	f := finding{
		Cause: causeOf(troubles, "Fix the error above. The settings of these pods come from the control plane object, or from their ConfigMap in kube-system"),
		since: lastProgress(v), grace: v.StallLimit(), upstream: itsOwn,
		breaks: []check.Check{check.SystemWorkloads}, blocks: []check.Check{check.ClusterAvailable, check.Converged},
		causedBy: []string{"image-unavailable", "removed-flag", "cidr-overlap", "service-address-taken", "etcd-member-orphaned", "node-unhealthy"},
	}
	if root >= 0 {
		f.blocks, f.causes = check.All(), []string{"ccm-failing", "cni-api-unreachable"}
	} else {
		f.after = []check.Check{check.MachinesRunning, check.NodesReady, check.CloudTaintRemoved, check.CCMReady, check.CNIReady, check.PodCIDRs, check.EtcdHealthy}
	}
	if pod := first.Pod; pod != nil {
		f.Message = first.Problem
		f.upstream = func(v *facts.View, _ []string) statements { return itsOwn(v, []string{first.Object}) }
		if reason, _ := v.LastWarning(pod); crashLoops(pod) || reason == "FailedCreatePodSandBox" && facts.PodCondition(pod, corev1.PodReadyToStartContainers).Status != "True" {
			f.since, f.grace = troubledSince(v, pod), systemStart
		}
	}
	return []finding{f}
}}

// crashLoops leaves out a container that has restarted at some time, and now runs but is not Ready.
func crashLoops(pod *corev1.Pod) bool {
	return slices.ContainsFunc(facts.Containers(pod), func(c corev1.ContainerStatus) bool {
		return crashing(c) && c.RestartCount >= 2 && c.State.Running == nil
	})
}

// troubledSince is when a pod last worked, or last had a reason not to.
func troubledSince(v *facts.View, pod *corev1.Pod) time.Time {
	last := facts.Latest(v.Intent().Since, podProgress(v, pod), lastOutage(v, pod))
	for _, w := range v.CNIs {
		for _, agent := range w.Pods {
			if !pod.Spec.HostNetwork && agent.Spec.NodeName == pod.Spec.NodeName {
				last = facts.Latest(last, podProgress(v, agent))
			}
		}
	}
	return last
}
