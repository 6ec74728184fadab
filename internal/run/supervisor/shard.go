package supervisor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
)

// Shard is one of the parts into which a run's cells are split. The zero value is the whole run.
type Shard struct{ Index, Of int }

var shardForm = regexp.MustCompile(`^(\d+)/(\d+)$`)

// ParseShard reads I/N, or nothing.
func ParseShard(text string) (s Shard, err error) {
	if match := shardForm.FindStringSubmatch(text); match != nil {
		s.Index, _ = strconv.Atoi(match[1]) // too many digits give the largest number
		s.Of, _ = strconv.Atoi(match[2])
	}
	if text != "" && (s.Index < 1 || s.Index > s.Of || s.Of > artifacts.MaxShards) {
		return s, fmt.Errorf("--shard cannot be %q: write I/N, such as 2/3, with I from 1 to N and N at most %d", text, artifacts.MaxShards)
	}
	return s, nil
}

// split gives each cell a shard, from 1: the longest cell first, each to the shard that has least.
// It depends on nothing but its arguments, and with no durations deals the cells out in their order.
func split(names []string, shards int, seconds map[string]int) map[string]int {
	var known []int
	for _, name := range names {
		if took, timed := seconds[name]; timed {
			known = append(known, took)
		}
	}
	usual := median(known)
	cost := func(name string) int {
		took, timed := seconds[name]
		if !timed {
			took = usual
		}
		return max(took, 1)
	}
	names = slices.Clone(names)
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(cost(b), cost(a)) })
	load, of := make([]int, shards), map[string]int{}
	for _, name := range names {
		least := slices.Index(load, slices.Min(load))
		load[least], of[name] = load[least]+cost(name), least+1
	}
	return of
}

// durations gives each cell's median over the runs in which it passed, and failing those over the others: a failure ends a cell early or late.
func durations(runs []*report.Run) map[string]int {
	passed, others := map[string][]int{}, map[string][]int{}
	for _, run := range runs {
		for _, c := range run.Cells {
			switch {
			case c.Verdict == diagnose.Pass:
				passed[c.Name] = append(passed[c.Name], int(c.Seconds))
			case c.Verdict != diagnose.NotRun || c.Optional:
				others[c.Name] = append(others[c.Name], int(c.Seconds))
			}
		}
	}
	seconds := map[string]int{}
	for _, all := range []map[string][]int{others, passed} {
		for name, times := range all {
			seconds[name] = median(times)
		}
	}
	return seconds
}

func median(numbers []int) int {
	if len(numbers) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)/2]
}
