package report_test

import (
	"encoding/json"
	"encoding/xml"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

// written returns every file in dir after run has been written there.
func written(t *testing.T, dir string, run report.Run) map[string]string {
	t.Helper()
	equal(t, run.Write(dir), nil)
	entries, err := os.ReadDir(dir)
	equal(t, err, nil)
	files := map[string]string{}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		equal(t, err, nil)
		files[entry.Name()] = string(text)
	}
	equal(t, len(files), 3)
	return files
}

func compact(text string) string {
	return strings.Join(strings.Fields(text), "")
}

func TestJSON(t *testing.T) {
	const lists = `"checks":[],"causes":[],"warnings":[]`
	var out strings.Builder
	equal(t, report.WriteJSON(&out, diagnose.Judgement{Verdict: diagnose.Inconclusive}), nil)
	equal(t, compact(out.String()), `{"schema":"seatrial/v1","verdict":"inconclusive",`+lists+`,"suspects":[]}`)

	files := written(t, filepath.Join(t.TempDir(), "new"), report.Run{Version: "v0", Lab: "sealed", Cells: []report.Cell{cell(diagnose.NotRun)}})
	equal(t, compact(files["report.json"]), `{"schema":"seatrial/v1","verdict":"inconclusive",`+lists+
		`,"suspects":[],"version":"v0","lab":"sealed","seconds":0,"cells":[{"schema":"seatrial/v1","name":"c","template":"","cni":"","strategy":"",`+
		`"kubernetesVersion":"","suites":[],"seconds":0,"verdictSeconds":0,"optional":false,"quarantined":false,"flaky":false,"verdict":"not-run",`+
		lists+`,"components":[]}]}`)
}

func TestJUnitAndSummary(t *testing.T) {
	absent := optional(cell(diagnose.NotRun))
	absent.Reason = "no <b>image</b> | [a](b)"
	files := written(t, t.TempDir(), report.Run{Seconds: 300, Reason: "interrupted", Cells: []report.Cell{passing(), failing(), absent}})

	escaped := func(c report.Cell) string {
		return strings.NewReplacer("\n", "&#xA;", "<", "&lt;", ">", "&gt;").Replace(printed(c))
	}
	equal(t, files["junit.xml"], xml.Header+`<testsuites name="seatrial" tests="10" failures="2" errors="2" skipped="2" time="300.000">
  <testsuite name="smoke" tests="4" failures="0" errors="0" skipped="1" time="200.000">
    <testcase name="ccm-ready" classname="smoke"></testcase>
    <testcase name="dns" classname="smoke"></testcase>
    <testcase name="network-policy" classname="smoke">
      <skipped message="not enforced"></skipped>
    </testcase>
    <testcase name="verdict" classname="smoke"></testcase>
  </testsuite>
  <testsuite name="red" tests="4" failures="2" errors="1" skipped="0" time="90.000">
    <testcase name="dns" classname="red">
      <error message="no probe ran" type="pending">`+escaped(failing())+`</error>
    </testcase>
    <testcase name="ccm-ready" classname="red">
      <failure message="0 of 1 pods" type="fail">`+escaped(failing())+`</failure>
    </testcase>
    <testcase name="network-policy" classname="red"></testcase>
    <testcase name="verdict" classname="red">
      <failure message="ccm-unschedulable" type="fail">`+escaped(failing())+`</failure>
    </testcase>
  </testsuite>
  <testsuite name="c" tests="1" failures="0" errors="0" skipped="1" time="0.000">
    <testcase name="verdict" classname="c">
      <skipped message="not-run (optional): no &lt;b&gt;image&lt;/b&gt; | [a](b)">`+escaped(absent)+`</skipped>
    </testcase>
  </testsuite>
  <testsuite name="seatrial run" tests="1" failures="0" errors="1" skipped="0" time="0.000">
    <testcase name="verdict" classname="seatrial run">
      <error message="interrupted" type="inconclusive"></error>
    </testcase>
  </testsuite>
</testsuites>
`)
	equal(t, files["summary.md"], `# ✗ Seatrial run failed after 5m0s

Cells: 1 passed, 1 failed, 1 not run.

Why: interrupted

## Tested

| Cell | Setup | Suites | Result | Checks | Why |
|---|---|---|---|---|---|
| smoke | classic, flannel, Manifest, v1.34.3 |  | ✓ passed in 3m20s | 2 passed, 1 skipped |  |
| red | classic, cilium, Manifest, v1.34.3 |  | ✗ failed after 71s | 1 passed, 1 failed, 1 pending | ccm-unschedulable: DaemonSet kube-system/ccm fits no Node |

## Not tested

| What | Where | Why |
|---|---|---|
| the cell | c | not run (optional): no &lt;b&gt;image&lt;/b&gt; \| \[a\](b) |
| network-policy | smoke | skipped: not enforced |

## Versions

| Component | Version | What ran |
|---|---|---|
| ccm | v1 | bundled |
| flannel |  |  |
`)
}

