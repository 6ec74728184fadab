package lint

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A tree is a JSON value in which every part knows where it was written. Its readers accept nil, an absent field.
type tree struct {
	Place
	// value is fields, items or a scalar.
	value any
	// block is the line on which a literal block's text starts, or 0 if the lines of the value are not the file's.
	block int
}

type (
	fields = map[string]*tree
	items  = []*tree
)

func as[T any](t *tree) (value T) {
	if t != nil {
		value, _ = t.value.(T)
	}
	return value
}

func (t *tree) get(path ...string) *tree {
	for _, step := range path {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(as[items](t)) {
			t = as[items](t)[i]
		} else {
			t = as[fields](t)[step]
		}
	}
	return t
}

func (t *tree) text(path ...string) string { return as[string](t.get(path...)) }

func (t *tree) list(path ...string) items { return as[items](t.get(path...)) }

func (t *tree) keys() []string { return slices.Sorted(maps.Keys(as[fields](t))) }

// set puts a value at a path of fields, making the parents. It does nothing for an absent value.
func (t *tree) set(value *tree, path ...string) {
	if value == nil {
		return
	}
	if as[fields](t) == nil {
		t.value = fields{}
	}
	own := as[fields](t)
	if len(path) == 1 {
		own[path[0]] = value
		return
	}
	if own[path[0]] == nil {
		own[path[0]] = &tree{Place: value.Place}
	}
	own[path[0]].set(value, path[1:]...)
}

// plain is the value as unstructured objects hold it.
func (t *tree) plain() any {
	if t == nil {
		return nil
	}
	switch v := t.value.(type) {
	case fields:
		out := make(map[string]any, len(v))
		for key, field := range v {
			out[key] = field.plain()
		}
		return out
	case items:
		out := make([]any, len(v))
		for i, item := range v {
			out[i] = item.plain()
		}
		return out
	}
	return t.value
}

// grow makes a tree of a plain value. Each part takes its place from the same part of guide, or else from its parent.
func grow(value any, at Place, guide *tree) *tree {
	t := &tree{Place: at, value: value}
	if guide != nil {
		t.Place, t.block = guide.Place, guide.block
	}
	switch v := value.(type) {
	case map[string]any:
		out := make(fields, len(v))
		for key, field := range v {
			out[key] = grow(field, t.Place, guide.get(key))
		}
		t.value = out
	case []any:
		out := make(items, len(v))
		for i, item := range v {
			out[i] = grow(item, t.Place, guide.get(strconv.Itoa(i)))
		}
		t.value = out
	}
	return t
}

func (t *tree) clone() *tree {
	if t == nil {
		return nil
	}
	return grow(t.plain(), t.Place, t)
}

// place finds a field, or the nearest of its parents that exists. A path may go on into a block of text.
func (t *tree) place(path []string) Place {
	for len(path) > 0 && t.get(path[0]) != nil {
		t, path = t.get(path[0]), path[1:]
	}
	at := t.Place
	if t.block == 0 {
		return at
	}
	// Helm values are a Go template, which need not parse as YAML, so each key is sought after the one before.
	lines, from := strings.Split(as[string](t), "\n"), 0
	for _, key := range path {
		pattern := regexp.MustCompile(`(^|[\s{,])["']?` + regexp.QuoteMeta(strings.ToValidUTF8(key, "")) + `["']?\s*:`)
		if i := slices.IndexFunc(lines[from:], func(line string) bool {
			return !strings.HasPrefix(strings.TrimSpace(line), "#") && pattern.MatchString(line)
		}); i >= 0 {
			from += i
			at.Line = t.block + from
		}
	}
	return at
}
