package secret

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"html"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/renameio/v2"
)

// Document removes credentials from what is about to be printed or published. JSON, XML and HTML stay valid, and keep their layout.
func Document(content []byte) []byte {
	text := string(content)
	start := strings.ToLower(text[:min(len(text), len("<!doctype"))])
	switch {
	case (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid(content):
		return redactJSON(text)
	case strings.HasPrefix(start, "<?xml"), start == "<!doctype":
		return []byte(markupPart.ReplaceAllStringFunc(text, redactMarkup))
	}
	return []byte(Redact(text))
}

// WriteFile publishes a Document. A full disk or a kill leaves the file as it was.
func WriteFile(path string, content []byte) error {
	return renameio.WriteFile(path, Document(content), 0o644, renameio.WithTempDir(filepath.Dir(path)))
}

// NewWriter takes each write for a Document. It holds nothing back, so a caller writes whole lines, or all of a JSON value or a page.
func NewWriter(w io.Writer) io.Writer { return writer{Unredacted(w)} }

// Unredacted is the way round a NewWriter, for what must arrive whole or needs the terminal itself.
func Unredacted(w io.Writer) io.Writer {
	if redacting, ok := w.(writer); ok {
		return redacting.to
	}
	return w
}

type writer struct{ to io.Writer }

func (w writer) Write(p []byte) (int, error) {
	if _, err := w.to.Write(Document(p)); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Value is encoded as the Document of V's JSON. It is for YAML that is made from JSON.
type Value struct{ V any }

// MarshalJSON implements [json.Marshaler].
func (v Value) MarshalJSON() ([]byte, error) {
	content, err := json.Marshal(v.V)
	return Document(content), err
}

// redactJSON takes valid JSON, and looks at each of its strings.
func redactJSON(text string) []byte {
	var out bytes.Buffer
	out.Grow(len(text))
	for {
		start := strings.IndexByte(text, '"')
		if start < 0 {
			out.WriteString(text)
			return out.Bytes()
		}
		end := start + 1
		for ; text[end] != '"'; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		out.WriteString(text[:start])
		out.WriteString(redactJSONString(text[start : end+1]))
		text = text[end+1:]
	}
}

func redactJSONString(quoted string) string {
	plain := quoted[1 : len(quoted)-1]
	if strings.Contains(plain, `\`) {
		_ = json.Unmarshal([]byte(quoted), &plain) // it is valid
	}
	redacted := Redact(plain)
	if redacted == plain {
		return quoted
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(redacted) // a Builder takes any string
	return strings.TrimSuffix(out.String(), "\n")
}

// These fit what Go's encoders write, which escape < and > everywhere and put attributes in double quotes.
var (
	markupPart = regexp.MustCompile(`<style>[^<]*|<[^>]*>|[^<]+`)
	attribute  = regexp.MustCompile(`"[^"]*"`)
)

func redactMarkup(part string) string {
	switch {
	case strings.HasPrefix(part, "<style>"): // the page's policy has its hash
		return part
	case part[0] == '<':
		return attribute.ReplaceAllStringFunc(part, func(quoted string) string { return `"` + redactEscaped(quoted[1:len(quoted)-1]) + `"` })
	}
	return redactEscaped(part)
}

func redactEscaped(escaped string) string {
	plain := html.UnescapeString(escaped)
	redacted := Redact(plain)
	if redacted == plain {
		return escaped
	}
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(redacted)) // a Builder takes all
	return out.String()
}
