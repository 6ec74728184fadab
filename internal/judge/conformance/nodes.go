package conformance

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// ControlPlaneTaint is the one taint that the tests put up with by themselves.
const ControlPlaneTaint = "node-role.kubernetes.io/control-plane"

// Blocker is a Node that keeps the tests from starting. They would wait 30 minutes for it, and then fail.
type Blocker struct {
	// Node is empty if the fault is that no Node takes pods.
	Node string `json:"node"`
	Why  string `json:"why"`
}

// Blockers applies the tests' own rule to the Nodes. It also counts those on which their pods can run.
func Blockers(nodes []corev1.Node, nonBlockingTaints []string) (blockers []Blocker, usable int) {
	for _, node := range nodes {
		if node.Spec.Unschedulable { // the tests do not look at a cordoned Node
			continue
		}
		before, tainted := len(blockers), false
		switch {
		case !has(node, corev1.NodeReady):
			blockers = append(blockers, Blocker{node.Name, "is not Ready"})
			continue // its taints say the same
		case has(node, corev1.NodeNetworkUnavailable):
			blockers = append(blockers, Blocker{node.Name, "has the condition NetworkUnavailable"})
			continue
		}
		for _, taint := range node.Spec.Taints {
			if taint.Effect == corev1.TaintEffectPreferNoSchedule {
				continue
			}
			if tainted = true; taint.Key != ControlPlaneTaint && !slices.Contains(nonBlockingTaints, taint.Key) {
				blockers = append(blockers, Blocker{node.Name, "has the taint " + taint.ToString()})
			}
		}
		if !tainted && len(blockers) == before {
			usable++
		}
	}
	if usable == 0 && len(blockers) == 0 {
		blockers = []Blocker{{Why: "no Node is Ready, uncordoned and without a taint"}}
	}
	return blockers, usable
}

func has(node corev1.Node, condition corev1.NodeConditionType) bool {
	return slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == condition && c.Status == corev1.ConditionTrue
	})
}
