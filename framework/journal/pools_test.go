package journal_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
)

func TestAPoolIsHeldOnlyToWhatItsProviderPromises(t *testing.T) {
	for fault, id := range map[string]string{"workers together": journal.OneAtATime, "no cordon": journal.DrainedBeforeDown, "workload away": journal.WorkloadAvailable} {
		others := slices.DeleteFunc(journal.PoolInvariants(), func(other string) bool { return other == id })
		for _, c := range []struct {
			pooled     bool
			unpromised []string
			want       check.Status
		}{{true, []string{id}, check.Pass}, {true, others, check.Fail}, {false, []string{id}, check.Fail}} {
			for seed := range *seeds {
				w := newWorld(seed, 3, fault)
				w.pooled, w.unpromised = c.pooled, c.unpromised
				replace(w)
				j, _ := follow(t, w)
				got := j.Checks[slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == id })]
				if got.Status != c.want || c.want == check.Pass && !strings.Contains(got.Message, "does not promise") {
					t.Errorf("%s, %+v, seed %d: got %v", fault, c, seed, got)
				}
			}
		}
	}
}
