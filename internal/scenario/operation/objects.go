package operation

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	controlPlaneRole    = "node-role.kubernetes.io/control-plane"
	controlPlaneMachine = "cluster.x-k8s.io/control-plane"
)

// nodes gives the control plane's first, and each group by name.
func nodes(s *snapshot.Snapshot) []corev1.Node {
	var controlPlane, workers []corev1.Node
	for _, object := range s.Workload().List("Node") {
		var node corev1.Node
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &node) // the API server has validated it
		if isControlPlane(node) {
			controlPlane = append(controlPlane, node)
		} else {
			workers = append(workers, node)
		}
	}
	return append(controlPlane, workers...)
}

func nodeNames(s *snapshot.Snapshot) []string {
	var names []string
	for _, node := range nodes(s) {
		names = append(names, node.Name)
	}
	return names
}

func isControlPlane(node corev1.Node) bool {
	_, is := node.Labels[controlPlaneRole]
	return is
}

func nodeNamed(s *snapshot.Snapshot, name string) (corev1.Node, bool) {
	all := nodes(s)
	if index := slices.IndexFunc(all, func(n corev1.Node) bool { return n.Name == name }); index >= 0 {
		return all[index], true
	}
	return corev1.Node{}, false
}

func readiness(node corev1.Node) corev1.NodeCondition {
	if index := slices.IndexFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady }); index >= 0 {
		return node.Status.Conditions[index]
	}
	return corev1.NodeCondition{}
}

func machines(s *snapshot.Snapshot) (controlPlane, workers []*unstructured.Unstructured) {
	for _, machine := range s.Management().List("Machine") {
		if _, is := machine.GetLabels()[controlPlaneMachine]; is {
			controlPlane = append(controlPlane, machine)
		} else {
			workers = append(workers, machine)
		}
	}
	return controlPlane, workers
}

func text(object *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(object.Object, path...)
	return value
}

// disturbed says what has been done to a Node since it was seen, if anything.
func disturbed(was corev1.Node, s *snapshot.Snapshot) string {
	switch is, seen := nodeNamed(s, was.Name); {
	case seen && was.Status.NodeInfo.BootID != "" && is.Status.NodeInfo.BootID != was.Status.NodeInfo.BootID:
		return "rebooted"
	case seen && is.Spec.Unschedulable && !was.Spec.Unschedulable:
		return "cordoned"
	}
	return ""
}
