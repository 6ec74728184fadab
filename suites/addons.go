package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/addons"
)

const (
	addonInstall = "addon-install"
	addonValues  = "addon-values"
	addonDrift   = "addon-drift"
	addonUpgrade = "addon-upgrade"
	addonOnce    = "addon-once"
	addonRemoval = "addon-removal"
)

var addonsSuite = Suite{
	Name: config.AddonsSuite,
	Checks: []Check{
		{addonInstall, "An addon runs, after its dependency."},
		{addonValues, "A new value reaches every pod."},
		{addonDrift, "A field that was edited by hand is put back."},
		{addonUpgrade, "The pods run the new version."},
		{addonOnce, "An addon in the mode `Once` takes no change."},
		{addonRemoval, "Nothing of a removed addon is left."},
	},
	Specs: func(cell *Cell) {
		checks := Proves(addonInstall, addonValues, addonDrift, addonUpgrade, addonOnce, addonRemoval)
		It("takes an addon through its life by each strategy", checks, func(ctx context.Context) {
			trial := cell.actions.AddonTrial()
			take := func(step addons.Step, id string) cluster.Observation {
				GinkgoHelper()
				cell.live.Progress()
				seen, err := trial.Take(ctx, step, id, cell.live.Await)
				cell.Must(err)
				cell.live.Conclude(diagnose.Judgement{Checks: only(seen.Judgement, id).Checks})
				return seen
			}

			By("installing an addon after its dependency, by each strategy; its life usually takes a minute")
			Expect(take(addons.Install, addonInstall)).To(Pass())

			By("changing a value, which must reach the pods")
			Expect(take(addons.ChangeValues, addonValues)).To(Pass())

			By("editing a field by hand, which the next change must put back")
			Expect(take(addons.EditByHand, addonDrift)).To(Pass())

			By("upgrading it, which must delete what the new version lacks, unless it is a resource set")
			Expect(take(addons.Upgrade, addonUpgrade)).To(Pass())

			By("changing a copy that is deployed once, which must stay as it is")
			Expect(take(addons.ChangeOnce, addonOnce)).To(Pass())

			By("removing it, which must leave nothing")
			Expect(take(addons.Remove, addonRemoval)).To(Pass())
		})
	},
}
