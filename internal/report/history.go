package report

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// History is how each cell has fared over several runs.
type History struct {
	// Runs are oldest first.
	Runs  []PastRun     `json:"runs"`
	Cells []CellHistory `json:"cells"`
}

// PastRun is one run of a History.
type PastRun struct {
	// Name is its ID, or else when it started.
	Name    string           `json:"name"`
	Started time.Time        `json:"started,omitzero"`
	Verdict diagnose.Verdict `json:"verdict"`
}

// CellHistory has a result for each of the History's runs.
type CellHistory struct {
	Name    string       `json:"name"`
	Results []PastResult `json:"results"`
	// Ran counts the runs in which the cell ran. Flakes counts those in which it passed only on a retry, or alone between two passes did not.
	Ran       int     `json:"ran"`
	Flakes    int     `json:"flakes"`
	FlakeRate float64 `json:"flakeRate"`
	// FirstBad names the run since which the cell has not passed. It is empty if it passed when it last ran.
	FirstBad string `json:"firstBad,omitempty"`
}

// PastResult is a cell's outcome in one run. It is not-run in a run that did not have the cell.
type PastResult struct {
	Verdict diagnose.Verdict `json:"verdict"`
	Flaky   bool             `json:"flaky,omitempty"`
	// Why is the cell's gist.
	Why     string  `json:"why,omitempty"`
	Seconds float64 `json:"seconds,omitempty"`
}

// Mark is the verdict's sign, or a tilde for a pass on a retry.
func (r PastResult) Mark() string {
	if r.Flaky {
		return "~"
	}
	return Mark(r.Verdict)
}

// Flakiness is the flake rate in words.
func (c CellHistory) Flakiness() string {
	if c.Ran == 0 {
		return "never ran"
	}
	return fmt.Sprintf("%.0f%% (%d of %d)", 100*c.FlakeRate, c.Flakes, c.Ran)
}

func (c CellHistory) marks() string {
	var marks []string
	for _, result := range c.Results {
		marks = append(marks, result.Mark())
	}
	return strings.Join(marks, " ")
}

const historyLegend = "✓ passed, ~ passed on a retry, ✗ failed, ? inconclusive, - not run"

func (h *History) print(w io.Writer) {
	if h == nil {
		return
	}
	fmt.Fprintf(w, "\nHistory of %d runs, oldest first: %s\n", len(h.Runs), historyLegend)
	column := widest(h.Cells, func(c CellHistory) string { return c.Name })
	for _, c := range h.Cells {
		line := fmt.Sprintf("  %-*s  %s  flake rate %s", column, Text(c.Name), c.marks(), c.Flakiness())
		if c.FirstBad != "" {
			line += "; first bad run " + Text(c.FirstBad)
		}
		fmt.Fprintln(w, line)
	}
}
