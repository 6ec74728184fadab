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
	if len(r.cni.inputs) > 0 {
		var out strings.Builder
		fields, functions := c.inputs(r)
		parsed, err := template.New(valuesKey).Option("missingkey=error").Funcs(functions).Parse(text)
		if err == nil {
			err = parsed.Execute(&out, fields)
		}
		if err != nil {
			return "", fmt.Errorf("fails as a Go template%s. For %s it can use %s", lineOf(err), r.cni.provider, strings.Join(r.cni.inputs, ", "))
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

// inputs gives only what the CNI has in CAREN, so that a template which works here works there.
func (c call) inputs(r *request) (fields map[string]any, functions template.FuncMap) {
	network := c.cluster.Spec.ClusterNetwork
	all := map[string]any{
		".Provider": c.cluster.Labels[clusterv1.ProviderNameLabel], ".ControlPlaneEndpoint": c.cluster.Spec.ControlPlaneEndpoint,
		".PodCIDR": first(network.Pods.CIDRBlocks), ".ServiceCIDR": first(network.Services.CIDRBlocks),
		".EnableKubeProxyReplacement": r.kubeProxyDisabled, ".ImagePullSecretName": "",
		"trimPrefix": strings.TrimPrefix, // Sprig's takes its arguments in the opposite order
	}
	if r.pullSecret != nil {
		all[".ImagePullSecretName"] = r.cni.pullSecret
	}
	fields, functions = map[string]any{}, template.FuncMap{}
	for _, name := range r.cni.inputs {
		if field, ok := strings.CutPrefix(name, "."); ok {
			fields[field] = all[name]
		} else {
			functions[name] = all[name]
		}
	}
	return fields, functions
}

func first(ranges []string) string {
	if len(ranges) == 0 {
		return ""
	}
	return ranges[0]
}
