package history

import (
	"time"

	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

// seam is the most by which two Spans may miss each other through the conversion of a Node's clock.
const seam = 50 * time.Millisecond

type trackKey struct{ probe, node string }

// Track is all that one probe saw from one Node, with a Span for each change of outcome.
type Track []sample.Span

// Track returns what a probe saw from a Node.
func (h *History) Track(probe, node string) Track { return h.tracks[trackKey{probe, node}] }

func (t Track) extend(spans []sample.Span) Track {
	for _, s := range spans {
		if len(t) > 0 {
			last := &t[len(t)-1]
			if s.From.Sub(last.To) <= seam {
				s.From, s.To = last.To, period.Max(s.To, last.To)
				if s.Boot == last.Boot && (s.Error == "") == (last.Error == "") {
					last.To = s.To
					continue
				}
			}
		}
		t = append(t, s)
	}
	return t
}

func (t Track) where(want func(sample.Span) bool) period.Set {
	var periods []period.Period
	for _, s := range t {
		if want(s) {
			periods = append(periods, period.Of(s.From, s.To))
		}
	}
	return period.Union(periods...)
}

// Observed returns when the probe ran.
func (t Track) Observed() period.Set { return t.where(func(sample.Span) bool { return true }) }

// Good returns when the probe succeeded.
func (t Track) Good() period.Set { return t.where(func(s sample.Span) bool { return s.Error == "" }) }

// Bad returns when the probe failed.
func (t Track) Bad() period.Set { return t.where(func(s sample.Span) bool { return s.Error != "" }) }

// End is the last time that was observed, or zero.
func (t Track) End() time.Time {
	if len(t) == 0 {
		return time.Time{}
	}
	return t[len(t)-1].To
}

// ErrorIn returns the first error of a period.
func (t Track) ErrorIn(p period.Period) string {
	for _, s := range t {
		if s.Error != "" && p.Overlaps(period.Of(s.From, s.To)) {
			return s.Error
		}
	}
	return ""
}

// Restarts returns the times between heartbeats that differ in their Boot.
func (t Track) Restarts() []period.Period {
	var restarts []period.Period
	for i := 1; i < len(t); i++ {
		if t[i].Boot != t[i-1].Boot {
			restarts = append(restarts, period.Of(t[i-1].To, t[i].From))
		}
	}
	return restarts
}
