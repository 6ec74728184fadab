package snapshot

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Side is the management or the workload half of a Snapshot.
type Side struct {
	byKind    map[string][]*unstructured.Unstructured
	collected []string
}

func newSide(objects []*unstructured.Unstructured, kinds []string) Side {
	type entry struct {
		namespace, name string
		object          *unstructured.Unstructured
	}
	entries := make([]entry, 0, len(objects))
	for _, o := range objects {
		entries = append(entries, entry{o.GetNamespace(), o.GetName(), o})
	}
	slices.SortFunc(entries, func(a, b entry) int {
		if c := cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.name, b.name)); c != 0 {
			return c
		}
		return cmp.Compare(a.object.GetAPIVersion(), b.object.GetAPIVersion())
	})
	side := Side{byKind: map[string][]*unstructured.Unstructured{}, collected: slices.Compact(slices.Sorted(slices.Values(kinds)))}
	for _, e := range entries {
		kind := e.object.GetKind()
		side.byKind[kind] = append(side.byKind[kind], e.object)
	}
	return side
}

// Collected reports whether a kind was listed in full. Only then does a missing object mean that it does not exist.
func (s Side) Collected(kind string) bool { return slices.Contains(s.collected, kind) }

// List returns the objects of a kind, by namespace and name.
func (s Side) List(kind string) []*unstructured.Unstructured { return s.byKind[kind] }

// All returns every object, by kind, namespace and name.
func (s Side) All() []*unstructured.Unstructured {
	var all []*unstructured.Unstructured
	for _, kind := range slices.Sorted(maps.Keys(s.byKind)) {
		all = append(all, s.byKind[kind]...)
	}
	return all
}

// Get returns one object, or nil.
func (s Side) Get(kind, namespace, name string) *unstructured.Unstructured {
	list := s.byKind[kind]
	i, found := slices.BinarySearchFunc(list, name, func(o *unstructured.Unstructured, name string) int {
		return cmp.Or(cmp.Compare(o.GetNamespace(), namespace), cmp.Compare(o.GetName(), name))
	})
	if !found {
		return nil
	}
	return list[i]
}
