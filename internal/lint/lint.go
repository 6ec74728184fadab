// Package lint judges templates and manifests before they are applied. It turns files into the objects that a
// cluster would have, asks [diagnose.Foresee] about them, and traces each answer back to a file and a line.
package lint

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const (
	variableMissing = "variable-missing"
	schemaInvalid   = "schema-invalid"
)

// Rules describes the mistakes that only text can show. [diagnose.Foresights] has the others.
func Rules() []diagnose.Rule {
	return []diagnose.Rule{{
		Code:     variableMissing,
		Evidence: "A file uses variables that have no value and no default. A warning in `lint`, which says nothing that depends on them, and an error in `run`",
		Fix:      "Pass `--var NAME=VALUE`, or export the variable",
	}, {
		Code: schemaInvalid,
		Evidence: "A file does not parse, or an object has a kind or version that its group lacks. Or one of Cluster API's has a field that its version lacks " +
			"or a value of the wrong shape, as written or once its class's patches are applied",
		Fix: "Write the field as the object's `apiVersion` has it",
	}, notBuiltRule, cellNotRun}
}

// Place is a line of a file, counted from 1.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func (p Place) String() string { return p.File + ":" + strconv.Itoa(p.Line) }

// Finding is a mistake and where it was made.
type Finding struct {
	diagnose.Cause
	Place
	Warning bool `json:"-"`
	// Unread says that the finding is a file that could not be judged.
	Unread bool `json:"-"`
	// Waived is the config's reason why it decides nothing, if there is one.
	Waived string `json:"waived,omitempty"`
}

// IsError tells whether the finding is neither a warning nor waived.
func (f Finding) IsError() bool { return f.level() == "error" }

// Placed is the finding for a report whose causes have no file and line of their own.
func (f Finding) Placed() diagnose.Cause {
	f.Message = f.String() + ": " + f.Message
	return f.Cause
}

// Distinct drops the repeats that arise when clusters share a file, and puts errors first.
func Distinct(findings []Finding) []Finding {
	var kept []Finding
	for _, f := range findings {
		if !slices.ContainsFunc(kept, func(k Finding) bool {
			return k.Place == f.Place && k.Code == f.Code && k.Message == f.Message && k.level() == f.level()
		}) {
			kept = append(kept, f)
		}
	}
	rank := map[string]int{"warning": 1, "waived": 2}
	slices.SortStableFunc(kept, func(a, b Finding) int { return cmp.Compare(rank[a.level()], rank[b.level()]) })
	return kept
}

func (f Finding) level() string {
	switch {
	case f.Waived != "":
		return "waived"
	case f.Warning:
		return "warning"
	}
	return "error"
}

// unknown stands for a value that cannot be worked out from files.
const unknown = "${unknown}"

func isUnknown(text string) bool { return strings.Contains(text, "${") }
