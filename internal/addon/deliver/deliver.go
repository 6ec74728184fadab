// Package deliver brings a rendered addon to a workload cluster by its strategy, and takes it away again.
// It asks, and waits for nothing.
package deliver

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

// ClusterLabel holds a Cluster's name, for the resource sets and chart proxies that select it.
const ClusterLabel = "seatrial.dev/cluster"

const addonsGroup = "addons.cluster.x-k8s.io"

// Target is a workload cluster.
type Target struct {
	Management         client.Client
	Namespace, Cluster string
	// Workload waits until the cluster's API answers. Only the strategy Manifest needs that.
	Workload func(context.Context) (client.Client, error)
}

// Deliver installs an addon, or changes it from what was delivered before. previous may be nil.
func (t Target) Deliver(ctx context.Context, next, previous *addon.Rendered) error {
	if len(next.Objects) == 0 {
		return nil
	}
	if request, err := t.request(next); request != nil || err != nil {
		return cmp.Or(err, apply.Objects(ctx, t.Management, t.Namespace, request))
	}
	api, err := t.Workload(ctx)
	if err != nil {
		return err
	}
	return Apply(ctx, api, next, previous)
}

// Withdraw deletes what Deliver made. That is all of the addon, unless a resource set brought it.
func (t Target) Withdraw(ctx context.Context, a *addon.Rendered) error {
	if request, err := t.request(a); request != nil || err != nil {
		return cmp.Or(err, Delete(ctx, t.Management, request))
	}
	api, err := t.Workload(ctx)
	if err != nil {
		return err
	}
	return Delete(ctx, api, Placed(api, a))
}

// AllowStale marks an addon's resource set, so that a change which it does not apply is no fault.
func (t Target) AllowStale(ctx context.Context, a *addon.Rendered) error {
	mark := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"annotations": {"seatrial.dev/stale": "allowed"}}}`))
	request, err := t.request(a)
	for _, o := range request {
		if o.GetKind() == "ClusterResourceSet" {
			o.SetNamespace(t.Namespace)
			return t.Management.Patch(ctx, o, mark)
		}
	}
	return err
}

// request gives the objects that ask the management cluster for an addon. The strategy Manifest has none.
func (t Target) request(a *addon.Rendered) ([]*unstructured.Unstructured, error) {
	switch a.Choice.Strategy {
	case config.ClusterResourceSet:
		return t.set(a)
	case config.HelmAddon:
		return t.release(a)
	}
	return nil, nil
}

// Name is that of an addon's resource set or chart proxy.
func Name(a *addon.Rendered) string { return "addon-" + a.Name() }

// Intent is what an addon is meant to be, with the object that Deliver makes for it.
func Intent(a *addon.Rendered) snapshot.Addon {
	intent := a.Intent()
	if a.Choice.InstalledElsewhere() {
		return intent
	}
	switch a.Choice.Strategy {
	case config.ClusterResourceSet:
		intent.Delivery = setKind + "/" + Name(a)
	case config.HelmAddon:
		intent.Delivery = ProxyKind + "/" + Name(a)
	}
	return intent
}

// Placed gives the addon's objects, each in the addon's namespace if it needs one and names none.
// Any cluster's API can tell that of the built-in kinds, and the addon's own definitions tell it of theirs.
func Placed(api client.Client, a *addon.Rendered) []*unstructured.Unstructured {
	var placed []*unstructured.Unstructured
	for _, object := range a.Objects {
		object = object.DeepCopy()
		namespaced := false
		if definition := apply.DefinitionOf(object, a.Objects); definition != nil {
			scope := facts.Str(definition, "spec", "scope")
			namespaced = scope == "Namespaced"
		} else if known, err := api.IsObjectNamespaced(object); known || err != nil {
			// A namespace on an object that has no use for one is ignored.
			namespaced = true
		}
		if namespaced && object.GetNamespace() == "" {
			object.SetNamespace(a.Profile.Namespace)
		}
		placed = append(placed, object)
	}
	return placed
}

// Namespace is the one that the profile names. As with Helm, it is made for the addon but is no part of it.
func Namespace(a *addon.Rendered) *unstructured.Unstructured {
	namespace := object("v1", "Namespace", "", a.Profile.Namespace)
	if a.Role() == snapshot.RoleCNI {
		namespace.SetLabels(map[string]string{"pod-security.kubernetes.io/enforce": "privileged"})
	}
	return namespace
}

// Prerequisites is the addon's Namespace, unless every cluster has it or the addon brings it.
func Prerequisites(a *addon.Rendered) []*unstructured.Unstructured {
	if name := a.Profile.Namespace; name == "kube-system" || name == "default" || has(a.Objects, Namespace(a)) {
		return nil
	}
	return []*unstructured.Unstructured{Namespace(a)}
}

// Complete is the Prerequisites, and then the objects as Placed gives them.
func Complete(api client.Client, a *addon.Rendered) []*unstructured.Unstructured {
	return append(Prerequisites(a), Placed(api, a)...)
}

// Delete deletes objects, the last first, and passes over those that are gone.
func Delete(ctx context.Context, api client.Client, objects []*unstructured.Unstructured) error {
	for _, o := range slices.Backward(objects) {
		if err := api.Delete(ctx, o.DeepCopy()); client.IgnoreNotFound(err) != nil && !meta.IsNoMatchError(err) {
			return fmt.Errorf("deleting %s %s: %w", o.GetKind(), o.GetName(), err)
		}
	}
	return nil
}

func object(apiVersion, kind, namespace, name string) *unstructured.Unstructured {
	o := &unstructured.Unstructured{}
	o.SetAPIVersion(apiVersion)
	o.SetKind(kind)
	o.SetNamespace(namespace)
	o.SetName(name)
	return o
}

func has(objects []*unstructured.Unstructured, o *unstructured.Unstructured) bool {
	return slices.ContainsFunc(objects, func(other *unstructured.Unstructured) bool {
		return other.GroupVersionKind().GroupKind() == o.GroupVersionKind().GroupKind() && client.ObjectKeyFromObject(other) == client.ObjectKeyFromObject(o)
	})
}

func (t Target) selector() map[string]any {
	return map[string]any{"matchLabels": map[string]any{ClusterLabel: t.Cluster}}
}
