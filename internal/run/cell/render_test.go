package cell

import (
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
)

const (
	token   = "PLANTEDCLOUDTOKEN"
	flannel = "cni: {name: flannel}"
	reboots = flannel + ", suites: [reboot]"
	hook    = "template: topology, cni: {name: cilium, installedBy: Hook}"
)

// specOf gives a cell with the keys. Cilium's chart is a stand-in that shows some of its values in an object's name.
func specOf(t *testing.T, keys string) Plan {
	t.Helper()
	text := "{apiVersion: seatrial.dev/v1, kind: Trial, provider: {name: docker}, cells: [{name: a, " + keys + "}]}"
	trial, err := config.Parse("t.yaml", []byte(text), ".", ConfigOptions(nil))
	if err != nil {
		t.Fatal(err)
	}
	chart := t.TempDir()
	err = errors.Join(
		os.Mkdir(filepath.Join(chart, "templates"), 0o700),
		os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("{apiVersion: v2, name: cilium, version: 1.0.0}"), 0o600),
		os.WriteFile(filepath.Join(chart, "templates", "a.yaml"), []byte("apiVersion: v1\nkind: ConfigMap\nmetadata:\n"+
			"  name: {{ .Values.operator.replicas }}-{{ .Values.k8sServiceHost }}-{{ .Capabilities.KubeVersion.Minor }}-{{ base .Values.operator.image.override }}\n"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	return Plan{Config: trial.Cells[0], Cluster: record.Cluster{Name: "a-x"}, Management: management.Spec{Cloud: &management.Cloud{Name: "cloud", Token: token}}, Environment: Environment{Charts: fetch.Sealed{fetch.ChartKey("https://helm.cilium.io", "cilium", "v1.19.11"): chart}}}
}

// rendered gives all that a cell applies, as text, with what its Secrets hold.
func rendered(t *testing.T, spec Plan) (string, *manifests) {
	t.Helper()
	m, err := render(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	objects := slices.Clone(m.objects)
	for _, a := range m.addons {
		objects = append(objects, a.Objects...)
	}
	text, err := yaml.Marshal(objects)
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range objects {
		if held := facts.Str(object, "data", "cloud-provider.yaml"); held != "" {
			decoded, _ := base64.StdEncoding.DecodeString(held)
			text = append(text, decoded...)
		}
	}
	return string(text), m
}

func TestEachFaultChangesTheManifestsAndNotTheIntent(t *testing.T) {
	const chosenCCM = flannel + ", cloudProvider: {name: seatrial-ccm, strategy: HelmAddon}"
	cases := []struct{ fault, cell, changed string }{
		{"ccm-missing", flannel, "kind: ClusterResourceSet"},
		{"ccm-missing", chosenCCM, "seatrial-cloud-controller-manager"},
		{"provider-id-mismatch", hook, "docker:////"},
		{"provider-id-mismatch", chosenCCM, "docker:////"},
		{"cni-missing", flannel, "kube-flannel-ds"},
		{"cni-missing", hook, "provider: Cilium"},
		{"pod-cidr-mismatch", flannel, `"Network": "192.168.0.0/16"`},
		{"cni-config-invalid", hook, "name: my-values"},
		{"reboot-concurrent", reboots, "--concurrency=1"},
		{"reboot-without-drain", reboots, "--drain-pod-selector"},
		{"reboot-never-happened", reboots, "systemctl reboot"},
		{"node-left-cordoned", reboots, "kured-node-lock-"},
		{"reboot-lock-orphaned", reboots, "staging-worker-2"},
		{"etcd-quorum-lost", reboots, "pkill"},
		{"upgrade-out-of-order", flannel, "skip-preflight-checks"},
		{"drain-blocked", flannel, "PodDisruptionBudget"},
	}
	for _, c := range cases {
		spec := specOf(t, c.cell)
		sound, healthy := rendered(t, spec)
		if !healthy.intent().Fenced || !healthy.intent().ExpectCCM {
			t.Errorf("the intent of %s is %+v", c.cell, healthy.intent())
		}
		spec.Fault = c.fault
		text, faulty := rendered(t, spec)
		if strings.Contains(sound, c.changed) == strings.Contains(text, c.changed) {
			t.Errorf("%s does not change %q in %s", c.fault, c.changed, c.cell)
		}
		if !reflect.DeepEqual(faulty.intent(), healthy.intent()) {
			t.Errorf("%s shows in the intent of %s", c.fault, c.cell)
		}
	}
}

func TestEachFaultHitsTheCellThatItNames(t *testing.T) {
	trial, err := config.Load("../../../config/faults.yaml", ConfigOptions(nil))
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range fault.Codes() {
		f, err := fault.Load(code)
		index := slices.IndexFunc(trial.Cells, func(c config.Cell) bool { return c.Name == f.Cell })
		if err != nil || index < 0 {
			t.Fatalf("%s names the cell %q: %v", code, f.Cell, err)
		}
		changes, shows := false, false
		for _, stage := range trial.Cells[index].Stages() {
			spec := specOf(t, flannel)
			spec.Config = trial.Cells[index].At(stage)
			sound, healthy := rendered(t, spec)
			spec.Fault = code
			text, faulty := rendered(t, spec)
			changes, shows = changes || text != sound, shows || !reflect.DeepEqual(faulty.intent(), healthy.intent())
		}
		edits := slices.ContainsFunc([]fault.Edit{f.Template, f.CNI, f.CCM, f.RebootAgent, f.Storage, f.Hook}, func(e fault.Edit) bool {
			return e.Replace != "" || e.Edits != nil || e.Omit != nil || e.Add != nil
		})
		switch {
		case changes != edits:
			t.Errorf("%s has edits of the manifests: %t, and changes them: %t", code, edits, changes)
		case !edits && f.Inject == nil && !f.EditsProvider():
			t.Errorf("%s does nothing", code)
		case edits && (f.EditsProvider() || f.Undo != nil):
			t.Errorf("%s edits the manifests, so it can neither edit a provider nor be undone", code)
		case shows:
			t.Errorf("%s shows in the intent", code)
		}
	}
}

func TestKuredsOwnManifestsTakeTheAgentsPlace(t *testing.T) {
	samples, _ := filepath.Abs("../../../../shared/samples/manifests")
	if _, err := os.Stat(samples); err != nil {
		t.Skip("kured's manifests are not beside this checkout")
	}
	text, _ := rendered(t, specOf(t, fmt.Sprintf("%s, rebootAgent: %q, addons: [{name: access, manifest: %q}]", reboots, samples+"/kured-ds.yaml", samples+"/kured-rbac.yaml")))
	for _, want := range []string{"/usr/bin/kured", "kind: RoleBinding", "--annotate-nodes", "--period=5s", "--blocking-pod-selector=seatrial.dev/blocks-reboot"} {
		if !strings.Contains(text, want) {
			t.Errorf("nothing has %s", want)
		}
	}
	if strings.Contains(text, config.BundledRebootAgent) {
		t.Error("the bundled agent is there too")
	}
}

func TestOnlyWhatANewVersionChangesIsAwaited(t *testing.T) {
	spec := specOf(t, flannel+", cloudProvider: seatrial-ccm, upgradeFrom: v1.33.4")
	_, after := rendered(t, spec)
	spec.Config = spec.Config.At(spec.Config.Stages()[0])
	_, before := rendered(t, spec)
	var changing []string
	for i, a := range after.addons {
		for _, w := range a.Changing(before.addons[i]) {
			changing = append(changing, w.Name)
		}
	}
	if !slices.Equal(changing, []string{"seatrial-cloud-controller-manager"}) {
		t.Errorf("got %v", changing)
	}
}

func TestTheCloudTokenDoesNotSurviveReduction(t *testing.T) {
	for _, keys := range []string{flannel, hook} {
		text, m := rendered(t, specOf(t, keys))
		if !strings.Contains(text, token) {
			t.Fatal("the template does not hold the token")
		}
		for _, object := range m.objects {
			if reduced := fmt.Sprint(snapshot.Reduce(object)); strings.Contains(reduced, token) {
				t.Errorf("the token is in %s", reduced)
			}
		}
	}
}

func TestAChartGetsTheDefaultsUnderTheUsersValues(t *testing.T) {
	spec := specOf(t, "cni: {name: cilium}")
	spec.Config.CNI.ValuesFile = filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(spec.Config.CNI.ValuesFile, []byte("\ufeffoperator:\r\n  replicas: ${N:=7}\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, m := rendered(t, spec); m.cni().Objects[0].GetName() != "7-192.0.2.1-34-cilium-operator:v1.19.11" {
		t.Errorf("got %s", m.cni().Objects[0].GetName())
	}
}

func TestTheClassSetsMachinesUpAsTheClassicTemplateDoes(t *testing.T) {
	field := func(keys, kind string, path ...string) any {
		_, m := rendered(t, specOf(t, keys))
		index := slices.IndexFunc(m.objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == kind })
		value, found, _ := unstructured.NestedFieldNoCopy(m.objects[index].Object, path...)
		if !found {
			t.Fatalf("%s has no %v", kind, path)
		}
		return value
	}
	for name, pair := range map[string][2]any{
		"control plane": {field(flannel, "KubeadmControlPlane", "spec", "kubeadmConfigSpec"), field(hook, "KubeadmControlPlaneTemplate", "spec", "template", "spec", "kubeadmConfigSpec")},
		"workers":       {field(flannel, "KubeadmConfigTemplate", "spec"), field(hook, "KubeadmConfigTemplate", "spec")},
		"CCM":           {field(flannel, "Secret", "data"), field(hook, "Secret", "data")},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("the %s differ:\n%v\n%v", name, pair[0], pair[1])
		}
	}
}

func TestWhatACellAsksFor(t *testing.T) {
	for keys, want := range map[string]struct{ has, lacks, extensions string }{
		flannel:                                                           {"value: external", "kind: ClusterClass", ""},
		flannel + ", cloudProvider: none":                                 {"kind: Cluster\n", "external|kind: ClusterResourceSet", ""},
		flannel + ", suites: [addons]":                                    {"kube-flannel-ds", "echo", "seatrial-charts seatrial-helm"},
		flannel + ", cloudProvider: seatrial-ccm":                         {"seatrial-cloud-controller-manager", "kind: ClusterResourceSet", ""},
		flannel + ", variables: {SKIP_PHASES: addon/kube-proxy}":          {"- addon/kube-proxy", "kind: ClusterClass", ""},
		"cni: {installedBy: Template}":                                    {"kind: Cluster\n", "kube-flannel|cilium-operator", ""},
		"cni: {name: calico, installedBy: Template, strategy: HelmAddon}": {"kind: Cluster\n", "calico", ""},
		hook: {"strategy: HelmAddon", "sourceRef", "seatrial-charts seatrial-helm seatrial-hook"},
		"template: topology, cni: {name: cilium, installedBy: Hook, values: {a: b}, imagePullSecret: pull}": {"name: cni-values|name: pull", "a: b", "seatrial-charts seatrial-helm seatrial-hook"},
		"template: topology, cni: {name: cilium, installedBy: Hook, strategy: ClusterResourceSet}":          {"strategy: ClusterResourceSet", "HelmAddon", "seatrial-hook"},
	} {
		text, m := rendered(t, specOf(t, keys))
		for part := range strings.SplitSeq(want.has, "|") {
			if !strings.Contains(text, part) {
				t.Errorf("%s lacks %q", keys, part)
			}
		}
		for part := range strings.SplitSeq(want.lacks, "|") {
			if strings.Contains(text, part) {
				t.Errorf("%s has %q", keys, part)
			}
		}
		var extensions []string
		for _, a := range m.extensions {
			extensions = append(extensions, a.Name())
		}
		if got := strings.Join(extensions, " "); got != want.extensions {
			t.Errorf("%s has the extensions %q, want %q", keys, got, want.extensions)
		}
		if len(m.lacking) > 0 || m.intent().Addons[0].Name == "calico" && len(m.intent().Addons[0].Workloads) != 2 {
			t.Errorf("%s lacks %v, and intends %+v", keys, m.lacking, m.intent())
		}
		if none := strings.Contains(keys, "none"); m.intent().NoCCM != none || m.intent().Fenced == none {
			t.Errorf("%s intends %+v", keys, m.intent())
		}
	}
}

func TestANewCNIIsOneProfile(t *testing.T) {
	trial, err := config.Load("../../../e2e/testdata/new-cni.yaml", ConfigOptions(nil))
	if err != nil {
		t.Fatal(err)
	}
	text, m := rendered(t, Plan{Config: trial.Cells[0], Cluster: record.Cluster{Name: "a-x"}})
	want := []snapshot.Workload{{Kind: "DaemonSet", Namespace: "towline", Name: "towline"}}
	if got := m.intent().Addons[0]; got.Role != snapshot.RoleCNI || !reflect.DeepEqual(got.Workloads, want) || !strings.Contains(text, "192.168.0.0/16") {
		t.Errorf("got %+v from\n%s", got, text)
	}
}
