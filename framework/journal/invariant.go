package journal

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// The invariants' IDs. [Doc] says what each proves.
const (
	ControlPlaneFirst = "control-plane-first"
	OneAtATime        = "one-at-a-time"
	DrainedBeforeDown = "drained-before-down"
	EtcdQuorum        = "etcd-quorum"
	APIAvailable      = "api-available"
	WorkloadAvailable = "workload-available"
	NodeRebooted      = "node-rebooted"
	Uncordoned        = "uncordoned"
)

// An invariant is a promise that operations of some kinds must keep throughout.
type invariant struct {
	id    string
	kinds []string
	judge func(*scene) outcome
	doc   string
}

var (
	everyKind  = []string{Upgrade, Reboot, OSUpdate, Scale, Remediation, ProviderUpgrade}
	nodeByNode = []string{Upgrade, Reboot, OSUpdate}

	invariants = []invariant{
		{ControlPlaneFirst, []string{Upgrade}, controlPlaneFirst, "No worker moves before the control plane has, and the skew stays legal throughout."},
		{OneAtATime, nodeByNode, oneAtATime, "No more Nodes than allowed are out of service together."},
		{DrainedBeforeDown, []string{Upgrade, Reboot, OSUpdate, Scale}, drainedBeforeDown, "A Node is cordoned and drained before it restarts, changes or leaves."},
		{EtcdQuorum, everyKind, etcdQuorum, "etcd keeps its quorum."},
		{APIAvailable, everyKind, apiAvailable, "The API's longest outage, and the share of requests to it that fail, are within the budgets."},
		{WorkloadAvailable, everyKind, workloadAvailable, "The workload's longest outage of new connections, and the share of them that fail, are within the budgets."},
		{NodeRebooted, []string{Reboot, OSUpdate}, nodeRebooted, "Each Node restarts as often as asked, and keeps its provider ID and addresses."},
		{Uncordoned, nodeByNode, uncordoned, "Each Node ends as schedulable as it began."},
	}
)

// IDs returns the invariants that operations of these kinds must uphold, in the order in which they are reported.
func IDs(kinds ...string) []string {
	var ids []string
	for _, i := range invariants {
		if slices.ContainsFunc(kinds, func(kind string) bool { return slices.Contains(i.kinds, kind) }) {
			ids = append(ids, i.id)
		}
	}
	return ids
}

// Doc says what an invariant proves.
func Doc(id string) string {
	for _, i := range invariants {
		if i.id == id {
			return i.doc
		}
	}
	return ""
}

// An outcome is what one invariant makes of one operation.
type outcome struct {
	// findings are certain: no later line can undo them.
	findings []finding
	// doubts say what evidence is lacking for a pass.
	doubts []string
	// proof is the message of a pass, and skip says why the invariant does not apply.
	proof, skip string
}

// A finding is one violation.
type finding struct {
	diagnose.Cause
	when period.Period
	// causedBy has the codes of faults that explain this one if they happened about then.
	causedBy []string
	// waited marks a Node whose turn never came, which any other fault of the operation explains.
	waited bool
}

func (o *outcome) doubt(format string, args ...any) {
	o.doubts = append(o.doubts, fmt.Sprintf(format, args...))
}

func (o *outcome) find(f finding) { o.findings = append(o.findings, f) }

const (
	codeOutOfOrder     = "upgrade-out-of-order"
	codeSkew           = "version-skew"
	codeConcurrent     = "reboot-concurrent"
	codeWithoutDrain   = "reboot-without-drain"
	codeQuorumLost     = "etcd-quorum-lost"
	codeNeverHappened  = "reboot-never-happened"
	codeLeftCordoned   = "node-left-cordoned"
	codeAddressChanged = "node-address-changed"
	codeProviderID     = "provider-id-mismatch"
	codeNetworkBroken  = "network-broken"
	codeUnknown        = "unknown"
)

// Rules describes the causes that only a Journal can show.
func Rules() []diagnose.Rule {
	return []diagnose.Rule{
		{Code: codeNetworkBroken, Evidence: "Probes fail. It says which pairs, and which kind of traffic", Fix: "Start from the CNI's agent on the Nodes that it names"},
		{Code: codeOutOfOrder, Evidence: "A worker moved before the control plane had finished", Fix: "Change the workers' version after the control plane's, and leave the preflight checks on"},
		{Code: codeQuorumLost, Evidence: "Too many of etcd's voters were down together. It says which, and for how long", Fix: "Take one control-plane Node away at a time, once every member is healthy"},
		{Code: codeConcurrent, Evidence: "More Nodes were out of service together than allowed", Fix: "Let a Node take its turn only while it holds the one lock"},
		{Code: codeWithoutDrain, Evidence: "A Node went down without a cordon, or with evictable or blocking pods on it", Fix: "Wait for the drain to finish first"},
		{Code: codeNeverHappened, Evidence: "A Node that was to reboot still runs the same boot", Fix: "Look at the agent's sentinel, lock, drain and reboot command"},
		{Code: codeLeftCordoned, Evidence: "A Node is back and Ready, and was never uncordoned", Fix: "See that the agent still holds the lock when the Node is back"},
		{Code: codeAddressChanged, Evidence: "A machine came back with another address. That is the lab's fault, so the cell is inconclusive", Fix: "Give each machine a fixed address"},
	}
}

func nodeRefs(names ...string) []string {
	refs := []string{}
	for _, name := range names {
		refs = append(refs, facts.Ref("Node", "", name))
	}
	return refs
}
