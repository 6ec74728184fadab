package facts

import (
	"regexp"
	"strings"
	"text/template/parse"

	"sigs.k8s.io/yaml"
)

// standIn takes the place of an action or a variable. Unlike them, it is plain YAML wherever it stands.
const standIn = "NotKnownYet"

var (
	unsetVariable = regexp.MustCompile(`\$\{[^}]*\}`)
	loneStandIn   = regexp.MustCompile(`(?m)^\s*` + standIn + `\s*$`)
)

// StatedValues is what a Go template of Helm values says whatever it is rendered with.
type StatedValues struct {
	Fields map[string]any
	// blocks is the text under if, range and with. open says that an action may write whole entries.
	blocks string
	open   bool
}

// ReadStatedValues leaves out a template's blocks. It returns false if the template does not parse, or what is left is not YAML.
func ReadStatedValues(template string) (StatedValues, bool) {
	tree := parse.New("values")
	tree.Mode = parse.SkipFuncCheck
	if _, err := tree.Parse(unsetVariable.ReplaceAllString(template, standIn), "", "", map[string]*parse.Tree{}); err != nil {
		return StatedValues{}, false
	}
	var out StatedValues
	var text strings.Builder
	for _, node := range tree.Root.Nodes {
		switch source := node.String(); {
		case node.Type() == parse.NodeText:
			text.WriteString(source)
		case node.Type() == parse.NodeAction && len(node.(*parse.ActionNode).Pipe.Decl) > 0:
		case node.Type() == parse.NodeAction || !strings.Contains(source, "\n"):
			text.WriteString(standIn)
			out.open = out.open || node.Type() == parse.NodeTemplate || strings.Contains(source, "indent")
		default:
			out.blocks += source
		}
	}
	out.open = out.open || loneStandIn.MatchString(text.String()) || strings.Contains(out.blocks, "indent")
	err := yaml.Unmarshal([]byte(loneStandIn.ReplaceAllString(text.String(), "")), &out.Fields)
	return out, err == nil
}

// At returns the value at a path, and whether it is certain. A certain nil leaves the chart's default in force.
func (s StatedValues) At(path ...string) (any, bool) {
	if strings.Contains(s.blocks, path[len(path)-1]+":") {
		return nil, false
	}
	for i := range path {
		if strings.Contains(Field[string](s.Fields, path[:i+1]...), standIn) {
			return nil, false
		}
	}
	value := Field[any](s.Fields, path...)
	return value, value != nil || !s.open
}
