package conformance

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestSelect(t *testing.T) {
	names := []string{"a [Conformance]", "b [Disruptive] [Conformance]", "c NoExecuteTaintManager [Conformance]", "d Pods should be submitted and removed [Conformance]", "e"}
	for given, want := range map[[3]string]string{
		{NonDisruptive}: "ad", {Certified}: "abcd", {Quick}: "d",
		{NonDisruptive, "."}: "ade", {NonDisruptive, "", "Pods"}: "a", {Certified, "", "Pods"}: "abc", {Quick, "suite e$"}: "e",
	} {
		matches, err := Select(given[0], given[1], given[2]).matcher()
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, name := range names {
			if matches(name) {
				got += name[:1]
			}
		}
		if got != want {
			t.Errorf("%q selects %q, want %q", given, got, want)
		}
	}
}

func TestOnlySelectsExactlyTheGivenNames(t *testing.T) {
	pieces := []string{"a", "b", " ", ".", "*", "|", "(", ")", "[", "]", "$", "^", `\`, `\E`, "(?i)", "A", "é", "\n", ",", suiteName}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 4))
		var names []string
		for range 10 {
			name := ""
			for range 1 + random.IntN(4) {
				name += pieces[random.IntN(len(pieces))]
			}
			name = strings.TrimSpace(name)
			names = append(names, name, strings.TrimSpace("a "+name), name+"a")
		}
		var chosen []Spec
		for _, name := range names {
			if random.IntN(3) == 0 {
				chosen = append(chosen, Spec{Name: name})
			}
		}
		only := Only(chosen)
		focus := regexp.MustCompile(only.Focus)
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == "" }) {
			// Ginkgo matches the suite's name and the spec's text, which may end in a space.
			text := suiteName + " " + name + strings.Repeat(" ", random.IntN(2))
			if got := focus.MatchString(text); got != slices.Contains(chosen, Spec{Name: name}) || only.Skip != "" {
				t.Fatalf("seed %d: %q on %q is %t", seed, only, text, got)
			}
		}
	}
}
