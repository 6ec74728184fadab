package probe

import (
	"context"
	"time"
)

// After a longer pause between two attempts the program was not running, and cannot speak for that time.
const pauseLimit = 5 * time.Second

// continuous is a probe that is tried again and again.
type continuous struct {
	name     string
	interval time.Duration
	// serial attempts wait for each other. Others overlap, so that one that hangs delays none.
	serial bool
	try    func(context.Context) error
	// Failures are left out until the first success, or until expected says that there should be one.
	expected func() bool
}

// run gives each attempt's outcome to the time from its start to the next one's, in order, until ctx ends.
func (c continuous) run(ctx context.Context, record func(Span)) {
	type attempt struct {
		start   time.Time
		outcome chan error
	}
	attempts := make(chan attempt, 64)
	go func() {
		defer close(attempts)
		for tick := time.Tick(c.interval); ctx.Err() == nil; <-tick {
			a := attempt{time.Now().UTC(), make(chan error, 1)}
			attempts <- a
			if c.serial {
				a.outcome <- c.try(ctx)
			} else {
				go func() { a.outcome <- c.try(ctx) }()
			}
		}
	}()
	last, begun := <-attempts, false
	for next := range attempts {
		span, err := Span{Probe: c.name, From: last.start, To: next.start}, <-last.outcome
		if err != nil {
			span.Error = err.Error()
		}
		begun = begun || err == nil || c.expected()
		if begun && ctx.Err() == nil && span.To.Sub(span.From) < pauseLimit {
			record(span)
		}
		last = next
	}
}
