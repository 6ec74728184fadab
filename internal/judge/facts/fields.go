package facts

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Field returns the value at a path, or the zero value if it is absent or of another type.
func Field[T any](fields map[string]any, path ...string) T {
	var out T
	if value, found, err := unstructured.NestedFieldNoCopy(fields, path...); err == nil && found {
		out, _ = value.(T)
	}
	return out
}

// Items returns the items of type T in the list at a path.
func Items[T any](fields map[string]any, path ...string) []T {
	var out []T
	for _, item := range Field[[]any](fields, path...) {
		if t, ok := item.(T); ok {
			out = append(out, t)
		}
	}
	return out
}

// Str returns the string at a path of an object, which may be nil.
func Str(o *Object, path ...string) string {
	if o == nil {
		return ""
	}
	return Field[string](o.Object, path...)
}

// Int returns the number at a path of an object, which may be nil.
func Int(o *Object, path ...string) int {
	if o == nil {
		return 0
	}
	return int(Field[int64](o.Object, path...)) + int(Field[float64](o.Object, path...))
}

// Time returns the timestamp at a path, or zero.
func Time(fields map[string]any, path ...string) time.Time {
	t, err := time.Parse(time.RFC3339, Field[string](fields, path...))
	if err != nil {
		return time.Time{}
	}
	return t
}

// Latest returns the latest of the times.
func Latest(times ...time.Time) time.Time {
	var latest time.Time
	for _, t := range times {
		if t.After(latest) {
			latest = t
		}
	}
	return latest
}

// Follow returns the management object that a reference names, or nil.
func (v *View) Follow(from *Object, path ...string) *Object {
	if from == nil {
		return nil
	}
	ref := Field[map[string]any](from.Object, path...)
	target := v.Management().Get(Field[string](ref, "kind"), from.GetNamespace(), Field[string](ref, "name"))
	if group := groupOf(ref); target == nil || group != "" && target.GroupVersionKind().Group != group {
		return nil
	}
	return target
}

// groupOf reads a reference, which has an apiVersion in v1beta1 and an apiGroup in v1beta2.
func groupOf(ref map[string]any) string {
	return cmp.Or(Field[string](ref, "apiGroup"), schema.FromAPIVersionAndKind(Field[string](ref, "apiVersion"), "").Group)
}

// Condition is a status condition of either API version. Its zero value is one that is absent.
type Condition struct {
	Type, Status, Reason, Message, Severity string
	Since                                   time.Time
	Generation                              int64
}

// True reports whether the condition is present and True.
func (c Condition) True() bool { return c.Status == "True" }

func (c Condition) String() string {
	s := c.Type + "=" + c.Status
	if c.Reason != "" {
		s += fmt.Sprintf(" (%s)", c.Reason)
	}
	if c.Message != "" {
		s += ": " + Brief(c.Message)
	}
	return s
}

// Conditions returns an object's conditions. A v1beta1 object carries both sets, and the newer comes first.
func Conditions(o *Object) []Condition {
	if o == nil {
		return nil
	}
	var out []Condition
	for c := range conditionFields(o) {
		out = append(out, conditionFrom(c))
	}
	return out
}

func conditionFields(o *Object) iter.Seq[map[string]any] {
	return func(yield func(map[string]any) bool) {
		for _, list := range [][]any{Field[[]any](o.Object, "status", "v1beta2", "conditions"), Field[[]any](o.Object, "status", "conditions")} {
			for _, item := range list {
				if c, isMap := item.(map[string]any); isMap && !yield(c) {
					return
				}
			}
		}
	}
}

func conditionFrom(c map[string]any) Condition {
	return Condition{
		Type: Field[string](c, "type"), Status: Field[string](c, "status"), Reason: Field[string](c, "reason"),
		Message: Field[string](c, "message"), Severity: Field[string](c, "severity"),
		Since: Time(c, "lastTransitionTime"), Generation: Field[int64](c, "observedGeneration"),
	}
}

// AllConditions adds those that a v1beta2 object keeps for v1beta1, where the error's own words often are.
func AllConditions(o *Object) []Condition {
	if o == nil {
		return nil
	}
	old := &Object{Object: map[string]any{"status": Field[map[string]any](o.Object, "status", "deprecated", "v1beta1")}}
	return append(Conditions(o), Conditions(old)...)
}

// Failure returns the words of an object that has failed for good, in either API version.
func Failure(o *Object) string {
	return cmp.Or(Str(o, "status", "failureMessage"), Str(o, "status", "failureReason"),
		Str(o, "status", "deprecated", "v1beta1", "failureMessage"), Str(o, "status", "deprecated", "v1beta1", "failureReason"))
}

// ConditionOf returns the first of the types that the object has.
func ConditionOf(o *Object, types ...string) Condition {
	for i := 0; i < len(types) && o != nil; i++ {
		for c := range conditionFields(o) {
			if c["type"] == types[i] {
				return conditionFrom(c)
			}
		}
	}
	return Condition{}
}

// perTry matches what differs between two tries that fail alike: a request's ID, a time or a client's port.
var perTry = regexp.MustCompile(`(?i)[0-9a-f]{8}-[0-9a-f]{4}-|[0-9a-f]{16}|\d\d:\d\d:\d\d|:\d+->`)

// Advanced is Changed without the errors that are only said again. A v1beta1 condition takes a new time whenever its message differs.
func Advanced(o *Object) time.Time {
	at := o.GetCreationTimestamp().Time
	for _, c := range Conditions(o) {
		if c.Severity == "" || c.Severity == "Info" || !perTry.MatchString(c.Message) {
			at = Latest(at, c.Since)
		}
	}
	return at
}

// Changed is when an object was created or one of its conditions last turned.
func Changed(o *Object) time.Time {
	if o == nil {
		return time.Time{}
	}
	at := o.GetCreationTimestamp().Time
	for _, c := range Conditions(o) {
		at = Latest(at, c.Since)
	}
	return at
}
