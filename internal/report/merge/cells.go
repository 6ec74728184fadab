package merge

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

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
func (p parts) cells() (cells []report.Cell) {
	var groups [][]report.Cell
	for _, part := range p {
		for _, attempt := range attempts(part) {
			groups = group(groups, attempt)
		}
	}
	for _, tried := range groups {
		slices.SortStableFunc(tried, func(a, b report.Cell) int { return a.Started.Compare(b.Started) })
		last := tried[0]
		for _, attempt := range tried[1:] {
			last = attempt.After(last)
		}
		cells = append(cells, last)
	}
	for _, part := range p {
		for _, c := range others(part) {
			if c.Verdict = diagnose.NotRun; !slices.ContainsFunc(cells, c.Same) {
				cells = append(cells, absent(c, p.of(part.Provider).shards()))
			}
		}
	}
	qualify(cells)
	if p.shards() != nil {
		slices.SortFunc(cells, func(a, b report.Cell) int { return cmp.Compare(a.Name, b.Name) })
	}
	return cells
}

// group adds an attempt to those of its cell, unless it is there already.
func group(groups [][]report.Cell, attempt report.Cell) [][]report.Cell {
	at := slices.IndexFunc(groups, func(tried []report.Cell) bool { return every(tried, attempt.Same) })
	if at < 0 {
		return append(groups, []report.Cell{attempt})
	}
	if seen := slices.IndexFunc(groups[at], attempt.SameAttempt); seen >= 0 {
		groups[at][seen].Dir = cmp.Or(groups[at][seen].Dir, attempt.Dir)
	} else {
		groups[at] = append(groups[at], attempt)
	}
	return groups
}

// qualify gives different cells of one name their providers' names, and numbers those that share that too.
func qualify(cells []report.Cell) {
	named := map[string][]*report.Cell{}
	for i := range cells {
		named[cells[i].BaseName()] = append(named[cells[i].BaseName()], &cells[i])
	}
	for name, sharing := range named {
		slices.SortStableFunc(sharing, func(a, b *report.Cell) int { return a.Started.Compare(b.Started) })
		count := map[string]int{}
		for _, c := range sharing {
			c.Name = name
			if len(sharing) > 1 {
				c.Name += report.Qualifier + c.Provider
			}
			count[c.Provider]++
			if n := count[c.Provider]; n > 1 {
				c.Name += fmt.Sprint("-", n)
			}
			for i := range c.Attempts {
				c.Attempts[i].Name = c.Name
			}
		}
	}
}

// absent is a cell that no shard has reported. Nobody found that it cannot run, so being optional does not excuse it.
func absent(c report.Cell, shards *report.Shards) report.Cell {
	c.Optional, c.Started = false, time.Time{}
	c.Reason = "no shard took it: give every shard the same --config, --select and --durations"
	if slices.Contains(shards.Missing, c.Shard) {
		c.Reason = missing(&report.Shards{Of: shards.Of, Missing: []int{c.Shard}})
	}
	return c
}

func others(r *report.Run) []report.Cell {
	if r.Shards == nil {
		return nil
	}
	return r.Shards.Others
}

func every[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}
