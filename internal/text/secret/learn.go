package secret

import (
	"strings"
	"unicode/utf8"
)

// A shorter value would be found in ordinary text by chance. A longer one is a file, which has shapes and names of its own.
const shortest, longest = 6, 16 << 10

// Declare remembers the value of a variable that has a credential's name. It is known before a cluster is watched, so RedactField removes it too.
func Declare(name, value string) {
	if !Named(name) || name == "PWD" || filePath.MatchString(value) {
		return
	}
	Learn(name, value)
	for _, form := range []string{strings.TrimSpace(value), strings.TrimSpace(decodeBase64(value))} {
		if len(form) >= 8 && utf8.ValidString(form) && !word.MatchString(form) && !strings.Contains(form, "${") && !strings.Contains(form, Mark) {
			known.add(form, true)
		}
	}
}

// LearnEnvironment remembers the credentials among NAME=VALUE pairs. The programs that Seatrial starts inherit them, and may echo them.
func LearnEnvironment(pairs []string) {
	for _, pair := range pairs {
		if name, value, _ := strings.Cut(pair, "="); Named(name) && name != "PWD" {
			Learn(name, value)
		}
	}
}

// Learn remembers what was taken out of an object under a name: the value if that is a credential, and those in it if it is a file.
func Learn(name, value string) {
	remember(name, value)
	for _, f := range (search{forms: true, config: true}).find(value, 0) {
		remember(f.name, f.value)
	}
}

func remember(name, value string) {
	if value = strings.TrimSpace(value); len(value) < shortest || len(value) > longest {
		return
	}
	if isCredential(name, value) {
		known.add(value, false)
	}
	if !Named(name) {
		return
	}
	// A registry's auth and a Basic header are USER:PASSWORD in base64.
	remember(name, decodeBase64(value))
	if _, password, ok := strings.Cut(value, ":"); ok && !strings.ContainsAny(password, ":/ \"\n") && random(password) {
		remember(name, password)
	}
}

// isCredential is false of what ordinary text may have too: a word, a region, a path, a version or an object's name.
func isCredential(name, value string) bool {
	switch {
	case !utf8.ValidString(value), strings.ContainsAny(value, "\r\n"), strings.Contains(value, Mark), strings.Contains(value, "://"),
		Harmless(value), number.MatchString(value), region.MatchString(value), filePath.MatchString(value):
		return false
	case !Named(name):
		return !isSetting(name) && isGenerated(name, value)
	case word.MatchString(value):
		return len(value) >= 16
	case plainWords.MatchString(value):
		return len(value) >= 12 && !mayNameAnObject(name) && !sentence.MatchString(value) && value != strings.ToUpper(value)
	case identifier.MatchString(value) && !strings.ContainsAny(value, digits):
		return isPassword(name) || len(value) >= 12 && !mayNameAnObject(name)
	}
	return isPassword(name) || !sentence.MatchString(value)
}

// Generated reports whether a value looks like a credential by itself, under a name that does not say otherwise.
func Generated(name, value string) bool {
	return len(value) >= shortest && !isSetting(name) && isCredential("", value)
}

// isGenerated is for a value whose name says nothing.
func isGenerated(name, value string) bool {
	switch {
	case strings.ContainsAny(value, " \t"), value[0] == '/' && len(value) < 32, hostName.MatchString(value) && strings.Contains(value, "."):
		return false
	case strings.HasSuffix(strings.ToLower(name), "key"):
		return len(value) >= 8 && unlikeAWord(value)
	}
	return hasRandomRun(value, 10) || random(value) && strings.ContainsAny(value, "!#$%^&*+?~")
}
