package lint

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/config"
)

var (
	reference = regexp.MustCompile(`\$\{[^{}\n]*\}`)
	// A stand-in hides a reference from YAML, which would take its braces for those of a mapping.
	standIn     = regexp.MustCompile(`seatrialunset(\d+)x`)
	loneStandIn = regexp.MustCompile(`(?m)^[ \t]*seatrialunset\d+x[ \t]*$`)
	// Kubernetes reads YAML 1.1.
	oldBoolean = regexp.MustCompile(`^(?:([yY]|yes|Yes|YES|on|On|ON)|[nN]|no|No|NO|off|Off|OFF)$`)
)

// maxAliased bounds what aliases may add to a file, as they can multiply without end.
const maxAliased = 200_000

type parser struct {
	file string
	// line turns a line of the text into one of the file.
	line func(int) int
	// lenient lets a repeated key win, as the controllers do that apply embedded manifests.
	lenient bool

	hidden []string
	budget int
	open   map[*yaml.Node]bool
	err    error
}

// parse returns the documents that are not empty. Its error is a [config.Errors].
func (p parser) parse(text string) (items, error) {
	text = reference.ReplaceAllStringFunc(text, func(found string) string {
		p.hidden = append(p.hidden, found)
		return fmt.Sprintf("seatrialunset%dx", len(p.hidden)-1)
	})
	documents, err := p.documents(text)
	if err != nil && loneStandIn.MatchString(text) {
		// A variable on a line of its own stands for whole fields.
		return p.documents(loneStandIn.ReplaceAllString(text, ""))
	}
	return documents, err
}

func (p parser) documents(text string) (items, error) {
	p.budget, p.open = len(text)+maxAliased, map[*yaml.Node]bool{}
	var documents items
	for decoder := yaml.NewDecoder(strings.NewReader(text)); p.err == nil; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			problems := config.SyntaxError(p.file, err)
			if strings.Contains(problems[0].Problem, "unknown anchor") { // its name may be a password that starts with *
				problems[0].Problem, problems[0].Fix = "an alias has no anchor", "define the &anchor above, or quote a value that starts with *"
				_, name, _ := strings.Cut(err.Error(), "'")
				name, _, _ = strings.Cut(name, "'")
				before, _, _ := strings.Cut(text, "*"+name)
				problems[0].Line = 1 + strings.Count(before, "\n")
			}
			problems[0].Line = p.line(problems[0].Line)
			return nil, problems
		}
		if t := p.tree(document.Content[0]); t.value != nil {
			documents = append(documents, t)
		}
	}
	return nil, p.err
}

func (p *parser) fail(n *yaml.Node, problem, fix string) {
	if p.err == nil {
		p.err = config.Errors{{File: p.file, Line: p.line(n.Line), Problem: problem, Fix: fix}}
	}
}

func (p *parser) tree(n *yaml.Node) *tree {
	t := &tree{Place: Place{p.file, p.line(n.Line)}}
	if p.budget--; p.budget < 0 || p.open[n] {
		p.fail(n, "the aliases contain themselves, or repeat too much", "write the value out")
	}
	if p.err != nil {
		return t
	}
	switch n.Kind {
	case yaml.AliasNode:
		p.open[n] = true
		defer delete(p.open, n)
		return p.tree(n.Alias)
	case yaml.MappingNode:
		t.value = p.mapping(n)
	case yaml.SequenceNode:
		list := make(items, len(n.Content))
		for i, item := range n.Content {
			list[i] = p.tree(item)
		}
		t.value = list
	default:
		t.value = p.scalar(n)
		if n.Style&yaml.LiteralStyle != 0 && p.line(n.Line+1) > t.Line {
			t.block = p.line(n.Line + 1)
		}
	}
	return t
}

func (p *parser) mapping(n *yaml.Node) fields {
	own := fields{}
	var merged items
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := n.Content[i], p.tree(n.Content[i+1])
		if key.Tag == "!!merge" {
			merged = append(append(merged, value), as[items](value)...)
			continue
		}
		name := p.reveal(cmp.Or(key.Alias, key).Value)
		if first := own[name]; first != nil && !p.lenient && key.Kind == yaml.ScalarNode {
			p.fail(key, fmt.Sprintf("the key %q is also on line %d", name, first.Line), "remove one, or put a line of --- between two objects")
		}
		value.Line, own[name] = p.line(key.Line), value
	}
	for _, other := range merged {
		for name, value := range as[fields](other) {
			own[name] = cmp.Or(own[name], value)
		}
	}
	return own
}

func (p *parser) scalar(n *yaml.Node) any {
	var whole int64
	var number float64
	switch old := oldBoolean.FindStringSubmatch(n.Value); {
	case n.Tag == "!!null":
		return nil
	case n.Tag == "!!bool":
		return strings.EqualFold(n.Value, "true")
	case n.Style == 0 && old != nil:
		return old[1] != ""
	case n.Tag == "!!int" && n.Decode(&whole) == nil:
		return whole
	case n.Tag == "!!float" && n.Decode(&number) == nil && !math.IsNaN(number) && !math.IsInf(number, 0):
		return number
	}
	return p.reveal(n.Value)
}

func (p *parser) reveal(text string) string {
	if !strings.Contains(text, "seatrialunset") {
		return text
	}
	return standIn.ReplaceAllStringFunc(text, func(found string) string {
		if i, err := strconv.Atoi(standIn.FindStringSubmatch(found)[1]); err == nil && i < len(p.hidden) {
			return p.hidden[i]
		}
		return found
	})
}

// parseValue reads the YAML that a string field holds.
func parseValue(holder *tree, text string) (items, error) {
	return parser{file: holder.File, lenient: true, line: func(line int) int {
		if holder.block == 0 {
			return holder.Line
		}
		return holder.block + line - 1
	}}.parse(text)
}
