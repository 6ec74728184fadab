// Package secret tells a credential by its name, and remembers the values of those that this process has met,
// so that they can be removed where they turn up with no name.
package secret

import (
	"cmp"
	"encoding/base64"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// Mark stands for what was removed. It is a plain scalar in YAML, JSON strings, INI files and URLs alike.
const Mark = "REDACTED"

const (
	// A shorter value would be found in ordinary text by chance.
	shortestNamed, shortestUnnamed = 8, 16
	// Longer values are files, which have shapes and names of their own.
	longest   = 1 << 10
	mostKnown = 20_000
)

var (
	word     = regexp.MustCompile(`^[A-Za-z][a-z]*$`)
	filePath = regexp.MustCompile(`^\S*/[\w.-]+\.[a-z]{2,5}$`)
	hostName = regexp.MustCompile(`^[a-z0-9]+([.-][a-z0-9]+)+$`)
	// declared are known before a cluster is watched, so an object reads the same whenever it is seen. learnt are not.
	declared, learnt values
)

// Declare remembers the value of a variable that has a credential's name.
func Declare(name, value string) {
	if !Named(name) || name == "PWD" || filePath.MatchString(value) {
		return
	}
	plain, _ := base64.StdEncoding.DecodeString(value) // most are not
	for _, form := range []string{strings.TrimSpace(value), strings.TrimSpace(string(plain))} {
		if len(form) >= shortestNamed && utf8.ValidString(form) && !word.MatchString(form) && !strings.Contains(form, "${") && !strings.Contains(form, Mark) {
			declared.add(form)
		}
	}
}

// Learn remembers a value that was removed from an object, unless it could be a word, a path or an object's name.
// named says that it had a credential's name.
func Learn(value string, named bool) {
	value = strings.TrimSpace(value)
	switch {
	case len(value) < shortestNamed, len(value) > longest, !utf8.ValidString(value), strings.Contains(value, Mark):
	case strings.ContainsAny(value, " \t\n"), strings.HasPrefix(value, "/"), !strings.ContainsAny(value, "0123456789"):
	case named, len(value) >= shortestUnnamed && !hostName.MatchString(value) && !strings.Contains(value, "://"):
		learnt.add(value)
	}
}

// RemoveDeclared is for the fields of objects.
func RemoveDeclared(text string) string { return declared.remove(text) }

// RemoveKnown is for logs and messages.
func RemoveKnown(text string) string { return learnt.remove(declared.remove(text)) }

type values struct {
	mu    sync.RWMutex
	known map[string]bool
	// replacer is made when it is first needed after a change.
	replacer func() *strings.Replacer
}

func (v *values) add(value string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.known[value] || len(v.known) >= mostKnown {
		return
	}
	if v.known == nil {
		v.known = map[string]bool{}
	}
	v.known[strings.Clone(value)], v.replacer = true, sync.OnceValue(v.newReplacer)
}

func (v *values) remove(text string) string {
	v.mu.RLock()
	defer v.mu.RUnlock()
	if v.replacer == nil || len(text) < shortestNamed {
		return text
	}
	return v.replacer().Replace(text)
}

func (v *values) newReplacer() *strings.Replacer {
	var pairs []string
	// The longest goes first, or one that begins with another would leave its end.
	for _, value := range slices.SortedFunc(maps.Keys(v.known), func(a, b string) int { return cmp.Compare(len(b), len(a)) }) {
		pairs = append(pairs, value, Mark, base64.StdEncoding.EncodeToString([]byte(value)), Mark)
		// Inside other base64 it has one of three forms, without the characters that it shares with its neighbours.
		for before := range 3 {
			encoded := base64.RawStdEncoding.EncodeToString(append(make([]byte, before), value...))
			pairs = append(pairs, encoded[(before*8+5)/6:(before+len(value))*8/6], Mark)
		}
	}
	return strings.NewReplacer(pairs...)
}
