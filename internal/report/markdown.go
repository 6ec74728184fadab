package report

import (
	"fmt"
	"io"
	"strings"
)

// markdownEscaper disarms inline markup, HTML, maths, table cells and bare links, and the mentions and references of a release's notes.
// Block markup needs the start of a line, which outside text never gets.
var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "~", `\~`, "[", `\[`, "]", `\]`, "|", `\|`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "://", `\://`, "www.", `www\.`, "@", "@&#8203;", "#", "#&#8203;",
)

// Markdown makes s safe for a line of Markdown.
func Markdown(s string) string {
	return markdownEscaper.Replace(Text(s))
}

// Table writes a table of plain text under a heading, or nothing if it has no rows.
func Table(w io.Writer, heading string, columns []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(w, "\n## %s\n\n| %s |\n|%s\n", heading, strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
	for _, row := range rows {
		for _, text := range row {
			fmt.Fprintf(w, "| %s ", Markdown(text))
		}
		fmt.Fprintln(w, "|")
	}
}
