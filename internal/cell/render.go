package cell

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/apply"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/fault"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/management"
)

const fenceVariable = "FENCE_POLICY_B64"

// manifests is a cell's sources, with its fault put in.
type manifests struct {
	spec  Spec
	fault fault.Fault
	vars  config.Variables
	cni   addon.Profile
	// objects go to the management cluster: the cell's resources, then its template.
	objects []*unstructured.Unstructured
	cluster *unstructured.Unstructured
	intent  snapshot.Intent
}

// Validate renders all that can be rendered before anything is built. Its errors are the user's to mend.
func Validate(spec Spec) error {
	m, err := render(spec)
	if err != nil {
		return err
	}
	// The control plane's address is not known yet.
	_, err = m.renderCNI("192.0.2.1", 6443)
	return err
}

func render(spec Spec) (*manifests, error) {
	m := &manifests{spec: spec}
	var err error
	if m.fault, err = fault.Load(spec.Fault); err != nil {
		return nil, err
	}
	if m.cni, err = addon.Load(spec.Config.CNI.Name); err != nil {
		return nil, err
	}
	if m.vars, err = spec.variables(); err != nil {
		return nil, err
	}
	for _, file := range spec.Config.Resources {
		text, err := config.ReadText(file)
		if err != nil {
			return nil, err
		}
		objects, err := expand(file, text, m.vars, fault.Edit{})
		if err != nil {
			return nil, err
		}
		m.objects = append(m.objects, objects...)
	}
	name, text, err := readTemplate(spec.Config.Template)
	if err != nil {
		return nil, err
	}
	template, err := expand(name, text, m.vars, m.fault.Template)
	if err != nil {
		return nil, err
	}
	index := slices.IndexFunc(template, func(o *unstructured.Unstructured) bool {
		return o.GetKind() == "Cluster" && o.GetName() == spec.Cluster.Name && cmp.Or(o.GetNamespace(), spec.Cluster.Name) == spec.Cluster.Name
	})
	if index < 0 {
		return nil, config.Errors{{
			File: name, Problem: "the template has no Cluster with the run's name",
			Fix: "name it ${CLUSTER_NAME}, with no namespace or with ${NAMESPACE}",
		}}
	}
	m.objects, m.cluster = append(m.objects, template...), template[index]
	m.intent = spec.intent(m.cni, bytes.Contains(text, []byte(fenceVariable)))
	return m, nil
}

func readTemplate(template string) (name string, text []byte, err error) {
	if template == classicTemplate {
		text, err = data.Files.ReadFile("templates/classic.yaml")
		return "data/templates/classic.yaml", text, err
	}
	text, err = config.ReadText(template)
	return template, text, err
}

// variables adds what Seatrial decides to what the user set.
func (s Spec) variables() (config.Variables, error) {
	script, scriptErr := data.Files.ReadFile("fence/fence.sh")
	policy, policyErr := data.Files.ReadFile("fence/policy.yaml")
	return ConfigOptions(s.Vars).Lookup(s.Config.Variables).With(images.Variables()).With(map[string]string{
		"CLUSTER_NAME":                s.Cluster.Name,
		"NAMESPACE":                   s.Cluster.Name,
		"KUBERNETES_VERSION":          s.Config.KubernetesVersion,
		"CONTROL_PLANE_MACHINE_COUNT": strconv.Itoa(s.Config.ControlPlaneMachineCount),
		"WORKER_MACHINE_COUNT":        strconv.Itoa(s.Config.WorkerMachineCount),
		"NODE_IMAGE":                  images.NodeRef(s.Config.KubernetesVersion),
		"CCM_IMAGE":                   images.CCMRef(s.Config.KubernetesVersion),
		"CLOUD_ENDPOINT":              management.CloudEndpoint,
		"CLOUD_TOKEN":                 s.CloudToken,
		"FENCE_SCRIPT_B64":            base64.StdEncoding.EncodeToString(script),
		fenceVariable:                 base64.StdEncoding.EncodeToString(policy),
	}), errors.Join(scriptErr, policyErr)
}

func expand(name string, text []byte, vars config.Variables, edit fault.Edit) ([]*unstructured.Unstructured, error) {
	text, err := expandText(name, text, vars, edit)
	if err != nil {
		return nil, err
	}
	return parse(name, text, edit)
}

func expandText(name string, text []byte, vars config.Variables, edit fault.Edit) ([]byte, error) {
	text, err := edit.Text(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return config.Expand(name, text, vars)
}

func parse(name string, text []byte, edit fault.Edit) ([]*unstructured.Unstructured, error) {
	objects, err := apply.Parse(name, text)
	if err != nil {
		return nil, err
	}
	if objects, err = edit.Objects(objects); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return objects, nil
}

// renderCNI gives the CNI's objects. Until a chart has been fetched, it only checks the chart's values.
func (m *manifests) renderCNI(host string, port int64) ([]*unstructured.Unstructured, error) {
	vars := m.vars.With(map[string]string{
		"ADDON_VERSION": m.cni.Version, "CONTROL_PLANE_HOST": host, "CONTROL_PLANE_PORT": strconv.FormatInt(port, 10),
	})
	if ranges, _, _ := unstructured.NestedStringSlice(m.cluster.Object, "spec", "clusterNetwork", "pods", "cidrBlocks"); len(ranges) > 0 {
		vars = vars.With(map[string]string{"POD_CIDR": ranges[0]})
	}
	name, text, err := m.cni.Source()
	if err != nil {
		return nil, err
	}
	valuesFile := m.spec.Config.CNI.ValuesFile
	if m.cni.Chart == nil {
		if valuesFile != "" {
			return nil, config.Errors{{File: valuesFile, Problem: m.cni.Name + " is a manifest and takes no values", Fix: "remove cni.valuesFile"}}
		}
		return expand(name, text, vars, m.fault.CNI)
	}

	defaults, err := values(name, text, vars, m.fault.CNI)
	if err != nil {
		return nil, err
	}
	var overrides map[string]any
	if valuesFile != "" {
		if text, err = config.ReadText(valuesFile); err != nil {
			return nil, err
		}
		if overrides, err = values(valuesFile, text, vars, fault.Edit{}); err != nil {
			return nil, err
		}
	}
	if m.spec.ChartDir == "" {
		return nil, nil
	}
	if text, err = m.cni.Chart.Render(m.spec.ChartDir, m.spec.Config.KubernetesVersion, defaults, overrides); err != nil {
		return nil, fmt.Errorf("%s: %w", cmp.Or(valuesFile, name), err)
	}
	return parse("the chart "+m.cni.Chart.Name, text, m.fault.CNI)
}

func values(name string, text []byte, vars config.Variables, edit fault.Edit) (map[string]any, error) {
	text, err := expandText(name, text, vars, edit)
	if err != nil {
		return nil, err
	}
	var parsed map[string]any
	if err := yaml.Unmarshal(text, &parsed); err != nil {
		return nil, apply.SyntaxError(name, cmp.Or(errors.Unwrap(err), err))
	}
	return parsed, nil
}
