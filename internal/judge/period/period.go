// Package period does set arithmetic on stretches of time.
package period

import (
	"fmt"
	"slices"
	"sort"
	"time"
)

// Never is the time of what has not happened. It is after every other.
var Never = time.Date(9000, 1, 1, 0, 0, 0, 0, time.UTC)

// Period holds its From and not its To. It is empty unless To is the later.
type Period struct{ From, To time.Time }

// Of returns the period between two times.
func Of(from, to time.Time) Period { return Period{from, to} }

// Length is zero for an empty period.
func (p Period) Length() time.Duration { return max(0, p.To.Sub(p.From)) }

// Holds reports whether a time is in the period.
func (p Period) Holds(t time.Time) bool { return !t.Before(p.From) && t.Before(p.To) }

// Within returns the part that is also in q.
func (p Period) Within(q Period) Period { return Period{Max(p.From, q.From), Min(p.To, q.To)} }

// Overlaps reports whether the two share any time.
func (p Period) Overlaps(q Period) bool { return p.Within(q).Length() > 0 }

// Widen moves both ends outwards.
func (p Period) Widen(before, after time.Duration) Period {
	return Period{p.From.Add(-before), p.To.Add(after)}
}

func (p Period) String() string {
	return fmt.Sprintf("for %d ms from %s", p.Length().Milliseconds(), Clock(p.From))
}

// Clock writes a time so that it can be searched for in the Journal.
func Clock(t time.Time) string { return t.UTC().Format("15:04:05.000Z") }

// Min returns the earlier time.
func Min(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

// Max returns the later time.
func Max(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// Set is periods in order, none of them empty and no two touching.
type Set []Period

// Union returns the time that is in any of the periods.
func Union(periods ...Period) Set {
	sorted := slices.Clone(periods)
	slices.SortFunc(sorted, func(a, b Period) int { return a.From.Compare(b.From) })
	out := sorted[:0]
	for _, p := range sorted {
		switch last := len(out) - 1; {
		case !p.To.After(p.From):
		case last >= 0 && !p.From.After(out[last].To):
			out[last].To = Max(out[last].To, p.To)
		default:
			out = append(out, p)
		}
	}
	return out
}

// Plus returns the time that is in the set or in any of the periods.
func (s Set) Plus(periods ...Period) Set { return Union(slices.Concat(s, periods)...) }

// Minus returns the time that is in the set and in none of the periods.
func (s Set) Minus(periods ...Period) Set {
	var out Set
	cuts := Union(periods...)
	for _, p := range s {
		for len(cuts) > 0 && cuts[0].From.Before(p.To) {
			if cuts[0].From.After(p.From) {
				out = append(out, Period{p.From, cuts[0].From})
			}
			p.From = Max(p.From, cuts[0].To)
			if cuts[0].To.After(p.To) {
				break
			}
			cuts = cuts[1:]
		}
		if p.Length() > 0 {
			out = append(out, p)
		}
	}
	return out
}

// Within returns the time that is in the set and in one of the periods. It reads only the part of the set that they span.
func (s Set) Within(periods ...Period) Set {
	keep := Union(periods...)
	if len(keep) == 0 {
		return nil
	}
	s = s[sort.Search(len(s), func(i int) bool { return s[i].To.After(keep[0].From) }):]
	s = s[:sort.Search(len(s), func(i int) bool { return !s[i].From.Before(keep[len(keep)-1].To) })]
	return s.Minus(s.Minus(keep...)...)
}

// Where returns the periods that are wanted, whole.
func (s Set) Where(want func(Period) bool) Set {
	return slices.DeleteFunc(slices.Clone(s), func(p Period) bool { return !want(p) })
}

// Over returns the periods that are longer than a limit.
func (s Set) Over(limit time.Duration) Set {
	return s.Where(func(p Period) bool { return p.Length() > limit })
}

// Overlaps reports whether the set shares any time with p.
func (s Set) Overlaps(p Period) bool { return slices.ContainsFunc(s, p.Overlaps) }

// Total is the sum of the lengths.
func (s Set) Total() time.Duration {
	var total time.Duration
	for _, p := range s {
		total += p.Length()
	}
	return total
}

// Longest returns the first of the longest periods, or an empty one.
func (s Set) Longest() Period {
	var longest Period
	for _, p := range s {
		if p.Length() > longest.Length() {
			longest = p
		}
	}
	return longest
}

// AtLeast returns the time that is in n or more of the sets.
func AtLeast(n int, sets ...Set) Set {
	depth := make([]Set, n)
	for _, s := range sets {
		for i := n - 1; i > 0; i-- {
			depth[i] = depth[i].Plus(depth[i-1].Within(s...)...)
		}
		depth[0] = depth[0].Plus(s...)
	}
	return depth[n-1]
}

// Densest returns a period of the given length that holds as much of the Set as any other does.
func (s Set) Densest(length time.Duration) (densest Period) {
	var most, whole time.Duration // whole is that of the periods from the first to next, which end within the window
	next := 0
	for first, start := range s {
		window := Of(start.From, start.From.Add(length))
		for next = max(next, first); next < len(s) && !s[next].To.After(window.To); next++ {
			whole += s[next].Length()
		}
		held := whole
		if next < len(s) {
			held += s[next].Within(window).Length()
		}
		if held > most {
			most, densest = held, window
		}
		if next > first {
			whole -= start.Length()
		}
	}
	return densest
}
