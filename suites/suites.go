// Package suites has Seatrial's Ginkgo specs. Each function registers one suite, and takes what it needs
// as a small interface. Call them in the order BringUp, Network, Addons, Operation, Teardown, inside a container that is
// Ordered and has ContinueOnFailure, so that a failed cluster is still deleted.
//
// Existing serves BringUp, Checks and Network with a cluster that something else has made. Verify judges one in a single call.
package suites

import (
	"fmt"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// succeed fails the spec on an error, whose text may come from a cluster.
func succeed(err error) {
	ginkgo.GinkgoHelper()
	if err != nil {
		ginkgo.Fail(fmt.Sprintf("%q", err))
	}
}

// require fails the spec unless each of the checks passed or does not apply. If none applies, it skips the spec.
func require(j diagnose.Judgement, err error, ids ...string) {
	ginkgo.GinkgoHelper()
	succeed(err)
	var skipped []string
	for _, id := range ids {
		index := slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == id })
		if index < 0 {
			ginkgo.Fail(id + " was not judged")
		}
		switch result := j.Checks[index]; result.Status {
		case check.Pass:
		case check.Skipped:
			skipped = append(skipped, fmt.Sprintf("%s: %q", id, result.Message))
		default:
			ginkgo.Fail(explain(result, j.Causes))
		}
	}
	if len(skipped) == len(ids) {
		ginkgo.Skip(strings.Join(skipped, "\n"))
	}
}

// explain quotes what came from the cluster, so that it stays text on a terminal.
func explain(result check.Result, causes []diagnose.Cause) string {
	line := fmt.Sprintf("%s is %s: %q", result.ID, result.Status, result.Message)
	return strings.Join(append([]string{line}, causeLines(causes)...), "\n")
}

func causeLines(causes []diagnose.Cause) (lines []string) {
	for _, cause := range causes {
		lines = append(lines, fmt.Sprintf("Cause %s: %q", cause.Code, cause.Message), fmt.Sprintf("Fix: %q", cause.Fix))
	}
	return lines
}
