package deliver

import (
	"context"
	"fmt"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/agents/charts"
	"github.com/seatrial/seatrial/internal/config"
)

// ProxyKind is the kind that the Helm addon controller serves.
const ProxyKind = "HelmChartProxy"

// authority is the cell's copy of the chart repository's certificate, without its key.
const authority = "chart-repository-ca"

// TrustCharts lets the proxies in the target's namespace verify the management cluster's chart repository.
func (t Target) TrustCharts(ctx context.Context) error {
	var issued corev1.Secret
	if err := t.Management.Get(ctx, client.ObjectKey{Namespace: charts.CANamespace, Name: charts.CAName}, &issued); err != nil {
		return fmt.Errorf("reading the chart repository's certificate: %w", err)
	}
	return t.Management.Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: t.Namespace, Name: authority},
		Data:       map[string][]byte{"ca.crt": issued.Data["ca.crt"]},
	})
}

// release gives the chart as the management cluster's repository publishes it, and then the proxy that asks for it.
func (t Target) release(a *addon.Rendered) ([]*unstructured.Unstructured, error) {
	packaged, namespace, err := t.chartOf(a)
	if err != nil {
		return nil, err
	}
	published, err := charts.Secret(t.Namespace, packaged)
	if err != nil {
		return nil, err
	}
	values, err := literal(a.Values)
	if err != nil {
		return nil, err
	}
	strategy := "Continuous"
	if a.Choice.Mode == config.Once {
		strategy = "InstallOnce"
	}
	proxy := object(addonsGroup+"/v1alpha1", ProxyKind, t.Namespace, Name(a))
	proxy.Object["spec"] = map[string]any{
		"clusterSelector": t.selector(), "reconcileStrategy": strategy,
		"repoURL": charts.URL(t.Namespace), "chartName": packaged.Name(), "version": packaged.Metadata.Version,
		"releaseName": a.Profile.Release, "namespace": namespace, "valuesTemplate": values,
		"tlsConfig": map[string]any{"caSecret": map[string]any{"namespace": t.Namespace, "name": authority}},
	}
	return []*unstructured.Unstructured{published, proxy}, nil
}

// chartOf gives an addon's chart, which for a manifest is made here, and the namespace of its release.
func (t Target) chartOf(a *addon.Rendered) (packaged *chart.Chart, namespace string, err error) {
	if a.Chart != nil {
		return a.Chart, a.Profile.Namespace, nil
	}
	// Helm makes a release's namespace itself, and then cannot make it again for the manifest.
	if namespace = a.Profile.Namespace; has(a.Objects, Namespace(a)) {
		namespace = "kube-system"
	}
	packaged, err = a.Wrap(Placed(t.Management, a))
	return packaged, namespace, err
}

// literal gives values as a Go template that yields them unchanged.
func literal(values map[string]any) (string, error) {
	if len(values) == 0 {
		return "", nil
	}
	text, err := yaml.Marshal(values)
	return strings.ReplaceAll(string(text), "{{", `{{"{{"}}`), err
}
