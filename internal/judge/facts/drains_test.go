package facts

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
)

func TestWhichPodsAnExhaustedBudgetLetsGo(t *testing.T) {
	for name, c := range map[string]struct {
		phase   corev1.PodPhase
		ready   corev1.ConditionStatus
		healthy int32
		policy  policyv1.UnhealthyPodEvictionPolicyType
		want    bool
	}{
		"ready":                        {corev1.PodRunning, "True", 2, policyv1.AlwaysAllow, false},
		"pending":                      {corev1.PodPending, "False", 0, policyv1.IfHealthyBudget, true},
		"unready, with enough others":  {corev1.PodRunning, "False", 2, policyv1.IfHealthyBudget, true},
		"unready, with too few others": {corev1.PodRunning, "False", 1, policyv1.IfHealthyBudget, false},
		"unready, and always allowed":  {corev1.PodRunning, "False", 1, policyv1.AlwaysAllow, true},
	} {
		pod := &corev1.Pod{Status: corev1.PodStatus{Phase: c.phase, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: c.ready}}}}
		budget := &policyv1.PodDisruptionBudget{Status: policyv1.PodDisruptionBudgetStatus{DesiredHealthy: 2, CurrentHealthy: c.healthy}}
		if budget.Spec.UnhealthyPodEvictionPolicy = &c.policy; allowsEviction(budget, pod) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}
