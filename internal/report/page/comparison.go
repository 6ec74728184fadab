package page

import (
	"fmt"
	"io"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/compare"
)

// comparison is what the template of two runs is given.
type comparison struct {
	compare.Comparison
	head
	// Sections are the regressions, the improvements and the other changes.
	Sections []section
	// Regressed counts the cells in which anything got worse.
	Regressed int
}

type section struct {
	Anchor, Title, Class string
	// Cells are those whose verdict has changed.
	Cells  []sideBySide
	Groups []compare.Group
}

type sideBySide struct {
	Name  string
	Sides [2]side
}

// side is a cell in one of the runs. Its Cell is nil if that run lacks it.
type side struct {
	*report.Cell
	Run         string
	Explanation explanation
}

// WriteComparison writes the page of two runs side by side.
func WriteComparison(w io.Writer, c compare.Comparison) error {
	d := comparison{Comparison: c, head: newHead()}
	for _, s := range []struct {
		trend compare.Trend
		section
	}{
		{compare.Worse, section{Anchor: "regressions", Title: "Regressions", Class: "fail"}},
		{compare.Better, section{Anchor: "improvements", Title: "Improvements", Class: "pass"}},
		{compare.Neutral, section{Anchor: "other", Title: "Other changes", Class: "none"}},
	} {
		for i, pair := range c.Pairs {
			if pair.Trend == s.trend && pair.Differs {
				anchor := fmt.Sprint("cell-", i+1)
				s.Cells = append(s.Cells, sideBySide{pair.Name, [2]side{sideOf("Old", pair.Old, anchor), sideOf("New", pair.New, anchor)}})
			}
		}
		s.Groups = compare.Groups(slices.DeleteFunc(slices.Clone(c.Changes), func(change compare.Change) bool {
			return change.Trend != s.trend || change.OfVerdict()
		}))
		if len(s.Cells)+len(s.Groups) > 0 {
			d.Sections = append(d.Sections, s.section)
		}
	}
	for _, pair := range c.Pairs {
		if slices.ContainsFunc(c.Changes, func(change compare.Change) bool {
			return change.Trend == compare.Worse && slices.Contains(change.Cells, pair.Name)
		}) {
			d.Regressed++
		}
	}
	return execute(w, "comparison.html", d)
}

func sideOf(run string, c *report.Cell, anchor string) side {
	s := side{Cell: c, Run: run}
	if c != nil && c.Verdict != diagnose.Pass {
		s.Explanation = explain(*c, snapshotOrEmpty(c.Dir), anchor+"-"+run)
	}
	return s
}
