package config

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxGeneratedName leaves a name fit for a folder.
const maxGeneratedName = 200

// Impossible is a combination of a matrix whose choices do not go together.
type Impossible struct {
	Cell
	Reason string
}

// ShortName is the cell's name, or for a generated one that is too long for a cluster, its start with a hash.
func (c Cell) ShortName() string {
	if len(c.Name) <= maxCellName {
		return c.Name
	}
	return hashed(c.Name, c.Name)
}

// hashed cuts a name to fit a cell's, and tells it from others by a hash of what it stands for.
func hashed(name, of string) string {
	sum := sha256.Sum256([]byte(of))
	return fmt.Sprintf("%s-%x", strings.TrimRight(name[:min(len(name), maxCellName-5)], "-"), sum[:2])
}

// matrix adds a matrix's cells to the trial, each laid over base. Their names start with prefix.
func (r matrixReader) matrix(n *yaml.Node, base draft, prefix string, trial *Trial, taken map[string]int) {
	all, cells, reason := r.combinations(n), len(trial.Cells), "each is excluded"
	varying := r.varying(all)
	for _, c := range all {
		if c.excluded && c.reason == "" {
			continue
		}
		f, cell := r.layer(base, c)
		if c.values["name"] != nil {
			cell.Name = r.cellName(c.at, f, taken)
		} else {
			cell.Name = r.generatedName(c, prefix, varying, taken)
		}
		cell.Combined = !c.listed
		for _, part := range r.split(c.at, cell, taken) {
			if c.listed {
				trial.Cells = append(trial.Cells, r.finish(c.at, f, part))
			} else if finished, clash := r.try(c, f, part); clash == "" {
				trial.Cells = append(trial.Cells, finished)
			} else {
				trial.Impossible, reason = append(trial.Impossible, Impossible{finished, clash}), clash
			}
		}
	}
	if len(trial.Cells) == cells && len(r.errs) == 0 {
		r.fail(n, "no combination of the matrix is possible: "+reason, "")
	}
}

// layer lays a combination over base. Its cni and suites may be single names.
func (r matrixReader) layer(base draft, c combination) (fields, draft) {
	f := fields{values: maps.Clone(c.values)}
	if n := f.values["cni"]; n != nil && resolve(n).Kind == yaml.ScalarNode {
		f.values["cni"] = pairAt(n.Line, "name", n)
	}
	if n := f.values["suites"]; n != nil && resolve(n).Kind == yaml.ScalarNode {
		f.values["suites"] = &yaml.Node{Kind: yaml.SequenceNode, Line: n.Line, Content: []*yaml.Node{n}}
	}
	cell := r.apply(base, f)
	for _, key := range ofCNI {
		if n := c.values[key]; n != nil {
			cell.CNI, _ = r.addon(cell.CNI, pairAt(n.Line, key, n), cniSlot)
		}
	}
	return f, cell
}

func pairAt(line int, key string, value *yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Line: line, Content: []*yaml.Node{{Kind: yaml.ScalarNode, Value: key, Line: line}, value}}
}

// try finishes a combination's cell. What would be an error in a cell that the user wrote is why this one is impossible.
func (r matrixReader) try(c combination, f fields, d draft) (cell Cell, clash string) {
	r.imports.settleImported(c.at, f, &d)
	before := len(r.errs)
	cell = r.settled(c.at, d)
	var reasons []string
	for _, e := range r.errs[before:] {
		reasons = append(reasons, e.Problem)
	}
	r.errs = r.errs[:before]
	if clash = cmp.Or(c.reason, strings.Join(reasons, "; ")); clash != "" && r.imported != nil {
		r.imported.cells = r.imported.cells[:len(r.imported.cells)-1]
	}
	return cell, clash
}

// varying lists the axes in which the combinations that need a name differ, or else all that they have.
func (r matrixReader) varying(all []combination) (axes []string) {
	all = slices.DeleteFunc(slices.Clone(all), func(c combination) bool { return c.listed && c.values["name"] != nil })
	for _, axis := range axisKeys {
		if slices.ContainsFunc(all, func(c combination) bool { return r.words(axis, c.values[axis]) != r.words(axis, all[0].values[axis]) }) {
			axes = append(axes, axis)
		}
	}
	if len(axes) == 0 {
		return axisKeys
	}
	return axes
}

func (r matrixReader) generatedName(c combination, prefix string, axes []string, taken map[string]int) string {
	name := prefix
	for _, axis := range axes {
		name += " " + r.words(axis, c.values[axis])
	}
	name = cmp.Or(strings.Trim(notInLabel.ReplaceAllString(strings.ToLower(name), "-"), "-"), "default")
	switch line, repeated := taken[name]; {
	case len(name) > maxGeneratedName:
		r.fail(c.at, fmt.Sprintf("a generated name has %d characters", len(name)), "shorten the files' names, or name the cell in include")
	case repeated:
		r.fail(c.at, fmt.Sprintf("the generated name %s is already that of a cell on line %d", name, line), "remove the repeated value, or give one of them a name in include")
	default:
		taken[name] = c.at.Line
	}
	return name
}

// words is a value's part of a name. Of a mapping it has the single values, and of its other keys their names.
func (r matrixReader) words(axis string, n *yaml.Node) string {
	if n == nil {
		return ""
	}
	var words []string
	if resolve(n).Kind != yaml.MappingNode {
		for _, item := range itemsOf(n) {
			words = append(words, word(axis, r.plain(item)))
		}
		return strings.Join(words, " ")
	}
	for _, key := range cniSlot.keys {
		if value := r.valueOf(n, key); value != nil {
			words = append(words, cmp.Or(word(key, r.plain(value)), key))
		}
	}
	return strings.Join(words, " ")
}

// word leaves of a file only its name, and so no address's credentials.
func word(key, text string) string {
	if !slices.Contains([]string{"template", "cloudProvider", "manifest", "valuesFile"}, key) || text == "" {
		return text
	}
	base := path.Base(PublicAddress(text))
	return strings.TrimPrefix(strings.TrimSuffix(base, path.Ext(base)), "cluster-template-")
}
