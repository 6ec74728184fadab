package supervisor

import (
	"testing"

	"github.com/seatrial/seatrial/internal/run/cell"
)

func TestCellsLintCleanWithTheirChartsAndDespiteAFault(t *testing.T) {
	request := Request{Config: "../../../config/cnis.yaml", Select: "cni:cilium || cell:no-cloud-provider"}
	specs, err := Plan(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	needs := needsOf(t, request)
	for _, spec := range specs {
		spec.Fault = "pod-cidr-mismatch"
		findings, err := cell.Lint(t.Context(), needs.complete(spec))
		if err != nil {
			t.Errorf("%s: %v", spec.Config.Name, err)
		}
		for _, f := range findings {
			t.Errorf("%s: %s: %s", spec.Config.Name, f.Code, f.Placed().Message)
		}
	}
}
