package views

import (
	"cmp"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/report"
)

// Graph is a Cluster's objects. The Cluster comes first, and each object after the one that it is shown under.
type Graph struct {
	Schema  string    `json:"schema"`
	Cluster string    `json:"cluster"`
	Objects []*Vertex `json:"objects"`
	Edges   []Edge    `json:"edges"`
}

// Vertex is an object, or a reference that leads to none.
type Vertex struct {
	ID        string `json:"id"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	Health    string `json:"health,omitempty"`
	Detail    string `json:"detail,omitempty"`

	out []link
	// parent is what the tree shows it under.
	parent *Vertex
}

// Edge joins two IDs. Its Relation is "owns" or "references".
type Edge struct {
	From     string `json:"from"`
	To       string `json:"to"`
	Relation string `json:"relation"`
}

// A tie is how firmly an object belongs under another. The firmest is first.
type tie int

const (
	owns tie = iota
	// sharesOwnership is an owner beside the one that controls the object.
	sharesOwnership
	references
)

type link struct {
	to  *Vertex
	tie tie
}

type builder struct {
	*snapshot.Snapshot
	vertices map[string]*Vertex
}

// GraphOf fails if the Snapshot has no Cluster.
func GraphOf(s *snapshot.Snapshot) (Graph, error) {
	if s.Cluster() == nil {
		return Graph{}, errors.New("no Cluster was read: give the management cluster too")
	}
	b := builder{s, map[string]*Vertex{}}
	for _, o := range s.Management().All() {
		// These come in only by a reference, since a Cluster owns many that say nothing of its health.
		if o.GroupVersionKind().Group == "" || o.GetKind() == "Event" {
			continue
		}
		from, controller := b.vertex(targetOf(o)), metav1.GetControllerOf(o)
		for _, owner := range o.GetOwnerReferences() {
			t := owns
			if controller != nil && (controller.Kind != owner.Kind || controller.Name != owner.Name) {
				t = sharesOwnership
			}
			b.vertex(target{kind: owner.Kind, namespace: o.GetNamespace(), name: owner.Name}).link(from, t)
		}
		for _, to := range targets(o) {
			from.link(b.vertex(to), references)
		}
	}

	g := Graph{Schema: report.Schema, Cluster: clusterName(s), Edges: []Edge{}}
	root, placed := b.vertex(targetOf(s.Cluster())), map[*Vertex]bool{}
	g.grow(root, placed)
	// An object may name the Cluster without being owned by it, as a resource set's binding does.
	for _, o := range s.Management().All() {
		named := cmp.Or(o.GetLabels()[facts.Group+"/cluster-name"], facts.Str(o, "spec", "clusterName"), facts.Str(o, "spec", "clusterRef", "name"))
		if v := b.vertices[targetOf(o).id()]; v != nil && !placed[v] && named == root.Name {
			root.link(v, references)
			v.parent = root
			g.grow(v, placed)
		}
	}
	for _, n := range nodes(s) {
		if v := b.vertex(target{kind: "Node", name: n.Name, workload: true}); !placed[v] {
			g.grow(v, placed)
		}
	}
	for _, v := range g.Objects {
		for _, l := range v.out {
			relation := "owns"
			if l.tie == references {
				relation = "references"
			}
			g.Edges = append(g.Edges, Edge{v.ID, l.to.ID, relation})
		}
	}
	return g, nil
}

// grow adds all that can be reached from a vertex, each by the firmest tie that is in reach.
func (g *Graph) grow(start *Vertex, placed map[*Vertex]bool) {
	type step struct{ from, to *Vertex }
	queues := [references + 1][]step{{{start.parent, start}}}
	for {
		t := slices.IndexFunc(queues[:], func(queue []step) bool { return len(queue) > 0 })
		if t < 0 {
			return
		}
		next := queues[t][0]
		queues[t] = queues[t][1:]
		if v := next.to; !placed[v] {
			placed[v], v.parent, g.Objects = true, next.from, append(g.Objects, v)
			for _, l := range v.out {
				queues[l.tie] = append(queues[l.tie], step{v, l.to})
			}
		}
	}
}

func (v *Vertex) link(to *Vertex, t tie) {
	if i := slices.IndexFunc(v.out, func(l link) bool { return l.to == to }); i >= 0 {
		v.out[i].tie = min(v.out[i].tie, t)
	} else if to != v {
		v.out = append(v.out, link{to, t})
	}
}

func (b builder) vertex(t target) *Vertex {
	if v := b.vertices[t.id()]; v != nil {
		return v
	}
	v := &Vertex{ID: t.id(), Kind: t.kind, Namespace: t.namespace, Name: t.name, Health: notCollected}
	b.vertices[v.ID] = v
	// A Snapshot holds only the Cluster's namespace.
	side, current := b.Management(), t.namespace == b.Cluster().GetNamespace()
	if t.workload {
		side, current = b.Workload(), b.WorkloadError() == ""
	}
	if o := side.Get(t.kind, t.namespace, t.name); current && o != nil {
		v.Health, v.Detail = healthOf(o)
	} else if current && side.Collected(t.kind) {
		v.Health = missing
	}
	return v
}
