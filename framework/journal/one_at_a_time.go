package journal

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// shortestDrain is how long a Node with no pods counts as being drained, so that two such Nodes can be seen to overlap.
const shortestDrain = 5 * time.Second

func oneAtATime(s *scene) (o outcome) {
	s.needNodes(&o)
	s.needHeartbeats(&o)
	s.needAction(&o)
	if s.any(func(n *node) bool { return n.left }) {
		s.needWatch(&o, "Pod", &s.PodWatch)
	}
	allowed, turns := max(1, s.op.Concurrency), 0
	out, down := make([]period.Set, len(s.nodes)), make([]period.Set, len(s.nodes))
	for i, n := range s.nodes {
		if n.destroyed || s.exempt(n, OneAtATime) {
			continue
		}
		out[i] = s.outOfService(n)
		for _, r := range n.restarts {
			down[i] = down[i].Plus(period.Of(r.From.Add(lostSamples), r.back))
		}
		if len(out[i])+len(n.restarts) > 0 || n.left {
			turns++
		}
	}
	for _, crowd := range period.AtLeast(allowed+1, out...).Plus(period.AtLeast(allowed+1, down...)...).Over(jitter) {
		var names []string
		for i, n := range s.nodes {
			if out[i].Overlaps(crowd) || down[i].Overlaps(crowd) {
				names = append(names, n.Name)
			}
		}
		fix := "Let a Node take its turn only while it holds the lock, and release that after the uncordon. With kured, check --concurrency, --lock-ttl and that all agents name one lock"
		if s.op.Kind == Upgrade {
			fix = "Move one Node at a time: give each rollout maxSurge 1 and maxUnavailable 0, and upgrade one MachineDeployment after another"
		}
		o.find(finding{when: crowd, causedBy: []string{codeOutOfOrder}, Cause: diagnose.Cause{
			Code: codeConcurrent, Objects: nodeRefs(names...), Fix: fix,
			Message: fmt.Sprintf("Nodes %s were out of service together %s, and the limit is %d", facts.Some(names, ", "), crowd, allowed),
		}})
	}
	o.proof = fmt.Sprintf("%d of %s went out of service, never more than %d together", turns, facts.Count(len(s.nodes), "Node"), allowed) + s.exemption(OneAtATime)
	return o
}

// outOfService returns when a Node was certainly taking its turn. Later lines can only add to it.
func (s *scene) outOfService(n *node) period.Set {
	var out []period.Period
	for _, c := range n.cordons {
		if s.during(c.On) {
			out = append(out, period.Of(c.On.At, s.turnEnd(n, c)))
		}
	}
	notReady := period.Union(n.Life()).Minus(n.Ready()...)
	for _, r := range n.restarts {
		out = append(out, period.Of(r.From.Add(lostSamples), period.Min(r.back, r.To.Add(-probeRestart))))
		out = append(out, notReady.Where(r.Overlaps).Within(period.Of(r.From, s.through(&s.NodeWatch)))...)
	}
	return period.Union(out...).Within(s.window)
}

func (s *scene) turnEnd(n *node, c history.Cordon) time.Time {
	if c.Off.Happened(s.window.To) {
		return c.Off.Earliest
	}
	seen := s.through(&s.NodeWatch)
	// Cluster API goes on to the next Machine while it still deletes the last.
	if _, leaving := s.mayBeLeaving(n); leaving {
		drained := c.On.Earliest.Add(shortestDrain)
		for _, pod := range s.PodsOn(n.Name) {
			if pod.Evictable && pod.Bound.Happened(c.On.Earliest) {
				drained = period.Max(drained, period.Min(pod.Ended.Earliest, s.through(&s.PodWatch)))
			}
		}
		// A pod that outlasts its machine is a fault of the drain.
		return period.Min(period.Min(drained, period.Max(n.heartbeat.End(), c.On.Earliest.Add(shortestDrain))), period.Min(seen, n.Gone.Earliest))
	}
	// A Node that is back and stays cordoned is a fault of its own, and does not make every later turn one.
	if i := slices.IndexFunc(n.restarts, func(r restart) bool { return r.back.After(c.On.At) }); i >= 0 {
		return period.Min(seen, n.restarts[i].From)
	}
	if i := slices.IndexFunc(n.upgrades, func(u history.State) bool { return u.At.After(c.On.At) }); i >= 0 {
		return n.upgrades[i].Earliest
	}
	return period.Min(seen, n.heartbeat.End())
}
