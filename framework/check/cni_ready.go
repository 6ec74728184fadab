package check

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// silentAgent is how long an agent that should report on its Node may run without doing so. The report can be switched off.
const silentAgent = time.Minute

// CNIReady is the check cni-ready.
var CNIReady = Check{
	ID:       "cni-ready",
	Doc:      "The CNI's workloads are up, and every Node has a steadily Ready agent.",
	Workload: []string{"Node", "Pod"},
	Judge: ofNodes(func(v *facts.View) Result {
		if troubles := v.Delivering.Troubles(snapshot.RoleCNI, v.CNIs); len(troubles) > 0 {
			return troubled(troubles)
		}
		if cut := v.Network.CutOff(); cut != nil {
			return pending("%s has no way to the API", cut.Workload)
		}
		if len(v.CNIs) == 0 {
			if !v.Network.CNIOnHosts() {
				return pending("no CNI is installed")
			}
			return skipped("the Nodes are Ready with no CNI among the workloads, so the plugin is on the hosts")
		}
		served := map[string]bool{}
		var names []string
		for _, w := range v.CNIs {
			names = append(names, w.String())
			for _, pod := range w.Pods {
				if n := v.Node(pod.Spec.NodeName); n != nil && w.GetKind() != "Deployment" && v.PodTrouble(pod) == "" && networkUp(v, w, pod, n) {
					served[n.Name] = true
				}
			}
		}
		var troubles []string
		for _, n := range v.Nodes {
			if c := facts.NodeCondition(n, corev1.NodeNetworkUnavailable); c.True() {
				troubles = append(troubles, fmt.Sprintf("Node %s says %s", n.Name, c))
			} else if !served[n.Name] && n.Labels[corev1.LabelOSStable] != "windows" {
				troubles = append(troubles, fmt.Sprintf("Node %s has no working CNI agent", n.Name))
			}
		}
		if len(troubles) > 0 {
			return troubled(troubles)
		}
		return pass("ready on %s: %s", facts.Count(len(served), "Node"), facts.Some(names, ", "))
	}),
}

// networkUp tells an agent that works from one that is Ready only because it has no probe.
func networkUp(v *facts.View, w *facts.Workload, pod *corev1.Pod, n *corev1.Node) bool {
	return w.CNI == nil || !w.CNI.ReportsUp || facts.NodeCondition(n, corev1.NodeNetworkUnavailable).Status == "False" ||
		v.Held(facts.PodCondition(pod, corev1.PodReady).Since, silentAgent)
}
