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

type node struct {
	*facts.Object
	ref      string
	workload bool
	pod      *corev1.Pod
	state    state
	role     role
	// ofMachine says that it is a Machine, or a management object that one waits for.
	ofMachine bool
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
		for n := range reach(slices.DeleteFunc(slices.Clone(g.nodes), func(n *node) bool { return n.GetKind() != "Machine" })...) {
			n.ofMachine = true
		}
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
