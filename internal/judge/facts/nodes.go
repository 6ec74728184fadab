package facts

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

const (
	// CloudTaint is set by a kubelet with an external cloud provider, and removed by the CCM.
	CloudTaint = "node.cloudprovider.kubernetes.io/uninitialized"
	// ClusterAPITaint is removed by Cluster API once it has paired a Node with its Machine.
	ClusterAPITaint = "node.cluster.x-k8s.io/uninitialized"
	// ControlPlaneLabel marks the control plane's Nodes.
	ControlPlaneLabel = "node-role.kubernetes.io/control-plane"
)

func isVirtual(n *corev1.Node) bool {
	known := recognition.Known().VirtualNode
	for key, value := range n.Labels {
		if known.Labels[key] != nil && known.Labels[key].MatchString(value) {
			return true
		}
	}
	return HasTaint(n, known.Taint)
}

// Node returns the Node of a name, or nil.
func (v *View) Node(name string) *corev1.Node { return v.nodesByName[name] }

// NodesWithID returns the Nodes that have exactly this provider ID, which is how Cluster API compares.
func (v *View) NodesWithID(id string) []*corev1.Node { return v.nodesByID[id] }

// Tainted returns the Nodes that have a taint.
func (v *View) Tainted(key string) []*corev1.Node {
	var out []*corev1.Node
	for _, n := range v.Nodes {
		if HasTaint(n, key) {
			out = append(out, n)
		}
	}
	return out
}

// HasTaint reports whether a Node has a taint, with any effect.
func HasTaint(n *corev1.Node, key string) bool {
	return slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return t.Key == key })
}

// NodeCondition returns one of a Node's conditions.
func NodeCondition(n *corev1.Node, kind corev1.NodeConditionType) Condition {
	for _, c := range n.Status.Conditions {
		if c.Type == kind {
			return Condition{Type: string(c.Type), Status: string(c.Status), Reason: c.Reason, Message: c.Message, Since: c.LastTransitionTime.Time}
		}
	}
	return Condition{Type: string(kind), Status: "Unknown", Reason: "not reported"}
}

// Joined returns when the first and the last of the Nodes appeared.
func Joined(nodes []*corev1.Node) (first, last time.Time) {
	for i, n := range nodes {
		at := n.CreationTimestamp.Time
		if i == 0 || at.Before(first) {
			first = at
		}
		last = Latest(last, at)
	}
	return first, last
}

// Addresses returns a Node's addresses of the given types.
func Addresses(n *corev1.Node, types ...corev1.NodeAddressType) []string {
	var out []string
	for _, a := range n.Status.Addresses {
		if slices.Contains(types, a.Type) {
			out = append(out, a.Address)
		}
	}
	return out
}
