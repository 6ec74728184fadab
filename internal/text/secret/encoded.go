package secret

import (
	"encoding/base64"
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	bootstrapToken = regexp.MustCompile(`\b[a-z0-9]{6}\.[a-z0-9]{16}\b(?:[.-][a-z])?`)
	// An Event's name, which ends in a time in hexadecimal, and a part of a host name can look like a bootstrap token.
	notToken = regexp.MustCompile(`\.1[0-9a-f]{15}$|[.-][a-z]$`)
)

// longRuns looks at each run of 16 or more characters of base64's alphabet.
func (s *scan) longRuns() {
	from := 0
	for to := 0; to <= len(s.text); to++ {
		if to < len(s.text) && (alphanumeric(s.text[to]) || s.text[to] == '+' || s.text[to] == '/') {
			continue
		}
		if to-from >= 16 {
			s.bootstrapToken(from)
			s.base64(from, to)
		}
		from = to + 1
	}
}

func (s *scan) bootstrapToken(secretHalf int) {
	if secretHalf < 7 || s.text[secretHalf-1] != '.' {
		return
	}
	start := max(0, secretHalf-8)
	near := s.text[start:min(len(s.text), secretHalf+18)]
	if m := bootstrapToken.FindStringIndex(near); m != nil && !notToken.MatchString(near[m[0]:m[1]]) {
		s.add("token", start+m[0], start+m[1])
	}
}

// base64 drops all of a run whose content would not have been kept.
func (s *scan) base64(from, to int) {
	plain := decodeBase64(s.text[from:to])
	if plain == "" || s.depth >= deepest {
		return
	}
	for range 2 {
		if strings.HasPrefix(s.text[to:], "=") {
			to++
		}
	}
	for _, f := range s.find(plain, s.depth+1) {
		s.found = append(s.found, finding{from, to, f.name, f.value})
	}
}

// decodeBase64 is empty unless the content is text.
func decodeBase64(encoded string) string {
	plain, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if err != nil || !utf8.Valid(plain) {
		return ""
	}
	return string(plain)
}

// escapedLines searches again in each line that has the escapes of JSON, Go, a URL or XML, with one layer of them taken off.
func (s *scan) escapedLines() {
	for done := 0; ; {
		n := strings.IndexAny(s.text[done:], `\%&`)
		if n < 0 {
			return
		}
		start := done + strings.LastIndexByte(s.text[done:done+n], '\n') + 1
		line, _, _ := strings.Cut(s.text[start:], "\n")
		done = start + len(line)
		plain := unescape(line, nil)
		if plain == line {
			continue
		}
		var origins []int
		for _, f := range s.find(plain, s.depth+1) {
			if origins == nil {
				unescape(line, func(origin int) { origins = append(origins, start+origin) })
				origins = append(origins, done)
			}
			s.found = append(s.found, finding{origins[f.from], origins[f.to], f.name, f.value})
		}
	}
}

// unescape tells origin, unless that is nil, where each byte of its result came from.
func unescape(text string, origin func(int)) string {
	var out strings.Builder
	out.Grow(len(text))
	for at := 0; at < len(text); {
		plain, size := firstEscape(text[at:])
		out.WriteString(plain)
		if origin != nil {
			for range len(plain) {
				origin(at)
			}
		}
		at += size
	}
	return out.String()
}

// firstEscape gives the first byte as it is, if no escape starts there.
func firstEscape(text string) (plain string, size int) {
	switch {
	case len(text) < 2:
	case text[0] == '%' && len(text) >= 3:
		if b, err := strconv.ParseUint(text[1:3], 16, 8); err == nil {
			return string([]byte{byte(b)}), 3
		}
	case text[0] == '&':
		if end := strings.IndexByte(text[:min(len(text), 10)], ';'); end > 0 && !strings.ContainsAny(text[1:end], `&=\% `) {
			return html.UnescapeString(text[:end+1]), end + 1
		}
	case text[0] == '\\' && (text[1] == '&' || text[1] == '%'): // what the backslash escaped was escaped again
		plain, size = firstEscape(text[1:])
		return plain, size + 1
	case text[0] == '\\' && !alphanumeric(text[1]) && text[1] < unicode.MaxASCII:
		return text[1:2], 2
	case text[0] == '\\':
		if r, _, tail, err := strconv.UnquoteChar(text, 0); err == nil {
			return string(r), len(text) - len(tail)
		}
	}
	return text[:1], 1
}
