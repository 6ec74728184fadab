package redact

import (
	"regexp"
	"strings"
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

// secretName reports whether a field, variable or flag of this name holds a credential.
func secretName(name string) bool {
	if !mentionsSecret(name) {
		return false
	}
	words := nonWord.ReplaceAllString(strings.ToLower(wordBreak.ReplaceAllString(name, "$1 $2")), " ")
	return secretEnding.MatchString(strings.TrimSpace(words))
}

// mentionsSecret spares most strings the regular expressions.
func mentionsSecret(s string) bool {
	lower := strings.ToLower(s)
	for _, hint := range hints {
		if strings.Contains(lower, hint) {
			return true
		}
	}
	return false
}

// harmless values are switches and references to a secret that is kept elsewhere.
func harmless(value string) bool {
	switch strings.ToLower(value) {
	case "", "true", "false", "null":
		return true
	}
	return value == Mark || strings.HasPrefix(value, "$(") || strings.HasPrefix(value, "${") || strings.HasPrefix(value, "{{")
}
