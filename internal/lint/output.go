package lint

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/report"
)

// Result is the outcome of linting.
type Result struct {
	Findings []Finding
	// Strict makes a warning fail.
	Strict bool
	// Unreadable says that some file could not be judged.
	Unreadable bool
	// Files and Objects count what was judged.
	Files, Objects int
	Cells          []Outlook
	// PassedOver names the files that have no object.
	PassedOver []string
}

// Verdict is Pass or Fail.
func (r Result) Verdict() diagnose.Verdict {
	if r.Unreadable || slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.IsError() || r.Strict && f.Waived == "" }) {
		return diagnose.Fail
	}
	return diagnose.Pass
}

func (r Result) at(level string) []Finding {
	return slices.DeleteFunc(append([]Finding{}, r.Findings...), func(f Finding) bool { return f.level() != level })
}

// Write prints the result as json, sarif or github, and otherwise as text.
func (r Result) Write(w io.Writer, format string) error {
	var out strings.Builder
	switch format {
	case "json":
		type cell struct {
			Name string `json:"name"`
			Forecast
		}
		var cells []cell
		for _, o := range r.Cells {
			cells = append(cells, cell{o.Cell, o.Forecast()})
		}
		return report.EncodeJSON(w, struct {
			Schema   string           `json:"schema"`
			Verdict  diagnose.Verdict `json:"verdict"`
			Checks   []check.Result   `json:"checks"`
			Causes   []Finding        `json:"causes"`
			Warnings []Finding        `json:"warnings"`
			Waived   []Finding        `json:"waived,omitempty"`
			Cells    []cell           `json:"cells,omitempty"`
		}{report.Schema, r.Verdict(), []check.Result{}, r.at("error"), r.at("warning"), r.at("waived"), cells})
	case "sarif":
		return report.EncodeJSON(w, r.sarif())
	case "github":
		for _, f := range r.Findings {
			fmt.Fprintf(&out, "::%s file=%s,line=%d,title=%s::%s\n", f.levelOr("notice"), githubProperty.Replace(report.Text(relative(f.File))), f.Line,
				githubProperty.Replace(f.Code), githubMessage(f.Message+"\n"+f.advice()))
		}
	default:
		for _, f := range r.Findings {
			fmt.Fprintf(&out, "%s: %s: %s\n    %s\n    %s\n\n", report.Text(f.String()), f.level(), f.Code, report.Text(f.Message), report.Text(f.advice()))
		}
		r.writeCells(&out)
	}
	_, err := fmt.Fprintln(w, out.String()+r.summary())
	return err
}

// writeCells says which cells will run. The findings have said it of the others.
func (r Result) writeCells(out io.Writer) {
	for _, g := range Grouped(r.Cells, func(o Outlook) []string {
		if len(o.Lacking) > 0 && len(o.Unchecked) == 0 {
			return nil
		}
		return append([]string{fmt.Sprint(o.Forecast().WillRun)}, o.Unchecked...)
	}) {
		heading := "Will run"
		if !g.Forecast().WillRun {
			heading = "Will not run"
		}
		fmt.Fprintf(out, "%s: %s\n", heading, strings.Join(g.Cells, ", "))
		for _, unchecked := range g.Unchecked {
			fmt.Fprintf(out, "    Not yet checked: %s\n", report.Text(unchecked))
		}
		fmt.Fprintln(out)
	}
}

// levelOr is the finding's level in a format that has its own word for one that is waived.
func (f Finding) levelOr(waived string) string {
	if f.Waived != "" {
		return waived
	}
	return f.level()
}

func (f Finding) advice() string {
	if f.Waived != "" {
		return "Waived: " + f.Waived
	}
	return "Fix: " + f.Fix
}

var githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")

func githubMessage(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(report.Text(line), "%", "%25")
	}
	return strings.Join(lines, "%0A")
}

// relative gives a file as code review knows it: from the working directory, if it is under that.
func relative(file string) string {
	if here, err := filepath.Abs("."); err == nil {
		if short, err := filepath.Rel(here, file); err == nil && filepath.IsLocal(short) {
			file = short
		}
	}
	return filepath.ToSlash(filepath.Clean(file))
}

func (r Result) summary() string {
	mark, judged := "✓", facts.Count(r.Objects, "object")
	if r.Verdict() == diagnose.Fail {
		mark = "✗"
	}
	if len(r.Cells) > 0 && r.Objects == 0 {
		judged = facts.Count(len(r.Cells), "cell")
	} else if len(r.Cells) > 0 {
		judged += " and " + facts.Count(len(r.Cells), "cell")
	}
	judged += " in " + facts.Count(r.Files, "file")
	if len(r.PassedOver) > 0 {
		judged += "; no object in " + report.Text(strings.Join(r.PassedOver, ", "))
	}
	found := facts.Count(len(r.at("error")), "error") + ", " + facts.Count(len(r.at("warning")), "warning")
	if waived := len(r.at("waived")); waived > 0 {
		found += fmt.Sprintf(", %d waived", waived)
	}
	return fmt.Sprintf("%s %s: %s", mark, found, judged)
}
