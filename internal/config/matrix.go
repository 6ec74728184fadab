package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxCombinations bounds a matrix before anything is made of it.
const maxCombinations = 4096

var (
	// axisKeys are in the order of a generated name.
	axisKeys = []string{"template", "flavor", "kubernetesVersion", "cloudProvider", "cni", "strategy", "installedBy", "suites"}
	// ofCNI are the axes that stand for keys of the cell's cni.
	ofCNI = []string{"strategy", "installedBy"}

	matrixKeys  = names{what: "matrix key", valid: slices.Concat(axisKeys, []string{"include", "exclude"})}
	excludeKeys = names{what: "exclude key", valid: slices.Concat(axisKeys, []string{"reason"})}
	includeKeys = names{what: "include key", valid: slices.Concat([]string{"name"}, defaultsKeys.valid, ofCNI)}
)

// combination is a cell of a matrix, as the keys that it lays over the others.
type combination struct {
	at     *yaml.Node
	values map[string]*yaml.Node
	// listed says that include has made it, so that it is as much the user's word as a cell is.
	listed bool
	// excluded ones are kept until all have their names. Those with a reason are shown.
	excluded bool
	reason   string
}

// combinations expands a matrix as CI services do: the product of the axes, less exclude, and then include.
func (r matrixReader) combinations(n *yaml.Node) []combination {
	f := r.fields(n, "matrix", "{cni: [cilium, flannel], strategy: [Manifest, HelmAddon]}", matrixKeys)
	var axes []string
	all := []combination{{at: n, values: map[string]*yaml.Node{}}}
	for _, axis := range axisKeys {
		values, ok := r.list(f.values[axis], "the axis "+axis, "[one, another]")
		if ok && len(values) == 0 {
			r.fail(f.values[axis], "the axis "+axis+" has no values", "give it some, or remove it")
		}
		if len(values) == 0 {
			continue
		}
		if len(all)*len(values) > maxCombinations {
			r.fail(n, fmt.Sprintf("the matrix has more than %d combinations", maxCombinations), "shorten its axes")
			return nil
		}
		axes, all = append(axes, axis), product(all, axis, values)
	}
	if len(axes) == 0 {
		all = nil
	}
	excludes, _ := r.list(f.values["exclude"], "exclude", "[{cni: flannel, strategy: HelmAddon}]")
	for _, item := range excludes {
		r.exclude(all, axes, item)
	}
	includes, _ := r.list(f.values["include"], "include", "[{cni: calico, optional: true}]")
	for _, item := range includes {
		all = r.include(all, axes, item)
	}
	if len(all) == 0 && len(r.errs) == 0 {
		r.fail(n, "the matrix has no axis", "add one, such as cni: [cilium, flannel]")
	}
	return all
}

func product(so []combination, axis string, values []*yaml.Node) (all []combination) {
	for _, c := range so {
		for _, value := range values {
			next := combination{at: c.at, values: map[string]*yaml.Node{axis: value}}
			maps.Copy(next.values, c.values)
			all = append(all, next)
		}
	}
	return all
}

func (r matrixReader) exclude(all []combination, axes []string, item *yaml.Node) {
	before := len(r.errs)
	f := r.fields(item, "an entry of exclude", "{cni: flannel, strategy: HelmAddon}", excludeKeys)
	reason := r.text(f.values["reason"], "reason")
	delete(f.values, "reason")
	for key, value := range f.values {
		if !slices.Contains(axes, key) {
			r.fail(value, key+" is no axis of this matrix", "exclude by one of: "+strings.Join(axes, ", "))
		}
	}
	if len(f.values) == 0 && len(r.errs) == before {
		r.fail(item, "the entry would exclude every combination", "name a value of an axis")
	}
	if len(r.errs) > before {
		return
	}
	matched := false
	for i, c := range all {
		if r.agrees(c, f, axes) {
			all[i].excluded, all[i].reason, matched = true, cmp.Or(c.reason, reason), true
		}
	}
	if !matched {
		r.hints = append(r.hints, Error{r.file, item.Line, "the entry excludes nothing", "write the values as the axes have them"})
	}
}

// include adds an entry's other keys to each combination whose axes it agrees with. If there is none, it is a combination itself.
func (r matrixReader) include(all []combination, axes []string, item *yaml.Node) []combination {
	f := r.fields(item, "an entry of include", "{cni: calico, optional: true}", includeKeys)
	matched := false
	for _, c := range all {
		if c.listed || c.excluded || !r.agrees(c, f, axes) {
			continue
		}
		matched = true
		for key, value := range f.values {
			if !slices.Contains(axes, key) {
				c.values[key] = value
			}
		}
	}
	if matched || f.broken {
		return all
	}
	return append(all, combination{at: item, values: f.values, listed: true})
}

func (r matrixReader) agrees(c combination, entry fields, axes []string) bool {
	return !slices.ContainsFunc(axes, func(axis string) bool {
		return entry.values[axis] != nil && !r.matches(entry.values[axis], c.values[axis])
	})
}

// matches tells whether an axis's value is what an entry names: the same value, a list that has it, or a mapping with that name or those keys.
func (r matrixReader) matches(want, value *yaml.Node) bool {
	if value == nil {
		return false
	}
	want, value = resolve(want), resolve(value)
	// An entry is compared one level deep, since aliases can make a mapping endless.
	single := func(n *yaml.Node) bool { return resolve(n).Kind == yaml.ScalarNode }
	switch {
	case want.Kind == yaml.MappingNode && value.Kind == yaml.ScalarNode:
		return r.matches(want, mappingAt(value.Line, "name", value.Value))
	case want.Kind == yaml.MappingNode:
		return value.Kind == yaml.MappingNode && !slices.ContainsFunc(r.flatten(want), func(e entry) bool {
			has := r.valueOf(value, e.key.Value)
			return has == nil || single(e.value) && r.plain(e.value) != r.plain(has)
		})
	case want.Kind == yaml.SequenceNode:
		items := itemsOf(value)
		return len(items) == len(want.Content) && !slices.ContainsFunc(want.Content, func(item *yaml.Node) bool { return !single(item) || !r.matches(item, value) })
	case value.Kind == yaml.MappingNode:
		name := r.valueOf(value, "name")
		return name != nil && r.plain(name) == r.plain(want)
	}
	return slices.ContainsFunc(itemsOf(value), func(item *yaml.Node) bool { return r.plain(item) == r.plain(want) })
}

func (r *reader) valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for _, e := range r.flatten(mapping) {
		if e.key.Value == key {
			return e.value
		}
	}
	return nil
}

// itemsOf takes a single value for a list of one.
func itemsOf(n *yaml.Node) []*yaml.Node {
	if resolve(n).Kind == yaml.SequenceNode {
		return resolve(n).Content
	}
	return []*yaml.Node{n}
}

// plain is a single value with its variables expanded. Whatever is wrong with it is reported when its cell is read.
func (r matrixReader) plain(n *yaml.Node) string {
	text, _ := r.vars.expand(r.file, []byte(resolve(n).Value))
	return string(text)
}
