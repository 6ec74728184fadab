package lint

import (
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func TestEveryCodeHasAFault(t *testing.T) {
	lint := func(spec string) []Finding {
		text := "apiVersion: controlplane.cluster.x-k8s.io/v1beta2\nkind: KubeadmControlPlane\nmetadata: {name: a}\nspec:\n  " + spec
		findings, _, err := Files([]File{{"f", []byte(text)}}, config.Variables{})
		if err != nil {
			t.Fatal(err)
		}
		return findings
	}
	faults := map[string]string{variableMissing: "replicas: ${COUNT}", schemaInvalid: "replica: 1"}
	for _, rule := range Rules() {
		if rule.Code == notBuilt || rule.Code == cellNotRun.Code { // each takes two files, and has a test of its own
			continue
		}
		if got := withCode(lint("replicas: 1"), rule.Code); len(got) > 0 {
			t.Errorf("a sound file has %+v", got)
		}
		if fault, ok := faults[rule.Code]; !ok || len(withCode(lint(fault), rule.Code)) == 0 {
			t.Errorf("no fault shows %s", rule.Code)
		}
	}
}
