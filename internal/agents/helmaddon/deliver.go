package helmaddon

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// deliver brings a Cluster's release proxy, which is nil if it has none, into line with the chart proxy.
func (r chartReconciler) deliver(ctx context.Context, chart *HelmChartProxy, cluster *clusterv1.Cluster, release *HelmReleaseProxy) error {
	want := chart.Spec.chartSpec
	want.ReleaseNamespace = want.namespace()
	if release != nil {
		if want.ReleaseName == "" && metav1.HasAnnotation(release.ObjectMeta, generatedAnnotation) {
			want.ReleaseName = release.Spec.ReleaseName
		}
		switch {
		case deleting(release) || release.settled():
			return nil
		case want.ReconcileStrategy == installOnce:
			// CAAPH never makes such a release again, even if it has not been installed yet.
			own := release.Spec
			want.ChartName, want.RepoURL, want.ReleaseName, want.ReleaseNamespace = own.ChartName, own.RepoURL, own.ReleaseName, own.ReleaseNamespace
		case !want.sameRelease(release.Spec.chartSpec):
			return r.deleteRelease(ctx, chart, release) // its going wakes the chart proxy, which makes the next
		}
	}
	values, err := renderValues(ctx, r.api, chart.Spec.ValuesTemplate, cluster)
	if err != nil {
		return fail(chart, specsUpToDate, "ValueParsingFailed", fmt.Errorf("rendering the values for Cluster %s: %w", cluster.Name, err))
	}
	if release == nil {
		release = newRelease(chart, cluster)
		release.Spec.chartSpec, release.Spec.Values = want, values
		err = r.api.Create(ctx, release)
	} else if values != release.Spec.Values || want.Version != release.Spec.Version {
		// CAAPH passes on options, credentials and TLS settings only beside one of those two.
		// No lock: only these fields are sent, and a conflict with a write of the status would show as a failure.
		patch := client.MergeFrom(clone(release))
		release.Spec.chartSpec, release.Spec.Values = want, values
		err = r.api.Patch(ctx, release, patch)
	}
	if err != nil {
		return fail(chart, specsUpToDate, "HelmReleaseProxyCreationFailed", fmt.Errorf("writing the HelmReleaseProxy of Cluster %s: %w", cluster.Name, err))
	}
	return nil
}

func (r chartReconciler) deleteRelease(ctx context.Context, chart *HelmChartProxy, release *HelmReleaseProxy) error {
	if err := client.IgnoreNotFound(r.api.Delete(ctx, release)); err != nil {
		return fail(chart, specsUpToDate, "HelmReleaseProxyDeletionFailed", err)
	}
	return nil
}

func newRelease(chart *HelmChartProxy, cluster *clusterv1.Cluster) *HelmReleaseProxy {
	release := &HelmReleaseProxy{ObjectMeta: metav1.ObjectMeta{
		Namespace:       chart.Namespace,
		GenerateName:    chart.Spec.ChartName + "-" + cluster.Name + "-",
		Labels:          map[string]string{clusterv1.ClusterNameLabel: cluster.Name, chartLabel: chart.Name},
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(chart, groupVersion.WithKind("HelmChartProxy"))},
	}}
	release.Spec.ClusterRef = referenceTo(cluster)
	return release
}

// sameRelease reports whether an upgrade can lead from one spec to the other.
func (s chartSpec) sameRelease(other chartSpec) bool {
	return s.ChartName == other.ChartName && s.RepoURL == other.RepoURL && s.ReleaseName == other.ReleaseName && s.ReleaseNamespace == other.ReleaseNamespace
}

// settled reports whether the release was to be installed once, and has been.
func (p *HelmReleaseProxy) settled() bool {
	return p.Spec.ReconcileStrategy == installOnce && metav1.HasAnnotation(p.ObjectMeta, installedAnnotation)
}
