package network

import (
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Within returns the Endpoint without the NodePorts that the network keeps closed on its Node.
func (e Endpoint) Within(open snapshot.NodePorts, controlPlane bool) Endpoint {
	closed := func(protocol string) bool {
		return open.Nodes == "none" || open.Nodes == "workers" && controlPlane || len(open.Protocols) > 0 && !slices.Contains(open.Protocols, protocol)
	}
	if closed(tcp) {
		e.TCPPort = 0
	}
	if closed(udp) {
		e.UDPPort = 0
	}
	return e
}

// untriedNodePorts gives words to append about what a round of Plan left out. It reads only the round, so a replay says the same.
func untriedNodePorts(dials []Dial) string {
	targets := func(kind string) []string {
		return distinct(where(dials, func(d Dial) bool { return d.Check == ServiceNetwork && d.Kind == kind }), func(d Dial) string { return d.To })
	}
	var untried []string
	for _, kind := range []string{nodePortTCP, nodePortUDP} {
		tried := targets(kind)
		switch left := slices.DeleteFunc(targets(tcp), func(node string) bool { return slices.Contains(tried, node) }); {
		case len(left) == 0:
		case len(tried) == 0:
			untried = append(untried, kind+" on any Node")
		default:
			untried = append(untried, kind+" on "+facts.Some(left, ", "))
		}
	}
	if len(untried) == 0 {
		return ""
	}
	return "; not tried, since network.nodePorts leaves them out: " + strings.Join(untried, ", and ")
}
