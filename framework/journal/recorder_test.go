package journal_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

func line(at time.Time, kind string, fields object) object {
	out := object{"time": at, "type": kind}
	maps.Copy(out, fields)
	return out
}

func encode(entry object) []byte {
	text, err := json.Marshal(entry)
	if err != nil {
		panic(err)
	}
	return append(text, '\n')
}

func (w *world) record() [][]byte {
	entries := slices.Concat([]object{
		line(epoch, entry.Began, object{"format": entry.Format}),
		line(w.window.From, entry.OperationBegan, object{"operation": w.op}),
		line(w.window.To, entry.OperationEnded, object{"operation": w.op}),
	}, w.watch("Node"), w.watch("Pod"), w.samples())
	// An operation's end is written once the samples have come.
	written := func(e object) time.Time {
		if e["type"] == entry.OperationEnded {
			return w.window.To.Add(sampleInterval)
		}
		return e["time"].(time.Time)
	}
	slices.SortStableFunc(entries, func(a, b object) int { return written(a).Compare(written(b)) })
	var lines [][]byte
	for _, e := range entries {
		lines = append(lines, encode(e))
	}
	return lines
}

// watch breaks at each outage. After a backoff it resumes, or, if the backoff was short, may list again.
func (w *world) watch(kind string) []object {
	events := slices.DeleteFunc(slices.Clone(w.events), func(e event) bool { return e.kind != kind })
	slices.SortStableFunc(events, func(a, b event) int { return a.at.Compare(b.at) })
	gaps, relists := w.unwatched[kind], period.Set{}
	for _, outage := range w.apiDown {
		if w.IntN(3) == 0 {
			gaps, relists = gaps.Plus(outage.Widen(0, w.seconds(0, 1))), relists.Plus(outage)
		} else {
			gaps = gaps.Plus(outage.Widen(0, w.seconds(0, min(30, outage.Length().Seconds()+1))))
		}
	}
	var entries []object
	present := map[string]object{}
	tell := func(at time.Time, verb, key string, value any) {
		entries = append(entries, line(at, verb, object{"side": "workload", "kind": kind, key: value}))
	}
	deliver := func(until, late time.Time, told bool) {
		for ; len(events) > 0 && events[0].at.Before(until); events = events[1:] {
			e := events[0]
			if present[e.id] = e.object; e.verb == entry.Deleted {
				delete(present, e.id)
			}
			if told {
				late = period.Max(late.Add(time.Millisecond), e.at.Add(w.seconds(0, 0.05)))
				tell(late, e.verb, "object", e.object)
			}
		}
	}
	list := func(at time.Time) {
		var objects []object
		for _, id := range slices.Sorted(maps.Keys(present)) {
			objects = append(objects, present[id])
		}
		tell(at, entry.Listed, "objects", objects)
	}
	list(epoch)
	resumed := epoch
	for _, gap := range gaps {
		deliver(gap.From.Add(-100*time.Millisecond), resumed, true)
		tell(gap.From, entry.GapBegan, "error", "connection refused")
		if relists.Overlaps(gap) && len(period.Union(gap).Minus(relists...).Over(time.Second)) == 0 {
			deliver(gap.To, resumed, false)
			list(gap.To)
		}
		tell(gap.To, entry.GapEnded, "error", "")
		resumed = gap.To
		deliver(gap.To, resumed, true)
		resumed = entries[len(entries)-1]["time"].(time.Time)
	}
	deliver(period.Never, resumed, true)
	return entries
}

const sampleInterval = 5 * time.Second

// samples are read from the Nodes only while the API answers.
func (w *world) samples() []object {
	var entries []object
	start := w.window.From.Add(-5 * time.Second)
	for from, read := start, start; from.Before(w.now); from = from.Add(sampleInterval) {
		now := from.Add(sampleInterval)
		series := []sample.Series{w.series(sample.API, "", "", period.Of(from, now), w.apiDown)}
		if !w.apiDown.Overlaps(period.Of(now, now.Add(1))) {
			for _, m := range w.machines {
				for i, boot := range m.boots {
					ran, id := boot.Within(period.Of(read, now)), fmt.Sprint("boot-", i)
					if ran.Length() == 0 {
						continue
					}
					series = append(series, w.series(sample.Heartbeat, m.name, id, ran, nil), w.series(sample.HeldConnection, m.name, "", ran, m.offline),
						w.series(sample.NewConnections, m.name, "", ran, m.offline.Plus(w.workloadDown...)))
					if m.controlPlane {
						series = append(series, w.series(sample.Etcd, m.name, "", ran, m.etcdDown.Plus(w.leaderless...)))
					}
				}
			}
			read = now
		}
		entries = append(entries, line(now, entry.Sampled, object{"samples": series}))
	}
	return entries
}

func (w *world) series(probe, node, boot string, ran period.Period, bad period.Set) sample.Series {
	out, seen := sample.Series{Probe: probe, Node: node}, period.Union(ran).Minus(w.unsampled[probe]...)
	for _, p := range seen.Minus(bad...) {
		out.Spans = append(out.Spans, sample.Span{From: p.From, To: p.To, Boot: boot})
	}
	for _, p := range seen.Within(bad...) {
		out.Spans = append(out.Spans, sample.Span{From: p.From, To: p.To, Error: "timed out"})
	}
	slices.SortFunc(out.Spans, func(a, b sample.Span) int { return a.From.Compare(b.From) })
	return out
}
