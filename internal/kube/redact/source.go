package redact

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/text/secret"
)

const (
	// SourceType is the only type of Secret that a ClusterResourceSet reads.
	SourceType = "addons.cluster.x-k8s.io/resource-set"
	// ClusterVariable stands for the cluster's name in a template that has not been filled in.
	ClusterVariable = "${CLUSTER_NAME}"
)

// ContentHash is the hash that a ClusterResourceSetBinding keeps of a source's data.
func ContentHash[T any](data map[string]T) string {
	var content []byte
	for _, key := range slices.Sorted(maps.Keys(data)) {
		content = fmt.Append(content, data[key])
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256(content))
}

// noteSource adds to a Secret's summary what the rules about resource sets could not work out from the rest.
func noteSource(summary, source map[string]any, values map[string]string) {
	if source["type"] == SourceType {
		noteContent(summary, source, secret.KeyDigest(ContentHash(values)))
	}
	for _, value := range values {
		if strings.Contains(value, ClusterVariable) {
			summary["uses"] = ClusterVariable
		}
	}
}

// noteConfigMap does the same for a ConfigMap that a set has read. One that reduction leaves alone may have
// been reduced before, and then its hash would not be that of the original.
func noteConfigMap(in, out *unstructured.Unstructured) {
	data, _ := in.Object["data"].(map[string]any)
	if in.GetKind() != "ConfigMap" || in.Object["reduced"] != nil ||
		!slices.ContainsFunc(in.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return owner.Kind == "ClusterResourceSet" }) ||
		len(in.GetManagedFields()) == 0 && reflect.DeepEqual(in.Object["data"], out.Object["data"]) {
		return
	}
	summary := map[string]any{}
	noteContent(summary, in.Object, ContentHash(data))
	out.Object = maps.Clone(out.Object)
	out.Object["reduced"] = summary
}

func noteContent(summary, source map[string]any, hash string) {
	summary["contentHash"] = hash
	var written metav1.Time
	for _, entry := range (&unstructured.Unstructured{Object: source}).GetManagedFields() {
		if entry.FieldsV1 != nil && written.Before(entry.Time) {
			if owned, err := entry.FieldsV1.MarshalJSON(); err == nil && strings.Contains(string(owned), `"f:data"`) {
				written = *entry.Time
				summary["written"] = written.ToUnstructured()
			}
		}
	}
}
