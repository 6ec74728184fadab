package lint

import "slices"

// variables are those that patches see for one part of the topology: defaults, values, the part's overrides, and builtins.
func (t *topology) variables(part *tree, key string, builtin map[string]any) *tree {
	wanted := t.cluster.get("spec", "topology")
	all := &tree{value: fields{}}
	for _, v := range slices.Concat(wanted.list("variables"), part.list("variables", "overrides")) {
		all.set(v.get("value").clone(), v.text("name"))
	}
	for _, v := range t.class.list("spec", "variables") {
		all.set(defaulted(all.get(v.text("name")), v.get("schema", "openAPIV3Schema")), v.text("name"))
	}

	cluster := grow(map[string]any{"name": t.cluster.name(), "namespace": t.cluster.namespace(), "topology": map[string]any{
		"version": wanted.text("version"), "class": t.class.name(), "classRef": map[string]any{"name": t.class.name()},
	}}, Place{}, nil)
	network := t.cluster.get("spec", "clusterNetwork")
	cluster.set(network.get("serviceDomain"), "network", "serviceDomain")
	cluster.set(network.get("pods", "cidrBlocks"), "network", "pods")
	cluster.set(network.get("services", "cidrBlocks"), "network", "services")
	cluster.set(metadata(t.cluster), "metadata")
	builtins := fields{"cluster": cluster}
	if builtin != nil {
		builtins[key] = grow(builtin, Place{}, nil)
		builtins[key].set(wanted.get("version"), "version")
		builtins[key].set(part.get("replicas"), "replicas")
	}
	all.set(&tree{value: builtins}, "builtin")
	return all
}

func defaulted(value, schema *tree) *tree {
	if value == nil {
		value = schema.get("default").clone()
	}
	if as[fields](value) != nil {
		for _, key := range schema.get("properties").keys() {
			value.set(defaulted(value.get(key), schema.get("properties", key)), key)
		}
	}
	for _, item := range value.list() {
		defaulted(item, schema.get("items"))
	}
	return value
}
