package manifest

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

type document struct {
	value any
	line  int
}

var (
	separator = regexp.MustCompile(`^---(\s|$)`)
	bareLine  = regexp.MustCompile(`^---(\s+#.*)?\s*$`)
	yamlLine  = regexp.MustCompile(`line (\d+): (.*)`)
)

func documents(text string, toJSON func([]byte) ([]byte, error)) ([]document, error) {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return yamlDocuments(text, toJSON)
	}
	docs, jsonErr := jsonDocuments(text)
	if jsonErr == nil {
		return docs, nil
	}
	// YAML in flow style opens with a brace too.
	if docs, err := yamlDocuments(text, toJSON); err == nil {
		return docs, nil
	}
	return nil, jsonErr
}

func jsonDocuments(text string) ([]document, error) {
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	var docs []document
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		var raw json.RawMessage
		var syntax *json.SyntaxError
		switch err := decoder.Decode(&raw); {
		case errors.Is(err, io.EOF):
			return docs, nil
		case errors.As(err, &syntax):
			return nil, &Error{lineAt(syntax.Offset), "not valid JSON: " + err.Error()}
		case err != nil:
			return nil, &Error{lineAt(int64(len(text))), "the JSON is cut short"}
		}
		doc := document{line: lineAt(decoder.InputOffset() - int64(len(raw)))}
		if err := utiljson.Unmarshal(raw, &doc.value); err != nil {
			return nil, &Error{doc.line, "not valid JSON: " + err.Error()}
		}
		docs = append(docs, doc)
	}
}

func yamlDocuments(text string, toJSON func([]byte) ([]byte, error)) ([]document, error) {
	var docs []document
	lines := strings.SplitAfter(text, "\n")
	start := 0
	for i := 0; i <= len(lines); i++ {
		if i < len(lines) && (!strings.HasPrefix(lines[i], "---") || !separator.MatchString(lines[i])) {
			continue
		}
		doc := document{line: start + 1}
		raw, err := toJSON([]byte(strings.Join(lines[start:i], "")))
		if err == nil {
			err = utiljson.Unmarshal(raw, &doc.value)
		}
		if err != nil {
			return nil, yamlError(err, doc.line)
		}
		docs, start = append(docs, doc), i+1
		if i < len(lines) && !bareLine.MatchString(lines[i]) { // the next document begins on the separator's line
			start = i
		}
	}
	return docs, nil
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
