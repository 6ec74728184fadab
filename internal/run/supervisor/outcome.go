package supervisor

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/internal/version"
)

// unfinished is the reason until the end, so that the report of a run that was killed is never a pass.
const unfinished = "the run has not finished"

// report lays the outcomes so far over the run that this one goes on with, if there is one.
func (r *run) report(reason string) *report.Run {
	run := r.Report
	run.Version, run.Reason, run.Started = version.String(), reason, cmp.Or(run.Started, r.began)
	run.Cells, run.Seconds = slices.Clone(run.Cells), run.Seconds+time.Since(r.began).Seconds()
	for _, c := range r.cells {
		if at := indexOf(run.Cells, c.Name); at >= 0 {
			run.Cells[at] = c.After(run.Cells[at])
		} else {
			run.Cells = append(run.Cells, c)
		}
	}
	run.Conclude()
	return &run
}

func indexOf(cells []report.Cell, name string) int {
	return slices.IndexFunc(cells, func(c report.Cell) bool { return c.Name == name })
}

// setAside keeps the bundle of a cell's earlier attempt.
func (r *run) setAside(name string) error {
	r.reporting.Lock()
	defer r.reporting.Unlock()
	at := indexOf(r.Report.Cells, name)
	if at < 0 {
		return nil
	}
	if err := r.folder.SetAside(&r.Report.Cells[at]); err != nil {
		return err
	}
	return r.folder.Update(r.report(unfinished))
}

// conclude takes a cell's outcome into the report.
func (r *run) conclude(result report.Cell) error {
	r.reporting.Lock()
	defer r.reporting.Unlock()
	r.cells[indexOf(r.cells, result.Name)] = result
	run := r.report(unfinished)
	defer r.tell(run.Cells[indexOf(run.Cells, result.Name)])
	return r.folder.Update(run)
}

// tell prints an outcome in one piece, which no other cell's line can come between.
func (r *run) tell(result report.Cell) {
	if r.Outcomes == nil {
		return
	}
	var text bytes.Buffer
	report.PrintCell(&text, result)
	_, _ = text.WriteTo(r.board.Beside(progress.Coloured(r.Outcomes))) // the report has it too
}
