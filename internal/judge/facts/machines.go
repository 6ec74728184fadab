package facts

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Group is the API group of Cluster API's core kinds, and the suffix of its providers' groups.
const Group = "cluster.x-k8s.io"

// Machine is a Machine with what it refers to.
type Machine struct {
	*Object
	ID, NodeName           string
	ControlPlane, Deleting bool
	// Infra is the infrastructure machine, or nil if it was not seen.
	Infra *Object
}

func (v *View) joinMachines() {
	for _, o := range Objects(v.Management(), Group, "Machine") {
		_, controlPlane := o.GetLabels()["cluster.x-k8s.io/control-plane"]
		v.Machines = append(v.Machines, &Machine{
			Object: o, ID: Str(o, "spec", "providerID"), NodeName: Str(o, "status", "nodeRef", "name"),
			ControlPlane: controlPlane, Deleting: o.GetDeletionTimestamp() != nil, Infra: v.Follow(o, "spec", "infrastructureRef"),
		})
	}
	v.Pools = Objects(v.Management(), Group, "MachinePool")
}

// MachineKind is the kind whose collection lets machines be judged. A cluster of pools alone may have no Machines.
func (v *View) MachineKind() string {
	if len(v.Pools) > 0 && !v.Management().Collected("Machine") && !v.controlPlaneHasMachines() {
		return "MachinePool"
	}
	return "Machine"
}

// Addresses returns a Machine's addresses of the given types.
func (m *Machine) Addresses(types ...corev1.NodeAddressType) []string {
	var out []string
	for _, a := range Items[map[string]any](m.Object.Object, "status", "addresses") {
		if slices.Contains(types, corev1.NodeAddressType(Field[string](a, "type"))) {
			out = append(out, Field[string](a, "address"))
		}
	}
	return out
}

// InPool reports whether the Machine stands for a member of a MachinePool.
func (m *Machine) InPool() bool { return m.GetLabels()["cluster.x-k8s.io/pool-name"] != "" }

// PoolIDs returns the provider IDs of a MachinePool's members.
func PoolIDs(pool *Object) []string { return Items[string](pool.Object, "spec", "providerIDList") }

// Unclaimed returns the Nodes whose provider ID no Machine or pool has.
func (v *View) Unclaimed() []*corev1.Node {
	claimed := map[string]bool{}
	for _, m := range v.Machines {
		claimed[m.ID] = true
	}
	for _, pool := range v.Pools {
		for _, id := range PoolIDs(pool) {
			claimed[id] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(v.Nodes), func(n *corev1.Node) bool {
		return n.Spec.ProviderID != "" && claimed[n.Spec.ProviderID]
	})
}

// ControlPlane returns the Cluster's control plane object, or nil.
func (v *View) ControlPlane() *Object { return v.Follow(v.Cluster(), "spec", "controlPlaneRef") }

// A hosted control plane has replicas too, but they are pods of the management cluster.
func (v *View) controlPlaneHasMachines() bool {
	cp := v.ControlPlane()
	return cp != nil && Field[map[string]any](cp.Object, "spec", "machineTemplate") != nil ||
		slices.ContainsFunc(v.Machines, func(m *Machine) bool { return m.ControlPlane })
}

// Wanted returns how many machines the Intent or the specs ask for, whichever is more.
func (v *View) Wanted() (controlPlane, workers int) {
	if v.controlPlaneHasMachines() {
		controlPlane = Int(v.ControlPlane(), "spec", "replicas")
	}
	for _, group := range slices.Concat(Objects(v.Management(), Group, "MachineDeployment"), v.Pools) {
		workers += Int(group, "spec", "replicas")
	}
	// A template may use the count for the replicas of a hosted control plane.
	if !v.Hosted() {
		controlPlane = max(controlPlane, v.Intent().ControlPlaneMachines)
	}
	return controlPlane, max(workers, v.Intent().WorkerMachines)
}

// WantedNodes is how many Nodes there should be.
func (v *View) WantedNodes() int {
	controlPlane, workers := v.Wanted()
	return controlPlane + workers
}

// PoolNodes returns the Nodes of a MachinePool's members.
func (v *View) PoolNodes(pool *Object) (nodes []*corev1.Node) {
	for _, id := range PoolIDs(pool) {
		nodes = append(nodes, v.NodesWithID(id)...)
	}
	return nodes
}
