package deliver

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/agents/charts"
	"github.com/seatrial/seatrial/internal/agents/cnihook"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

const (
	hookVariable = "clusterConfig"
	hookValues   = "cni-values"
)

// Request asks the hook for a CNI, in the Cluster's variable. What the template itself says there and the cell does not, stays.
func Request(cluster *unstructured.Unstructured, cni addon.Instance, edit fault.Edit) error {
	request := map[string]any{"provider": cni.Profile.HookProvider, "strategy": cni.Choice.Strategy}
	if cni.Choice.Overrides() {
		request["values"] = map[string]any{"sourceRef": map[string]any{"kind": "ConfigMap", "name": hookValues}}
	}
	if name := cni.Choice.ImagePullSecret; name != "" {
		request["imagePullCredentials"] = map[string]any{"secretRef": map[string]any{"name": name}}
	}
	text, err := yaml.Marshal(request)
	if err == nil {
		err = yaml.Unmarshal(edit.Text(text), &request)
	}
	if err != nil {
		return err
	}

	variables, _, _ := unstructured.NestedSlice(cluster.Object, "spec", "topology", "variables")
	index := slices.IndexFunc(variables, func(item any) bool {
		variable, _ := item.(map[string]any)
		return variable["name"] == hookVariable
	})
	if index < 0 {
		index, variables = len(variables), append(variables, map[string]any{"name": hookVariable})
	}
	for key, value := range request {
		if err := unstructured.SetNestedField(variables[index].(map[string]any), value, "value", "addons", "cni", key); err != nil {
			return err
		}
	}
	return unstructured.SetNestedSlice(cluster.Object, variables, "spec", "topology", "variables")
}

// SupplyValues applies the [Target.Values].
func (t Target) SupplyValues(ctx context.Context, cni *addon.Rendered) error {
	objects, err := t.Values(cni)
	if err != nil {
		return err
	}
	return apply.Objects(ctx, t.Management, t.Namespace, objects)
}

// Values gives the ConfigMap that Request names, if it names one. The hook takes its values in place of
// its defaults, so they are the profile's with the cell's over them.
func (t Target) Values(cni *addon.Rendered) ([]*unstructured.Unstructured, error) {
	if !cni.Choice.Overrides() {
		return nil, nil
	}
	text, err := yaml.Marshal(cni.Values)
	source := object("v1", "ConfigMap", t.Namespace, hookValues)
	source.Object["data"] = map[string]any{"values.yaml": string(text)}
	return []*unstructured.Unstructured{source}, err
}

// Offer gives the bundled hook what CAREN has built in: the chart with its default values, or the manifest.
// defaults is the CNI without the cell's values, rendered for [OfferedEndpoint].
func (t Target) Offer(ctx context.Context, defaults *addon.Rendered) error {
	offer := cnihook.Offer{Provider: defaults.Profile.HookProvider}
	var objects []*unstructured.Unstructured
	if defaults.Choice.Strategy == config.ClusterResourceSet {
		// The hook makes each cluster's Installation itself.
		offer.Manifest = slices.DeleteFunc(Complete(t.Management, defaults), func(o *unstructured.Unstructured) bool { return o.GetKind() == "Installation" })
	} else {
		packaged, _, err := t.chartOf(defaults)
		if err != nil {
			return err
		}
		published, err := charts.Secret(cnihook.Namespace, packaged)
		if err != nil {
			return err
		}
		objects = append(objects, published)
		offer.Chart = cnihook.Chart{
			Repository: charts.URL(cnihook.Namespace), Name: packaged.Name(), Version: packaged.Metadata.Version,
			CASecretNamespace: t.Namespace, CASecretName: authority,
		}
		// The hook's own defaults name the published images.
		if lab := defaults.Version.Lab; lab.ValuesFile != "" || lab.Values != nil {
			text, err := yaml.Marshal(defaults.Values)
			if err != nil {
				return err
			}
			offer.Values = string(text)
		}
	}
	told, err := offer.Objects()
	if err != nil {
		return err
	}
	return apply.Objects(ctx, t.Management, cnihook.Namespace, append(objects, told...))
}

// OfferedEndpoint stands for the control plane's address in an offer, which is made before there is one.
// The hook fills it into values. A manifest gets none, and so uses the API's Service.
func OfferedEndpoint(strategy string) (host, port string) {
	if strategy == config.ClusterResourceSet {
		return "", ""
	}
	return "{{ .ControlPlaneEndpoint.Host }}", "{{ .ControlPlaneEndpoint.Port }}"
}
