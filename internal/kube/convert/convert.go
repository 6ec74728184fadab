// Package convert fills Kubernetes' types from unstructured objects.
//
// Kubernetes' own converter visits every field that a type has, which took a third of the time to judge a large cluster.
// This one visits the fields that are set, and leaves whatever is unusual to that converter.
package convert

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Converter remembers what it has made, so the results share what their sources do. A nil Converter remembers nothing.
type Converter map[source]reflect.Value

type source struct {
	address any
	length  int
	to      reflect.Type
}

// Into gives what runtime.DefaultUnstructuredConverter does. out points to an empty struct.
func (c Converter) Into(fields map[string]any, out any) error {
	target := reflect.ValueOf(out).Elem()
	if fillerOf(target.Type())(c, fields, target) {
		return nil
	}
	target.SetZero()
	return runtime.DefaultUnstructuredConverter.FromUnstructured(fields, out)
}

// filler is false for a value that is not of the usual type.
type filler func(c Converter, from any, to reflect.Value) bool

var fillers sync.Map

func fillerOf(t reflect.Type) filler {
	if known, ok := fillers.Load(t); ok {
		return known.(filler)
	}
	// It is made at its first use, since a type can hold itself.
	made := sync.OnceValue(func() filler { return newFiller(t) })
	known, _ := fillers.LoadOrStore(t, filler(func(c Converter, from any, to reflect.Value) bool { return from == nil || made()(c, from, to) }))
	return known.(filler)
}

func newFiller(t reflect.Type) filler {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[metav1.Time]():
		return func(_ Converter, from any, to reflect.Value) bool {
			text, _ := from.(string)
			at, err := time.Parse(time.RFC3339, text)
			to.Addr().Interface().(*metav1.Time).Time = at.Local()
			return err == nil
		}
	case reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()):
		return func(_ Converter, from any, to reflect.Value) bool {
			text, err := json.Marshal(from)
			return err == nil && to.Addr().Interface().(json.Unmarshaler).UnmarshalJSON(text) == nil
		}
	case kind == reflect.String:
		return scalar(reflect.Value.SetString)
	case kind == reflect.Bool:
		return scalar(reflect.Value.SetBool)
	case kind == reflect.Int32, kind == reflect.Int64:
		return scalar(reflect.Value.SetInt)
	case kind == reflect.Struct:
		return structFiller(t)
	case kind == reflect.Pointer:
		fill := fillerOf(t.Elem())
		return remembered(func(c Converter, from any, to reflect.Value) bool {
			to.Set(reflect.New(t.Elem()))
			return fill(c, from, to.Elem())
		})
	case kind == reflect.Slice:
		return remembered(sliceFiller(t))
	case kind == reflect.Map && t.Key().Kind() == reflect.String:
		return remembered(mapFiller(t))
	}
	return func(Converter, any, reflect.Value) bool { return false }
}

func remembered(fill filler) filler {
	return func(c Converter, from any, to reflect.Value) bool {
		value := reflect.ValueOf(from)
		if c == nil || value.Kind() != reflect.Map && value.Kind() != reflect.Slice {
			return fill(c, from, to)
		}
		key := source{value.UnsafePointer(), value.Len(), to.Type()}
		if made, ok := c[key]; ok {
			to.Set(made)
			return true
		}
		ok := fill(c, from, to)
		if ok {
			c[key] = reflect.ValueOf(to.Interface())
		}
		return ok
	}
}

func scalar[T any](set func(reflect.Value, T)) filler {
	return func(_ Converter, from any, to reflect.Value) bool {
		value, ok := from.(T)
		set(to, value)
		return ok
	}
}

func structFiller(t reflect.Type) filler {
	type field struct {
		index []int
		fill  filler
	}
	byName := map[string]field{}
	var add func(reflect.Type, []int)
	add = func(t reflect.Type, above []int) {
		for f := range t.Fields() {
			index := slices.Concat(above, f.Index)
			if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name == "" && f.Type.Kind() == reflect.Struct {
				add(f.Type, index)
			} else {
				byName[name] = field{index, fillerOf(f.Type)}
			}
		}
	}
	add(t, nil)
	return func(c Converter, from any, to reflect.Value) bool {
		fields, ok := from.(map[string]any)
		for name, value := range fields {
			if f, known := byName[name]; known && !f.fill(c, value, to.FieldByIndex(f.index)) {
				return false
			}
		}
		return ok
	}
}

func sliceFiller(t reflect.Type) filler {
	fill := fillerOf(t.Elem())
	return func(c Converter, from any, to reflect.Value) bool {
		items, ok := from.([]any)
		to.Set(reflect.MakeSlice(t, len(items), len(items)))
		for i := 0; ok && i < len(items); i++ {
			ok = fill(c, items[i], to.Index(i))
		}
		return ok
	}
}

func mapFiller(t reflect.Type) filler {
	fill := fillerOf(t.Elem())
	return func(c Converter, from any, to reflect.Value) bool {
		fields, ok := from.(map[string]any)
		to.Set(reflect.MakeMapWithSize(t, len(fields)))
		key, item := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem()
		for name, value := range fields {
			key.SetString(name)
			if item.SetZero(); !fill(c, value, item) {
				return false
			}
			to.SetMapIndex(key, item)
		}
		return ok
	}
}
