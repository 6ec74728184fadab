package diagnose

import (
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// A rule knows one kind of fault.
type rule struct {
	code string
	about
	find func(*facts.View) []finding
}

// about is what the manual says of a rule. Each is a sentence of Markdown with no full stop.
type about struct{ evidence, grace, fix string }

// A finding is evidence of a fault. It becomes a cause once it is ripe and a check that it breaks is unsatisfied.
type finding struct {
	Cause
	// since is when the evidence began to hold, and grace is how long a healthy cluster can show it. No grace means final.
	since time.Time
	grace time.Duration
	// needsStall is for evidence with no such bound, which counts only when the whole cluster has stalled.
	needsStall bool
	// breaks are the checks that the fault itself keeps unsatisfied. blocks are those that wait behind them.
	breaks, blocks []check.Check
	// causedBy has the codes of faults that would cause this evidence. Beside one of them, it is not a root cause.
	causedBy []string
	// causes has the codes of faults that this one would cause.
	causes []string
	// after are checks that the evidence means nothing without, so that it is no cause while one of them is pending.
	after []check.Check
	// upstream, if set, says that this is a symptom, and finds the statements that it gives way to.
	upstream func(v *facts.View, objects []string) statements
	// warning findings never fail a check.
	warning bool
}

// rules are in the order in which their causes are reported: from the machines up, and delivery before what is delivered.
var rules = []rule{
	providerNotRunning,
	referenceDangling,
	removedFlag,
	infrastructureFailed,
	bootstrapFailed,
	etcdMemberOrphaned,
	nodeNeverJoined,
	versionSkew,
	resourceSetSourceMissing,
	resourceSetSecretType,
	resourceSetSelectsNothing,
	resourceSetSharedSource,
	resourceSetStale,
	helmReleaseFailed,
	helmReleaseStuck,
	serviceAddressTaken,
	imageUnavailable,
	nodeUnhealthy,
	providerIDDuplicate,
	kubeletNotExternal,
	addonDeadlock,
	ccmMissing,
	ccmUnschedulable,
	ccmForbidden,
	ccmInstanceNotFound,
	ccmBypassed,
	providerIDMismatch,
	nodeAddressWrong,
	cniConfigInvalid,
	cniMissing,
	cniAPIUnreachable,
	cidrOverlap,
	podCIDRMismatch,
	systemWorkloadFailing,
	ccmFailing,
	ccmVersionSkew,
	drainBlocked,
	rebootLockOrphaned,
	deletionBlocked,
	pausedWarning,
	certificateExpiring,
	nodeWithoutMachine,
	nodeTainted,
	apiServiceUnavailable,
	errorRepeats,
}

// Codes returns every code that a cause or a warning can have.
func Codes() []string {
	var codes []string
	for _, r := range Rules() {
		codes = append(codes, r.Code)
	}
	return codes
}

// Rule describes one kind of fault that a Snapshot can show.
type Rule struct{ Code, Evidence, Grace, Fix string }

// Rules describes the rules that Judge runs, in the order in which their causes are reported.
func Rules() []Rule {
	var all []Rule
	for _, r := range rules {
		all = append(all, Rule{r.code, r.evidence, r.grace, r.fix})
	}
	return append(all, checkFailed, notConverged, unknown)
}

var (
	// An uninitialised Node has no ID, so it is never paired.
	behindCCM = []check.Check{
		check.ClusterAvailable, check.MachinesRunning, check.CloudTaintRemoved, check.CAPITaintRemoved,
		check.ProviderIDsMatch, check.CCMReady, check.CCMInitializedNodes, check.CCMVersion, check.NodeAddresses, check.EtcdHealthy,
		check.SystemWorkloads, check.Converged,
	}
	behindCNI = []check.Check{check.ClusterAvailable, check.NodesReady, check.CNIReady, check.PodCIDRs, check.SystemWorkloads, check.Converged}
)
