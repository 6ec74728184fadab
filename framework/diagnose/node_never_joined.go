package diagnose

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var nodeNeverJoined = rule{"node-never-joined", about{
	evidence: "A machine or a pool's member runs, and no Node could be its own. For the first control-plane machine, the API has never answered. Leads with the likeliest statement, such as an error in its boot log",
	grace:    "A stall",
	fix:      "Read the machine's boot log, and check that it can reach the control plane's endpoint",
}, func(v *facts.View) []finding {
	f := finding{
		Cause: Cause{
			Fix:          "Read the machine's boot log (nodes/ in a bundle; else cloud-init's and the kubelet's), and check that it can reach the control plane's endpoint and pull its images",
			Consequences: unpaired(v),
		},
		needsStall: true, upstream: anywhere, breaks: []check.Check{check.MachinesRunning, check.NodesReady}, blocks: behindWorker,
		causedBy: []string{providerNotRunning.code, removedFlag.code, etcdMemberOrphaned.code, ccmInstanceNotFound.code},
	}
	waiting := slices.DeleteFunc(slices.Clone(v.Machines), func(m *facts.Machine) bool { return !awaitsNode(v, m) })
	first := slices.IndexFunc(waiting, func(m *facts.Machine) bool { return m.ControlPlane })
	if first >= 0 {
		f.blocks = check.All()
	}
	if !v.Sees("Node") {
		// Once the API has answered, one side cannot tell a Node that is absent from one that has no ID.
		if first < 0 || len(v.Nodes) > 0 || v.ControlPlane() == nil || facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized").Status != "False" {
			return nil
		}
		m := waiting[first]
		f.Objects = []string{facts.RefOf(m.Object)}
		f.Message = fmt.Sprintf("Machine %s runs, and the control plane has never answered%s", m.GetName(), endpointOf(v))
		return []finding{f}
	}
	var names []string
	for _, m := range waiting {
		f.Objects, names = append(f.Objects, facts.RefOf(m.Object)), append(names, "Machine "+m.GetName())
	}
	for _, pool := range v.Pools {
		for _, id := range facts.PoolIDs(pool) {
			if !slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { return n.Spec.ProviderID == id }) && !slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return m.ID == id }) {
				f.Objects, names = append(f.Objects, facts.RefOf(pool)), append(names, id+" of MachinePool "+pool.GetName())
			}
		}
	}
	strangers := slices.DeleteFunc(v.Unclaimed(), func(n *corev1.Node) bool {
		return slices.ContainsFunc(v.Machines, func(m *facts.Machine) bool { return couldBe(m, n) })
	})
	if len(names) <= len(strangers) {
		return nil
	}
	f.Objects = slices.Compact(f.Objects)
	f.Message = fmt.Sprintf("%s no Node: %s", counted(len(names)-len(strangers), "machine", "runs and has", "run and have"), facts.Some(names, ", "))
	return []finding{f}
}}

// awaitsNode leaves out a Machine whose infrastructure has its own story to tell.
func awaitsNode(v *facts.View, m *facts.Machine) bool {
	if m.Deleting || m.NodeName != "" || slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { return couldBe(m, n) }) {
		return false
	}
	if m.Infra == nil {
		return facts.Str(m.Object, "status", "phase") == "Provisioned"
	}
	_, bootstrap := bootstrapFailure(m.Infra)
	_, failure := infrastructureFailure(v, m.Infra)
	return instanceRuns(m.Infra) && !bootstrap && failure == ""
}

func couldBe(m *facts.Machine, n *corev1.Node) bool {
	host, _, _ := strings.Cut(n.Name, ".")
	addresses := m.Addresses(corev1.NodeInternalIP, corev1.NodeExternalIP, corev1.NodeHostName, corev1.NodeInternalDNS)
	return m.ID != "" && m.ID == n.Spec.ProviderID || m.NodeName == n.Name || host == m.GetName() || m.Infra != nil && host == m.Infra.GetName() ||
		slices.Contains(addresses, n.Name) || slices.ContainsFunc(n.Status.Addresses, func(a corev1.NodeAddress) bool { return slices.Contains(addresses, a.Address) })
}

func endpointOf(v *facts.View) string {
	if host := facts.Str(v.Cluster(), "spec", "controlPlaneEndpoint", "host"); host != "" {
		return fmt.Sprintf(" at %s, port %d", host, facts.Int(v.Cluster(), "spec", "controlPlaneEndpoint", "port"))
	}
	return ""
}
