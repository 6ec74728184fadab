package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/assertion"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// CommandsSuite runs a cell's commands.
const CommandsSuite = "commands"

var (
	checkKeys   = names{what: "check key", valid: []string{"name", "management", "workload", "where", "assert", "within"}}
	commandKeys = names{what: "command key", valid: []string{"name", "run", "timeout"}}
	expectKeys  = names{what: "expect key", valid: []string{"cause", "message"}}
)

// Proofs is what a cell adds to the built-in checks, and takes from them.
type Proofs struct {
	Checks   []snapshot.Assertion
	Commands []TestCommand
	// Waivers are by a check's ID or a lint finding's code.
	Waivers map[string]Waiver
	Expect  snapshot.Expectation
	// Skip holds the probes that are not tried.
	Skip []string
}

// TestCommand is a provider's own test program.
type TestCommand struct {
	Name string
	Command
	// Timeout is 0 if only the cell's bounds it.
	Timeout time.Duration
}

// Waiver is why a check or a finding decides nothing.
type Waiver struct {
	Reason string
	Line   int
	// Check says that a check has that name. Otherwise only a finding has.
	Check bool
}

// ExpectsFailure tells whether the cell is meant to fail.
func (p Proofs) ExpectsFailure() bool { return p.Expect != (snapshot.Expectation{}) }

// WaivedChecks gives the reason for each.
func (p Proofs) WaivedChecks() map[string]string {
	reasons := map[string]string{}
	for id, waiver := range p.Waivers {
		if waiver.Check {
			reasons[id] = waiver.Reason
		}
	}
	return reasons
}

// proofs lays those keys over p. A check or a command is added to the inherited ones, in place of any of its name.
func (r *trialReader) proofs(p *Proofs, f fields) {
	p.Checks = byName(r.reader, p.Checks, f.values["checks"], "checks", "{name: spot, management: AWSMachine, assert: has(object.spec.spotMarketOptions)}",
		checkKeys, r.check, func(a snapshot.Assertion) string { return a.Name })
	p.Commands = byName(r.reader, p.Commands, f.values["commands"], "commands", "{name: volumes, run: go test ./test/volumes}",
		commandKeys, r.testCommand, func(c TestCommand) string { return c.Name })
	p.Skip = r.probes(f.values["skip"], "skip", p.Skip)
	r.waivers(p, f.values["waive"])
	if n := f.values["expect"]; n != nil {
		p.Expect = r.expectation(n)
	}
}

func byName[T any](r *reader, inherited []T, n *yaml.Node, key, example string, keys names, read func(*yaml.Node, fields) T, name func(T) string) []T {
	all, lines := slices.Clone(inherited), map[string]int{}
	items, _ := r.list(n, key, "["+example+"]")
	for _, item := range items {
		next := read(item, r.fields(item, "an entry of "+key, example, keys))
		if line, repeated := lines[name(next)]; repeated && name(next) != "" {
			r.fail(item, fmt.Sprintf("%s is already the name on line %d", name(next), line), "give each its own name")
		}
		lines[name(next)] = item.Line
		all = append(slices.DeleteFunc(all, func(old T) bool { return name(old) == name(next) }), next)
	}
	return all
}

func (r *trialReader) check(item *yaml.Node, f fields) snapshot.Assertion {
	r.need(item, f, "name", "my-check", "assert", "EXPRESSION")
	kind := func(key string) string {
		return r.matching(f.values[key], key, kindName, "write a kind as objects have it, such as Machine or Node")
	}
	a := snapshot.Assertion{Name: r.label(f.values["name"], "name"), Management: kind("management"), Workload: kind("workload")}
	hasKind := !f.lacks("management") || !f.lacks("workload")
	switch {
	case slices.Contains(r.options.Catalog.Checks, a.Name):
		r.fail(f.values["name"], a.Name+" is a built-in check", "choose another name")
	case a.Management != "" && a.Workload != "":
		r.fail(item, "both management and workload are given", "keep one, and write management.KIND or workload.KIND for the other's objects")
	case f.values["where"] != nil && !hasKind:
		r.fail(f.values["where"], "where chooses among objects, and the check names no kind", "add management: KIND or workload: KIND")
	}
	a.Where, a.Assert = r.expression(f.values["where"], "where", true), r.expression(f.values["assert"], "assert", hasKind)
	var within time.Duration
	r.duration(f.values["within"], "within", &within)
	a.WithinSeconds = int((within + time.Second - 1) / time.Second)

	management, workload := assertion.Kinds(a)
	for _, kind := range slices.Concat(management, workload) {
		known := slices.Concat(r.options.Catalog.Kinds, r.setup.Provider.Profile.Expected.Kinds)
		meant := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, kind) || strings.EqualFold(k+"s", kind) })
		if meant >= 0 && !slices.Contains(known, kind) {
			r.fail(item, kind+" is no kind", didYouMean(known[meant]))
		}
	}
	return a
}

