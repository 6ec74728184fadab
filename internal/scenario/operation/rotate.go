package operation

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Rotation keeps track of a cluster's machine templates, which cannot be changed, from one rendering to the next.
type Rotation map[[2]string]rotated

type rotated struct {
	name string
	spec any
}

// Rotate renames each template whose spec differs from the last one of its kind and name, by a suffix, and changes
// what refers to it. It edits the objects in place.
func (r Rotation) Rotate(objects []*unstructured.Unstructured, suffix string) {
	for _, object := range objects {
		group := object.GroupVersionKind().Group
		if !strings.HasSuffix(object.GetKind(), "Template") || !strings.HasSuffix(group, ".cluster.x-k8s.io") {
			continue
		}
		key := [2]string{object.GetKind(), object.GetName()}
		current := rotated{object.GetName(), object.DeepCopy().Object["spec"]}
		if last, known := r[key]; known && reflect.DeepEqual(last.spec, current.spec) {
			current.name = last.name
		} else if known {
			current.name += "-" + strings.ReplaceAll(suffix, ".", "-")
		}
		r[key] = current
		object.SetName(current.name)
	}
	for _, object := range objects {
		r.follow(object.Object["spec"])
	}
}

// follow changes every reference: in both API versions that is a mapping with a kind and a name.
func (r Rotation) follow(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			r.follow(item)
		}
	case map[string]any:
		kind, _ := value["kind"].(string)
		name, _ := value["name"].(string)
		if current, known := r[[2]string{kind, name}]; known {
			value["name"] = current.name
		}
		for _, item := range value {
			r.follow(item)
		}
	}
}

// withControlPlane marks an object that a user would apply together with the control plane's, leaving the order to Cluster API.
const withControlPlane = "seatrial.dev/upgrade-with-control-plane"

// Stages splits a template's objects by when an upgrade applies them. Whatever can carry an addon goes with the addons.
func Stages(objects []*unstructured.Unstructured) (controlPlane, addons, workers []*unstructured.Unstructured) {
	for _, object := range objects {
		switch kind := object.GetKind(); {
		case object.GetAnnotations()[withControlPlane] == "true":
			controlPlane = append(controlPlane, object)
		case kind == "MachineDeployment" || kind == "MachinePool" || isOfPool(object, objects):
			workers = append(workers, object)
		case object.GroupVersionKind().Group == "addons.cluster.x-k8s.io" || isSource(object, objects):
			addons = append(addons, object)
		default:
			controlPlane = append(controlPlane, object)
		}
	}
	return controlPlane, addons, workers
}

// isOfPool tells a pool's infrastructure and bootstrap config. They are no templates, so a change to either starts its rollout.
func isOfPool(object *unstructured.Unstructured, all []*unstructured.Unstructured) bool {
	return slices.ContainsFunc(all, func(pool *unstructured.Unstructured) bool {
		machine := facts.Field[map[string]any](pool.Object, "spec", "template", "spec")
		refs := []map[string]any{facts.Field[map[string]any](machine, "infrastructureRef"), facts.Field[map[string]any](machine, "bootstrap", "configRef")}
		return pool.GetKind() == "MachinePool" && slices.ContainsFunc(refs, func(ref map[string]any) bool {
			return ref["kind"] == object.GetKind() && ref["name"] == object.GetName()
		})
	})
}

func isSource(object *unstructured.Unstructured, all []*unstructured.Unstructured) bool {
	return slices.ContainsFunc(all, func(set *unstructured.Unstructured) bool {
		resources, _, _ := unstructured.NestedSlice(set.Object, "spec", "resources")
		return set.GetKind() == "ClusterResourceSet" && slices.ContainsFunc(resources, func(item any) bool {
			resource, _ := item.(map[string]any)
			return resource["kind"] == object.GetKind() && resource["name"] == object.GetName()
		})
	})
}
