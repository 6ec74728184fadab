package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/lint"
)

const misfitCluster = "apiVersion: cluster.x-k8s.io/v1beta2\nkind: Cluster\nmetadata:\n  name: ${CLUSTER_NAME}\nspec:\n  \"100%\\n::x\": 1\n" +
	"  clusterNetwork: {pods: {cidrBlocks: [192.168.0.0/16]}}\n"

func inLintScratch(t *testing.T) {
	inScratch(t)
	for name, text := range map[string]string{
		"a, b.yaml":   misfitCluster,
		"empty":       "\n",
		"comments":    "# Source: a.yaml\n---\n",
		"map.yaml":    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n",
		"clustr.yaml": "apiVersion: cluster.x-k8s.io/v1beta2\nkind: Clustr\nmetadata: {name: a}\n",
		"values":      "image: ${SEATRIAL_UNSET}\n",
		"wrong.yaml":  header + "- {name: one, template: 'a, b.yaml', cni: {name: flannel}}\n- {name: two, cni: {name: flannel}}\n",
		"unset.yaml":  header + "- {name: one, cni: {name: flannel}, variables: {A: '${SEATRIAL_UNSET}'}}\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLintStatusAndFormats(t *testing.T) {
	inLintScratch(t)
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"values"}, 2, "values: nothing to judge"},
		{[]string{"values", "map.yaml"}, 0, "values:1: warning: variable-missing"},
		{[]string{"values", "map.yaml"}, 0, "1 object in 2 files; no object in values"},
		{[]string{"map.yaml", "comments"}, 2, "comments: nothing to judge"},
		{[]string{"clustr.yaml"}, 1, "clustr.yaml:2: error: schema-invalid"},
		{[]string{"values", "--strict"}, 1, "✗ 0 errors, 1 warning"},
		{[]string{"values", "--strict", "--var", "SEATRIAL_UNSET=a"}, 2, "values: nothing to judge"},
		{[]string{"unset.yaml"}, 0, "unset.yaml:5: warning: variable-missing"},
		{[]string{"wrong.yaml"}, 1, "a, b.yaml:6: error: schema-invalid"},
		{[]string{"a, b.yaml", "-o", "github"}, 1, "::error file=a%2C b.yaml,line=6,title=schema-invalid::Cluster ${CLUSTER_NAME} is v1beta2, where spec.100%25%0A::x"},
		{[]string{"wrong.yaml", "-o", "sarif"}, 1, `"uri": "a,%20b.yaml"`},
		{[]string{"valeus"}, 2, `did you mean "values"?`},
		{[]string{"empty"}, 2, "empty: nothing to judge"},
		{nil, 2, "nothing to judge"},
	} {
		if status, out, errs := seatrial(t, append([]string{"lint"}, c.args...)...); status != c.status || !strings.Contains(out+errs, c.want) {
			t.Errorf("%v: status %d, want %d and %s:\n%s%s", c.args, status, c.status, c.want, out, errs)
		}
	}
	var got struct{ Causes []lint.Finding }
	_, out, _ := seatrial(t, "lint", "a, b.yaml", "-o", "json")
	if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Causes) == 0 || got.Causes[0].Place != (lint.Place{File: "a, b.yaml", Line: 6}) {
		t.Errorf("%v: %s", err, out)
	}
}

func TestLintStopsACell(t *testing.T) {
	inLintScratch(t)
	status, out, errs := seatrial(t, "run", "--config", "wrong.yaml", "--select", "cell:one")
	written, err := os.ReadFile("artifacts/report.json")
	if status != 1 || err != nil || !strings.Contains(string(written), "a, b.yaml:6: Cluster one-") {
		t.Errorf("status %d, %v:\n%s%s%s", status, err, out, errs, written)
	}
}

func TestTheBundledConfigsLintClean(t *testing.T) {
	if status, out, errs := seatrial(t, "lint", "../../config"); status != 0 {
		t.Errorf("status %d:\n%s%s", status, out, errs)
	}
}
