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
	// Files, Objects and Cells count what was judged.
	Files, Objects, Cells int
	// PassedOver names the files that have no object.
	PassedOver []string
}

// Verdict is Pass or Fail.
func (r Result) Verdict() diagnose.Verdict {
	if slices.ContainsFunc(r.Findings, func(f Finding) bool { return r.Strict || !f.Warning }) {
		return diagnose.Fail
	}
	return diagnose.Pass
}

func (r Result) split() (causes, warnings []Finding) {
	causes, warnings = []Finding{}, []Finding{}
	for _, f := range r.Findings {
		if f.Warning {
			warnings = append(warnings, f)
		} else {
			causes = append(causes, f)
		}
	}
	return causes, warnings
}

// Write prints the result as json, sarif or github, and otherwise as text.
func (r Result) Write(w io.Writer, format string) error {
	var out strings.Builder
	switch format {
	case "json":
		causes, warnings := r.split()
		return report.EncodeJSON(w, struct {
			Schema   string           `json:"schema"`
			Verdict  diagnose.Verdict `json:"verdict"`
			Checks   []check.Result   `json:"checks"`
			Causes   []Finding        `json:"causes"`
			Warnings []Finding        `json:"warnings"`
		}{report.Schema, r.Verdict(), []check.Result{}, causes, warnings})
	case "sarif":
		return report.EncodeJSON(w, r.sarif())
	case "github":
		for _, f := range r.Findings {
			fmt.Fprintf(&out, "::%s file=%s,line=%d,title=%s::%s\n", f.level(), githubProperty.Replace(report.Text(relative(f.File))), f.Line,
				githubProperty.Replace(f.Code), githubMessage(f.Message+"\nFix: "+f.Fix))
		}
	default:
		for _, f := range r.Findings {
			fmt.Fprintf(&out, "%s: %s: %s\n    %s\n    Fix: %s\n\n", report.Text(f.String()), f.level(), f.Code, report.Text(f.Message), report.Text(f.Fix))
		}
	}
	_, err := fmt.Fprintln(w, out.String()+r.summary())
	return err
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
	causes, warnings := r.split()
	mark, judged := "✓", facts.Count(r.Objects, "object")
	if r.Verdict() == diagnose.Fail {
		mark = "✗"
	}
	if r.Cells > 0 && r.Objects == 0 {
		judged = facts.Count(r.Cells, "cell")
	} else if r.Cells > 0 {
		judged += " and " + facts.Count(r.Cells, "cell")
	}
	judged += " in " + facts.Count(r.Files, "file")
	if len(r.PassedOver) > 0 {
		judged += "; no object in " + report.Text(strings.Join(r.PassedOver, ", "))
	}
	return fmt.Sprintf("%s %s, %s: %s", mark, facts.Count(len(causes), "error"), facts.Count(len(warnings), "warning"), judged)
}
