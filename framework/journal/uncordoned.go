package journal

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/internal/history"
	"github.com/seatrial/seatrial/framework/internal/period"
	"github.com/seatrial/seatrial/framework/internal/view"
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
		if n.first.Cordoned && !n.joined {
			kept++
			if off := n.cordons[0].Off; off.Happened(s.window.To) && off.Earliest.After(s.window.From) {
				o.blame(n, codeUnknown, period.Of(off.Earliest, off.At), nil,
					"Note whether the Node was schedulable before the drain, as kured does in its lock, and uncordon it only then",
					"was cordoned before the %s began, and was uncordoned at %s", s.op.Kind, period.Clock(off.At))
			}
			continue
		}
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
	o.proof = view.Count(stayed-kept, "Node") + " ended schedulable"
	if kept > 0 {
		o.proof += fmt.Sprintf(", and %d that began cordoned stayed so", kept)
	}
	return o
}
