package journal

import (
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// Every time that is compared here is from the one watch of Nodes, which keeps their order even when it is late.
func controlPlaneFirst(s *scene) (o outcome) {
	s.needNodes(&o)
	s.needAction(&o)
	if s.controlPlane == 0 {
		o.skip = "the control plane has no Nodes"
		return o
	}
	s.needWatch(&o, "Pod", &s.PodWatch)
	done, laggard := s.controlPlaneDone()
	workers := 0
	for _, n := range s.nodes {
		if _, leaving := s.mayBeLeaving(n); !n.left && !leaving && !s.isTarget(n.last.Kubelet) {
			o.doubt("Node %s still runs %s, and not %s", n.Name, n.last.Kubelet, s.op.Version)
		} else if leaving && !n.left && !s.isTarget(n.last.Kubelet) {
			o.doubt("Node %s, at %s, is cordoned and has not left", n.Name, n.last.Kubelet)
		}
		if n.ControlPlane || n.joined && !n.Worker && s.op.open() {
			continue
		}
		if !n.left {
			workers++
		}
		if at, how := s.firstMove(n); at.Before(done) {
			o.find(finding{when: period.Of(at, period.Min(done, s.window.To)), Cause: diagnose.Cause{
				Code: codeOutOfOrder, Objects: nodeRefs(n.Name, laggard.Name),
				Message: fmt.Sprintf("Worker %s %s at %s, while control-plane Node %s still ran %s", n.Name, how, period.Clock(at), laggard.Name, laggard.first.Kubelet),
				Fix:     "Change the workers' version only once every control-plane Node has the new one, and leave Cluster API's MachineSet preflight checks on",
			}})
		}
	}
	o.findings = append(o.findings, s.skews()...)
	o.proof = fmt.Sprintf("%s reached %s before any of %s moved, and the skew stayed legal",
		facts.Count(s.controlPlane, "control-plane Node"), s.op.Version, facts.Count(workers, "worker"))
	return o
}

func (s *scene) isTarget(kubelet string) bool { return facts.SameRelease(kubelet, s.op.Version) }

// controlPlaneDone returns when the last old control-plane Node was upgraded or on its way out, and that Node.
func (s *scene) controlPlaneDone() (done time.Time, last *node) {
	for _, n := range s.nodes {
		if !n.ControlPlane || n.joined || s.isTarget(n.first.Kubelet) {
			continue
		}
		at := n.Gone.At
		if cordoned, leaving := s.mayBeLeaving(n); leaving {
			at = cordoned.At
		} else if len(n.upgrades) > 0 {
			at = n.upgrades[0].At
			// A kubelet may report its version only after its Node is back in service.
			if c, ok := n.cordonFor(at.Add(-statusLag), at); ok {
				at = period.Min(at, c.Off.At)
			}
		} else if c, ok := n.cordonFor(s.window.To.Add(-statusLag), s.window.To); ok && s.during(c.Off) {
			at = c.Off.At
		}
		if at.After(done) {
			done, last = at, n
		}
	}
	return done, last
}

// firstMove returns when a worker began to take part, or period.Never.
func (s *scene) firstMove(n *node) (at time.Time, how string) {
	if n.joined && s.isTarget(n.first.Kubelet) {
		return n.first.At, "joined with " + n.first.Kubelet
	}
	at = period.Never
	if len(n.upgrades) > 0 {
		at, how = n.upgrades[0].At, "changed to "+n.upgrades[0].Kubelet
	}
	for _, c := range n.cordons {
		if s.during(c.On) && c.On.At.Before(at) {
			at, how = c.On.At, "was cordoned"
		}
	}
	return at, how
}
