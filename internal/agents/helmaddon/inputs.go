package helmaddon

import (
	"cmp"
	"context"
	"fmt"

	"helm.sh/helm/v4/pkg/registry"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/kube/helm"
)

func (r *releaseReconciler) connect(ctx context.Context, release *HelmReleaseProxy) (*rest.Config, error) {
	ref := corev1.SecretReference{Namespace: release.Spec.ClusterRef.Namespace, Name: release.Spec.ClusterRef.Name + "-kubeconfig"}
	text, err := r.secret(ctx, release, ref, "value")
	if err != nil {
		return nil, fail(release, clusterAvailable, "GetKubeconfigFailed", err)
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(text)
	if err != nil {
		// The error may quote the file.
		return nil, fail(release, clusterAvailable, "GetKubeconfigFailed", fmt.Errorf("the Secret %s holds no valid kubeconfig", ref.Name))
	}
	return config, nil
}

func (r *releaseReconciler) source(ctx context.Context, release *HelmReleaseProxy) (helm.Source, error) {
	spec := release.Spec
	source := helm.Source{Repository: spec.RepoURL, Name: spec.ChartName, Version: spec.Version, ExactTag: true}
	credentials, err := r.secret(ctx, release, spec.Credentials.Secret, cmp.Or(spec.Credentials.Key, "config.json"))
	if err != nil {
		return source, fail(release, clusterAvailable, "GetCredentialsFailed", err)
	}
	ca, err := r.secret(ctx, release, spec.TLSConfig.CASecret, "ca.crt")
	if err != nil {
		return source, fail(release, clusterAvailable, "GetCACertificateFailed", err)
	}
	// CAAPH reads the Secrets for any repository, and gives them only to its registry client.
	if registry.IsOCI(spec.RepoURL) {
		source.Credentials, source.CA, source.Insecure = credentials, ca, spec.TLSConfig.InsecureSkipTLSVerify
	}
	return source, nil
}

// secret returns one value of a Secret in any namespace, or nothing for an empty reference.
func (r *releaseReconciler) secret(ctx context.Context, release *HelmReleaseProxy, ref corev1.SecretReference, key string) ([]byte, error) {
	if ref.Name == "" {
		return nil, nil
	}
	name := client.ObjectKey{Namespace: cmp.Or(ref.Namespace, release.Namespace), Name: ref.Name}
	var secret corev1.Secret
	if err := r.api.Get(ctx, name, &secret); err != nil {
		return nil, fmt.Errorf("reading Secret %s: %w", name, err)
	}
	if len(secret.Data[key]) == 0 {
		return nil, fmt.Errorf("the Secret %s has no %s", name, key)
	}
	return secret.Data[key], nil
}

func ensure(ctx context.Context, workload *rest.Config, source helm.Source, release *HelmReleaseProxy) (helm.Outcome, error) {
	values, err := parseValues(release.Spec.Values)
	if err != nil {
		return helm.Outcome{}, err
	}
	chart, err := helm.Fetch(ctx, source)
	if err != nil {
		return helm.Outcome{}, err
	}
	spec := release.Spec
	return helm.Ensure(ctx, workload, helm.Release{
		Name: spec.ReleaseName, Namespace: spec.namespace(), Chart: chart, Values: values, Options: spec.Options.forHelm(),
	})
}

func (s chartSpec) namespace() string { return cmp.Or(s.ReleaseNamespace, "default") }

func (o options) forHelm() helm.Options {
	return helm.Options{
		Wait: o.Wait, WaitForJobs: o.WaitForJobs, Atomic: o.Atomic, TakeOwnership: o.TakeOwnership, Timeout: o.Timeout.Duration,
		SkipCRDs: o.SkipCRDs, DisableHooks: o.DisableHooks, DisableOpenAPIValidation: o.DisableOpenAPIValidation,
		RequireNamespace: !o.Install.CreateNamespace, IncludeCRDs: o.Install.IncludeCRDs,
		Force: o.Upgrade.Force, CleanupOnFail: o.Upgrade.CleanupOnFail, MaxHistory: o.Upgrade.MaxHistory,
		KeepValues: !o.Upgrade.ResetValues, ReuseValues: o.Upgrade.ReuseValues, ResetThenReuseValues: o.Upgrade.ResetThenReuseValues,
		KeepHistory: o.Uninstall.KeepHistory,
	}
}
