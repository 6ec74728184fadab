package helm

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Shorter values, such as "true" or "TCP", occur in any sentence.
const shortestHidden = 6

// An API server that cannot decode a patched object quotes all of it, with secrets that came from no value.
var quotedObject = regexp.MustCompile(`Invalid value: "(\{|map\[)(\\.|[^"\\])*"`)

// WithoutValues puts a value's key wherever err quotes the value. Templates, schemas and API servers all quote what they refuse.
func WithoutValues(err error, values map[string]any) error {
	keys := map[string]string{}
	collect(keys, "", values)
	var pairs []string
	for _, text := range slices.SortedFunc(maps.Keys(keys), func(a, b string) int { return cmp.Compare(len(b), len(a)) }) {
		pairs = append(pairs, text, "<.Values"+keys[text]+">")
	}
	text := quotedObject.ReplaceAllString(err.Error(), "Invalid value")
	return redacted{strings.NewReplacer(pairs...).Replace(text), err}
}

func collect(keys map[string]string, key string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			collect(keys, key+"."+name, value[name])
		}
	case []any:
		for index, item := range value {
			collect(keys, fmt.Sprintf("%s[%d]", key, index), item)
		}
	case string:
		if len(value) >= shortestHidden {
			quoted := strconv.Quote(value)
			keys[value], keys[quoted[1:len(quoted)-1]], keys[base64.StdEncoding.EncodeToString([]byte(value))] = key, key, key
		}
	}
}

type redacted struct {
	text string
	err  error
}

func (r redacted) Error() string { return r.text }
func (r redacted) Unwrap() error { return r.err }
