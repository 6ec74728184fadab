package check

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// RebootLock is the check reboot-lock.
var RebootLock = Check{
	ID:       "reboot-lock",
	Doc:      "The reboot agent's lock is free, expired, held by hand, or held by a Node that exists. The agent does not keep crashing.",
	Workload: []string{"DaemonSet", "Node"},
	Judge: joined(func(v *facts.View) Result {
		var states, troubles []string
		for _, lock := range v.Health.RebootLocks() {
			if lock.Problem != "" {
				troubles = append(troubles, fmt.Sprintf("%s %s", lock, lock.Problem))
			} else if len(lock.Holders) == 0 {
				states = append(states, fmt.Sprintf("%s is free", lock))
			}
			for _, h := range lock.Holders {
				switch {
				case v.Health.Orphaned(h):
					troubles = append(troubles, fmt.Sprintf("%s is held by Node %s, which does not exist", lock, h.Node))
				case v.Health.Expired(h):
					states = append(states, fmt.Sprintf("%s was held by %s, and has expired", lock, h.Node))
				case h.Manual():
					states = append(states, fmt.Sprintf("%s is held by hand, so no Node reboots", lock))
				default:
					states = append(states, fmt.Sprintf("%s is held by Node %s", lock, h.Node))
				}
			}
		}
		for _, agent := range v.Health.RebootAgents() {
			for _, pod := range agent.Pods {
				failing := func(c corev1.ContainerStatus) bool {
					return v.Flaps(c) || c.RestartCount >= 5 && c.State.Running == nil
				}
				if slices.ContainsFunc(facts.Containers(pod), failing) {
					troubles = append(troubles, fmt.Sprintf("the reboot agent's Pod %s/%s %s", pod.Namespace, pod.Name, v.PodTrouble(pod)))
				}
			}
		}
		for _, held := range v.Health.HeldReboots() {
			troubles = append(troubles, fmt.Sprintf("Node %s holds the reboot lock, and PodDisruptionBudget %s/%s holds its drain", held.Node, held.Budget.Namespace, held.Budget.Name))
		}
		switch {
		case len(troubles) > 0:
			return troubled(troubles)
		case len(states) == 0:
			return skipped("no reboot agent is installed")
		}
		return pass("%s", facts.Some(states, "; "))
	}),
}
