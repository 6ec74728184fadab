package lint

import (
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Outlook says whether a cell will run.
type Outlook struct {
	Cell string
	Place
	// Lacking is all that is known to be missing, and Errors has the codes of the findings that stop the cell.
	Lacking, Errors []string
	// Unchecked is what only a run makes or fetches.
	Unchecked []string
}

// Forecast is an Outlook in JSON.
type Forecast struct {
	WillRun   bool     `json:"willRun"`
	Why       []string `json:"why,omitempty"`
	Unchecked []string `json:"unchecked,omitempty"`
}

// Forecast puts the reasons together.
func (o Outlook) Forecast() Forecast {
	why := slices.Clone(o.Lacking)
	if len(o.Errors) > 0 {
		why = append(why, "lint finds "+strings.Join(o.Errors, ", "))
	}
	return Forecast{len(why) == 0, why, o.Unchecked}
}

// Group is the cells of which the same is to be said.
type Group struct {
	Cells []string
	Outlook
}

// Grouped joins the cells for which lines gives the same, and leaves out those for which it gives nothing.
func Grouped(outlooks []Outlook, lines func(Outlook) []string) (groups []Group) {
	for _, o := range outlooks {
		at := slices.IndexFunc(groups, func(g Group) bool { return g.File == o.File && slices.Equal(lines(g.Outlook), lines(o)) })
		if at >= 0 {
			groups[at].Cells = append(groups[at].Cells, o.Cell)
		} else if len(lines(o)) > 0 {
			groups = append(groups, Group{[]string{o.Cell}, o})
		}
	}
	return groups
}

// NotRun warns of the cells that lack something.
func NotRun(outlooks []Outlook) (findings []Finding) {
	for _, g := range Grouped(outlooks, func(o Outlook) []string { return o.Lacking }) {
		subject := "The cell " + g.Cells[0]
		if len(g.Cells) > 1 {
			subject = facts.Count(len(g.Cells), "cell") + " (" + strings.Join(g.Cells, ", ") + ")"
		}
		findings = append(findings, Finding{Place: g.Place, Warning: true, Cause: diagnose.Cause{
			Code: cellNotRun.Code, Objects: []string{}, Message: subject + " will not run: " + strings.Join(g.Lacking, "; "), Fix: cellNotRun.Fix,
		}})
	}
	return findings
}

var cellNotRun = diagnose.Rule{
	Code:     "cell-not-run",
	Evidence: "A warning: a cell of a run config lacks a variable, a file or a setting. It names all of them",
	Fix:      "Give it what it lacks. A command under before can make files",
}
