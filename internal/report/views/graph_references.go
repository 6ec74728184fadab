package views

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// target is what a reference names.
type target struct {
	kind, namespace, name string
	workload              bool
}

func targetOf(o *object) target {
	return target{kind: o.GetKind(), namespace: o.GetNamespace(), name: o.GetName()}
}

func (t target) id() string {
	if t.workload {
		return t.kind + "/" + t.name
	}
	return t.kind + "/" + t.namespace + "/" + t.name
}

// targets returns all that an object refers to.
func targets(o *object) []target {
	found := typedReferences("spec", o.Object["spec"], o.GetNamespace())
	if namespace, class := classOf(o); class != "" {
		found = append(found, target{kind: "ClusterClass", namespace: namespace, name: class})
	}
	for _, binding := range items(o, "spec", "bindings") {
		found = append(found, target{kind: "ClusterResourceSet", namespace: o.GetNamespace(), name: facts.Str(binding, "clusterResourceSetName")})
	}
	if o.GetKind() == "HelmReleaseProxy" {
		found = append(found, target{kind: "HelmChartProxy", namespace: o.GetNamespace(), name: o.GetLabels()["helmreleaseproxy.addons.cluster.x-k8s.io/helmchartproxy-name"]})
	}
	found = append(found, target{kind: "Node", name: facts.Str(o, "status", "nodeRef", "name"), workload: true})
	for _, ref := range items(o, "status", "nodeRefs") {
		found = append(found, target{kind: "Node", name: facts.Str(ref, "name"), workload: true})
	}
	return slices.DeleteFunc(found, func(t target) bool { return t.name == "" })
}

// typedReferences goes by Kubernetes' convention for naming references, so it finds any provider's.
func typedReferences(key string, value any, namespace string) []target {
	var found []target
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			found = append(found, typedReferences(key, item, namespace)...)
		}
	case map[string]any:
		ref := &object{Object: v}
		if kind := facts.Str(ref, "kind"); kind != "" && (strings.HasSuffix(key, "Ref") || key == "ref" || key == "resources") {
			return []target{{kind: kind, namespace: cmp.Or(facts.Str(ref, "namespace"), namespace), name: facts.Str(ref, "name")}}
		}
		for _, field := range slices.Sorted(maps.Keys(v)) {
			// A binding repeats its sets' resources, and a release's clusterRef only points back.
			if field != "bindings" && field != "clusterRef" {
				found = append(found, typedReferences(field, v[field], namespace)...)
			}
		}
	}
	return found
}

// items returns the maps in the list at a path.
func items(o *object, path ...string) []*object {
	var out []*object
	for _, item := range at[[]any](o, path...) {
		if fields, ok := item.(map[string]any); ok {
			out = append(out, &object{Object: fields})
		}
	}
	return out
}
