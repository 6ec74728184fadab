package helmaddon

import (
	"context"

	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// asked passes over a proxy's own writes. Each failed attempt changes its status, and would start the next with no backoff.
var asked = builder.WithPredicates(predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	old, now := e.ObjectOld, e.ObjectNew
	resynced := old.GetResourceVersion() == now.GetResourceVersion()
	return resynced || old.GetUID() != now.GetUID() || old.GetGeneration() != now.GetGeneration() || annotations.HasPaused(old) != annotations.HasPaused(now)
}})

func watchCharts(mgr manager.Manager, api client.Client) error {
	// Any change may matter to a selector or a template.
	neighbours := func(ctx context.Context, cluster client.Object) []reconcile.Request {
		return requests(ctx, mgr, cluster.GetNamespace(), func(*HelmChartProxy) bool { return true })
	}
	// The label outlasts the owner reference, which an orphaning delete removes.
	parent := func(_ context.Context, release client.Object) []reconcile.Request {
		if name := release.GetLabels()[chartLabel]; name != "" {
			return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: release.GetNamespace(), Name: name}}}
		}
		return nil
	}
	return builder.ControllerManagedBy(mgr).WithOptions(controllerOptions()).
		For(&HelmChartProxy{}, asked).
		Watches(&HelmReleaseProxy{}, handler.EnqueueRequestsFromMapFunc(parent)).
		Watches(&clusterv1.Cluster{}, handler.EnqueueRequestsFromMapFunc(neighbours)).
		Complete(chartReconciler{api})
}

func watchReleases(mgr manager.Manager, api client.Client) error {
	r := &releaseReconciler{api: api}
	wake := func(ctx context.Context, cluster client.Object, going bool, q queue) {
		isFor := func(release *HelmReleaseProxy) bool { return release.Spec.ClusterRef.Name == cluster.GetName() }
		for _, request := range requests(ctx, mgr, cluster.GetNamespace(), isFor) {
			if going {
				r.interrupt(request)
			}
			q.Add(request)
		}
	}
	return builder.ControllerManagedBy(mgr).WithOptions(controllerOptions()).
		For(&HelmReleaseProxy{}, asked).
		Watches(&clusterv1.Cluster{}, handler.Funcs{
			CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) { wake(ctx, e.Object, false, q) },
			DeleteFunc: func(ctx context.Context, e event.DeleteEvent, q queue) { wake(ctx, e.Object, true, q) },
			UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) {
				old, now := e.ObjectOld.(*clusterv1.Cluster), e.ObjectNew.(*clusterv1.Cluster)
				if deleting(old) != deleting(now) || initialised(old) != initialised(now) || annotations.IsPaused(old, old) != annotations.IsPaused(now, now) {
					wake(ctx, now, deleting(now), q)
				}
			},
		}).
		Complete(r)
}

// requests names the cached proxies of a namespace that match.
func requests[T any, P interface {
	*T
	client.Object
}](ctx context.Context, mgr manager.Manager, namespace string, match func(P) bool) []reconcile.Request {
	var all list[T]
	if err := mgr.GetCache().List(ctx, &all, client.InNamespace(namespace)); err != nil {
		mgr.GetLogger().Error(err, "listing the proxies that a Cluster concerns", "namespace", namespace)
	}
	var found []reconcile.Request
	for _, item := range all.Items {
		if match(&item) {
			found = append(found, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(P(&item))})
		}
	}
	return found
}
