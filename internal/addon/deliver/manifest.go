package deliver

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

// Apply is the strategy Manifest. It applies next, and deletes what only previous has. previous may be nil.
// In the mode Once it only creates the objects that are absent.
func Apply(ctx context.Context, api client.Client, next, previous *addon.Rendered) error {
	objects := Complete(api, next)
	if next.Choice.Mode == config.Once {
		return create(ctx, api, objects)
	}
	if err := apply.Objects(ctx, api, next.Profile.Namespace, objects); err != nil || previous == nil {
		return err
	}
	return Delete(ctx, api, slices.DeleteFunc(Placed(api, previous), func(o *unstructured.Unstructured) bool { return has(objects, o) }))
}

func create(ctx context.Context, api client.Client, objects []*unstructured.Unstructured) error {
	// Whatever keeps an object from being read will be reported when it is applied.
	absent := slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool {
		return api.Get(ctx, client.ObjectKeyFromObject(o), o.DeepCopy()) == nil
	})
	return apply.Objects(ctx, api, "", absent)
}
