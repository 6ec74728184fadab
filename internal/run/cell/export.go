package cell

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/addon"
)

// Rendered is what a cell would apply, for another harness to apply in a benchmark.
type Rendered struct {
	Template  []*unstructured.Unstructured
	manifests *manifests
}

// Render puts the cell's fault in too.
func Render(ctx context.Context, plan Plan) (Rendered, error) {
	m, err := render(ctx, plan)
	return Rendered{m.objects, m}, err
}

// CNI renders the CNI for a control plane's address.
func (r Rendered) CNI(ctx context.Context, host, port string) (*addon.Rendered, error) {
	return r.manifests.renderAddon(ctx, r.manifests.cni().Instance, endpoint{host, port})
}
