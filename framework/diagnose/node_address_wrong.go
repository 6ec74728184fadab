package diagnose

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var nodeAddressWrong = rule{"node-address-wrong", about{
	evidence: "A Node's address is the control plane's virtual IP (kube-vip's, or the endpoint of several control-plane Machines), is not its Machine's, is outside its role's subnet or is another Node's; or the CCM refuses the kubelet's `node-ip`",
	grace:    "15 s in a cell, 60 s elsewhere; 90 s for an address that two Nodes have",
	fix:      "Set the kubelet's `node-ip`, or the CCM's choice of network, to the machine's own address",
}, func(v *facts.View) []finding {
	if !v.Sees("Node") {
		return nil
	}
	faults := slices.DeleteFunc(v.Network.AddressFaults(), func(f facts.AddressFault) bool {
		return !addressSettled(v, f.Node) || f.Other.GetKind() == "Node" && !addressSettled(v, v.Node(f.Other.GetName()))
	})
	if len(faults) == 0 {
		return refusedNodeIP(v)
	}
	first := faults[0]
	f := finding{
		Cause: Cause{
			Message: first.Problem, Fix: first.Fix,
			Consequences: []string{"Logs, exec and traffic between Nodes are sent to that address"},
		},
		since: facts.Latest(addressChanged(first.Node), first.Other.GetCreationTimestamp().Time), grace: shortGrace(v),
		breaks:   []check.Check{check.NodeAddresses},
		causedBy: []string{"provider-id-duplicate", "kubelet-not-external"},
	}
	// A Node whose instance is gone stays Ready for most of a minute, and its address may be handed out meanwhile.
	if first.Other.GetKind() == "Node" {
		f.grace = 90 * time.Second
	}
	for _, fault := range faults {
		f.Objects = append(f.Objects, facts.Ref("Node", "", fault.Node.Name))
	}
	f.Objects = append(f.Objects, facts.RefOf(first.Other))
	if len(faults) > 1 {
		f.Message += fmt.Sprintf(" (and %s)", facts.Count(len(faults)-1, "more Node"))
	}
	return []finding{f}
}}

// addressSettled leaves out a Node whose address is only the kubelet's guess, or is left over from a machine that is down.
func addressSettled(v *facts.View, n *corev1.Node) bool {
	return n != nil && !facts.HasTaint(n, facts.CloudTaint) && facts.NodeCondition(n, corev1.NodeReady).Status != "Unknown" && !v.Cloud.Leaving(n)
}

// addressChanged is when a Node may last have got an address. The kubelet's own entry moves with its heartbeats.
func addressChanged(n *corev1.Node) time.Time {
	at := facts.Latest(n.CreationTimestamp.Time, facts.NodeCondition(n, corev1.NodeReady).Since)
	for _, entry := range n.ManagedFields {
		if entry.Manager == "kubelet" || entry.Time == nil || entry.FieldsV1 == nil {
			continue
		}
		if fields := entry.FieldsV1.GetRawBytes(); bytes.Contains(fields, []byte(`"f:addresses"`)) || bytes.Contains(fields, []byte(`"f:providerID"`)) {
			at = facts.Latest(at, entry.Time.Time)
		}
	}
	return at
}

func refusedNodeIP(v *facts.View) []finding {
	for _, w := range v.CCMs {
		for _, c := range syncComplaints(v, w) {
			if !badNodeIP.MatchString(c.line) {
				continue
			}
			return []finding{{
				Cause: Cause{
					Objects: []string{facts.Ref("Node", "", c.node.Name), facts.RefOf(w.Object)},
					Message: fmt.Sprintf("The node-ip of Node %s is not among the addresses that the cloud gives it. The log of %s says: %s", c.node.Name, w, facts.Brief(c.line)),
					Fix:     "Set the kubelet's node-ip to an address that the cloud knows, or tell the CCM of the network that it is in", Consequences: withoutCCM(v),
				},
				since: c.since, grace: shortGrace(v),
				breaks: []check.Check{check.CloudTaintRemoved}, blocks: behindNode,
			}}
		}
	}
	return nil
}
