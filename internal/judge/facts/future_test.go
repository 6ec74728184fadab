package facts_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

func TestStringsThatSomeValuesMakeEqualMayEqual(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func(longest int, parts ...string) (s string) {
		for range random.IntN(longest + 1) {
			s += parts[random.IntN(len(parts))]
		}
		return s
	}
	for range 20000 {
		a, b := word(4, "a", "b", "${X}", "${Y}"), word(4, "a", "b", "${X}", "${Y}")
		set := strings.NewReplacer("${X}", word(2, "a", "b"), "${Y}", word(2, "a", "b"))
		if may := facts.MayEqual(a, b); may != facts.MayEqual(b, a) || !may && set.Replace(a) == set.Replace(b) {
			t.Fatalf("MayEqual(%q, %q) is %v, and they can be %q and %q", a, b, may, set.Replace(a), set.Replace(b))
		}
	}
}

func TestAnyTemplateIsReadOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	parts := []string{"\n", "a: ", "  ", "- ", "{{ .X }}", "{{ if .X }}", "{{ end }}", "{{", "${V}", `{{ define "x" }}`, "{{ $v := 1 }}", "{{/* c */}}"}
	for range 3000 {
		var text string
		for range random.IntN(7) {
			text += parts[random.IntN(len(parts))]
		}
		if values, ok := facts.ReadStatedValues(text); ok {
			if value, _ := values.At("absent"); value != nil {
				t.Fatalf("%q has the value %v", text, value)
			}
		}
	}
}
