package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var drainBlocked = rule{"drain-blocked", about{
	evidence: "A drain with no timeout is held by a budget, or by a pod that never ends. Or a reboot agent drains a Node under a budget that can never be met",
	grace:    "30 s if the budget can never be met, else a stall",
	fix:      "Relax the budget, run more replicas, or set a drain timeout",
}, func(v *facts.View) []finding {
	var found []finding
	for _, m := range v.Machines {
		c, draining := drainOf(m)
		if !draining {
			continue
		}
		// In v1beta1 the condition's time restarts whenever its message changes.
		began := cmp.Or(facts.Time(m.Object.Object, "status", "deletion", "nodeDrainStartTime"), c.Since)
		f := finding{
			Cause: Cause{Objects: []string{facts.RefOf(m.Object)}, Consequences: []string{fmt.Sprintf("Machine %s is never deleted, so a rollout or scale-down cannot finish", m.GetName())}},
			since: facts.Latest(m.GetDeletionTimestamp().Time, began), grace: 30 * time.Second, needsStall: true,
			breaks: []check.Check{check.MachinesRunning}, blocks: []check.Check{check.ClusterAvailable, check.NodesReady, check.Converged},
		}
		if !blameBudget(v, m, &f) && !blameKubelet(v, m, &f) {
			switch {
			case strings.Contains(c.Message, "more than one PodDisruptionBudget"):
				f.Fix, f.needsStall = "Change the PodDisruptionBudgets so that only one selects that pod", false
			case strings.Contains(c.Message, "disruption budget"):
				f.Fix = "Relax that PodDisruptionBudget or give its workload more healthy replicas, or set a drain timeout on the Machine"
			default:
				continue
			}
			f.Message = fmt.Sprintf("Machine %s cannot be drained: %s", m.GetName(), facts.Brief(c.Message))
		}
		found = append(found, f)
	}
	for _, held := range v.Health.HeldReboots() {
		found = append(found, heldReboot(held))
	}
	return found
}}

func heldReboot(held facts.HeldReboot) finding {
	budget := held.Budget
	return finding{
		Cause: Cause{
			Objects:      []string{facts.Ref("Node", "", held.Node), facts.Ref("Pod", held.Pod.Namespace, held.Pod.Name), facts.Ref("PodDisruptionBudget", budget.Namespace, budget.Name)},
			Message:      fmt.Sprintf("Node %s cannot be drained for its reboot: %s. It can never allow an eviction", held.Node, protection(budget, held.Pod)),
			Fix:          fmt.Sprintf("Relax the budget or run more than %s, or give the agent --drain-timeout and --force-reboot", facts.Count(int(budget.Status.DesiredHealthy), "replica")),
			Consequences: []string{fmt.Sprintf("Node %s stays cordoned and keeps the reboot lock, so other Nodes wait for it", held.Node)},
		},
		since: held.Since, grace: 30 * time.Second, breaks: []check.Check{check.RebootLock},
	}
}

func protection(budget *policyv1.PodDisruptionBudget, pod *corev1.Pod) string {
	status := budget.Status
	return fmt.Sprintf("PodDisruptionBudget %s/%s protects Pod %s, needs %s, and has %d of %d",
		budget.Namespace, budget.Name, pod.Name, facts.Count(int(status.DesiredHealthy), "healthy pod"), status.CurrentHealthy, status.ExpectedPods)
}

// drainOf returns the condition of a drain that is under way and has no timeout to end it.
func drainOf(m *facts.Machine) (facts.Condition, bool) {
	timeout := facts.Str(m.Object, "spec", "nodeDrainTimeout")
	if !m.Deleting || facts.Int(m.Object, "spec", "deletion", "nodeDrainTimeoutSeconds") > 0 || timeout != "" && timeout != "0s" {
		return facts.Condition{}, false
	}
	if c := facts.ConditionOf(m.Object, "Deleting"); c.Type != "" {
		return c, c.Reason == "DrainingNode"
	}
	c := facts.ConditionOf(m.Object, "DrainingSucceeded")
	return c, c.Status == "False"
}

// evictable returns the pods that a drain has to remove from a Machine's Node.
func evictable(v *facts.View, m *facts.Machine) []*corev1.Pod {
	return slices.DeleteFunc(v.Health.Evictable(m.NodeName), func(pod *corev1.Pod) bool { return pod.Labels["cluster.x-k8s.io/drain"] == "skip" })
}

// blameBudget prefers a budget that can never be met to one that only waits for a replacement pod.
func blameBudget(v *facts.View, m *facts.Machine, f *finding) bool {
	blamed := false
	for _, pod := range evictable(v, m) {
		for _, budget := range v.Health.Protecting(pod) {
			status, never := budget.Status, facts.NeverMet(budget)
			outlook := "It allows an eviction only once another of its pods is healthy, and none is becoming so"
			f.Fix = "Give the budget's other pods a Node that they can run on, or relax the budget"
			if never {
				outlook = "It can never allow an eviction"
				f.Fix = fmt.Sprintf("Relax the budget or run more than %s, or set a drain timeout on the Machine", facts.Count(int(status.DesiredHealthy), "replica"))
			}
			f.Objects = []string{facts.RefOf(m.Object), facts.Ref("Pod", pod.Namespace, pod.Name), facts.Ref("PodDisruptionBudget", budget.Namespace, budget.Name)}
			f.Message = fmt.Sprintf("Machine %s cannot be drained: %s. %s", m.GetName(), protection(budget, pod), outlook)
			f.needsStall, blamed = !never, true
			if never {
				return true
			}
		}
	}
	return blamed
}

func blameKubelet(v *facts.View, m *facts.Machine, f *finding) bool {
	for _, pod := range evictable(v, m) {
		if pod.DeletionTimestamp == nil || pod.DeletionTimestamp.After(v.Now()) {
			continue
		}
		f.Objects = append(f.Objects, facts.Ref("Pod", pod.Namespace, pod.Name))
		f.Message = fmt.Sprintf("Machine %s cannot be drained: Pod %s/%s was evicted and is still terminating. No budget is at fault", m.GetName(), pod.Namespace, pod.Name)
		f.upstream = beneath
		f.Fix = "Check the Node's kubelet and the pod's finalizers, or set a drain timeout on the Machine"
		return true
	}
	return false
}
