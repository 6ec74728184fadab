package journal

import "github.com/seatrial/seatrial/internal/judge/period"

// tolerant is the fewest members with which etcd can spare one.
const tolerant = 3

// mayBeAway returns when the API and etcd are excused, because a control plane that can spare no Node was changed.
// An outage that touches these times is excused until it ends.
func (s *scene) mayBeAway() period.Set {
	if s.controlPlane == 0 {
		return s.hostedUpgrade()
	}
	if s.controlPlane >= tolerant {
		return nil
	}
	// The outage comes before any word of what caused it.
	if s.op.open() {
		return period.Set{s.op.Period}
	}
	var away []period.Period
	for _, n := range s.nodes {
		if !n.ControlPlane {
			continue
		}
		for _, r := range n.restarts {
			away = append(away, r.Widen(lostSamples, recovery))
		}
		// Members join, and static pods are replaced, before the Node shows it.
		changed := period.Of(s.window.From, s.window.From)
		switch ready := n.Ready(); {
		case n.left:
			changed.To = n.Gone.At
		case len(n.upgrades) > 0:
			changed.To = n.upgrades[len(n.upgrades)-1].At
		case n.joined && len(ready) > 0:
			changed.To = ready[0].From
		case n.joined || n.destroyed || s.op.Kind == Upgrade && !s.isTarget(n.last.Kubelet):
			changed.To = s.window.To
		case s.op.Reboots[n.Name] > len(n.restarts) && n.heartbeat.End().Before(s.window.To.Add(-edge)):
			changed = period.Of(n.heartbeat.End(), s.window.To)
		default:
			continue
		}
		away = append(away, changed.Widen(0, recovery))
	}
	return period.Union(away...)
}

// hostedUpgrade returns when a control plane with no Nodes was upgraded, which is before the first worker moved.
// No Journal shows whether it has a replica to spare.
func (s *scene) hostedUpgrade() period.Set {
	if s.op.Kind != Upgrade {
		return nil
	}
	until := s.window.To
	for _, n := range s.nodes {
		at, _ := s.firstMove(n)
		if n.joined {
			at = n.first.At
		}
		until = period.Min(until, at)
	}
	return period.Union(period.Of(s.window.From, until))
}

// controlPlaneDown returns when a control-plane Node could not be sampled, because it restarted or was on its way out.
func (s *scene) controlPlaneDown() period.Set {
	var down period.Set
	for _, n := range s.nodes {
		if n.ControlPlane {
			down = down.Plus(n.down()...)
		}
		if n.ControlPlane && n.left && len(n.heartbeat) > 0 {
			down = down.Plus(period.Of(n.heartbeat.End(), n.Gone.At))
		}
	}
	return down
}

func (n *node) down() period.Set {
	var down []period.Period
	for _, r := range n.restarts {
		down = append(down, r.Period)
	}
	return period.Union(down...)
}
