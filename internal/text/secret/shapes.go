package secret

import (
	"regexp"
	"strings"
)

// A shape is a form in which a credential can be told without a name of its own. The credential is the first group that matches.
type shape struct {
	// from starts at one of the keywords, in any case. before, if there is one, ends there.
	keywords     []string
	before, from *regexp.Regexp
	// only, if there is one, must hold of the credential.
	only func(string) bool
}

const (
	argument = `(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'\x60-][^\s"'\x60]*))`
	// The option of curl and others that takes USER:PASSWORD, on a command line or in a list of arguments.
	userOption = `^(?:-[sSfLkv]*[uU]|--(?:proxy-)?user|--(?:\w+-)?creds)(?:["'], ?|[ =]*)(?:"[^\s:"]*:([^"\n]+)"|'[^\s:']*:([^'\n]+)'|[^\s:"'/]*:([^\s"'\x60]+))`
)

var (
	re             = regexp.MustCompile
	userOptionKeys = []string{"-u", "-s", "-f", "-l", "-k", "-v", "--"}
)

// shapes has what gitleaks does not: its rules want source files, whole tokens and much entropy.
var shapes = []shape{
	{keywords: []string{"eyj"}, before: re(`(?:^|\W)$`), from: re(`^(eyJ[\w-]{8,}\.[\w-]*\.[\w.-]{7,}[\w-]|eyJ[\w-]{8,}\.[\w.-]{64,})`)},
	// The tokens of Keystone, Google and k3s, and the hashes of crypt(3).
	{keywords: []string{"gaaaaa", "ya29."}, before: re(`(?:^|[^\w+/])$`), from: re(`^((?:gAAAAA|ya29\.)[\w.=-]{15,}[\w=-])`)},
	{keywords: []string{"k10"}, from: re(`^(K10[0-9a-f]{64}::[\w.:-]+)`)},
	{keywords: []string{"$1", "$2", "$5", "$6", "$y", "$apr1"}, from: re(`^(\$\w{1,4}\$[\w./=$]{20,})`)},

	{keywords: []string{"bearer "}, from: re(`^(?i)bearer +([\w.~+/=-]{7,}[\w=+/-])`), only: func(v string) bool { return len(v) >= 16 || random(v) }},
	{keywords: []string{"basic "}, from: re(`^(?i)basic +([a-z0-9+/]{8,}=*)`), only: func(v string) bool { return strings.Contains(decodeBase64(v), ":") }},
	{keywords: []string{"cookie"}, from: re(`^(?i)cookie["']?[:=] *(?:\[\]string\{|\[)?["']?((?:(?:; ?)?[\w.-]+=(?:"[^\s"]+"|[^\s"'\];]+))+)`)},

	// A user's name and a password may each have an @, and a password that nobody escaped may have a slash.
	{keywords: []string{"://"}, from: re(`^://[^\s/:"'<>\[]*:(?:([^\s/"<>]+)|((?:[^\s"'@\d/]|\d+[^\s"'@\d/?,])[^\s"'@]*))@`)},
	{keywords: []string{"://"}, from: re(`^://([^\s/:"'@]+):?@`), only: random},
	{keywords: []string{"@tcp(", "@unix("}, before: re(`[\w.-]:([^\s"':]+)$`), from: re(`^@`)},
	{keywords: []string{"@"}, before: re(`[\w.-]:([^\s"':/]+)$`), from: re(`^@[\w-]+[.:/]`), only: random},
	// Signed URLs, and the signatures in headers.
	{keywords: []string{"sig=", "signature"}, from: re(`^(?i)sig(?:nature)?"?[=:]"?([\w%+/=~-]{8,})`), only: unlikeAWord},
	{keywords: []string{"?key=", "&key=", "?code=", "&code="}, from: re(`^.\w+=([\w%+/=.~-]+)`), only: random},

	{keywords: userOptionKeys, before: re(`\bcurl\b[^|;(]*[\s"']$`), from: re(userOption)},
	{keywords: userOptionKeys, before: re(`(?:^|[\s"'])$`), from: re(userOption), only: random},
	{keywords: []string{" -p"}, before: re(`\b(?:login(?: [^|;&]*)?|sshpass)$`), from: re(`^ -p[ =]?` + argument)},
	{keywords: []string{" -p"}, before: re(`\b(?:mysql|mariadb)\w*(?: [^|;&]*)?$`), from: re(`^ -p` + argument)},
	{keywords: []string{"--password-stdin"}, before: re(`\becho (?:-n )?` + argument + ` *\|[^|]*$`), from: re(`^-`)},
	{keywords: []string{"chpasswd"}, before: re(`:([^\s"']+)["']? *\| *(?:sudo )?$`), from: re(`^c`)},

	// Reports that were written before digests had a key quote those of a resource set's Secret.
	{keywords: []string{"(from sha256:"}, before: re(`\bSecret \S+ has changed since it was applied $`), from: re(`^\((from \S+ to [^\s)]+)\)`)},
}

// widest bounds what one keyword can cost. A credential that reaches that far is followed to its end.
const widest = 512

func (s *scan) shape(shape *shape, at int) {
	m := shape.from.FindStringSubmatchIndex(s.text[at:min(len(s.text), at+widest)])
	if m == nil {
		return
	}
	from, to, ok := firstGroup(m, at)
	if shape.before != nil {
		before := s.before(at)
		if m = shape.before.FindStringSubmatchIndex(before); m == nil {
			return
		}
		if !ok {
			from, to, ok = firstGroup(m, at-len(before))
		}
	}
	if ok && (shape.only == nil || shape.only(s.text[from:to])) {
		if to >= at+widest-1 {
			_, to = s.around(to, "_-.~+/=%")
		}
		s.add("password", from, to)
	}
}

func firstGroup(match []int, offset int) (from, to int, ok bool) {
	for i := 2; i < len(match); i += 2 {
		if match[i] < match[i+1] {
			return offset + match[i], offset + match[i+1], true
		}
	}
	return 0, 0, false
}
