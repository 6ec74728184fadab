// Package merge joins the reports of shards and retries into runs, and runs into a history.
package merge

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/report"
)

// oneRun is how far apart the reports of a run with no ID may start. Nights are further apart.
const oneRun = 12 * time.Hour

// Runs sorts reports into runs, and merges each. The oldest is first.
func Runs(reports []*report.Run) (runs []*report.Run) {
	reports = slices.Clone(reports)
	slices.SortStableFunc(reports, func(a, b *report.Run) int { return a.Started.Compare(b.Started) })
	var groups []parts
	for _, part := range reports {
		at := len(groups) - 1
		for at >= 0 && !groups[at].has(part) {
			at--
		}
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], part)
	}
	for _, group := range groups {
		runs = append(runs, group.merge())
	}
	return runs
}

// parts are the reports of one run, in the order in which they started.
type parts []*report.Run

// has tells whether a later report is of this run: by its ID, or else by repeating a part of the run or filling a gap in it.
func (p parts) has(next *report.Run) bool {
	first := p[0]
	switch {
	case first.ID != "" || next.ID != "":
		return first.ID == next.ID
	case next.Started.Sub(first.Started) > oneRun:
		return false
	case slices.ContainsFunc(p, func(part *report.Run) bool { return repeats(part, next) }):
		return true
	}
	return !slices.ContainsFunc(p, func(part *report.Run) bool { return !complements(part, next) })
}

// repeats tells whether two reports have the same attempt, as a rerun's and a merged one do with those that they were made from.
func repeats(a, b *report.Run) bool {
	earlier := attempts(a)
	return !a.Started.IsZero() && a.Started.Equal(b.Started) && len(a.Cells)+len(b.Cells) == 0 ||
		slices.ContainsFunc(attempts(b), func(c report.Cell) bool { return !c.Started.IsZero() && slices.ContainsFunc(earlier, c.SameAttempt) })
}

// complements tells whether two reports have different cells, or are different shards of the same cells.
func complements(a, b *report.Run) bool {
	planned := slices.Concat(a.Cells, others(a))
	if !slices.ContainsFunc(slices.Concat(b.Cells, others(b)), func(c report.Cell) bool { return slices.ContainsFunc(planned, c.SameOverTime) }) {
		return true
	}
	return a.Shards != nil && b.Shards != nil && a.Shards.Of == b.Shards.Of && !overlap(a.Shards.Included, b.Shards.Included) &&
		slices.Equal(names(planned), names(b.Cells, others(b)))
}

func overlap[T comparable](a, b []T) bool {
	return slices.ContainsFunc(a, func(item T) bool { return slices.Contains(b, item) })
}

// names is sorted.
func names(lists ...[]report.Cell) (all []string) {
	for _, c := range slices.Concat(lists...) {
		all = append(all, c.BaseName())
	}
	slices.Sort(all)
	return slices.Compact(all)
}
