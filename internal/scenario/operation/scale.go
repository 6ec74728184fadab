package operation

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Size is how many Machines a cluster has.
type Size struct{ ControlPlane, Workers int }

func (s Size) String() string { return fmt.Sprintf("%d+%d", s.ControlPlane, s.Workers) }

// HasSize wants the size exactly. The built-in checks are content with more.
func HasSize(want Size) Condition {
	return func(s *snapshot.Snapshot) string {
		// A pool need not have a Machine for each of its members.
		v, workers := facts.Of(s), 0
		for _, pool := range v.Pools {
			workers += len(facts.PoolIDs(pool))
		}
		for _, m := range v.Machines {
			if !m.ControlPlane && !m.InPool() {
				workers++
			}
		}
		if is := (Size{len(Machines(s, true)), max(workers, len(Machines(s, false)))}); is != want {
			return fmt.Sprintf("there are %s Machines, not %s", is, want)
		}
		if count := len(v.Nodes); count != want.ControlPlane+want.Workers {
			return fmt.Sprintf("there are %d Nodes for %s Machines", count, want)
		}
		return ""
	}
}

// SpareInstances finds the instances that have no Node.
func SpareInstances(s *snapshot.Snapshot, size Size, instances []string) (f results.Finding) {
	if spare := slices.DeleteFunc(instances, func(name string) bool { return Node(s, name).Name != "" }); len(spare) > 0 {
		f.Add("resources-leaked", spare, "Make the provider delete an instance before it removes its machine's finalizer",
			"At the size %s, these instances outlive their Machines: %s", size, strings.Join(spare, ", "))
	}
	return f
}

// WaitedForCNI judges the Nodes as they were before the CNI was sent. It finds nothing until a Node has said whether it has a network plugin.
func WaitedForCNI(before *snapshot.Snapshot) (f results.Finding) {
	for _, node := range facts.Of(before).Nodes {
		switch ready := facts.NodeCondition(node, corev1.NodeReady); {
		case ready.True():
			return nodeFault(node.Name, "Take the other CNI out of the template, or its file out of the image's /etc/cni/net.d",
				"Node %s was Ready before the CNI was sent", node.Name)
		case f.Proof == "" && ready.Status == "False" && strings.Contains(ready.Message, "NetworkReady=false"):
			f.Proof = fmt.Sprintf("Node %s was NotReady for want of a network plugin until the CNI was sent, and then became Ready", node.Name)
		}
	}
	return f
}

// ShowsNetwork reports whether some Node has said that it has a network plugin, or that it has none.
func ShowsNetwork(s *snapshot.Snapshot) bool {
	f := WaitedForCNI(s)
	return f.Proof != "" || len(f.Causes) > 0
}
