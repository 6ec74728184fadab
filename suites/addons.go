package suites

import (
	"context"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// AddonHost takes an addon through its life on a cluster.
type AddonHost interface {
	// ProveAddon takes the step that a check is about, by every strategy, and judges that check.
	ProveAddon(ctx context.Context, id string) (diagnose.Judgement, error)
}

// Addons requires of each strategy what it promises. Each spec starts from where the one before it ended.
func Addons(host AddonHost) {
	ginkgo.Describe("addons", ginkgo.Label("suite:addons"), func() {
		for _, spec := range []struct{ id, promise string }{
			{"addon-install", "installs an addon after its dependency"},
			{"addon-values", "brings a change of values to the pods"},
			{"addon-drift", "overwrites an edit by hand at the next change"},
			{"addon-upgrade", "upgrades, and deletes what the new version lacks unless it is a resource set"},
			{"addon-once", "leaves alone an addon that is deployed once"},
			{"addon-removal", "removes an addon and leaves nothing"},
		} {
			ginkgo.It(spec.id+": "+spec.promise, func(ctx ginkgo.SpecContext) {
				judgement, err := host.ProveAddon(ctx, spec.id)
				require(judgement, err, spec.id)
			})
		}
	})
}
