// Package compare tells what changed from one run to another.
package compare

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

// The kinds of Change, in the order in which they are shown.
const (
	kindCell     = "cell"
	kindVerdict  = "verdict"
	kindCheck    = "check"
	kindSpecs    = "conformance"
	kindDuration = "duration"
	kindOutage   = "outage"
	kindVersion  = "version"
	kindDigest   = "digest"
	kindConfig   = "config"
)

// Two runs of the same software differ by less than these, as a rule.
const (
	leastShare   = 0.2
	leastSeconds = 10
	leastOutage  = 200 * time.Millisecond
)

// Comparison has the new run's judgement, and what differs.
type Comparison struct {
	Schema string `json:"schema"`
	diagnose.Judgement
	Old     Side     `json:"old"`
	New     Side     `json:"new"`
	Changes []Change `json:"changes"`
	// Pairs has every cell of either run, the regressions first.
	Pairs []Pair `json:"-"`
}

// Pair is a cell in both runs. Old or New is nil if that run lacks it.
type Pair struct {
	Name     string
	Old, New *report.Cell
	// Differs says that its verdict or its first cause has changed.
	Differs bool
	Trend   Trend
}

// Side is one of the two runs.
type Side struct {
	ID      string           `json:"id,omitempty"`
	Verdict diagnose.Verdict `json:"verdict"`
	Reason  string           `json:"reason,omitempty"`
	Started time.Time        `json:"started,omitzero"`
	Cells   string           `json:"cells"`
}

// Change is one difference. Old or New is empty for what that run did not have.
type Change struct {
	Kind string `json:"kind"`
	// What names the check, probe, component or key.
	What  string `json:"what,omitempty"`
	Old   string `json:"old"`
	New   string `json:"new"`
	Trend Trend  `json:"trend,omitempty"`
	// Cells are all those that changed in this way. There are none for a change of the run itself.
	Cells []string `json:"cells"`
}

// OfVerdict reports whether the change is of a cell's verdict, or of the cell being there at all.
func (c Change) OfVerdict() bool { return c.Kind == kindVerdict || c.Kind == kindCell }

// Runs compares two concluded runs.
func Runs(before, after *report.Run) Comparison {
	c := Comparison{Schema: report.Schema, Old: sideOf(before), New: sideOf(after), Changes: []Change{}}
	c.Judgement = diagnose.Judgement{Verdict: after.Verdict, Checks: after.Checks, Causes: after.Causes, Warnings: after.Warnings}
	c.note("", kindVersion, "seatrial", before.Version, after.Version, Neutral)
	c.note("", kindConfig, "lab", before.Lab, after.Lab, Neutral)
	c.note("", kindConfig, "provider", before.Provider, after.Provider, Neutral)
	paired := report.Pair(before.Cells, after.Cells)
	for i, now := range after.Cells {
		if paired[i] >= 0 {
			c.pair(kindVerdict, now.Name, &before.Cells[paired[i]], &now)
			c.cell(before.Cells[paired[i]], now)
		} else {
			c.pair(kindCell, label(now, before), nil, &now)
		}
	}
	for i, then := range before.Cells {
		if !slices.Contains(paired, i) {
			c.pair(kindCell, label(then, after), &then, nil)
		}
	}
	order := []string{kindVerdict, kindCell, kindCheck, kindSpecs, kindDuration, kindOutage, kindVersion, kindDigest, kindConfig}
	slices.SortStableFunc(c.Changes, func(a, b Change) int {
		return cmp.Or(slices.Index(order, a.Kind)-slices.Index(order, b.Kind), a.Trend.compare(b.Trend))
	})
	slices.SortStableFunc(c.Pairs, func(a, b Pair) int { return a.Trend.compare(b.Trend) })
	return c
}

// label tells a cell from the other run's cell of that name, which is on another provider.
func label(c report.Cell, other *report.Run) string {
	if _, taken := other.Find(c.Name); taken && c.Name == c.BaseName() {
		return c.Name + report.Qualifier + c.Provider
	}
	return c.Name
}

func sideOf(r *report.Run) Side {
	return Side{r.ID, r.Verdict, r.Why(), r.Started, report.TallyCells(r.Cells)}
}

// note adds a change, or a cell to the same one.
func (c *Comparison) note(cell, kind, what, before, after string, trend Trend) {
	if before == after {
		return
	}
	at := slices.IndexFunc(c.Changes, func(seen Change) bool {
		return seen.Kind == kind && seen.What == what && seen.Old == before && seen.New == after
	})
	if at < 0 {
		at, c.Changes = len(c.Changes), append(c.Changes, Change{kind, what, before, after, trend, []string{}})
	}
	if cell != "" {
		c.Changes[at].Cells = append(c.Changes[at].Cells, cell)
	}
}

