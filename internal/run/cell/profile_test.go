package cell

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/record"
)

// example loads a config of config/examples with no credentials.
func example(t *testing.T, provider string, vars map[string]string) []Plan {
	t.Helper()
	options := ConfigOptions(vars)
	options.Env = nil
	trial, err := config.Load("../../../config/examples/"+provider+".yaml", options)
	if err != nil || len(trial.Hints) > 0 {
		t.Fatal(err, trial)
	}
	var specs []Plan
	for _, c := range trial.Cells {
		specs = append(specs, Plan{Config: c, Vars: vars, Cluster: record.Cluster{Name: "a-x"}})
	}
	return specs
}

func TestTheExamplesLoadWithNoCredentials(t *testing.T) {
	for provider, missing := range map[string]int{"stackit": 4, "azure": 6, "nutanix": 7} {
		if text, err := os.ReadFile("../../../config/examples/" + provider + ".yaml"); err != nil || bytes.Count(text, []byte("\n")) > 30 {
			t.Errorf("%s has over 30 lines (%v)", provider, err)
		}
		for _, spec := range example(t, provider, nil) {
			if c := spec.Config; len(c.Missing) != missing || !config.IsRemote(c.Template) {
				t.Errorf("%s/%s has the template %s and lacks %v", provider, c.Name, c.Template, c.Missing)
			}
		}
	}
}

func TestSTACKITsTemplatesLintWithNoCredentials(t *testing.T) {
	const samples = "../../../../shared/samples/templates/"
	if _, err := os.Stat(samples); err != nil {
		t.Skip("the samples are not beside the checkout")
	}
	for image, want := range map[string]string{"v1.35.0": "", "v1.34.0": "ccm-version-skew", "v1.33.0": "ccm-version-skew"} {
		// Only the profile says that this image follows Kubernetes' versions.
		specs := example(t, "stackit", map[string]string{"STACKIT_CLOUD_CONTROLLER_MANAGER_IMAGE": "example.test/fork:" + image})
		specs[0].Config.Template = samples + "stackit.yaml"
		specs[1].Config.Template, specs[1].Config.Resources = samples+"stackit-topology.yaml", []string{samples + "stackit-clusterclass.yaml"}
		for _, spec := range specs {
			findings, err := Lint(t.Context(), spec)
			var got string
			for _, f := range findings {
				if !f.Warning {
					got += f.Code
				}
			}
			if err != nil || got != want {
				t.Fatalf("%s with %s: %v, %+v", spec.Config.Name, image, err, findings)
			}
			_, m := rendered(t, spec)
			ccm := m.intent().Addons[0]
			if m.objects[0].GetName() != "stackit-credentials" || ccm.Role != snapshot.RoleCCM || ccm.Workloads[0].Name != "stackit-cloud-controller-manager" {
				t.Errorf("%s starts with %s and expects %+v", spec.Config.Name, m.objects[0].GetName(), ccm)
			}
		}
	}
}

func TestATemplateIsHeldToItsProvidersProfile(t *testing.T) {
	const own = "vnet: {resourceGroup: mine}"
	for _, tt := range []struct{ kind, spec, want string }{
		{"AzureCluster", "networkSpec: {vnet: {name: new}}", ""},
		{"AzureCluster", "networkSpec: {" + own + ", subnets: [{role: control-plane}, {role: node}]}", ""},
		{"AzureCluster", "networkSpec: {" + own + ", subnets: [{role: cluster}]}", ""},
		{"AzureCluster", "networkSpec: {" + own + ", subnets: [{role: node}]}", "needs both subnets"},
		{"AzureClusterTemplate", "template: {spec: {networkSpec: {" + own + "}}}", "needs both subnets"},
		{"DevCluster", "", "the template makes DevCluster, and none of the provider azure's"},
	} {
		spec := example(t, "azure", map[string]string{"AZURE_NODE_SUBNET_CIDR": "10.1.0.0/16"})[0]
		spec.Config.Template = filepath.Join(t.TempDir(), "t.yaml")
		text := "{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a-x}, spec: {clusterNetwork: {pods: {cidrBlocks: [192.168.0.0/16]}}}}\n---\n" +
			"{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: " + tt.kind + ", metadata: {name: a-x}, spec: {" + tt.spec + "}}"
		if err := os.WriteFile(spec.Config.Template, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		m, err := render(t.Context(), spec)
		if (err == nil) != (tt.want == "") || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want %s", tt.spec, err, cmp.Or(tt.want, "none"))
		}
		if expected := m.intent().Provider; expected.ControlPlaneSubnets != nil || !slices.Equal(expected.WorkerSubnets, []string{"10.1.0.0/16"}) {
			t.Errorf("the Intent has %+v", expected)
		}
	}
}

func TestHetznersProfileMakesTheSecretThatATemplateNames(t *testing.T) {
	const file = "../../../../shared/cases/adoption/08/seatrial.yaml"
	if _, err := os.Stat(file); err != nil {
		t.Skip("the cases are not beside the checkout")
	}
	trial, err := config.Load(file, ConfigOptions(nil))
	if err != nil {
		t.Fatal(err)
	}
	if findings, err := Lint(t.Context(), Plan{Config: trial.Cells[0], Cluster: record.Cluster{Name: "a"}}); err != nil || len(findings) > 0 {
		t.Errorf("got %+v, %v", findings, err)
	}
}
