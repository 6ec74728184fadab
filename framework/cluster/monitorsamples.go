package cluster

import (
	"slices"
	"sync"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/sample"
	"github.com/seatrial/seatrial/internal/observe"
)

// source is a probe, and the Node that runs it if any does.
type source struct{ probe, node string }

func (s source) String() string {
	if s.node == "" {
		return s.probe
	}
	return s.probe + " on " + s.node
}

// samples gathers Spans into entries of the Journal. They are no part of a Snapshot, so they wake none of the Cluster's waits.
type samples struct {
	journal *observe.Journal

	mu      sync.Mutex
	pending []sample.Series
	latest  map[source]sample.Span
	flushed chan struct{}
}

func newSamples(journal *observe.Journal) *samples {
	return &samples{journal: journal, latest: map[source]sample.Span{}, flushed: make(chan struct{})}
}

func (s *samples) add(from source, span sample.Span) {
	if span.Error != "" {
		span.Error = snapshot.ReduceText(span.Error)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest[from] = span
	i := slices.IndexFunc(s.pending, func(series sample.Series) bool { return from == source{series.Probe, series.Node} })
	if i < 0 {
		s.pending = append(s.pending, sample.Series{Probe: from.probe, Node: from.node, Spans: []sample.Span{span}})
		return
	}
	series := &s.pending[i]
	if last := &series.Spans[len(series.Spans)-1]; last.To.Equal(span.From) && last.Boot == span.Boot && (last.Error == "") == (span.Error == "") {
		last.To = span.To
	} else {
		series.Spans = append(series.Spans, span)
	}
}

func (s *samples) last(from source) (sample.Span, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	span, sampled := s.latest[from]
	return span, sampled
}

func (s *samples) flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.pending) > 0 {
		s.journal.Append(observe.Entry{Type: observe.Sampled, Samples: s.pending})
	}
	close(s.flushed)
	s.pending, s.flushed = nil, make(chan struct{})
}

func (s *samples) nextFlush() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.flushed
}
