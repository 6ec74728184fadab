package snapshot

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// neighbours returns what is not the cluster's own and yet explains its addons: the resource sets of namespaces that
// have no Cluster to select, with their sources, and the bindings of other clusters that were given one of its sources.
func neighbours(objects []*unstructured.Unstructured, namespace, name string) []*unstructured.Unstructured {
	if namespace == "" {
		return nil
	}
	inhabited, ours, strayed := sets.New("", namespace), sets.New[source](), sets.New[source]()
	for _, o := range objects {
		switch {
		case isCluster(o):
			inhabited.Insert(o.GetNamespace())
		case o.GetKind() == "ClusterResourceSet":
			strayed.Insert(sourcesIn(o, o.Object["spec"])...)
		case o.GetNamespace() == namespace && o.GetName() == name:
			ours.Insert(boundSources(o)...)
		}
	}
	var kept []*unstructured.Unstructured
	for _, o := range objects {
		astray := !inhabited.Has(o.GetNamespace()) && (o.GetKind() == "ClusterResourceSet" || strayed.Has(source{o.GetKind(), o.GetNamespace(), o.GetName()}))
		if astray || o.GetName() != name && ours.HasAny(boundSources(o)...) {
			kept = append(kept, o)
		}
	}
	return kept
}

type source struct{ kind, namespace, name string }

func boundSources(o *unstructured.Unstructured) []source {
	if o.GetKind() != "ClusterResourceSetBinding" {
		return nil
	}
	var sources []source
	spec, _ := o.Object["spec"].(map[string]any)
	bindings, _ := spec["bindings"].([]any)
	for _, binding := range bindings {
		sources = append(sources, sourcesIn(o, binding)...)
	}
	return sources
}

// sourcesIn reads the resources under a part of a set or a binding.
func sourcesIn(o *unstructured.Unstructured, part any) []source {
	var sources []source
	fields, _ := part.(map[string]any)
	resources, _ := fields["resources"].([]any)
	for _, resource := range resources {
		entry, _ := resource.(map[string]any)
		kind, _ := entry["kind"].(string)
		name, _ := entry["name"].(string)
		sources = append(sources, source{kind, o.GetNamespace(), name})
	}
	return sources
}
