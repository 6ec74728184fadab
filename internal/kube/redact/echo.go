package redact

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/text/secret"
)

// Echoes removes the known credentials from the messages of Events and statuses. It copies only what it alters.
// Object cannot, since the Secret may be read after the message, and an output cannot once a rule has cut the message short.
func Echoes(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	objects = slices.Clone(objects)
	for i, o := range objects {
		for _, key := range []string{"status", "message", "note"} {
			if altered := alter(key, o.Object[key], withoutEchoes); altered != nil {
				objects[i] = &unstructured.Unstructured{Object: maps.Clone(objects[i].Object)}
				objects[i].Object[key] = altered
			}
		}
	}
	return objects
}

func withoutEchoes(key, s string) string {
	if strings.HasSuffix(key, "essage") || key == "note" || strings.Contains(s, " ") {
		return secret.RemoveKnown(s)
	}
	return s
}

// alter passes each string of a value through f, with its key. It is nil if f changes none.
func alter(key string, value any, f func(key, s string) string) any {
	switch v := value.(type) {
	case string:
		return unless(v, f(key, v))
	case map[string]any:
		var out map[string]any
		for key, item := range v {
			if altered := alter(key, item, f); altered != nil {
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
			if altered := alter(key, item, f); altered != nil {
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
