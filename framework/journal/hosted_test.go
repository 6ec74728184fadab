package journal_test

import (
	"slices"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
)

func TestTheUpgradeOfAControlPlaneWithNoNodes(t *testing.T) {
	for outage, want := range map[string]check.Status{"none": check.Pass, "before the workers": check.Skipped, "among the workers": check.Fail} {
		w := newWorld(1, 0, "")
		away := func(when string) {
			if when == outage {
				w.apiDown = w.apiDown.Plus(w.next(40, 41))
				w.waitForAPI()
				w.wait(5, 6)
			}
		}
		w.begin(journal.Operation{Kind: journal.Upgrade, Name: "to v1.34", Version: "v1.34.0"})
		w.wait(5, 6)
		away("before the workers")
		for i, m := range w.present(false) {
			w.join(false, "v1.34.1-eks-113cf36")
			w.drain(m)
			w.leave(m)
			if i == 0 {
				away("among the workers")
			}
		}
		w.end()

		j, _ := follow(t, w)
		skipped := withStatus(j, check.Skipped)
		if !slices.Contains(withStatus(j, want), "api-available") || (j.Verdict == diagnose.Pass) != (want != check.Fail) ||
			!slices.Contains(skipped, "etcd-quorum") || !slices.Contains(skipped, "control-plane-first") {
			t.Errorf("with an outage %s: %+v", outage, j)
		}
	}
}
