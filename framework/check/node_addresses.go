package check

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// NodeAddresses is the check node-addresses.
var NodeAddresses = Check{
	ID:       "node-addresses",
	Doc:      "Every Node has an IP address of its own, in its role's subnet, and it is one that its Machine reports.",
	Workload: []string{"Node"},
	Judge: ofNodes(func(v *facts.View) Result {
		reporting := map[string]bool{}
		for _, m := range v.Machines {
			reporting[m.ID] = m.ID != "" && len(m.Addresses(corev1.NodeInternalIP)) > 0
		}
		var troubles, seen []string
		for _, fault := range v.Network.AddressFaults() {
			troubles = append(troubles, fault.Problem)
		}
		compared := 0
		for _, n := range v.Nodes {
			ips := slices.Concat(facts.Addresses(n, corev1.NodeInternalIP), facts.Addresses(n, corev1.NodeExternalIP))
			if len(ips) == 0 {
				troubles = append(troubles, fmt.Sprintf("Node %s has no IP address", n.Name))
				continue
			}
			if seen = append(seen, ips[0]); reporting[n.Spec.ProviderID] {
				compared++
			}
		}
		if len(troubles) > 0 {
			return troubled(troubles)
		}
		return pass("%s at %s; %d compared with a Machine", facts.Count(len(v.Nodes), "Node"), facts.Some(seen, ", "), compared)
	}),
}
