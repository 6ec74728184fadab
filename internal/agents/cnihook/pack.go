package cnihook

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cluster-api/util/resource"
)

const (
	manifestKey = "manifests"
	// The API server holds a ConfigMap's data to the same limit as a Secret's.
	partLimit = corev1.MaxSecretSize - len(manifestKey)
)

// pack divides objects into streams that each fit a ConfigMap. A resource set orders objects only within one stream,
// so they are put in order first. They are written as JSON: indented as YAML, one of Tigera's CRDs can pass the limit.
func pack(objects []*unstructured.Unstructured) ([]string, error) {
	values := make([]unstructured.Unstructured, len(objects))
	for i, o := range objects {
		values[i] = *o
	}
	var parts []string
	for _, o := range resource.SortForCreate(values) {
		text, err := o.MarshalJSON()
		if err != nil {
			return nil, fmt.Errorf("encoding %s %s: %w", o.GetKind(), o.GetName(), err)
		}
		document := "---\n" + string(text)
		switch last := len(parts) - 1; {
		case len(document) > partLimit:
			return nil, fmt.Errorf("%s %s has %d bytes, and a ConfigMap holds %d", o.GetKind(), o.GetName(), len(document), partLimit)
		case last < 0 || len(parts[last])+len(document) > partLimit:
			parts = append(parts, document)
		default:
			parts[last] += document
		}
	}
	return parts, nil
}
