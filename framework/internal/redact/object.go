package redact

import (
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/internal/manifest"
	"github.com/seatrial/seatrial/internal/secret"
)

// Object returns a copy of o without credentials. It is idempotent.
func Object(o *unstructured.Unstructured) *unstructured.Unstructured {
	out := &unstructured.Unstructured{Object: fields(o.Object)}
	noteConfigMap(o, out)
	return out
}

func fields(in map[string]any) map[string]any {
	if in["kind"] == "Secret" {
		in = summarise(in)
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
		return parent["op"] != nil && (strings.Contains(path, "/files") || strings.Contains(path, "/users") || secret.Named(path))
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
	name, listed := parent["name"].(string)
	if listed = listed && key == "value"; listed {
		key = name
	}
	switch {
	case secret.Named(key) && !harmless(s), listed && looksRandom(s):
		secret.Learn(s, true)
		return Mark
	// A name is the object's identity, and other objects refer to it.
	case key == "name" && parent["value"] == nil && !strings.ContainsAny(s, " =:\n"):
		return s
	// A variable with a credential's name may hold the name of a Secret.
	case strings.HasSuffix(key, "Name") && !listed && !strings.ContainsAny(s, " =:\n"):
		return Text(s)
	}
	return text(s)
}

var randomKey = regexp.MustCompile(`^[\w+=-][\w+/=-]{19,}$`)

// looksRandom is true of a generated key, and not of a name, a path or a number.
func looksRandom(s string) bool {
	has := func(first, last rune) bool {
		return strings.ContainsFunc(s, func(r rune) bool { return first <= r && r <= last })
	}
	return randomKey.MatchString(s) && has('0', '9') && has('a', 'z') && has('A', 'Z')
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
				secret.Learn(s, true)
				out[i] = Mark
			} else {
				out[i] = walk(item)
			}
			afterFlag = strings.HasPrefix(s, "-") && !strings.ContainsAny(s, "= ") && secret.Named(s)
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
		reduced := Text(secret.RemoveDeclared(s))
		if reduced != s {
			learn(s)
		}
		return reduced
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
	learn(s)
	secret.Learn(s, false)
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
