// Package assertion judges a config's own checks, which are CEL expressions over the objects of a Snapshot.
package assertion

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Outcome is what an assertion comes to in one Snapshot.
type Outcome struct {
	Holds   bool
	Message string
	// Objects are those of which it does not hold.
	Objects []string
}

// Kinds lists what an assertion reads in each cluster.
func Kinds(a snapshot.Assertion) (management, workload []string) {
	kinds := map[string][]string{Management: {a.Management}, Workload: {a.Workload}}
	for _, text := range []string{a.Where, a.Assert} {
		for _, list := range compile(text).lists {
			kinds[list.side] = append(kinds[list.side], list.kind)
		}
	}
	distinct := func(kinds []string) []string {
		return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(kinds))), func(kind string) bool { return kind == "" })
	}
	return distinct(kinds[Management]), distinct(kinds[Workload])
}

// Judge evaluates an assertion for each object of its kind, or once if it names no kind. With nothing to look at, it does not hold.
func Judge(s *snapshot.Snapshot, a snapshot.Assertion) Outcome {
	scope := scopeOf(s, a)
	kind, side := a.Management, Management
	if a.Workload != "" {
		kind, side = a.Workload, Workload
	}
	if kind == "" {
		if why := refute(a.Assert, scope); why != "" {
			return Outcome{Message: why}
		}
		return Outcome{Holds: true, Message: "holds: " + a.Assert}
	}

	var failed Outcome
	var troubles, held []string
	for _, o := range objectsOf(s, side, kind) {
		scope[Object] = o.Object
		chosen, err := true, error(nil)
		if a.Where != "" {
			chosen, err = compile(a.Where).eval(scope)
		}
		why := ""
		if err != nil {
			why = fmt.Sprintf("%s cannot be evaluated: %v", a.Where, err)
		} else if !chosen {
			continue
		} else if why = refute(a.Assert, scope); why == "" {
			held = append(held, o.GetName())
			continue
		}
		troubles, failed.Objects = append(troubles, facts.Title(o)+": "+why), append(failed.Objects, facts.RefOf(o))
	}
	switch {
	case len(troubles) > 0:
		failed.Message = facts.Some(troubles, "; ")
		return failed
	case len(held) == 0 && a.Where != "":
		return Outcome{Message: fmt.Sprintf("the %s cluster has no %s where %s", side, kind, a.Where)}
	case len(held) == 0:
		return Outcome{Message: fmt.Sprintf("the %s cluster has no %s", side, kind)}
	}
	return Outcome{Holds: true, Message: fmt.Sprintf("holds for %s %s: %s", kind, facts.Some(held, ", "), a.Assert)}
}

// refute says why an expression is not true, and is empty if it is.
func refute(text string, scope map[string]any) string {
	switch holds, err := compile(text).eval(scope); {
	case err != nil:
		return fmt.Sprintf("%s cannot be evaluated: %v", text, err)
	case !holds:
		return text + " is false" + compile(text).operands(scope)
	}
	return compile(text).vacuous(scope)
}

func scopeOf(s *snapshot.Snapshot, a snapshot.Assertion) map[string]any {
	scope := map[string]any{Cluster: map[string]any{}}
	if s.Cluster() != nil {
		scope[Cluster] = s.Cluster().Object
	}
	management, workload := Kinds(a)
	for side, kinds := range map[string][]string{Management: management, Workload: workload} {
		lists := map[string]any{}
		for _, kind := range kinds {
			list := []any{}
			for _, o := range objectsOf(s, side, kind) {
				list = append(list, o.Object)
			}
			lists[kind] = list
		}
		scope[side] = lists
	}
	return scope
}

func objectsOf(s *snapshot.Snapshot, side, kind string) []*unstructured.Unstructured {
	if side == Workload {
		return s.Workload().List(kind)
	}
	return s.Management().List(kind)
}
