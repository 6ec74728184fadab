package lint

import (
	"slices"
	"strings"
)

func (t *tree) kind() string { return t.text("kind") }

func (t *tree) name() string { return t.text("metadata", "name") }

func (t *tree) namespace() string { return t.text("metadata", "namespace") }

func (t *tree) group() string {
	group, _, found := strings.Cut(t.text("apiVersion"), "/")
	if !found {
		return ""
	}
	return group
}

// id names an object as a Cause does.
func (t *tree) id() string {
	if t.namespace() == "" {
		return t.kind() + "/" + t.name()
	}
	return t.kind() + "/" + t.namespace() + "/" + t.name()
}

const coreGroup = "cluster.x-k8s.io"

func (t *tree) ofClusterAPI() bool { return strings.HasSuffix(t.group(), coreGroup) }

func (t *tree) isCluster() bool { return t.kind() == "Cluster" && t.group() == coreGroup }

func (t *tree) isClass() bool { return t.kind() == "ClusterClass" && t.group() == coreGroup }

func (t *tree) isSource() bool {
	return t.group() == "" && (t.kind() == "Secret" || t.kind() == "ConfigMap")
}

func filter(objects items, keep func(*tree) bool) items {
	return slices.DeleteFunc(slices.Clone(objects), func(o *tree) bool { return !keep(o) })
}

// find returns the first object of a kind and name, or nil.
func find(objects items, kind, name string) *tree {
	if i := slices.IndexFunc(objects, func(o *tree) bool { return o.kind() == kind && o.name() == name }); i >= 0 {
		return objects[i]
	}
	return nil
}
