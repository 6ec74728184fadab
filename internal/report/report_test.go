package report_test

import (
	"reflect"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

func equal(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v\nwant\n%+v", got, want)
	}
}

func cell(v diagnose.Verdict) report.Cell {
	return report.Cell{Name: "c", Judgement: diagnose.Judgement{Verdict: v}}
}

func optional(c report.Cell) report.Cell {
	c.Optional = true
	return c
}

func quarantined(c report.Cell) report.Cell {
	c.Quarantined = true
	return c
}

func passing() report.Cell {
	return report.Cell{
		Name: "smoke", Template: "classic", CNI: "flannel", Strategy: "Manifest", KubernetesVersion: "v1.34.3",
		Seconds: 200, VerdictSeconds: 150, Evidence: "artifacts/cells/smoke/",
		Components: []report.Component{{Name: "ccm", Version: "v1", Note: "bundled"}, {Name: "flannel"}},
		Judgement: diagnose.Judgement{Verdict: diagnose.Pass, Checks: []check.Result{
			{ID: "ccm-ready", Status: check.Pass},
			{ID: "dns", Status: check.Pass},
			{ID: "network-policy", Status: check.Skipped, Message: "not enforced"},
		}},
	}
}

func failing() report.Cell {
	return report.Cell{
		Name: "red", Template: "classic", CNI: "cilium", Strategy: "Manifest", KubernetesVersion: "v1.34.3",
		Seconds: 90, VerdictSeconds: 71.2, Evidence: "artifacts/cells/red/", Again: "seatrial run --select cell:red",
		Judgement: diagnose.Judgement{
			Verdict: diagnose.Fail,
			Checks: []check.Result{
				{ID: "dns", Status: check.Pending, Message: "no probe ran"},
				{ID: "ccm-ready", Status: check.Fail, Message: "0 of 1 pods"},
				{ID: "network-policy", Status: check.Pass},
			},
			Causes: []diagnose.Cause{{
				Code: "ccm-unschedulable", Objects: []string{"DaemonSet/kube-system/ccm", "Node/w-1"},
				Message: "DaemonSet kube-system/ccm fits no Node", Fix: "Change its selector.",
				Consequences: []string{"3 Nodes keep the taint", "3 Machines have no Node"},
			}},
		},
	}
}

func TestVerdictAndExitCode(t *testing.T) {
	pass, fail, open, notRun := cell(diagnose.Pass), cell(diagnose.Fail), cell(diagnose.Inconclusive), cell(diagnose.NotRun)
	type cells = []report.Cell
	codes := map[diagnose.Verdict]int{diagnose.Pass: 0, diagnose.Fail: 1, diagnose.Inconclusive: 3}
	for name, tt := range map[string]struct {
		cells  cells
		reason string
		want   diagnose.Verdict
	}{
		"all pass":                {cells{pass, pass}, "", diagnose.Pass},
		"a failure outranks":      {cells{open, notRun, fail, pass}, "interrupted", diagnose.Fail},
		"inconclusive":            {cells{pass, open}, "", diagnose.Inconclusive},
		"not run":                 {cells{pass, notRun}, "", diagnose.Inconclusive},
		"no verdict":              {cells{pass, optional(cell(""))}, "", diagnose.Inconclusive},
		"optional not run":        {cells{pass, optional(notRun)}, "", diagnose.Pass},
		"optional fails":          {cells{pass, optional(fail)}, "", diagnose.Fail},
		"optional inconclusive":   {cells{pass, optional(open)}, "", diagnose.Inconclusive},
		"quarantined":             {cells{pass, quarantined(fail), quarantined(open), quarantined(notRun)}, "", diagnose.Pass},
		"no cells":                {nil, "", diagnose.Inconclusive},
		"only optional":           {cells{optional(notRun)}, "", diagnose.Inconclusive},
		"only a quarantined pass": {cells{quarantined(pass)}, "", diagnose.Inconclusive},
		"interrupted":             {cells{pass}, "interrupted", diagnose.Inconclusive},
	} {
		t.Run(name, func(t *testing.T) {
			run := report.Run{Cells: tt.cells, Reason: tt.reason}
			run.Conclude()
			equal(t, run.Verdict, tt.want)
			equal(t, report.ExitCode(run.Verdict), codes[tt.want])
		})
	}
	equal(t, report.ExitCode(diagnose.NotRun), 3)
}

func TestTopLevelLists(t *testing.T) {
	flaky := quarantined(cell(diagnose.Fail))
	flaky.Causes = []diagnose.Cause{{Code: "unknown", Objects: []string{}, Evidence: []diagnose.Statement{}}}
	flaky.Warnings = []diagnose.Cause{{Code: "slow", Objects: []string{}, Evidence: []diagnose.Statement{}}}
	run := report.Run{Cells: []report.Cell{flaky, passing(), failing()}}
	run.Conclude()
	run.Conclude()
	equal(t, run.Checks, []check.Result{
		{ID: "ccm-ready", Status: check.Fail, Message: "red: 0 of 1 pods"},
		{ID: "dns", Status: check.Pending, Message: "red: no probe ran"},
		{ID: "network-policy", Status: check.Pass},
	})
	red := failing().Causes
	red[0].Evidence = []diagnose.Statement{}
	equal(t, run.Causes, append(red, flaky.Causes...))
	equal(t, run.Warnings, flaky.Warnings)
}
