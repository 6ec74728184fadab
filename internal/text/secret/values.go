package secret

import (
	"regexp"
	"strings"
)

const (
	digits   = "0123456789"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

var (
	word = regexp.MustCompile(`^(?:[A-Za-z][a-z]*|[A-Z]+)$`)
	// plainWords may be joined, as in a name, a constant or a phrase.
	plainWords = regexp.MustCompile(`^(?:[A-Za-z][a-z]*(?:[ ./_-]+[a-z]+)*|[A-Z_]+)$`)
	identifier = regexp.MustCompile(`^(?:[A-Z]+\d{0,3}|[a-z]{3,}\.?)?(?:[A-Z][a-z]{2,}\d{0,3}|[A-Z]{2,4}|Id|No|To|In){2,}$`)
	// number is also a version, an address, a duration or a time.
	number    = regexp.MustCompile(`^(?:\d{1,7}|v?\d+(?:[.:/-]\d+|[hmsTZ]\d*)+)$`)
	hostName  = regexp.MustCompile(`^[a-z0-9]+(?:[.-][a-z0-9]+)+$`)
	filePath  = regexp.MustCompile(`^\S*/[\w.-]+\.[a-z]{2,5}$`)
	region    = regexp.MustCompile(`^[a-z-]*(?:east|west|north|south|central)[a-z]*-?\d*[a-z-]{0,2}$`)
	reference = regexp.MustCompile(`^(?:\$[A-Z_][A-Z_\d]*|%[sqv]|<[\w -]+>|\*+|(?:/[a-z][\w.-]*){2,}/?)$`)
	sentence  = regexp.MustCompile(`(?i)(?:^| )(?:not?|is|was|has|must|cannot|could|unable|fail(?:ed|ure)|error|invalid|expired|refused|rejected|denied|required|` +
		`missing|empty|unknown|unauthorized|forbidden|timeout|exceeded|unexpected|incorrect)(?:$|[ :,.])`)
)

// Harmless values are switches, masks, and references to a credential that is kept elsewhere.
func Harmless(value string) bool {
	if len(value) <= len("false") {
		switch strings.ToLower(value) {
		case "", "true", "false", "null", "nil", "none", "value":
			return true
		}
	}
	return strings.HasPrefix(value, Mark) || strings.HasPrefix(value, "$(") || strings.HasPrefix(value, "${") || strings.HasPrefix(value, "{{") ||
		strings.IndexByte("$%<*/", value[0]) >= 0 && reference.MatchString(value)
}

// readsAsSentence reports whether what follows "NAME: " is an error's words, in which even the first may have a digit.
func readsAsSentence(name, rest string) bool {
	rest = rest[:min(len(rest), 120)]
	first, _, _ := strings.Cut(rest, " ")
	first = strings.TrimRight(first, ":,.")
	if isPassword(name) {
		return word.MatchString(first) && sentence.MatchString(rest) && !strings.ContainsAny(rest, digits)
	}
	return !scheme.MatchString(rest) && (word.MatchString(first) || identifier.MatchString(first)) && sentence.MatchString(rest) ||
		mayNameAnObject(name) && hostName.MatchString(first) && strings.HasPrefix(rest[len(first):], " not found")
}

func unlikeAWord(value string) bool {
	return strings.ContainsAny(value, digits) || hasBothCases(value[min(1, len(value)):]) && !identifier.MatchString(value)
}

func hasBothCases(value string) bool {
	return strings.ContainsAny(value, capitals) && value != strings.ToUpper(value)
}

// random is true of what a generator or a careful person makes, and not of a word, a name or a UUID.
func random(value string) bool {
	if len(value) < 8 || strings.ContainsAny(value, " \t") {
		return false
	}
	return hasBothCases(value) && strings.ContainsAny(value, digits) || hasRandomRun(value, 20)
}

// hasRandomRun reports whether value has n letters and digits in a row that are neither a word nor a number.
func hasRandomRun(value string, n int) bool {
	for run := range strings.FieldsFuncSeq(value, func(r rune) bool { return r > 'z' || !alphanumeric(byte(r)) }) {
		if len(run) >= n && unlikeAWord(run) && strings.Trim(run, digits) != "" {
			return true
		}
	}
	return false
}
