package release

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

type object = unstructured.Unstructured

// managedBy marks infrastructure that its provider must leave to someone else.
const managedBy = facts.Group + "/managed-by"

func field(o *object, path string) any {
	return facts.Field[any](o.Object, strings.Split(path, ".")...)
}

func text(o *object, path string) string { return facts.Str(o, strings.Split(path, ".")...) }

func title(o *object) string { return o.GetKind() + " " + o.GetName() }

// refs names objects as a cause does.
func refs(objects ...*object) []string {
	var names []string
	for _, o := range objects {
		names = append(names, facts.RefOf(o))
	}
	return names
}

// follow gives the objects that references of others lead to.
func follow(s *snapshot.Snapshot, from []*object, paths ...string) []*object {
	var found []*object
	for _, o := range from {
		for _, path := range paths {
			if to := facts.Of(s).Follow(o, strings.Split(path, ".")...); to != nil && !slices.Contains(found, to) {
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
			if o.GroupVersionKind().Group == facts.Group && (kind != "Cluster" || o == s.Cluster()) {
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
	found, all := core(s, "Cluster"), slices.DeleteFunc(s.Management().All(), func(o *object) bool { return !facts.OfContract(o) })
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
