package views

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/report"
)

const (
	ownPrefix   = "seatrial.dev/"
	skubaPrefix = "caasp.suse.com/"
	kuredPrefix = "weave.works/kured-"
)

// Status is the state of each Node.
type Status struct {
	Schema  string `json:"schema"`
	Cluster string `json:"cluster,omitempty"`
	// MachinesCollected tells a Node with no Machine from one whose Machine is not known.
	MachinesCollected bool         `json:"machinesCollected"`
	Nodes             []NodeStatus `json:"nodes"`
}

// NodeStatus is one row. A field that nothing reports is empty.
type NodeStatus struct {
	Name                 string   `json:"name"`
	Status               string   `json:"status"`
	Roles                []string `json:"roles"`
	OSImage              string   `json:"osImage"`
	Kernel               string   `json:"kernel"`
	Kubelet              string   `json:"kubelet"`
	Runtime              string   `json:"runtime"`
	HasUpdates           string   `json:"hasUpdates"`
	HasDisruptiveUpdates string   `json:"hasDisruptiveUpdates"`
	Release              string   `json:"release"`
	RebootNeeded         string   `json:"rebootNeeded"`
	LastCheck            string   `json:"lastCheck"`
	ProviderID           string   `json:"providerID"`
	Machine              string   `json:"machine"`
	MachinePhase         string   `json:"machinePhase"`
	InternalIPs          []string `json:"internalIPs"`
	HasSecurityUpdates   string   `json:"hasSecurityUpdates"`
	UpdateInProgress     string   `json:"updateInProgress"`
	LastRebootNeeded     string   `json:"lastRebootNeeded"`
}

// StatusOf fails if the Snapshot does not show the Nodes.
func StatusOf(s *snapshot.Snapshot) (Status, error) {
	if err := nodesUnseen(s); err != nil {
		return Status{}, err
	}
	status := Status{Schema: report.Schema, Cluster: clusterName(s), MachinesCollected: s.Management().Collected("Machine"), Nodes: []NodeStatus{}}
	machineOf := map[string]*object{}
	for _, m := range machines(s) {
		machineOf[facts.Str(m, "status", "nodeRef", "name")] = m
	}
	for _, n := range nodes(s) {
		row := nodeStatus(n)
		if m := machineOf[n.Name]; m != nil {
			row.Machine, row.MachinePhase = m.GetName(), facts.Str(m, "status", "phase")
		} else if !status.MachinesCollected {
			row.Machine = n.Annotations[facts.Group+"/machine"]
		}
		status.Nodes = append(status.Nodes, row)
	}
	return status, nil
}

func nodeStatus(n *corev1.Node) NodeStatus {
	info, noted := n.Status.NodeInfo, n.Annotations
	row := NodeStatus{
		Name: n.Name, Status: readiness(n), Roles: roles(n), ProviderID: n.Spec.ProviderID, InternalIPs: []string{},
		OSImage: info.OSImage, Kernel: info.KernelVersion, Kubelet: info.KubeletVersion, Runtime: info.ContainerRuntimeVersion,
		HasUpdates:           cmp.Or(noted[ownPrefix+"has-updates"], noted[skubaPrefix+"has-updates"]),
		HasDisruptiveUpdates: cmp.Or(noted[ownPrefix+"has-disruptive-updates"], noted[skubaPrefix+"has-disruptive-updates"]),
		HasSecurityUpdates:   noted[skubaPrefix+"has-security-updates"],
		Release:              cmp.Or(noted[ownPrefix+"release"], noted[skubaPrefix+"caasp-release-version"]),
		RebootNeeded:         noted[ownPrefix+"reboot-needed"],
		LastCheck:            noted[ownPrefix+"last-check"],
		UpdateInProgress:     noted[ownPrefix+"update-in-progress"],
		LastRebootNeeded:     noted[kuredPrefix+"most-recent-reboot-needed"],
	}
	// kured keeps "in progress" from seeing the sentinel until the reboot is over, and "most recent" for ever.
	if noted[kuredPrefix+"reboot-in-progress"] != "" {
		row.RebootNeeded = "yes"
	} else if row.LastRebootNeeded != "" {
		row.RebootNeeded = cmp.Or(row.RebootNeeded, "no")
	}
	if n.Spec.Unschedulable {
		row.Status += ",SchedulingDisabled"
	}
	row.InternalIPs = append(row.InternalIPs, facts.Addresses(n, corev1.NodeInternalIP)...)
	return row
}

// readiness has kubectl's words, in which a silent kubelet is NotReady.
func readiness(n *corev1.Node) string {
	switch i := slices.IndexFunc(n.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady }); {
	case i < 0:
		return "Unknown"
	case n.Status.Conditions[i].Status == corev1.ConditionTrue:
		return "Ready"
	}
	return "NotReady"
}

func roles(n *corev1.Node) []string {
	found := []string{}
	for label, value := range n.Labels {
		if role, ok := strings.CutPrefix(label, "node-role.kubernetes.io/"); ok && role != "" {
			found = append(found, role)
		} else if label == "kubernetes.io/role" && value != "" {
			found = append(found, value)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
