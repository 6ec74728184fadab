package journal

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

func workloadAvailable(s *scene) (o outcome) {
	a := s.workload(sample.NewConnections)
	budget := time.Duration(a.budget) * time.Millisecond
	var over period.Set
	for _, set := range a.charged {
		over = over.Plus(set.Over(budget)...)
	}
	for _, p := range over {
		if s.settled(p.From.Add(budget)) {
			o.find(s.workloadBroken(a, p))
		}
	}
	if c, crowded := s.overShare(a); crowded && len(o.findings) == 0 {
		names, doings := s.doings(c.span())
		o.find(finding{when: c.span(), causedBy: behindOutage, Cause: diagnose.Cause{
			Code: codeNetworkBroken, Objects: nodeRefs(append(slices.DeleteFunc(names, func(name string) bool { return name == c.from }), c.from)...),
			Message: fmt.Sprintf("Some new connections from %s to the workload failed %s: %s. The first: %s. %s",
				c.from, c.span(), s.shareWords(c), facts.Brief(s.Track(a.probe, c.from).ErrorIn(c.span())), doings),
			Fix: "Look for an endpoint of the Service that was dead at that time, and that kube-proxy or the CNI on this Node still used",
		}})
	}
	if blind := s.holes(s.window, a.covered); len(blind) > 0 {
		o.doubt("no Node that was up and Ready probed the workload %s", blind.Longest())
	}
	figures := s.figures(a)
	o.proof = "new connections failed for " + figures.words()
	if figures.Excused > 0 {
		why := "for want of a worker"
		if len(s.poolRollouts()) > 0 {
			why = "since the provider's profile does not promise this while a MachinePool changes"
		}
		o.proof += fmt.Sprintf("; %d ms of it is excused, %s", figures.Excused, why)
	}
	if held := s.workload(sample.HeldConnection); held.covered.Overlaps(s.window) {
		figures = s.figures(held)
		o.proof += fmt.Sprintf("; the held connection for %d ms and %d ms", figures.Total, figures.Longest)
	}
	return o
}

func (s *scene) workloadBroken(a availability, p period.Period) finding {
	var from []string
	var longest period.Period
	var err string
	for _, n := range s.nodes {
		own := a.charged[n.Name].Within(p).Longest()
		if own.Length() > 0 && !slices.Contains(from, n.Name) {
			from = append(from, n.Name)
		}
		if own.Length() > longest.Length() {
			longest, err = own, s.Track(a.probe, n.Name).ErrorIn(own)
		}
	}
	names, doings := s.doings(p)
	if len(names) == 0 {
		names = from
	}
	return finding{when: p, causedBy: behindOutage, Cause: diagnose.Cause{
		Code: codeNetworkBroken, Objects: nodeRefs(names...),
		Message: fmt.Sprintf("New connections to the workload failed %s, over the budget of %d ms, from %s: %s. %s", longest, a.budget, facts.Some(from, ", "), facts.Brief(err), doings),
		Fix:     "Look at the Service's endpoints at that time, and at how soon kube-proxy or the CNI on these Nodes followed them",
	}}
}

func (s *scene) workload(probe string) availability {
	a := availability{probe: probe, failed: map[string]period.Set{}, charged: map[string]period.Set{}}
	if probe == sample.NewConnections {
		a.budget = s.op.Budget.Workload
	}
	unstaffed, rollouts := s.withoutWorkers(), s.poolRollouts()
	for _, n := range s.nodes {
		track := s.Track(probe, n.Name)
		witness := s.witness(n, track)
		failed := track.Bad().Within(witness...)
		charged := failed.Minus(rollouts...)
		for _, none := range unstaffed {
			charged = charged.Minus(failed.Where(none.Widen(0, jitter).Overlaps).Within(none.Widen(jitter, warmUp))...)
		}
		a.covered = a.covered.Plus(track.Observed().Within(witness...)...)
		a.failed[n.Name], a.charged[n.Name] = a.failed[n.Name].Plus(failed...), a.charged[n.Name].Plus(charged...)
	}
	return a
}

// witness returns when a Node's samples say something of the workload, and not only of the Node.
func (s *scene) witness(n *node, track history.Track) period.Set {
	ready, good := n.Ready(), track.Good()
	known := s.window
	if s.op.open() {
		known.To = period.Min(s.through(&s.NodeWatch), n.heartbeat.End())
	}
	var starts, stops []time.Time
	if len(ready) > 0 {
		starts = append(starts, ready[0].From)
	}
	var unfit []period.Period
	// A restart from just before the operation still leaves the Node without a network.
	for _, down := range n.heartbeat.Restarts() {
		unfit, starts, stops = append(unfit, down), append(starts, down.To), append(stops, down.From)
	}
	for _, start := range starts {
		cold := period.Of(start, start.Add(warmUp))
		if worked := good.Within(cold); len(worked) > 0 {
			cold.To = worked[0].From
		}
		unfit = append(unfit, cold)
	}
	// In an open operation any Node may turn out to have been going down.
	if _, leaving := s.mayBeLeaving(n); leaving || n.left || n.destroyed || s.op.open() {
		stops = append(stops, period.Min(track.End(), n.Gone.At))
	}
	for _, failure := range track.Bad() {
		if failure.Length() <= shutdown && slices.ContainsFunc(stops, failure.Widen(0, edge).Holds) && !good.Overlaps(period.Of(failure.To, failure.To.Add(edge))) {
			unfit = append(unfit, failure)
		}
	}
	return ready.Within(known).Minus(unfit...)
}

// withoutWorkers returns when a Scale left the workload nowhere to run.
func (s *scene) withoutWorkers() period.Set {
	if s.op.Kind != Scale {
		return nil
	}
	none := period.Union(s.window)
	for _, n := range s.nodes {
		if n.ControlPlane || n.joined && !n.Worker && s.op.open() {
			continue
		}
		serving := n.Ready()
		for _, c := range n.cordons {
			serving = serving.Minus(period.Of(c.On.Earliest, c.Off.At))
		}
		none = none.Minus(serving...)
	}
	return none
}
