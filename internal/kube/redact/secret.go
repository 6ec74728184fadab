package redact

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// summarise swaps a Secret's data for a summary. The caller goes on to reduce the manifests in that summary.
func summarise(in map[string]any) map[string]any {
	if in["data"] == nil && in["stringData"] == nil {
		return withoutHash(in)
	}
	values := map[string]string{}
	data, _ := in["data"].(map[string]any)
	for key, value := range data {
		values[key] = fmt.Sprint(value)
		if plain, err := base64.StdEncoding.DecodeString(values[key]); err == nil {
			values[key] = string(plain)
		}
	}
	stringData, _ := in["stringData"].(map[string]any)
	for key, value := range stringData {
		values[key] = fmt.Sprint(value)
	}

	keys, manifests := []any{}, []any{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		keys = append(keys, key)
		embedded := manifest.Embedded(values[key])
		for _, o := range embedded {
			manifests = append(manifests, o.Object)
		}
		if embedded == nil {
			secret.Learn(key, values[key])
		}
	}
	summary := map[string]any{"keys": keys}
	if len(manifests) > 0 {
		summary["manifests"] = manifests
	}
	noteSource(summary, in, values)
	out := maps.Clone(in)
	delete(out, "data")
	delete(out, "stringData")
	out["reduced"] = summary
	return out
}

// Manifests returns the objects that a reduced Secret or ConfigMap carries, and whether that is all of its content.
func Manifests(source *unstructured.Unstructured) (objects []*unstructured.Unstructured, complete bool) {
	summary, _ := source.Object["reduced"].(map[string]any)
	manifests, _ := summary["manifests"].([]any)
	for _, item := range manifests {
		if m, ok := item.(map[string]any); ok {
			objects = append(objects, &unstructured.Unstructured{Object: m})
		}
	}
	complete = true
	data, _ := source.Object["data"].(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(data)) {
		text, _ := data[key].(string)
		embedded := manifest.Embedded(text)
		complete = complete && (embedded != nil || strings.TrimSpace(text) == "")
		objects = append(objects, embedded...)
	}
	return objects, complete && len(objects) > 0
}
