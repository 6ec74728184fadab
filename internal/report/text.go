package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seatrial/seatrial/internal/text/secret"
)

const (
	width = 100
	// minRoom keeps text readable beside a very long label.
	minRoom = 40
)

// Text makes s safe for one line of a terminal. It removes credentials now, since wrapping or markup may hide one from the writer.
func Text(s string) string { return Visible(secret.Redact(s)) }

// Visible turns line breaks, escapes, control and bidirectional characters, and bytes that are not UTF-8 into Go escapes.
func Visible(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			out.WriteString(s[:size])
		} else {
			quoted := strconv.Quote(s[:size])
			out.WriteString(quoted[1 : len(quoted)-1])
		}
		s = s[size:]
	}
	return out.String()
}

// hang prints text after lead, wrapped and indented to stay clear of it. The text's own
// line breaks are indented too, so it cannot pass for a heading of the report.
func hang(w io.Writer, lead, text string) {
	indent := utf8.RuneCountInString(lead)
	for paragraph := range strings.SplitSeq(strings.TrimRight(secret.Redact(text), "\n"), "\n") {
		for _, line := range wrap(Visible(paragraph), max(width-indent, minRoom)) {
			fmt.Fprintln(w, strings.TrimRight(lead+line, " "))
			lead = strings.Repeat(" ", indent)
		}
	}
}

// wrap breaks only at spaces, so that a long name or ID can still be copied.
func wrap(text string, room int) []string {
	words := strings.Split(text, " ")
	var lines []string
	start, used := 0, -1
	for i, word := range words {
		length := 1 + utf8.RuneCountInString(word)
		if i > start && used+length > room {
			lines = append(lines, strings.Join(words[start:i], " "))
			start, used = i, -1
		}
		used += length
	}
	return append(lines, strings.Join(words[start:], " "))
}
