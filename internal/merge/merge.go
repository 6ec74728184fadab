package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

func (p parts) merge() *report.Run {
	run := &report.Run{ID: p[0].ID, Provider: p[0].Provider, Started: p[0].Started, Shards: p.shards()}
	var versions, labs, reasons []string
	for _, part := range p {
		versions, labs, reasons = append(versions, part.Version), append(labs, part.Lab), append(reasons, p.reasons(part)...)
		run.Seconds = max(run.Seconds, part.Started.Sub(run.Started).Seconds()+part.Seconds)
		for _, combination := range part.Impossible {
			if !slices.Contains(run.Impossible, combination) {
				run.Impossible = append(run.Impossible, combination)
			}
		}
	}
	run.Version, run.Lab, run.Reason = join(versions, ", "), join(labs, ", "), join(append(reasons, missing(run.Shards)), "\n")
	run.Cells = p.cells(run.Shards)
	run.Conclude()
	return run
}

func join(texts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(texts))), func(s string) bool { return s == "" }), separator)
}

// shards goes by the number of shards that the last report to name one has.
func (p parts) shards() (merged *report.Shards) {
	for _, part := range slices.Backward(p) {
		if merged == nil && part.Shards != nil {
			merged = &report.Shards{Of: part.Shards.Of}
		}
		if part.Shards != nil && part.Shards.Of == merged.Of {
			merged.Included = slices.Compact(slices.Sorted(slices.Values(slices.Concat(merged.Included, part.Shards.Included))))
		}
	}
	for i := 1; merged != nil && i <= merged.Of; i++ {
		if !slices.Contains(merged.Included, i) {
			merged.Missing = append(merged.Missing, i)
		}
	}
	return merged
}

func missing(shards *report.Shards) string {
	if shards == nil || len(shards.Missing) == 0 {
		return ""
	}
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(shards.Missing), "[]"), " ", ", ")
	if len(shards.Missing) == 1 {
		return fmt.Sprintf("shard %s of %d is missing", list, shards.Of)
	}
	return fmt.Sprintf("shards %s of %d are missing", list, shards.Of)
}

// reasons says what cut a part short, unless a later one has all its cells. What it lacked when it was merged is worked out anew.
func (p parts) reasons(part *report.Run) (lines []string) {
	if slices.ContainsFunc(p, func(other *report.Run) bool {
		return ended(other).After(ended(part)) && slices.Equal(names(other.Cells), names(other.Cells, part.Cells)) && covers(other, part)
	}) {
		return nil
	}
	for line := range strings.SplitSeq(part.Reason, "\n") {
		if line == "" || line == missing(part.Shards) {
			continue
		}
		if title := part.Title(); title != "Run" {
			line = strings.ToLower(title) + ": " + line
		}
		lines = append(lines, line)
	}
	return lines
}

// covers tells whether a has every shard that b has. A merged report also lists the cells of those that it lacks.
func covers(a, b *report.Run) bool {
	return a.Shards == nil || b.Shards == nil || !overlap(a.Shards.Missing, b.Shards.Included)
}

func ended(r *report.Run) time.Time {
	return r.Started.Add(time.Duration(r.Seconds * float64(time.Second)))
}

type attemptKey struct {
	name    string
	started int64
	verdict diagnose.Verdict
}

func keyOf(c report.Cell) attemptKey { return attemptKey{c.Name, c.Started.UnixNano(), c.Verdict} }

// attempts lists every attempt in a report on its own.
func attempts(r *report.Run) (all []report.Cell) {
	for _, c := range r.Cells {
		all = append(all, c.Attempts...)
		c.Attempts, c.Flaky = nil, false
		all = append(all, c)
	}
	return all
}

// cells gives each cell its last outcome, with the earlier ones under it. A cell that no report has is not run.
func (p parts) cells(shards *report.Shards) (cells []report.Cell) {
	var order []string
	of, seen := map[string][]report.Cell{}, map[attemptKey]int{}
	for _, part := range p {
		for _, attempt := range attempts(part) {
			if at, repeated := seen[keyOf(attempt)]; repeated {
				of[attempt.Name][at].Dir = cmp.Or(of[attempt.Name][at].Dir, attempt.Dir)
				continue
			}
			if of[attempt.Name] == nil {
				order = append(order, attempt.Name)
			}
			seen[keyOf(attempt)], of[attempt.Name] = len(of[attempt.Name]), append(of[attempt.Name], attempt)
		}
	}
	for _, name := range order {
		slices.SortStableFunc(of[name], func(a, b report.Cell) int { return a.Started.Compare(b.Started) })
		last := of[name][0]
		for _, attempt := range of[name][1:] {
			last = attempt.After(last)
		}
		cells = append(cells, last)
	}
	for _, part := range p {
		if part.Shards == nil {
			continue
		}
		for _, c := range part.Shards.Others {
			if of[c.Name] == nil {
				of[c.Name], cells = []report.Cell{c}, append(cells, absent(c, shards))
			}
		}
	}
	if shards != nil {
		slices.SortFunc(cells, func(a, b report.Cell) int { return cmp.Compare(a.Name, b.Name) })
	}
	return cells
}

// absent is a cell that no shard has reported. Nobody found that it cannot run, so being optional does not excuse it.
func absent(c report.Cell, shards *report.Shards) report.Cell {
	c.Verdict, c.Optional, c.Started = diagnose.NotRun, false, time.Time{}
	c.Reason = "no shard took it: give every shard the same --config, --select and --durations"
	if slices.Contains(shards.Missing, c.Shard) {
		c.Reason = missing(&report.Shards{Of: shards.Of, Missing: []int{c.Shard}})
	}
	return c
}
