package journal

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

// A stage is what every operation reads of the whole history. It is worked out once, or the time would grow with operations times history.
type stage struct {
	*history.History
	apiGood, apiBad, apiObserved period.Set
	unexplained                  map[*history.Watch]period.Set
}

func newStage(h *history.History) *stage {
	api := h.Track(sample.API, "")
	s := &stage{History: h, apiGood: api.Good(), apiBad: api.Bad(), apiObserved: api.Observed()}
	s.unexplained = map[*history.Watch]period.Set{&h.NodeWatch: s.unexplainedGaps(&h.NodeWatch), &h.PodWatch: s.unexplainedGaps(&h.PodWatch)}
	return s
}

// A scene is the history as it bears on one operation.
type scene struct {
	*stage
	op operation
	// window is the operation so far.
	window period.Period
	nodes  []*node
	// controlPlane is how many control-plane Nodes there were at the start.
	controlPlane int
}

// A node is a Node's part in one operation.
type node struct {
	*history.Node
	first, last             history.State
	joined, left, destroyed bool
	heartbeat               history.Track
	// cordons includes one from before the operation.
	cordons  []history.Cordon
	restarts []restart
	upgrades []history.State
	// updates are the OS updates that needed a drain.
	updates []history.Moment
}

// A restart runs from the last heartbeat of one boot to the first of the next.
type restart struct {
	period.Period
	// back is the first sign of the new boot, which can come before the probe's.
	back time.Time
}

func newScene(h *stage, op operation) *scene {
	s := &scene{stage: h, op: op, window: period.Of(op.From, period.Min(op.To, h.Now))}
	for _, known := range h.Nodes {
		if !known.States[0].Happened(s.window.To) || known.Gone.Happened(op.From) {
			continue
		}
		n := &node{
			Node: known, first: known.At(op.From), last: known.At(s.window.To),
			joined: known.Joined.Earliest.After(op.From) || !known.Joined.Earliest.IsZero() && known.Joined.At.After(op.From),
			left:   known.Gone.Happened(s.window.To), destroyed: slices.Contains(op.Destroyed, known.Name),
			heartbeat: h.Track(sample.Heartbeat, known.Name),
		}
		for _, c := range known.Cordons() {
			if c.On.Happened(s.window.To) && !c.Off.Happened(op.From) {
				n.cordons = append(n.cordons, c)
			}
		}
		for _, change := range known.Changes(func(f history.Facts) string { return f.Kubelet }) {
			if s.during(change.Moment) {
				n.upgrades = append(n.upgrades, change)
			}
		}
		if slices.Contains(op.Disruptive, known.Name) {
			n.updates = slices.DeleteFunc(known.Updates(), func(m history.Moment) bool { return !s.during(m) })
		}
		n.restarts = s.restartsOf(n)
		if n.ControlPlane && !n.joined {
			s.controlPlane++
		}
		s.nodes = append(s.nodes, n)
	}
	return s
}

func (s *scene) during(m history.Moment) bool {
	return m.Happened(s.window.To) && !m.Happened(s.window.From)
}

func (s *scene) restartsOf(n *node) []restart {
	var restarts []restart
	for _, gap := range n.heartbeat.Restarts() {
		r := restart{gap, gap.To}
		for _, boot := range n.Changes(func(f history.Facts) string { return f.BootID }) {
			if gap.Holds(boot.At) {
				r.back = period.Min(r.back, boot.At)
			}
		}
		for _, c := range n.cordons {
			if c.Off.At.After(gap.From.Add(lostSamples)) {
				r.back = period.Min(r.back, c.Off.At)
			}
		}
		// A machine that takes over a name has not restarted.
		same := n.Life().Holds(gap.From) && n.Life().Holds(r.back)
		if same && s.window.Widen(lostSamples, 0).Holds(gap.From) && s.during(history.Moment{At: r.back}) {
			restarts = append(restarts, r)
		}
	}
	return restarts
}

// lastCordon returns the cordon that the Node got in this operation and kept.
func (s *scene) lastCordon(n *node) (history.Cordon, bool) {
	if len(n.cordons) == 0 {
		return history.Cordon{}, false
	}
	c := n.cordons[len(n.cordons)-1]
	return c, s.during(c.On) && !c.Off.Happened(s.window.To)
}

// mayBeLeaving returns when a Node was cordoned that has left, or that may yet.
func (s *scene) mayBeLeaving(n *node) (history.Moment, bool) {
	c, kept := s.lastCordon(n)
	replaces := s.op.Kind != Reboot && s.op.Kind != OSUpdate
	return c.On, kept && (n.left || replaces && len(n.upgrades) == 0)
}

func (s *scene) any(is func(*node) bool) bool { return slices.ContainsFunc(s.nodes, is) }
