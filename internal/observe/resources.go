package observe

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
)

const clusterAPIGroup = "cluster.x-k8s.io"

// Resource is a kind, and where the API serves it.
type Resource struct {
	schema.GroupVersionResource
	Kind string
	// Selector, if not empty, is the label selector of the objects that are watched.
	Selector string
	// Namespace, if not empty, takes the place of the Side's. With Name, only that object is watched.
	Namespace, Name string
}

// WorkloadResources is what is watched in a workload cluster. Its Secrets are read only for a check that names them.
func WorkloadResources() []Resource {
	return slices.Concat(
		builtIn("", "Node", "Pod", "Service", "ConfigMap", "ServiceAccount", "Event"),
		builtIn("apps", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"),
		builtIn("coordination.k8s.io", "Lease"),
		builtIn("apiregistration.k8s.io", "APIService"),
		builtIn("policy", "PodDisruptionBudget"),
		builtIn("rbac.authorization.k8s.io", "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"))
}

// ProviderResources is the providers' controllers, which are watched in every namespace of a management cluster.
func ProviderResources() []Resource {
	resources := slices.Concat(builtIn("", "Pod"), builtIn("apps", "Deployment"))
	for i := range resources {
		resources[i].Selector = clusterAPIGroup + "/provider"
	}
	return resources
}

// ManagementResources finds the kinds of Cluster API and of whichever providers are installed.
func ManagementResources(client discovery.DiscoveryInterface) ([]Resource, error) {
	lists, err := client.ServerPreferredNamespacedResources()
	// An unrelated aggregated API may be down.
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return nil, fmt.Errorf("asking the management cluster for its kinds: %w", err)
	}
	resources := builtIn("", "ConfigMap", "Secret", "Event")
	for _, list := range lists {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		if err != nil || !strings.HasSuffix("."+version.Group, "."+clusterAPIGroup) {
			continue
		}
		for _, resource := range list.APIResources {
			if slices.Contains(resource.Verbs, "watch") {
				resources = append(resources, Resource{GroupVersionResource: version.WithResource(resource.Name), Kind: resource.Kind})
			}
		}
	}
	if !slices.ContainsFunc(resources, Resource.IsCluster) {
		return nil, errors.New("the management cluster does not serve Cluster API's Clusters")
	}
	return resources, nil
}

// resourcesOf finds where a cluster serves some kinds, in the order of its groups.
func resourcesOf(client discovery.DiscoveryInterface, kinds []string, namespaced bool) (resources []Resource) {
	lists, _ := client.ServerPreferredResources() // a kind that is not found stays not collected, and a check says so
	for _, list := range lists {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		for _, resource := range list.APIResources {
			if err == nil && slices.Contains(kinds, resource.Kind) && slices.Contains(resource.Verbs, "watch") && (resource.Namespaced || !namespaced) {
				resources = append(resources, Resource{GroupVersionResource: version.WithResource(resource.Name), Kind: resource.Kind})
			}
		}
	}
	return resources
}

// IsCluster tells whether this is Cluster API's Cluster.
func (r Resource) IsCluster() bool { return r.Group == clusterAPIGroup && r.Kind == "Cluster" }

func builtIn(group string, kinds ...string) []Resource {
	resources := make([]Resource, len(kinds))
	for i, kind := range kinds {
		plural, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Group: group, Version: "v1", Kind: kind})
		resources[i] = Resource{GroupVersionResource: plural, Kind: kind}
	}
	return resources
}
