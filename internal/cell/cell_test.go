package cell

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/apply"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/fault"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/record"
)

const token = "PLANTEDCLOUDTOKEN"

func smoke(t *testing.T) Spec {
	trial, err := config.Load("../../config/smoke.yaml", ConfigOptions(nil))
	if err != nil {
		t.Fatal(err)
	}
	return Spec{Config: trial.Cells[0], Cluster: record.Cluster{Name: "smoke-x"}, CloudToken: token}
}

// rendered gives all that a cell applies, as text.
func rendered(t *testing.T, spec Spec) (string, *manifests) {
	m, err := render(spec)
	if err != nil {
		t.Fatal(err)
	}
	cni, err := m.renderCNI("192.0.2.1", 6443)
	if err != nil {
		t.Fatal(err)
	}
	text, err := yaml.Marshal(append(m.objects, cni...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text), m
}

func TestEachFaultChangesTheManifestsAndNotTheIntent(t *testing.T) {
	spec := smoke(t)
	sound, healthy := rendered(t, spec)
	if !healthy.intent.Fenced || !healthy.intent.ExpectCCM {
		t.Errorf("the classic template's intent is %+v", healthy.intent)
	}
	lost := map[string]string{
		"ccm-missing": "kind: ClusterResourceSet", "cni-missing": "kube-flannel-ds",
		"provider-id-mismatch": "docker:////", "pod-cidr-mismatch": `"Network": "192.168.0.0/16"`,
	}
	for _, spec.Fault = range fault.Codes() {
		text, faulty := rendered(t, spec)
		if !strings.Contains(sound, lost[spec.Fault]) || strings.Contains(text, lost[spec.Fault]) {
			t.Errorf("%s does not take %q out of the manifests", spec.Fault, lost[spec.Fault])
		}
		if !reflect.DeepEqual(faulty.intent, healthy.intent) {
			t.Errorf("%s shows in the intent", spec.Fault)
		}
	}
}

func TestTheCloudTokenDoesNotSurviveReduction(t *testing.T) {
	text, m := rendered(t, smoke(t))
	if !strings.Contains(text, token) {
		t.Fatal("the template does not hold the token")
	}
	for _, object := range m.objects {
		if reduced := fmt.Sprint(snapshot.Reduce(object)); strings.Contains(reduced, token) {
			t.Errorf("the token is in %s", reduced)
		}
	}
}

func TestAChartGetsTheDefaultsUnderTheUsersValues(t *testing.T) {
	spec := smoke(t)
	spec.ChartDir = t.TempDir()
	spec.Config.CNI = config.CNI{Name: "cilium", ValuesFile: filepath.Join(t.TempDir(), "mine.yaml")}
	template := filepath.Join(spec.ChartDir, "templates", "a.yaml")
	err := errors.Join(
		os.Mkdir(filepath.Dir(template), 0o700),
		os.WriteFile(filepath.Join(spec.ChartDir, "Chart.yaml"), []byte("{apiVersion: v2, name: cilium, version: 1.0.0}"), 0o600),
		os.WriteFile(template, []byte("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Values.operator.replicas }}-{{ .Values.k8sServiceHost }}-"+
			"{{ .Capabilities.KubeVersion.Minor }}-{{ base .Values.operator.image.override }}\n"), 0o600),
		os.WriteFile(spec.Config.CNI.ValuesFile, []byte("\ufeffoperator:\r\n  replicas: ${N:=7}\r\n"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	if text, _ := rendered(t, spec); !strings.Contains(text, "name: 7-192.0.2.1-34-cilium-operator:v1.19.11\n") {
		t.Errorf("got %s", text[strings.LastIndex(text, "- apiVersion"):])
	}
}

func TestTheVerdictOfARun(t *testing.T) {
	passed := Merge()
	for i := range passed.Checks {
		passed.Checks[i].Status = check.Pass
	}
	failed := diagnose.Judgement{Checks: []check.Result{{ID: "nodes-ready", Status: check.Fail}}}
	for want, c := range map[string]struct {
		seen           diagnose.Judgement
		trouble, specs error
	}{
		"pass: ":                        {seen: passed},
		"inconclusive: ":                {seen: diagnose.Judgement{Checks: passed.Checks[1:]}, specs: errors.New("a spec failed")},
		"inconclusive: a spec panicked": {seen: passed, specs: errors.New("a spec panicked")},
		"inconclusive: the disk filled": {seen: passed, trouble: errors.New("the disk filled")},
		"inconclusive: interrupted":     {specs: ErrInterrupted},
		"fail: ":                        {seen: failed, specs: errors.New("a spec failed")},
		"fail: interrupted":             {seen: failed, specs: ErrInterrupted},
	} {
		r := New(smoke(t), progress.New(io.Discard, time.Now()))
		r.last.Judgement, r.trouble = c.seen, c.trouble
		if result := r.result(c.specs); string(result.Verdict)+": "+result.Reason != want {
			t.Errorf("got %s: %s, want %s", result.Verdict, result.Reason, want)
		}
	}
}

func TestOnlyAnAnswerOfTheAPIIsARefusal(t *testing.T) {
	for err, want := range map[error]string{
		apierrors.NewInvalid(schema.GroupKind{Kind: "Cluster"}, "c", nil):   "schema-invalid",
		apierrors.NewInternalError(errors.New("failed calling webhook")):    "provider-not-running",
		apierrors.NewInternalError(errors.New("etcdserver: request ended")): "",
		errors.New("connection refused"):                                    "",
	} {
		got := ""
		if cause := refusalIn(&apply.Error{Kind: "Cluster", Name: "c", Err: err}, "n"); cause != nil {
			got = cause.Code
		}
		if got != want {
			t.Errorf("%v: got %q, want %q", err, got, want)
		}
	}
}
