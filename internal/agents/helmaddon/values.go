package helmaddon

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/controllers/external"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

var (
	failedAction  = regexp.MustCompile(`(?s) at <.*>: `)
	stringLiteral = regexp.MustCompile("\"(\\\\.|[^\"\\\\])*\"|`[^`]*`")
	yamlLine      = regexp.MustCompile(`yaml: (line \d+)`)
)

func renderValues(ctx context.Context, api client.Reader, text string, cluster *clusterv1.Cluster) (string, error) {
	parsed, err := template.New("valuesTemplate").Funcs(sprig.TxtFuncMap()).Parse(text)
	if err != nil {
		return "", err
	}
	roots, err := templateRoots(ctx, api, cluster)
	if err != nil {
		return "", err
	}
	var values strings.Builder
	if err := parsed.Execute(&values, roots); err != nil {
		// The error quotes the action that failed, whose literals may be secrets.
		return "", errors.New(failedAction.ReplaceAllStringFunc(err.Error(), func(action string) string {
			return stringLiteral.ReplaceAllString(action, `"..."`)
		}))
	}
	return values.String(), nil
}

func templateRoots(ctx context.Context, api client.Reader, cluster *clusterv1.Cluster) (map[string]any, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(cluster)
	if err != nil {
		return nil, err
	}
	fields["apiVersion"], fields["kind"] = clusterv1.GroupVersion.String(), clusterv1.ClusterKind
	roots := map[string]any{"Cluster": fields}
	for _, root := range []struct {
		name string
		ref  clusterv1.ContractVersionedObjectReference
	}{{"ControlPlane", cluster.Spec.ControlPlaneRef}, {"InfraCluster", cluster.Spec.InfrastructureRef}} {
		if !root.ref.IsDefined() {
			continue
		}
		object, err := external.GetObjectFromContractVersionedRef(ctx, api, root.ref, cluster.Namespace)
		if err != nil {
			return nil, err
		}
		roots[root.name] = object.Object
	}
	return roots, nil
}

// parseValues keeps only the line of the parser's error, since the rest may quote a value.
func parseValues(text string) (map[string]any, error) {
	values := map[string]any{}
	// Helm 3 reads only the first document, where Helm 4 merges them all.
	err := yaml.Unmarshal([]byte(text), &values)
	if err == nil {
		return values, nil
	}
	problem := "the values are not a YAML mapping"
	if match := yamlLine.FindStringSubmatch(err.Error()); match != nil {
		problem += ": see " + match[1]
	}
	return nil, errors.New(problem)
}
