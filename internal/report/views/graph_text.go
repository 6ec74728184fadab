package views

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/seatrial/seatrial/internal/report"
)

var (
	marks   = map[string]string{healthy: "✓", unhealthy: "✗", missing: "✗", unknown: "?", notCollected: "?", deleting: "…"}
	colours = map[string]string{healthy: "#d4edda", unhealthy: "#f8d7da", missing: "#f8d7da", unknown: "#fff3cd", deleting: "#fff3cd"}
)

const (
	plainColour = "#eeeeee"
	detailLimit = 120
)

func (v *Vertex) title() string { return report.Text(v.Kind + " " + v.Name) }

func (v *Vertex) state() string {
	state := []rune(cmp.Or(v.Detail, v.Health))
	if len(state) > detailLimit {
		state = append(state[:detailLimit], '…')
	}
	return strings.TrimSpace(marks[v.Health] + " " + report.Text(string(state)))
}

// WriteTree prints each object once, and an arrow wherever else it is referred to.
func (g Graph) WriteTree(w io.Writer) error {
	var out strings.Builder
	for i, v := range g.Objects {
		if v.parent != nil {
			continue
		}
		if i > 0 && g.Objects[i-1].parent != nil || i == 1 {
			out.WriteString("\nNodes that no collected Machine refers to:\n")
		}
		v.branch(&out, "")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func (v *Vertex) branch(out io.Writer, indent string) {
	fmt.Fprintln(out, strings.TrimSpace(v.title()+"  "+v.state()))
	for i, l := range v.out {
		fork, below := "├─ ", "│  "
		if i == len(v.out)-1 {
			fork, below = "└─ ", "   "
		}
		fmt.Fprint(out, indent, fork)
		if l.to.parent == v {
			l.to.branch(out, indent+below)
		} else {
			fmt.Fprintln(out, "→", l.to.title())
		}
	}
}

// A label is read as Markdown and HTML inside Mermaid's own syntax, so only characters that none of them uses stay.
var mermaidSpecial = regexp.MustCompile(`[^\pL\pN .,/✓✗…-]`)

// WriteMermaid prints a flowchart. References are dotted.
func (g Graph) WriteMermaid(w io.Writer) error {
	escape := func(text string) string {
		return mermaidSpecial.ReplaceAllStringFunc(text, func(c string) string { return fmt.Sprintf("#%d;", []rune(c)[0]) })
	}
	return g.draw(w, notation{
		open: "flowchart LR\n", vertex: "  n%[1]d[\"%[2]s\"]\n  style n%[1]d fill:%[3]s,color:black\n", lineBreak: "<br>", escape: escape,
		edges: map[string]string{"owns": "  n%d --> n%d\n", "references": "  n%d -.-> n%d\n"},
	})
}

// WriteDOT prints a graph for Graphviz, which expands backslashes and HTML entities in a label. References are dashed.
func (g Graph) WriteDOT(w io.Writer) error {
	return g.draw(w, notation{
		open: "digraph seatrial {\n  rankdir=LR;\n  node [shape=box, style=filled];\n", close: "}\n",
		vertex: "  n%d [label=\"%s\", fillcolor=%q];\n", lineBreak: `\n`, escape: strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace,
		edges: map[string]string{"owns": "  n%d -> n%d;\n", "references": "  n%d -> n%d [style=dashed];\n"},
	})
}

// notation is a language for graphs. Its vertices are numbered, so that a cluster's text is only ever in a label.
type notation struct {
	open, close, vertex, lineBreak string
	edges                          map[string]string
	escape                         func(string) string
}

func (g Graph) draw(w io.Writer, n notation) error {
	var out strings.Builder
	out.WriteString(n.open)
	numbers := map[string]int{}
	for i, v := range g.Objects {
		numbers[v.ID] = i
		label := n.escape(v.title())
		if v.Health != "" {
			label += n.lineBreak + n.escape(v.state())
		}
		fmt.Fprintf(&out, n.vertex, i, label, cmp.Or(colours[v.Health], plainColour))
	}
	for _, e := range g.Edges {
		fmt.Fprintf(&out, n.edges[e.Relation], numbers[e.From], numbers[e.To])
	}
	_, err := io.WriteString(w, out.String()+n.close)
	return err
}
