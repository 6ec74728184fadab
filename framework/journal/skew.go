package journal

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
)

const kubelet = "the kubelet"

// A program is one component at one minor, for the time that it certainly ran.
type program struct {
	component, node string
	minor           int
	ran             period.Set
}

func (p program) String() string {
	return fmt.Sprintf("%s 1.%d on Node %s", p.component, p.minor, p.node)
}

func (s *scene) programs() (servers, clients []program) {
	known := period.Of(s.window.From, period.Min(s.window.To, period.Min(s.through(&s.NodeWatch), s.through(&s.PodWatch))))
	for _, n := range s.nodes {
		// A Node's pods stay in the API for a while after its machine has gone.
		life := known.Within(period.Of(n.Joined.At, n.Gone.Earliest))
		if cordoned, leaving := s.mayBeLeaving(n); leaving {
			life.To = period.Min(life.To, cordoned.Earliest)
		}
		var kubelets, ownServers []program
		versions := append([]history.State{n.first}, n.upgrades...)
		for i, state := range versions {
			ran := period.Of(state.At, period.Never)
			if i+1 < len(versions) {
				ran.To = versions[i+1].Earliest
			}
			if minor, ok := facts.Minor(state.Kubelet); ok {
				kubelets = append(kubelets, program{kubelet, n.Name, minor, period.Union(ran.Within(life))})
			}
		}
		for _, pod := range s.PodsOn(n.Name) {
			p := program{pod.Component, n.Name, pod.Minor, period.Union(period.Of(pod.Bound.At, pod.Ended.Earliest).Within(life))}
			if pod.Component == history.APIServer {
				ownServers = append(ownServers, p)
			} else if pod.Component != "" {
				clients = append(clients, p)
			}
		}
		switch {
		// A control-plane kubelet talks to the API server beside it.
		case n.ControlPlane && len(ownServers) > 0:
			servers = append(servers, ownServers...)
		case n.ControlPlane:
			for _, p := range kubelets {
				p.component = history.APIServer
				servers = append(servers, p)
			}
		case n.Worker || !n.joined || !s.op.open():
			clients = append(clients, kubelets...)
		}
	}
	return slices.DeleteFunc(servers, func(p program) bool { return len(p.ran) == 0 }), clients
}

// skews returns the first breach of the skew policy for each component.
func (s *scene) skews() []finding {
	var found []finding
	reported := map[string]bool{}
	report := func(p, server program, when period.Period, problem string) {
		if !reported[p.component] {
			reported[p.component] = true
			found = append(found, finding{when: when, causedBy: []string{codeOutOfOrder}, Cause: diagnose.Cause{
				Code: codeSkew, Objects: slices.Compact(nodeRefs(p.node, server.node)),
				Message: fmt.Sprintf("The cluster ran %s %s, which %s %s", p, when, problem, server),
				Fix:     "Upgrade the API servers first, one minor at a time. Then move the CCM, which may be one minor behind, and the kubelets and kube-proxy, which may be three",
			}})
		}
	}
	servers, clients := s.programs()
	for _, server := range servers {
		stepped := slices.ContainsFunc(servers, func(p program) bool { return p.minor == server.minor+1 })
		for _, p := range servers {
			if p.minor > server.minor+1 && (!stepped || len(p.ran.Within(server.ran...)) > 0) {
				report(p, server, p.ran[0], "skips a minor from")
			}
		}
		for _, p := range clients {
			causedBy := 3
			if p.component == history.CCM {
				causedBy = 1
			} else if p.minor < 25 {
				causedBy = 2
			}
			if lag := server.minor - p.minor; lag >= 0 && lag <= causedBy {
				continue
			}
			if together := p.ran.Within(server.ran...).Over(statusLag); len(together) > 0 && p.minor > server.minor {
				report(p, server, together[0], "is newer than")
			} else if len(together) > 0 {
				report(p, server, together[0], "is too old for")
			}
		}
	}
	return found
}
