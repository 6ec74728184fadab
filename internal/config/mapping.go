package config

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/suggest"
)

// reader walks the nodes of a YAML file. It notes each problem and carries on, so that all are shown at once.
// A nil node is an absent key, and reads as nothing without complaint.
type reader struct {
	file string
	dir  string
	vars Variables
	// literal leaves variables unexpanded.
	literal     bool
	errs, hints Errors
	// beforeDue says that an absent file may yet be made, and unmade names each that was met.
	beforeDue bool
	unmade    []string
	// supplied holds the variables that the config uses and does not set, and that the provider's profile answers for.
	supplied map[string]string
	// flattened holds nil for a mapping that is being read, which exposes a merge cycle.
	flattened map[*yaml.Node]*[]entry
}

type entry struct{ key, value *yaml.Node }

// names is a closed set of keys or values.
type names struct {
	// what is the noun for messages.
	what  string
	valid []string
}

// fields is a mapping whose keys have been checked.
type fields struct {
	values map[string]*yaml.Node
	// meant holds the keys that were misspelt, and broken says that the node was no mapping.
	// Either has been reported, so a missing key would be a second error for one mistake.
	meant  []string
	broken bool
}

func (f fields) lacks(key string) bool {
	return f.values[key] == nil && !f.broken && !slices.Contains(f.meant, key)
}

func (r *reader) fail(n *yaml.Node, problem, fix string) {
	r.errs = append(r.errs, Error{r.file, n.Line, problem, fix})
}

// need reports each key that f lacks. Keys and examples of their values alternate.
func (r *reader) need(n *yaml.Node, f fields, keysAndExamples ...string) {
	for pair := range slices.Chunk(keysAndExamples, 2) {
		if f.lacks(pair[0]) {
			r.fail(n, pair[0]+" is missing", "add "+pair[0]+": "+pair[1])
		}
	}
}

// fields reads n as a mapping with the given keys. example shows its form.
func (r *reader) fields(n *yaml.Node, what, example string, keys names) fields {
	entries, ok := r.entries(n, what, example)
	f := fields{values: map[string]*yaml.Node{}, broken: !ok}
	for _, e := range entries {
		key := e.key.Value
		if slices.Contains(keys.valid, key) {
			f.values[key] = e.value
			continue
		}
		if near, isClose := suggest.Close(key, keys.valid); isClose {
			f.meant = append(f.meant, near)
		}
		r.fail(e.key, suggest.Unknown(keys.what, key, keys.valid), "")
	}
	return f
}

// entries returns the pairs of a mapping, and false if n is something else.
func (r *reader) entries(n *yaml.Node, what, example string) ([]entry, bool) {
	if n == nil || isNull(n) {
		return nil, true
	}
	if resolve(n).Kind != yaml.MappingNode {
		r.fail(n, what+" must be a mapping, not "+shape(n), "write it as "+example)
		return nil, false
	}
	return r.flatten(n), true
}

// flatten applies merge keys: a mapping's own keys win, then those of the earlier merged mapping.
func (r *reader) flatten(use *yaml.Node) []entry {
	n := resolve(use)
	if done, seen := r.flattened[n]; seen {
		if done == nil {
			r.fail(use, "a mapping is merged into itself", "remove this alias")
			return nil
		}
		return *done
	}
	r.flattened[n] = nil

	var own, inherited []entry
	lines := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := resolve(pair[0]), pair[1]
		if key.Kind != yaml.ScalarNode {
			r.fail(pair[0], "a key must be a name, not "+shape(key), "write key: value")
			continue
		}
		if line, repeated := lines[key.Value]; repeated {
			r.fail(pair[0], fmt.Sprintf("key %q is already set on line %d", key.Value, line), "keep one")
			continue
		}
		lines[key.Value] = pair[0].Line
		if key.Tag == "!!merge" {
			inherited = r.merge(value)
		} else {
			own = append(own, entry{key, value})
		}
	}
	for _, e := range inherited {
		if _, set := lines[e.key.Value]; !set {
			lines[e.key.Value] = e.key.Line
			own = append(own, e)
		}
	}
	r.flattened[n] = &own
	return own
}

func (r *reader) merge(n *yaml.Node) []entry {
	sources := []*yaml.Node{n}
	if resolve(n).Kind == yaml.SequenceNode {
		sources = resolve(n).Content
	}
	var all []entry
	for _, source := range sources {
		entries, _ := r.entries(source, "what << merges", "<<: *anchor")
		all = append(all, entries...)
	}
	return all
}

// list returns the items of a sequence, and false if n is absent or something else.
func (r *reader) list(n *yaml.Node, what, example string) ([]*yaml.Node, bool) {
	switch {
	case n == nil:
		return nil, false
	case isNull(n):
		return nil, true
	case resolve(n).Kind != yaml.SequenceNode:
		r.fail(n, what+" must be a list, not "+shape(n), "write it as "+example)
		return nil, false
	}
	return resolve(n).Content, true
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool {
	n = resolve(n)
	return n.Kind == yaml.ScalarNode && n.Tag == "!!null"
}

// shape describes a node without showing what it holds.
func shape(n *yaml.Node) string {
	switch resolve(n).Kind {
	case yaml.MappingNode:
		return "a mapping"
	case yaml.SequenceNode:
		return "a list"
	default:
		return "a single value"
	}
}
