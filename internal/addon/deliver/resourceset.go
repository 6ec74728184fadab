package deliver

import (
	"context"
	"encoding/base64"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver/pack"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

const setKind = "ClusterResourceSet"

// Extend delivers a resource set again, with one more source that holds the object.
func (t Target) Extend(ctx context.Context, a *addon.Rendered, object *unstructured.Unstructured) error {
	added, err := pack.Objects(object)
	if err != nil {
		return err
	}
	objects, err := t.set(a, added...)
	if err != nil {
		return err
	}
	return apply.Objects(ctx, t.Management, t.Namespace, objects)
}

// set gives the sources and then the set. The sources are Secrets, since an addon may hold credentials.
func (t Target) set(a *addon.Rendered, more ...string) ([]*unstructured.Unstructured, error) {
	parts, err := pack.Objects(Complete(t.Management, a)...)
	if err != nil {
		return nil, err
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
