package facts

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// sharedRanges finds Nodes whose pod ranges overlap. The controller manager gives a range out again only once its Node is gone.
func (v *Network) sharedRanges() []RangeFault {
	type holding struct {
		netip.Prefix
		node string
	}
	var all []holding
	for _, n := range v.Nodes {
		for _, r := range nodeRanges(n) {
			all = append(all, holding{r.Masked(), n.Name})
		}
	}
	slices.SortStableFunc(all, func(a, b holding) int { return cmp.Or(a.Addr().Compare(b.Addr()), a.Bits()-b.Bits()) })
	var faults []RangeFault
	for i := 1; i < len(all); i++ {
		if a, b := all[i-1], all[i]; a.node != b.node && a.Overlaps(b.Prefix) {
			faults = append(faults, RangeFault{
				Object:  Ref("Node", "", b.node),
				Problem: fmt.Sprintf("Node %s has the pod range %s, and Node %s has %s", b.node, b.Prefix, a.node, a.Prefix),
				Fix:     "Let only one controller give out pod ranges, and replace one of the Machines: a Node's range cannot be changed",
			})
		}
	}
	return faults
}

// sharedPodAddresses counts only Ready pods on Ready Nodes, since others keep in their status an address that they have lost.
func (v *Network) sharedPodAddresses() []RangeFault {
	var faults []RangeFault
	holders := map[string]*corev1.Pod{}
	for _, pod := range v.Pods {
		ip, ready := pod.Status.PodIP, PodCondition(pod, corev1.PodReady)
		if ip == "" || pod.Spec.HostNetwork || !ready.True() || !v.Health.staying(pod) || !NodeCondition(v.Node(pod.Spec.NodeName), corev1.NodeReady).True() {
			continue
		}
		if other := holders[ip]; other != nil {
			faults = append(faults, RangeFault{
				Object:  Ref("Pod", pod.Namespace, pod.Name),
				Problem: fmt.Sprintf("Pod %s/%s has the address %s, and so has Pod %s/%s", pod.Namespace, pod.Name, ip, other.Namespace, other.Name),
				Fix:     "Check the CNI's record of the addresses that it has given out, then recreate the pods",
				Since:   Latest(pod.CreationTimestamp.Time, ready.Since, PodCondition(other, corev1.PodReady).Since),
			})
		}
		holders[ip] = pod
	}
	return faults
}
