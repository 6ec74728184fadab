package secret

// MapStrings copies a decoded JSON value, passing each string in it through f.
func MapStrings(value any, f func(string) string) any {
	switch v := value.(type) {
	case map[string]any:
		out := make(map[string]any, len(v))
		for key, item := range v {
			out[key] = MapStrings(item, f)
		}
		return out
	case []any:
		out := make([]any, len(v))
		for i, item := range v {
			out[i] = MapStrings(item, f)
		}
		return out
	case string:
		return f(v)
	}
	return value
}
