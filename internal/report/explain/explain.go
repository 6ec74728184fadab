// Package explain describes the checks and causes, from the lists that the judges run.
package explain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/lab/doctor"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario/domains"
	"github.com/seatrial/seatrial/internal/scenario/dualstack"
	"github.com/seatrial/seatrial/internal/scenario/release"
	"github.com/seatrial/seatrial/internal/scenario/results"
	"github.com/seatrial/seatrial/internal/scenario/volume"
	"github.com/seatrial/seatrial/internal/text/suggest"
	"github.com/seatrial/seatrial/suites"
)

// Manual holds checks and causes.
type Manual struct {
	Schema string  `json:"schema"`
	Checks []Check `json:"checks"`
	Causes []Cause `json:"causes"`
}

// Check says what a pass proves.
type Check struct {
	ID     string `json:"id"`
	From   string `json:"from"`
	Proves string `json:"proves"`
}

// Cause is one kind of fault.
type Cause struct {
	Code     string     `json:"code"`
	Evidence []Evidence `json:"evidence"`
	Fix      string     `json:"fix,omitempty"`
	// Fault is the mistake with which the self-test shows it, if it does.
	Fault string `json:"fault,omitempty"`
}

// Evidence is one way in which a fault is found.
type Evidence struct {
	From  string `json:"from"`
	Text  string `json:"text"`
	Grace string `json:"grace,omitempty"`
}

// All gives the checks by their suites, and the causes by their codes.
func All() Manual {
	m := Manual{Schema: report.Schema}
	for _, suite := range suites.All() {
		from := cmp.Or(map[string]string{"bring-up": "Snapshot", "network": "Probes", "teardown": "Teardown"}[suite.Name], "The suite "+suite.Name)
		for _, c := range suite.Checks {
			m.Checks = append(m.Checks, Check{c.ID, from, c.Doc})
		}
	}
	for _, id := range journal.IDs(journal.Upgrade, journal.Reboot) {
		m.Checks = append(m.Checks, Check{id, "Journal", journal.Doc(id)})
	}
	m.Checks = append(m.Checks, Check{results.FailsAsExpected, "Config", results.ExpectationDoc}, Check{
		diagnose.EvidenceComplete, "Snapshot", "Nothing that a pass would rest on is lost, empty or damaged. It is listed only when it does not hold.",
	})

	m.add("Snapshot", diagnose.Rules()...)
	m.add("Lint", slices.Concat(diagnose.Foresights(), lint.Rules())...)
	m.add("Journal", journal.Rules()...)
	m.add("Release", release.Rules()...)
	m.add("Conformance", conformance.Rules()...)
	m.add("Teardown", leaks.Rules...)
	m.add("Spec", results.SpecFailed, dualstack.Rule, domains.Rule, volume.Rule)
	m.add("Config", results.CommandFailed, results.ExpectationUnmet, results.WaiverUnneeded)
	m.add("Host", doctor.Rule, leaks.HostRule)
	slices.SortFunc(m.Causes, func(a, b Cause) int { return strings.Compare(a.Code, b.Code) })
	return m
}

func (m *Manual) add(from string, rules ...diagnose.Rule) {
	for _, r := range rules {
		i := slices.IndexFunc(m.Causes, func(c Cause) bool { return c.Code == r.Code })
		if i < 0 {
			shown, _ := fault.Load(r.Code) // a code with no fault has no text
			i, m.Causes = len(m.Causes), append(m.Causes, Cause{Code: r.Code, Fault: shown.Doc})
		}
		c := &m.Causes[i]
		c.Evidence, c.Fix = append(c.Evidence, Evidence{from, r.Evidence, r.Grace}), cmp.Or(c.Fix, r.Fix)
	}
}

// Names lists the IDs and the codes.
func (m Manual) Names() []string {
	var names []string
	for _, c := range m.Checks {
		names = append(names, c.ID)
	}
	for _, c := range m.Causes {
		names = append(names, c.Code)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Only keeps the check and the cause that have a name.
func (m Manual) Only(name string) (Manual, error) {
	if !slices.Contains(m.Names(), name) {
		problem := "there is no such check or cause; `seatrial explain` lists them"
		if near, ok := suggest.Close(name, m.Names()); ok {
			problem = "there is no such check or cause; did you mean " + near + "?"
		}
		return m, errors.New(name + ": " + problem)
	}
	m.Checks = slices.DeleteFunc(slices.Clone(m.Checks), func(c Check) bool { return c.ID != name })
	m.Causes = slices.DeleteFunc(slices.Clone(m.Causes), func(c Cause) bool { return c.Code != name })
	return m, nil
}
