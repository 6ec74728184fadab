package diagnose

import (
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Mistake is a fault that objects show before they are applied.
type Mistake struct {
	Cause
	// Warning marks what may be meant, or be fixed by something that is installed separately.
	Warning bool
	// Field is the path in the first of the Objects, with a list's index as a number. It may be empty.
	Field []string
}

// A foresight knows one kind of Mistake.
type foresight struct {
	code string
	// evidence is what the manual says of it: a sentence of Markdown with no full stop.
	evidence string
	find     func(*facts.View) []Mistake
}

// foresights are in the order in which their Mistakes are reported.
var foresights = []foresight{
	// The cloud provider.
	foreseeCCMMissing,
	foreseeCCMUnschedulable,
	foreseeCCMForbidden,
	foreseeCCMVersionSkew,
	kubeletNotExternalAhead,
	addonDeadlockAhead,

	// Machines.
	foreseeVersionSkew,
	referenceDanglingAhead,
	removedFlagAhead,

	// Delivery and the network.
	secretTypeForeseen,
	selectsNothingForeseen,
	sharedSourceForeseen,
	apiUnreachableForeseen,
	overlapForeseen,
	foreseeSourceMissing,
	foreseeChartUnpinned,
	foreseeCNIConfigInvalid,
	foreseePodCIDRMismatch,
}

// Foresee judges a cluster that has not been made. The management side has a template's objects, with a topology
// resolved into the objects that it would give, and the workload side has the addons' objects. There are no Nodes, pods or statuses.
// Either side may be empty. A variable that is not set stands as ${NAME}, and nothing is said that depends on it.
func Foresee(s *snapshot.Snapshot) []Mistake {
	var all []Mistake
	for _, f := range foresights {
		for _, m := range f.find(facts.Of(s)) {
			m.Code = f.code
			all = append(all, m)
		}
	}
	return all
}

// Foresights describes what Foresee looks for.
func Foresights() []Rule {
	var all []Rule
	for _, f := range foresights {
		all = append(all, Rule{Code: f.code, Evidence: f.evidence})
	}
	return all
}
