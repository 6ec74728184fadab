package page

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	maxNodeLanes  = 30
	maxAddonLanes = 20
)

// timeline runs from a Journal's first entry to its last.
type timeline struct {
	Began, Ended time.Time
	Groups       []group
	Ticks        []tick
	// Legend has the looks that are in use.
	Legend    []*look
	Intervals int
}

type group struct {
	Name  string
	Lanes []*lane
	// Cut counts the lanes that are left out.
	Cut int
}

type lane struct {
	Name, Note string
	spans      []span
	// blind is when the watch that the lane rests on was down.
	blind []span

	// Bars are in the order of their starts.
	Bars, Shades []bar
	Height       int
}

func (l *lane) start() (first time.Time) {
	for _, s := range l.spans {
		if first.IsZero() || s.From.Before(first) {
			first = s.From
		}
	}
	return first
}

// timelineOf is nil if there is nothing to show. Where there are too many lanes, it keeps those that are blamed.
func timelineOf(r *record, blamed []string) *timeline {
	t := &timeline{Began: r.began, Ended: r.ended}
	add := func(name string, lanes []*lane, limit int) {
		kept := keep(lanes, limit, func(l *lane) bool { return slices.Contains(blamed, l.Name) })
		if len(kept) > 0 {
			t.Groups = append(t.Groups, group{name, kept, len(lanes) - len(kept)})
		}
	}
	nodes, addons, probes, harness := r.nodeLanes(), r.addonLanes(), r.probeLanes(), r.harnessLanes()
	if len(nodes)+len(addons)+len(probes) == 0 {
		return nil
	}
	add("Harness", harness, len(harness))
	add("Nodes", nodes, maxNodeLanes)
	add("Addons", addons, maxAddonLanes)
	add("Probes", probes, len(probes))
	t.draw()
	return t
}

func (r *record) harnessLanes() (lanes []*lane) {
	if spans := r.operations.until(r.ended); len(spans) > 0 {
		lanes = append(lanes, &lane{Name: "Operations", spans: spans})
	}
	var gaps []span
	for _, watch := range []string{machineWatch, nodeWatch, podWatch} {
		gaps = append(gaps, r.gaps[watch].until(r.ended)...)
	}
	if len(gaps) > 0 {
		lanes = append(lanes, &lane{Name: "Gaps in observation", spans: unite(gaps, 0, func(parts []span) string {
			var kinds []string
			for _, part := range parts {
				kinds = append(kinds, part.Note)
			}
			slices.Sort(kinds)
			return fmt.Sprintf("the watch of %s was down", strings.Join(slices.Compact(kinds), " or "))
		})})
	}
	return lanes
}
