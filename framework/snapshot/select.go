package snapshot

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/seatrial/seatrial/internal/judge/links"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func isCluster(o *unstructured.Unstructured) bool {
	return o.GetKind() == "Cluster" && strings.HasPrefix(o.GetAPIVersion(), "cluster.x-k8s.io/")
}

// clusters returns the Clusters that fit a namespace and a name, either of which may be empty.
func clusters(objects []*unstructured.Unstructured, namespace, name string) []*unstructured.Unstructured {
	var found []*unstructured.Unstructured
	for _, o := range objects {
		if isCluster(o) && (namespace == "" || o.GetNamespace() == namespace) && (name == "" || o.GetName() == name) {
			found = append(found, o)
		}
	}
	return found
}

// belonging drops the objects of other namespaces, and those that name another cluster as their own, but for its neighbours.
func belonging(objects []*unstructured.Unstructured, namespace, name string) []*unstructured.Unstructured {
	kept := neighbours(objects, namespace, name)
	var templates []*unstructured.Unstructured
	for _, o := range objects {
		if namespace != "" && o.GetNamespace() != namespace {
			continue
		}
		if owner := clusterOf(o); owner == "" || owner == name {
			kept = append(kept, o)
		} else if strings.HasSuffix(o.GetKind(), "Template") || o.GetKind() == "ClusterClass" {
			templates = append(templates, o)
		}
	}
	// A template that is labelled for one cluster can serve another.
	for _, template := range templates {
		if slices.ContainsFunc(kept, func(o *unstructured.Unstructured) bool { return mentions(o.Object["spec"], template.GetName()) }) {
			kept = append(kept, template)
		}
	}
	return append(kept, elsewhere(objects, kept, namespace)...)
}

// elsewhere returns what the cluster's objects name outside its namespace, such as an identity and its Secret, with the Events about that.
func elsewhere(objects, kept []*unstructured.Unstructured, namespace string) (found []*unstructured.Unstructured) {
	if len(objects) == len(kept) {
		return nil
	}
	taken := sets.New(kept...)
	outside := slices.DeleteFunc(slices.Clone(objects), func(o *unstructured.Unstructured) bool {
		return taken.Has(o) || o.GetNamespace() == namespace || clusterOf(o) != "" || o.GetLabels()["cluster.x-k8s.io/cluster-name"] != "" || isNode(o)
	})
	found = links.Reached(kept, outside, "")
	for _, e := range objects {
		about := func(o *unstructured.Unstructured) bool {
			return o.GetKind() == stringAt(e, "involvedObject", "kind") && o.GetName() == stringAt(e, "involvedObject", "name")
		}
		if len(found) > 0 && e.GetKind() == "Event" && !taken.Has(e) && slices.ContainsFunc(found, about) {
			found = append(found, e)
		}
	}
	return found
}

func mentions(value any, name string) bool {
	fields, _ := value.(map[string]any)
	for _, field := range fields {
		if field == name || mentions(field, name) {
			return true
		}
	}
	return false
}

func isProviderKind(kind string) bool { return kind == "Deployment" || kind == "Pod" }

func providerKinds(kinds []string) []string {
	return slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return !isProviderKind(kind) })
}

// splitProviders sets the providers' controllers apart.
func splitProviders(objects []*unstructured.Unstructured) (controllers, rest []*unstructured.Unstructured) {
	for _, o := range objects {
		if isProviderKind(o.GetKind()) && o.GetLabels()["cluster.x-k8s.io/provider"] != "" {
			controllers = append(controllers, o)
		} else {
			rest = append(rest, o)
		}
	}
	return controllers, rest
}

func clusterOf(o *unstructured.Unstructured) string {
	switch o.GetKind() {
	case "Cluster":
		if isCluster(o) {
			return o.GetName()
		}
	case "ClusterResourceSetBinding":
		return o.GetName()
	// Whatever their labels say, these can serve any cluster in the namespace.
	case "ClusterResourceSet", "HelmChartProxy", "ConfigMap":
		return ""
	case "Secret":
		if o.Object["type"] != clusterSecretType {
			return ""
		}
	}
	for _, path := range [][]string{{"metadata", "labels", "cluster.x-k8s.io/cluster-name"}, {"spec", "clusterName"}, {"spec", "clusterRef", "name"}} {
		if name, found, err := unstructured.NestedString(o.Object, path...); err == nil && found && name != "" {
			return name
		}
	}
	return ""
}

// clusterSecretType marks the Secrets that Cluster API makes: certificates, kubeconfig and bootstrap data.
const clusterSecretType = "cluster.x-k8s.io/secret"
