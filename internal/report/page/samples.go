package page

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	heartbeat = "heartbeat"
	// seam is the most by which two samples miss each other through the conversion of a Node's clock.
	seam          = 50 * time.Millisecond
	maxErrorRunes = 200
	maxPlaces     = 3
)

var probeNames = map[string]string{"api": "API", "etcd": "etcd", "workload-new": "Workload, new connections", "workload-held": "Workload, held connection"}

// source is one continuous probe in one place. The harness's own has no Node.
type source struct{ Probe, Node string }

type series struct {
	source
	Spans []sample
}

type sample struct {
	From, To    time.Time
	Error, Boot string
}

func (r *record) addSamples(all []series) {
	for _, s := range all {
		kept := r.samples[s.source]
		for _, next := range s.Spans {
			if n := len(kept) - 1; n >= 0 && next.From.Sub(kept[n].To) <= seam && next.Boot == kept[n].Boot && (next.Error == "") == (kept[n].Error == "") {
				kept[n].To = later(kept[n].To, next.To)
			} else {
				next.To = later(next.From, next.To)
				kept = append(kept, next)
			}
		}
		r.samples[s.source] = kept
	}
}

// probeLanes shows every failed sample, also those that an invariant excuses.
func (r *record) probeLanes() (lanes []*lane) {
	sources := slices.SortedFunc(maps.Keys(r.samples), func(a, b source) int { return cmp.Compare(a.Node, b.Node) })
	for _, probe := range []string{"api", "etcd", "workload-new", "workload-held"} {
		var covered, failed []span
		places := 0
		for _, from := range sources {
			if from.Probe != probe {
				continue
			}
			places++
			for _, s := range r.samples[from] {
				covered = append(covered, span{state: state{Look: answering}, From: s.From, To: s.To})
				if s.Error != "" {
					failed = append(failed, span{state: state{outage, from.Node + "\n" + s.Error}, From: s.From, To: s.To})
				}
			}
		}
		if len(covered) == 0 {
			continue
		}
		covered, failed = unite(covered, seam, nil), bounded(unite(failed, 0, outageNote))
		// A probe is missed between its samples, and through every operation.
		expected := append(r.operations.until(r.ended), span{From: covered[0].From, To: covered[len(covered)-1].To})
		l := &lane{Name: probeNames[probe], Note: "from " + facts.Count(places, "Node"), spans: failed}
		if probe == "api" {
			l.Note = "from the harness"
		}
		for _, s := range without(covered, failed) {
			s.Open = false
			l.spans = append(l.spans, s)
		}
		for _, s := range without(unite(expected, 0, nil), covered) {
			l.spans = append(l.spans, span{state: state{unobserved, "no sample"}, From: s.From, To: s.To})
		}
		lanes = append(lanes, l)
	}
	return lanes
}

// outageNote takes spans whose notes are a Node and an error, on a line each.
func outageNote(parts []span) string {
	var places []string
	for _, part := range parts {
		if place, _, _ := strings.Cut(part.Note, "\n"); place != "" && !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	_, err, _ := strings.Cut(parts[0].Note, "\n")
	err = shorten(snapshot.ReduceText(err), maxErrorRunes)
	if more := len(places) - maxPlaces; more > 0 {
		places = append(places[:maxPlaces], fmt.Sprintf("and %d more", more))
	}
	if len(places) == 0 {
		return err
	}
	return "from " + strings.Join(places, ", ") + ": " + err
}
