// Package suggest finds the valid name that a misspelt one was meant to be.
package suggest

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the valid name with the fewest edits from got, ignoring case.
// The first wins a tie. It returns "" only if valid is empty.
func Nearest(got string, valid []string) string {
	best, least := "", 0
	for i, name := range valid {
		if d := distance(got, name); i == 0 || d < least {
			best, least = name, d
		}
	}
	return best
}

// Close returns the nearest valid name if got could be a slip of the hand for it.
// It suits open sets, such as variables or files, where the nearest name is often unrelated.
func Close(got string, valid []string) (string, bool) {
	best := Nearest(got, valid)
	length := utf8.RuneCountInString(got)
	// Swapping two letters costs two edits.
	allowed := min(max(2, length/4), length-1)
	if best == "" || distance(got, best) > allowed {
		return "", false
	}
	return best, true
}

// Unknown says that got is not a valid what, and offers the nearest name and the whole list.
func Unknown(what, got string, valid []string) string {
	if len(valid) == 0 {
		return fmt.Sprintf("unknown %s %q: there are none to choose from", what, got)
	}
	return fmt.Sprintf("unknown %s %q: did you mean %q? (valid: %s)",
		what, got, Nearest(got, valid), strings.Join(valid, ", "))
}

func distance(a, b string) int {
	return levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
}
