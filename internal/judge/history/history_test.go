package history

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

func at(second int) time.Time { return time.Date(2026, 3, 1, 12, 0, second, 0, time.UTC) }

func add(t *testing.T, h *History, second int, verb, kind, object string) {
	t.Helper()
	line := Line{Time: at(second), Type: verb, Side: "workload", Kind: kind, Object: json.RawMessage(object)}
	if object != "" {
		line.Objects = []json.RawMessage{line.Object}
	}
	if err := h.Add(line); err != nil {
		t.Fatal(err)
	}
}

func TestWhatChangesNothingIsNotKept(t *testing.T) {
	var h History
	for i := range 50 {
		add(t, &h, i, entry.Changed, "Node", fmt.Sprintf(`{"metadata":{"name":"a","resourceVersion":"%d"}}`, i))
		series := sample.Series{Probe: sample.API, Spans: []sample.Span{{From: at(i), To: at(i + 1)}}}
		if err := h.Add(Line{Time: at(i + 1), Type: entry.Sampled, Samples: []sample.Series{series}}); err != nil {
			t.Fatal(err)
		}
	}
	if states, spans := len(h.Nodes[0].States), len(h.Track(sample.API, "")); states != 1 || spans != 1 {
		t.Errorf("%d states and %d spans", states, spans)
	}
}

func TestALateEventIsBoundedByItsGapAndItsOwnTime(t *testing.T) {
	const running = `{"metadata":{"name":"p"},"spec":{"nodeName":"a"}}`
	const finished = `{"metadata":{"name":"p"},"spec":{"nodeName":"a"},
		"status":{"phase":"Succeeded","containerStatuses":[{"state":{"terminated":{"finishedAt":"2026-03-01T12:00:25Z"}}}]}}`
	for name, c := range map[string]struct {
		second       int
		verb, object string
		want         Moment
	}{
		"on resuming":         {41, entry.Deleted, running, Moment{at(10), at(41)}},
		"with its own time":   {41, entry.Changed, finished, Moment{at(25), at(26)}},
		"after catching up":   {50, entry.Deleted, running, Moment{at(50), at(50)}},
		"in the next listing": {60, entry.Listed, "", Moment{at(10), at(60)}},
	} {
		var h History
		add(t, &h, 0, entry.Listed, "Pod", running)
		add(t, &h, 10, entry.GapBegan, "Pod", "")
		add(t, &h, 40, entry.GapEnded, "Pod", "")
		add(t, &h, c.second, c.verb, "Pod", c.object)
		if got := h.Pods[0].Ended; got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
