package facts

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Duplicate is a provider ID or a Node that has more than one owner.
type Duplicate struct {
	Objects      []string
	Problem, Fix string
	// Since is when the newest of the objects appeared.
	Since time.Time
}

// Duplicates lists the IDs that Nodes share, then those that Machines or pools share, then the Nodes that are claimed twice.
// What is being deleted is left out, since a reused host can give its successor the same ID and name.
func (v *Cloud) Duplicates() []Duplicate {
	nodes, owners, claims := map[string][]*Object{}, map[string][]*Object{}, map[string][]*Object{}
	for id, holders := range v.nodesByID {
		if len(holders) < 2 || !v.Sees("Node") || slices.ContainsFunc(v.Machines, func(m *Machine) bool { return m.Deleting && m.ID == id }) {
			continue
		}
		for _, n := range holders {
			if o := v.Workload().Get("Node", "", n.Name); o != nil && n.DeletionTimestamp == nil {
				nodes[id] = append(nodes[id], o)
			}
		}
	}
	for _, m := range v.Machines {
		if !m.Deleting {
			owners[m.ID], claims[m.NodeName] = append(owners[m.ID], m.Object), append(claims[m.NodeName], m.Object)
		}
	}
	for _, pool := range v.Pools {
		for _, id := range PoolIDs(pool) {
			// A pool may have a Machine for each member.
			listed := slices.ContainsFunc(owners[id], func(o *Object) bool { return o == pool || o.GetLabels()["cluster.x-k8s.io/pool-name"] != "" })
			if !listed && pool.GetDeletionTimestamp() == nil {
				owners[id] = append(owners[id], pool)
			}
		}
	}
	return slices.Concat(
		shared(nodes, "have the same spec.providerID",
			"Delete the Node that no running machine stands behind. If both are real, give each kubelet its own provider-id, or none, and replace the Machines: a Node's ID cannot be changed"),
		shared(owners, "have the same provider ID",
			"Remove a fixed providerID from the machine template, or fix how the provider derives it, and delete the newer Machine"),
		shared(claims, "claim the same Node in status.nodeRef:",
			"Give each machine its own host name or nodeRegistration.name, and delete the newer Machine"))
}

func shared(holders map[string][]*Object, what, fix string) []Duplicate {
	var out []Duplicate
	for _, key := range slices.Sorted(maps.Keys(holders)) {
		if key == "" || len(holders[key]) < 2 {
			continue
		}
		d := Duplicate{Fix: fix}
		var titles []string
		for _, o := range holders[key] {
			d.Objects, titles = append(d.Objects, RefOf(o)), append(titles, Title(o))
			d.Since = Latest(d.Since, o.GetCreationTimestamp().Time)
		}
		who := strings.Join(titles[:2], " and ")
		if len(titles) > 2 {
			who += fmt.Sprintf(" (and %d more)", len(titles)-2)
		}
		d.Problem = fmt.Sprintf("%s %s %s", who, what, key)
		out = append(out, d)
	}
	return out
}
