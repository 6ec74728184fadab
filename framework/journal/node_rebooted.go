package journal

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
)

func nodeRebooted(s *scene) (o outcome) {
	s.needNodes(&o)
	s.needHeartbeats(&o)
	for _, name := range slices.Sorted(maps.Keys(s.op.Reboots)) {
		if !s.any(func(n *node) bool { return n.Name == name }) {
			o.doubt("no Node %s was seen", name)
		}
	}
	for _, moved := range s.addressChanges() {
		o.doubt("%s", moved.Message)
	}
	restarts, restarted := 0, 0
	for _, n := range s.nodes {
		if n.destroyed || n.joined && len(n.restarts) == 0 {
			continue
		}
		s.judgeRestarts(&o, n)
		if len(n.restarts) > 0 {
			restarts, restarted = restarts+len(n.restarts), restarted+1
			s.judgeIdentity(&o, n)
		}
	}
	o.proof = fmt.Sprintf("%s of %d of %s, as asked; each came back Ready with its provider ID and addresses, and without the cloud taint",
		facts.Count(restarts, "restart"), restarted, facts.Count(len(s.nodes), "Node"))
	if restarts == 0 {
		o.proof = fmt.Sprintf("none of %s restarted, as asked", facts.Count(len(s.nodes), "Node"))
	}
	return o
}

func (o *outcome) blame(n *node, code string, when period.Period, causedBy []string, fix, format string, args ...any) {
	o.find(finding{when: when, causedBy: causedBy, Cause: diagnose.Cause{
		Code: code, Objects: nodeRefs(n.Name), Message: "Node " + n.Name + " " + fmt.Sprintf(format, args...), Fix: fix,
	}})
}

func (s *scene) judgeRestarts(o *outcome, n *node) {
	asked, got := s.op.Reboots[n.Name], len(n.restarts)
	known := !s.op.open() && !s.through(&s.NodeWatch).Before(s.window.To)
	switch {
	case got > asked:
		extra := n.restarts[asked]
		// Its drain is judged first, and says more.
		if !s.settled(extra.back.Add(jitter)) {
			return
		}
		o.blame(n, codeUnknown, extra.Period, []string{codeWithoutDrain, codeConcurrent},
			"Look in the Node's log for what restarted it. An agent must honour an opt-out, and the sentinel must not outlast a reboot",
			"had %s and was to have %d: it was down %s", facts.Count(got, "restart"), asked, extra.Period)
	case n.left && asked > 0:
		o.blame(n, codeUnknown, period.Of(n.Gone.Earliest, n.Gone.At), []string{codeWithoutDrain},
			"A cloud controller manager must report a machine that restarts as shut down, and not as absent",
			"was deleted at %s, and was only to restart", period.Clock(n.Gone.At))
	case !known || asked == 0:
	case n.first.Ready && !n.last.Ready:
		o.blame(n, codeUnknown, period.Of(n.last.At, s.window.To), []string{codeAddressChanged},
			"Look at the machine's console and its kubelet's log. A container needs a restart policy that allows every reboot",
			"had not come back Ready by %s, after %s of %d", period.Clock(s.window.To), facts.Count(got, "restart"), asked)
	case got < asked && n.turnedUnheard():
		o.doubt("Node %s took a second turn before its probe had started again, so its restarts cannot be counted", n.Name)
	// One Boot at both ends shows that there was no restart between them.
	case got < asked && len(n.heartbeat) > 0 && !n.heartbeat[0].From.After(s.window.From.Add(edge)) && !n.heartbeat.End().Before(s.window.To.Add(-edge)):
		seen, fix := "it was not cordoned for it", "Look at the agent's log: the sentinel's path, the time window, blocking pods and who holds the lock"
		if len(n.cordons) > got {
			c := n.cordons[len(n.cordons)-1]
			seen, fix = "it was cordoned at "+period.Clock(c.On.At), "Look at the agent's log for a drain that failed, or a reboot command that does not reach the host"
			if c.Off.Happened(s.window.To) {
				seen += " and uncordoned at " + period.Clock(c.Off.At)
			}
		}
		o.blame(n, codeNeverHappened, s.window, []string{codeAddressChanged}, fix,
			"had %s of the %d asked for: %s, and it still runs boot %s", facts.Count(got, "restart"), asked, seen, n.bootAt(s.window.To))
		o.findings[len(o.findings)-1].waited = len(n.cordons) <= got
	case got < asked:
		o.doubt("Node %s was seen to have %s of %d", n.Name, facts.Count(got, "restart"), asked)
	}
}

// turnedUnheard reports whether a Node came back and was cordoned again within one gap in its heartbeats.
func (n *node) turnedUnheard() bool {
	return slices.ContainsFunc(n.restarts, func(r restart) bool {
		return slices.ContainsFunc(n.cordons, func(c history.Cordon) bool { return period.Of(r.back, r.To).Holds(c.On.At) })
	})
}

func (n *node) bootAt(t time.Time) (boot string) {
	for _, span := range n.heartbeat {
		if span.From.Before(t) {
			boot = span.Boot
		}
	}
	return boot
}

func (s *scene) judgeIdentity(o *outcome, n *node) {
	down := n.restarts[0].Period
	before := n.At(down.From)
	after := slices.DeleteFunc(slices.Clone(n.States), func(state history.State) bool {
		return state.Happened(down.From) || !state.Happened(s.window.To)
	})
	if i := slices.IndexFunc(after, func(state history.State) bool { return state.ProviderID != before.ProviderID }); i >= 0 && before.ProviderID != "" {
		o.blame(n, codeProviderID, down, nil, "Derive the provider ID from what a restart does not change",
			"had provider ID %q before its restart, and %q at %s", before.ProviderID, after[i].ProviderID, period.Clock(after[i].At))
	}
	if i := slices.IndexFunc(after, func(state history.State) bool { return state.CloudTaint }); i >= 0 && !before.CloudTaint {
		o.blame(n, codeUnknown, down, nil, "A kubelet sets this taint only when it registers. Look for what deleted the Node or tainted it, in its managed fields",
			"had %s again at %s, after its restart", facts.CloudTaint, period.Clock(after[i].At))
	}
	if before.Addresses != "" && n.last.Addresses == "" {
		o.doubt("Node %s has reported no address since its restart", n.Name)
	}
}

// addressChanges returns the Nodes that restarted with another address, which is the lab's fault.
func (s *scene) addressChanges() []finding {
	var o outcome
	for _, n := range s.nodes {
		if len(n.restarts) == 0 {
			continue
		}
		down := n.restarts[0].Period
		if before := n.At(down.From).Addresses; before != "" && n.last.Addresses != "" && n.last.Addresses != before {
			o.blame(n, codeAddressChanged, down, nil, "Give each machine a fixed address. etcd's peers and the certificates name the old one",
				"went down after %s with address %s, and came back with %s", period.Clock(down.From), before, n.last.Addresses)
		}
	}
	return o.findings
}
