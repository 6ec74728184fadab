package lint

import (
	"encoding/base64"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

// spy lints texts named a, b and so on, with one rule that blames a field wherever its object is. It returns each Snapshot too.
func spy(t *testing.T, vars map[string]string, object, field string, texts ...string) (findings []Finding, seen []*snapshot.Snapshot) {
	t.Helper()
	var files []File
	for i, text := range texts {
		files = append(files, File{string(rune('a' + i)), []byte(text)})
	}
	findings, _, err := judgeFiles(files, config.Options{Vars: vars}.Lookup(nil), func(s *snapshot.Snapshot) []diagnose.Mistake {
		seen = append(seen, s)
		if id := strings.Split(object, "/"); len(id) != 3 || s.Management().Get(id[0], id[1], id[2]) == nil && s.Workload().Get(id[0], id[1], id[2]) == nil {
			return nil
		}
		return []diagnose.Mistake{{Cause: diagnose.Cause{Code: "spy", Objects: []string{object}}, Field: strings.Split(field, ".")}}
	})
	if err != nil {
		t.Fatal(err)
	}
	return findings, seen
}

// marked is the place of the line that has a mark.
func marked(file, text, mark string) Place {
	before, _, _ := strings.Cut(text, mark)
	return Place{file, 1 + strings.Count(before, "\n")}
}

func withCode(findings []Finding, code string) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return f.Code != code })
}

const (
	agent = `apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: kube-system}
spec:
  minReadySeconds: 7
`
	withSet = `apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ${NAME}
  labels: &labels {addons: ${NAME}}
  annotations:
    note: "${NOTE:=none}"
spec:
  controlPlaneRef: {apiVersion: a/v1, kind: B, name: c}
---
# nothing
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata: {name: set}
spec:
  clusterSelector: {matchLabels: {addons: ${NAME}}}
  resources: [{kind: Secret, name: source}]
  strategy: ${STRATEGY}
  ${MORE}
---
apiVersion: v1
kind: Secret
type: addons.cluster.x-k8s.io/resource-set
metadata: {name: source, labels: {<<: *labels}}
`
)

func inline(text string) string {
	return withSet + "stringData:\n  a.yaml: |\n    " + strings.ReplaceAll(text, "\n", "\n    ")
}

func TestAFieldInASourceKeepsItsLine(t *testing.T) {
	encoded := withSet + "data:\n  a.yaml: " + base64.StdEncoding.EncodeToString([]byte(agent))
	for text, mark := range map[string]string{inline(agent): "minReady", encoded: "a.yaml"} {
		for _, note := range []string{"one", "one\n      two\n      three"} {
			findings, seen := spy(t, map[string]string{"NOTE": note}, "DaemonSet/kube-system/agent", "spec.minReadySeconds", text)
			if got := withCode(findings, "spy"); len(got) != 1 || got[0].Place != marked("a", text, mark) {
				t.Errorf("want one finding at %s: %v", mark, got)
			}
			if len(seen) != 1 || seen[0].Cluster().GetName() != "${NAME}" {
				t.Errorf("want the addon judged once, with its Cluster: %v", seen)
			}
			if got := withCode(findings, variableMissing); len(got) != 1 || !got[0].Warning || !strings.HasSuffix(got[0].Message, "NAME, STRATEGY, MORE") {
				t.Errorf("want one warning of all the variables: %v", got)
			}
		}
	}
}

func TestASourceThatNoClusterGetsIsJudgedAlone(t *testing.T) {
	_, seen := spy(t, nil, "", "", strings.Replace(inline(agent), "matchLabels: {addons", "matchLabels: {other", 1))
	if len(seen) != 2 || len(seen[0].Workload().All()) != 0 || seen[1].Cluster() != nil || len(seen[1].Workload().All()) != 1 {
		t.Errorf("got %v", seen)
	}
}

