// Package redact removes credentials from objects and text, by their shape, by the names that they go under, and by their values where those are known.
package redact

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/seatrial/seatrial/internal/secret"
)

// Mark stands for what was removed.
const Mark = secret.Mark

// shapes are credentials that can be told without a name. The hints are literals that every match contains.
var shapes = []struct {
	hints   []string
	with    string
	pattern *regexp.Regexp
}{
	{[]string{"PRIVATE KEY"}, Mark, regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:(?s:.*?)-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----|(?:(?:\s|\\[nr])*[A-Za-z0-9+/=]{16,})*)`)},
	{[]string{"eyJ"}, Mark, regexp.MustCompile(`\beyJ[\w-]{8,}\.[\w-]*\.[\w-]{8,}`)},
	{[]string{"earer "}, "${1}" + Mark, regexp.MustCompile(`(\b[Bb]earer )[\w.~+/=-]{16,}`)},
	{[]string{"uthorization"}, "${1}" + Mark, regexp.MustCompile(`([Aa]uthorization["':=\[ ]+(?:Basic|Bearer) )[\w.~+/=-]+`)},
	{[]string{"@", "://"}, "${1}" + Mark + "@", regexp.MustCompile(`(://[^\s/:@"']*:)[^\s/@"']+@`)},
}

var (
	bootstrapToken = regexp.MustCompile(`\b[a-z0-9]{6}\.[a-z0-9]{16}\b(?:[.-][a-z])?`)
	// An Event's name, which ends in a time in hexadecimal, and a part of a host name can look like a bootstrap token.
	notToken   = regexp.MustCompile(`\.1[0-9a-f]{15}$|[.-][a-z]$`)
	base64Run  = regexp.MustCompile(`[A-Za-z0-9+/]{32,}={0,2}`)
	secretKind = regexp.MustCompile(`\bkind\\?["']?: *\\?["']?Secret\b`)
	secretData = regexp.MustCompile(`\b(?:data|stringData)\\?["']?:`)
	inlineData = regexp.MustCompile(`(\b(?:data|stringData)\\?"?: *)\{[^}]*\}`)
)

// Text removes credentials from free text and leaves its ordinary words alone. It is idempotent.
func Text(s string) string {
	// One removal can bring another into view. Each pass removes text or changes nothing, so few are needed.
	for range 8 {
		next := textOnce(s)
		if next == s {
			break
		}
		s = next
	}
	return s
}

func textOnce(s string) string {
	lacks := func(hint string) bool { return !strings.Contains(s, hint) }
	for _, shape := range shapes {
		if !slices.ContainsFunc(shape.hints, lacks) {
			s = shape.pattern.ReplaceAllString(s, shape.with)
		}
	}
	if mayHoldToken(s) {
		s = bootstrapToken.ReplaceAllStringFunc(s, func(token string) string {
			if notToken.MatchString(token) {
				return token
			}
			return Mark
		})
	}
	if hasRun(s, 32) {
		s = base64Run.ReplaceAllStringFunc(s, encoded)
	}
	// A name needs one of these to have a value.
	if !strings.ContainsAny(s, ":=") && !strings.Contains(s, "--") || !secret.Mentioned(s) {
		return s
	}
	if holdsSecret(s) {
		s = inlineData.ReplaceAllString(s, "${1}"+Mark)
		return namedValues(s, true)
	}
	return namedValues(s, false)
}

// encoded drops base64 whose content would not have been kept.
func encoded(run string) string {
	plain, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(run, "="))
	if err == nil && utf8.Valid(plain) && textOnce(string(plain)) != string(plain) {
		return Mark
	}
	return run
}

// holdsSecret reports whether text spells out a Secret with its data.
func holdsSecret(s string) bool {
	return strings.Contains(s, "Secret") && secretKind.MatchString(s) && secretData.MatchString(s)
}

// mayHoldToken reports whether s has a dot before 16 characters of base64's alphabet, as every bootstrap token does.
func mayHoldToken(s string) bool {
	for {
		_, after, found := strings.Cut(s, ".")
		if !found || len(after) < 16 {
			return false
		}
		if s = after; hasRun(s[:16], 16) {
			return true
		}
	}
}

// hasRun reports whether s has n characters of base64's alphabet in a row.
func hasRun(s string, n int) bool {
	run := 0
	for i := 0; i < len(s) && run < n; i++ {
		if c := s[i]; 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '+' || c == '/' {
			run++
		} else {
			run = 0
		}
	}
	return run >= n
}
