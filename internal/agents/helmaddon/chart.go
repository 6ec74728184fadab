package helmaddon

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// chartReconciler keeps one release proxy for each Cluster that a chart proxy selects.
type chartReconciler struct{ api client.Client }

func (r chartReconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	chart := &HelmChartProxy{}
	if err := r.api.Get(ctx, request.NamespacedName, chart); err != nil || annotations.HasPaused(chart) {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if deleting(chart) {
		return reconcile.Result{}, r.remove(ctx, chart)
	}
	if err := hold(ctx, r.api, chart, chartFinalizer); err != nil {
		return reconcile.Result{}, err
	}
	before := clone(chart)
	err := r.spread(ctx, chart)
	chart.Status.ObservedGeneration = chart.Generation
	return reconcile.Result{}, errors.Join(err, saveStatus(ctx, r.api, before, chart, specsUpToDate, releasesReady))
}

func (r chartReconciler) remove(ctx context.Context, chart *HelmChartProxy) error {
	releases, err := r.releases(ctx, chart)
	if err != nil {
		return err
	}
	if len(releases) == 0 {
		return letGo(ctx, r.api, chart, chartFinalizer)
	}
	for _, release := range releases {
		err = errors.Join(err, client.IgnoreNotFound(r.api.Delete(ctx, release)))
	}
	return err
}

func (r chartReconciler) spread(ctx context.Context, chart *HelmChartProxy) error {
	clusters, err := r.selected(ctx, chart)
	if err != nil {
		return fail(chart, specsUpToDate, "ClusterSelectionFailed", err)
	}
	chart.Status.MatchingClusters = nil
	for _, cluster := range clusters {
		chart.Status.MatchingClusters = append(chart.Status.MatchingClusters, referenceTo(&cluster))
	}
	releases, err := r.releases(ctx, chart)
	if err != nil {
		return fail(chart, specsUpToDate, "HelmReleaseProxyCreationFailed", err)
	}
	var errs []error
	byCluster := map[string]*HelmReleaseProxy{}
	for _, release := range releases {
		name := release.Spec.ClusterRef.Name
		byCluster[name] = release
		if chart.Spec.ReconcileStrategy != installOnce && !slices.ContainsFunc(clusters, func(c clusterv1.Cluster) bool { return c.Name == name }) {
			errs = append(errs, r.deleteRelease(ctx, chart, release))
		}
	}
	clusters = slices.DeleteFunc(clusters, func(c clusterv1.Cluster) bool { return deleting(&c) || annotations.IsPaused(&c, chart) })
	for _, cluster := range clusters {
		errs = append(errs, r.deliver(ctx, chart, &cluster, byCluster[cluster.Name]))
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return r.sumUp(ctx, chart, clusters)
}

// sumUp reads the release proxies again, so that a chart proxy is never Ready on their word about an earlier spec.
func (r chartReconciler) sumUp(ctx context.Context, chart *HelmChartProxy, clusters []clusterv1.Cluster) error {
	releases, err := r.releases(ctx, chart)
	if err != nil {
		return fail(chart, specsUpToDate, "HelmReleaseProxySpecsUpdating", err)
	}
	for _, release := range releases {
		if deleting(release) || release.Status.ObservedGeneration != release.Generation {
			markFalse(chart, specsUpToDate, "HelmReleaseProxySpecsUpdating", fmt.Sprintf("HelmReleaseProxy %s has not caught up", release.Name))
			return nil
		}
	}
	for _, cluster := range clusters {
		if !slices.ContainsFunc(releases, func(release *HelmReleaseProxy) bool { return release.Spec.ClusterRef.Name == cluster.Name }) {
			markFalse(chart, specsUpToDate, "HelmReleaseProxyReinstalling", fmt.Sprintf("Cluster %s is between two releases", cluster.Name))
			return nil
		}
	}
	markTrue(chart, specsUpToDate)
	if len(releases) == 0 {
		markTrue(chart, releasesReady)
		return nil
	}
	return conditions.SetAggregateCondition(releases, chart, ready, conditions.TargetConditionType(releasesReady))
}

func (r chartReconciler) selected(ctx context.Context, chart *HelmChartProxy) ([]clusterv1.Cluster, error) {
	selector, err := metav1.LabelSelectorAsSelector(&chart.Spec.ClusterSelector)
	if err != nil {
		return nil, err
	}
	var clusters clusterv1.ClusterList
	err = r.api.List(ctx, &clusters, client.InNamespace(chart.Namespace), client.MatchingLabelsSelector{Selector: selector})
	return clusters.Items, err
}

func (r chartReconciler) releases(ctx context.Context, chart *HelmChartProxy) ([]*HelmReleaseProxy, error) {
	var all list[HelmReleaseProxy]
	// Labels are compared here: a selector is refused for a name that is too long for a label, and the finalizer would stay.
	err := r.api.List(ctx, &all, client.InNamespace(chart.Namespace))
	var own []*HelmReleaseProxy
	for _, release := range all.Items {
		if release.Labels[chartLabel] == chart.Name {
			own = append(own, &release)
		}
	}
	return own, err
}

func referenceTo(cluster *clusterv1.Cluster) corev1.ObjectReference {
	return corev1.ObjectReference{APIVersion: clusterv1.GroupVersion.String(), Kind: clusterv1.ClusterKind, Namespace: cluster.Namespace, Name: cluster.Name}
}
