package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/framework/internal/view"
)

// A reference is a field of one management object that names another in its namespace.
type reference struct {
	from       *view.Object
	path       []string
	kind, name string
}

// referencesAt reads the references at dotted paths, in which * stands for each item of a list.
// It leaves out those into other namespaces, which a Snapshot does not hold.
func referencesAt(o *view.Object, defaultKind string, paths ...string) []reference {
	var refs []reference
	var walk func(value any, done, left []string)
	walk = func(value any, done, left []string) {
		fields, _ := value.(map[string]any)
		switch {
		case len(left) == 0:
			r := reference{o, done, cmp.Or(view.Field[string](fields, "kind"), defaultKind), view.Field[string](fields, "name")}
			if namespace := view.Field[string](fields, "namespace"); r.kind != "" && r.name != "" && (namespace == "" || namespace == o.GetNamespace() || view.Unknown(namespace)) {
				refs = append(refs, r)
			}
		case left[0] == "*":
			items, _ := value.([]any)
			for i, item := range items {
				walk(item, append(slices.Clip(done), strconv.Itoa(i)), left[1:])
			}
		default:
			walk(fields[left[0]], append(slices.Clip(done), left[0]), left[1:])
		}
	}
	for _, path := range paths {
		if o != nil && o.GetDeletionTimestamp() == nil {
			walk(o.Object, nil, strings.Split(path, "."))
		}
	}
	return refs
}

// clusterReferences returns what the Cluster, its control plane and its workers name, in either API version.
func clusterReferences(v *view.View) []reference {
	cluster := v.Cluster()
	refs := slices.Concat(
		referencesAt(cluster, "ClusterClass", "spec.topology.classRef"),
		referencesAt(cluster, "", "spec.infrastructureRef", "spec.controlPlaneRef"),
		referencesAt(v.FutureControlPlane(), "", "spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef", "spec.infrastructureTemplate"))
	if class, namespace := view.Str(cluster, "spec", "topology", "class"), view.Str(cluster, "spec", "topology", "classNamespace"); class != "" && (namespace == "" || namespace == cluster.GetNamespace()) {
		refs = append(refs, reference{cluster, []string{"spec", "topology", "class"}, "ClusterClass", class})
	}
	for _, group := range v.WorkerGroups() {
		refs = append(refs, referencesAt(group, "", "spec.template.spec.infrastructureRef", "spec.template.spec.bootstrap.configRef")...)
	}
	return refs
}

func classReferences(class *view.Object) []reference {
	var paths []string
	for _, part := range []string{"infrastructure", "controlPlane", "controlPlane.machineInfrastructure"} {
		paths = append(paths, "spec."+part+".templateRef", "spec."+part+".ref")
	}
	for _, groups := range []string{"machineDeployments", "machinePools"} {
		for _, part := range []string{"bootstrap", "infrastructure"} {
			paths = append(paths, "spec.workers."+groups+".*."+part+".templateRef", "spec.workers."+groups+".*.template."+part+".ref")
		}
	}
	return referencesAt(class, "", paths...)
}

// candidates returns the names of the objects of the reference's kind.
func (r reference) candidates(v *view.View) []string {
	var names []string
	for _, o := range v.Management().List(r.kind) {
		names = append(names, o.GetName())
	}
	return names
}

func (r reference) dangling(v *view.View) Cause {
	c := Cause{
		Objects: []string{view.RefOf(r.from), view.Ref(r.kind, r.from.GetNamespace(), r.name)},
		Message: fmt.Sprintf("%s names %s %s in %s, and there is none", view.Title(r.from), r.kind, r.name, strings.Join(r.path, ".")),
		Fix:     fmt.Sprintf("Create %s %s in the same namespace, or correct the reference's name and kind", r.kind, r.name),
	}
	if names := r.candidates(v); len(names) > 0 {
		c.Message += ". Of that kind there is " + view.Some(names, ", ")
	}
	return c
}
