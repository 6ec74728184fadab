package journal

import (
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

func (s *scene) api() availability {
	failed, away := s.apiBad.Within(s.window), s.mayBeAway()
	return availability{
		probe: sample.API, budget: s.op.Budget.API, covered: s.apiObserved.Within(s.window),
		failed:  map[string]period.Set{"": failed},
		charged: map[string]period.Set{"": failed.Where(func(p period.Period) bool { return !away.Overlaps(p) })},
	}
}

func apiAvailable(s *scene) (o outcome) {
	a, track := s.api(), s.Track(sample.API, "")
	budget := time.Duration(a.budget) * time.Millisecond
	for _, p := range a.charged[""].Over(budget) {
		if !s.settled(p.From.Add(budget)) {
			continue
		}
		names, doings := s.doings(p)
		o.find(finding{when: p, causedBy: behindOutage, Cause: diagnose.Cause{
			Code: codeUnknown, Objects: nodeRefs(names...),
			Message: fmt.Sprintf("The API did not answer %s, over the budget of %d ms: %s. %s", p, a.budget, facts.Brief(track.ErrorIn(p)), doings),
			Fix:     "Look at how soon the control plane's load balancer drops a server that has stopped, and at the API servers' logs of that time",
		}})
	}
	if c, crowded := s.overShare(a); crowded && len(o.findings) == 0 {
		names, doings := s.doings(c.span())
		o.find(finding{when: c.span(), causedBy: behindOutage, Cause: diagnose.Cause{
			Code: codeUnknown, Objects: nodeRefs(names...),
			Message: fmt.Sprintf("The API answered only now and then %s: %s. The first: %s. %s", c.span(), s.shareWords(c), facts.Brief(track.ErrorIn(c.span())), doings),
			Fix:     "Look for an API server that had stopped at that time, and that the control plane's load balancer still used",
		}})
	}
	if blind := s.holes(s.window, a.covered); len(blind) > 0 {
		o.doubt("the API was not probed %s", blind.Longest())
	}
	if failed := a.failed[""]; len(failed) > 0 {
		if last := failed[len(failed)-1]; len(s.apiGood.Within(period.Of(last.To, s.window.To))) == 0 {
			o.doubt("the API was away %s, and had not come back by the end", last)
		}
	}
	figures := s.figures(a)
	o.proof = "the API was away for " + figures.words()
	if s.controlPlane == 0 && len(a.failed[""].Over(budget)) > 0 {
		o.skip = o.proof + ", while a control plane with no Nodes was upgraded. Whether it has a replica to spare cannot be seen"
	} else if s.controlPlane > 0 && figures.Excused > 0 {
		o.proof += fmt.Sprintf("; %d ms of it is excused, with %s", figures.Excused, facts.Count(s.controlPlane, "control-plane Node"))
	}
	return o
}
