package facts

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// Trouble is what is wrong with one object.
type Trouble struct {
	// Object is as Ref gives it.
	Object, Problem string
	// Since is when it began, if that is known.
	Since time.Time
	// Pod is the pod that shows it, if one does.
	Pod *corev1.Pod
}

// Problems returns each Trouble's words.
func Problems(troubles []Trouble) []string {
	var problems []string
	for _, t := range troubles {
		problems = append(problems, t.Problem)
	}
	return problems
}

// distress are the conditions under which a Ready Node evicts or refuses pods. The last two are Node Problem Detector's.
var distress = []corev1.NodeConditionType{corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure, "KernelDeadlock", "ReadonlyFilesystem"}

// NodeTroubles says what is wrong with Nodes, other than that they are not Ready.
func (v *Health) NodeTroubles() []Trouble {
	var troubles []Trouble
	for _, n := range v.Nodes {
		ref := Ref("Node", "", n.Name)
		for _, kind := range distress {
			if c := NodeCondition(n, kind); c.True() {
				troubles = append(troubles, Trouble{Object: ref, Problem: fmt.Sprintf("Node %s says %s", n.Name, c), Since: c.Since})
			}
		}
		if n.DeletionTimestamp != nil && len(n.Finalizers) > 0 {
			problem := fmt.Sprintf("Node %s is being deleted, and still has the finalizer %s", n.Name, strings.Join(n.Finalizers, ", "))
			troubles = append(troubles, Trouble{Object: ref, Problem: problem, Since: n.DeletionTimestamp.Time})
		}
		if at, stale := v.staleLease(corev1.NamespaceNodeLease, n.Name); stale && NodeCondition(n, corev1.NodeReady).True() {
			problem := fmt.Sprintf("Node %s is called Ready, but its kubelet has not renewed its Lease since %s", n.Name, at.UTC().Format(time.RFC3339))
			troubles = append(troubles, Trouble{Object: ref, Problem: problem, Since: at})
		}
	}
	return troubles
}
