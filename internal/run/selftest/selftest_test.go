package selftest

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
)

const config = "../../../config/faults.yaml"

func TestEachFaultIsPlannedOnceInAClusterWithItsOwnName(t *testing.T) {
	specs, err := Plan(t.Context(), config, "")
	if err != nil {
		t.Fatal(err)
	}
	var codes []string
	clusters := map[string]bool{}
	for _, spec := range specs {
		codes, clusters[spec.Cluster.Name] = append(codes, spec.SharedFaults...), true
		if spec.Fault != "" {
			codes = append(codes, spec.Fault)
		}
	}
	if slices.Sort(codes); !slices.Equal(codes, slices.Sorted(slices.Values(fault.Codes()))) || len(clusters) != len(specs) {
		t.Errorf("planned %v in %v", codes, clusters)
	}
}

func TestSelecting(t *testing.T) {
	if specs, err := Plan(t.Context(), config, "ccm-missing || fault:cni-missing"); len(specs) != 2 {
		t.Errorf("got %d cells and %v", len(specs), err)
	}
	if _, err := Plan(t.Context(), config, "ccm-missin"); err == nil || !strings.Contains(err.Error(), `"ccm-missing"`) {
		t.Errorf("got %v", err)
	}
}

func failed(seconds float64, codes ...string) report.Cell {
	result := report.Cell{FaultSeconds: seconds}
	result.Verdict, result.Checks = diagnose.Fail, []check.Result{{ID: "red", Status: check.Fail}}
	for _, code := range codes {
		result.Causes = append(result.Causes, diagnose.Cause{Code: code})
	}
	return result
}

func TestOnlyTheRightFirstCausePasses(t *testing.T) {
	for want, results := range map[diagnose.Verdict][]report.Cell{
		diagnose.Pass:         {failed(1, "a"), failed(1, "a", "b")},
		diagnose.Fail:         {failed(1, "b", "a"), failed(1, "unknown"), {Judgement: diagnose.Judgement{Verdict: diagnose.Pass}}},
		diagnose.Inconclusive: {{Judgement: diagnose.Judgement{Verdict: diagnose.Inconclusive}}, {Judgement: diagnose.Judgement{Verdict: diagnose.NotRun}}},
	} {
		for _, result := range results {
			if got := Judge([]cell.Plan{{Fault: "a"}}, &report.Run{Cells: []report.Cell{result}}); got.Verdict != want {
				t.Errorf("%+v is %s, not %s", result, got.Verdict, want)
			}
		}
	}
}

func TestABorrowerThatLeftNoResultWasNotRun(t *testing.T) {
	host := report.Cell{Evidence: t.TempDir(), Reason: "it broke"}
	bundle := cell.SharedFaultBundle(host.Evidence, "b")
	if err := os.MkdirAll(bundle, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := cell.WriteResult(bundle, failed(30, "b")); err != nil {
		t.Fatal(err)
	}
	table := Judge([]cell.Plan{{Fault: "a"}, {SharedFaults: []string{"b", "c"}}}, &report.Run{Cells: []report.Cell{failed(10, "a"), host}})
	var text strings.Builder
	if err := table.Write(&text); err != nil || table.Verdict != diagnose.Inconclusive ||
		!strings.Contains(text.String(), "not run: it broke") || !strings.Contains(text.String(), "2 of 3 faults got the right first cause, in a median of 20 s") {
		t.Errorf("%s, %v:\n%s", table.Verdict, err, &text)
	}
}
