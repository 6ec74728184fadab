package journal

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// through returns the time up to which a watch has told of every change.
func (s *scene) through(w *history.Watch) time.Time {
	if s.op.open() {
		return w.Through(s.Now)
	}
	if i := slices.IndexFunc(w.Gaps, func(gap period.Period) bool { return gap.Holds(s.window.To) }); i >= 0 {
		return w.Gaps[i].From
	}
	return s.window.To.Add(jitter)
}

// settled reports whether to name the cause of what was seen at a time. Samples are read through the API server,
// so an outage shows well before the Nodes that caused it do.
func (s *scene) settled(t time.Time) bool {
	if !s.op.open() || s.Now.Sub(t) > shutdown {
		return true
	}
	silent := s.any(func(n *node) bool {
		return !n.left && !n.destroyed && len(n.heartbeat) > 0 && n.heartbeat.End().Before(t)
	})
	return !silent && s.through(&s.NodeWatch).After(t) && s.through(&s.PodWatch).After(t)
}

// unexplainedGaps returns when a watch was down, and the API server was not away.
func (s *stage) unexplainedGaps(w *history.Watch) period.Set {
	var explained []period.Period
	for _, outage := range s.apiBad {
		// Only a long outage takes the backoff to its cap, where the jitter counts.
		explained = append(explained, outage.Widen(edge, history.Backoff+min(outage.Length(), history.Backoff)))
	}
	return period.Union(w.Gaps...).Minus(explained...).Over(edge)
}

// needWatch doubts the outcome if the harness was blind to a kind, with nothing to explain it.
func (s *scene) needWatch(o *outcome, kind string, w *history.Watch) {
	blind := s.unexplained[w].Within(s.window).Plus(period.Of(s.window.From, w.Listed())).Within(s.window)
	if len(blind) > 0 {
		o.doubt("%ss were not watched %s, and no outage of the API explains it", kind, blind.Longest())
	} else if t := s.through(w); t.Before(s.window.To) {
		o.doubt("the watch of %ss, down since %s, had not resumed by the end", kind, period.Clock(t))
	}
}

func (s *scene) needNodes(o *outcome) {
	s.needWatch(o, "Node", &s.NodeWatch)
	if len(s.nodes) == 0 {
		o.doubt("no Node was seen")
	}
}

// holes returns the parts of the wanted time that samples do not cover.
func (s *scene) holes(wanted period.Period, covered period.Set) period.Set {
	if !covered.Overlaps(wanted) && wanted == s.window {
		return period.Set{wanted}
	}
	return period.Union(wanted).Minus(covered...).Where(func(hole period.Period) bool {
		return hole.Length() > edge || hole.From.After(wanted.From) && hole.To.Before(wanted.To)
	})
}

// unheard returns when a Node should have had a heartbeat, and is known neither to have been up nor down.
func (s *scene) unheard(n *node) period.Set {
	wanted, heard := s.window, n.heartbeat.Observed().Within(n.Life())
	if n.joined {
		wanted.From = period.Never
		if ready := n.Ready(); len(ready) > 0 {
			wanted.From = ready[0].From.Add(warmUp)
		}
		if len(heard) > 0 {
			wanted.From = period.Min(wanted.From, heard[0].From)
		}
	}
	if cordoned, leaving := s.mayBeLeaving(n); leaving {
		wanted.To = cordoned.Earliest.Add(-lostSamples)
	} else if n.left || n.destroyed {
		wanted.To = period.Min(wanted.To, n.heartbeat.End())
	}
	for _, r := range n.restarts {
		heard = heard.Plus(r.Period)
	}
	return s.holes(wanted, heard)
}

func (s *scene) needHeartbeats(o *outcome) {
	for _, n := range s.nodes {
		if blind := s.unheard(n); len(blind) > 0 {
			o.doubt("Node %s has no heartbeat %s, and no restart explains it", n.Name, blind.Longest())
		}
	}
}

// needAction doubts an outcome that would pass only because what was asked for did not happen.
func (s *scene) needAction(o *outcome) {
	asked := s.op.Kind == Upgrade || s.op.Kind == Scale
	for _, times := range s.op.Reboots {
		asked = asked || times > 0
	}
	if asked && !s.any(func(n *node) bool { return n.joined || n.left || len(n.restarts)+len(n.upgrades) > 0 }) {
		o.doubt("no Node joined, left, restarted or changed its version")
	}
}
