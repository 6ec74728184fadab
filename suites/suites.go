// Package suites has Seatrial's Ginkgo specs, one file per scenario, and what it takes to write another:
// a [Suite], the [Cell] that its specs act on, and the matchers [Pass], [Hold], [Uphold] and [HaveCause].
//
// For a cluster that something else has made, [Verify] judges it in one call, and [BringUp], [Checks] and [Network] register specs.
package suites

import (
	"fmt"
	"slices"

	"github.com/onsi/ginkgo/v2"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
)

// registry has every suite, in an order in which none spoils the next. The providers are upgraded early, so that the others test
// the candidate. Scale comes late, since it leaves the cluster at another size, and the move after it, since the Journal ends there.
var registry = slices.Concat([]Suite{bringUpSuite, dualStackSuite, networkSuite}, upstreamSuites, []Suite{
	addonsSuite,
	providerUpgradeSuite,
	upgradeSuite,
	failureDomainsSuite,
	volumesSuite,
	rebootSuite,
	osUpdateSuite,
	commandsSuite,
	conformanceSuite,
	remediationSuite,
	scaleSuite,
	contractSuite,
	moveSuite,
	teardownSuite,
})

// A Suite is one scenario, with all that a run must know of it.
type Suite struct {
	// Name is what a config lists under suites.
	Name string
	// Checks are those that its specs name with [Proves]. Any other spec is a check by itself, called SUITE/ITS-TEXT.
	Checks []Check
	// InEveryCell runs it whether or not a config lists it.
	InEveryCell bool
	// MinNodes is the least that a cell must have, and ExtraNodes the most that its specs add at once.
	MinNodes, ExtraNodes int
	// Alone keeps other cells from running beside it.
	Alone bool
	// Reboots gives the cell its reboot agent, and lets container machines restart.
	Reboots bool
	// Specs registers its Ginkgo nodes, which run in order. It is called more than once, and before the cluster exists.
	Specs func(cell *Cell)

	added, ignoresFocus bool
	shared              *upstream.Spec
}

// Check is a promise that a spec proves.
type Check struct {
	ID string
	// Doc says in one sentence what a pass proves.
	Doc string
}

const checkLabel = "check:"

// Proves decorates a spec with checks of its Suite. A spec that proves several passes each with [Cell.Proved].
func Proves(ids ...string) (labels ginkgo.Labels) {
	for _, id := range ids {
		labels = append(labels, checkLabel+id)
	}
	return labels
}

// All lists the suites, in the order in which they run.
func All() []Suite { return slices.Clone(registry) }

// Register sets the further suites, which run after all but move and teardown. Package e2e calls it for those that it is given.
func Register(further ...Suite) error {
	all := slices.DeleteFunc(All(), func(s Suite) bool { return s.added })
	for _, suite := range further {
		switch {
		case len(validation.IsDNS1123Label(suite.Name)) > 0:
			return fmt.Errorf("a suite cannot be called %q: use lower-case letters, digits and hyphens", suite.Name)
		case suite.Name == faultsSuite.Name || slices.ContainsFunc(all, func(known Suite) bool { return known.Name == suite.Name }):
			return fmt.Errorf("there is a suite %s already: choose another name", suite.Name)
		case suite.Specs == nil:
			return fmt.Errorf("the suite %s has no Specs", suite.Name)
		}
		taken := append(Required(all), diagnose.EvidenceComplete)
		for _, id := range suite.ids() {
			if len(validation.IsDNS1123Label(id)) > 0 || slices.Contains(taken, id) {
				return fmt.Errorf("the suite %s cannot have the check %q: choose an unused ID of lower-case letters, digits and hyphens", suite.Name, id)
			}
			taken = append(taken, id)
		}
		suite.added = true
		all = slices.Insert(all, slices.IndexFunc(all, func(s Suite) bool { return s.Name == moveSuite.Name }), suite)
	}
	registry = all
	return nil
}

// For gives the suites of a cell that lists some. One of Cluster API's specs makes its own cluster, and only teardown follows it.
func For(listed []string) []Suite {
	all := slices.DeleteFunc(All(), func(s Suite) bool { return !s.InEveryCell && !slices.Contains(listed, s.Name) })
	if i := slices.IndexFunc(all, func(s Suite) bool { return s.shared != nil }); i >= 0 {
		return []Suite{all[i], teardownSuite}
	}
	return all
}

// Required lists the checks of a cell's suites, in the order in which they are reported. The Journal's come before teardown's.
func Required(suites []Suite) (ids []string) {
	var names []string
	for i, suite := range suites {
		if i == 0 && suite.shared != nil { // bring-up is a part of the spec
			ids = bringUpSuite.ids()
		}
		if names = append(names, suite.Name); suite.Name == teardownSuite.Name {
			ids = append(ids, journal.IDs(names...)...)
		}
		ids = append(ids, suite.ids()...)
	}
	return ids
}

// Added tells a suite that was registered from a bundled one.
func (s Suite) Added() bool { return s.added }

// SharedSpec is for the harness. It is nil unless the suite runs one of Cluster API's specs.
func (s Suite) SharedSpec() *upstream.Spec { return s.shared }

func (s Suite) ids() []string { return idsOf(s.Checks) }

func idsOf(checks []Check) (ids []string) {
	for _, c := range checks {
		ids = append(ids, c.ID)
	}
	return ids
}
