package config_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func TestAMutatedConfigIsAcceptedOrRefusedAtALine(t *testing.T) {
	pieces := []string{
		"", "\n", " ", "\t", ":", "- ", "{", "}", "[", "]", ",", `"`, "'", "#", "&a ", "*a", "<<: ", "? ", "!", "|",
		"${", "${A}", "${A:1:-9}", "$$", "---\n", "~", "\x00", "\xff", "é",
	}
	random, dir := rand.New(rand.NewPCG(1, 2)), folder(t)
	for range 3000 {
		text := everyKey
		for range 1 + random.IntN(3) {
			from := random.IntN(len(text))
			to := min(len(text), from+random.IntN(8))
			text = text[:from] + pieces[random.IntN(len(pieces))] + text[to:]
		}
		trial, err := config.Parse("t.yaml", []byte(text), dir, options())
		if err == nil {
			for _, cell := range trial.Cells {
				if cell.Name == "" || cell.CNI.Name == "" || cell.Template == "" || cell.ControlPlaneMachineCount%2 != 1 {
					t.Fatalf("accepted %+v from\n%s", cell, text)
				}
			}
			continue
		}
		errs, _ := errors.AsType[config.Errors](err)
		if len(errs) == 0 || !slices.IsSortedFunc(errs, func(a, b config.Error) int { return a.Line - b.Line }) ||
			errs[0].Line < 1 || errs[len(errs)-1].Line > strings.Count(text, "\n")+2 ||
			strings.Count(err.Error(), "\n") != len(errs)-1 {
			t.Fatalf("got %v from\n%s", err, text)
		}
	}
}

func TestATypoInAnyKeyIsOneErrorAtItsLine(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(3, 4)), folder(t)
	for _, match := range regexp.MustCompile(`\b([a-z][A-Za-z]+):\s`).FindAllStringSubmatchIndex(everyKey, -1) {
		from, to := match[2], match[3]
		key, line := everyKey[from:to], 1+strings.Count(everyKey[:from], "\n")
		at := random.IntN(len(key))
		for _, typo := range []string{key[:at] + key[at+1:], key[:at] + "x" + key[at:], key[:at] + "z" + key[at+1:], strings.ToUpper(key)} {
			_, err := config.Parse("t.yaml", []byte(everyKey[:from]+typo+everyKey[to:]), dir, options())
			errs, _ := errors.AsType[config.Errors](err)
			want := fmt.Sprintf("%q: did you mean %q?", typo, key)
			if len(errs) != 1 || errs[0].Line != line || !strings.Contains(errs[0].Problem, want) {
				t.Errorf("got %v, want only %s on line %d", err, want, line)
			}
		}
	}
}
