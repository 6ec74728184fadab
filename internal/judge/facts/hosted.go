package facts

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

func (v *View) controlPlaneKind() string { return Str(v.Cluster(), "spec", "controlPlaneRef", "kind") }

// Managed reports whether the control plane is a cloud's service, such as EKS.
func (v *View) Managed() bool {
	return recognition.Known().ManagedControlPlanes.MatchString(v.controlPlaneKind())
}

// Hosted reports whether the control plane has no Machines and no Nodes: it is Managed, or runs as pods of another cluster.
func (v *View) Hosted() bool {
	cp := v.ControlPlane()
	return v.Managed() || cp != nil && Field[bool](cp.Object, "status", "externalManagedControlPlane") && !v.controlPlaneHasMachines()
}

// ServiceMakesNodes reports whether a managed service makes the Nodes with no Machines or pools, as GKE's Autopilot does.
func (v *View) ServiceMakesNodes() bool {
	return v.Managed() && len(v.Nodes) > 0 && v.WantedNodes() == 0 && len(v.Machines)+len(v.Future.WorkerGroups()) == 0
}

// AtVersion reports whether a component runs the version that was asked for. A managed service chooses the patch itself.
func (v *View) AtVersion(running, asked string) bool {
	has, ok := Minor(running)
	wants, _ := Minor(asked)
	return SameRelease(running, asked) || v.Managed() && ok && has == wants
}

// CCMOutOfSight reports whether a hosted control plane brings a CCM that is not among the workloads, and nothing shows it to be down.
// Only a managed service is sure to have one. Any other must have left its Lease, or its trace on every Node.
func (v *Cloud) CCMOutOfSight() bool {
	if len(v.CCMs) > 0 || !v.Hosted() || v.Delivering.Sent(snapshot.RoleCCM) {
		return false
	}
	if lease := v.CCMLease(nil); lease.Name != "" {
		return lease.Held
	}
	return len(v.Tainted(CloudTaint)) == 0 &&
		(v.Managed() || !slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { return v.InitialiserOf(n).Evidence == "" }))
}

// CNIOnHosts reports whether the Nodes have a network with no CNI among the workloads, and none is awaited there.
// A CNI that is left to the template is awaited only under kubeadm, since other control planes may bring their own.
func (v *Network) CNIOnHosts() bool {
	addons := v.Delivering.Addons(snapshot.RoleCNI)
	kind := v.controlPlaneKind()
	awaited := len(addons) > 0 && (kind == "" || kind == "KubeadmControlPlane") || v.Delivering.Sent(snapshot.RoleCNI) || len(v.Delivering.Absent(addons...)) > 0
	return len(v.CNIs) == 0 && !awaited && v.Cloud.CNITrace() == "" && !slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool {
		return !NodeCondition(n, corev1.NodeReady).True() || NodeCondition(n, corev1.NodeNetworkUnavailable).True()
	})
}
