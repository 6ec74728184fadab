package report_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/joshdk/go-junit"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

func TestAPublicParserFindsTheSameTestsWhateverTheOutcome(t *testing.T) {
	absent, red := cell(diagnose.NotRun), failing()
	absent.Name, absent.Required, red.Name = "smoke", []string{"ccm-ready", "dns", "network-policy"}, "smoke"
	for name, c := range map[string]struct {
		run  report.Run
		want [4]int // passed, failed, errors, skipped
	}{
		"pass":        {report.Run{Cells: []report.Cell{passing()}}, [4]int{4, 0, 0, 1}},
		"flaky":       {report.Run{Cells: []report.Cell{passing().After(red)}}, [4]int{4, 0, 0, 1}},
		"fail":        {report.Run{Cells: []report.Cell{red}}, [4]int{1, 3, 1, 0}},
		"not run":     {report.Run{Cells: []report.Cell{absent}}, [4]int{0, 0, 2, 3}},
		"interrupted": {report.Run{Cells: []report.Cell{passing()}, Reason: "interrupted"}, [4]int{3, 0, 1, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			suites, err := junit.Ingest([]byte(written(t, t.TempDir(), c.run)["junit.xml"]))
			equal(t, err, nil)
			var names []string
			var got [4]int
			for _, suite := range suites {
				for _, test := range suite.Tests {
					names = append(names, test.Classname+"/"+test.Name)
					got[slices.Index([]junit.Status{junit.StatusPassed, junit.StatusFailed, junit.StatusError, junit.StatusSkipped}, test.Status)]++
				}
			}
			slices.Sort(names)
			equal(t, names, []string{"seatrial run/verdict", "smoke/ccm-ready", "smoke/dns", "smoke/network-policy", "smoke/verdict"})
			equal(t, got, c.want)
		})
	}
}

func TestARetryHidesTheFirstFailureInNoOutput(t *testing.T) {
	run := report.Run{Cells: []report.Cell{passing().After(failing())}}
	files := written(t, t.TempDir(), run)
	files["terminal"] = printed(run.Cells[0])
	for name, text := range files {
		if !strings.Contains(text, "flaky") || !strings.Contains(text, "ccm-unschedulable") {
			t.Errorf("%s is %s", name, text)
		}
	}
}
