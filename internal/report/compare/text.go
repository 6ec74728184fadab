package compare

import (
	"cmp"
	"fmt"
	"io"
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

// Tolerance says which differences are left out.
func (Comparison) Tolerance() string {
	return fmt.Sprintf("A duration counts as changed from %ds and %.0f%%, and an outage from %s and %.0f%%.", leastSeconds, 100*leastShare, leastOutage, 100*leastShare)
}

// Print is for a terminal.
func (c Comparison) Print(w io.Writer) {
	fmt.Fprintf(w, "%s Old  %s\n%s New  %s\n", report.Mark(c.Old.Verdict), report.Text(c.Old.String()), report.Mark(c.New.Verdict), report.Text(c.New.String()))
	for _, group := range Groups(c.Changes) {
		fmt.Fprintf(w, "\n%s\n", group.Heading)
		for _, change := range group.Changes {
			row := change.Row()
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
		fmt.Fprintln(w, "\nNothing changed. "+c.Tolerance())
	}
}

// Markdown is for a pull request or a release's notes.
func (c Comparison) Markdown(w io.Writer) {
	fmt.Fprintf(w, "# %s What changed\n\n- Old: %s\n- New: %s\n", report.Mark(c.Verdict), report.Markdown(c.Old.String()), report.Markdown(c.New.String()))
	for _, group := range Groups(c.Changes) {
		// Changes of one kind all name what changed, or none does.
		from, rows := 0, [][]string{}
		if group.Changes[0].What == "" {
			from = 1
		}
		for _, change := range group.Changes {
			rows = append(rows, change.Row()[from:])
		}
		report.Table(w, group.Heading, []string{"What", "Old", "New", "Cells"}[from:], rows)
	}
	if len(c.Changes) == 0 {
		fmt.Fprintln(w, "\nNothing changed. "+c.Tolerance())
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

// Group has the changes of one kind.
type Group struct {
	Heading string
	Changes []Change
}

// Groups takes changes that are in order.
func Groups(changes []Change) (groups []Group) {
	for i, change := range changes {
		if i == 0 || change.Kind != changes[i-1].Kind {
			groups = append(groups, Group{Heading: headings[change.Kind]})
		}
		last := &groups[len(groups)-1]
		last.Changes = append(last.Changes, change)
	}
	return groups
}

// Row has what changed, its old and its new value, and the cells.
func (c Change) Row() []string {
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
