package supervisor

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/scenario"
)

func TestALabelFilterChoosesCellsOnlyByTheirOwnLabels(t *testing.T) {
	for filter, want := range map[string]string{
		"suite:reboot": "manifest", "cni:cilium && !template:topology": "manifest resource-set",
		"slow": "manifest resource-set hook", "suite:reboot || check:dns": "manifest resource-set hook",
	} {
		plans, err := Plan(t.Context(), Request{Config: "../../../config/default.yaml", Focus: scenario.Focus{Labels: filter}})
		var names []string
		for _, plan := range plans {
			names = append(names, plan.Config.Name)
		}
		if got := strings.Join(names, " "); err != nil || got != want || !strings.Contains(plans[0].Again, "--label-filter") {
			t.Errorf("%s: got %q and %v, want %q", filter, got, err, want)
		}
	}
}

func TestOneSuiteChoosesTheCellAndAnotherItsSpecs(t *testing.T) {
	plans, err := Plan(t.Context(), Request{Config: "../../../config/default.yaml", Select: "suite:reboot", Focus: scenario.Focus{Labels: "suite:network"}})
	if err != nil || len(plans) != 1 {
		t.Errorf("got %d cells and %v", len(plans), err)
	}
}

func TestABadFocusIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	for flag, focus := range map[string]scenario.Focus{"--focus": {Focus: []string{"["}}, "--skip": {Skip: []string{"("}}, "--label-filter": {Labels: "a &&"}} {
		if _, err := Plan(t.Context(), Request{Config: "../../../config/smoke.yaml", Focus: focus}); err == nil || !strings.Contains(err.Error(), flag) {
			t.Errorf("%s: got %v", flag, err)
		}
	}
}
