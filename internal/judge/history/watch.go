package history

import (
	"time"

	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/period"
)

const (
	// Backoff is the cap on a reflector's wait between attempts. Its jitter can double that.
	Backoff = 30 * time.Second
	// catchUp is how long a watch takes to deliver what it has missed.
	catchUp = 2 * time.Second
)

// Moment bounds when something happened. The two differ for what a watch delivered late.
type Moment struct{ Earliest, At time.Time }

var never = Moment{period.Never, period.Never}

// Happened reports whether the moment has come by a time.
func (m Moment) Happened(by time.Time) bool { return !m.At.After(by) }

// narrow prefers an object's own time for a late event. That time is cut to seconds, and is on the cluster's clock,
// so it counts only between the bounds.
func (m Moment) narrow(own time.Time) Moment {
	if own.IsZero() || own.After(m.At) || own.Add(time.Second).Before(m.Earliest) {
		return m
	}
	return Moment{period.Max(m.Earliest, own), period.Min(m.At, own.Add(time.Second))}
}

// Watch is how well one kind was followed.
type Watch struct {
	// Gaps are when it was down. One that has not ended lasts until period.Never.
	Gaps period.Set
	// Relists are the times that only a list made up for, so that what came and went in them is lost.
	Relists period.Set

	listed, delivered time.Time
	// behind is the start of the gap that the watch has yet to make up for, and caughtUp is when it will have.
	behind, caughtUp time.Time
}

func (w *Watch) down() bool { return len(w.Gaps) > 0 && w.Gaps[len(w.Gaps)-1].To.Equal(period.Never) }

func (w *Watch) mark(line Line) {
	switch {
	case line.Type == entry.GapBegan && !w.down():
		if !line.Time.Before(w.caughtUp) {
			w.behind = line.Time
		}
		w.Gaps, w.caughtUp = append(w.Gaps, period.Of(line.Time, period.Never)), period.Never
	case line.Type == entry.GapEnded && w.down():
		w.Gaps[len(w.Gaps)-1].To = line.Time
		// A server may accept a watch and then call it expired. The list follows after another backoff.
		w.caughtUp = period.Min(w.caughtUp, line.Time.Add(2*Backoff))
	}
}

func (w *Watch) deliver(line Line) Moment {
	when := Moment{line.Time, line.Time}
	switch {
	case w.listed.IsZero() && line.Type == entry.Listed:
		w.listed, when.Earliest, w.caughtUp = line.Time, time.Time{}, line.Time
	case line.Type != entry.Listed && len(w.Gaps) > 0 && line.Time.Sub(w.Gaps[len(w.Gaps)-1].To) > catchUp:
		w.caughtUp = period.Min(w.caughtUp, line.Time)
	case line.Time.Before(w.caughtUp):
		when.Earliest, w.caughtUp = w.behind, period.Min(w.caughtUp, line.Time.Add(catchUp))
	case line.Type == entry.Listed:
		when.Earliest = period.Max(w.delivered, line.Time.Add(-2*Backoff))
	}
	if line.Type == entry.Listed && !when.Earliest.IsZero() {
		w.Relists, w.caughtUp = w.Relists.Plus(period.Of(when.Earliest, when.At)), line.Time
	}
	w.delivered = line.Time
	return when
}

// Listed is when the kind was first known, or period.Never.
func (w *Watch) Listed() time.Time {
	if w.listed.IsZero() {
		return period.Never
	}
	return w.listed
}

// Through returns the time up to which every change has been delivered by now.
func (w *Watch) Through(now time.Time) time.Time {
	if now.Before(w.caughtUp) {
		return w.behind
	}
	return now.Add(-catchUp)
}
