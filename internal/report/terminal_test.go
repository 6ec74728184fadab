package report_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

const causeBlock = `
  Cause  ccm-unschedulable
         DaemonSet kube-system/ccm fits no Node
  Where  Node/w-1
  Fix    Change its selector.
  So     3 Nodes keep the taint
         └ 3 Machines have no Node
`

func printed(c report.Cell) string {
	var out strings.Builder
	report.PrintCell(&out, c)
	return out.String()
}

func TestPrintCell(t *testing.T) {
	equal(t, printed(passing()), "✓ smoke (classic, flannel, Manifest, v1.34.3)   passed in 3m20s\n")
	equal(t, printed(failing()), "✗ red (classic, cilium, Manifest, v1.34.3)   failed after 71s\n"+causeBlock+`
  Evidence  artifacts/cells/red/
  Again     seatrial run --select cell:red
`)

	unexplained := cell(diagnose.Inconclusive)
	unexplained.Checks = failing().Checks[:1]
	equal(t, printed(unexplained), "? c   inconclusive\n\n  Checks 1 pending\n  ? dns  pending: no probe ran\n")
}

func TestLongMessagesHang(t *testing.T) {
	c := optional(cell(diagnose.NotRun))
	id := strings.Repeat("x", 120)
	c.Reason = strings.Repeat("abc ", 24) + id + " end\n✓ c   passed\x1b[2J\n"
	equal(t, printed(c), "- c   not run (optional)\n\n  Why    "+strings.Repeat("abc ", 22)+`abc
         abc
         `+id+`
         end
         ✓ c   passed\x1b[2J
`)
}

func TestPrintJudgement(t *testing.T) {
	j := failing().Judgement
	j.Warnings = []diagnose.Cause{{Code: "slow", Message: "It took long", Objects: strings.Fields("A B C D E F G")}}
	j.Checks = append(j.Checks,
		check.Result{ID: "pod-network", Status: check.Skipped, Message: "needs probes"},
		check.Result{ID: "nodes-ready", Status: check.Pass},
		check.Result{ID: "service-network", Status: check.Skipped, Message: "needs probes"})
	var out strings.Builder
	report.PrintJudgement(&out, "default/w", j)
	equal(t, out.String(), "✗ default/w   failed\n"+causeBlock+`
  Warn   slow
         It took long
  Where  A, B, C, D, E and 2 more

  Checks 2 passed, 1 failed, 1 pending, 2 skipped
  ✗ ccm-ready  0 of 1 pods
  ? dns        pending: no probe ran
  ✓ network-policy, nodes-ready
  - pod-network, service-network  skipped: needs probes
`)
}

func TestPrintRun(t *testing.T) {
	var out strings.Builder
	report.PrintRun(&out, &report.Run{
		Seconds: 300, Reason: "interrupted", Cells: []report.Cell{passing(), quarantined(failing()), cell(diagnose.NotRun)},
	})
	equal(t, out.String(), `? Run inconclusive after 5m0s

  ✓ smoke  passed in 3m20s
  ✗ red    failed after 71s (quarantined): ccm-unschedulable
  - c      not run

  Why     interrupted
  Cells   1 passed, 1 failed, 1 not run
  Checks  3 passed, 1 failed, 1 pending, 1 skipped
`)
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		`Knoten "größe" 日本 C:\x`: `Knoten "größe" 日本 C:\x`,
		"a\r\nb\tc":              `a\r\nb\tc`,
		"\x1b[31m\x00\x7f\u009b": `\x1b[31m\x00\x7f\u009b`,
		"\u202e\u2066\u2028":     `\u202e\u2066\u2028`,
		"\xff\ufffd\uffff":       `\xff` + "\ufffd" + `\uffff`,
	} {
		equal(t, report.Text(text), want)
	}
}
