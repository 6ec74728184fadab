package statement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// A role is an object's place in a standstill. Its value is what that adds to the score of a statement about it.
type role int

const (
	// waiting is away from its goal because an earlier step is, as workers are before there is a control plane.
	waiting role = -40
	// well is at its goal.
	well role = -35
	// blocked is away from its goal, and so is something that it waits for.
	blocked role = 0
	// front is away from its goal, and waits for nothing else that is.
	front role = 30
)

// A state is what an object shows of itself. A mute one has no goal that can be read, and takes the role of what waits for it.
type state int

const (
	mute state = iota
	atGoal
	away
)

// stateOf reads the fields by which Kubernetes' APIs say that an object is as it should be.
func (g *graph) stateOf(n *node) state {
	ready := facts.ConditionOf(n.Object, "Available", "Ready")
	flag, flagged := facts.Field[any](n.Object.Object, "status", "ready").(bool)
	wanted := facts.Field[any](n.Object.Object, "spec", "replicas")
	switch {
	case n.GetDeletionTimestamp() != nil, g.goals[n.ref] != "":
		return away
	case n.pod != nil && (n.pod.Status.Phase == corev1.PodSucceeded || g.v.PodTrouble(n.pod) == ""):
		return atGoal
	case n.pod != nil:
		return away
	case wanted != nil && facts.Int(n.Object, "spec", "replicas") == 0:
		return atGoal
	case ready.Type != "" && !ready.True(), flagged && !flag, ready.Type == "" && !flag && len(statusErrors(n.Object)) > 0:
		return away
	case ready.True(), flag, facts.Field[bool](n.Object.Object, "status", "initialization", "provisioned"):
		return atGoal
	case n.GetKind() == "Machine" && facts.Str(n.Object, "status", "phase") != "Running":
		return away
	}
	return mute
}

// assignRoles follows the order in which Cluster API works: the cluster's infrastructure, the control plane, and then the workers and addons.
func (g *graph) assignRoles() {
	v := g.v
	early := map[*node]bool{}
	if v.Cluster() != nil && g.root.GetDeletionTimestamp() == nil {
		infra := g.nodeOf(v.Follow(v.Cluster(), "spec", "infrastructureRef"))
		hasNode := len(v.Nodes) > 0 || slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return m.NodeName != "" })
		hasInstance := slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return m.ID != "" })
		// Cluster API goes on once the infrastructure is provisioned, which may turn Ready only with the control plane.
		noInfra := infra != nil && infra.state != atGoal && !hasInstance && !facts.ConditionOf(v.Cluster(), "InfrastructureReady").True() &&
			!facts.Field[bool](infra.Object.Object, "status", "initialization", "provisioned") && !facts.Field[bool](infra.Object.Object, "status", "ready")
		noControlPlane := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized").Status == "False"
		needed := reach(infra)
		// A hosted control plane may be what gives the infrastructure its endpoint.
		if !noInfra || !slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return m.ControlPlane }) {
			needed = reach(infra, g.nodeOf(v.ControlPlane()))
		}
		for _, n := range g.nodes {
			later := n.GetKind() == "Machine" && (noInfra || !isControlPlane(n.Object)) || n.GetKind() == "MachineDeployment" || slices.Contains(v.Pools, n.Object) || n.GroupVersionKind().Group == "addons."+facts.Group
			if later && !hasNode && (noInfra || noControlPlane) {
				for under := range reach(n) {
					early[under] = !needed[under]
				}
			}
		}
	}
	for _, n := range g.nodes {
		early[n] = early[n] || n.role == waiting
		n.role = waiting
	}
	holdsUp := map[*node]bool{}
	var isBlocked func(n *node) bool
	isBlocked = func(n *node) bool {
		known, seen := holdsUp[n]
		if !seen {
			known = !early[n] && (n.state == away || n.state == mute && slices.ContainsFunc(n.needs, isBlocked))
			holdsUp[n] = known
		}
		return known
	}
	done := map[*node]bool{}
	var assign func(n *node, inherited role)
	assign = func(n *node, inherited role) {
		own := inherited
		switch {
		case early[n]:
			own = waiting
		case n.state == atGoal:
			own = well
		case isBlocked(n) && slices.ContainsFunc(n.needs, isBlocked):
			own = blocked
		case n.state == away:
			own = front
		}
		if done[n] && own <= n.role {
			return
		}
		n.role, done[n] = own, true
		for _, next := range n.needs {
			assign(next, own)
		}
	}
	assign(g.root, blocked)
}

func isControlPlane(machine *facts.Object) bool {
	return facts.Field[any](machine.Object, "metadata", "labels", facts.Group+"/control-plane") != nil
}
