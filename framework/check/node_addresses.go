package check

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/internal/view"
)

// NodeAddresses is the check node-addresses.
var NodeAddresses = Check{
	ID:       "node-addresses",
	Doc:      "Every Node has an IP address of its own, and it is one that its Machine reports.",
	Workload: []string{"Node"},
	Judge: ofNodes(func(v *view.View) Result {
		machines := map[string]*view.Machine{}
		for _, m := range v.Machines {
			if m.ID != "" && len(m.Addresses(corev1.NodeInternalIP)) > 0 {
				machines[m.ID] = m
			}
		}
		var troubles, seen []string
		holders := map[string]string{}
		compared := 0
		for _, n := range v.Nodes {
			// The API server reaches a kubelet at its first internal address.
			ips := slices.Concat(view.Addresses(n, corev1.NodeInternalIP), view.Addresses(n, corev1.NodeExternalIP))
			if len(ips) == 0 {
				troubles = append(troubles, fmt.Sprintf("Node %s has no IP address", n.Name))
				continue
			}
			if other := holders[ips[0]]; other != "" {
				troubles = append(troubles, fmt.Sprintf("Nodes %s and %s both have %s", other, n.Name, ips[0]))
			}
			holders[ips[0]], seen = n.Name, append(seen, ips[0])
			if m := machines[n.Spec.ProviderID]; m != nil {
				compared++
				theirs := m.Addresses(corev1.NodeInternalIP, corev1.NodeExternalIP)
				if !slices.ContainsFunc(view.Addresses(n, corev1.NodeInternalIP), func(ip string) bool { return slices.Contains(theirs, ip) }) && !slices.Contains(theirs, ips[0]) {
					troubles = append(troubles, fmt.Sprintf("Node %s has %s and Machine %s has %s", n.Name, ips[0], m.GetName(), view.Some(slices.Compact(theirs), ", ")))
				}
			}
		}
		if len(troubles) > 0 {
			return troubled(troubles)
		}
		return pass("%s at %s; %d compared with a Machine", view.Count(len(v.Nodes), "Node"), view.Some(seen, ", "), compared)
	}),
}
