package cnihook

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// uuidAnnotation, unlike a UID, is kept when a Cluster moves to another management cluster.
const uuidAnnotation = "caren.nutanix.com/cluster-uuid"

func (c call) installChart(ctx context.Context, r *request, o offered) error {
	if o.chart.Repository == "" || o.chart.Name == "" {
		return fmt.Errorf("the hook's offer of %s has no chart, which %s needs", r.cni.provider, helmAddon)
	}
	values, err := c.values(ctx, r, o)
	if err != nil {
		return err
	}
	if err := c.prepareWorkload(ctx, r); err != nil {
		return err
	}

	proxy := &unstructured.Unstructured{}
	proxy.SetAPIVersion("addons.cluster.x-k8s.io/v1alpha1")
	proxy.SetKind("HelmChartProxy")
	proxy.SetNamespace(c.cluster.Namespace)
	proxy.SetName(r.cni.release + "-" + cmp.Or(c.cluster.Annotations[uuidAnnotation], string(c.cluster.UID)))
	return write(ctx, c.api, proxy, func() error {
		// The other fields have been defaulted.
		spec, _, err := unstructured.NestedMap(proxy.Object, "spec")
		if err != nil {
			return err
		}
		if spec == nil {
			spec = map[string]any{}
		}
		proxy.Object["spec"] = spec
		spec["clusterSelector"] = map[string]any{"matchLabels": map[string]any{clusterv1.ClusterNameLabel: c.cluster.Name}}
		spec["repoURL"], spec["chartName"], spec["version"] = o.chart.Repository, o.chart.Name, o.chart.Version
		spec["releaseName"], spec["namespace"], spec["valuesTemplate"] = r.cni.release, r.cni.namespace, values
		delete(spec, "tlsConfig")
		if o.chart.CASecretName != "" {
			spec["tlsConfig"] = map[string]any{"caSecret": map[string]any{"name": o.chart.CASecretName, "namespace": o.chart.CASecretNamespace}}
		}
		// Helm otherwise refuses a chart that has one of the namespaces which the hook made.
		if len(r.cni.pullNamespaces) > 0 {
			if err := unstructured.SetNestedField(spec, true, "options", "takeOwnership"); err != nil {
				return err
			}
		}
		return c.own(proxy)
	})
}
