package cnihook

import (
	"context"
	"errors"
	"fmt"
	"strings"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	runtimehooksv1 "sigs.k8s.io/cluster-api/api/runtime/hooks/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

type hook struct{ api client.Client }

// A call is the hook's work for one Cluster.
type call struct {
	api     client.Client
	cluster *clusterv1.Cluster
}

func (h hook) afterControlPlaneInitialized(ctx context.Context, in *runtimehooksv1.AfterControlPlaneInitializedRequest, out *runtimehooksv1.AfterControlPlaneInitializedResponse) {
	c := call{h.api, &in.Cluster}
	ctx = log.IntoContext(ctx, log.FromContext(ctx).WithValues("cluster", client.ObjectKeyFromObject(c.cluster)))
	err := c.install(ctx)
	if err == nil {
		out.SetStatus(runtimehooksv1.ResponseStatusSuccess)
		return
	}
	out.SetStatus(runtimehooksv1.ResponseStatusFailure)
	out.SetMessage(err.Error())
	// Some releases of Cluster API only log the response's message.
	if bad := (*badRequest)(nil); errors.As(err, &bad) {
		c.warn(ctx, reasonInvalid, bad.Error(), bad.about)
	} else {
		c.warn(ctx, reasonFailed, err.Error(), nil)
	}
}

// install writes nothing until it has read and checked all that the request names.
func (c call) install(ctx context.Context) error {
	r, err := c.request(ctx)
	if r == nil {
		return err
	}
	offered, err := c.offer(ctx, r.cni)
	if err != nil {
		return err
	}
	if len(r.unused) > 0 {
		c.warn(ctx, reasonUnused, fmt.Sprintf("%s by %s makes no use of %s", r.cni.provider, r.strategy, strings.Join(r.unused, " or ")), nil)
	}
	if r.strategy == resourceSet {
		return c.installSets(ctx, r.cni, offered)
	}
	return c.installChart(ctx, r, offered)
}

// perInfrastructure completes the name of a default.
func (c call) perInfrastructure(name string) string {
	return strings.ReplaceAll(name, "KIND", strings.ToLower(c.cluster.Spec.InfrastructureRef.Kind))
}