func TestWriteReportsAFolderItCannotMake(t *testing.T) {
	t.Chdir(t.TempDir())
	equal(t, os.WriteFile("taken", nil, 0o600), nil)
	equal(t, new(report.Run).Write("taken").Error(), "creating the report's folder: mkdir taken: not a directory")
}

func randomRun(random *rand.Rand) report.Run {
	pieces := []string{"a", " ", "\n", "\r", "\x00", "\x1b[2J", "\u202e", "\xff", "|", `\`, "<x>", "]]>", "&", `"`, "`"}
	text := func() (s string) {
		for range random.IntN(5) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	verdicts := []diagnose.Verdict{diagnose.Pass, diagnose.Pass, diagnose.Pass, diagnose.Fail, diagnose.Inconclusive, diagnose.NotRun, ""}
	statuses := []check.Status{check.Pass, check.Skipped, check.Fail, check.Pending, check.Unproven}
	run := report.Run{ID: text(), Provider: text(), Version: text()}
	if random.IntN(8) == 0 {
		run.Reason = text()
	}
	for range random.IntN(4) {
		c := cell(verdicts[random.IntN(len(verdicts))])
		c.Name, c.Template, c.Reason, c.Evidence, c.Again = text(), text(), text(), text(), text()
		c.Optional, c.Quarantined = random.IntN(3) == 0, random.IntN(4) == 0
		possible := statuses
		if c.Verdict == diagnose.Pass {
			possible = statuses[:2]
		}
		for range random.IntN(3) {
			c.Checks = append(c.Checks, check.Result{ID: "dns", Status: possible[random.IntN(len(possible))], Message: text()})
		}
		for range random.IntN(2) {
			c.Causes = append(c.Causes, diagnose.Cause{Code: "unknown", Message: text(), Fix: text(), Consequences: []string{text(), text()}})
		}
		c.Components, c.Suites = []report.Component{{Name: text(), Version: text(), Note: text()}}, []string{text()}
		if len(run.Cells) > 0 && random.IntN(3) == 0 {
			c = c.After(run.Cells[0])
		}
		run.Cells = append(run.Cells, c)
		run.Impossible = []report.Impossible{{Name: text(), Reason: text()}}
		run.History = &report.History{Runs: []report.PastRun{}, Cells: []report.CellHistory{{Name: text(), FirstBad: text(), Results: []report.PastResult{}}}}
	}
	return run
}

func TestEveryOutputAgreesWithTheVerdictAndKeepsTextAsText(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(5, 6)), t.TempDir()
	for range 200 {
		run := randomRun(random)
		files := written(t, dir, run)
		run.Conclude()

		var decoded report.Run
		equal(t, json.Unmarshal([]byte(files["report.json"]), &decoded), nil)
		equal(t, decoded.Verdict, run.Verdict)
		equal(t, strings.Contains(files["report.json"], "null"), false)

		var junit struct {
			Failures []string `xml:"testsuite>testcase>failure"`
			Errors   []string `xml:"testsuite>testcase>error"`
		}
		equal(t, xml.Unmarshal([]byte(files["junit.xml"]), &junit), nil)
		equal(t, len(junit.Failures)+len(junit.Errors) == 0, run.Verdict == diagnose.Pass)

		columns := 0
		for line := range strings.Lines(strings.NewReplacer(`\\`, "", `\|`, "").Replace(files["summary.md"])) {
			bars := strings.Count(line, "|")
			if bars != 0 && columns != 0 && bars != columns || strings.Contains(line, "<") {
				t.Errorf("markup in %q", line)
			}
			columns = bars
		}

		var terminal strings.Builder
		report.PrintRun(&terminal, &run)
		for _, c := range run.Cells {
			report.PrintCell(&terminal, c)
			report.PrintJudgement(&terminal, c.Name, c.Judgement)
		}
		for _, text := range []string{terminal.String(), files["junit.xml"], files["summary.md"]} {
			if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
				t.Errorf("raw characters in %q", text)
			}
		}
		if t.Failed() {
			t.Fatalf("for %+v", run)
		}
	}
}
