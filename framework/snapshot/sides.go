package snapshot

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

func ofClusterAPI(apiVersion string) bool {
	group, _, _ := strings.Cut(apiVersion, "/")
	return strings.HasSuffix("."+group, ".cluster.x-k8s.io")
}

// custom reports whether a version is of a custom resource.
func custom(apiVersion string) bool {
	group, _, _ := strings.Cut(apiVersion, "/")
	return strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
}

func isClusterAPI(o *unstructured.Unstructured) bool { return ofClusterAPI(o.GetAPIVersion()) }

func isNode(o *unstructured.Unstructured) bool {
	return o.GetKind() == "Node" && o.GetAPIVersion() == "v1"
}

// runsProvider reports whether an object is a provider's controller.
func runsProvider(o *unstructured.Unstructured) bool {
	return (o.GetKind() == "Pod" || o.GetKind() == "Deployment") && stringAt(o, "metadata", "labels", "cluster.x-k8s.io/provider") != ""
}

func stringAt(o *unstructured.Unstructured, path ...string) string {
	text, _, _ := unstructured.NestedString(o.Object, path...)
	return text
}

func (p *part) has(test func(*unstructured.Unstructured) bool) bool {
	return slices.ContainsFunc(p.objects, test)
}

// withoutTemplates drops files that no API server returned, such as the manifests that were applied, unless there are no others.
func withoutTemplates(parts []*part, others bool) []*part {
	saved := func(p *part) bool {
		return len(p.objects) == 0 || p.has(func(o *unstructured.Unstructured) bool {
			return o.GetUID() != "" || o.GetResourceVersion() != "" || stringAt(o, "metadata", "creationTimestamp") != "" || isNode(o)
		})
	}
	if !others && !slices.ContainsFunc(parts, func(p *part) bool { return len(p.objects) > 0 && saved(p) }) {
		return parts
	}
	return slices.DeleteFunc(parts, func(p *part) bool { return !saved(p) })
}

// splitSides tells from their content which side the objects of each file came from.
// Controllers go to both, since a cluster may manage itself.
func splitSides(parts, stated []*part) (management, workload []*part) {
	homes, sources := sets.New[string](), sets.New[string]()
	for _, o := range objectsOf(slices.Concat(stated, parts)) {
		if isClusterAPI(o) && !strings.HasPrefix(o.GetAPIVersion(), "clusterctl.") {
			homes.Insert(o.GetNamespace())
		}
		if o.GetKind() == "ClusterResourceSet" {
			resources, _, _ := unstructured.NestedSlice(o.Object, "spec", "resources")
			sources.Insert(fieldOfEach(resources, "name")...)
		}
	}
	for _, p := range parts {
		clusterAPI, nodes := p.has(isClusterAPI), p.has(isNode)
		system := p.has(func(o *unstructured.Unstructured) bool { return o.GetNamespace() == "kube-system" })
		managed := func(o *unstructured.Unstructured) bool {
			switch kind, namespace := o.GetKind(), o.GetNamespace(); {
			case isClusterAPI(o), clusterAPI && !nodes && !system:
				return true
			// What a provider makes for a cluster may be of any kind.
			case homes.Has(namespace) && (stringAt(o, "metadata", "labels", "cluster.x-k8s.io/cluster-name") != "" || custom(o.GetAPIVersion()) && !nodes):
				return true
			case kind == "Event" && homes.Has(namespace) && (custom(stringAt(o, "involvedObject", "apiVersion")) || namespace != "default" && namespace != "kube-system") && !nodes:
				return true
			case kind == "Event":
				return ofClusterAPI(stringAt(o, "involvedObject", "apiVersion")) || ofClusterAPI(stringAt(o, "regarding", "apiVersion"))
			case !homes.Has(namespace), kind != "Secret" && kind != "ConfigMap":
				return false
			case strings.Contains(stringAt(o, "type"), "cluster.x-k8s.io/"), sources.Has(o.GetName()):
				return true
			// Every cluster has these namespaces, and the workload's root CA would pass for a full listing of the management's ConfigMaps.
			case namespace == "default", namespace == "kube-system":
				return clusterAPI && !nodes || kind == "Secret" && !system
			}
			return clusterAPI || !nodes && !system
		}
		m, w := *p, *p
		m.objects, w.objects = nil, nil
		for _, o := range p.objects {
			if managed(o) || runsProvider(o) {
				m.objects = append(m.objects, o)
			}
			if !managed(o) {
				w.objects = append(w.objects, o)
			}
		}
		if len(m.objects) > 0 {
			management = append(management, &m)
		}
		if len(w.objects) > 0 || w.podLists > 0 {
			workload = append(workload, &w)
		}
	}
	return management, workload
}

func fieldOfEach(list []any, field string) []string {
	var values []string
	for _, item := range list {
		if m, ok := item.(map[string]any); ok {
			if value, ok := m[field].(string); ok {
				values = append(values, value)
			}
		}
	}
	return values
}
