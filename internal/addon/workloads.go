package addon

import (
	"cmp"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

// workloads gives the profile's or, if it names none, every one among the objects that should have pods.
func (r *Rendered) workloads() []snapshot.Workload {
	workloads := slices.Clone(r.Version.Workloads)
	if len(workloads) == 0 {
		daemonSets := 0
		for _, object := range r.Objects {
			if object.GetKind() == "DaemonSet" {
				daemonSets++
			}
		}
		for _, object := range r.Objects {
			replicas, counted, _ := unstructured.NestedInt64(object.Object, "spec", "replicas")
			if object.GroupVersionKind().Group == "apps" && object.GetKind() != "ReplicaSet" && (!counted || replicas > 0) {
				workloads = append(workloads, snapshot.Workload{
					Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName(),
					Spare: object.GetKind() == "DaemonSet" && daemonSets > 1,
				})
			}
		}
	}
	for i := range workloads {
		workloads[i].Namespace = cmp.Or(workloads[i].Namespace, r.Profile.Namespace)
	}
	return workloads
}

// Awaited is an addon that is not rendered, because something else installs it. It has only its profile's workloads.
func (i Instance) Awaited() *Rendered {
	r := &Rendered{Instance: i}
	r.Workloads = r.workloads()
	return r
}

// Images lists the images of the addon's pods.
func (r *Rendered) Images() []string {
	images := slices.Clone(r.Version.Images)
	for _, object := range r.Objects {
		for _, pod := range [][]string{{"spec"}, {"spec", "template", "spec"}, {"spec", "jobTemplate", "spec", "template", "spec"}} {
			for _, list := range []string{"initContainers", "containers"} {
				field, _, _ := unstructured.NestedFieldNoCopy(object.Object, append(slices.Clone(pod), list)...)
				containers, _ := field.([]any)
				for _, item := range containers {
					container, _ := item.(map[string]any)
					if image, ok := container["image"].(string); ok {
						images = append(images, image)
					}
				}
			}
		}
	}
	slices.Sort(images)
	return slices.Compact(images)
}

// Intent is what the addon is meant to be in the cluster.
func (r *Rendered) Intent() snapshot.Addon {
	intent := snapshot.Addon{Name: r.Name(), Role: r.Role(), Strategy: r.Choice.Strategy, Workloads: r.Workloads}
	for _, dependency := range r.Version.Dependencies {
		intent.Dependencies = append(intent.Dependencies, dependency.Name)
	}
	return intent
}

// Changing lists the workloads whose pods change when this is delivered over an earlier rendering, which may be nil.
func (r *Rendered) Changing(earlier *Rendered) []snapshot.Workload {
	// A Helm controller renders a chart again only for another version or other values.
	same := earlier != nil && r.Chart != nil && r.Version.Name == earlier.Version.Name && reflect.DeepEqual(r.Values, earlier.Values)
	if r.Choice.Mode == config.Once || same && r.Choice.Strategy == config.HelmAddon {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Workloads), func(w snapshot.Workload) bool {
		now := r.podTemplate(w)
		// An operator makes such a workload, and changes it for another version.
		if now == nil {
			return w.Optional || earlier == nil || earlier.Version.Name == r.Version.Name
		}
		return earlier != nil && reflect.DeepEqual(now, earlier.podTemplate(w))
	})
}

func (r *Rendered) podTemplate(w snapshot.Workload) any {
	for _, object := range r.Objects {
		if object.GetKind() == w.Kind && object.GetName() == w.Name && cmp.Or(object.GetNamespace(), r.Profile.Namespace) == w.Namespace {
			template, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "template")
			return template
		}
	}
	return nil
}
