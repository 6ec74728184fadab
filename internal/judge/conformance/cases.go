package conformance

import (
	"cmp"
	"maps"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
)

// Cases reads any program's JUnit, and gives a result for each test case under its name.
func Cases(name, text string) ([]check.Result, error) {
	r := &Results{specs: map[string]Spec{}}
	if err := r.readJUnit(name, text); err != nil {
		return nil, err
	}
	statuses := map[state]check.Status{leftOut: check.Skipped, declined: check.Skipped, passed: check.Pass, hindered: check.Unproven, failed: check.Fail}
	specs := r.setUp
	for _, name := range slices.Sorted(maps.Keys(r.specs)) {
		specs = append(specs, r.specs[name])
	}
	var cases []check.Result
	for _, spec := range specs {
		cases = append(cases, check.Result{ID: spec.Name, Status: statuses[spec.state], Message: spec.Message})
	}
	switch doubt := (check.Result{ID: name, Status: check.Unproven, Message: r.cutOff}); {
	case r.dryRun:
		doubt.Message = "it was a dry run"
		return []check.Result{doubt}, nil
	case len(cases) == 0 || r.cutOff != "":
		doubt.Message = cmp.Or(r.cutOff, "it has no test case")
		return append(cases, doubt), nil
	}
	return cases, nil
}
