package operation

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// NodeNames lists the control plane's Nodes, or else the workers.
func NodeNames(s *snapshot.Snapshot, controlPlane bool) (names []string) {
	for _, node := range facts.Of(s).Nodes {
		if facts.IsControlPlane(node) == controlPlane {
			names = append(names, node.Name)
		}
	}
	return names
}

// Node returns an empty Node if there is none of that name.
func Node(s *snapshot.Snapshot, name string) *corev1.Node {
	if node := facts.Of(s).Node(name); node != nil {
		return node
	}
	return &corev1.Node{}
}

// Machines lists the control plane's, or else the workers'.
func Machines(s *snapshot.Snapshot, controlPlane bool) []*unstructured.Unstructured {
	return slices.DeleteFunc(slices.Clone(s.Management().List("Machine")), func(machine *unstructured.Unstructured) bool {
		_, is := machine.GetLabels()[controlPlaneLabel]
		return is != controlPlane
	})
}
