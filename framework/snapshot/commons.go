package snapshot

import (
	"hash/maphash"
	"maps"
	"reflect"
	"slices"
)

// commons holds values by their hash. The pods of one workload are mostly alike, and a Snapshot never changes, so they can share.
type commons map[uint64]any

var seed = maphash.MakeSeed()

// share returns an equal value that is known already, or else this one.
func (c commons) share(value any) (any, uint64) {
	var hash uint64
	switch v := value.(type) {
	case map[string]any:
		hash = c.shareFields(v)
	case []any:
		for i := range v {
			var item uint64
			v[i], item = c.share(v[i])
			hash = maphash.Comparable(seed, [2]uint64{hash, item})
		}
	default:
		hash = maphash.Comparable(seed, value)
	}
	if known, ok := c[hash]; ok && same(known, value) {
		return known, hash
	}
	c[hash] = value
	return value, hash
}

func (c commons) shareFields(fields map[string]any) uint64 {
	hash := uint64(1)
	for name, value := range fields {
		var field uint64
		fields[name], field = c.share(value)
		hash += maphash.Comparable(seed, [2]uint64{maphash.String(seed, name), field})
	}
	return hash
}

// same compares one level, since what is below has been shared.
func same(a, b any) bool {
	switch a := a.(type) {
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, identical)
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, identical)
	}
	return identical(a, b)
}

func identical(a, b any) bool {
	switch a := a.(type) {
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && reflect.ValueOf(a).UnsafePointer() == reflect.ValueOf(b).UnsafePointer()
	case []any:
		b, ok := b.([]any)
		return ok && len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
	}
	return a == b
}
