package page

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// state is something that holds for a while. Its Note tells it from others of its Look, as a taint's key does.
type state struct {
	Look *look
	Note string
}

// span is a time through which a state held.
type span struct {
	state
	From, To time.Time
	// Open says that its end was not seen.
	Open bool
}

func (s span) length() time.Duration { return s.To.Sub(s.From) }

// track turns what holds at each moment into spans.
type track struct{ ended, open []span }

// set says all that holds from a time on.
func (t *track) set(at time.Time, states ...state) {
	t.open = slices.DeleteFunc(t.open, func(s span) bool {
		over := !slices.Contains(states, s.state)
		if over {
			s.To = later(s.From, at)
			t.ended = append(t.ended, s)
		}
		return over
	})
	for _, now := range states {
		if !slices.ContainsFunc(t.open, func(s span) bool { return s.state == now }) {
			t.open = append(t.open, span{state: now, From: at})
		}
	}
}

func (t *track) until(end time.Time) []span {
	all := slices.Clone(t.ended)
	for _, s := range t.open {
		s.To, s.Open = later(s.From, end), true
		all = append(all, s)
	}
	return inOrder(all)
}

// inOrder puts the longer of two that begin together first, so that the shorter is drawn over it.
func inOrder(spans []span) []span {
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Or(a.From.Compare(b.From), b.To.Compare(a.To)) })
	return spans
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// unite joins the spans that are no further apart than slack. If note is given, it says what each result was made of.
func unite(spans []span, slack time.Duration, note func(parts []span) string) (united []span) {
	spans = inOrder(slices.Clone(spans))
	for len(spans) > 0 {
		whole, n := spans[0], 1
		for ; n < len(spans) && spans[n].From.Sub(whole.To) <= slack; n++ {
			whole.To, whole.Open = later(whole.To, spans[n].To), whole.Open || spans[n].Open
		}
		if note != nil {
			whole.Note = note(spans[:n])
		}
		united, spans = append(united, whole), spans[n:]
	}
	return united
}

// without cuts holes, which are in order and apart, out of spans.
func without(spans, holes []span) (rest []span) {
	for _, s := range spans {
		whole := true
		for _, hole := range holes {
			if !hole.From.Before(s.To) || !hole.To.After(s.From) {
				continue
			}
			if hole.From.After(s.From) {
				rest = append(rest, span{state: s.state, From: s.From, To: hole.From, Open: true})
			}
			s.From, whole = hole.To, false
		}
		if whole || s.To.After(s.From) {
			rest = append(rest, s)
		}
	}
	return rest
}

// maxSpans bounds the spans of one look in one lane.
const maxSpans = 40

// bounded joins the nearest of too many spans, and says so in their notes.
func bounded(spans []span) []span {
	joined := spans
	for slack := 10 * time.Millisecond; len(joined) > maxSpans && slack > 0; slack *= 2 {
		joined = unite(spans, slack, func(parts []span) string {
			if len(parts) == 1 {
				return parts[0].Note
			}
			var total time.Duration
			for _, part := range unite(parts, 0, nil) {
				total += part.length()
			}
			return sentences(fmt.Sprintf("%d intervals shown as one, %s in all", len(parts), length(total)), parts[0].Note)
		})
	}
	return joined[:min(len(joined), maxSpans)]
}

func sentences(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + "; " + b
}
