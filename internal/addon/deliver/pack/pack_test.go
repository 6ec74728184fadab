package pack

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"
	"sigs.k8s.io/yaml"
)

func object(kind string, spec any) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": kind, "metadata": map[string]any{"name": "a"}, "spec": spec}}
}

// deepSchema is shaped like the CRD of Tigera's Installation: as YAML, most of it is indentation.
func deepSchema() any {
	fields := map[string]any{}
	for i := range 15000 {
		fields[fmt.Sprint("field", i)] = map[string]any{"description": "a <b> & c\n---\n"}
	}
	var schema any = fields
	for range 20 {
		schema = map[string]any{"properties": schema}
	}
	return schema
}

func TestClusterAPIReadsBackWhatIsTooLargeAsYAML(t *testing.T) {
	namespace, definition := object("Namespace", "small"), object("CustomResourceDefinition", deepSchema())
	deployment := object("Deployment", strings.Repeat("x", limit/2))
	if text, err := yaml.Marshal(definition); err != nil || len(text) <= limit {
		t.Fatalf("the definition has only %d bytes as YAML: %v", len(text), err)
	}
	parts, err := Objects(deployment, definition, namespace)
	if err != nil {
		t.Fatal(err)
	}
	var got [][]unstructured.Unstructured
	for _, part := range parts {
		objects, err := utilyaml.ToUnstructured([]byte(part))
		if err != nil || len(part) > limit {
			t.Fatalf("a part of %d bytes: %v", len(part), err)
		}
		got = append(got, objects)
	}
	if !reflect.DeepEqual(got, [][]unstructured.Unstructured{{*namespace, *definition}, {*deployment}}) {
		t.Errorf("the %d parts do not hold the Namespace and the definition, and then the Deployment", len(parts))
	}
}

func TestAnObjectThatFitsNoSourceIsNamed(t *testing.T) {
	if _, err := Objects(object("Deployment", strings.Repeat("x", limit))); err == nil || !strings.Contains(err.Error(), "Deployment a has") {
		t.Errorf("got %v", err)
	}
}
