package statement

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/links"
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

type node struct {
	*facts.Object
	ref      string
	workload bool
	pod      *corev1.Pod
	state    state
	role     role
	// aside says that nothing is known to wait for it. What is said of it may follow a wait, and never leads one.
	aside bool
	// needs are the objects that it owns or names.
	needs []*node
	// depth counts the steps from the Cluster. It is negative for a provider's controller.
	depth, order int
	changed      time.Time
	// said has the statements about it or by it, the best first.
	said []*Statement
}

// graph has the cluster's objects of every kind, each with what it waits for. It has no cycle.
type graph struct {
	v      *facts.View
	root   *node
	nodes  []*node
	byRef  map[string]*node
	byName map[string][]*node
	goals  map[string]string
}

func newGraph(v *facts.View, roots []*facts.Workload, controllers, others []*facts.Object) *graph {
	g := &graph{v: v, byRef: map[string]*node{}, byName: map[string][]*node{}, goals: map[string]string{}}
	for _, t := range v.Health.Unconverged() {
		g.goals[t.Object] = cmp.Or(g.goals[t.Object], t.Problem)
	}
	g.root = &node{Object: &facts.Object{}, state: away}
	if v.Cluster() != nil {
		g.root = g.addManagement()
	}
	// What was last seen of a cluster that no longer answers says nothing of why.
	if v.Sees() && g.root.GetDeletionTimestamp() == nil {
		g.addWorkload(roots)
	}
	g.assignRoles()
	for i, o := range slices.Concat(controllers, others) {
		if g.nodeOf(o) == nil {
			n := g.add(nil, o, false)
			n.depth, n.role, n.aside = -1, blocked, i >= len(controllers)
		}
	}
	return g
}

func (g *graph) add(parent *node, o *facts.Object, workload bool) *node {
	o = cmp.Or(o, &facts.Object{}) // an object with a malformed name is not found again
	n := &node{Object: o, ref: facts.RefOf(o), workload: workload, order: len(g.nodes), role: well}
	n.changed = facts.Latest(facts.Advanced(o), facts.Time(o.Object, "metadata", "deletionTimestamp"))
	if !workload && g.v.Health.Unadopted(o) {
		n.changed = time.Time{}
	}
	if o.GetKind() == "Pod" {
		// A crash loop turns a pod's conditions, and changes nothing.
		n.pod, n.changed = facts.Typed[corev1.Pod](o.Object), o.GetCreationTimestamp().Time
	}
	n.state = g.stateOf(n)
	if parent != nil {
		parent.needs, n.depth = append(parent.needs, n), parent.depth+1
	}
	g.nodes, g.byRef[n.ref], g.byName[o.GetName()] = append(g.nodes, n), n, append(g.byName[o.GetName()], n)
	return n
}

