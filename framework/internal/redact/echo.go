package redact

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/secret"
)

// Echoes removes the known credentials from the messages of Events and statuses. It copies only what it alters.
// Object cannot, since the Secret may be read after the message, and an output cannot once a rule has cut the message short.
func Echoes(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	objects = slices.Clone(objects)
	for i, o := range objects {
		for _, key := range []string{"status", "message", "note"} {
			if altered := echoes(key, o.Object[key]); altered != nil {
				objects[i] = &unstructured.Unstructured{Object: maps.Clone(objects[i].Object)}
				objects[i].Object[key] = altered
			}
		}
	}
	return objects
}

// echoes is nil if there is nothing to alter.
func echoes(key string, value any) any {
	switch v := value.(type) {
	case string:
		if strings.HasSuffix(key, "essage") || key == "note" || strings.Contains(v, " ") {
			return unless(v, secret.RemoveKnown(v))
		}
	case map[string]any:
		var out map[string]any
		for key, item := range v {
			if altered := echoes(key, item); altered != nil {
				if out == nil {
					out = maps.Clone(v)
				}
				out[key] = altered
			}
		}
		if out != nil {
			return out
		}
	case []any:
		var out []any
		for i, item := range v {
			if altered := echoes(key, item); altered != nil {
				if out == nil {
					out = slices.Clone(v)
				}
				out[i] = altered
			}
		}
		if out != nil {
			return out
		}
	}
	return nil
}
