// Package check says what a Snapshot proves.
//
// A built-in check never returns Fail, because a healthy cluster passes through most symptoms on its way up.
// It stays Pending, and package diagnose turns it into Fail once there is a cause.
package check

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// Status is the outcome of one check.
type Status string

const (
	// Pass means that the Snapshot proves what the check promises.
	Pass Status = "pass"
	// Fail means that it does not hold, and waiting will not help.
	Fail Status = "fail"
	// Pending means that it does not hold yet.
	Pending Status = "pending"
	// Unproven means that the state is right but the evidence is lacking.
	Unproven Status = "unproven"
	// Skipped means that the check does not apply, or that its kinds were not collected.
	Skipped Status = "skipped"
	// Waived means that the check was judged, and that the config says why it decides nothing.
	Waived Status = "waived"
)

// Result is a check's status, with what was seen.
type Result struct {
	ID      string `json:"id"`
	Status  Status `json:"status"`
	Message string `json:"message"`
	// Judged is the status that a Waived check would have had.
	Judged Status `json:"judged,omitempty"`
}

// String leaves out Judged, which the Message of a waived result says in words.
func (r Result) String() string { return fmt.Sprintf("{%s %s %s}", r.ID, r.Status, r.Message) }

// Waive returns the result as waived for a reason, unless it does not apply.
func (r Result) Waive(reason string) Result {
	if r.Status == Skipped || r.Status == Waived {
		return r
	}
	found := map[Status]string{Pass: "The check holds", Unproven: "The check is unproven"}[r.Status]
	message := fmt.Sprintf("%s. %s: %s", strings.TrimSuffix(reason, "."), cmp.Or(found, "The check does not hold"), r.Message)
	return Result{ID: r.ID, Status: Waived, Message: message, Judged: r.Status}
}

// Check is a pure function of a Snapshot, with a name.
type Check struct {
	ID  string
	Doc string
	// Management and Workload are the kinds that must have been collected on each side for Judge to be called.
	Management, Workload []string
	// Judge need not fill in the Result's ID.
	Judge func(*snapshot.Snapshot) Result
}

// Run judges a Snapshot, if it holds what the check needs.
func (c Check) Run(s *snapshot.Snapshot) Result {
	result, blind := unseen(s, c.Management, c.Workload)
	if !blind {
		result = c.Judge(s)
	}
	result.ID = c.ID
	return result
}

// unseen returns the result for a Snapshot that lacks some of the kinds, and whether it does.
func unseen(s *snapshot.Snapshot, management, workload []string) (Result, bool) {
	if len(workload) > 0 && s.WorkloadError() != "" {
		return pending("the workload cluster is not being watched: %s", s.WorkloadError()), true
	}
	var lacks []string
	for _, side := range []struct {
		name  string
		seen  snapshot.Side
		needs []string
	}{{"management", s.Management(), management}, {"workload", s.Workload(), workload}} {
		var kinds []string
		for _, kind := range side.needs {
			if !side.seen.Collected(kind) {
				kinds = append(kinds, kind)
			}
		}
		if len(kinds) > 0 {
			lacks = append(lacks, fmt.Sprintf("%s from the %s cluster", strings.Join(kinds, ", "), side.name))
		}
	}
	switch {
	case len(lacks) == 0:
		return Result{}, false
	case s.Intent().Required:
		return pending("not collected yet: %s", strings.Join(lacks, "; ")), true
	}
	return skipped("not collected: %s", strings.Join(lacks, "; ")), true
}

func pass(format string, args ...any) Result {
	return Result{Status: Pass, Message: fmt.Sprintf(format, args...)}
}

func pending(format string, args ...any) Result {
	return Result{Status: Pending, Message: fmt.Sprintf(format, args...)}
}

func unproven(format string, args ...any) Result {
	return Result{Status: Unproven, Message: fmt.Sprintf(format, args...)}
}

func skipped(format string, args ...any) Result {
	return Result{Status: Skipped, Message: fmt.Sprintf(format, args...)}
}
