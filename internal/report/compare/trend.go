package compare

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

// Trend says whether a change is a regression or an improvement.
type Trend string

// The trends. A failure that is no longer looked for is no improvement.
const (
	Worse   Trend = "worse"
	Better  Trend = "better"
	Neutral Trend = ""
)

const specFailed = "failed"

// compare puts regressions first.
func (t Trend) compare(other Trend) int {
	order := []Trend{Worse, Better, Neutral}
	return slices.Index(order, t) - slices.Index(order, other)
}

func neutral(_, _ string) Trend { return Neutral }

func lessIsBetter[T cmp.Ordered](before, after T) Trend {
	return []Trend{Better, Neutral, Worse}[cmp.Compare(after, before)+1]
}

func cellTrend(then, now *report.Cell) Trend {
	switch {
	case now == nil:
		return Neutral
	case then == nil && now.Verdict == diagnose.Fail:
		return Worse
	case then == nil:
		return Neutral
	case then.Verdict == diagnose.Pass && now.Verdict == diagnose.Pass:
		return trendOf(!then.Flaky, !now.Flaky, false)
	}
	return trendOf(then.Verdict == diagnose.Pass, now.Verdict == diagnose.Pass, then.Verdict != diagnose.Fail && now.Verdict == diagnose.Fail)
}

// checkTrend takes statuses. A check that only one of the runs has matters only if it now fails.
func checkTrend(before, after string) Trend {
	inBoth := before != "" && after != ""
	return trendOf(inBoth && before == string(check.Pass), inBoth && after == string(check.Pass), after == string(check.Fail))
}

// specTrend takes the states of a spec, or the counts of those that passed.
func specTrend(before, after string) Trend {
	passedThen, errThen := strconv.Atoi(before)
	passedNow, errNow := strconv.Atoi(after)
	if errThen == nil && errNow == nil {
		return lessIsBetter(passedNow, passedThen)
	}
	return trendOf(false, false, after == specFailed)
}

func trendOf(passed, passes, newlyFails bool) Trend {
	switch {
	case newlyFails || passed && !passes:
		return Worse
	case passes && !passed:
		return Better
	}
	return Neutral
}
