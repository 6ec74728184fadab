// Package manifest reads and writes streams of Kubernetes objects, keeping track of lines.
package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// Object is a decoded object and the line on which its document starts.
type Object struct {
	*unstructured.Unstructured
	Line int
}

// Error is a fault at a line of the input.
type Error struct {
	Line    int
	Problem string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Problem) }

// Decode reads kubectl's YAML or JSON: objects or Lists, in one document or many. Its error is an *Error.
func Decode(text string) ([]Object, error) { return decode(text, yaml.YAMLToJSONStrict) }

// Embedded returns the objects in a string that consists of manifests, and nil for any other string.
// Like the controllers that apply such strings, it tolerates repeated keys.
func Embedded(text string) []*unstructured.Unstructured {
	if !strings.Contains(text, "apiVersion") || !strings.Contains(text, "metadata") {
		return nil
	}
	objects, err := decode(text, yaml.YAMLToJSON)
	if err != nil {
		return nil
	}
	var out []*unstructured.Unstructured
	for _, o := range objects {
		out = append(out, o.Unstructured)
	}
	return out
}

// Encode writes one YAML document per object.
func Encode(objects []*unstructured.Unstructured) ([]byte, error) {
	var out bytes.Buffer
	for _, o := range objects {
		doc, err := yaml.Marshal(o.Object)
		if err != nil {
			return nil, fmt.Errorf("encoding %s %s: %w", o.GetKind(), o.GetName(), err)
		}
		out.WriteString("---\n")
		out.Write(doc)
	}
	return out.Bytes(), nil
}

func decode(text string, toJSON func([]byte) ([]byte, error)) ([]Object, error) {
	all, err := pieces(text, toJSON)
	if err != nil {
		return nil, err
	}
	var out []Object
	var decoder Decoder
	for _, piece := range all {
		objects, err := piece.Decode(&decoder)
		if err != nil {
			return nil, err
		}
		out = append(out, objects...)
	}
	return out, nil
}

func flatten(value any) ([]*unstructured.Unstructured, error) {
	switch v := value.(type) {
	case nil:
		return nil, nil
	case []any:
		return flattenItems(v, &unstructured.Unstructured{})
	case map[string]any:
		o := &unstructured.Unstructured{Object: v}
		items, hasItems := v["items"]
		list, isList := items.([]any)
		switch {
		case hasItems && o.GetKind() == "":
			return nil, errors.New("a list of items has no kind, so the file may have been cut short")
		case strings.HasSuffix(o.GetKind(), "List") && (isList || hasItems && items == nil):
			return flattenItems(list, o)
		case o.GetKind() == "" || o.GetAPIVersion() == "" || o.GetName() == "" && o.GetGenerateName() == "":
			return nil, errors.New("not a Kubernetes object: it needs apiVersion, kind and metadata.name")
		}
		return []*unstructured.Unstructured{o}, nil
	}
	return nil, errors.New("plain text, not a Kubernetes object")
}

// asItem adds the kind that the API server leaves off the items of a typed list.
func asItem(item any, list *unstructured.Unstructured) any {
	if m, ok := item.(map[string]any); ok && list != nil && m["kind"] == nil {
		m = maps.Clone(m)
		m["kind"], m["apiVersion"] = strings.TrimSuffix(list.GetKind(), "List"), list.GetAPIVersion()
		return m
	}
	return item
}

func flattenItems(items []any, list *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	var out []*unstructured.Unstructured
	for i, item := range items {
		objects, err := flatten(asItem(item, list))
		if err != nil {
			return nil, fmt.Errorf("item %d: %w", i+1, err)
		}
		out = append(out, objects...)
	}
	return out, nil
}
