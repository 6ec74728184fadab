package selftest

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/replay"
)

// Row is what one fault came to. Its Verdict is a pass if the cell failed with the fault's cause first.
type Row struct {
	Fault   string           `json:"fault"`
	Verdict diagnose.Verdict `json:"verdict"`
	// Red are the checks that failed, and Causes the codes in the order given.
	Red    []string `json:"red"`
	Causes []string `json:"causes"`
	// Seconds runs from when the fault could first be seen to the verdict.
	Seconds  float64 `json:"seconds"`
	Reason   string  `json:"reason,omitempty"`
	Evidence string  `json:"evidence,omitempty"`
}

// Table is the outcome of a self-test.
type Table struct {
	Schema  string           `json:"schema"`
	Verdict diagnose.Verdict `json:"verdict"`
	Faults  []Row            `json:"faults"`
	// MedianSeconds is over the faults that passed.
	MedianSeconds float64 `json:"medianSeconds"`
}

// Judge reads a run of the planned cells.
func Judge(plans []cell.Plan, run *report.Run) Table {
	t := Table{Schema: report.Schema, Verdict: diagnose.Pass}
	for i, plan := range plans {
		host := run.Cells[i]
		if plan.Fault != "" {
			t.Faults = append(t.Faults, row(plan.Fault, host))
		}
		for _, code := range plan.SharedFaults {
			result := report.Cell{Reason: cmp.Or(host.Reason, "its cluster was not healthy")}
			if bundle := cell.SharedFaultBundle(host.Evidence, code); host.Evidence != "" {
				if saved, err := cell.ReadResult(bundle); err == nil {
					result, result.Evidence = saved, bundle
				}
			}
			t.Faults = append(t.Faults, row(code, result))
		}
	}
	slices.SortFunc(t.Faults, func(a, b Row) int { return strings.Compare(a.Fault, b.Fault) })
	var seconds []float64
	for _, r := range t.Faults {
		if r.Verdict == diagnose.Pass {
			seconds = append(seconds, r.Seconds)
		} else if r.Verdict == diagnose.Fail {
			t.Verdict = diagnose.Fail
		} else if t.Verdict == diagnose.Pass {
			t.Verdict = diagnose.Inconclusive
		}
	}
	if slices.Sort(seconds); len(seconds) > 0 {
		t.MedianSeconds = (seconds[(len(seconds)-1)/2] + seconds[len(seconds)/2]) / 2
	}
	return t
}

func row(code string, result report.Cell) Row {
	r := Row{Fault: code, Red: []string{}, Causes: []string{}, Seconds: result.FaultSeconds, Reason: result.Reason, Evidence: result.Evidence}
	for _, c := range result.Checks {
		if c.Status == check.Fail {
			r.Red = append(r.Red, c.ID)
		}
	}
	for _, cause := range result.Causes {
		r.Causes = append(r.Causes, cause.Code)
	}
	shown, _ := fault.Load(code) // the plan has loaded it
	switch {
	case strings.HasPrefix(result.Reason, replay.ErrDiffers.Error()):
		r.Verdict = diagnose.NotRun
	case len(r.Red) > 0 && len(r.Causes) > 0 && r.Causes[0] == cmp.Or(shown.Cause, code):
		r.Verdict = diagnose.Pass
	case len(r.Causes) > 0 || result.Verdict == diagnose.Pass:
		r.Verdict = diagnose.Fail
	default:
		r.Verdict = diagnose.NotRun
	}
	return r
}

// Write prints a line per fault.
func (t Table) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tFAULT\tRED\tCAUSE\tSECONDS")
	passed := 0
	for _, r := range t.Faults {
		if r.Verdict == diagnose.NotRun {
			fmt.Fprintf(table, "-\t%s\t\t\tnot run: %s\n", r.Fault, report.Text(r.Reason))
			continue
		}
		mark := "✗"
		if r.Verdict == diagnose.Pass {
			mark, passed = "✓", passed+1
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%.0f\n", mark, r.Fault, brief(r.Red), cmp.Or(strings.Join(r.Causes, ", "), "none"), r.Seconds)
	}
	fmt.Fprintf(table, "\n%d of %d faults got the right first cause, in a median of %.0f s\n", passed, len(t.Faults), t.MedianSeconds)
	return table.Flush()
}

// brief names one check. The Cluster's own condition only sums up the others.
func brief(ids []string) string {
	switch len(ids) {
	case 0:
		return "none"
	case 1:
		return ids[0]
	}
	return fmt.Sprintf("%s +%d", ids[slices.IndexFunc(ids, func(id string) bool { return id != check.ClusterAvailable.ID })], len(ids)-1)
}