func (r *trialReader) expression(n *yaml.Node, key string, hasObject bool) string {
	s, ok := r.public(n, key)
	if !ok {
		return ""
	}
	for _, mistake := range assertion.Examine(s.text, hasObject) {
		line := resolve(n).Line
		if resolve(n).Style&yaml.LiteralStyle != 0 {
			line += mistake.Line
		}
		r.errs = append(r.errs, Error{r.file, line, key + " is not a valid expression: " + mistake.Problem,
			"write CEL over object, cluster, management.KIND and workload.KIND"})
	}
	return strings.TrimSpace(s.text)
}

func (r *trialReader) testCommand(item *yaml.Node, f fields) TestCommand {
	r.need(item, f, "name", "my-tests", "run", "go test ./test/...")
	c := TestCommand{Name: r.label(f.values["name"], "name")}
	if n := f.values["run"]; n != nil {
		c.Command = r.script(n, "run")
	}
	r.duration(f.values["timeout"], "timeout", &c.Timeout)
	return c
}

func (r *trialReader) waivers(p *Proofs, n *yaml.Node) {
	entries, _ := r.entries(n, "waive", "{ccm-version: THE REASON}")
	inherited := p.Waivers
	p.Waivers = map[string]Waiver{}
	maps.Copy(p.Waivers, inherited)
	for _, e := range entries {
		id, catalog := e.key.Value, r.options.Catalog
		checks := slices.Clone(catalog.Checks)
		for _, own := range p.Checks {
			checks = append(checks, own.Name)
		}
		// A check that a spec or a test case makes is known only once that has run.
		ofSpec := slices.ContainsFunc(catalog.Suites, func(s Suite) bool { return strings.HasPrefix(id, s.Name+"/") })
		waiver := Waiver{Line: e.key.Line, Check: slices.Contains(checks, id) || ofSpec}
		if !isNull(e.value) {
			reason, _ := r.public(e.value, "the reason")
			waiver.Reason = strings.TrimSpace(reason.text)
		}
		switch {
		case !waiver.Check && !slices.Contains(catalog.LintCodes, id):
			fix := "`seatrial explain` lists the checks, and lint prints each finding's code"
			if near, ok := suggest.Close(strings.TrimPrefix(id, "lint/"), slices.Concat(checks, catalog.LintCodes)); ok {
				fix = didYouMean(near)
			}
			r.fail(e.key, fmt.Sprintf("%q is no check and no finding of lint", id), fix)
		case waiver.Reason == "" || resolve(e.value).Tag == "!!bool":
			r.fail(e.key, "the waiver of "+id+" has no reason", "write "+id+": WHY IT NEED NOT HOLD")
		}
		p.Waivers[id] = waiver
	}
}

// expectation reads {} as none, so that a cell can drop the default.
func (r *trialReader) expectation(n *yaml.Node) (e snapshot.Expectation) {
	f := r.fields(n, "expect", "{cause: infrastructure-failed, message: no such zone}", expectKeys)
	r.choice(f.values["cause"], names{what: "cause", valid: r.options.Catalog.Causes}, &e.Cause)
	if s, ok := r.public(f.values["message"], "expect.message"); ok {
		if e.Message = strings.TrimSpace(s.text); e.Message == "" {
			r.fail(s.node, "expect.message is empty", "write a part of what the provider says")
		}
	}
	return e
}

// settleProofs turns on the suite that runs the commands.
func (r *trialReader) settleProofs(at *yaml.Node, c *Cell) {
	if len(c.Commands) > 0 {
		c.Suites = append(c.Suites, CommandsSuite)
	} else if slices.Contains(c.Suites, CommandsSuite) {
		r.fail(at, "the suite commands has nothing to run", "add commands to the cell")
	}
	if both := slices.IndexFunc(c.Skip, func(id string) bool { return slices.Contains(c.Require, id) }); both >= 0 {
		r.fail(at, c.Skip[both]+" is under both require and skip", "keep one")
	}
}

// commandTime is what the commands' own limits add to the time that a cell may take.
func (p Proofs) commandTime() (sum time.Duration) {
	for _, c := range p.Commands {
		sum += c.Timeout
	}
	return sum
}

// redactedProofs has a command as it is written, with no variable's value.
type redactedProofs struct {
	Checks   []snapshot.Assertion `json:"checks,omitempty"`
	Commands map[string]string    `json:"commands,omitempty"`
	Waive    []string             `json:"waive,omitempty"`
	Expect   snapshot.Expectation `json:"expect,omitzero"`
	Skip     []string             `json:"skip,omitempty"`
}

func (p Proofs) redacted() redactedProofs {
	out := redactedProofs{p.Checks, map[string]string{}, slices.Sorted(maps.Keys(p.Waivers)), p.Expect, p.Skip}
	for _, c := range p.Commands {
		out.Commands[c.Name] = c.Text
	}
	return out
}
