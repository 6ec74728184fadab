package conformance

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// listed is the length of each minor's own list, for results that do not bring it.
var listed = map[string]int{"v1.33": 419, "v1.34": 424, "v1.35": 441, "v1.36": 446}

// Tally counts a run's specs.
type Tally struct {
	// Mode is empty if no mode makes the run's selection.
	Mode              string `json:"mode"`
	KubernetesVersion string `json:"kubernetesVersion"`
	Passed            int    `json:"passed"`
	Failed            []Spec `json:"failed"`
	// NotRun are the specs that were required and came to no result.
	NotRun []Spec `json:"notRun"`
	// Total is how many conformance specs the version has, and Covered how many of those passed or failed.
	Total   int `json:"total"`
	Covered int `json:"covered"`
	// Certifiable says that every spec of the version's list passed.
	Certifiable bool `json:"certifiable"`
}

// String sums the run up.
func (t Tally) String() string {
	text := fmt.Sprintf("%s ran: %d passed, %d failed", facts.Count(t.Passed+len(t.Failed), "spec"), t.Passed, len(t.Failed))
	if t.Total > t.Covered {
		text += fmt.Sprintf("; %d of the %d conformance specs of %s did not run", t.Total-t.Covered, t.Total, cmp.Or(t.KubernetesVersion, "this version"))
	}
	return text
}

// Tally counts. A dry run reports each spec as passed, and has run none.
func (r *Results) Tally() Tally {
	t := Tally{Mode: r.record.Mode, KubernetesVersion: cmp.Or(r.serverVersion, r.record.KubernetesVersion), Failed: []Spec{}, NotRun: []Spec{}}
	selected := func(string) bool { return false }
	if r.selection != nil {
		if matches, err := r.selection.matcher(); err == nil {
			selected = matches
		}
		if inferred := r.selection.mode(); t.Mode != Certified {
			t.Mode = inferred
		}
	}
	specs, required := maps.Clone(r.specs), r.required()
	for name := range required {
		if _, reported := specs[name]; !reported {
			specs[name] = Spec{Name: name, Message: "the JUnit does not have it"}
		}
	}
	t.Total = len(required)
	if r.list == nil {
		t.Total = max(t.Total, listed[semver.MajorMinor(t.KubernetesVersion)])
	}
	for _, name := range slices.Sorted(maps.Keys(specs)) {
		spec := specs[name]
		if r.dryRun && spec.state == passed {
			spec.state, spec.Message = hindered, "this was a dry run"
		}
		switch {
		case spec.state == passed:
			t.Passed++
		case spec.state == failed:
			t.Failed = append(t.Failed, spec)
		case spec.state == declined && !required[name]: // only a conformance spec must apply everywhere
		case spec.state != leftOut, selected(name), t.Mode == Certified && required[name]:
			spec.Message = cmp.Or(spec.Message, "it was skipped")
			t.NotRun = append(t.NotRun, spec)
		}
		if required[name] && (spec.state == passed || spec.state == failed) {
			t.Covered++
		}
	}
	return t
}

// required names the version's conformance specs. Without its list they are told by their tag, since the JUnit has the skipped ones too.
func (r *Results) required() map[string]bool {
	names := map[string]bool{}
	for _, name := range r.list {
		names[name] = true
	}
	for name := range r.specs {
		if r.list == nil && strings.Contains(name, tag) {
			names[name] = true
		}
	}
	return names
}
