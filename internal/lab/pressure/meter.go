package pressure

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	interval = 15 * time.Second
	// window is long enough for the burst in which a cluster's nodes start.
	window = time.Minute
)

// Meter follows the pressure through a run.
type Meter struct {
	read func(context.Context) (node, printed string)
	// turn keeps the readings in order. A starved node can hold it for long.
	turn *semaphore.Weighted

	mu      sync.Mutex
	node    string
	last    counters
	periods []period
}

type period struct {
	Pressure
	end time.Time
}

// NewMeter takes a function that runs Script in a node. It returns nothing while there is none.
func NewMeter(read func(context.Context) (node, printed string)) *Meter {
	return &Meter{read: read, turn: semaphore.NewWeighted(1)}
}

// Watch takes readings until ctx ends.
func (m *Meter) Watch(ctx context.Context) {
	for ctx.Err() == nil {
		m.Read(ctx)
		select {
		case <-time.After(interval):
		case <-ctx.Done():
		}
	}
}

// Read takes a reading, unless ctx ends first.
func (m *Meter) Read(ctx context.Context) {
	if m.turn.Acquire(ctx, 1) != nil {
		return
	}
	defer m.turn.Release(1)
	node, printed := m.read(ctx)
	now := parse(printed, time.Now())
	if len(now.threads) == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if node == m.node {
		m.periods = append(m.periods, period{now.since(m.last), now.at})
	}
	m.node, m.last = node, now
}

// Worst gives the worst minute that ended after a time. It is zero if nothing could be measured.
func (m *Meter) Worst(since time.Time) Pressure {
	m.mu.Lock()
	defer m.mu.Unlock()
	return worstOf(m.periods, since)
}

func worstOf(periods []period, since time.Time) (worst Pressure) {
	for i, last := range slices.Backward(periods) {
		var sum Pressure
		for j := i; j >= 0 && sum.Over < window; j-- {
			sum = sum.plus(periods[j].Pressure)
		}
		// Less than a minute counts only in a run that has no more.
		if last.end.Before(since) || sum.Over < window && worst.Over > 0 {
			break
		}
		if sum.severity() >= worst.severity() {
			worst = sum
		}
	}
	return worst
}
