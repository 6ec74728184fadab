package config

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	yamlPrefix        = regexp.MustCompile(`^yaml: (line \d+: )?`)
	reference         = regexp.MustCompile(`\$\{[^{}\n]*\}`)
	unquotedReference = regexp.MustCompile(`(^|[:,\[{])\s*[^\s"'#:,\[{]*\$\{`)
)

// document returns the root of the only document in text that is not empty.
func document(name string, text []byte, kind string) (*yaml.Node, error) {
	roots, err := documents(text)
	switch {
	case err != nil:
		return nil, Errors{syntaxError(name, text, err)}
	case len(roots) == 0:
		return nil, Errors{{name, 1, "the file is empty", "start with apiVersion: " + apiVersion + " and kind: " + kind}}
	case len(roots) > 1:
		return nil, Errors{{name, roots[1].Line, "a second YAML document starts here", "keep one " + kind + " in a file"}}
	}
	return roots[0], nil
}

func documents(text []byte) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var doc yaml.Node
		if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		if len(doc.Content) > 0 && !isNull(doc.Content[0]) {
			roots = append(roots, doc.Content[0])
		}
	}
}

// syntaxError places and explains a parser error. The parser names the start of the enclosing
// block, or no line at all, so the line is that of the shortest prefix that fails the same way.
func syntaxError(name string, text []byte, err error) Error {
	lines := bytes.SplitAfter(text, []byte("\n"))
	at := sort.Search(len(lines)-1, func(i int) bool {
		_, prefixErr := documents(bytes.Join(lines[:i+1], nil))
		return prefixErr != nil && prefixErr.Error() == err.Error()
	})
	problem := yamlPrefix.ReplaceAllString(err.Error(), "")

	if strings.HasPrefix(problem, "did not find expected ','") {
		if _, without := documents(reference.ReplaceAll(text, []byte("x"))); without == nil || without.Error() != err.Error() {
			return unquoted(name, lines, at)
		}
	}
	fix := "check the indentation, quotes and brackets"
	switch {
	case strings.HasPrefix(problem, "unknown anchor"):
		// The parser quotes the name, which may be a password that starts with *.
		problem, fix = "an alias has no anchor", "define the &anchor above, or quote a value that starts with *"
	case strings.Contains(problem, "UTF-8"), strings.Contains(problem, "control characters"):
		fix = "save the file as plain UTF-8 text"
	case bytes.HasPrefix(bytes.TrimLeft(lines[at], " "), []byte("\t")):
		fix = "indent with spaces, not tabs"
	case bytes.ContainsRune(bytes.Join(lines[max(at-1, 0):at+1], nil), '\u00a0'):
		// After a key's colon, it makes the parser fail one line later.
		fix = "replace the no-break space on this line or the one above with a plain space"
	}
	return Error{name, at + 1, "invalid YAML: " + problem, fix}
}

// unquoted reports the first bare ${...} in the flow collection that opens at lines[at].
func unquoted(name string, lines [][]byte, at int) Error {
	for i := at; i < len(lines); i++ {
		if unquotedReference.Match(lines[i]) {
			at = i
			break
		}
	}
	return Error{name, at + 1, "YAML takes the braces of an unquoted ${...} for part of the {...} or [...] around it",
		`quote the value, as in {name: "${NAME}"}`}
}
