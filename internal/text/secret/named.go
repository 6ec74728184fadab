package secret

import (
	"regexp"
	"strings"
)

// What may follow a credential's name.
var (
	xmlContent = regexp.MustCompile(`^(?:\s[^<>\n]*|["']|</\w+>\s*<[Vv]alue)?>\s*(?:<!\[CDATA\[(.*?)\]\]>|([^<>\n]*[^<>\s]))\s*</`)
	// An environment, or any other list of names and values, in JSON, YAML, XML or as Go prints it.
	pairedValue = regexp.MustCompile(`^["']?[,;]?\s*["']?(?:\w+:)?[Vv]alue["']?[ \t]*[:=][ \t]*`)
	assignment  = regexp.MustCompile(`^(?:["']\]?)?[ \t]*(:=|=>|[:=])[ \t]*(\[\]string\{|\[)?`)
	nextWord    = regexp.MustCompile(`^(?:["'], ?|[ \t]+(?:(?:is|was|of) )?)`)
	scheme      = regexp.MustCompile(`^(?i:basic|bearer|token|api-?key|negotiate|ntlm|oauth|sharedkey|ssws) +`)
	blockStart  = regexp.MustCompile(`^[|>][+-]?\d?\s*$`)
)

var (
	valueFirst = regexp.MustCompile(`"[Vv]alue": ?"((?:[^"\\]|\\.)+)", ?"(?:[Nn]ame|[Kk]ey)": ?"$`)
	// The next setting of a query, a connection string or a Go struct.
	nextSetting = regexp.MustCompile(`[&;,][A-Za-z][\w.-]*=|,[A-Z][A-Za-z]+:`)
	logField    = regexp.MustCompile(`^\w+=[^=]`)
	// What starts so is a map, a list, or has a quote or a bracket that shows once the escapes are off.
	notAWord  = regexp.MustCompile(`^(?:\{$|\{[\w.]*[:{}]|\[|map\[|(?:&|&amp;|\\u0026)[\w.]+\{|&(?:#34|#39|quot|lt);|\\u003c)`)
	braced    = regexp.MustCompile(`^\{([^{}":]+)\}(?:;|\s|$)`)
	objectKey = regexp.MustCompile(`^[a-z][a-z0-9-]*/[a-z][a-z0-9.-]*$`)
	// An error's code or source, such as AADSTS700016 or oauth2.
	errorLabel = regexp.MustCompile(`^(?:[A-Z]+\d+|\w+(?:Error|Exception)|[a-z]+\d{1,3}[a-z]*): `)
)

// named finds the value that goes under the name at a position, in YAML, JSON, XML, INI files, headers, command lines and sentences.
func (s *scan) named(at int) {
	if at < s.namedTo {
		return
	}
	from, to := s.around(at, "_.-")
	s.namedTo = to
	if strings.EqualFold(s.text[from:to], "key") && from > 1 && s.text[from-1] == ' ' { // as in "API key"
		from, _ = s.around(from-1, "")
	}
	name := s.text[from:to]
	if len(name) > 100 || strings.HasSuffix(name, ".") || !Named(name) {
		return
	}
	before, after, line := s.before(from), s.text[to:min(len(s.text), to+16<<10)], s.text[to:s.lineEnd(to)]
	if strings.HasSuffix(before, `"`) && strings.Contains(before, `alue":`) {
		if m := valueFirst.FindStringSubmatchIndex(before); m != nil {
			s.add(name, from-len(before)+m[2], from-len(before)+m[3])
			return
		}
	}
	if start, end, ok := element(before, after, to); ok {
		s.add(name, start, end)
	} else if pair := pairedValue.FindString(after); pair != "" {
		s.assigned(name, to+len(pair), strings.Contains(pair, "\n") && !strings.Contains(pair, `"`), certain)
	} else if m := assignment.FindStringSubmatch(line); m != nil {
		s.assignment(name, before, m, to+len(m[0]))
	} else if gap := nextWord.FindString(line); gap != "" && name[0] == '-' {
		s.assigned(name, to+len(gap), false, afterFlag)
	} else if gap != "" && !strings.Contains(gap, ",") {
		s.mentioned(name, to+len(gap))
	}
}

// element finds the content of the XML element that has the name as its tag, in an attribute, or in the element before it.
func element(before, after string, at int) (from, to int, ok bool) {
	open := strings.LastIndexByte(before, '<')
	if open < 0 || strings.HasPrefix(before[open:], "</") || strings.Contains(before[open:], ">") && !strings.HasPrefix(after, "</") {
		return 0, 0, false
	}
	return firstGroup(xmlContent.FindStringSubmatchIndex(after), at)
}

// These say whether a word without quotes is a value. "failed to get token: connection refused" and "--token is required" are sentences.
func certain(_, _ string) bool { return true }

func afterFlag(_, value string) bool {
	return len(value) >= shortest && value[0] != '-' && (len(value) >= 10 || !word.MatchString(value)) && !sentence.MatchString(value)
}

func afterColon(name, value string) bool {
	if len(value) < shortest || number.MatchString(value) || strings.Contains(value, "://") {
		return false
	}
	return unlikeAWord(value) || isPassword(name) && !word.MatchString(value) && !strings.ContainsAny(value, ":=")
}

