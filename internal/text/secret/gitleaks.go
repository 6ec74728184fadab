package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	gitleaks "github.com/zricethezav/gitleaks/v8/config"
)

// A rule is one of gitleaks' patterns for the tokens of well-known services.
type rule struct {
	keywords []string
	// Compiling them all would hold up every command, and a log meets only a few.
	pattern func() *regexp.Regexp
}

func gitleaksRules() (rules []*rule) {
	var config gitleaks.ViperConfig
	if err := toml.Unmarshal([]byte(gitleaks.DefaultConfig), &config); err != nil {
		panic("reading the rules that gitleaks embeds: " + err.Error())
	}
	for _, r := range config.Rules {
		// The generic rule takes any ID after a word such as "api" or "key". Names do its job here.
		if r.Path == "" && r.ID != "generic-api-key" {
			rules = append(rules, &rule{r.Keywords, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(r.Regex) })})
		}
	}
	return rules
}

// A longer word is a file in base64.
const shortestToken, longestToken = 16, 4 << 10

// token tries a rule on the word around its keyword. Given more, most rules would miss a token before a comma or a bracket.
func (s *scan) token(r *rule, at int) {
	if at >= s.wordTo {
		s.wordFrom, s.wordTo = s.around(at, "_-.~+/=")
		s.tried = s.tried[:0]
	}
	if n := s.wordTo - s.wordFrom; n < shortestToken || n > longestToken || slices.Contains(s.tried, r) {
		return
	}
	s.tried = append(s.tried, r)
	text := strings.TrimRight(s.text[s.wordFrom:s.wordTo], ".")
	if !strings.ContainsAny(text, digits+capitals) {
		return
	}
	for _, m := range r.pattern().FindAllStringSubmatchIndex(text, -1) {
		from, to, ok := firstGroup(m, s.wordFrom)
		if !ok {
			from, to = s.wordFrom+m[0], s.wordFrom+m[1]
		}
		// Tokens get longer faster than rules change.
		if _, to = s.around(to, "_-"); unlikeAWord(s.text[from:to]) {
			s.add("", from, to)
		}
	}
}
