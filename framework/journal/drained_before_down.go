package journal

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// A departure is a Node's going down, or anything else that needs a drain first. Its exact time is not known.
type departure struct {
	how string
	// The Node had not departed before from, is taken to have by due, and certainly had by over.
	from, due, over time.Time
}

func (s *scene) departures(n *node) []departure {
	var all []departure
	for _, r := range n.restarts {
		all = append(all, departure{"went down after " + period.Clock(r.From), r.From, period.Min(r.From.Add(lostSamples), r.back), r.back})
	}
	for _, u := range n.upgrades {
		from, due := u.Earliest.Add(-statusLag), u.At
		if c, ok := n.cordonFor(from, due); ok {
			due = period.Min(due, c.Off.At)
		}
		all = append(all, departure{fmt.Sprintf("changed to kubelet %s at %s", u.Kubelet, period.Clock(u.At)), from, due.Add(jitter), due.Add(jitter)})
	}
	for _, u := range n.updates {
		all = append(all, departure{"began a disruptive update at " + period.Clock(u.At), u.Earliest, u.At.Add(jitter), u.At.Add(jitter)})
	}
	if n.left {
		due := n.Gone.At.Add(jitter)
		all = append(all, departure{"left at " + period.Clock(n.Gone.At), n.Gone.Earliest, due, due})
	}
	return all
}

// cordonFor returns the last cordon that may have held at some time between two others.
func (n *node) cordonFor(from, to time.Time) (history.Cordon, bool) {
	for _, c := range slices.Backward(n.cordons) {
		if !c.On.Earliest.After(to) && !c.Off.At.Before(from) {
			return c, true
		}
	}
	return history.Cordon{}, false
}

func drainedBeforeDown(s *scene) (o outcome) {
	s.needNodes(&o)
	s.needWatch(&o, "Pod", &s.PodWatch)
	s.needHeartbeats(&o)
	s.needAction(&o)
	var blockers []labels.Selector
	for _, text := range s.op.BlockingPods {
		if selector, err := labels.Parse(text); err != nil {
			o.doubt("%q selects no blocking pods: %v", text, err)
		} else {
			blockers = append(blockers, selector)
		}
	}
	blocks := func(pod *history.Pod) bool {
		return slices.ContainsFunc(blockers, func(b labels.Selector) bool { return b.Matches(labels.Set(pod.Labels)) })
	}
	departed := 0
	for _, n := range s.nodes {
		if departures := s.departures(n); len(departures) > 0 && !n.destroyed && !s.exempt(n, DrainedBeforeDown) {
			departed++
			for _, d := range departures {
				s.judgeDeparture(&o, n, d, blocks)
			}
		}
	}
	what := "went down, left or changed version"
	for _, name := range s.op.Disruptive {
		what = "had a disruptive update or went down"
		if !s.any(func(n *node) bool { return n.Name == name && len(n.updates) > 0 }) {
			o.doubt("no update of Node %s was seen to begin", name)
		}
	}
	o.proof = fmt.Sprintf("%d of %s %s, each cordoned and drained first", departed, facts.Count(len(s.nodes), "Node"), what)
	if departed == 0 {
		o.proof = fmt.Sprintf("none of %s %s", facts.Count(len(s.nodes), "Node"), what)
	}
	o.proof += s.exemption(DrainedBeforeDown)
	return o
}

func (s *scene) judgeDeparture(o *outcome, n *node, d departure, blocks func(*history.Pod) bool) {
	if s.through(&s.NodeWatch).Before(d.over) || s.through(&s.PodWatch).Before(d.over) {
		o.doubt("Node %s %s, and the watches had not caught up", n.Name, d.how)
		return
	}
	cordon, cordoned := n.cordonFor(d.from, d.due)
	// A pod that tolerates the cordon can come after the drain has made its list.
	listed := d.from
	if cordoned {
		listed = period.Max(cordon.On.Earliest, s.window.From)
	} else if _, later := n.cordonFor(d.from, d.over); later || s.NodeWatch.Relists.Overlaps(period.Of(d.from, d.over)) {
		o.doubt("Node %s %s, and whether it was cordoned by then was not seen", n.Name, d.how)
		return
	}
	objects := nodeRefs(n.Name)
	var stayed, blocking []string
	for _, pod := range s.PodsOn(n.Name) {
		blocker := blocks(pod)
		if !pod.Evictable && !blocker || !pod.Bound.Happened(listed) || pod.Ended.Happened(listed) && !pod.Killed {
			continue
		}
		name := pod.Namespace + "/" + pod.Name
		there := pod.Ended.Earliest.After(d.over) || pod.Killed && pod.Ended.At.After(d.from.Add(-lostSamples))
		pushed := cordoned && pod.Doomed.Happened(d.over) && (pod.Evicted || pod.Doomed.Earliest.After(period.Max(cordon.On.At, listed)) && s.during(cordon.On))
		switch {
		case blocker && (there || pushed):
			blocking = append(blocking, name)
		case there:
			stayed = append(stayed, name)
		case pod.Ended.Earliest.After(d.due):
			o.doubt("Node %s %s, and pod %s ended at %s, which may be before or after", n.Name, d.how, name, period.Clock(pod.Ended.At))
			continue
		default:
			continue
		}
		objects = append(objects, facts.Ref("Pod", pod.Namespace, pod.Name))
	}
	message, fix := fmt.Sprintf("Node %s %s", n.Name, d.how), "Cordon the Node and wait for its drain to finish first. With kured, leave --force-reboot off; with Cluster API, look at the Machine's drain timeout and its exclude-node-draining annotation"
	if !cordoned {
		message += " without a cordon"
	}
	if len(stayed) > 0 {
		message += fmt.Sprintf(", with %s on it: %s", facts.Count(len(stayed), "evictable pod"), facts.Some(stayed, ", "))
	}
	if len(blocking) > 0 {
		message += ", and did not wait for blocking pod " + facts.Some(blocking, ", ")
		fix = "Give the agent the selector " + facts.Some(s.op.BlockingPods, " and ") + ", as kured's --blocking-pod-selector, and have it wait before it drains"
	}
	if !cordoned || len(objects) > 1 {
		o.find(finding{when: period.Of(n.lastSeenUp(d), d.over), Cause: diagnose.Cause{Code: codeWithoutDrain, Objects: objects, Message: message, Fix: fix}})
	}
}

// lastSeenUp differs from a departure's start for a Node that left, whose machine goes before its object does.
func (n *node) lastSeenUp(d departure) time.Time {
	if end := n.heartbeat.End(); !end.IsZero() {
		return period.Min(d.from, end)
	}
	return d.from
}