// assignment takes the whole operator, its sign, and the bracket that opens a header's list of values.
func (s *scan) assignment(name, before string, operator []string, at int) {
	whole, colon, list := operator[0], operator[1] == ":", operator[2] != ""
	spaced := strings.HasSuffix(whole, " ")
	// A quote is the name's own only if the name ends with it too.
	opensLine := strings.Trim(strings.TrimSuffix(before, whole[:1]), " \t-#") == "" && name[0] != '-' && !list
	rest := s.text[at:s.lineEnd(at)]
	isValue := certain
	switch {
	// The name ends a path, an image's name or an ARN.
	case whole[0] == ':' && strings.HasSuffix(before, "/"), whole == ":" && strings.HasSuffix(before, ":") && mayNameAnObject(name):
		return
	// This is a logger's empty field, another operator, or a shell's folder.
	case whole == "= " && logField.MatchString(rest), strings.HasPrefix(rest, ":"), strings.HasPrefix(rest, "="), name == "PWD" && strings.HasPrefix(rest, "/"):
		return
	case colon && spaced && (errorLabel.MatchString(rest) || readsAsSentence(name, rest)):
		return
	case !colon && whole != "= ", opensLine && s.config, !spaced && (isPassword(name) || list && strings.Contains(name, "-")):
	default:
		isValue = afterColon
	}
	s.assigned(name, at, opensLine, isValue)
}

// assigned takes the value at a position. Where its name opens a line of a config file, that is the rest of the line.
func (s *scan) assigned(name string, at int, opensLine bool, isValue func(name, value string) bool) {
	rest := s.text[at:s.lineEnd(at)]
	if blockStart.MatchString(rest) {
		s.block(at)
		return
	}
	if prefix := scheme.FindString(rest); prefix != "" {
		at, rest, opensLine = at+len(prefix), rest[len(prefix):], false
		isValue = func(_, value string) bool {
			return !word.MatchString(value) || !sentence.MatchString(rest[:min(len(rest), 40)])
		}
	}
	from, to, quoted := literal(rest)
	value := rest[from:to]
	switch {
	case Harmless(value), !quoted && !isValue(name, value):
		return
	case !isPassword(name) && (len(value) < shortest && number.MatchString(value) || s.namesAnObject(name, value)):
		return
	case from == 0 && opensLine && s.config:
		// In an escaped file, a quote ends the string that holds it.
		if end := strings.IndexByte(rest, '"'); end >= 0 && s.depth > 0 {
			rest = rest[:end]
		}
		to = len(strings.TrimRight(rest, " \t\r"))
		s.found = append(s.found, finding{at, at + to, name, value})
	}
	s.add(name, at+from, at+to)
	s.namedTo = at + to
}

// mentioned takes the word after the name in "invalid token X" or in a .netrc, if nobody would have chosen it as a name.
func (s *scan) mentioned(name string, at int) {
	from, to, quoted := literal(s.text[at:s.lineEnd(at)])
	value := s.text[at+from : at+to]
	switch {
	case strings.ContainsAny(strings.TrimRight(value, "="), "=:") && !quoted:
	case isPassword(name) && !strings.ContainsAny(name, "-.") && len(value) >= shortest && quoted && unlikeAWord(value) && !hostName.MatchString(value),
		isPassword(name) && random(value),
		random(value) && !identifier.MatchString(value) && (!mayNameAnObject(name) || !strings.Contains(value, "/") && hasBothCases(value)):
		s.add(name, at+from, at+to)
	}
	s.namedTo = at + from
}

func (s *scan) namesAnObject(name, value string) bool {
	return mayNameAnObject(name) && (objectKey.MatchString(value) && len(value) < 40 || s.learnt && isPublic(value))
}

// literal finds the string or the word at the start of a line's rest. The span is empty if a map or a list starts there.
func literal(rest string) (from, to int, quoted bool) {
	if m := braced.FindStringSubmatchIndex(rest); m != nil {
		return m[2], m[3], false
	}
	if rest != "" && (rest[0] == '"' || rest[0] == '\'') {
		// This quote closes the string that the name was in.
		if from = 1; len(rest) == 1 || strings.IndexByte(" ,}]", rest[1]) >= 0 {
			return 0, 0, false
		}
		for to = 1; to < len(rest); to++ {
			if rest[to] == '\\' && rest[0] == '"' || strings.HasPrefix(rest[to:], "''") && rest[0] == '\'' && to > 1 {
				to++
			} else if rest[to] == rest[0] {
				return 1, to, true
			}
		}
	}
	to = from
	for to < len(rest) && strings.IndexByte(" \t\r\"'`", rest[to]) < 0 && !endsWithEscape(rest[to:]) {
		to++
	}
	value := rest[from:to]
	if m := nextSetting.FindStringIndex(value); m != nil {
		value = value[:m[0]]
	}
	if Harmless(value) || notAWord.MatchString(value) {
		return 0, 0, false
	}
	return from, from + len(strings.TrimRight(value, ".,;:)]}")), false
}

// endsWithEscape reports whether text starts with an escaped quote or line break.
func endsWithEscape(text string) bool {
	if text[0] != '\\' {
		return false
	}
	rest := strings.TrimLeft(text[:min(len(text), 16)], `\`)
	return rest == "" || strings.IndexByte(`nrt"'`, rest[0]) >= 0
}
