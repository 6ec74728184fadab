// Package links finds the references in an object of any kind, by the conventions of Kubernetes' APIs.
package links

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Link is a field that names another object.
type Link struct {
	// Kind is empty if the field leaves it to be understood, and Namespace if it is the object's own or there is none.
	Group, Kind, Namespace, Name string
	Path                         string
}

// Of returns an object's references, other than those to its owners.
func Of(o *unstructured.Unstructured) []Link {
	var found []Link
	var walk func(path, key string, value any)
	walk = func(path, key string, value any) {
		switch v := value.(type) {
		case []any:
			for _, item := range v {
				walk(path, key, item)
			}
		case map[string]any:
			if link, named := linkIn(key, v); named {
				link.Path = path
				found = append(found, link)
				return
			}
			for _, key := range slices.Sorted(maps.Keys(v)) {
				if key != "conditions" {
					walk(path+"."+key, key, v[key])
				}
			}
		case string:
			if v != "" && (key == "secretName" || strings.HasSuffix(key, "SecretName")) {
				found = append(found, Link{Kind: "Secret", Name: v, Path: path})
			}
		}
	}
	walk("spec", "", o.Object["spec"])
	walk("status", "", o.Object["status"])

	// An annotation may bind two objects, as GROUP/Kind: NAMESPACE/NAME.
	annotations := o.GetAnnotations()
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		group, kind, _ := strings.Cut(key, "/")
		if namespace, name, qualified := strings.Cut(annotations[key], "/"); qualified && kind != "" && 'A' <= kind[0] && kind[0] <= 'Z' {
			found = append(found, Link{group, kind, namespace, name, "the annotation " + key})
		}
	}
	return found
}

func linkIn(key string, fields map[string]any) (Link, bool) {
	text := func(key string) string {
		s, _ := fields[key].(string)
		return s
	}
	link := Link{
		Group: cmp.Or(text("apiGroup"), text("group"), schema.FromAPIVersionAndKind(text("apiVersion"), "").Group),
		Kind:  text("kind"), Namespace: text("namespace"), Name: text("name"),
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(key), "s"), "ref")
	switch {
	case link.Name == "", link.Kind != "":
	case strings.HasSuffix(stem, "secret"), strings.HasSuffix(stem, "secretkey"):
		link.Kind = "Secret"
	case strings.HasSuffix(stem, "configmap"):
		link.Kind = "ConfigMap"
	default:
		return link, strings.HasSuffix(strings.TrimSuffix(key, "s"), "Ref") || link.Namespace != ""
	}
	return link, link.Name != ""
}

// Names reports whether a link of one object is to another. With no kind, the field's name must fit it, or it must be a Secret.
func (l Link) Names(from, to *unstructured.Unstructured) bool {
	if l.Name != to.GetName() || from == to || to.GetNamespace() != "" && to.GetNamespace() != cmp.Or(l.Namespace, from.GetNamespace(), to.GetNamespace()) {
		return false
	}
	if l.Kind != "" {
		return l.Kind == to.GetKind() && (l.Group == "" || l.Group == to.GroupVersionKind().Group)
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(l.Path[strings.LastIndexByte(l.Path, '.')+1:], "s"), "Ref")
	return to.GetKind() == "Secret" || strings.Contains(strings.ToLower(to.GetKind()), strings.ToLower(stem))
}

// Reached returns the candidates that some objects own or name, however indirectly, or that are labelled as the cluster's, or as any cluster's for no name.
func Reached(from, candidates []*unstructured.Unstructured, cluster string) (found []*unstructured.Unstructured) {
	type key struct{ kind, namespace, name string }
	named, owned := map[string][]*unstructured.Unstructured{}, map[key][]*unstructured.Unstructured{}
	taken, queue := sets.New(from...), slices.Clone(from)
	take := func(o *unstructured.Unstructured) {
		if !taken.Has(o) {
			taken.Insert(o)
			found, queue = append(found, o), append(queue, o)
		}
	}
	for _, o := range candidates {
		named[o.GetName()] = append(named[o.GetName()], o)
		for _, owner := range o.GetOwnerReferences() {
			at := key{owner.Kind, o.GetNamespace(), owner.Name}
			owned[at] = append(owned[at], o)
		}
		if label := o.GetLabels()["cluster.x-k8s.io/cluster-name"]; label != "" && label == cmp.Or(cluster, label) {
			take(o)
		}
	}
	for ; len(queue) > 0 && len(found) < len(candidates); queue = queue[1:] {
		o := queue[0]
		for _, child := range owned[key{o.GetKind(), o.GetNamespace(), o.GetName()}] {
			take(child)
		}
		for _, link := range Of(o) {
			for _, to := range named[link.Name] {
				if link.Names(o, to) {
					take(to)
				}
			}
		}
	}
	return found
}
