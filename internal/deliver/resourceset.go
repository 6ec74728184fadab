package deliver

import (
	"context"
	"encoding/base64"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/apply"
	"github.com/seatrial/seatrial/internal/config"
)

const (
	setKind = "ClusterResourceSet"
	// A Secret holds at most 1 MiB.
	sourceLimit = 1000 << 10
)

// Extend delivers a resource set again, with one more source that holds the object.
func (t Target) Extend(ctx context.Context, a *addon.Rendered, object *unstructured.Unstructured) error {
	text, err := apply.Document(object)
	if err != nil {
		return err
	}
	objects, err := t.set(a, text)
	if err != nil {
		return err
	}
	return apply.Objects(ctx, t.Management, t.Namespace, objects)
}

// set gives the sources and then the set. The sources are Secrets, since an addon may hold credentials.
func (t Target) set(a *addon.Rendered, more ...string) ([]*unstructured.Unstructured, error) {
	parts := []string{""}
	for _, o := range Complete(t.Management, a) {
		text, err := apply.Document(o)
		if err != nil {
			return nil, err
		}
		if len(text) > sourceLimit {
			return nil, fmt.Errorf("%s %s is too large for a resource set; use another strategy", o.GetKind(), o.GetName())
		}
		if len(parts[len(parts)-1])+len(text) > sourceLimit {
			parts = append(parts, "")
		}
		parts[len(parts)-1] += text
	}

	var objects []*unstructured.Unstructured
	var resources []any
	for i, part := range append(parts, more...) {
		source := object("v1", "Secret", t.Namespace, fmt.Sprintf("%s.%d", Name(a), i))
		source.Object["type"] = addonsGroup + "/resource-set"
		source.Object["data"] = map[string]any{"objects.yaml": base64.StdEncoding.EncodeToString([]byte(part))}
		objects, resources = append(objects, source), append(resources, map[string]any{"kind": "Secret", "name": source.GetName()})
	}
	strategy := "Reconcile"
	if a.Choice.Mode == config.Once {
		strategy = "ApplyOnce"
	}
	set := object(addonsGroup+"/v1beta2", setKind, t.Namespace, Name(a))
	set.Object["spec"] = map[string]any{"strategy": strategy, "clusterSelector": t.selector(), "resources": resources}
	return append(objects, set), nil
}
