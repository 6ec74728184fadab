package redact

import (
	"regexp"
	"strings"

	"github.com/seatrial/seatrial/internal/secret"
)

var (
	// A name, then ":" or "=", or a flag and a space.
	assignment = regexp.MustCompile(`([\w.-]+)\\?["']?[ \t]*([:=])[ \t]*|(--[\w-]+)[ \t]+`)
	quoted     = regexp.MustCompile(`^(?:\\"(.*?)\\"|"((?:[^"\\]|\\.)*)"|'([^']*)')`)
	bare       = regexp.MustCompile(`^[^\s"'\\{\[][^\s"'\\]*`)
	blockStart = regexp.MustCompile(`^([ \t-]*)["']?([\w.-]+)["']?:[ \t]*([|>][+-]?\d?)?\s*$`)
	nameLine   = regexp.MustCompile(`^[ \t-]*name:[ \t]*["']?([\w.-]+)["']?\s*$`)
	valueLine  = regexp.MustCompile(`^([ \t]*value:[ \t]*)\S.*`)
)

// namedValues removes the values that go under secret-like names, in YAML, JSON, INI files, command lines and logs.
// With inSecret, the blocks under data and stringData go too.
func namedValues(text string, inSecret bool) string {
	var out strings.Builder
	blockIndent, afterSecretName := -1, false
	for line := range strings.Lines(text) {
		if blockIndent >= 0 {
			body := strings.TrimLeft(line, " \t")
			if strings.TrimSpace(body) == "" {
				out.WriteString(line)
				continue
			}
			if indent := len(line) - len(body); indent > blockIndent {
				out.WriteString(line[:indent] + Mark + line[len(strings.TrimRight(line, "\r\n")):])
				continue
			}
			blockIndent = -1
		}
		if m := blockStart.FindStringSubmatch(line); m != nil {
			if m[3] != "" && secret.Named(m[2]) || inSecret && (m[2] == "data" || m[2] == "stringData") {
				blockIndent = len(m[1])
			}
			out.WriteString(line)
			continue
		}
		if afterSecretName {
			line = valueLine.ReplaceAllString(line, "${1}"+Mark)
		}
		m := nameLine.FindStringSubmatch(line)
		afterSecretName = m != nil && secret.Named(m[1])
		out.WriteString(assignments(line, func(string) {}))
	}
	return out.String()
}

// learn remembers the values that have secret-like names in an object's text.
func learn(text string) {
	for line := range strings.Lines(text) {
		assignments(line, func(value string) { secret.Learn(value, true) })
	}
}

func assignments(line string, removed func(value string)) string {
	if !secret.Mentioned(line) {
		return line
	}
	var out strings.Builder
	done := 0
	for _, m := range assignment.FindAllStringSubmatchIndex(line, -1) {
		var name, operator string
		if m[2] >= 0 {
			name, operator = line[m[2]:m[3]], line[m[4]:m[5]]
		} else {
			name = line[m[6]:m[7]]
		}
		// A shell's PWD is its folder.
		if m[0] < done || !secret.Named(name) || name == "PWD" && strings.HasPrefix(line[m[1]:], "/") {
			continue
		}
		opensLine := strings.Trim(line[:m[0]], " \t-#\"'") == "" && !strings.HasPrefix(name, "-")
		from, to := valueSpan(line[m[1]:], operator, opensLine)
		if value := line[m[1]+from : m[1]+to]; !harmless(value) {
			removed(value)
			out.WriteString(line[done:m[1]+from] + Mark)
			done = m[1] + to
		}
	}
	return out.String() + line[done:]
}

// valueSpan finds the value at the start of rest. The span is empty where the words read as prose.
func valueSpan(rest, operator string, opensLine bool) (from, to int) {
	if m := quoted.FindStringSubmatchIndex(rest); m != nil {
		for i := 2; i < len(m); i += 2 {
			if m[i] >= 0 {
				return m[i], m[i+1]
			}
		}
	}
	word := bare.FindString(rest)
	switch {
	case harmless(strings.TrimRight(word, ",;}")), word == "Bearer", word == "Basic":
		return 0, 0
	case opensLine:
		return 0, len(strings.TrimRight(rest, " \t\r\n"))
	case operator == "=":
		return 0, len(word)
	case operator == "" && strings.HasPrefix(word, "-"):
		return 0, 0
	// "failed to get token: connection refused" and "--token is required" are sentences.
	case len(word) >= 6 && (operator == "" && !proseWord(word) || strings.ContainsAny(word, "0123456789")):
		return 0, len(word)
	}
	return 0, 0
}

func proseWord(word string) bool {
	return len(word) < 10 && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz.,") == ""
}

// harmless values are switches and references to a secret that is kept elsewhere.
func harmless(value string) bool {
	switch strings.ToLower(value) {
	case "", "true", "false", "null":
		return true
	}
	return value == Mark || strings.HasPrefix(value, "$(") || strings.HasPrefix(value, "${") || strings.HasPrefix(value, "{{")
}
