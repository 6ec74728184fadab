package snapshot

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// oneSitting is how far apart two listings of one moment may have been taken.
	oneSitting = time.Minute
	// sideLag is how far the workload side may be behind the management side, whose clock is another.
	sideLag = 15 * time.Minute
)

type objectKey struct{ group, kind, namespace, name string }

func identity(o *unstructured.Unstructured) objectKey {
	return objectKey{o.GroupVersionKind().Group, o.GetKind(), o.GetNamespace(), o.GetName()}
}

// oneMoment returns an error if files show one cluster at two times. Merged, the healthy one could hide the other.
// Listings may overlap, as long as they agree. Only objects that count are compared.
func oneMoment(parts []*part, counts func(*unstructured.Unstructured) bool) error {
	type copyIn struct {
		*part
		object *unstructured.Unstructured
	}
	const advice = "so they are dumps from different times: name one of them, or put each in a folder of its own as management.yaml and workload.yaml"
	seen, overlapping := map[objectKey]copyIn{}, sets.New[[2]*part]()
	for _, p := range parts {
		for _, o := range p.objects {
			if !counts(o) || o.GetKind() == "Event" {
				continue
			}
			first, again := seen[identity(o)]
			switch pair := [2]*part{first.part, p}; {
			case !again:
				seen[identity(o)] = copyIn{p, o}
			case first.part == p && remade(first.object, o):
			case differ(first.object, o) && first.part == p:
				return fmt.Errorf("%s has two different copies of %s %s, so it joins dumps from different times: save one dump to a file", p.name, o.GetKind(), o.GetName())
			case differ(first.object, o):
				return fmt.Errorf("%s and %s disagree about %s %s, %s", first.name, p.name, o.GetKind(), o.GetName(), advice)
			case first.part != p && !overlapping.Has(pair):
				overlapping.Insert(pair)
				for _, o := range slices.Concat(first.beyond(p), p.beyond(first.part)) {
					if counts(o) {
						return fmt.Errorf("%s and %s list the same objects and only one has %s %s, %s", first.name, p.name, o.GetKind(), o.GetName(), advice)
					}
				}
			}
		}
	}
	return nil
}

// remade reports whether two objects of one name were made at different times, and are of a kind that a controller makes again.
// Dumps that were joined would repeat their Cluster, Machines or Nodes too.
func remade(a, b *unstructured.Unstructured) bool {
	return a.GetUID() != b.GetUID() && stringAt(a, "metadata", "creationTimestamp") != stringAt(b, "metadata", "creationTimestamp") &&
		len(a.GetOwnerReferences()) > 0 && isClusterAPI(a) && !strings.HasPrefix(a.GetAPIVersion(), "cluster.x-k8s.io/")
}

func differ(a, b *unstructured.Unstructured) bool {
	switch {
	case a.GetUID() != b.GetUID():
		return true
	case a.GetKind() == "Lease":
		return newest(a.Object, time.Time{}).Sub(newest(b.Object, time.Time{})).Abs() > oneSitting
	}
	return a.GetResourceVersion() != b.GetResourceVersion() ||
		a.GetAPIVersion() == b.GetAPIVersion() && !reflect.DeepEqual([]any{a.Object["spec"], a.Object["status"]}, []any{b.Object["spec"], b.Object["status"]})
}

// beyond returns the objects of p that another dump lacks, although it lists their kind and their namespace.
// A file of one kind is no dump, and may have been picked by hand.
func (p *part) beyond(other *part) []*unstructured.Unstructured {
	kinds, namespaces, keys := sets.New[string](), sets.New[string](), sets.New[objectKey]()
	for _, o := range other.objects {
		kinds.Insert(o.GetKind())
		namespaces.Insert(o.GetNamespace())
		keys.Insert(identity(o))
	}
	return slices.DeleteFunc(slices.Clone(p.objects), func(o *unstructured.Unstructured) bool {
		return kinds.Len() < 2 || o.GetKind() == "Event" || !kinds.Has(o.GetKind()) || !namespaces.Has(o.GetNamespace()) || keys.Has(identity(o))
	})
}

// lag says if the workload side was saved long before the management side. Leases are renewed all the time, so they date a dump.
func lag(management time.Time, workload []*unstructured.Unstructured) []Gap {
	var renewed time.Time
	for _, o := range workload {
		if o.GetKind() == "Lease" && o.GetNamespace() == "kube-node-lease" {
			renewed = newest(o.Object, renewed)
		}
	}
	if behind := management.Sub(renewed); !renewed.IsZero() && behind > sideLag {
		return []Gap{workloadGap(fmt.Sprintf("The workload cluster's last heartbeat is %s older than the management cluster's files.", behind.Round(time.Minute)))}
	}
	return nil
}
