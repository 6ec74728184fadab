package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

func mark(v diagnose.Verdict) string {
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

func outcome(v diagnose.Verdict) string {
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
		return outcome(v)
	case v == diagnose.Pass:
		return "passed in " + duration(seconds)
	default:
		return outcome(v) + " after " + duration(seconds)
	}
}

func duration(seconds float64) string {
	d := time.Duration(seconds * float64(time.Second)).Round(time.Second)
	if d < 2*time.Minute {
		return fmt.Sprintf("%.0fs", d.Seconds())
	}
	return d.String()
}

// outcome times a failure to its verdict, which leaves out the teardown that followed.
func (c Cell) outcome() string {
	seconds := c.Seconds
	if c.Verdict == diagnose.Fail && c.VerdictSeconds > 0 {
		seconds = c.VerdictSeconds
	}
	s := timedOutcome(c.Verdict, seconds)
	if !c.decides() {
		s += " (" + c.excuse() + ")"
	}
	return s
}

// excuse names what keeps a cell from deciding the run.
func (c Cell) excuse() string {
	if c.Quarantined {
		return "quarantined"
	}
	return "optional"
}

func (c Cell) axes() string {
	axes := []string{c.Template, c.CNI, c.Strategy, c.KubernetesVersion}
	return strings.Join(slices.DeleteFunc(axes, func(s string) bool { return s == "" }), ", ")
}

// gist is the shortest account of why a cell did not pass.
func (c Cell) gist() string {
	switch {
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

func tallyChecks(results []check.Result) string {
	return tally(results, statusWord, "passed", "failed", "pending", "unproven", "skipped")
}

func statusWord(r check.Result) string {
	switch r.Status {
	case check.Pass:
		return "passed"
	case check.Fail:
		return "failed"
	case check.Pending:
		return "pending"
	case check.Skipped:
		return "skipped"
	default:
		return "unproven"
	}
}
