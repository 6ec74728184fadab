// Package helmaddon serves HelmChartProxy and HelmReleaseProxy as the Cluster API Add-on Provider for Helm (CAAPH) does,
// for labs that cannot pull its image. Like CAAPH, it does not repair drift.
package helmaddon

import (
	"context"
	"errors"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// resync is CAAPH's. Nothing else notices a newer chart for an open version, or a change in a template's ControlPlane or InfraCluster.
const resync = 10 * time.Minute

// Run reconciles until ctx ends. It serves /readyz at probeAddress, unless that is empty.
func Run(ctx context.Context, config *rest.Config, probeAddress string) error {
	scheme, err := newScheme()
	if err != nil {
		return err
	}
	// Caches only wake the reconcilers. A stale read would make a second release proxy, since their names are generated.
	api, err := client.New(config, client.Options{Scheme: scheme})
	if err != nil {
		return err
	}
	mgr, err := manager.New(config, manager.Options{
		Scheme: scheme, Cache: cache.Options{SyncPeriod: new(resync)},
		Metrics: metrics.Options{BindAddress: "0"}, HealthProbeBindAddress: probeAddress,
	})
	if err != nil {
		return err
	}
	synced := func(request *http.Request) error {
		if !mgr.GetCache().WaitForCacheSync(request.Context()) {
			return errors.New("the watches have not started")
		}
		return nil
	}
	if err := errors.Join(mgr.AddReadyzCheck("watches", synced), watchCharts(mgr, api), watchReleases(mgr, api)); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

func newScheme() (*runtime.Scheme, error) {
	scheme := runtime.NewScheme()
	addToScheme(scheme)
	return scheme, errors.Join(corev1.AddToScheme(scheme), clusterv1.AddToScheme(scheme))
}

func controllerOptions() controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: 10,
		// The default backoff grows to a quarter of an hour, which is longer than a cell.
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](250*time.Millisecond, 15*time.Second),
		// Names must be unique only for metrics, which are not served.
		SkipNameValidation: new(true),
	}
}

// edit writes what change does to p, provided that nobody has written p since it was read.
func edit(ctx context.Context, api client.Client, p proxy, change func() bool) error {
	patch := client.MergeFromWithOptions(p.DeepCopyObject().(client.Object), client.MergeFromWithOptimisticLock{})
	if !change() {
		return nil
	}
	return api.Patch(ctx, p, patch)
}

func hold(ctx context.Context, api client.Client, p proxy, finalizer string) error {
	return edit(ctx, api, p, func() bool { return controllerutil.AddFinalizer(p, finalizer) })
}

func letGo(ctx context.Context, api client.Client, p proxy, finalizer string) error {
	return client.IgnoreNotFound(edit(ctx, api, p, func() bool { return controllerutil.RemoveFinalizer(p, finalizer) }))
}

func deleting(o client.Object) bool { return o.GetDeletionTimestamp() != nil }
