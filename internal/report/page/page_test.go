package page

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

func TestADamagedBundleIsExplained(t *testing.T) {
	whole := recorded(t, "reboot-without-drain")
	journal := func(change func(string) string) report.Cell { return edited(t, whole, journalFile, change) }
	lacking := func(file string) report.Cell {
		c := journal(strings.Clone)
		must(t, os.Remove(filepath.Join(c.Dir, file)))
		return c
	}
	gone := whole
	gone.Dir = filepath.Join(t.TempDir(), "gone")
	for _, test := range []struct {
		says            string
		cell            report.Cell
		timeline, graph bool
	}{
		{"bundle was not found", gone, false, false},
		{"the bundle has no journal.jsonl", lacking(journalFile), false, true},
		{"the bundle has no snapshot.json", lacking(snapshotFile), true, false},
		{"journal.jsonl is empty", journal(func(string) string { return "" }), false, true},
		{"journal.jsonl is cut off in line 198", journal(func(s string) string { return s[:len(s)-9] }), true, true},
		{"line 199 of journal.jsonl cannot be read", journal(func(s string) string { return s + "\x00\x00\n{}\n" }), true, true},
		{"seatrial/v9", journal(strings.NewReplacer("seatrial/v1", "seatrial/v9").Replace), false, true},
		{"workload.yaml", edited(t, whole, "workload.yaml", func(s string) string { return s + "\n}{: [" }), true, false},
	} {
		t.Run(test.says, func(t *testing.T) {
			html := written(t, concluded(test.cell))
			if !strings.Contains(html, test.says) || strings.Contains(html, test.cell.Dir) {
				shown, _ := readBundle(test.cell)
				t.Errorf("the page must say so, without the bundle's path. It says %q", shown.Lacks)
			}
			if timeline, graph := strings.Contains(html, "<b>Timeline"), strings.Contains(html, "<b>Object graph"); timeline != test.timeline || graph != test.graph {
				t.Errorf("it has a timeline: %t, and a graph: %t", timeline, graph)
			}
		})
	}
}

func TestThePageSaysItInWords(t *testing.T) {
	html := written(t, failingRun(t))
	for _, want := range []string{
		"Run failed", "nightly-412", "<dd>1, 3 of 3</dd>", `Missing shards</dt><dd class="ink">2<`, "(flaky)", "(quarantined)", "not run (optional)",
		"the image of kured is not in the lab", "a lifecycle hook needs a ClusterClass", "An earlier attempt failed", "<code>cni-missing</code>",
		"--select cell:drain-blocked", `href="./cells/drain-blocked/"`, "a stand-in for the pause image", "4 of 28 requests failed", "a cause points to it",
	} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	_, cell, _ := strings.Cut(html, `id="cell-reboot-without-drain"`)
	var places []int
	for _, part := range []string{">Cause<", "<b>Checks", "<b>Timeline", "<b>Outages", "<b>Versions", "<b>Object graph"} {
		places = append(places, strings.Index(cell, part))
	}
	if places[0] < 0 || !slices.IsSorted(places) {
		t.Errorf("the parts of a cell are at %v", places)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	run := concluded(report.Cell{Name: "a"})
	past := report.CellHistory{Name: "a", Ran: 40, Flakes: 10, FlakeRate: 0.25, FirstBad: "run-38"}
	run.History = &report.History{}
	for i := range 40 {
		run.History.Runs = append(run.History.Runs, report.PastRun{Name: fmt.Sprintf("run-%02d", i)})
		past.Results = append(past.Results, report.PastResult{Verdict: diagnose.Fail, Why: fmt.Sprintf("why-%02d", i)})
	}
	run.History.Cells = []report.CellHistory{past}
	html := written(t, run)
	for text, want := range map[string]bool{"run-09": false, "why-09": false, "run-10": true, "why-10": true, "the first 10": true, "25% (10 of 40); first bad run run-38": true} {
		if strings.Contains(html, text) != want {
			t.Errorf("the page has %q: want %t", text, want)
		}
	}
}

func TestMatrixUsesTheAxesThatVary(t *testing.T) {
	for cells, want := range map[string]string{
		"t,v,c,s":                         "[CNI] by [template]: [[0]]; [Kubernetes v strategy s]",
		"t,1,c,s t,2,c,s u,2,c,s":         "[template] by [Kubernetes]: [[0] [1]] [[] [2]]; [CNI c strategy s]",
		"t,v,d,s t,v,c,s t,v,c,z":         "[CNI] by [strategy]: [[1] [2]] [[0] []]; [template t Kubernetes v]",
		"t,1,c,s t,1,c,s t,2,d,z t,2,c,s": "[CNI strategy] by [Kubernetes]: [[0 1] [3]] [[] [2]]; [template t]",
	} {
		var cards []*card
		for i, cell := range strings.Fields(cells) {
			v := strings.Split(cell, ",")
			cards = append(cards, &card{Cell: report.Cell{Name: fmt.Sprint(i), Template: v[0], KubernetesVersion: v[1], CNI: v[2], Strategy: v[3]}})
		}
		m := matrixOf(cards)
		got := fmt.Sprintf("%v by %v:", m.RowAxes, m.ColumnAxes)
		for _, row := range m.Rows {
			names := make([][]string, len(row.Squares))
			for i, square := range row.Squares {
				for _, c := range square {
					names[i] = append(names[i], c.Name)
				}
			}
			got += fmt.Sprint(" ", names)
		}
		if got += fmt.Sprint("; ", m.Common); got != want {
			t.Errorf("%s:\n got %s\nwant %s", cells, got, want)
		}
	}
}

func TestLinksStayBelowThePage(t *testing.T) {
	for path, want := range map[string]string{
		"": "", "/etc": "", "//host/a": "", "../a": "", "cells/a b#?": "./cells/a%20b%23%3F/", "javascript:x": "./javascript:x/", `\\host`: "./%5C%5Chost/",
	} {
		if got := linkTo(path); got != want {
			t.Errorf("%q leads to %q", path, got)
		}
	}
}

func TestAnchorsDiffer(t *testing.T) {
	cards := cardsOf(concluded(report.Cell{Name: "a b"}, report.Cell{Name: "a/b"}))
	if cards[0].Anchor != "cell-a-b" || cards[1].Anchor != "cell-a-b-2" {
		t.Error(cards[0].Anchor, cards[1].Anchor)
	}
}

func TestARunWithNoCell(t *testing.T) {
	if html := written(t, concluded()); !strings.Contains(html, "Run inconclusive") || !strings.Contains(html, "no cell ran") {
		t.Error(html)
	}
}

func TestAFailedWriteIsReturned(t *testing.T) {
	r, w := io.Pipe()
	must(t, r.Close())
	if err := Write(w, concluded()); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}