// addManagement follows owner references downwards and other references outwards, from the Cluster.
func (g *graph) addManagement() *node {
	v := g.v
	all := slices.DeleteFunc(v.Management().All(), func(o *facts.Object) bool { return o.GetKind() == "Event" || o.GetKind() == "Lease" })
	named, owned := map[string][]*facts.Object{}, map[string][]*facts.Object{}
	for _, o := range all {
		named[o.GetName()] = append(named[o.GetName()], o)
		for _, owner := range o.GetOwnerReferences() {
			ref := facts.Ref(owner.Kind, o.GetNamespace(), owner.Name)
			owned[ref] = append(owned[ref], o)
		}
		// Files may lack owner references.
		if group := v.Health.GroupOf(o); group != nil && len(o.GetOwnerReferences()) == 0 && strings.HasPrefix(o.GetKind(), "Machine") && o != group {
			owned[facts.RefOf(group)] = append(owned[facts.RefOf(group)], o)
		}
	}
	targets := func(o *facts.Object) (found []*facts.Object) {
		for _, link := range links.Of(o) {
			found = append(found, slices.DeleteFunc(slices.Clone(named[link.Name]), func(to *facts.Object) bool { return !link.Names(o, to) })...)
		}
		return found
	}
	// To wait for a node that is open, or among the first that are closed, could make a cycle.
	open, closed := map[*node]bool{}, 0
	var visit func(parent *node, o *facts.Object) *node
	visit = func(parent *node, o *facts.Object) *node {
		if n := g.byRef[facts.RefOf(o)]; n != nil {
			if !open[n] && n.order >= closed {
				parent.needs = append(parent.needs, n)
			}
			return n
		}
		n := g.add(parent, o, false)
		open[n] = true
		for _, next := range slices.Concat(targets(o), owned[n.ref]) {
			// A Machine is reached through its group.
			if next.GetKind() != "Machine" || slices.Contains(owned[n.ref], next) {
				visit(n, next)
			}
		}
		open[n] = false
		return n
	}
	root := visit(nil, v.Cluster())
	open[root] = true
	for _, d := range v.Deliveries {
		if d.Waiting != "" {
			g.goals[facts.RefOf(d.By)] = facts.Title(d.By) + " is not delivered: " + d.Waiting
		}
	}
	for _, d := range v.Deliveries {
		visit(root, d.By)
	}
	for _, o := range slices.Backward(v.Health.Members()) {
		if g.byRef[facts.RefOf(o)] == nil {
			visit(root, o)
		}
	}
	// A host or a claim may name its consumer, which does not name it.
	for _, o := range all {
		if g.byRef[facts.RefOf(o)] != nil {
			continue
		}
		for _, to := range targets(o) {
			if consumer := g.byRef[facts.RefOf(to)]; consumer != nil && ofCluster(to) && g.byRef[facts.RefOf(o)] == nil {
				closed = len(g.nodes)
				visit(consumer, o)
			}
		}
		if g.byRef[facts.RefOf(o)] == nil && ofCluster(o) {
			visit(root, o)
		}
	}
	return root
}

func ofCluster(o *facts.Object) bool {
	return facts.Str(o, "metadata", "labels", facts.Group+"/cluster-name") != ""
}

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

func (g *graph) nodeOf(o *facts.Object) *node {
	if o == nil {
		return nil
	}
	return g.byRef[facts.RefOf(o)]
}

// reach returns some nodes and all that they wait for.
func reach(from ...*node) map[*node]bool {
	found := map[*node]bool{}
	for len(from) > 0 {
		n := from[len(from)-1]
		if from = from[:len(from)-1]; n != nil && !found[n] {
			found[n], from = true, append(from, n.needs...)
		}
	}
	return found
}

func (g *graph) under(refs ...string) map[*node]bool {
	var from []*node
	for _, ref := range refs {
		from = append(from, g.byRef[ref])
	}
	return reach(from...)
}

// likelier reports whether a name means this object rather than another of that name, which may be nil. A Machine's Secret has its name too.
func (n *node) likelier(other *node) bool {
	if other == nil || (n.state == away) != (other.state == away) {
		return other == nil || n.state == away
	}
	return cmp.Or(int(n.role-other.role), n.depth-other.depth) > 0
}

// find returns the object that an Event or a log names, and what a doubt about that costs.
// One that was not saved, or is gone, is stood in for by the object that it is named after.
func (g *graph) find(kind, namespace, name string, workload bool) (*node, int) {
	var namesake *node
	for _, n := range g.byName[name] {
		switch {
		case n.GetNamespace() != "" && namespace != "" && n.GetNamespace() != namespace:
		case strings.EqualFold(n.GetKind(), kind):
			return n, 0
		case n.workload == workload && n.likelier(namesake):
			namesake = n
		}
	}
	side := g.v.Management()
	if workload {
		side = g.v.Workload()
	}
	doubt := -5
	if side.Get(kind, namespace, name) != nil {
		return nil, 0
	} else if side.Collected(kind) {
		doubt = outdated
	}
	// The Cluster's name may be the start of another's.
	for end := len(name); namesake == nil && end > 0; end = strings.LastIndexByte(name[:end], '-') {
		for _, n := range g.byName[name[:end]] {
			if n.workload == workload && n.GetNamespace() == namespace && n.role >= blocked && n.GetName() != g.root.GetName() {
				namesake = n
			}
		}
	}
	return namesake, doubt
}
