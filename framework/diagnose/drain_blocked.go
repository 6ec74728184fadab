package diagnose

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/internal/view"
)

var drainBlocked = rule{"drain-blocked", about{
	evidence: "A drain with no timeout is held by a budget, or by a pod that never ends",
	grace:    "30 s if the budget can never be met, else a stall",
	fix:      "Relax the budget, run more replicas, or set a drain timeout",
}, func(v *view.View) []finding {
	var found []finding
	for _, m := range v.Machines {
		c, draining := drainOf(m)
		if !draining {
			continue
		}
		f := finding{
			Cause: Cause{Objects: []string{view.RefOf(m.Object)}, Consequences: []string{fmt.Sprintf("Machine %s is never deleted, so a rollout or scale-down cannot finish", m.GetName())}},
			since: view.Latest(m.GetDeletionTimestamp().Time, c.Since), grace: 30 * time.Second, patient: true,
			breaks: []check.Check{check.MachinesRunning}, blocks: []check.Check{check.ClusterAvailable, check.NodesReady},
		}
		if !blameBudget(v, m, &f) && !blameKubelet(v, m, &f) {
			if !strings.Contains(c.Message, "disruption budget") {
				continue
			}
			f.Message = fmt.Sprintf("Machine %s cannot be drained: %s", m.GetName(), view.Brief(c.Message))
			f.Fix = "Relax that PodDisruptionBudget or give its workload more healthy replicas, or set a drain timeout on the Machine"
		}
		found = append(found, f)
	}
	return found
}}

// drainOf returns the condition of a drain that is under way and has no timeout to end it.
func drainOf(m *view.Machine) (view.Condition, bool) {
	timeout := view.Str(m.Object, "spec", "nodeDrainTimeout")
	if !m.Deleting || view.Int(m.Object, "spec", "deletion", "nodeDrainTimeoutSeconds") > 0 || timeout != "" && timeout != "0s" {
		return view.Condition{}, false
	}
	if c := view.ConditionOf(m.Object, "Deleting"); c.Type != "" {
		return c, c.Reason == "DrainingNode"
	}
	c := view.ConditionOf(m.Object, "DrainingSucceeded")
	return c, c.Status == "False"
}

// evictable returns the pods that a drain has to remove from a Machine's Node.
func evictable(v *view.View, m *view.Machine) []*corev1.Pod {
	var pods []*corev1.Pod
	for _, pod := range v.Pods {
		owner := metav1.GetControllerOfNoCopy(pod)
		stays := owner != nil && (owner.Kind == "DaemonSet" || owner.Kind == "Node") || pod.Labels["cluster.x-k8s.io/drain"] == "skip"
		if v.Sees() && m.NodeName != "" && pod.Spec.NodeName == m.NodeName && !stays && !view.Finished(pod) {
			pods = append(pods, pod)
		}
	}
	return pods
}

// blameBudget prefers a budget that can never be met to one that only waits for a replacement pod.
func blameBudget(v *view.View, m *view.Machine, f *finding) bool {
	budgets := view.List[policyv1.PodDisruptionBudget](v.Workload(), policyv1.GroupName, "PodDisruptionBudget")
	blamed := false
	for _, pod := range evictable(v, m) {
		for _, budget := range budgets {
			selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
			status := budget.Status
			if err != nil || budget.Namespace != pod.Namespace || !selector.Matches(labels.Set(pod.Labels)) || pod.DeletionTimestamp != nil || status.DisruptionsAllowed > 0 {
				continue
			}
			never := status.DesiredHealthy >= status.ExpectedPods
			outlook := "It allows an eviction only once another of its pods is healthy, and none is becoming so"
			f.Fix = "Give the budget's other pods a Node that they can run on, or relax the budget"
			if never {
				outlook = "It can never allow an eviction"
				f.Fix = fmt.Sprintf("Relax the budget or run more than %s, or set a drain timeout on the Machine", view.Count(int(status.DesiredHealthy), "replica"))
			}
			f.Objects = []string{view.RefOf(m.Object), view.Ref("Pod", pod.Namespace, pod.Name), view.Ref("PodDisruptionBudget", budget.Namespace, budget.Name)}
			f.Message = fmt.Sprintf("Machine %s cannot be drained: PodDisruptionBudget %s/%s protects Pod %s, needs %s, and has %d of %d. %s",
				m.GetName(), budget.Namespace, budget.Name, pod.Name, view.Count(int(status.DesiredHealthy), "healthy pod"), status.CurrentHealthy, status.ExpectedPods, outlook)
			f.patient, blamed = !never, true
			if never {
				return true
			}
		}
	}
	return blamed
}

func blameKubelet(v *view.View, m *view.Machine, f *finding) bool {
	for _, pod := range evictable(v, m) {
		if pod.DeletionTimestamp == nil || pod.DeletionTimestamp.After(v.Now()) {
			continue
		}
		f.Objects = append(f.Objects, view.Ref("Pod", pod.Namespace, pod.Name))
		f.Message = fmt.Sprintf("Machine %s cannot be drained: Pod %s/%s was evicted and is still terminating. No budget is at fault", m.GetName(), pod.Namespace, pod.Name)
		f.Fix = "Check the Node's kubelet and the pod's finalizers, or set a drain timeout on the Machine"
		return true
	}
	return false
}
