package suites

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/onsi/gomega/types"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// notProven starts the failure message of what has neither passed nor failed. Such a spec leaves its cell inconclusive.
const notProven = "Not proven: "

// Pass succeeds if there is no cause, a check passed or is waived, and every other is so too or does not apply.
// It takes a cluster.Observation, a diagnose.Judgement or a *journal.Journal.
func Pass() types.GomegaMatcher { return &passMatcher{judge: judgementOf} }

// Hold is Pass for some checks of a *snapshot.Snapshot. It looks once; [Cell.Await] waits.
func Hold(checks ...check.Check) types.GomegaMatcher {
	return &passMatcher{judge: func(actual any) (diagnose.Judgement, error) {
		s, ok := actual.(*snapshot.Snapshot)
		if !ok || s == nil {
			return diagnose.Judgement{}, fmt.Errorf("the matcher Hold takes a *snapshot.Snapshot, not %T", actual)
		}
		var own diagnose.Judgement
		for _, c := range checks {
			own.Checks = append(own.Checks, c.Run(s))
		}
		if own = own.Waive(s.Intent().Waivers); !accepted(own.Checks) {
			own.Causes = diagnose.Judge(s).Causes
		}
		return own, nil
	}}
}

// Uphold is Pass for some invariants of a *journal.Journal, such as journal.OneAtATime. One that no operation tried is not proven.
func Uphold(invariants ...string) types.GomegaMatcher {
	return &passMatcher{judge: func(actual any) (diagnose.Judgement, error) {
		all, err := judgementOf(actual)
		return only(all, invariants...), err
	}}
}

// HaveCause succeeds if there is a cause of failure: one with any of the codes, if some are given. It takes what Pass does.
func HaveCause(codes ...string) types.GomegaMatcher { return &causeMatcher{codes: codes} }

func judgementOf(actual any) (diagnose.Judgement, error) {
	switch actual := actual.(type) {
	case diagnose.Judgement:
		return actual, nil
	case cluster.Observation:
		return actual.Judgement, nil
	case *journal.Journal:
		return actual.Judge(), nil
	}
	return diagnose.Judgement{}, fmt.Errorf("expected a cluster.Observation, a diagnose.Judgement or a *journal.Journal, not %T", actual)
}

// only keeps the causes and some of the checks. One that is absent is unproven.
func only(j diagnose.Judgement, ids ...string) diagnose.Judgement {
	kept := diagnose.Judgement{Causes: j.Causes}
	for _, id := range ids {
		kept.Checks = append(kept.Checks, cmp.Or(results.Find(j, id), check.Result{ID: id, Status: check.Unproven, Message: "it was not judged"}))
	}
	return kept
}

type passMatcher struct {
	judge func(actual any) (diagnose.Judgement, error)
	seen  diagnose.Judgement
}

func (m *passMatcher) Match(actual any) (passed bool, err error) {
	m.seen, err = m.judge(actual)
	return err == nil && len(m.seen.Causes) == 0 && accepted(m.seen.Checks), err
}

// accepted tells whether checks let a spec go on, as waived ones do.
func accepted(checks []check.Result) bool {
	checks = slices.Clone(checks)
	for i, r := range checks {
		if r.Status == check.Waived {
			checks[i].Status = check.Pass
		}
	}
	return diagnose.VerdictOf(checks) == diagnose.Pass
}

func (m *passMatcher) FailureMessage(any) string {
	why := cmp.Or(explain(m.seen), "no check applies")
	if len(m.seen.Causes) == 0 && !slices.ContainsFunc(m.seen.Checks, func(r check.Result) bool { return r.Status == check.Fail || r.Status == check.Pending }) {
		return notProven + why
	}
	return why
}

func (*passMatcher) NegatedFailureMessage(any) string {
	return "Expected a check not to pass, and every one did"
}

type causeMatcher struct {
	codes []string
	seen  diagnose.Judgement
}

func (m *causeMatcher) Match(actual any) (found bool, err error) {
	m.seen, err = judgementOf(actual)
	return slices.ContainsFunc(m.seen.Causes, func(c diagnose.Cause) bool { return len(m.codes) == 0 || slices.Contains(m.codes, c.Code) }), err
}

func (m *causeMatcher) FailureMessage(any) string {
	return strings.TrimSpace(fmt.Sprintf("Expected a cause among %v\n%s", m.codes, explain(m.seen)))
}

func (m *causeMatcher) NegatedFailureMessage(any) string { return explain(m.seen) }

// explain names each check that does not hold, and each cause with its fix. It quotes what came from the cluster, so that it stays text.
func explain(j diagnose.Judgement) string {
	var lines []string
	for _, r := range j.Checks {
		if r.Status != check.Pass && r.Status != check.Skipped && r.Status != check.Waived && r.Message != results.Unreached {
			lines = append(lines, fmt.Sprintf("%s is %s: %q", r.ID, r.Status, r.Message))
		}
	}
	for _, cause := range j.Causes {
		lines = append(lines, fmt.Sprintf("Cause %s: %q", cause.Code, cause.Message), fmt.Sprintf("Fix: %q", cause.Fix))
	}
	return strings.Join(lines, "\n")
}
