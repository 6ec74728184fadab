package secret

import (
	"regexp"
	"strings"

	"github.com/seatrial/seatrial/internal/recall"
)

var (
	wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	nonWord   = regexp.MustCompile(`[^a-z0-9]+`)
	// Only the end of a name says what its value is: secretName and token-file hold no secret.
	secretEnding = regexp.MustCompile(`(password|passwd|passphrase|secret|token|credentials?|(^| )(pass|pwd|auth|authorization)|` +
		`(api|access|secret|private|client|certificate|encryption|account|license|signing|shared|auth) ?key|access key id|key data)` +
		`( (b64|base64|encoded|data|value|json|hash))*$`)
	hints = []string{"pass", "pwd", "secret", "token", "key", "credential", "auth"}
)

// Named reports whether a field, variable or flag of this name holds a credential.
func Named(name string) bool { return named(name) }

var named = recall.Func(endsAsSecret)

func endsAsSecret(name string) bool {
	if !Mentioned(name) {
		return false
	}
	words := nonWord.ReplaceAllString(strings.ToLower(wordBreak.ReplaceAllString(name, "$1 $2")), " ")
	return secretEnding.MatchString(strings.TrimSpace(words))
}

// Mentioned is true of any text that has such a name. It spares most strings the regular expressions.
func Mentioned(s string) bool {
	lower := strings.ToLower(s)
	for _, hint := range hints {
		if strings.Contains(lower, hint) {
			return true
		}
	}
	return false
}