func TestAManifestJoinsOnlyASingleTemplate(t *testing.T) {
	for want, texts := range map[int][]string{1: {withSet, agent}, 0: {withSet, withSet, agent}} {
		findings, seen := spy(t, nil, "DaemonSet/kube-system/agent", "", texts...)
		if len(seen[0].Workload().All()) != want || len(withCode(findings, "spy")) != 1 {
			t.Errorf("%d files: %v", len(texts), findings)
		}
	}
}

func TestAPathGoesOnIntoHelmValues(t *testing.T) {
	text := "apiVersion: addons.cluster.x-k8s.io/v1alpha1\nkind: HelmChartProxy\nmetadata: {name: p}\nspec:\n  valuesTemplate: |\n" +
		"    mode: a\n    {{- if .x }}\n    ipam:\n      mode: b\n    {{- end }}\n"
	if findings, _ := spy(t, nil, "HelmChartProxy/default/p", "spec.valuesTemplate.ipam.mode", text); len(findings) != 1 || findings[0].Line != 9 {
		t.Errorf("got %v", findings)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := inline(agent)
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	want, _ := spy(t, nil, "DaemonSet/kube-system/agent", "spec", clean)
	for name, saved := range map[string]string{"crlf.yaml": crlf, "bom.YML": "\ufeff" + clean, "wide.txt": wide} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, name), []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		files, err := Open([]string{dir, "-"}, strings.NewReader(saved))
		if err != nil || len(files) != 2 {
			t.Fatalf("%s: %d files, %v", name, len(files), err)
		}
		for _, f := range files {
			if got, _ := spy(t, nil, "DaemonSet/kube-system/agent", "spec", string(f.Text)); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %v, want %v", f.Name, got, want)
			}
		}
	}
}

func TestUnreadableInputNamesItsLine(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for text, want := range map[string]string{
		agent + agent:                       `f:6: the key "apiVersion" is also on line 1`,
		agent + "\tx: y\n":                  "tab",
		agent + "  x: *hunter2\n":           "f:6: an alias has no anchor",
		agent + "---\nkind: Pod\nspec: {}":  "f:7: this document is not a Kubernetes object",
		"Not Found\n":                       "f:1: this is plain text",
		"a: &a [*a]\n":                      "f:1: the aliases contain themselves",
		bomb:                                "repeat too much",
		"a\x00b":                            "f:1: the text has a NUL",
		"apiVersion: cluster.x-k8s.io\n${!": "f:2: malformed",
	} {
		if _, _, err := Files([]File{{"f", []byte(text)}}, config.Variables{}); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDamagedTemplatesGiveAnErrorOrPlacedFindings(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 300 {
		lines := strings.Split(class+"---\n"+member+"---\n"+inline(agent), "\n")
		for range 1 + random.Intn(3) {
			i := random.Intn(len(lines))
			key, _, _ := strings.Cut(lines[i], ":")
			lines[i] = []string{"", key + ":", key + ": []", key + ": 1", key + ": ${X}", key + ": [null]"}[random.Intn(6)]
		}
		findings, _, _ := Files([]File{{"f", []byte(strings.Join(lines, "\n"))}}, config.Variables{})
		for _, f := range findings {
			if f.File != "f" || f.Line < 1 || f.Line > len(lines) {
				t.Fatalf("%+v is nowhere", f)
			}
		}
	}
}

func TestReleasedTemplatesHaveNoErrors(t *testing.T) {
	for _, dir := range []string{"../../data/templates", "../../../shared/samples/templates"} {
		t.Run(filepath.Base(filepath.Dir(dir)), func(t *testing.T) {
			if _, err := os.Stat(dir); err != nil {
				t.Skip("the samples are not beside this checkout")
			}
			all, err := Open([]string{dir}, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, files := range append(slices.Collect(slices.Chunk(all, 1)), all) {
				findings, _, err := Files(files, config.Variables{})
				if result := (Result{Findings: findings}); err != nil || result.Verdict() != diagnose.Pass {
					t.Errorf("%s: %v %+v", files[0].Name, err, findings)
				}
			}
		})
	}
}
