package recognition

import (
	"regexp"

	"github.com/seatrial/seatrial/internal/text/memoize"
)

// Pattern is a regular expression for names, which every judgement of a cluster asks about again.
type Pattern struct{ match func(string) bool }

// UnmarshalText compiles the expression.
func (p *Pattern) UnmarshalText(text []byte) error {
	compiled, err := regexp.Compile(string(text))
	if err == nil {
		p.match = memoize.Func(compiled.MatchString)
	}
	return err
}

// MatchString reports whether the expression matches any part of name.
func (p *Pattern) MatchString(name string) bool { return p.match(name) }
