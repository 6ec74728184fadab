// Package report turns judgements into a run's verdict, its files and its terminal output.
package report

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

// Schema names the version of the JSON output.
const Schema = "seatrial/v1"

// ConfigFile is the file of a bundle that has the resolved cell.
const ConfigFile = "config.yaml"

// LeftOut is the message of a check whose spec a focus did not select.
const LeftOut = "not run: the focus leaves out its spec"

// Component is a program that took part in a cell.
type Component struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Image   string `json:"image,omitempty"`
	Digest  string `json:"digest,omitempty"`
	// Note names a stand-in or a bundled implementation.
	Note string `json:"note,omitempty"`
}

// Cell is the outcome of one cell.
type Cell struct {
	Schema            string   `json:"schema"`
	Name              string   `json:"name"`
	Template          string   `json:"template"`
	CNI               string   `json:"cni"`
	Strategy          string   `json:"strategy"`
	KubernetesVersion string   `json:"kubernetesVersion"`
	Suites            []string `json:"suites"`
	// Focus has the flags that chose among the cell's specs.
	Focus []string `json:"focus,omitempty"`
	// Provider is the infrastructure provider. A merged run may have several.
	Provider string `json:"provider,omitempty"`
	// CloudProvider is empty if it is the template's.
	CloudProvider string `json:"cloudProvider,omitempty"`
	// Shard is the one that the cell belongs to, from 1.
	Shard int `json:"shard,omitempty"`
	// Started tells one attempt at the cell from another.
	Started time.Time `json:"started,omitzero"`
	Seconds float64   `json:"seconds"`
	// VerdictSeconds runs from applying the template to the verdict.
	VerdictSeconds float64 `json:"verdictSeconds"`
	// FaultSeconds runs from when an injected fault could first be seen to the verdict.
	FaultSeconds float64 `json:"faultSeconds,omitempty"`
	Optional     bool    `json:"optional"`
	Quarantined  bool    `json:"quarantined"`
	// Flaky says that the cell passed, and that one of its Attempts did not.
	Flaky bool `json:"flaky"`
	diagnose.Judgement
	// Attempts are the earlier ones of the same run, oldest first.
	Attempts []Cell `json:"attempts,omitempty"`
	// Required names the cell's checks, which one that was not run does not have.
	Required []string `json:"requiredChecks,omitempty"`
	// Outages were measured while the cluster was changed.
	Outages []journal.Outage `json:"outages,omitempty"`
	// Conformance counts the specs of the suite of that name.
	Conformance *conformance.Tally `json:"conformance,omitempty"`
	// Reason says why the cell was not run or is inconclusive.
	Reason     string      `json:"reason,omitempty"`
	Components []Component `json:"components"`
	// Evidence is the path of the cell's bundle.
	Evidence string `json:"evidence,omitempty"`
	// Bundle is that path from the report's own folder. Dir is where this process finds it, if it does.
	Bundle string `json:"bundle,omitempty"`
	Dir    string `json:"-"`
	// Config is the resolved cell, with no variable's value.
	Config map[string]any `json:"config,omitempty"`
	// Again is a command that repeats the cell.
	Again string `json:"again,omitempty"`
}

// Run is the outcome of a run. [Run.Conclude] fills in the fields from Schema to Suspects.
type Run struct {
	Schema   string           `json:"schema"`
	Verdict  diagnose.Verdict `json:"verdict"`
	Checks   []check.Result   `json:"checks"`
	Causes   []diagnose.Cause `json:"causes"`
	Warnings []diagnose.Cause `json:"warnings"`
	// Suspects are those of its cells, if the run is inconclusive.
	Suspects []diagnose.Statement `json:"suspects,omitzero"`
	// Reason says what cut the run short. A run with a Reason never passes.
	Reason string `json:"reason,omitempty"`
	// ID is the user's name for the run, which all its shards have.
	ID       string    `json:"id,omitempty"`
	Version  string    `json:"version"`
	Lab      string    `json:"lab"`
	Provider string    `json:"provider,omitempty"`
	Started  time.Time `json:"started,omitzero"`
	Seconds  float64   `json:"seconds"`
	Shards   *Shards   `json:"shards,omitempty"`
	Cells    []Cell    `json:"cells"`
	// Impossible are the combinations of the matrix that are no cells.
	Impossible []Impossible `json:"impossible,omitempty"`
	// History is set in a report of several runs, which is otherwise that of the last.
	History *History `json:"history,omitempty"`
}

// Shards says which part of a run a report covers.
type Shards struct {
	Of       int   `json:"of"`
	Included []int `json:"included"`
	// Missing are those that a merged report was not given.
	Missing []int `json:"missing,omitempty"`
	// Others are the cells of the other shards, by which a merged report knows what it lacks.
	Others []Cell `json:"others,omitempty"`
}

// Impossible is a combination of a matrix that cannot be a cell.
type Impossible struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// After returns the cell as a further attempt, which hides none before it. One that was not run is no attempt.
func (c Cell) After(earlier Cell) Cell {
	switch {
	case earlier.Verdict == diagnose.NotRun:
		return c
	case c.Verdict == diagnose.NotRun:
		return earlier
	}
	before := earlier.Attempts
	earlier.Attempts, earlier.Flaky = nil, false
	c.Attempts = append(slices.Clone(before), earlier)
	c.Flaky = c.Verdict == diagnose.Pass && c.FirstFailure().Verdict != diagnose.Pass
	return c
}

