package cnihook

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/yaml"
)

// inputs are CAREN's, so that one values template serves both.
type inputs struct {
	Provider                   string
	ControlPlaneEndpoint       clusterv1.APIEndpoint
	EnableKubeProxyReplacement bool
	PodCIDR, ServiceCIDR       string
	ImagePullSecretName        string
}

// values returns the HelmChartProxy's valuesTemplate.
func (c call) values(ctx context.Context, r *request, o offered) (string, error) {
	if r.values != nil {
		values, err := c.render(r, r.values.Data[valuesKey])
		if err != nil {
			return "", &badRequest{
				problem: fmt.Sprintf("%s.name is %q, and that ConfigMap's %s %v", valuesField, r.values.Name, valuesKey, err),
				fix:     "Correct the values", about: reference("ConfigMap", r.values),
			}
		}
		return values, nil
	}
	text := o.values
	if text == "" {
		name := c.perInfrastructure(r.cni.defaultValues)
		defaults, err := c.configMap(ctx, Namespace, name)
		if err != nil {
			return "", err
		}
		if defaults == nil {
			return "", &badRequest{
				problem: fmt.Sprintf("%s is not set, and %s has no default values for a %s", valuesField, r.cni.provider, c.cluster.Spec.InfrastructureRef.Kind),
				fix:     fmt.Sprintf("Name a ConfigMap of values there, or create ConfigMap %s/%s", Namespace, name),
			}
		}
		text = defaults.Data[valuesKey]
	}
	values, err := c.render(r, text)
	if err != nil {
		return "", fmt.Errorf("the default %s of %s %w", valuesKey, r.cni.provider, err)
	}
	return values, nil
}

// render's errors end a sentence about the text. They quote none of it, because values may hold credentials.
func (c call) render(r *request, text string) (string, error) {
	if r.cni.templated {
		var out strings.Builder
		// This trimPrefix takes its arguments in the opposite order to Sprig's.
		parsed, err := template.New(valuesKey).Funcs(template.FuncMap{"trimPrefix": strings.TrimPrefix}).Parse(text)
		if err == nil {
			err = parsed.Execute(&out, c.inputs(r))
		}
		if err != nil {
			return "", errors.New("fails as a Go template" + lineOf(err) + ". It can use trimPrefix, .Provider, .ControlPlaneEndpoint, " +
				".EnableKubeProxyReplacement, .PodCIDR, .ServiceCIDR and .ImagePullSecretName")
		}
		text = out.String()
	}
	// What still has actions need not be YAML until the Helm addon controller has rendered it.
	if !strings.Contains(text, "{{") {
		if err := yaml.Unmarshal([]byte(text), &map[string]any{}); err != nil {
			return "", errors.New("is not a YAML mapping" + lineOf(err))
		}
	}
	return text, nil
}

var errorLine = regexp.MustCompile(`(?:^template: values\.yaml:|yaml: line )(\d+)`)

func lineOf(err error) string {
	if match := errorLine.FindStringSubmatch(err.Error()); match != nil {
		return " at line " + match[1]
	}
	return ""
}

func (c call) inputs(r *request) inputs {
	network := c.cluster.Spec.ClusterNetwork
	in := inputs{
		Provider: c.cluster.Labels[clusterv1.ProviderNameLabel], ControlPlaneEndpoint: c.cluster.Spec.ControlPlaneEndpoint,
		EnableKubeProxyReplacement: r.kubeProxyDisabled,
		PodCIDR:                    first(network.Pods.CIDRBlocks), ServiceCIDR: first(network.Services.CIDRBlocks),
	}
	if r.pullSecret != nil {
		in.ImagePullSecretName = r.cni.pullSecret
	}
	return in
}

func first(ranges []string) string {
	if len(ranges) == 0 {
		return ""
	}
	return ranges[0]
}
