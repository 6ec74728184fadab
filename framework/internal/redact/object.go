package redact

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/internal/manifest"
)

// Object returns a copy of o without credentials. It is idempotent.
func Object(o *unstructured.Unstructured) *unstructured.Unstructured {
	out := &unstructured.Unstructured{Object: fields(o.Object)}
	noteConfigMap(o, out)
	return out
}

func fields(in map[string]any) map[string]any {
	if in["kind"] == "Secret" {
		in = secret(in)
	}
	out := make(map[string]any, len(in))
	for key, value := range in {
		switch {
		// These repeat the whole object, as it was before reduction.
		case strings.HasSuffix(key, "/last-applied-configuration"), strings.HasSuffix(key, "/last-applied"),
			key == "kapp.k14s.io/original", key == "objectset.rio.cattle.io/applied":
		case key == "managedFields":
		case key == "labels", key == "matchLabels", key == "nodeSelector":
			out[key] = mapStrings(value, func(s string) string { return s })
		case opaque(key, in):
			out[key] = mapStrings(value, blank)
		default:
			out[key] = field(key, value, in)
		}
	}
	// Field managers tell who initialised a Node. They hold names of fields and no values.
	if metadata, ok := in["metadata"].(map[string]any); ok && in["kind"] == "Node" && metadata["managedFields"] != nil {
		if reduced, ok := out["metadata"].(map[string]any); ok {
			reduced["managedFields"] = mapStrings(metadata["managedFields"], func(s string) string { return s })
		}
	}
	return out
}

// opaque fields hold whole files, in which a credential can take any form.
func opaque(key string, parent map[string]any) bool {
	path, _ := parent["path"].(string)
	switch key {
	case "content":
		return path != ""
	case "value", "valueFrom":
		return parent["op"] != nil && (strings.Contains(path, "/files") || strings.Contains(path, "/users") || secretName(path))
	case "binaryData", "userData", "customData", "additionalConfig":
		return true
	}
	return strings.HasPrefix(key, "jws-kubeconfig-")
}

func field(key string, value any, parent map[string]any) any {
	s, isString := value.(string)
	if !isString {
		return walk(value)
	}
	// Environments, extra arguments and topology variables are lists of names and values.
	if name, ok := parent["name"].(string); ok && key == "value" {
		key = name
	}
	switch {
	case secretName(key) && !harmless(s):
		return Mark
	// A name is the object's identity, and other objects refer to it.
	case key == "name" && parent["value"] == nil && !strings.ContainsAny(s, " =:\n"):
		return s
	}
	return text(s)
}

func walk(value any) any {
	switch v := value.(type) {
	case map[string]any:
		return fields(v)
	case []any:
		out := make([]any, len(v))
		afterFlag := false
		for i, item := range v {
			s, _ := item.(string)
			if afterFlag && !harmless(s) && !strings.HasPrefix(s, "-") {
				out[i] = Mark
			} else {
				out[i] = walk(item)
			}
			afterFlag = strings.HasPrefix(s, "-") && !strings.ContainsAny(s, "= ") && secretName(s)
		}
		return out
	case string:
		return text(v)
	}
	return value
}

// text reduces a string field. One that consists of manifests stays a readable stream of manifests.
func text(s string) string {
	objects := manifest.Embedded(s)
	if objects == nil {
		return Text(s)
	}
	for i, o := range objects {
		objects[i] = Object(o)
	}
	out, err := manifest.Encode(objects)
	if err != nil {
		return Mark
	}
	return string(out)
}

func blank(s string) string {
	if s == "" {
		return s
	}
	return Mark
}

// mapStrings copies a value, passing each string in it through f.
func mapStrings(value any, f func(string) string) any {
	switch v := value.(type) {
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			out[key] = mapStrings(item, f)
		}
		return out
	case []any:
		out := make([]any, len(v))
		for i, item := range v {
			out[i] = mapStrings(item, f)
		}
		return out
	case string:
		return f(v)
	}
	return value
}
