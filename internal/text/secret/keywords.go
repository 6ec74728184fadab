package secret

import (
	"strings"
	"sync"
)

// A keyword is where a search starts: for a shape, for one of gitleaks' rules or, with neither, for a name.
type keyword struct {
	text  string
	shape *shape
	rule  *rule
}

// keywordIndex holds keywords by their first two bytes, so that one pass over a text finds them all.
type keywordIndex [1 << 12][]keyword

// slot is the same for either case.
func slot(first, second byte) int {
	return int(first&0x1f|first&0x40>>1)<<6 | int(second&0x1f|second&0x40>>1)
}

func (x *keywordIndex) add(k keyword) {
	if len(k.text) > 1 {
		at := slot(k.text[0], k.text[1])
		x[at] = append(x[at], k)
		return
	}
	for second := range 1 << 6 {
		at := slot(k.text[0], 0) | second
		x[at] = append(x[at], k)
	}
}

var allKeywords = sync.OnceValue(func() *keywordIndex {
	x := &keywordIndex{}
	for _, hint := range hints {
		x.add(keyword{text: hint})
	}
	for i := range shapes {
		for _, text := range shapes[i].keywords {
			x.add(keyword{text: text, shape: &shapes[i]})
		}
	}
	for _, r := range gitleaksRules() {
		for _, text := range r.keywords {
			x.add(keyword{text: text, rule: r})
		}
	}
	return x
})

func (s *scan) keywords() {
	index := allKeywords()
	for at := 0; at+2 < len(s.text); at++ {
		for _, k := range index[slot(s.text[at], s.text[at+1])] {
			last := len(k.text) - 1
			switch {
			case at+last >= len(s.text), s.text[at+last]|0x20 != k.text[last]|0x20, !strings.EqualFold(s.text[at:at+last+1], k.text):
			case k.shape != nil:
				s.shape(k.shape, at)
			case k.rule != nil:
				s.token(k.rule, at)
			default:
				s.named(at)
			}
		}
	}
}
