package suites

import (
	"context"
	"fmt"
	"slices"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// These functions register specs in a Ginkgo suite that is not a run of Seatrial's. Call them in the order
// BringUp, Checks, Network, Addons, Operation, Teardown, inside a container that is Ordered and has ContinueOnFailure.

// Provisioner makes a cluster and waits on it.
type Provisioner interface {
	// Provision asks for the cluster and its addons, and waits for neither.
	Provision(ctx context.Context) error
	// Await returns when none of the checks is pending, or when there is a cause of failure.
	Await(ctx context.Context, checks ...check.Check) (diagnose.Judgement, error)
}

// BringUp provisions the cluster, and requires every Snapshot check: one by one, and then all at one moment.
func BringUp(cluster Provisioner) {
	ginkgo.Describe(bringUpSuite.Name, ginkgo.Label("suite:bring-up"), func() {
		ginkgo.It("accepts the template", func(ctx context.Context) { succeed(cluster.Provision(ctx)) })
		Checks(cluster, check.All()...)
		ginkgo.It("holds every check at once", func(ctx context.Context) { require(bringUpSuite.ids()...)(cluster.Await(ctx, check.All()...)) })
	})
}

// Checks requires each check in a spec that is named by its ID. It is for checks of your own, after BringUp.
// One that has the ID of a built-in check stands for that check.
func Checks(cluster Provisioner, checks ...check.Check) {
	for _, required := range checks {
		ginkgo.It(required.ID, func(ctx context.Context) { require(required.ID)(cluster.Await(ctx, required)) })
	}
}

// Prober sends traffic between a cluster's Nodes.
type Prober interface {
	// Probe judges pod-network, service-network and dns. It may also judge network-policy and load-balancer.
	Probe(ctx context.Context) (diagnose.Judgement, error)
}

// Network requires that pods reach each other between every pair of Nodes: directly, by Service and by name.
// Where the Prober judges them, policy must be enforced and a load balancer must work.
func Network(prober Prober) {
	ginkgo.Describe(networkSuite.Name, ginkgo.Label("suite:network"), ginkgo.Ordered, func() {
		var judgement diagnose.Judgement
		var err error
		ginkgo.BeforeAll(func(ctx context.Context) { judgement, err = prober.Probe(ctx) })
		for _, id := range cluster.ProbeIDs() {
			ginkgo.It(id, func() {
				if results.Find(judgement, id).ID == "" && slices.Contains(cluster.OptionalProbeIDs(), id) {
					ginkgo.Skip(id + " was not judged")
				}
				require(id)(judgement, err)
			})
		}
	})
}

// AddonHost takes an addon through its life on a cluster.
type AddonHost interface {
	// ProveAddon takes the step that a check is about, by every strategy, and judges that check.
	ProveAddon(ctx context.Context, id string) (diagnose.Judgement, error)
}

// Addons requires of each strategy what it promises. Each spec starts from where the one before it ended.
func Addons(host AddonHost) {
	ginkgo.Describe(addonsSuite.Name, ginkgo.Label("suite:addons"), func() {
		for _, promise := range addonsSuite.Checks {
			ginkgo.It(promise.ID+": "+promise.Doc, func(ctx context.Context) { require(promise.ID)(host.ProveAddon(ctx, promise.ID)) })
		}
	})
}

// Operator changes a cluster while it is recorded.
type Operator interface {
	// Operate runs a suite, such as upgrade or reboot, and judges the cluster and all that happened to it.
	Operate(ctx context.Context, suite string) (diagnose.Judgement, error)
}

// Operation runs a suite that changes the cluster. It requires each of the checks, and then that no other has failed.
func Operation(operator Operator, suite string, ids ...string) {
	ginkgo.Describe(suite, ginkgo.Label("suite:"+suite), ginkgo.Ordered, func() {
		var judgement diagnose.Judgement
		var err error
		ginkgo.BeforeAll(func(ctx context.Context) { judgement, err = operator.Operate(ctx, suite) })
		for _, id := range ids {
			ginkgo.It(id, func() { require(id)(judgement, err) })
		}
		ginkgo.It("leaves the cluster as healthy as it was", func() {
			if diagnose.VerdictOf(judgement.Checks) == diagnose.Fail {
				ginkgo.Fail(explain(judgement))
			}
		})
	})
}

// Deleter deletes a cluster.
type Deleter interface {
	// Delete returns when the cluster is gone or stuck, and judges no-leaks.
	Delete(ctx context.Context) (diagnose.Judgement, error)
}

// Teardown deletes the cluster, and requires that nothing of it is left.
func Teardown(cluster Deleter) {
	ginkgo.Describe(teardownSuite.Name, ginkgo.Label("suite:teardown"), func() {
		ginkgo.It(leaks.ID, func(ctx context.Context) { require(leaks.ID)(cluster.Delete(ctx)) })
	})
}

// succeed fails the spec on an error, whose text may come from a cluster.
func succeed(err error) {
	ginkgo.GinkgoHelper()
	if err != nil {
		ginkgo.Fail(fmt.Sprintf("%q", err))
	}
}

// require fails the spec unless each of the checks passed or does not apply. If none applies, it skips the spec.
func require(ids ...string) func(diagnose.Judgement, error) {
	return func(j diagnose.Judgement, err error) {
		ginkgo.GinkgoHelper()
		succeed(err)
		j = only(j, ids...)
		if !slices.ContainsFunc(j.Checks, func(r check.Result) bool { return r.Status != check.Skipped }) {
			ginkgo.Skip(fmt.Sprintf("%s: %q", ids[0], j.Checks[0].Message))
		}
		if diagnose.VerdictOf(j.Checks) != diagnose.Pass { // another check's cause is not this spec's
			gomega.NewGomega(ginkgo.Fail).Expect(j).To(Pass())
		}
	}
}
