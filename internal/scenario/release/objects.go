package release

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
)

type object = unstructured.Unstructured

const (
	coreGroup = "cluster.x-k8s.io"
	// managedBy marks infrastructure that its provider must leave to someone else.
	managedBy = coreGroup + "/managed-by"
)

func field(o *object, path string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(o.Object, strings.Split(path, ".")...)
	return value
}

func text(o *object, path string) string {
	value, _ := field(o, path).(string)
	return value
}

func title(o *object) string { return o.GetKind() + " " + o.GetName() }

// refs names objects as a cause does.
func refs(objects ...*object) []string {
	var names []string
	for _, o := range objects {
		names = append(names, strings.Join(slices.DeleteFunc([]string{o.GetKind(), o.GetNamespace(), o.GetName()}, func(s string) bool { return s == "" }), "/"))
	}
	return names
}

// some joins the first few.
func some(items []string) string {
	const most = 4
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}

// follow gives the objects that references of others lead to. In both API versions a reference has a kind and a name.
func follow(s *snapshot.Snapshot, from []*object, paths ...string) []*object {
	var found []*object
	for _, o := range from {
		for _, path := range paths {
			if to := s.Management().Get(text(o, path+".kind"), o.GetNamespace(), text(o, path+".name")); to != nil && !slices.Contains(found, to) {
				found = append(found, to)
			}
		}
	}
	return found
}

// core lists Cluster API's own objects of some kinds.
func core(s *snapshot.Snapshot, kinds ...string) []*object {
	var found []*object
	for _, kind := range kinds {
		for _, o := range s.Management().List(kind) {
			if o.GroupVersionKind().Group == coreGroup && (kind != "Cluster" || o == s.Cluster()) {
				found = append(found, o)
			}
		}
	}
	return found
}

func controlPlane(s *snapshot.Snapshot) []*object {
	return follow(s, core(s, "Cluster"), "spec.controlPlaneRef")
}

// infrastructure gives the provider's objects by their role in the contract, which is how their kinds usually end.
func infrastructure(s *snapshot.Snapshot) map[string][]*object {
	return map[string][]*object{
		"Cluster":     follow(s, core(s, "Cluster"), "spec.infrastructureRef"),
		"Machine":     follow(s, core(s, "Machine"), "spec.infrastructureRef"),
		"MachinePool": follow(s, core(s, "MachinePool"), "spec.template.spec.infrastructureRef"),
		"MachineTemplate": follow(s, slices.Concat(controlPlane(s), core(s, "MachineDeployment")),
			"spec.template.spec.infrastructureRef", "spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef"),
	}
}

// managed leaves out what the provider must not touch.
func managed(objects []*object) []*object {
	return slices.DeleteFunc(slices.Clone(objects), func(o *object) bool { _, is := o.GetAnnotations()[managedBy]; return is })
}

// current finds an object in a later Snapshot.
func current(s *snapshot.Snapshot, o *object) *object {
	return s.Management().Get(o.GetKind(), o.GetNamespace(), o.GetName())
}

// tree is the Cluster, and all whose owner references lead to it. As for the garbage collector, the UID decides.
func tree(s *snapshot.Snapshot) []*object {
	found, all := core(s, "Cluster"), s.Management().All()
	for i := 0; i < len(found); i++ {
		for _, o := range all {
			for _, owner := range o.GetOwnerReferences() {
				if owner.UID == found[i].GetUID() && !slices.Contains(found, o) {
					found = append(found, o)
				}
			}
		}
	}
	return found
}
