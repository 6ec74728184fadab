// Package secret finds credentials: by their shape, by the names that they go under, and by their values where this process has met those.
// All that Seatrial prints or publishes leaves through [Document].
package secret

import (
	"cmp"
	"slices"
	"strings"
)

// Mark stands for what was removed. It is a plain scalar in YAML, JSON strings, INI files and URLs alike.
const Mark = "REDACTED"

// Redact removes credentials from a message and leaves its ordinary words alone. It is idempotent, and so are the others below.
func Redact(text string) string { return search{learnt: true, forms: true}.redact(text) }

// RedactLog is Redact for text that may quote a config file, in which all of a line after "password:" is the value.
func RedactLog(text string) string {
	return search{learnt: true, forms: true, config: true}.redact(text)
}

// RedactField is RedactLog for a field of an object, and remembers what it removes. It leaves the values that were learnt
// from other objects, so that an object reads the same in whichever order they come.
func RedactField(text string) string {
	return search{forms: true, config: true, learn: true}.redact(text)
}

// RemoveKnown removes only the values that were declared or learnt.
func RemoveKnown(text string) string { return search{learnt: true}.redact(text) }

// search says what to look for besides the declared values.
type search struct{ learnt, forms, config, learn bool }

// A finding is a credential in text[from:to]. Its value is decoded, if it was found in base64 or behind escapes.
type finding struct {
	from, to    int
	name, value string
}

func (how search) redact(text string) string {
	// One removal can bring another into view. Each pass removes text or changes nothing, so few are needed.
	for range 8 {
		found := how.find(text, 0)
		if len(found) == 0 {
			break
		}
		slices.SortFunc(found, func(a, b finding) int { return cmp.Compare(a.from, b.from) })
		var out strings.Builder
		done := 0
		for _, f := range found {
			if how.learn {
				remember(f.name, f.value)
			}
			if f.from >= done {
				out.WriteString(text[done:f.from])
				out.WriteString(Mark)
			}
			done = max(done, f.to)
		}
		text = out.String() + text[done:]
	}
	return text
}

// scan is one search of one text.
type scan struct {
	search
	text string
	// depth counts the encodings that were taken off.
	depth int
	found []finding
	// These keep the search linear: where the last name's value and the last line ended, and the last word with the rules tried on it.
	namedTo, lineTo, wordFrom, wordTo int
	tried                             []*rule
}

// deepest allows for JSON in a JSON log line, quoted in an error.
const deepest = 4

func (how search) find(text string, depth int) []finding {
	if len(text) < shortest {
		return nil
	}
	s := scan{search: how, text: text, depth: depth}
	s.knownValues()
	if how.forms {
		s.keywords()
		s.longRuns()
		s.secretData()
		s.privateKeys()
	}
	if depth < deepest {
		s.escapedLines()
	}
	return s.found
}

func (s *scan) add(name string, from, to int) {
	// In NAME:TAG@sha256:DIGEST, the tag is no password.
	if value := s.text[from:to]; !Harmless(value) && !strings.HasPrefix(s.text[to:], "@sha256:") {
		s.found = append(s.found, finding{from, to, name, value})
	}
}

// lineEnd must be asked about positions in their order.
func (s *scan) lineEnd(at int) int {
	if at >= s.lineTo {
		s.lineTo = len(s.text)
		if n := strings.IndexByte(s.text[at:], '\n'); n >= 0 {
			s.lineTo = at + n
		}
	}
	return s.lineTo
}

// before returns the last part of a line, up to at.
func (s *scan) before(at int) string {
	text := s.text[max(0, at-400):at]
	return text[strings.LastIndexByte(text, '\n')+1:]
}

// around widens a position to the run of letters, digits and others that it is in.
func (s *scan) around(at int, others string) (from, to int) {
	inRun := func(c byte) bool { return alphanumeric(c) || strings.IndexByte(others, c) >= 0 }
	from, to = at, at
	for from > 0 && inRun(s.text[from-1]) {
		from--
	}
	for to < len(s.text) && inRun(s.text[to]) {
		to++
	}
	return from, to
}

func alphanumeric(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' }
