package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/seatrial/seatrial/internal/judge/sample"
)

// page is an answer of "seatrial-probe recount", on the Node's clock.
type page struct {
	Now   time.Time `json:"now"`
	Spans []struct {
		Probe string `json:"probe"`
		sample.Span
	} `json:"spans"`
	Next json.RawMessage `json:"next"`
}

// nodeHistory reads one Node's history. Its cursor moves only with a whole page, so nothing is lost or taken twice.
type nodeHistory struct {
	node   string
	into   *samples
	line   *line
	cursor json.RawMessage
	clock  nodeClock
	// ends has where each probe's last Span ended, on the Node's clock.
	ends map[string]time.Time
}

func newNodeHistory(node string, into *samples) *nodeHistory {
	return &nodeHistory{node: node, into: into, ends: map[string]time.Time{}}
}

// read takes one page. It starts recount unless that is still running: a process for each read would load a small Node.
func (h *nodeHistory) read(ctx context.Context, recount program) error {
	if h.line == nil {
		h.line = openLine(ctx, recount)
	}
	asked := time.Now()
	got, err := h.line.ask(h.cursor)
	if err != nil {
		h.hangUp()
		return err
	}
	h.clock.compare(asked, got.Now, time.Now())
	h.cursor = got.Next
	for _, read := range got.Spans {
		from := source{read.Probe, h.node}
		span := read.Span
		span.From, span.To = h.clock.convert(span.From), h.clock.convert(span.To)
		// A better estimate of the clock must open no gap, and make no overlap.
		if last, _ := h.into.last(from); read.From.Equal(h.ends[read.Probe]) || span.From.Before(last.To) {
			span.From = last.To
		}
		if span.To.Before(span.From) {
			span.To = span.From
		}
		h.ends[read.Probe] = read.To
		h.into.add(from, span)
	}
	return nil
}

func (h *nodeHistory) hangUp() {
	if h.line != nil {
		h.line.end(context.Canceled)
		h.line = nil
	}
}

// line is a running recount.
type line struct {
	requests *json.Encoder
	answers  *json.Decoder
	ctx      context.Context
	end      context.CancelCauseFunc
}

func openLine(ctx context.Context, recount program) *line {
	ctx, end := context.WithCancelCause(ctx)
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	context.AfterFunc(ctx, func() { _, _ = requests.Close(), answers.Close() })
	go func() { end(cmp.Or(recount(ctx, in, out), errors.New("the connection has ended"))) }()
	return &line{json.NewEncoder(requests), json.NewDecoder(answers), ctx, end}
}

func (l *line) ask(cursor json.RawMessage) (got page, err error) {
	defer time.AfterFunc(requestTimeout, func() { l.end(fmt.Errorf("no answer in %s", requestTimeout)) }).Stop()
	if err = l.requests.Encode(cursor); err == nil {
		err = l.answers.Decode(&got)
	}
	if err != nil {
		return page{}, cmp.Or(context.Cause(l.ctx), err)
	}
	return got, nil
}

// nodeClock is how far a Node's clock is ahead of the harness's, give or take margin.
type nodeClock struct {
	known          bool
	offset, margin time.Duration
}

// compare keeps the closest estimate, until one contradicts it: then the clock has been set, or has drifted.
func (c *nodeClock) compare(asked, told, answered time.Time) {
	margin := answered.Sub(asked) / 2
	offset := told.Sub(asked.Add(margin))
	if !c.known || margin < c.margin || (offset-c.offset).Abs() > margin+c.margin {
		*c = nodeClock{true, offset, margin}
	}
}

func (c *nodeClock) convert(t time.Time) time.Time {
	if c.offset.Abs() <= c.margin {
		return t
	}
	return t.Add(-c.offset)
}
