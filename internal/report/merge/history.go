package merge

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

// History follows each cell of the last run through all of them, which are oldest first. It is nil for a single run.
func History(runs []*report.Run) *report.History {
	if len(runs) < 2 {
		return nil
	}
	h := &report.History{Cells: []report.CellHistory{}}
	last, paired := runs[len(runs)-1].Cells, make([][]int, len(runs))
	for i, run := range runs {
		paired[i] = report.Pair(run.Cells, last)
		name := fmt.Sprint("number ", i+1)
		if !run.Started.IsZero() {
			name = run.Started.UTC().Format(time.DateOnly + " 15:04")
		}
		h.Runs = append(h.Runs, report.PastRun{Name: cmp.Or(run.ID, name), Started: run.Started, Verdict: run.Verdict})
	}
	for n, c := range last {
		past := report.CellHistory{Name: c.Name}
		for i, run := range runs {
			result := report.PastResult{Verdict: diagnose.NotRun, Why: "the run did not have it"}
			if at := paired[i][n]; at >= 0 {
				then := run.Cells[at]
				result = report.PastResult{Verdict: then.Verdict, Flaky: then.Flaky, Why: then.Gist(), Seconds: then.Seconds}
			}
			past.Results = append(past.Results, result)
		}
		h.Cells = append(h.Cells, rate(past, h.Runs))
	}
	return h
}

// rate passes over the runs in which the cell did not run: they neither end a bad streak nor begin one.
func rate(c report.CellHistory, runs []report.PastRun) report.CellHistory {
	ran := slices.DeleteFunc(slices.Clone(c.Results), func(r report.PastResult) bool { return r.Verdict == diagnose.NotRun })
	passed := func(i int) bool { return i >= 0 && i < len(ran) && ran[i].Verdict == diagnose.Pass }
	for i, result := range ran {
		if result.Flaky || !passed(i) && passed(i-1) && passed(i+1) {
			c.Flakes++
		}
	}
	if c.Ran = len(ran); c.Ran > 0 {
		c.FlakeRate = float64(c.Flakes) / float64(c.Ran)
	}
	for i, result := range slices.Backward(c.Results) {
		if result.Verdict == diagnose.Pass {
			break
		}
		if result.Verdict != diagnose.NotRun {
			c.FirstBad = runs[i].Name
		}
	}
	return c
}