// FirstFailure is the first attempt that did not pass, or else the cell without its attempts.
func (c Cell) FirstFailure() Cell {
	if at := slices.IndexFunc(c.Attempts, func(a Cell) bool { return a.Verdict != diagnose.Pass }); at >= 0 {
		return c.Attempts[at]
	}
	c.Attempts, c.Flaky = nil, false
	return c
}

// Find returns the cell of a name.
func (r *Run) Find(name string) (Cell, bool) {
	if at := slices.IndexFunc(r.Cells, func(c Cell) bool { return c.Name == name }); at >= 0 {
		return r.Cells[at], true
	}
	return Cell{}, false
}

// ExitCode returns the exit status for a verdict: 0 for a pass, 1 for a failure, and otherwise 3.
func ExitCode(v diagnose.Verdict) int {
	switch v {
	case diagnose.Pass:
		return 0
	case diagnose.Fail:
		return 1
	default:
		return 3
	}
}

// Conclude derives the run's verdict and top-level lists from its cells. It may be called repeatedly.
// A cell with no verdict becomes inconclusive.
func (r *Run) Conclude() {
	r.Schema, r.Cells = Schema, notNull(r.Cells)
	completeCells(r.Cells)
	if r.Shards != nil {
		completeCells(r.Shards.Others)
	}
	r.Verdict = r.verdict()

	r.Checks, r.Causes, r.Warnings = []check.Result{}, []diagnose.Cause{}, []diagnose.Cause{}
	if r.Suspects = nil; r.Verdict == diagnose.Inconclusive {
		r.Suspects = []diagnose.Statement{}
		for _, c := range r.Cells {
			r.Suspects = append(r.Suspects, c.Suspects...)
		}
	}
	// Scripts read the first cause as the run's, so cells that do not decide it come last.
	for _, decides := range []bool{true, false} {
		for _, c := range r.Cells {
			if c.decides() == decides {
				r.absorb(c)
			}
		}
	}
}

func completeCells(cells []Cell) {
	for i := range cells {
		c := &cells[i]
		c.Schema, c.Judgement = Schema, complete(c.Judgement)
		c.Suites, c.Components = notNull(c.Suites), notNull(c.Components)
		completeCells(c.Attempts)
	}
}

func (r *Run) verdict() diagnose.Verdict {
	passed, open := false, r.Reason != ""
	for _, c := range r.Cells {
		if !c.decides() {
			continue
		}
		switch c.Verdict {
		case diagnose.Fail:
			return diagnose.Fail
		case diagnose.Pass:
			passed = true
		default:
			open = true
		}
	}
	if open || !passed {
		return diagnose.Inconclusive
	}
	return diagnose.Pass
}

// Why explains a verdict that no cell accounts for, and is otherwise empty.
func (r *Run) Why() string {
	switch {
	case r.Reason != "":
		return r.Reason
	case len(r.Cells) == 0:
		return "no cell ran"
	case !slices.ContainsFunc(r.Cells, Cell.decides):
		return "every cell is quarantined, or is optional and did not run"
	}
	return ""
}

func (c Cell) decides() bool {
	excused := c.Quarantined || c.Optional && c.Verdict == diagnose.NotRun
	return !excused
}

func (r *Run) absorb(c Cell) {
	r.Causes = append(r.Causes, c.Causes...)
	r.Warnings = append(r.Warnings, c.Warnings...)
	for _, result := range c.Checks {
		if result.Message != "" {
			result.Message = c.Name + ": " + result.Message
		}
		at := slices.IndexFunc(r.Checks, func(seen check.Result) bool { return seen.ID == result.ID })
		if at < 0 {
			r.Checks = append(r.Checks, result)
		} else if severity(result.Status) > severity(r.Checks[at].Status) {
			r.Checks[at] = result
		}
	}
}

// severity puts skipped below pass: a check that passed wherever it applies has passed.
func severity(s check.Status) int {
	switch s {
	case check.Skipped:
		return 0
	case check.Pass:
		return 1
	case check.Waived:
		return 2
	case check.Pending:
		return 3
	case check.Fail:
		return 5
	default:
		return 4
	}
}

// complete returns a copy of j that has a verdict and no list that would be null in JSON.
func complete(j diagnose.Judgement) diagnose.Judgement {
	if j.Verdict == "" {
		j.Verdict = diagnose.Inconclusive
	}
	j.Checks, j.Causes, j.Warnings = notNull(j.Checks), completeCauses(j.Causes), completeCauses(j.Warnings)
	if j.Suspects = notNull(j.Suspects); j.Verdict != diagnose.Inconclusive {
		j.Suspects = nil
	}
	return j
}

func completeCauses(causes []diagnose.Cause) []diagnose.Cause {
	out := make([]diagnose.Cause, len(causes))
	for i, cause := range causes {
		cause.Objects, cause.Evidence = notNull(cause.Objects), notNull(cause.Evidence)
		out[i] = cause
	}
	return out
}

func notNull[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
