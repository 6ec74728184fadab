package views

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/seatrial/seatrial/internal/report"
)

// WriteText prints the Plan for a terminal.
func (p Plan) WriteText(w io.Writer) error {
	var out strings.Builder
	line := func(format string, args ...any) { fmt.Fprintln(&out, report.Text(fmt.Sprintf(format, args...))) }
	var available []string
	for _, r := range p.Available {
		available = append(available, r.String())
	}
	line("Current version:    %s", p.Current)
	line("Available versions: %s", cmp.Or(strings.Join(available, ", "), "none"))
	if len(p.Hops) == 0 && len(p.Blockers) == 0 {
		line("")
		line("The cluster is up to date.")
	}
	roles := map[string]string{}
	for _, m := range p.Nodes {
		if m.ControlPlane {
			roles[m.Name] = "control plane"
		}
	}
	for i, hop := range p.Hops {
		line("")
		if hop.From.same(hop.To) {
			line("Hop %d: Nodes catch up with %s", i+1, hop.To)
		} else {
			line("Hop %d: %s -> %s", i+1, hop.From, hop.To)
		}
		for j, name := range hop.Nodes {
			line("  %d. %s (%s)", j+1, name, cmp.Or(roles[name], "worker"))
		}
	}
	for _, b := range p.Blockers {
		line("")
		line("Blocked  %s", b.Code)
		line("         %s", b.Message)
		if b.Fix != "" {
			line("Fix      %s", b.Fix)
		}
	}
	for _, note := range p.Notes {
		line("")
		line("Note     %s", note)
	}
	_, err := io.WriteString(w, out.String())
	return err
}
