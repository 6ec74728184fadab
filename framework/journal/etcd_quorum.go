package journal

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

type member struct {
	name   string
	voting period.Period
	down   period.Set
}

// A leader steps down once it has no quorum, so one member that has a leader proves the quorum.
func etcdQuorum(s *scene) (o outcome) {
	if s.controlPlane == 0 {
		s.needNodes(&o)
		o.skip = "the control plane has no Nodes"
		return o
	}
	var led, failing period.Set
	for _, n := range s.nodes {
		track := s.Track(sample.Etcd, n.Name)
		led, failing = led.Plus(track.Good()...), failing.Plus(track.Bad()...)
	}
	members, away := s.members(led), s.mayBeAway()
	lost := majorityDown(members).Within(s.window).Over(election).Where(func(p period.Period) bool { return !away.Overlaps(p) })
	for _, p := range lost {
		if s.settled(p.From.Add(election)) {
			o.find(s.quorumLost(members, p))
		}
	}
	leaderless := s.holes(s.window, led)
	for _, p := range leaderless {
		switch recovered := p.To.Before(s.window.To); {
		case away.Overlaps(p) && recovered && len(period.Union(p).Minus(failing.Plus(s.controlPlaneDown()...)...).Over(lostSamples)) == 0:
		case p.Length() <= election && failing.Overlaps(p) && recovered:
		default:
			o.doubt("no member of etcd was seen to have a leader %s", p)
		}
	}
	o.proof = fmt.Sprintf("etcd kept its quorum, through %s; it had no leader for %d ms in all, and %d ms at the longest",
		facts.Count(len(members), "member"), leaderless.Total().Milliseconds(), leaderless.Longest().Length().Milliseconds())
	if slices.ContainsFunc(leaderless, away.Overlaps) {
		o.proof = fmt.Sprintf("etcd was away for %d ms in all, and %d ms at the longest, as it may be with %s, and it recovered",
			leaderless.Total().Milliseconds(), leaderless.Longest().Length().Milliseconds(), facts.Count(s.controlPlane, "control-plane Node"))
	}
	return o
}

func (s *scene) members(led period.Set) []member {
	var members []member
	for _, n := range s.nodes {
		track := s.Track(sample.Etcd, n.Name)
		m, good := member{name: n.Name, voting: s.window, down: track.Bad()}, track.Good().Within(n.Life())
		// A new member is a learner until it has caught up.
		if !n.ControlPlane || n.joined && len(good) == 0 {
			continue
		}
		if n.joined {
			m.voting.From = good[0].From
		}
		// A member stops when it is removed, which is before its Node goes.
		if _, leaving := s.mayBeLeaving(n); (leaving || n.left) && len(good) > 0 {
			m.voting.To = period.Min(m.voting.To, good[len(good)-1].To)
		}
		// A member can be back before the probe beside it is.
		for _, r := range n.restarts {
			m.down = m.down.Plus(period.Union(r.Period).Minus(led...)...)
		}
		members = append(members, m)
	}
	return members
}

func majorityDown(members []member) period.Set {
	var changes []time.Time
	for _, m := range members {
		changes = append(changes, m.voting.From, m.voting.To)
	}
	slices.SortFunc(changes, time.Time.Compare)
	var lost period.Set
	for i := 1; i < len(changes); i++ {
		steady := period.Of(changes[i-1], changes[i])
		var down []period.Set
		for _, m := range members {
			if m.voting.Overlaps(steady) {
				down = append(down, m.down)
			}
		}
		if voters := len(down); voters > 0 {
			lost = lost.Plus(period.AtLeast(voters-voters/2, down...).Within(steady)...)
		}
	}
	return lost
}

func (s *scene) quorumLost(members []member, p period.Period) finding {
	var names, states []string
	voters := 0
	for _, m := range members {
		if !m.voting.Overlaps(p) {
			continue
		}
		voters++
		if !m.down.Overlaps(p) {
			continue
		}
		state := "down"
		if err := s.Track(sample.Etcd, m.name).ErrorIn(p); err != "" && !s.any(func(n *node) bool { return n.Name == m.name && n.down().Overlaps(p) }) {
			state = facts.Brief(err)
		}
		names, states = append(names, m.name), append(states, fmt.Sprintf("%s (%s)", m.name, state))
	}
	return finding{when: p, causedBy: []string{codeOutOfOrder, codeConcurrent, codeAddressChanged}, Cause: diagnose.Cause{
		Code: codeQuorumLost, Objects: nodeRefs(names...),
		Message: fmt.Sprintf("etcd had no quorum %s: %d of %s were down or had no leader: %s", p, len(names), facts.Count(voters, "voter"), facts.Some(states, ", ")),
		Fix:     "Take one control-plane Node away at a time, and only once every member of etcd is healthy again",
	}}
}
