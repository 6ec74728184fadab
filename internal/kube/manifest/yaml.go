package manifest

import (
	"regexp"
	"strconv"
	"strings"
)

// plainSeparator is nearly every separator, and needs no expression.
const plainSeparator = "---\n"

var (
	separator = regexp.MustCompile(`^---(\s|$)`)
	bareLine  = regexp.MustCompile(`^---(\s+#.*)?\s*$`)
	yamlLine  = regexp.MustCompile(`line (\d+): (.*)`)
)

// yamlPieces makes a piece of each document.
func yamlPieces(text string, toJSON func([]byte) ([]byte, error)) []Piece {
	var pieces []Piece
	first, number, start, at := 1, 0, 0, 0
	for line := range strings.Lines(text) {
		if number++; line == plainSeparator || strings.HasPrefix(line, "---") && separator.MatchString(line) {
			pieces = append(pieces, Piece{line: first, text: text[start:at], toJSON: toJSON})
			first, start = number, at // the next document may begin on the separator's line
			if line == plainSeparator || bareLine.MatchString(line) {
				first, start = number+1, at+len(line)
			}
		}
		at += len(line)
	}
	return append(pieces, Piece{line: first, text: text[start:], toJSON: toJSON})
}

// yamlError turns the parser's line, which counts from the document, into the file's.
func yamlError(err error, first int) error {
	line, problem := first, strings.TrimPrefix(err.Error(), "yaml: ")
	if m := yamlLine.FindStringSubmatch(problem); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			line, problem = first+n-1, m[2]
		}
	}
	if strings.Contains(problem, "already set") {
		problem += " (outputs joined in one file need a line of --- between them)"
	}
	return &Error{line, "not valid YAML: " + problem}
}
