package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Mark is a verdict's sign.
func Mark(v diagnose.Verdict) string {
	switch v {
	case diagnose.Pass:
		return "✓"
	case diagnose.Fail:
		return "✗"
	case diagnose.NotRun:
		return "-"
	default:
		return "?"
	}
}

// Outcome is a verdict in words.
func Outcome(v diagnose.Verdict) string {
	switch v {
	case diagnose.Pass:
		return "passed"
	case diagnose.Fail:
		return "failed"
	case diagnose.NotRun:
		return "not run"
	default:
		return "inconclusive"
	}
}

func timedOutcome(v diagnose.Verdict, seconds float64) string {
	switch {
	case v == diagnose.NotRun || seconds <= 0:
		return Outcome(v)
	case v == diagnose.Pass:
		return "passed in " + Duration(seconds)
	default:
		return Outcome(v) + " after " + Duration(seconds)
	}
}

// Duration gives whole seconds, and minutes from two on.
func Duration(seconds float64) string {
	d := time.Duration(seconds * float64(time.Second)).Round(time.Second)
	if d < 2*time.Minute {
		return fmt.Sprintf("%.0fs", d.Seconds())
	}
	return d.String()
}

// Outcome times a failure to its verdict, which leaves out the teardown that followed.
func (c Cell) Outcome() string {
	seconds := c.Seconds
	if c.Verdict == diagnose.Fail && c.VerdictSeconds > 0 {
		seconds = c.VerdictSeconds
	}
	s := timedOutcome(c.Verdict, seconds)
	if slices.ContainsFunc(c.Checks, func(r check.Result) bool { return r.Message == LeftOut }) {
		s += " (focused: some checks were not run)"
	}
	if slices.ContainsFunc(c.Checks, func(r check.Result) bool { return r.ID == results.FailsAsExpected && r.Status == check.Pass }) {
		s += " (it failed as expected)"
	}
	if waived := c.waived(); len(waived) > 0 {
		s += fmt.Sprintf(" (%d waived)", len(waived))
	}
	if c.Flaky {
		s += " (flaky)"
	}
	if !c.decides() {
		s += " (" + c.excuse() + ")"
	}
	return s
}

func (c Cell) waived() []check.Result {
	return slices.DeleteFunc(slices.Clone(c.Checks), func(r check.Result) bool { return r.Status != check.Waived })
}

// excuse names what keeps a cell from deciding the run.
func (c Cell) excuse() string {
	if c.Quarantined {
		return "quarantined"
	}
	return "optional"
}

// Axes names what the cell is made of.
func (c Cell) Axes() string {
	axes := []string{c.Template, c.CNI, c.Strategy, c.KubernetesVersion}
	return strings.Join(slices.DeleteFunc(axes, func(s string) bool { return s == "" }), ", ")
}

// Gist is the shortest account of why a cell did not pass, or did not at first.
func (c Cell) Gist() string {
	switch {
	case c.Flaky && len(c.Attempts) > 0:
		first := c.FirstFailure()
		return strings.TrimSuffix("at first "+Outcome(first.Verdict)+", "+first.Gist(), ", ")
	case c.Verdict == diagnose.Pass:
		return ""
	case c.Reason != "" && (c.Verdict != diagnose.Fail || len(c.Causes) == 0):
		line, _, _ := strings.Cut(c.Reason, "\n")
		return line
	case len(c.Causes) > 0:
		return c.Causes[0].Code
	}
	return ""
}

// TallyCells counts cells by their verdict, and the flaky ones apart.
func TallyCells(cells []Cell) string {
	return tally(cells, func(c Cell) string {
		if c.Flaky {
			return "flaky"
		}
		return Outcome(c.Verdict)
	}, "passed", "flaky", "failed", "inconclusive", "not run")
}

// tally counts the items under each label, as in "3 passed, 1 failed", in the order of labels.
func tally[T any](items []T, label func(T) string, labels ...string) string {
	counts := map[string]int{}
	for _, item := range items {
		counts[label(item)]++
	}
	var parts []string
	for _, l := range labels {
		if counts[l] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[l], l))
		}
	}
	if len(parts) == 0 {
		return "none"
	}
	return strings.Join(parts, ", ")
}

// TallyChecks counts checks by their status.
func TallyChecks(results []check.Result) string {
	return tally(results, statusWord, "passed", "failed", "pending", "unproven", "waived", "skipped")
}

func statusWord(r check.Result) string {
	switch r.Status {
	case check.Pass:
		return "passed"
	case check.Fail:
		return "failed"
	case check.Pending:
		return "pending"
	case check.Skipped, check.Waived:
		return string(r.Status)
	default:
		return "unproven"
	}
}

// Title says whether the report is of a whole run, or of one shard.
func (r *Run) Title() string {
	if s := r.Shards; s != nil && len(s.Others) > 0 && len(s.Included) == 1 {
		return fmt.Sprintf("Shard %d of %d", s.Included[0], s.Of)
	}
	return "Run"
}
