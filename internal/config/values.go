package config

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Values is a mapping of an addon's values that stands in a config or a profile. Its variables are expanded
// only when the addon is rendered, since some of them are not known until the cluster exists.
type Values struct {
	File string
	// Root has no aliases.
	Root *yaml.Node
}

// TextValues makes Values of strings.
func TextValues(values map[string]string) *Values {
	root := &yaml.Node{}
	_ = root.Encode(values) // a map of strings always encodes
	return &Values{Root: root}
}

// values reads n, and returns nil for an empty mapping.
func (r *reader) values(n *yaml.Node) *Values {
	if entries, _ := r.entries(n, "values", "{key: value}"); len(entries) == 0 {
		return nil
	}
	// Decoding refuses an alias that contains itself, or that multiplies without bound.
	if err := n.Decode(new(any)); err != nil {
		r.fail(n, "values cannot be read", "give no key twice, and no alias inside its own anchor")
		return nil
	}
	return &Values{File: r.file, Root: copyNode(n, func(*yaml.Node) {})}
}

func copyNode(n *yaml.Node, editScalar func(*yaml.Node)) *yaml.Node {
	n = resolve(n)
	out := &yaml.Node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value, Line: n.Line}
	if n.Kind == yaml.ScalarNode {
		editScalar(out)
	}
	for _, child := range n.Content {
		out.Content = append(out.Content, copyNode(child, editScalar))
	}
	return out
}

// Expand returns the values as YAML. A variable cannot add structure, and unquoted it may be a number or a boolean.
func (v *Values) Expand(vars Variables) ([]byte, error) {
	r := &reader{file: v.File, vars: vars}
	root := copyNode(v.Root, func(n *yaml.Node) {
		if !strings.Contains(n.Value, "$") {
			return
		}
		if s, ok := r.scalar(n, "a value"); ok {
			n.Value = s.text
		}
		if n.Style == 0 {
			n.Tag = ""
		}
	})
	if len(r.errs) > 0 {
		return nil, r.errs.ordered()
	}
	return yaml.Marshal(root)
}

// keys names the top-level values, which unlike what they hold are no secret.
func (v *Values) keys() []string {
	if v == nil {
		return nil
	}
	var keys []string
	for pair := range slices.Chunk(v.Root.Content, 2) {
		keys = append(keys, pair[0].Value)
	}
	return keys
}
