package page

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

// card is a cell's part of the page.
type card struct {
	report.Cell
	evidence
	Anchor   string
	Standing standing
	// First is the first earlier attempt that did not pass, if one did not.
	First                         *report.Cell
	Explanation, FirstExplanation explanation
	Past                          *report.CellHistory
}

var notInAnchor = regexp.MustCompile(`[^A-Za-z0-9._-]+`)

func cardsOf(run *report.Run) []*card {
	var cards []*card
	taken := map[string]bool{}
	for _, cell := range run.Cells {
		c := &card{Cell: cell, Standing: standingOf(cell.Verdict, cell.Flaky)}
		// An anchor is made of the name, so that a link into one night's report fits the next.
		base := "cell-" + notInAnchor.ReplaceAllString(cell.Name, "-")
		c.Anchor = base
		for n := 2; taken[c.Anchor]; n++ {
			c.Anchor = fmt.Sprint(base, "-", n)
		}
		taken[c.Anchor] = true
		if slices.ContainsFunc(cell.Attempts, func(a report.Cell) bool { return a.Verdict != diagnose.Pass }) {
			c.First = new(cell.FirstFailure())
			c.FirstExplanation = explain(*c.First, snapshotOrEmpty(c.First.Dir), c.Anchor+"~first")
		}
		if h := run.History; h != nil {
			if at := slices.IndexFunc(h.Cells, func(past report.CellHistory) bool { return past.Name == cell.Name }); at >= 0 {
				c.Past = &h.Cells[at]
			}
		}
		s := noSnapshot()
		if cell.Verdict != diagnose.NotRun {
			c.evidence, s = readBundle(cell)
		}
		c.Explanation = explain(cell, s, c.Anchor)
		cards = append(cards, c)
	}
	return cards
}

// Result is the outcome in words, which names a quarantined or an optional cell as one.
func (c *card) Result() string {
	// Outcome says "optional" only where that excuses the cell.
	if c.Optional && (c.Quarantined || c.Verdict != diagnose.NotRun) {
		return c.Outcome() + " (optional)"
	}
	return c.Outcome()
}

// Urgent reports whether the cell ran, and keeps the run from passing.
func (c *card) Urgent() bool {
	return !c.Quarantined && (c.Verdict == diagnose.Fail || c.Verdict == diagnose.Inconclusive)
}

// SortedChecks has those that need attention first.
func (c *card) SortedChecks() []check.Result {
	rank := func(r check.Result) int {
		return slices.Index([]string{"fail", "open", "pass", "none"}, statusOf(r.Status).Class)
	}
	return slices.SortedStableFunc(slices.Values(c.Checks), func(a, b check.Result) int { return cmp.Compare(rank(a), rank(b)) })
}

// linkTo is empty unless a path stays below the page. Its start keeps a colon from being read as a scheme's.
func linkTo(path string) string {
	if !filepath.IsLocal(path) {
		return ""
	}
	return (&url.URL{Path: "./" + filepath.ToSlash(filepath.Clean(path)) + "/"}).EscapedPath()
}
