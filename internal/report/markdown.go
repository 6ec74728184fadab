package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// markdownEscaper disarms inline markup, HTML, maths, table cells and bare links.
// Block markup needs the start of a line, which outside text never gets.
var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "~", `\~`, "[", `\[`, "]", `\]`, "|", `\|`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "://", `\://`, "www.", `www\.`,
)

func markdownText(s string) string {
	return markdownEscaper.Replace(Text(s))
}

func (r *Run) markdown(w io.Writer) error {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s Seatrial run %s\n", mark(r.Verdict), timedOutcome(r.Verdict, r.Seconds))
	if why := r.why(); why != "" {
		fmt.Fprintf(&page, "\nWhy: %s\n", markdownText(why))
	}
	if len(r.Cells) > 0 {
		page.WriteString("\n| Cell | Setup | Result | Checks | Why |\n|---|---|---|---|---|\n")
	}
	var notes []string
	for _, c := range r.Cells {
		why := c.gist()
		if len(c.Causes) > 0 && why == c.Causes[0].Code {
			why += ": " + c.Causes[0].Message
		}
		fmt.Fprintf(&page, "| %s | %s | %s %s | %s | %s |\n", markdownText(c.Name), markdownText(c.axes()),
			mark(c.Verdict), c.outcome(), tallyChecks(c.Checks), markdownText(why))
		for _, component := range c.Components {
			note := fmt.Sprintf("| %s | %s |\n", markdownText(component.Name), markdownText(component.Note))
			if component.Note != "" && !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	if len(notes) > 0 {
		page.WriteString("\n| Component | What ran |\n|---|---|\n" + strings.Join(notes, ""))
	}
	_, err := io.WriteString(w, page.String())
	return err
}
