package conformance

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

func TestBlockers(t *testing.T) {
	node := func(ready corev1.ConditionStatus, taints ...corev1.Taint) (n corev1.Node) {
		n.Name, n.Spec.Taints, n.Status.Conditions = "n", taints, []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready}}
		return n
	}
	taint := func(key string, effect corev1.TaintEffect) corev1.Taint {
		return corev1.Taint{Key: key, Effect: effect}
	}
	worker, controlPlane := node("True"), node("True", taint(ControlPlaneTaint, "NoSchedule"))
	cordoned, offline := node("False", taint("x", "NoSchedule")), node("True")
	cordoned.Spec.Unschedulable = true
	offline.Status.Conditions = append(offline.Status.Conditions, corev1.NodeCondition{Type: corev1.NodeNetworkUnavailable, Status: "True"})
	const none = "[{ no Node is Ready, uncordoned and without a taint}] 0"
	for i, tt := range []struct {
		nodes []corev1.Node
		want  string
	}{
		{[]corev1.Node{controlPlane, worker, worker, cordoned}, "[] 2"},
		{[]corev1.Node{node("True", taint("x", "PreferNoSchedule"))}, "[] 1"},
		{[]corev1.Node{worker, node("True", taint("gpu", "NoExecute"))}, "[] 1"},
		{[]corev1.Node{worker, node("True", taint("gpu", "NoSchedule"), taint("x", "NoExecute"))}, "[{n has the taint x:NoExecute}] 1"},
		{[]corev1.Node{worker, node("Unknown", taint("unreachable", "NoExecute"))}, "[{n is not Ready}] 1"},
		{[]corev1.Node{node("False", taint(ControlPlaneTaint, "NoSchedule"))}, "[{n is not Ready}] 0"},
		{[]corev1.Node{offline}, "[{n has the condition NetworkUnavailable}] 0"},
		{[]corev1.Node{controlPlane, cordoned}, none},
		{nil, none},
	} {
		if got := fmt.Sprint(Blockers(tt.nodes, []string{"gpu"})); got != tt.want {
			t.Errorf("%d: got %s, want %s", i, got, tt.want)
		}
	}
}
