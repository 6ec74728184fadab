package compare_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/compare"
)

func run(edit func(c *report.Cell), names ...string) *report.Run {
	r := &report.Run{}
	for _, name := range names {
		c := report.Cell{
			Name: name, Seconds: 100, Outages: []journal.Outage{{Kind: "upgrade", Probe: "api", Longest: 1000}},
			Components: []report.Component{{Name: "provider", Version: "v1", Digest: "sha256:a"}},
			Config:     map[string]any{"cni": map[string]any{"name": "cilium"}, "workerMachineCount": 1.0},
			Judgement:  diagnose.Judgement{Verdict: diagnose.Pass, Checks: []check.Result{{ID: "dns", Status: check.Pass}, {ID: "no-leaks", Status: check.Pass}}},
		}
		edit(&c)
		r.Cells = append(r.Cells, c)
	}
	r.Conclude()
	return r
}

func TestWhatACandidateChanged(t *testing.T) {
	candidate := run(func(c *report.Cell) {
		c.Components[0] = report.Component{Name: "provider", Version: "v2\x1b[2J<b>", Digest: "sha256:b"}
		if c.Name == "a" {
			c.Seconds, c.Outages[0].Longest, c.Config["workerMachineCount"] = 150, 2500, 2.0
		}
		if c.Name == "b" {
			c.Seconds, c.Verdict, c.Causes = 20, diagnose.Fail, []diagnose.Cause{{Code: "network-broken"}}
			c.Checks[0].Status, c.Checks[1].Status = check.Fail, check.Pending
		}
	}, "a", "b", "new")
	changes := compare.Runs(run(func(*report.Cell) {}, "a", "b", "gone"), candidate)
	var worse []string
	for _, change := range changes.Changes {
		if change.Trend == compare.Worse {
			worse = append(worse, change.Kind)
		}
	}
	if got := fmt.Sprint(worse, changes.Pairs[0].Name); got != "[verdict check duration outage]b" {
		t.Errorf("the regressions, and the first cell: %s", got)
	}
	var text, markdown strings.Builder
	changes.Print(&text)
	changes.Markdown(&markdown)
	if want := `✓ Old  passed: 3 passed
✗ New  failed: 2 passed, 1 failed

Verdicts
    b: passed → failed (network-broken)

Cells added and removed
    new: none → passed
    gone: passed → none

Checks
    dns: pass → fail  in b

Durations
    a: 100s → 2m30s

Longest outages
    api during upgrade: 1s → 2.5s  in a

Versions
    provider: v1 → v2\x1b[2J<b>  in a, b

Image digests
    provider: sha256:a → sha256:b  in a, b

Config
    workerMachineCount: 1 → 2  in a
`; text.String() != want {
		t.Errorf("got\n%s", &text)
	}
	if row := `| provider | v1 | v2\\x1b\[2J&lt;b&gt; | a, b |`; !strings.Contains(markdown.String(), row) || changes.Verdict != diagnose.Fail {
		t.Errorf("got\n%s", &markdown)
	}
}

func TestNoiseIsNoChange(t *testing.T) {
	noisy := run(func(c *report.Cell) { c.Seconds, c.Outages[0].Longest = 115, 1150 }, "a")
	if changes := compare.Runs(run(func(*report.Cell) {}, "a"), noisy).Changes; len(changes) > 0 {
		t.Errorf("got %v", changes)
	}
}

func TestACellOnAnotherProviderIsAnotherCell(t *testing.T) {
	on := func(c *report.Cell) {
		if _, c.Provider, _ = strings.Cut(c.Name, "@"); c.Provider == "" {
			c.Provider = "aws"
		}
		if c.Provider == "aws" {
			c.Verdict = diagnose.Fail
		}
	}
	moved := run(func(c *report.Cell) { c.Provider = "gcp" }, "a")
	for want, runs := range map[string][2]*report.Run{
		"[{cell   passed  [a@gcp]} {cell  failed   [a@aws]}]": {run(on, "a"), moved},
		"[{cell  failed   [a@aws]}]":                          {run(on, "a@aws", "a@gcp"), moved},
	} {
		if got := fmt.Sprint(compare.Runs(runs[0], runs[1]).Changes); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyWhatGotWorseIsARegression(t *testing.T) {
	outcomes := map[string]report.Cell{"flaky": {Flaky: true, Judgement: diagnose.Judgement{Verdict: diagnose.Pass}}}
	for _, verdict := range []diagnose.Verdict{diagnose.Pass, diagnose.Fail, diagnose.Inconclusive, diagnose.NotRun} {
		outcomes[string(verdict)] = report.Cell{Judgement: diagnose.Judgement{Verdict: verdict}}
	}
	runWith := func(outcome string) *report.Run {
		if c, found := outcomes[outcome]; found {
			return &report.Run{Cells: []report.Cell{c}}
		}
		return &report.Run{}
	}
	for trend, changes := range map[compare.Trend][]string{
		compare.Worse:   {"pass fail", "pass flaky", "pass inconclusive", "pass not-run", "flaky fail", "inconclusive fail", "absent fail"},
		compare.Better:  {"fail pass", "fail flaky", "flaky pass", "not-run pass"},
		compare.Neutral: {"pass pass", "fail fail", "fail not-run", "fail inconclusive", "fail absent", "absent pass"},
	} {
		for _, change := range changes {
			before, after, _ := strings.Cut(change, " ")
			if got := compare.Runs(runWith(before), runWith(after)).Pairs[0].Trend; got != trend {
				t.Errorf("%s is %q, want %q", change, got, trend)
			}
		}
	}
}
