package facts

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Unknown reports whether a string, or any key or string in a decoded map or list, holds a variable that is not set.
func Unknown(value any) bool {
	switch value := value.(type) {
	case string:
		return strings.Contains(value, "${")
	case []any:
		return slices.ContainsFunc(value, Unknown)
	case map[string]any:
		for key, item := range value {
			if Unknown(key) || Unknown(item) {
				return true
			}
		}
	}
	return false
}

// UnknownOnPath reports whether a variable stands for the whole of a field, or of one above it.
func UnknownOnPath(o *Object, path ...string) bool {
	for i := range path {
		if Unknown(Str(o, path[:i+1]...)) {
			return true
		}
	}
	return false
}

// Arg is one of kubeadm's extra arguments. Its name and its value may be Unknown.
type Arg struct {
	Name, Value string
	// Path leads to the map's entry or the list's item.
	Path []string
}

// ExtraArgs reads the arguments at a path of an object, which may be nil. They are a map in v1beta1 and a list in v1beta2.
func ExtraArgs(o *Object, path ...string) []Arg {
	if o == nil {
		return nil
	}
	text := func(value any) string {
		if value == nil {
			return ""
		}
		return fmt.Sprint(value)
	}
	var args []Arg
	byName := Field[map[string]any](o.Object, path...)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		args = append(args, Arg{name, text(byName[name]), append(slices.Clip(path), name)})
	}
	for i, item := range Field[[]any](o.Object, path...) {
		arg := Arg{Name: text(item), Path: append(slices.Clip(path), strconv.Itoa(i))}
		if fields, ok := item.(map[string]any); ok {
			arg.Name, arg.Value = text(fields["name"]), text(fields["value"])
		}
		args = append(args, arg)
	}
	return args
}

// typedAround converts an object in which a variable stands for a number or a list, and leaves only those fields empty.
func typedAround[T any](fields map[string]any) *T {
	out := new(T)
	if text, err := json.Marshal(withoutUnknownQuantities(fields)); err == nil {
		// The decoder skips a value of the wrong type, and reports it at the end.
		_ = json.Unmarshal(text, out)
	}
	return out
}

// withoutUnknownQuantities drops the fields whose own parser would stop the decoder.
func withoutUnknownQuantities(value any) any {
	switch value := value.(type) {
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = withoutUnknownQuantities(item)
		}
		return out
	case map[string]any:
		out := map[string]any{}
		for key, item := range value {
			if !slices.Contains([]string{"limits", "requests", "overhead", "sizeLimit", "divisor"}, key) || !Unknown(item) {
				out[key] = withoutUnknownQuantities(item)
			}
		}
		return out
	}
	return value
}
