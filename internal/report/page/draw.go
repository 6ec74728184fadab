package page

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/seatrial/seatrial/internal/report"
)

// Heights are in pixels. Widths are in percent of the axis, which lets the picture follow the window with no script.
const (
	rowHeight = 20
	padding   = 5
	// thinnest keeps a moment visible.
	thinnest = 0.5
	// letterWidth holds on the shortest axis that the style sheet allows.
	letterWidth = 1.0
	maxTicks    = 9
)

type bar struct {
	span
	X, Width string
	Y        int
	// Label is empty if the bar has no room for it.
	Label          string
	Offset, Length string
}

type tick struct{ X, Label string }

func (t *timeline) draw() {
	used := map[*look]bool{}
	for _, g := range t.Groups {
		for _, l := range g.Lanes {
			t.drawLane(l)
			t.Intervals += len(l.Bars)
			for _, b := range l.Bars {
				used[b.Look] = true
			}
		}
	}
	t.Legend = slices.DeleteFunc(slices.Clone(looks), func(l *look) bool { return !used[l] })

	step := 1.0
	for _, round := range []float64{2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600} {
		if t.Seconds()/step > maxTicks {
			step = round
		}
	}
	for t.Seconds()/step > maxTicks {
		step *= 2
	}
	// A label at the very end would be cut.
	for at := 0.0; at < 0.95*t.Seconds(); at += step {
		t.Ticks = append(t.Ticks, tick{percent(100 * at / t.Seconds()), elapsed(at)})
	}
}

// Seconds is the length of the axis.
func (t *timeline) Seconds() float64 { return max(1, t.Ended.Sub(t.Began).Seconds()) }

// drawLane gives all spans of one look the first row in which they cover no other's.
func (t *timeline) drawLane(l *lane) {
	var rows [][]span
	for _, look := range looks {
		spans := bounded(slices.DeleteFunc(slices.Clone(l.spans), func(s span) bool { return s.Look != look }))
		if len(spans) == 0 {
			continue
		}
		row := slices.IndexFunc(rows, func(taken []span) bool { return !collide(taken, spans) })
		if row < 0 {
			row, rows = len(rows), append(rows, nil)
		}
		rows[row] = append(rows[row], spans...)
		for _, s := range spans {
			b := t.barOf(s, padding+row*rowHeight)
			// Taints overlap, and one bar would cover a part of the other's label.
			if slices.ContainsFunc(spans, func(other span) bool { return other != s && collide([]span{s}, []span{other}) }) {
				b.Label = ""
			}
			l.Bars = append(l.Bars, b)
		}
	}
	slices.SortStableFunc(l.Bars, func(a, b bar) int {
		if a.From.Equal(b.From) {
			return b.To.Compare(a.To)
		}
		return a.From.Compare(b.From)
	})
	for _, s := range bounded(l.blind) {
		l.Shades = append(l.Shades, t.barOf(s, 0))
	}
	l.Height = max(1, len(rows))*rowHeight + 2*padding - 2
}

// Painted has the bars in the order in which they are painted. A short bar is drawn wider than its time, and so overlaps the next:
// it goes over the longer ones, and an outage over all.
func (l *lane) Painted() []bar {
	depth := func(b bar) time.Duration {
		if b.Look == outage {
			return -1
		}
		return b.length()
	}
	return slices.SortedStableFunc(slices.Values(l.Bars), func(a, b bar) int { return cmp.Compare(depth(b), depth(a)) })
}

func collide(a, b []span) bool {
	return slices.ContainsFunc(a, func(x span) bool {
		return slices.ContainsFunc(b, func(y span) bool { return x.From.Before(y.To) && y.From.Before(x.To) })
	})
}

func (t *timeline) barOf(s span, y int) bar {
	place := func(at time.Time) float64 { return min(100, max(0, 100*at.Sub(t.Began).Seconds()/t.Seconds())) }
	width := max(thinnest, place(s.To)-place(s.From))
	b := bar{
		span: s, X: percent(min(place(s.From), 100-width)), Width: percent(width), Y: y,
		Offset: elapsed(max(0, s.From.Sub(t.Began).Seconds())), Length: length(s.length()),
	}
	labels := []string{s.Look.Word}
	if s.Look == operation {
		labels = append(labels, report.Text(s.Note))
	}
	for _, label := range labels {
		if float64(utf8.RuneCountInString(label)+1)*letterWidth <= width {
			b.Label = label
		}
	}
	return b
}

func percent(p float64) string { return fmt.Sprintf("%.2f%%", p) }

func elapsed(seconds float64) string {
	s := int64(seconds)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
