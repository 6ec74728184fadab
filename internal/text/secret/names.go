package secret

import (
	"regexp"
	"strings"

	"github.com/seatrial/seatrial/internal/text/memoize"
)

var (
	wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	nonWord   = regexp.MustCompile(`[^a-z0-9]+`)
	// Only the end of a name says what its value is: secretName and token-file hold no secret.
	secretEnding = regexp.MustCompile(`(password|passwd|passphrase|passcode|secret|token|credentials?|(^| )(pass|pwd|auth|authorization)|` +
		`(api|app|application|access|secret|private|client|certificate|encryption|account|license|signing|shared|auth|` +
		`master|admin|session|storage|subscription) ?key|access ?key ?id|key data)` +
		`( ?\d+| (b64|base64|encoded|data|value|json|hash))*$`)
	// hints has a part of each such name.
	hints = []string{"pass", "pwd", "secret", "token", "key", "credential", "auth"}

	passwordEnding = regexp.MustCompile(`(password|passwd|passphrase|passcode|pwd)( ?\d+)?$`)
	objectEnding   = regexp.MustCompile(`(secret|credentials?|auth|authorization|secret key)$`)
	// What a Secret holds beside its credentials.
	settingEnding = regexp.MustCompile(`(name|(^| )(id|ids|uid|uuid|user|login|email|url|uri|host|server|endpoint|address|region|zone|location|` +
		`datacenter|datastore|network|project|tenant|subscription|account|domain|cluster|namespace|bucket|image|version|` +
		`type|size|crt|cert|pub|thumbprint|fingerprint))$`)
)

// Named reports whether a field, variable or flag of this name holds a credential.
func Named(name string) bool { return named(name) }

var (
	named      = endsIn(secretEnding)
	isPassword = endsIn(passwordEnding)
	// mayNameAnObject is true of a name such as imagePullSecret, whose value often says where a credential is.
	mayNameAnObject = endsIn(objectEnding)
	isSetting       = endsIn(settingEnding)
)

func endsIn(ending *regexp.Regexp) func(string) bool {
	return memoize.Func(func(name string) bool {
		return (ending != secretEnding || hasHint(name)) &&
			ending.MatchString(strings.TrimSpace(nonWord.ReplaceAllString(strings.ToLower(wordBreak.ReplaceAllString(name, "$1 $2")), " ")))
	})
}

// hasHint spares most names the regular expressions.
func hasHint(name string) bool {
	lower := strings.ToLower(name)
	for _, hint := range hints {
		if strings.Contains(lower, hint) {
			return true
		}
	}
	return false
}
