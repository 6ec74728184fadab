package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// A reference is a field of one management object that names another in its namespace.
type reference struct {
	from       *facts.Object
	path       []string
	kind, name string
}

// referencesAt reads the references at dotted paths, in which * stands for each item of a list.
// It leaves out those into other namespaces, which a Snapshot does not hold.
func referencesAt(o *facts.Object, defaultKind string, paths ...string) []reference {
	var refs []reference
	var walk func(value any, done, left []string)
	walk = func(value any, done, left []string) {
		fields, _ := value.(map[string]any)
		switch {
		case len(left) == 0:
			r := reference{o, done, cmp.Or(facts.Field[string](fields, "kind"), defaultKind), facts.Field[string](fields, "name")}
			if namespace := facts.Field[string](fields, "namespace"); r.kind != "" && r.name != "" && (namespace == "" || namespace == o.GetNamespace() || facts.Unknown(namespace)) {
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
func clusterReferences(v *facts.View) []reference {
	cluster := v.Cluster()
	refs := slices.Concat(
		referencesAt(cluster, "ClusterClass", "spec.topology.classRef"),
		referencesAt(cluster, "", "spec.infrastructureRef", "spec.controlPlaneRef"),
		referencesAt(v.Future.FutureControlPlane(), "", "spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef", "spec.infrastructureTemplate"))
	if class, namespace := facts.Str(cluster, "spec", "topology", "class"), facts.Str(cluster, "spec", "topology", "classNamespace"); class != "" && (namespace == "" || namespace == cluster.GetNamespace()) {
		refs = append(refs, reference{cluster, []string{"spec", "topology", "class"}, "ClusterClass", class})
	}
	for _, group := range v.Future.WorkerGroups() {
		refs = append(refs, referencesAt(group, "", "spec.template.spec.infrastructureRef", "spec.template.spec.bootstrap.configRef")...)
	}
	return refs
}

func classReferences(class *facts.Object) []reference {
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
func (r reference) candidates(v *facts.View) []string {
	var names []string
	for _, o := range v.Management().List(r.kind) {
		names = append(names, o.GetName())
	}
	return names
}

func (r reference) dangling(v *facts.View) Cause {
	c := Cause{
		Objects: []string{facts.RefOf(r.from), facts.Ref(r.kind, r.from.GetNamespace(), r.name)},
		Message: fmt.Sprintf("%s names %s %s in %s, and there is none", facts.Title(r.from), r.kind, r.name, strings.Join(r.path, ".")),
		Fix:     fmt.Sprintf("Create %s %s in the same namespace, or correct the reference's name and kind", r.kind, r.name),
	}
	if names := r.candidates(v); len(names) > 0 {
		c.Message += ". Of that kind there is " + facts.Some(names, ", ")
	}
	return c
}
