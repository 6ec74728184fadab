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
	// Evidence is what is said about it, the likeliest cause first.
	Evidence []Statement `json:"evidence,omitzero"`
}

// Statement is one thing that is said about one object, however often.
type Statement struct {
	// Source is condition, status, event, annotation, container, log or boot-log, or observed for what Seatrial sees by itself.
	Source string `json:"source"`
	// By is the controller or the program that says it, if that is known.
	By     string `json:"by,omitempty"`
	Object string `json:"object"`
	Text   string `json:"text"`
	Count  int    `json:"count"`
	// First and Last are when it was said. A condition has only First, which is when it turned.
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`
	// File and Line are where a log last says it. File is a path within the folder or the archive.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// Judgement is all that can be said of a Snapshot. It has a cause exactly when it has a failing check.
type Judgement struct {
	Verdict Verdict        `json:"verdict"`
	Checks  []check.Result `json:"checks"`
	// Causes are root causes only, the likeliest first.
	Causes   []Cause `json:"causes"`
	Warnings []Cause `json:"warnings"`
	// Suspects are the likeliest causes so far, if the verdict is inconclusive.
	Suspects []Statement `json:"suspects,omitzero"`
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
		case check.Skipped, check.Waived:
		default:
			open = true
		}
	}
	if open || !passed {
		return Inconclusive
	}
	return Pass
}
