package secret

import (
	"regexp"
	"strings"
)

var (
	keyStart = regexp.MustCompile(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?:(?:\s|\\+[nr])*[A-Za-z0-9+/=]{16,})*`)
	keyEnd   = regexp.MustCompile(`-----END [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----`)

	secretKind = regexp.MustCompile(`\b[Kk]ind["']?: *["']?Secret\b`)
	secretData = regexp.MustCompile(`(?m)\b(?:[Dd]ata|[Ss]tringData)["']?: *(?:(map\[[^\[\]]*\]|\{[^}]*\}?)|\r?$)`)
)

// privateKeys finds keys in PEM. One that was cut short ends with its base64.
func (s *scan) privateKeys() {
	if !strings.Contains(s.text, "PRIVATE KEY") {
		return
	}
	ends := keyEnd.FindAllStringIndex(s.text, -1)
	for _, m := range keyStart.FindAllStringIndex(s.text, -1) {
		for len(ends) > 0 && ends[0][0] < m[1] {
			ends = ends[1:]
		}
		if len(ends) > 0 {
			m[1] = ends[0][1]
		}
		s.add("", m[0], m[1])
	}
}

// secretData finds the data of a Secret that the text spells out.
func (s *scan) secretData() {
	if !strings.Contains(s.text, "Secret") {
		return
	}
	start := 0
	for document := range strings.SplitAfterSeq(s.text, "\n---") {
		if spellsOutSecret(document) {
			for _, m := range secretData.FindAllStringSubmatchIndex(document, -1) {
				if m[2] >= 0 {
					s.add("", start+m[2], start+m[3])
				} else {
					s.block(start + m[0])
				}
			}
		}
		start += len(document)
	}
}

func spellsOutSecret(text string) bool {
	for done := 0; ; {
		n := strings.Index(text[done:], "Secret")
		if n < 0 {
			return false
		}
		at := done + n
		done = at + len("Secret")
		if near := text[max(0, at-16):min(len(text), done+1)]; strings.Contains(near, "ind") && secretKind.MatchString(near) {
			return true
		}
	}
}

// block takes each line of YAML that is indented under the one at a position.
func (s *scan) block(at int) {
	start := strings.LastIndexByte(s.text[:at], '\n') + 1
	first, rest, _ := strings.Cut(s.text[start:], "\n")
	indent := len(first) - len(strings.TrimLeft(first, " \t-"))
	start += len(first) + 1
	for line := range strings.Lines(rest) {
		body := strings.TrimLeft(line, " \t")
		from := start + len(line) - len(body)
		// In an escaped file, the last line runs on past the quote that ends the string.
		if s.depth > 0 && !strings.HasSuffix(body, "\n") {
			body, _, _ = strings.Cut(body, `"`)
		}
		if body = strings.TrimRight(body, " \t\r\n"); body != "" && from-start <= indent {
			return
		}
		if body != "" && body != Mark {
			s.found = append(s.found, finding{from, from + len(body), "", body})
		}
		start += len(line)
	}
}
