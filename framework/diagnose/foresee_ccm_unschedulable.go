package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

var foreseeCCMUnschedulable = foresight{"ccm-unschedulable", "The CCM's selector, affinity or tolerations fit none of the Nodes that the template makes, or that kubeadm usually does. A warning if Nodes that are not in the files might fit", func(v *facts.View) []Mistake {
	var found []Mistake
	for _, w := range v.CCMs {
		if !placementIsKnown(w) {
			continue
		}
		future := v.Future.FutureNodes()
		why, fix := misfit(nodesBeforeCCM(v, w, false), w)
		if why == "" {
			continue
		}
		m := Mistake{Field: w.SpecPath("affinity"), Cause: Cause{
			Objects: []string{facts.RefOf(w.Object)}, Fix: fix,
			Message: fmt.Sprintf("%s would fit no Node: %s", w, why),
		}}
		if future[0].Owner == nil {
			m.Message = fmt.Sprintf("%s would fit none of a kubeadm cluster's usual Nodes: %s", w, why)
		}
		switch {
		case strings.Contains(why, "tolerate"):
			m.Field = w.SpecPath("tolerations")
		case strings.HasPrefix(why, "it selects"), w.Spec.Affinity == nil:
			m.Field = w.SpecPath("nodeSelector")
		}
		if still, _ := misfit(nodesBeforeCCM(v, w, true), w); still == "" {
			// A variable among a Node's labels may well be the one that is selected.
			if slices.ContainsFunc(future, func(n *facts.FutureNode) bool { return n.Open && n.Config != nil }) {
				continue
			}
			m.Warning = true
		}
		found = append(found, m)
	}
	return found
}}

// placementIsKnown is false for a workload that is placed by a variable, by name, or on Windows, of which a template says nothing.
func placementIsKnown(w *facts.Workload) bool {
	spec := facts.Field[map[string]any](w.Object.Object, w.SpecPath()...)
	return spec != nil && w.Spec.NodeName == "" && !slices.Contains(slices.Collect(maps.Values(w.Spec.NodeSelector)), "windows") &&
		!slices.Contains(selectedLabels(w)[corev1.LabelOSStable], "windows") &&
		!facts.Unknown([]any{spec["nodeSelector"], spec["tolerations"], facts.Field[any](spec, "affinity", "nodeAffinity"), facts.Field[string](spec, "affinity")})
}

// selectedLabels returns the labels that a workload asks of a Node, with the values that would do.
func selectedLabels(w *facts.Workload) map[string][]string {
	labels := map[string][]string{}
	if a := w.Spec.Affinity; a != nil && a.NodeAffinity != nil && a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		for _, term := range a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
			for _, e := range term.MatchExpressions {
				if e.Operator == corev1.NodeSelectorOpIn || e.Operator == corev1.NodeSelectorOpExists {
					labels[e.Key] = slices.Concat(labels[e.Key], e.Values, []string{""})
				}
			}
		}
	}
	for key, value := range w.Spec.NodeSelector {
		labels[key] = []string{value}
	}
	return labels
}

// nodesBeforeCCM is a View of nothing but the CCMs, and the Nodes as they stay until one runs. With hopeful, each Node
// that the files do not wholly describe is as the workload wants it, as far as it could be.
func nodesBeforeCCM(v *facts.View, w *facts.Workload, hopeful bool) *facts.View {
	out := &facts.View{Snapshot: v.Snapshot, CCMs: v.CCMs}
	for _, f := range v.Future.FutureNodes() {
		n := f.DeepCopy()
		// Cluster API needs no CCM to pair a Node whose kubelet has the ID. It then lifts its taint and copies the Machine's labels.
		if n.Spec.ProviderID != "" {
			n.Spec.Taints = slices.DeleteFunc(n.Spec.Taints, func(t corev1.Taint) bool { return t.Key == facts.ClusterAPITaint })
			for _, template := range []string{"template", "machineTemplate"} {
				for key := range facts.Field[map[string]any](f.Owner.Object, "spec", template, "metadata", "labels") {
					if strings.Contains(key, "kubernetes.io/") || strings.Contains(key, "node.cluster.x-k8s.io/") {
						n.Labels[key] = facts.Str(f.Owner, "spec", template, "metadata", "labels", key)
					}
				}
			}
		}
		// A distribution other than kubeadm has its own labels and taints.
		foreign := f.Owner != nil && f.Config == nil
		for key, values := range selectedLabels(w) {
			machines := strings.HasSuffix(key, "/arch") || key == corev1.LabelHostname
			reserved := strings.Contains(key, "kubernetes.io/") && !strings.HasPrefix(key, "node.kubernetes.io/") || key == corev1.LabelInstanceTypeStable
			known := key == facts.ControlPlaneLabel && v.RoleLabelValue() != ""
			if machines || hopeful && f.Open && !known && (foreign || !reserved) {
				n.Labels[key] = values[0]
			}
		}
		if hopeful && foreign {
			n.Spec.Taints = slices.DeleteFunc(n.Spec.Taints, func(t corev1.Taint) bool { return t.Key != facts.CloudTaint })
		}
		out.Nodes = append(out.Nodes, n)
	}
	return out
}
