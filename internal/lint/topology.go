package lint

import (
	"cmp"
	"slices"
	"strings"
)

// A topology is a Cluster and its class, on the way to the objects that Cluster API would make of them.
type topology struct {
	cluster, class *tree
	templates      items
	// made are the objects, and patched the templates behind them, under their own kinds and names.
	made, patched items
}

// classOf finds a Cluster's class among objects, or returns nil.
func classOf(cluster *tree, objects items) *tree {
	wanted := cluster.get("spec", "topology")
	return find(filter(objects, (*tree).isClass), "ClusterClass", cmp.Or(wanted.text("classRef", "name"), wanted.text("class")))
}

// resolve gives the Cluster its references. A template that is not among the files gives no object.
func (t *topology) resolve() {
	name, wanted, spec := t.cluster.name(), t.cluster.get("spec", "topology"), t.class.get("spec")

	infrastructure := t.instance(spec.get("infrastructure"), target{"infrastructureCluster", "", t.variables(nil, "", nil)}, name)
	t.cluster.set(t.reference(unwrap(infrastructure)), "spec", "infrastructureRef")

	control := wanted.get("controlPlane")
	to := target{"controlPlane", "", t.variables(control, "controlPlane", map[string]any{"name": name})}
	machines := t.instance(spec.get("controlPlane", "machineInfrastructure"), to, name+"-control-plane")
	if plane := unwrap(t.instance(spec.get("controlPlane"), to, name)); plane != nil {
		plane.set(wanted.get("version"), "spec", "version")
		plane.set(control.get("replicas"), "spec", "replicas")
		path := []string{"spec", "machineTemplate", "spec", "infrastructureRef"}
		if !strings.HasSuffix(plane.text("apiVersion"), "/v1beta2") {
			path = slices.Delete(path, 2, 3)
		}
		plane.set(t.reference(machines), path...)
		plane.set(metadata(plane.get("spec", "machineTemplate"), spec.get("controlPlane"), control), "spec", "machineTemplate", "metadata")
		t.cluster.set(t.reference(plane), "spec", "controlPlaneRef")
	}

	for _, kind := range []string{"Deployment", "Pool"} {
		for _, workers := range wanted.list("workers", "machine"+kind+"s") {
			for _, class := range spec.list("workers", "machine"+kind+"s") {
				if class.text("class") == workers.text("class") {
					t.addWorkers(kind, workers, class)
				}
			}
		}
	}
}

func (t *topology) addWorkers(kind string, workers, class *tree) {
	name := t.cluster.name() + "-" + workers.text("name")
	to := target{"machine" + kind + "Class", class.text("class"), t.variables(workers, "machine"+kind, map[string]any{
		"name": name, "class": class.text("class"), "topologyName": workers.text("name"),
	})}
	parts := cmp.Or(class.get("template"), class) // v1beta1 nests them
	bootstrap, infrastructure := t.instance(parts.get("bootstrap"), to, name), t.instance(parts.get("infrastructure"), to, name)
	if kind == "Pool" {
		bootstrap, infrastructure = unwrap(bootstrap), unwrap(infrastructure)
	}
	if bootstrap == nil && infrastructure == nil {
		return
	}
	owner := grow(map[string]any{
		"apiVersion": t.cluster.text("apiVersion"), "kind": "Machine" + kind,
		"metadata": map[string]any{"name": name, "namespace": t.cluster.namespace()},
		"spec":     map[string]any{"clusterName": t.cluster.name(), "template": map[string]any{"spec": map[string]any{"clusterName": t.cluster.name()}}},
	}, workers.Place, nil)
	owner.set(workers.get("replicas"), "spec", "replicas")
	owner.set(metadata(parts, workers), "spec", "template", "metadata")
	machine := owner.get("spec", "template", "spec")
	machine.set(t.cluster.get("spec", "topology", "version"), "version")
	machine.set(cmp.Or(workers.get("taints"), class.get("taints")), "taints")
	machine.set(t.reference(bootstrap), "bootstrap", "configRef")
	machine.set(t.reference(infrastructure), "infrastructureRef")
	t.made = append(t.made, owner)
}

// instance copies the template that a part of the class names, patches it and names it.
func (t *topology) instance(part *tree, to target, name string) *tree {
	ref := cmp.Or(part.get("templateRef"), part.get("ref"))
	original := find(t.templates, ref.text("kind"), ref.text("name"))
	if original == nil {
		return nil
	}
	patched := to.patch(t.class, original)
	object := patched.clone()
	object.set(grow(map[string]any{"name": name, "namespace": t.cluster.namespace()}, original.Place, nil), "metadata")
	t.made, t.patched = append(t.made, object), append(t.patched, patched)
	return object
}

// unwrap turns a template into the object that it describes.
func unwrap(object *tree) *tree {
	if object != nil {
		object.set(&tree{Place: object.Place, value: strings.TrimSuffix(object.kind(), "Template")}, "kind")
		object.set(cmp.Or(object.get("spec", "template", "spec"), &tree{Place: object.Place, value: fields{}}), "spec")
	}
	return object
}

func (t *topology) reference(to *tree) *tree {
	if to == nil {
		return nil
	}
	ref := map[string]any{"apiGroup": to.group(), "kind": to.kind(), "name": to.name()}
	if strings.HasSuffix(t.cluster.text("apiVersion"), "/v1beta1") {
		delete(ref, "apiGroup")
		ref["apiVersion"] = to.text("apiVersion")
	}
	return grow(ref, to.Place, nil)
}

// metadata merges the labels that reach Machines. Later holders win.
func metadata(holders ...*tree) (merged *tree) {
	for _, holder := range holders {
		labels := holder.get("metadata", "labels")
		for _, key := range labels.keys() {
			merged = cmp.Or(merged, &tree{Place: labels.Place})
			merged.set(labels.get(key), "labels", key)
		}
	}
	return merged
}

// hasExternalPatches tells that an extension may change anything that the class makes.
func hasExternalPatches(class *tree) bool {
	return slices.ContainsFunc(class.list("spec", "patches"), func(patch *tree) bool { return patch.get("external") != nil })
}

// anyClusterOf lets a class be judged alone: a Cluster with one of each kind of worker, of which nothing else is known.
func anyClusterOf(class *tree) *tree {
	var variables []any
	for _, v := range class.list("spec", "variables") {
		variables = append(variables, map[string]any{"name": v.text("name"), "value": unknown})
	}
	workers := map[string]any{}
	for _, kind := range []string{"machineDeployments", "machinePools"} {
		var list []any
		for _, w := range class.list("spec", "workers", kind) {
			list = append(list, map[string]any{"class": w.text("class"), "name": w.text("class")})
		}
		workers[kind] = list
	}
	return grow(map[string]any{
		"apiVersion": class.text("apiVersion"), "kind": "Cluster", "metadata": map[string]any{"name": class.name(), "namespace": class.namespace()},
		"spec": map[string]any{"topology": map[string]any{
			"class": class.name(), "classRef": map[string]any{"name": class.name()}, "version": unknown, "variables": variables, "workers": workers,
		}},
	}, class.Place, nil)
}
