package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// maxLabel is the longest name of a Helm release.
const maxLabel = 53

var variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// scalar is a value with its variables expanded.
type scalar struct {
	node *yaml.Node
	text string
}

// String quotes the value as it is written in the file, because what a variable holds may be a secret.
func (s scalar) String() string {
	if written := resolve(s.node).Value; written != s.text {
		return "the value of " + strconv.Quote(written)
	}
	return strconv.Quote(s.text)
}

// scalar reads and expands a single value. It returns false if n is absent, has been reported or is not known.
func (r *reader) scalar(n *yaml.Node, what string) (scalar, bool) {
	if n == nil {
		return scalar{}, false
	}
	target := resolve(n)
	switch {
	case target.Kind != yaml.ScalarNode:
		r.fail(n, what+" must be a single value, not "+shape(n), "write one value, in quotes if it has brackets or a colon")
		return scalar{}, false
	case isNull(n):
		r.fail(n, what+" has no value", "give it one or remove it")
		return scalar{}, false
	case target.Style&yaml.TaggedStyle != 0 && target.Tag != "!!str":
		r.fail(n, what+" has a YAML tag", "remove the tag, or quote a value that starts with !")
		return scalar{}, false
	case r.literal:
		return scalar{n, target.Value}, true
	}
	text, errs := r.vars.expand(r.file, []byte(target.Value))
	for _, e := range errs {
		// Only a literal block keeps its line breaks, and it starts below its indicator.
		if target.Style&yaml.LiteralStyle == 0 {
			e.Line = 0
		}
		e.Line += target.Line
		r.errs = append(r.errs, e)
	}
	// What rests on a missing credential cannot be judged, and no cell runs with it.
	return scalar{n, string(text)}, len(errs) == 0 && !r.restsOnStandIn(string(text))
}

// public reads a value that goes into the bundle as it is, since it is needed to judge that again.
func (r *reader) public(n *yaml.Node, what string) (scalar, bool) {
	s, ok := r.scalar(n, what)
	if ok && secret.RemoveKnown(s.text) != s.text {
		r.fail(n, what+" holds a credential, and would be saved in the bundle", "leave that variable out of it")
		return scalar{n, secret.Mark}, false
	}
	return s, ok
}

// text reads any single value.
func (r *reader) text(n *yaml.Node, what string) string {
	s, _ := r.scalar(n, what)
	return s.text
}

// label reads a name that goes into the names of objects.
func (r *reader) label(n *yaml.Node, what string) string {
	s, ok := r.scalar(n, what)
	if ok && (!dnsLabel.MatchString(s.text) || len(s.text) > maxLabel) {
		r.fail(n, fmt.Sprintf("%s cannot be %s", what, s), fmt.Sprintf("use at most %d lower-case letters, digits and hyphens, with no hyphen at either end", maxLabel))
	}
	return s.text
}

// choice sets *to if n is one of the valid names.
func (r *reader) choice(n *yaml.Node, set names, to *string) {
	if s, ok := r.scalar(n, set.what); ok && r.among(s, set) {
		*to = s.text
	}
}

func (r *reader) among(s scalar, set names) bool {
	valid := strings.Join(set.valid, ", ")
	switch {
	case slices.Contains(set.valid, s.text):
		return true
	case resolve(s.node).Value != s.text:
		r.fail(s.node, fmt.Sprintf("%s is not a known %s: %s (valid: %s)",
			s, set.what, didYouMean(suggest.Nearest(s.text, set.valid)), valid), "")
	default:
		r.fail(s.node, suggest.Unknown(set.what, s.text, set.valid), "")
	}
	return false
}

// count sets *to if n is a whole number that is not negative, and says whether it did.
func (r *reader) count(n *yaml.Node, what string, to *int) bool {
	s, ok := r.scalar(n, what)
	if !ok {
		return false
	}
	// Cluster API's replica counts are int32.
	number, err := strconv.ParseInt(s.text, 10, 32)
	if err != nil || number < 0 {
		r.fail(n, fmt.Sprintf("%s cannot be %s", what, s), "write a whole number that is not negative")
		return false
	}
	*to = int(number)
	return true
}

func (r *reader) boolean(n *yaml.Node, what string, to *bool) {
	s, ok := r.scalar(n, what)
	if !ok {
		return
	}
	*to = strings.EqualFold(s.text, "true")
	if !*to && !strings.EqualFold(s.text, "false") {
		r.fail(n, fmt.Sprintf("%s cannot be %s", what, s), "write true or false")
	}
}

func (r *reader) duration(n *yaml.Node, what string, to *time.Duration) {
	s, ok := r.scalar(n, what)
	if !ok {
		return
	}
	d, err := time.ParseDuration(s.text)
	if err != nil || d <= 0 {
		r.fail(n, fmt.Sprintf("%s cannot be %s", what, s), "write a positive duration with its unit, such as 90s or 5m")
		return
	}
	*to = d
}

func (r *reader) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(r.dir, path)
}

// toBeMade notes an absent file that the commands under before may make.
func (r *reader) toBeMade(path string) bool {
	if !r.beforeDue || exists(path) {
		return false
	}
	r.unmade = append(r.unmade, path)
	return true
}

// existingFile returns the absolute path that s names, and reports it unless it is a file.
func (r *reader) existingFile(s scalar, what string) string {
	path := r.absolute(s.text)
	info, err := os.Stat(path)
	switch {
	case r.toBeMade(path):
	case err != nil:
		r.fail(s.node, fmt.Sprintf("%s cannot be %s: %s", what, s, reason(err)),
			pathFix(path, "give a path relative to this file's folder"))
	case !info.Mode().IsRegular():
		r.fail(s.node, fmt.Sprintf("%s cannot be %s: not a regular file", what, s), "name a file")
	}
	return path
}

// variables reads a variables mapping into to. No message shows a value, nor a key that
// may be the tail of one: YAML reads {TOKEN: ab,cd} and {TOKEN=abcd} as keys without values.
func (r *reader) variables(n *yaml.Node, to map[string]string) {
	entries, _ := r.entries(n, "variables", "{NAME: value}")
	for _, e := range entries {
		switch name := e.key.Value; {
		case !variableName.MatchString(name):
			r.fail(e.key, "a variable's name must be letters, digits and underscores, and not start with a digit",
				"write NAME: value")
		case isNull(e.value):
			r.fail(e.key, "a variable has no value", `write NAME: "value", or NAME: "" for an empty one`)
		default:
			s, _ := r.scalar(e.value, "variable "+name)
			to[name] = s.text
		}
	}
}
