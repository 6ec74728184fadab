// Package pack divides objects among the ConfigMaps or Secrets that a ClusterResourceSet reads.
package pack

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/cluster-api/util/resource"
)

// The API server holds a ConfigMap's values to the same limit as a Secret's.
const limit = corev1.MaxSecretSize

// Objects returns streams of documents that each fit a ConfigMap or a Secret. A resource set orders objects only within one stream,
// so they are put in order first. They are written as JSON: indented as YAML, one of Tigera's CRDs passes the limit.
func Objects(objects ...*unstructured.Unstructured) ([]string, error) {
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
		case len(document) > limit:
			return nil, fmt.Errorf("%s %s has %d bytes, and a resource set's source holds %d: use another strategy", o.GetKind(), o.GetName(), len(document), limit)
		case last < 0 || len(parts[last])+len(document) > limit:
			parts = append(parts, document)
		default:
			parts[last] += document
		}
	}
	return parts, nil
}
