package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	scheduling "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var ccmUnschedulable = rule{"ccm-unschedulable", about{
	evidence: "Its selector, affinity or tolerations fit no Node",
	grace:    "10 s once a Node has the control plane's label, else 30 s; a stall while a Node that might fit is yet to join, or when only the scheduler objects",
	fix:      "Select a label that the control plane's Nodes have, and tolerate the taints of a new Node",
}, func(v *facts.View) []finding {
	if !v.Sees("Node", "Pod") || len(v.Nodes) == 0 {
		return nil
	}
	var found []finding
	for _, w := range v.CCMs {
		if slices.ContainsFunc(w.Pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" }) {
			continue
		}
		_, lastJoined := facts.Joined(v.Nodes)
		f := finding{
			Cause: Cause{Objects: []string{facts.RefOf(w.Object)}, Consequences: withoutCCM(v)},
			// kubeadm labels a control-plane Node some seconds after it has registered.
			since: facts.Latest(w.GetCreationTimestamp().Time, lastJoined), grace: 30 * time.Second,
			breaks: []check.Check{check.CCMReady}, blocks: behindCCM,
		}
		if why, fix := misfit(v, w); why != "" {
			f.Message, f.Fix = fmt.Sprintf("%s fits none of %s: %s", w, facts.Count(len(v.Nodes), "Node"), why), fix
			if slices.ContainsFunc(v.Nodes, facts.IsControlPlane) {
				f.grace = 10 * time.Second
			}
			if strings.Contains(why, facts.ClusterAPITaint) {
				f.Message += ". " + whoseTaint
			}
			// A Node that has yet to join might fit, unless the cloud taint, which it will have too, is in the way.
			f.needsStall = len(v.Nodes) < v.WantedNodes() && !strings.Contains(why, facts.CloudTaint)
		} else if len(w.Pods) > 0 && facts.PodCondition(w.Pods[0], corev1.PodScheduled).Status == "False" {
			f.Message = fmt.Sprintf("%s has no pod on any Node: %s %s", w, w.Pods[0].Name, v.PodTrouble(w.Pods[0]))
			f.Fix = "Give the CCM the tolerations or the room that the scheduler asks for. It has to run before Nodes are Ready"
			f.needsStall, f.causedBy = true, []string{"cni-config-invalid", "cni-missing", "pod-cidr-mismatch", "image-unavailable", "resource-set-source-missing", "helm-release-failed",
				"addon-deadlock", "provider-id-mismatch"}
			if !w.InitialisesNodes() {
				f.causedBy = append(f.causedBy, "ccm-failing", "ccm-forbidden", "ccm-instance-not-found")
			}
		} else {
			continue
		}
		found = append(found, f)
	}
	return found
}}

// misfit says what keeps a workload off every Node for good. It is empty if a Node fits, or will when it is Ready.
func misfit(v *facts.View, w *facts.Workload) (why, fix string) {
	var taints []string
	for _, n := range v.Nodes {
		barring, selected := lastingTaints(w, n, initialisedByAnother(v, w, n))
		if selected && len(barring) == 0 {
			return "", ""
		}
		taints = append(taints, barring...)
	}
	if len(taints) > 0 {
		slices.Sort(taints)
		list := strings.Join(slices.Compact(taints), ", ")
		return "it does not tolerate " + list, "Add a toleration for " + list
	}
	for _, key := range slices.Sorted(maps.Keys(w.Spec.NodeSelector)) {
		value := w.Spec.NodeSelector[key]
		if !slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { has, ok := n.Labels[key]; return ok && has == value }) {
			return fmt.Sprintf("it selects %s, and no Node has that label", strings.TrimSuffix(key+"="+value, "=")), selectorFix(v, key)
		}
	}
	var terms []string
	if a := w.Spec.Affinity; a != nil && a.NodeAffinity != nil && a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		for _, term := range a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
			for _, e := range term.MatchExpressions {
				terms = append(terms, strings.TrimSpace(fmt.Sprintf("%s %s %s", e.Key, e.Operator, strings.Join(e.Values, ","))))
			}
		}
	}
	terms = append(terms, slices.Sorted(maps.Keys(w.Spec.NodeSelector))...)
	return "no Node meets its node affinity and selector (" + strings.Join(terms, "; ") + ")", selectorFix(v, strings.Join(terms, " "))
}

// initialisedByAnother reports whether another CCM workload can run on a Node and initialise it.
// Azure's Deployment does not tolerate the cloud taint, and leaves that to the DaemonSet cloud-node-manager.
func initialisedByAnother(v *facts.View, w *facts.Workload, n *corev1.Node) bool {
	return slices.ContainsFunc(v.CCMs, func(other *facts.Workload) bool {
		if other == w || !other.InitialisesNodes() {
			return false
		}
		barring, selected := lastingTaints(other, n, false)
		return selected && len(barring) == 0
	})
}

// lastingTaints returns the taints that keep a workload off a Node for good, and whether it selects the Node at all.
// With initialised, the Node is taken to lose the cloud taint and get its provider ID.
func lastingTaints(w *facts.Workload, n *corev1.Node, initialised bool) (taints []string, selected bool) {
	if fits, err := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: *w.Spec}).Match(n); err != nil || !fits {
		return nil, false
	}
	for _, taint := range n.Spec.Taints {
		// Cluster API lifts its own taint from a Node that has its ID, which the kubelet may have been given.
		lifted := taint.Key == facts.CloudTaint && initialised || taint.Key == facts.ClusterAPITaint && (initialised || n.Spec.ProviderID != "")
		if lasting(taint) && !lifted && !scheduling.TolerationsTolerateTaint(klog.Background(), w.Spec.Tolerations, &taint, true) {
			taints = append(taints, taint.ToString())
		}
	}
	return taints, true
}

func selectorFix(v *facts.View, selected string) string {
	if strings.Contains(selected, "node-role.kubernetes.io/master") {
		return "Select " + facts.ControlPlaneLabel
	}
	value := v.RoleLabelValue()
	if i := slices.IndexFunc(v.Nodes, facts.IsControlPlane); i >= 0 {
		value = v.Nodes[i].Labels[facts.ControlPlaneLabel]
	}
	return fmt.Sprintf("Select a label and a value that the Nodes have before the CCM has run, such as %s: %q", facts.ControlPlaneLabel, value)
}

// lasting leaves out the taints that follow a Node's conditions or its CNI, which go without the CCM's help.
func lasting(taint corev1.Taint) bool {
	return taint.Effect != corev1.TaintEffectPreferNoSchedule && !strings.HasPrefix(taint.Key, "node.kubernetes.io/") && !strings.HasSuffix(taint.Key, "not-ready")
}
