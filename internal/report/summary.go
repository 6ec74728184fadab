package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// Summary writes Markdown for a release's notes: what was tested, with which versions, and what was not.
// It names no path of the machine that ran the cells, unless a cause does.
func (r *Run) Summary(w io.Writer) error {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s Seatrial %s %s\n\n%s\n", Mark(r.Verdict), strings.ToLower(r.Title()), timedOutcome(r.Verdict, r.Seconds), Markdown(r.setting()))
	if why := r.Why(); why != "" {
		fmt.Fprintf(&page, "\nWhy: %s\n", Markdown(strings.ReplaceAll(why, "\n", "; ")))
	}
	var tested, warnings, specs [][]string
	for _, c := range r.Cells {
		if c.Verdict == diagnose.NotRun {
			continue
		}
		why := c.Gist()
		if len(c.Causes) > 0 && why == c.Causes[0].Code {
			headline, _, _ := strings.Cut(c.Causes[0].Message, "\n")
			why += ": " + headline
		}
		tested = append(tested, []string{c.Name, c.Axes(), strings.Join(c.Suites, ", "), Mark(c.Verdict) + " " + c.Outcome(), TallyChecks(c.Checks), why})
		for _, warning := range c.Warnings {
			headline, _, _ := strings.Cut(warning.Message, "\n")
			warnings = append(warnings, []string{c.Name, warning.Code, headline})
		}
		if c.Conformance != nil {
			specs = append(specs, []string{c.Name, cmp.Or(c.Conformance.Mode, "a focus"), c.Conformance.String(), map[bool]string{true: "yes", false: "no"}[c.Conformance.Certifiable]})
		}
	}
	Table(&page, "Tested", []string{"Cell", "Setup", "Suites", "Result", "Checks", "Why"}, tested)
	Table(&page, "Warnings", []string{"Cell", "Code", "What"}, warnings)
	Table(&page, "Conformance", []string{"Cell", "Mode", "Specs", "Enough for certification"}, specs)
	Table(&page, "Not tested", []string{"What", "Where", "Why"}, r.untested())
	Table(&page, "Versions", []string{"Component", "Version", "What ran"}, r.versions())
	if h := r.History; h != nil {
		var rows [][]string
		for _, c := range h.Cells {
			rows = append(rows, []string{c.Name, c.marks(), c.Flakiness(), c.FirstBad})
		}
		Table(&page, fmt.Sprintf("History of %d runs", len(h.Runs)), []string{"Cell", "Oldest first", "Flake rate", "First bad run"}, rows)
		fmt.Fprintf(&page, "\n%s\n", Markdown(historyLegend))
	}
	_, err := io.WriteString(w, page.String())
	return err
}

func (r *Run) setting() string {
	text := "Cells: " + TallyCells(r.Cells) + "."
	for _, fact := range [][2]string{{"Provider", r.Provider}, {"Lab", r.Lab}, {"Seatrial", r.Version}, {"Run", r.ID}} {
		if fact[1] != "" {
			text += " " + fact[0] + ": " + fact[1] + "."
		}
	}
	if !r.Started.IsZero() {
		text += " Started: " + r.Started.UTC().Format(time.DateOnly) + "."
	}
	return text
}

// untested lists the cells that did not run, the checks that were skipped or waived, and the combinations that cannot be.
func (r *Run) untested() (rows [][]string) {
	var skipped []check.Result
	where := map[check.Result][]string{}
	for _, c := range r.Cells {
		if c.Verdict == diagnose.NotRun {
			rows = append(rows, []string{cmp.Or(c.Axes(), "the cell"), c.Name, c.Outcome() + ": " + c.Gist()})
		}
		for _, result := range c.Checks {
			if result.Status == check.Skipped || result.Status == check.Waived {
				if where[result] == nil {
					skipped = append(skipped, result)
				}
				where[result] = append(where[result], c.Name)
			}
		}
	}
	for _, result := range skipped {
		rows = append(rows, []string{result.ID, strings.Join(where[result], ", "), statusWord(result) + ": " + result.Message})
	}
	for _, c := range r.Impossible {
		rows = append(rows, []string{"the combination", c.Name, "impossible: " + c.Reason})
	}
	return rows
}

// versions gives each component one row, with every version of it that ran.
func (r *Run) versions() (rows [][]string) {
	versions, notes := map[string][]string{}, map[string][]string{}
	var names []string
	for _, c := range r.Cells {
		for _, component := range c.Components {
			if c.Verdict != diagnose.NotRun {
				names = append(names, component.Name)
				versions[component.Name], notes[component.Name] = append(versions[component.Name], component.Version), append(notes[component.Name], component.Note)
			}
		}
	}
	for _, name := range distinct(names) {
		rows = append(rows, []string{name, strings.Join(distinct(versions[name]), ", "), strings.Join(distinct(notes[name]), "; ")})
	}
	return rows
}

// distinct sorts, and drops repeats and what is empty.
func distinct(texts []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(texts))), func(s string) bool { return s == "" })
}
