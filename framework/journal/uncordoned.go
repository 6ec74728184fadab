package journal

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
)

func uncordoned(s *scene) (o outcome) {
	s.needNodes(&o)
	s.needAction(&o)
	known := !s.op.open() && !s.through(&s.NodeWatch).Before(s.window.To)
	stayed, kept := 0, 0
	for _, n := range s.nodes {
		if n.left || n.destroyed {
			continue
		}
		stayed++
		if i := slices.IndexFunc(n.cordons, func(c history.Cordon) bool { return s.during(c.On) }); i >= 0 && slices.Contains(s.op.Undisturbed, n.Name) {
			on := n.cordons[i].On
			o.blame(n, codeUnknown, period.Of(on.Earliest, on.At), nil,
				"An agent must not drain a Node for a harmless update, with automatic updates off, or after the Node has opted out",
				"was to be left in service, and was cordoned at %s", period.Clock(on.At))
			continue
		}
		if n.first.Cordoned && !n.joined {
			kept++
			if off := n.cordons[0].Off; off.Happened(s.window.To) && off.Earliest.After(s.window.From) {
				o.blame(n, codeUnknown, period.Of(off.Earliest, off.At), nil,
					"Note whether the Node was schedulable before the drain, as kured does in its lock, and uncordon it only then",
					"was cordoned before the %s began, and was uncordoned at %s", s.op.Kind, period.Clock(off.At))
			}
			continue
		}
		s.judgeUncordons(&o, n)
		c, still := s.lastCordon(n)
		if !still || !known {
			continue
		}
		served := slices.ContainsFunc(n.restarts, func(r restart) bool { return r.back.After(c.On.Earliest) }) ||
			slices.ContainsFunc(n.upgrades, func(u history.State) bool { return !u.At.Before(c.On.At) }) ||
			s.op.Kind != Upgrade && s.op.Reboots[n.Name] == 0
		if !served || !n.last.Ready {
			o.doubt("Node %s, cordoned at %s, had not finished its turn by the end", n.Name, period.Clock(c.On.At))
			continue
		}
		o.blame(n, codeLeftCordoned, period.Of(c.On.At, s.window.To), []string{codeAddressChanged},
			"Uncordon the Node once it is back. kured does so only if it still holds the lock then, so look at --lock-ttl and at who else changes the lock",
			"was cordoned at %s, is back and Ready, and was still cordoned at %s", period.Clock(c.On.At), period.Clock(s.window.To))
	}
	o.proof = facts.Count(stayed-kept, "Node") + " ended schedulable"
	if spared := len(s.op.Undisturbed); spared > 0 {
		o.proof += fmt.Sprintf(", %d of them never cordoned, as asked", spared)
	}
	if kept > 0 {
		o.proof += fmt.Sprintf(", and %d that began cordoned stayed so", kept)
	}
	return o
}

// judgeUncordons reads each uncordon and the Node's state from the same object, so their order is certain.
func (s *scene) judgeUncordons(o *outcome, n *node) {
	for _, c := range n.cordons {
		off := period.Of(c.Off.Earliest, c.Off.At)
		if !s.during(c.Off) || s.NodeWatch.Relists.Overlaps(off) {
			continue
		}
		const fix = "Uncordon a Node only once its update has ended and it is Ready again"
		switch then := n.At(c.Off.At); {
		case then.Updating && len(n.updates) > 0:
			o.blame(n, codeUnknown, off, nil, fix, "was uncordoned at %s, while its disruptive update was under way", period.Clock(c.Off.At))
		case !then.Ready && n.At(c.On.At).Ready:
			o.blame(n, codeUnknown, off, []string{codeAddressChanged}, fix, "was uncordoned at %s, before it was Ready again", period.Clock(c.Off.At))
		}
	}
}
