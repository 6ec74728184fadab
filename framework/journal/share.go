package journal

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/judge/period"
)

// budgetsPerWindow makes the window so long that one outage within its budget is a twentieth of it.
const budgetsPerWindow = 20

// A crowding is the window in which most of one prober's requests failed. A probe asks at a fixed rate, so time stands for requests.
type crowding struct {
	// from is the Node, or empty for the harness.
	from   string
	window period.Period
	failed period.Set
}

func (c crowding) percent() float64 {
	if c.window.Length() == 0 {
		return 0
	}
	return 100 * c.failed.Total().Seconds() / c.window.Length().Seconds()
}

func (a availability) window() time.Duration {
	return budgetsPerWindow * time.Duration(a.budget) * time.Millisecond
}

// worst finds that window among the failures that are not excused.
func (a availability) worst() (worst crowding) {
	for _, from := range slices.Sorted(maps.Keys(a.charged)) {
		window := a.charged[from].Densest(a.window())
		if own := (crowding{from, window, a.charged[from].Within(window)}); own.percent() > worst.percent() {
			worst = own
		}
	}
	return worst
}

// overShare tells whether too many requests failed in one window, as when one of several backends is dead and no outage is long.
func (s *scene) overShare(a availability) (crowding, bool) {
	limit := time.Duration(s.op.Budget.FailedPercent) * a.window() / 100
	// What has happened lately may yet be excused.
	settled := availability{budget: a.budget, charged: map[string]period.Set{}}
	for from, set := range a.charged {
		settled.charged[from] = set.Where(func(p period.Period) bool { return s.settled(p.To) })
	}
	worst := settled.worst()
	return worst, limit > 0 && worst.failed.Total() > limit
}

func (s *scene) shareWords(c crowding) string {
	return fmt.Sprintf("%.0f%% of the requests in %s failed, over the limit of %d%%, in %d outages", c.percent(), c.window.Length(), s.op.Budget.FailedPercent, len(c.failed))
}

// span runs from the first failure to the last.
func (c crowding) span() period.Period {
	return period.Of(c.failed[0].From, c.failed[len(c.failed)-1].To)
}
