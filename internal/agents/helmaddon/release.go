package helmaddon

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/annotations"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/seatrial/seatrial/internal/kube/helm"
)

// releaseReconciler keeps the Helm release that a release proxy describes.
type releaseReconciler struct {
	api client.Client
	// running maps each request under way to the context.CancelFunc that ends it.
	running sync.Map
}

func (r *releaseReconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.running.Store(request, cancel)
	defer r.running.Delete(request)
	err := r.reconcile(ctx, request)
	if ctx.Err() != nil {
		err = nil // whatever interrupts a request also queues it again
	}
	return reconcile.Result{}, err
}

// interrupt ends the work under way for a request. Helm may wait for minutes on a cluster that is going away.
func (r *releaseReconciler) interrupt(request reconcile.Request) {
	if cancel, ok := r.running.Load(request); ok {
		cancel.(context.CancelFunc)()
	}
}

func (r *releaseReconciler) reconcile(ctx context.Context, request reconcile.Request) error {
	release, cluster := &HelmReleaseProxy{}, &clusterv1.Cluster{}
	if err := r.api.Get(ctx, request.NamespacedName, release); err != nil {
		return client.IgnoreNotFound(err)
	}
	err := r.api.Get(ctx, client.ObjectKey{Namespace: release.Spec.ClusterRef.Namespace, Name: release.Spec.ClusterRef.Name}, cluster)
	switch {
	// The release goes down with its cluster, which may need its CNI and CCM to the end.
	case deleting(release) && (apierrors.IsNotFound(err) || deleting(cluster)):
		return letGo(ctx, r.api, release, releaseFinalizer)
	case deleting(cluster):
		return nil
	case err != nil:
		return r.withStatus(ctx, release, func() error { return fail(release, clusterAvailable, "GetClusterFailed", err) })
	case annotations.IsPaused(cluster, release):
		return nil
	case deleting(release):
		return r.uninstall(ctx, release, cluster)
	}
	if err := r.name(ctx, release); err != nil {
		return err
	}
	if err := hold(ctx, r.api, release, releaseFinalizer); err != nil {
		return err
	}
	return r.withStatus(ctx, release, func() error { return r.install(ctx, release, cluster) })
}

func (r *releaseReconciler) withStatus(ctx context.Context, release *HelmReleaseProxy, work func() error) error {
	before := clone(release)
	if !conditions.Has(release, releaseReady) {
		markFalse(release, releaseReady, "PreparingToHelmInstall", "")
	}
	err := work()
	release.Status.ObservedGeneration = release.Generation
	return errors.Join(err, saveStatus(ctx, r.api, before, release, clusterAvailable, releaseReady))
}

// name is written before the install, so that a second attempt finds the first one's release.
func (r *releaseReconciler) name(ctx context.Context, release *HelmReleaseProxy) error {
	return edit(ctx, r.api, release, func() bool {
		if release.Spec.ReleaseName != "" {
			return false
		}
		// Helm allows 53 characters. Its own names count seconds, which two proxies of one chart would share.
		release.Spec.ReleaseName = fmt.Sprintf("%.36s-%d", release.Spec.ChartName, time.Now().UnixMicro())
		metav1.SetMetaDataAnnotation(&release.ObjectMeta, generatedAnnotation, "true")
		return true
	})
}

func (r *releaseReconciler) install(ctx context.Context, release *HelmReleaseProxy, cluster *clusterv1.Cluster) error {
	if !initialised(cluster) {
		markFalse(release, clusterAvailable, clusterv1.ClusterControlPlaneNotAvailableReason, "The control plane is not initialised")
		return nil
	}
	workload, err := r.connect(ctx, release)
	if err != nil {
		return err
	}
	if release.settled() {
		markTrue(release, clusterAvailable)
		markTrue(release, releaseReady)
		return nil
	}
	source, err := r.source(ctx, release)
	if err != nil {
		return err
	}
	markTrue(release, clusterAvailable)
	outcome, err := ensure(ctx, workload, source, release)
	if outcome.Revision > 0 {
		release.Status.Status, release.Status.Revision = outcome.Status, outcome.Revision
	}
	if err != nil {
		return fail(release, releaseReady, "HelmInstallOrUpgradeFailed", err)
	}
	// A copy takes the answer, which may hold a newer spec than the one that was installed.
	marked := clone(release)
	metav1.SetMetaDataAnnotation(&marked.ObjectMeta, installedAnnotation, "true")
	if err := r.api.Patch(ctx, marked, client.MergeFrom(release)); err != nil {
		return err
	}
	markTrue(release, releaseReady)
	return nil
}

func (r *releaseReconciler) uninstall(ctx context.Context, release *HelmReleaseProxy, cluster *clusterv1.Cluster) error {
	mayExist := initialised(cluster) || metav1.HasAnnotation(release.ObjectMeta, installedAnnotation)
	if mayExist && release.Spec.ReconcileStrategy != installOnce && controllerutil.ContainsFinalizer(release, releaseFinalizer) {
		err := r.withStatus(ctx, release, func() error {
			workload, err := r.connect(ctx, release)
			if err != nil {
				return err
			}
			if err := helm.Uninstall(ctx, workload, release.Spec.namespace(), release.Spec.ReleaseName, release.Spec.Options.forHelm()); err != nil {
				return fail(release, releaseReady, "HelmReleaseDeletionFailed", err)
			}
			markFalse(release, releaseReady, "HelmReleaseDeleted", "")
			return nil
		})
		if err != nil {
			return err
		}
	}
	return letGo(ctx, r.api, release, releaseFinalizer)
}

func initialised(cluster *clusterv1.Cluster) bool {
	return conditions.IsTrue(cluster, clusterv1.ClusterControlPlaneInitializedCondition)
}
