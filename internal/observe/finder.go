package observe

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/judge/links"
)

// hosted are the built-in kinds of which a provider makes a control plane or a machine.
var hosted = []string{"Pod", "Deployment", "ReplicaSet", "StatefulSet", "Job", "Service", "PersistentVolumeClaim"}

// Finder knows what a management cluster serves, and the names and owners of what one namespace has of the kinds that are not watched.
type Finder struct {
	namespace string
	served    []served
	present   []*unstructured.Unstructured
}

type served struct {
	Resource
	namespaced bool
}

// NewFinder passes over the kinds that it may not list.
func NewFinder(ctx context.Context, config *rest.Config, namespace string, watched []string) (*Finder, error) {
	config = rest.CopyConfig(config)
	config.Timeout = connectTimeout
	kinds, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	client, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	lists, _ := kinds.ServerPreferredResources() // an unrelated aggregated API may be down
	f := &Finder{namespace: namespace}
	for _, list := range lists {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		for _, r := range list.APIResources {
			custom := strings.Contains(version.Group, ".") && !strings.HasSuffix(version.Group, ".k8s.io")
			if err == nil && slices.Contains(r.Verbs, "watch") && (custom || slices.Contains(hosted, r.Kind) || r.Kind == "Secret" || r.Kind == "ConfigMap") {
				f.served = append(f.served, served{Resource{GroupVersionResource: version.WithResource(r.Name), Kind: r.Kind}, r.Namespaced})
			}
		}
	}
	var listing errgroup.Group
	var adding sync.Mutex
	listing.SetLimit(8)
	for _, r := range f.served {
		if !r.namespaced || slices.Contains(watched, r.Kind) {
			continue
		}
		listing.Go(func() error {
			list, err := client.Resource(r.GroupVersionResource).Namespace(namespace).List(ctx, metav1.ListOptions{})
			adding.Lock()
			defer adding.Unlock()
			for i := 0; err == nil && i < len(list.Items); i++ {
				item, o := list.Items[i], &unstructured.Unstructured{}
				o.SetGroupVersionKind(r.GroupVersion().WithKind(r.Kind))
				o.SetNamespace(item.Namespace)
				o.SetName(item.Name)
				o.SetLabels(item.Labels)
				o.SetOwnerReferences(item.OwnerReferences)
				f.present = append(f.present, o)
			}
			return nil
		})
	}
	return f, listing.Wait()
}

// Related returns what to watch besides a cluster's objects: in its namespace each kind of which they own or name one, and elsewhere what they name.
func (f *Finder) Related(objects []*unstructured.Unstructured, cluster string) (resources []Resource) {
	reached := links.Reached(objects, f.present, cluster)
	for _, r := range f.served {
		if slices.ContainsFunc(reached, func(o *unstructured.Unstructured) bool {
			return o.GetKind() == r.Kind && o.GroupVersionKind().Group == r.Group
		}) {
			r.Namespace = f.namespace
			resources = append(resources, r.Resource)
		}
	}
	for _, o := range objects {
		for _, link := range links.Of(o) {
			i := slices.IndexFunc(f.served, func(r served) bool { return r.Kind == link.Kind && (link.Group == "" || link.Group == r.Group) })
			if i < 0 {
				continue
			}
			r := f.served[i]
			// A cluster may name thousands of hosts. Only what may be confidential is asked for by name.
			if r.Group == "" {
				r.Name = link.Name
			}
			if r.namespaced {
				r.Namespace = cmp.Or(link.Namespace, o.GetNamespace())
			}
			if !r.namespaced || r.Namespace != "" && r.Namespace != f.namespace {
				resources = append(resources, r.Resource)
			}
		}
	}
	return resources
}
