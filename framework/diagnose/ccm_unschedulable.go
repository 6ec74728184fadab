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
	"github.com/seatrial/seatrial/framework/internal/view"
)

var ccmUnschedulable = rule{"ccm-unschedulable", about{
	evidence: "Its selector, affinity or tolerations fit no Node",
	grace:    "10 s once a Node has the control plane's label, else 30 s; a stall while a Node that might fit is yet to join, or when only the scheduler objects",
	fix:      "Select a label that the control plane's Nodes have, and tolerate the taints of a new Node",
}, func(v *view.View) []finding {
	if !v.Sees("Node", "Pod") || len(v.Nodes) == 0 {
		return nil
	}
	var found []finding
	for _, w := range v.CCMs {
		if slices.ContainsFunc(w.Pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" }) {
			continue
		}
		_, lastJoined := view.Joined(v.Nodes)
		f := finding{
			Cause: Cause{Objects: []string{view.RefOf(w.Object)}, Consequences: withoutCCM(v)},
			// kubeadm labels a control-plane Node some seconds after it has registered.
			since: view.Latest(w.GetCreationTimestamp().Time, lastJoined), grace: 30 * time.Second,
			breaks: []check.Check{check.CCMReady}, blocks: behindCCM,
		}
		if why, fix := misfit(v, w); why != "" {
			f.Message, f.Fix = fmt.Sprintf("%s fits none of %s: %s", w, view.Count(len(v.Nodes), "Node"), why), fix
			if slices.ContainsFunc(v.Nodes, view.IsControlPlane) {
				f.grace = 10 * time.Second
			}
			if strings.Contains(why, view.ClusterAPITaint) {
				f.Message += ". " + whoseTaint
			}
			// A Node that has yet to join might fit, unless the cloud taint, which it will have too, is in the way.
			f.patient = len(v.Nodes) < v.WantedNodes() && !strings.Contains(why, view.CloudTaint)
		} else if len(w.Pods) > 0 && view.PodCondition(w.Pods[0], corev1.PodScheduled).Status == "False" {
			f.Message = fmt.Sprintf("%s has no pod on any Node: %s %s", w, w.Pods[0].Name, v.PodTrouble(w.Pods[0]))
			f.Fix = "Give the CCM the tolerations or the room that the scheduler asks for. It has to run before Nodes are Ready"
			f.patient, f.behind = true, []string{"cni-config-invalid", "cni-missing", "pod-cidr-mismatch", "image-unavailable", "resource-set-source-missing", "helm-release-failed",
				"addon-deadlock", "provider-id-mismatch"}
		} else {
			continue
		}
		found = append(found, f)
	}
	return found
}}

// misfit says what keeps a workload off every Node for good. It is empty if a Node fits, or will when it is Ready.
func misfit(v *view.View, w *view.Workload) (why, fix string) {
	affinity := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: *w.Spec})
	var taints []string
	for _, n := range v.Nodes {
		if selected, err := affinity.Match(n); err != nil || !selected {
			continue
		}
		fits := true
		for _, taint := range n.Spec.Taints {
			// Cluster API needs no CCM to pair a Node whose kubelet was given its ID.
			if lasting(taint) && (taint.Key != view.ClusterAPITaint || n.Spec.ProviderID == "") && !scheduling.TolerationsTolerateTaint(klog.Background(), w.Spec.Tolerations, &taint, true) {
				fits, taints = false, append(taints, taint.ToString())
			}
		}
		if fits {
			return "", ""
		}
	}
	if len(taints) > 0 {
		slices.Sort(taints)
		list := strings.Join(slices.Compact(taints), ", ")
		return "it does not tolerate " + list, "Add a toleration for " + list
	}
	for _, key := range slices.Sorted(maps.Keys(w.Spec.NodeSelector)) {
		value := w.Spec.NodeSelector[key]
		if !slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { has, ok := n.Labels[key]; return ok && has == value }) {
			return fmt.Sprintf("it selects %s, and no Node has that label", strings.TrimSuffix(key+"="+value, "=")), selectorFix(key)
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
	return "no Node meets its node affinity and selector (" + strings.Join(terms, "; ") + ")", selectorFix(strings.Join(terms, " "))
}

func selectorFix(selected string) string {
	if strings.Contains(selected, "node-role.kubernetes.io/master") {
		return "Select " + view.ControlPlaneLabel
	}
	return "Select a label and a value that the Nodes have before the CCM has run, such as " + view.ControlPlaneLabel + `: ""`
}

// lasting leaves out the taints that follow a Node's conditions or its CNI, which go without the CCM's help.
func lasting(taint corev1.Taint) bool {
	return taint.Effect != corev1.TaintEffectPreferNoSchedule && !strings.HasPrefix(taint.Key, "node.kubernetes.io/") && !strings.HasSuffix(taint.Key, "not-ready")
}
