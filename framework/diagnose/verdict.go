// Package diagnose turns a Snapshot into a verdict, and names the root causes of a failure.
package diagnose

import (
	"time"

	"github.com/seatrial/seatrial/framework/check"
)

// Verdict is the outcome for one cluster.
type Verdict string

const (
	// Pass means that every check which applies has passed.
	Pass Verdict = "pass"
	// Fail means that the thing under test is at fault.
	Fail Verdict = "fail"
	// Inconclusive means that the cluster is still making progress, evidence is lacking, or the lab is at fault.
	Inconclusive Verdict = "inconclusive"
	// NotRun means that the cluster was never started. Judge does not return it.
	NotRun Verdict = "not-run"
)

// Cause is one root cause, or one warning.
type Cause struct {
	// Code is one of Codes.
	Code string `json:"code"`
	// Objects are "KIND/NAMESPACE/NAME", or "KIND/NAME" for those without a namespace.
	Objects      []string `json:"objects"`
	Message      string   `json:"message"`
	Fix          string   `json:"fix"`
	Consequences []string `json:"consequences,omitempty"`
}

// Judgement is all that can be said of a Snapshot. It has a cause exactly when it has a failing check.
type Judgement struct {
	Verdict Verdict        `json:"verdict"`
	Checks  []check.Result `json:"checks"`
	// Causes are root causes only, the likeliest first.
	Causes   []Cause `json:"causes"`
	Warnings []Cause `json:"warnings"`
	// Next is the earliest time at which the judgement could change with no new event, or zero.
	Next time.Time `json:"-"`
}

// VerdictOf is Fail if a check failed. Otherwise it is Inconclusive if one is pending or unproven, or none passed.
func VerdictOf(results []check.Result) Verdict {
	var passed, open bool
	for _, r := range results {
		switch r.Status {
		case check.Fail:
			return Fail
		case check.Pass:
			passed = true
		case check.Skipped:
		default:
			open = true
		}
	}
	if open || !passed {
		return Inconclusive
	}
	return Pass
}
