package journal

import (
	"slices"

	"github.com/seatrial/seatrial/internal/judge/period"
)

// PoolInvariants are those that a MachinePool's own rollout may break, unless its provider promises them.
func PoolInvariants() []string { return []string{OneAtATime, DrainedBeforeDown, WorkloadAvailable} }

// exempt tells whether a Node is not held to an invariant.
func (s *scene) exempt(n *node, id string) bool {
	return n.InPool && slices.Contains(s.op.Unpromised, id)
}

// exemption gives words to append to a proof, if any Node is exempt.
func (s *scene) exemption(id string) string {
	if !s.any(func(n *node) bool { return s.exempt(n, id) }) {
		return ""
	}
	return "; a MachinePool's Nodes are left out, since the provider's profile does not promise this of them"
}

// poolRollouts returns when the workload may have failed through the leaving of an exempt Node.
func (s *scene) poolRollouts() (all period.Set) {
	for _, n := range s.nodes {
		switch {
		case !s.exempt(n, WorkloadAvailable):
		case s.op.open(): // its machine may be gone already, with nothing to show it yet
			return period.Union(s.window)
		case n.left:
			from := n.lastSeenUp(departure{from: n.Gone.Earliest})
			if cordon, kept := s.lastCordon(n); kept {
				from = period.Min(from, cordon.On.Earliest)
			}
			all = all.Plus(period.Of(from, n.Gone.At).Widen(lostSamples, warmUp))
		}
	}
	return all
}
