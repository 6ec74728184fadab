package compare

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/report"
)

// maxCells bounds the cells that are named beside a change. The JSON has them all.
const maxCells = 5

var headings = map[string]string{
	kindVerdict: "Verdicts", kindCell: "Cells added and removed", kindCheck: "Checks", kindSpecs: "Conformance", kindDuration: "Durations",
	kindOutage: "Longest outages", kindVersion: "Versions", kindDigest: "Image digests", kindConfig: "Config",
}

var unchanged = fmt.Sprintf("Nothing changed, but for durations by under %ds or %.0f%%, and outages by under %s or %.0f%%.", leastSeconds, 100*leastShare, leastOutage, 100*leastShare)

// Print is for a terminal.
func (c Comparison) Print(w io.Writer) {
	fmt.Fprintf(w, "%s Old  %s\n%s New  %s\n", report.Mark(c.Old.Verdict), report.Text(c.Old.String()), report.Mark(c.New.Verdict), report.Text(c.New.String()))
	for _, group := range c.groups() {
		fmt.Fprintf(w, "\n%s\n", headings[group[0].Kind])
		for _, change := range group {
			row := change.row()
			line := fmt.Sprintf("%s → %s", row[1], row[2])
			if change.What == "" {
				line = row[3] + ": " + line
			} else if line = change.What + ": " + line; len(change.Cells) > 0 {
				line += "  in " + row[3]
			}
			fmt.Fprintln(w, "    "+report.Text(line))
		}
	}
	if len(c.Changes) == 0 {
		fmt.Fprintln(w, "\n"+unchanged)
	}
}

// Markdown is for a pull request or a release's notes.
func (c Comparison) Markdown(w io.Writer) {
	fmt.Fprintf(w, "# %s What changed\n\n- Old: %s\n- New: %s\n", report.Mark(c.Verdict), report.Markdown(c.Old.String()), report.Markdown(c.New.String()))
	for _, group := range c.groups() {
		// Changes of one kind all name what changed, or none does.
		from, rows := 0, [][]string{}
		if group[0].What == "" {
			from = 1
		}
		for _, change := range group {
			rows = append(rows, change.row()[from:])
		}
		report.Table(w, headings[group[0].Kind], []string{"What", "Old", "New", "Cells"}[from:], rows)
	}
	if len(c.Changes) == 0 {
		fmt.Fprintln(w, "\n"+unchanged)
	}
}

func (s Side) String() string {
	text := report.Outcome(s.Verdict) + ": " + s.Cells
	if s.Reason != "" {
		text += "; " + strings.ReplaceAll(s.Reason, "\n", "; ")
	}
	if s.ID != "" {
		text += "; run " + s.ID
	}
	if !s.Started.IsZero() {
		text += "; started " + s.Started.UTC().Format(time.DateOnly+" 15:04")
	}
	return text
}

func (c Comparison) groups() (groups [][]Change) {
	for rest := c.Changes; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(change Change) bool { return change.Kind != rest[0].Kind })
		if end < 0 {
			end = len(rest)
		}
		groups, rest = append(groups, rest[:end]), rest[end:]
	}
	return groups
}

func (c Change) row() []string {
	cells := strings.Join(c.Cells[:min(len(c.Cells), maxCells)], ", ")
	if more := len(c.Cells) - maxCells; more > 0 {
		cells += fmt.Sprintf(" and %d more", more)
	}
	none := "none"
	if c.Kind == kindSpecs {
		none = "no failure"
	}
	return []string{c.What, cmp.Or(c.Old, none), cmp.Or(c.New, none), cells}
}
