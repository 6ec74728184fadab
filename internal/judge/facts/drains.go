package facts

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Evictable returns the pods that a drain has to remove from a Node.
func (v *Health) Evictable(node string) []*corev1.Pod {
	var pods []*corev1.Pod
	for _, pod := range v.Pods {
		owner := metav1.GetControllerOfNoCopy(pod)
		stays := owner != nil && (owner.Kind == "DaemonSet" || owner.Kind == "Node")
		if v.Sees() && node != "" && pod.Spec.NodeName == node && !stays && !Finished(pod) {
			pods = append(pods, pod)
		}
	}
	return pods
}

// Protecting returns the budgets that refuse a pod's eviction now.
func (v *Health) Protecting(pod *corev1.Pod) []*policyv1.PodDisruptionBudget {
	return slices.DeleteFunc(List[policyv1.PodDisruptionBudget](v.Workload(), policyv1.GroupName, "PodDisruptionBudget"), func(budget *policyv1.PodDisruptionBudget) bool {
		selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
		return err != nil || budget.Namespace != pod.Namespace || !selector.Matches(labels.Set(pod.Labels)) || allowsEviction(budget, pod)
	})
}

// allowsEviction follows the API server, for which a pod that is not Ready need not use up a disruption.
func allowsEviction(budget *policyv1.PodDisruptionBudget, pod *corev1.Pod) bool {
	status, policy := budget.Status, budget.Spec.UnhealthyPodEvictionPolicy
	if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodPending || status.DisruptionsAllowed > 0 {
		return true
	}
	return !PodCondition(pod, corev1.PodReady).True() &&
		(policy != nil && *policy == policyv1.AlwaysAllow || status.DesiredHealthy > 0 && status.CurrentHealthy >= status.DesiredHealthy)
}

// NeverMet reports whether a budget allows no eviction even when all of its pods are healthy.
func NeverMet(budget *policyv1.PodDisruptionBudget) bool {
	return budget.Status.DesiredHealthy >= budget.Status.ExpectedPods
}

// HeldReboot is a reboot agent's drain that cannot end.
type HeldReboot struct {
	Node   string
	Since  time.Time
	Pod    *corev1.Pod
	Budget *policyv1.PodDisruptionBudget
}

// HeldReboots returns the cordoned Nodes that hold a reboot lock, and have a pod under a budget that can never be met.
func (v *Health) HeldReboots() []HeldReboot {
	var held []HeldReboot
	for _, lock := range v.RebootLocks() {
		drained, bounded := drainSettings(v.Find("DaemonSet", lock.Namespace, lock.Name))
		for _, h := range lock.Holders {
			if n := v.Node(h.Node); bounded || n == nil || !n.Spec.Unschedulable || !NodeCondition(n, corev1.NodeReady).True() {
				continue
			}
			for _, pod := range v.Evictable(h.Node) {
				budgets := v.Protecting(pod)
				if i := slices.IndexFunc(budgets, NeverMet); i >= 0 && drained.Matches(labels.Set(pod.Labels)) {
					held = append(held, HeldReboot{h.Node, h.Created, pod, budgets[i]})
					break
				}
			}
		}
	}
	return held
}

// drainSettings returns the pods that an agent evicts, and whether it reboots anyway when its drain times out.
func drainSettings(agent *Workload) (drained labels.Selector, bounded bool) {
	if agent == nil {
		return labels.Nothing(), false
	}
	drained, err := labels.Parse(agent.kuredSetting("drain-pod-selector"))
	if err != nil {
		drained = labels.Nothing()
	}
	timeout, err := time.ParseDuration(agent.kuredSetting("drain-timeout"))
	return drained, err == nil && timeout > 0 && agent.kuredSetting("force-reboot") == "true"
}
