package cell

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/text/secret"
)

const (
	fenceVariable  = "FENCE_POLICY_B64"
	ccmVariable    = "CLOUD_PROVIDER_B64"
	bundledCCM     = "seatrial-ccm"
	ccmPlaceholder = "SeatrialsCloudProviderGoesHere00"
	// partLabel marks the objects with which a template brings its cloud provider.
	partLabel, ccmPart = "seatrial.dev/part", "cloud-provider"
)

// variables adds what Seatrial decides to what the user set.
func (p Plan) variables() (config.Variables, error) {
	script, scriptErr := data.Files.ReadFile("fence/fence.sh")
	policy, policyErr := data.Files.ReadFile("fence/policy.yaml")
	flag := "external"
	if p.Config.CloudProvider.Name == config.NoCloudProvider {
		flag, policy = "", []byte("# There is no cloud provider, and so no fence.\n")
	}
	file := p.rangesApart()
	file["SKIP_PHASES"] = ""
	maps.Copy(file, p.Config.Variables)
	return config.EnvOptions(p.Vars).Lookup(file).With(p.environmentVariables()).With(map[string]string{
		"CLUSTER_NAME":                p.Cluster.Name,
		"NAMESPACE":                   p.Cluster.Namespace(),
		"KUBERNETES_VERSION":          p.Config.KubernetesVersion,
		"CONTROL_PLANE_MACHINE_COUNT": strconv.Itoa(p.Config.ControlPlaneMachineCount),
		"WORKER_MACHINE_COUNT":        strconv.Itoa(p.Config.WorkerMachineCount),
		"CLOUD_PROVIDER_FLAG":         flag,
		"FENCE_SCRIPT_B64":            base64.StdEncoding.EncodeToString(script),
		fenceVariable:                 base64.StdEncoding.EncodeToString(policy),
	}), errors.Join(scriptErr, policyErr)
}

// renderTemplate gives the cell's resources and its template their objects, and finds the Cluster among them.
func (m *manifests) renderTemplate(ctx context.Context) error {
	for _, file := range m.plan.Config.Resources {
		text, err := m.read(ctx, file)
		if err == nil {
			err = m.add(config.PublicAddress(file), text, fault.Edit{})
		}
		if err != nil {
			return err
		}
	}
	resources := len(m.objects)
	names, bundled := bundledTemplates[m.plan.Config.Template]
	read, folder := data.Files.ReadFile, "data/"
	if !bundled {
		names, read, folder = []string{m.plan.Config.Template}, func(file string) ([]byte, error) { return m.read(ctx, file) }, ""
	}
	for _, name := range names {
		text, err := read(name)
		if m.template = folder + config.PublicAddress(name); err == nil {
			err = m.add(m.template, text, m.fault.Template)
		}
		if err != nil {
			return err
		}
		m.fenced = m.fenced || bytes.Contains(text, []byte(fenceVariable))
	}

	if bundled {
		patched, err := applyPatches(m.objects[resources:])
		if err != nil {
			return err
		}
		m.objects = append(m.objects[:resources], patched...)
	}

	name := m.plan.Cluster.Name
	index := slices.IndexFunc(m.objects[resources:], func(o *unstructured.Unstructured) bool {
		return o.GetKind() == "Cluster" && o.GetName() == name
	})
	if index < 0 {
		return config.Errors{{
			File: m.template, Problem: "the template has no Cluster with the run's name",
			Fix: "name it ${CLUSTER_NAME}",
		}}
	}
	m.cluster = m.objects[resources+index]
	// Published templates say "default", and count on clusterctl to put their objects where it is told.
	if written := m.cluster.GetNamespace(); written != "" {
		for i, object := range m.objects {
			// A class and its templates are the Cluster's too. Another resource may be meant to be where it says.
			class := object.GetKind() == "ClusterClass" || strings.HasSuffix(object.GetKind(), "Template")
			if object.GetNamespace() == written && (i >= resources || class) {
				object.SetNamespace(m.plan.Cluster.Namespace())
			}
		}
	}
	return m.fillInCCM(ctx)
}

// read gives a cell's file, which may be published.
func (m *manifests) read(ctx context.Context, file string) ([]byte, error) {
	if name, released := strings.CutPrefix(file, config.ReleasePrefix); released {
		switch folder := m.plan.Environment.Release; {
		case folder == "":
			return nil, fetch.Unavailable{Err: fmt.Errorf("%s of the provider's release is not at hand", name)}
		case config.IsURL(folder):
			file = folder + "/" + name
		default:
			file = filepath.Join(folder, name)
		}
	}
	if config.IsURL(file) {
		return m.plan.remote().Manifest(ctx, file)
	}
	return config.ReadSource(file)
}

// add expands one file for the management cluster. A cell that chooses its cloud provider does not get the file's.
func (m *manifests) add(name string, text []byte, edit fault.Edit) (err error) {
	m.sizesControlPlane = m.sizesControlPlane || bytes.Contains(text, []byte("CONTROL_PLANE_MACHINE_COUNT"))
	m.sizesWorkers = m.sizesWorkers || bytes.Contains(text, []byte("WORKER_MACHINE_COUNT"))
	chosen := m.plan.Config.CloudProvider.Name != ""
	ccm := ""
	if !chosen && bytes.Contains(text, []byte(ccmVariable)) {
		ccm, m.carriesCCM = ccmPlaceholder, true
	}
	if text, err = config.Expand(name, edit.Text(text), m.vars.With(map[string]string{ccmVariable: ccm})); err != nil {
		return err
	}
	m.choosesImage = m.choosesImage || bytes.Contains(text, []byte("customImage"))
	objects, err := config.ParseObjects(name, text)
	objects = slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool { return chosen && o.GetLabels()[partLabel] == ccmPart })
	m.objects = append(m.objects, edit.Objects(objects)...)
	return err
}

// fillInCCM puts the lab's cloud provider where the cell's files have its variable. It comes last, since its settings follow the Cluster's.
func (m *manifests) fillInCCM(ctx context.Context) error {
	if !m.carriesCCM {
		return nil
	}
	instances, err := addon.Resolve(addon.Bundled(), config.Addon{Name: bundledCCM})
	if err != nil {
		return err
	}
	rendered, err := instances[0].Render(ctx, addon.Setting{Vars: m.vars.With(m.networkVariables()), Edit: m.fault.CCM})
	if err != nil {
		return err
	}
	text, err := manifest.Encode(rendered.Objects)
	fill := strings.NewReplacer(ccmPlaceholder, base64.StdEncoding.EncodeToString(text))
	for _, object := range m.objects {
		object.Object = secret.MapStrings(object.Object, fill.Replace).(map[string]any)
	}
	return err
}
