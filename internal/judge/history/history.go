// Package history keeps, of a Journal's lines, what happened to the workload cluster's Nodes and pods and what the probes saw.
package history

import (
	"encoding/json"
	"fmt"
	"maps"
	"time"

	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

// Line is a line of the Journal. Its objects are decoded only if they matter.
type Line struct {
	Time    time.Time         `json:"time"`
	Type    string            `json:"type"`
	Side    string            `json:"side"`
	Kind    string            `json:"kind"`
	Objects []json.RawMessage `json:"objects"`
	Object  json.RawMessage   `json:"object"`
	Samples []sample.Series   `json:"samples"`
}

// History grows with changes, and not with time. Its zero value is empty.
type History struct {
	// Now is the latest time of a line. The end of an operation is written after the samples that cover it.
	Now                 time.Time
	Nodes               []*Node
	Pods                []*Pod
	NodeWatch, PodWatch Watch

	nodes  map[string]*Node
	pods   map[string]*Pod
	podsOn map[string][]*Pod
	tracks map[trackKey]Track
}

// Add takes the next line.
func (h *History) Add(line Line) error {
	if h.tracks == nil {
		h.nodes, h.pods, h.podsOn, h.tracks = map[string]*Node{}, map[string]*Pod{}, map[string][]*Pod{}, map[trackKey]Track{}
	}
	h.Now = period.Max(h.Now, line.Time)
	switch {
	case line.Type == entry.Sampled:
		for _, series := range line.Samples {
			key := trackKey{series.Probe, series.Node}
			h.tracks[key] = h.tracks[key].extend(series.Spans)
		}
	case line.Side != "workload":
	case line.Kind == "Node":
		return follow(line, &h.NodeWatch, h.nodes, h.seeNode, func(n *Node, when Moment) { n.Gone = when })
	case line.Kind == "Pod":
		return follow(line, &h.PodWatch, h.pods, h.seePod, (*Pod).end)
	}
	return nil
}

// follow keeps present, the objects of one kind that exist, by their identity.
func follow[O interface{ identity() string }, T any](line Line, watch *Watch, present map[string]T, see func(O, Moment), lose func(T, Moment)) error {
	objects := line.Objects
	switch line.Type {
	case entry.Listed:
	case entry.Changed, entry.Deleted:
		objects = []json.RawMessage{line.Object}
	default:
		watch.mark(line)
		return nil
	}
	when, seen := watch.deliver(line), map[string]bool{}
	for _, raw := range objects {
		var object O
		if err := json.Unmarshal(raw, &object); err != nil {
			return fmt.Errorf("reading a %s: %w", line.Kind, err)
		}
		see(object, when)
		seen[object.identity()] = true
	}
	candidates := maps.Keys(seen)
	if line.Type == entry.Listed {
		candidates = maps.Keys(present)
	}
	for id := range candidates {
		if known, ok := present[id]; ok && (line.Type == entry.Deleted || !seen[id]) {
			lose(known, when)
			delete(present, id)
		}
	}
	return nil
}

type metadata struct {
	Namespace, Name, UID string
	Labels, Annotations  map[string]string
	CreationTimestamp    time.Time
	DeletionTimestamp    *time.Time
	OwnerReferences      []struct{ Kind string }
}

func (m metadata) identity() string { return m.Namespace + "/" + m.Name + "/" + m.UID }

type condition struct {
	Type, Status, Reason string
	LastTransitionTime   time.Time
}

func conditionOf(conditions []condition, kind string) condition {
	for _, c := range conditions {
		if c.Type == kind {
			return c
		}
	}
	return condition{}
}
