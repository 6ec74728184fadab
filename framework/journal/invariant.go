package journal

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/internal/period"
	"github.com/seatrial/seatrial/framework/internal/view"
)

// An invariant is a promise that operations of some kinds must keep throughout.
type invariant struct {
	id    string
	kinds []string
	judge func(*scene) outcome
}

var (
	everyKind  = []string{Upgrade, Reboot, OSUpdate, Scale, Remediation}
	nodeByNode = []string{Upgrade, Reboot, OSUpdate}

	invariants = []invariant{
		{"control-plane-first", []string{Upgrade}, controlPlaneFirst},
		{"one-at-a-time", nodeByNode, oneAtATime},
		{"drained-before-down", []string{Upgrade, Reboot, OSUpdate, Scale}, drainedBeforeDown},
		{"etcd-quorum", everyKind, etcdQuorum},
		{"api-available", everyKind, apiAvailable},
		{"workload-available", everyKind, workloadAvailable},
		{"node-rebooted", []string{Reboot, OSUpdate}, nodeRebooted},
		{"uncordoned", nodeByNode, uncordoned},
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
	// behind are the codes of faults that explain this one if they happened about then.
	behind []string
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

func nodeRefs(names ...string) []string {
	refs := []string{}
	for _, name := range names {
		refs = append(refs, view.Ref("Node", "", name))
	}
	return refs
}
