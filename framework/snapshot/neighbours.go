package snapshot

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// neighbours returns what is not the cluster's own and yet explains its addons: the resource sets of namespaces that
// have no Cluster to select, and the bindings of other clusters that were given one of its sources.
func neighbours(objects []*unstructured.Unstructured, namespace, name string) []*unstructured.Unstructured {
	inhabited, sources := sets.New("", namespace), sets.New[string]()
	for _, o := range objects {
		if isCluster(o) {
			inhabited.Insert(o.GetNamespace())
		} else if o.GetNamespace() == namespace && o.GetName() == name {
			sources.Insert(boundSources(o)...)
		}
	}
	var kept []*unstructured.Unstructured
	for _, o := range objects {
		astray := o.GetKind() == "ClusterResourceSet" && namespace != "" && !inhabited.Has(o.GetNamespace())
		if astray || o.GetNamespace() == namespace && o.GetName() != name && sources.HasAny(boundSources(o)...) {
			kept = append(kept, o)
		}
	}
	return kept
}

func boundSources(o *unstructured.Unstructured) []string {
	if o.GetKind() != "ClusterResourceSetBinding" {
		return nil
	}
	var sources []string
	spec, _ := o.Object["spec"].(map[string]any)
	bindings, _ := spec["bindings"].([]any)
	for _, item := range bindings {
		binding, _ := item.(map[string]any)
		resources, _ := binding["resources"].([]any)
		for _, resource := range resources {
			entry, _ := resource.(map[string]any)
			source := unstructured.Unstructured{Object: entry}
			if name, ok := entry["name"].(string); ok {
				sources = append(sources, source.GetKind()+"/"+name)
			}
		}
	}
	return sources
}
