package network

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// MostNodes bounds the Nodes that are probed, since the pairs grow with their square.
const MostNodes = 24

// Sample takes Nodes from each role, zone and group of machines in turn, and returns them in order of name.
func Sample(nodes []*corev1.Node) []*corev1.Node {
	if len(nodes) <= MostNodes {
		return nodes
	}
	groups := map[string][]*corev1.Node{}
	for _, n := range nodes {
		_, controlPlane := n.Labels[facts.ControlPlaneLabel]
		key := fmt.Sprint(!controlPlane, n.Annotations["cluster.x-k8s.io/owner-name"], " ", n.Labels[corev1.LabelTopologyZone])
		groups[key] = append(groups[key], n)
	}
	var sample []*corev1.Node
	keys := slices.Sorted(maps.Keys(groups))
	for turn := 0; len(sample) < MostNodes; turn++ {
		for _, key := range keys {
			if turn < len(groups[key]) && len(sample) < MostNodes {
				sample = append(sample, groups[key][turn])
			}
		}
	}
	slices.SortFunc(sample, func(a, b *corev1.Node) int { return strings.Compare(a.Name, b.Name) })
	return sample
}
