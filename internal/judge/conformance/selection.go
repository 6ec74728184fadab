// Package conformance reads and judges the results of Kubernetes' own end-to-end tests, whoever ran them.
// It trusts no runner's exit status or summary: a verdict comes from the specs in the JUnit.
package conformance

import (
	"cmp"
	"regexp"
	"strings"
)

// The modes, under Sonobuoy's names.
const (
	NonDisruptive = "non-disruptive-conformance"
	Certified     = "certified-conformance"
	Quick         = "quick"
)

// Modes lists the modes. The first is the default.
func Modes() []string { return []string{NonDisruptive, Certified, Quick} }

const (
	suiteName = "Kubernetes e2e suite"
	tag       = "[Conformance]"
)

// Selection chooses specs by regular expressions, as Ginkgo does.
type Selection struct{ Focus, Skip string }

var modes = map[string]Selection{
	NonDisruptive: {regexp.QuoteMeta(tag), `\[Disruptive\]|NoExecuteTaintManager`},
	Certified:     {Focus: regexp.QuoteMeta(tag)},
	Quick:         {Focus: "Pods should be submitted and removed"},
}

// Select is a mode's selection. A focus replaces the mode's. A skip adds to it, so that none lets a disruptive spec in.
func Select(mode, focus, skip string) Selection {
	s := modes[mode]
	s.Focus = cmp.Or(focus, s.Focus)
	if s.Skip != "" && skip != "" {
		s.Skip += "|"
	}
	s.Skip += skip
	return s
}

// Only selects the specs with these names. A name in the JUnit lacks the spaces that the spec may have at its ends.
func Only(specs []Spec) Selection {
	var names []string
	for _, spec := range specs {
		names = append(names, regexp.QuoteMeta(spec.Name))
	}
	return Selection{Focus: "^" + suiteName + " +(?:" + strings.Join(names, "|") + ") *$"}
}

// mode names the mode that makes this selection, if one does.
func (s Selection) mode() string {
	for name, selection := range modes {
		if s == selection {
			return name
		}
	}
	return ""
}

// matcher fails on an expression that Ginkgo would have refused too.
func (s Selection) matcher() (func(name string) bool, error) {
	focus, err := regexp.Compile(s.Focus)
	if err != nil {
		return nil, err
	}
	skip, err := regexp.Compile(s.Skip)
	if err != nil {
		return nil, err
	}
	return func(name string) bool {
		text := suiteName + " " + name
		return focus.MatchString(text) && (s.Skip == "" || !skip.MatchString(text))
	}, nil
}