func (c *Comparison) noteEach(cell, kind string, before, after map[string]string, trend func(before, after string) Trend) {
	for _, what := range keys(before, after) {
		c.note(cell, kind, what, before[what], after[what], trend(before[what], after[what]))
	}
}

func (c *Comparison) pair(kind, name string, then, now *report.Cell) {
	trend := cellTrend(then, now)
	c.Pairs = append(c.Pairs, Pair{name, then, now, verdict(then) != verdict(now), trend})
	c.note(name, kind, "", verdict(then), verdict(now), trend)
}

func keys[V any](a, b map[string]V) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)))))
}

func (c *Comparison) cell(then, now report.Cell) {
	if then.Config != nil && now.Config != nil {
		c.noteEach(now.Name, kindConfig, flatten(map[string]string{}, "", then.Config), flatten(map[string]string{}, "", now.Config), neutral)
	}
	if then.Verdict == diagnose.NotRun || now.Verdict == diagnose.NotRun {
		return
	}
	c.noteEach(now.Name, kindCheck, decided(then, now), decided(now, then), checkTrend)
	c.noteEach(now.Name, kindSpecs, specs(then), specs(now), specTrend)
	// A cell that stopped at a fault did less work.
	if gap := math.Abs(now.Seconds - then.Seconds); then.Verdict == now.Verdict && gap >= leastSeconds && gap >= leastShare*then.Seconds {
		c.note(now.Name, kindDuration, "", report.Duration(then.Seconds), report.Duration(now.Seconds), lessIsBetter(then.Seconds, now.Seconds))
	}
	before, after := outages(then), outages(now)
	for _, what := range keys(before, after) {
		a, measured := before[what]
		if b, still := after[what]; measured && still && (b-a).Abs() >= max(leastOutage, time.Duration(leastShare*float64(a))) {
			c.note(now.Name, kindOutage, what, a.String(), b.String(), lessIsBetter(a, b))
		}
	}
	version := func(p report.Component) string { return cmp.Or(p.Version, p.Image, "no version") }
	c.noteEach(now.Name, kindVersion, components(then, version), components(now, version), neutral)
	digest := func(p report.Component) string { return p.Digest }
	digestsThen, digestsNow := components(then, digest), components(now, digest)
	for _, name := range keys(digestsThen, digestsNow) {
		if digestsThen[name] != "" && digestsNow[name] != "" {
			c.note(now.Name, kindDigest, name, digestsThen[name], digestsNow[name], Neutral)
		}
	}
}

func verdict(c *report.Cell) string {
	if c == nil {
		return ""
	}
	text := report.Outcome(c.Verdict)
	if c.Flaky {
		text += " on a retry"
	}
	if first := c.FirstFailure(); (c.Flaky || c.Verdict != diagnose.Pass) && len(first.Causes)+len(c.Causes) > 0 {
		text += " (" + slices.Concat(c.Causes, first.Causes)[0].Code + ")"
	}
	return text
}

// decided gives the status of each check that both cells got to. One that a failure left pending has not changed by itself.
func decided(c, other report.Cell) map[string]string {
	statuses := map[string]string{}
	for _, result := range c.Checks {
		statuses[result.ID] = string(result.Status)
	}
	for _, result := range slices.Concat(c.Checks, other.Checks) {
		if result.Status == check.Pending {
			delete(statuses, result.ID)
		}
	}
	return statuses
}

func specs(c report.Cell) map[string]string {
	if c.Conformance == nil {
		return nil
	}
	states := map[string]string{"specs that passed": fmt.Sprint(c.Conformance.Passed)}
	for _, spec := range c.Conformance.Failed {
		states[spec.Name] = specFailed
	}
	return states
}

// outages gives each probe's longest in each kind of operation. An operation's name has the versions, which a candidate may change.
func outages(c report.Cell) map[string]time.Duration {
	longest := map[string]time.Duration{}
	for _, o := range c.Outages {
		what := o.Probe + " during " + o.Kind
		longest[what] = max(longest[what], time.Duration(o.Longest)*time.Millisecond)
	}
	return longest
}

// components joins the values of those that share a name, as the images of an upgrade's versions do.
func components(c report.Cell, value func(report.Component) string) map[string]string {
	values := map[string][]string{}
	for _, component := range c.Components {
		if text := value(component); text != "" {
			values[component.Name] = append(values[component.Name], text)
		}
	}
	joined := map[string]string{}
	for name, all := range values {
		joined[name] = strings.Join(slices.Compact(slices.Sorted(slices.Values(all))), ", ")
	}
	return joined
}

// flatten adds each value of a config to into, under its dotted key.
func flatten(into map[string]string, key string, value any) map[string]string {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			flatten(into, strings.TrimPrefix(key+"."+name, "."), inner)
		}
	case string:
		into[key] = value
	default:
		text, _ := json.Marshal(value) // it was read from JSON
		into[key] = string(text)
	}
	return into
}
