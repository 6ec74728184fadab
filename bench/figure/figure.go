// Package figure collects the benchmarks' results. A missed target is printed, and fails nothing.
package figure

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"
)

// Variable names the file that the figures are added to.
const Variable = "SEATRIAL_BENCH"

// Figure is an entry of bench.json.
type Figure struct {
	Schema   string  `json:"schema"`
	Name     string  `json:"name"`
	Unit     string  `json:"unit"`
	Seatrial float64 `json:"seatrial"`
	Baseline float64 `json:"baseline"`
	Runs     int     `json:"runs"`
	// Target, if not 0, is the most that Seatrial's figure should be of the baseline's.
	Target       float64   `json:"target,omitempty"`
	SeatrialRuns []float64 `json:"seatrialRuns"`
	BaselineRuns []float64 `json:"baselineRuns"`
}

// Wanted skips a test unless `make bench` runs it.
func Wanted(t *testing.T) {
	if os.Getenv(Variable) == "" {
		t.Skip("not run: `make bench` runs the benchmarks")
	}
}

// Median needs at least one value.
func Median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// Record prints the medians of both sides' runs, and adds them to the file.
func Record(t *testing.T, name, unit string, target float64, seatrial, baseline []float64) {
	t.Helper()
	f := Figure{"seatrial/v1", name, unit, Median(seatrial), Median(baseline), len(seatrial), target, seatrial, baseline}
	outcome := ""
	if target > 0 && f.Seatrial <= target*f.Baseline {
		outcome = fmt.Sprintf(", within the target of %g", target)
	} else if target > 0 {
		outcome = fmt.Sprintf(", which MISSES the target of %g", target)
	}
	fmt.Printf("%s: %.4g %s against %.4g, a ratio of %.3g%s\n", name, f.Seatrial, unit, f.Baseline, f.Seatrial/f.Baseline, outcome)

	var all []Figure
	text, err := os.ReadFile(os.Getenv(Variable))
	if err == nil {
		err = json.Unmarshal(text, &all)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		Must(t, err)
	}
	text, err = json.MarshalIndent(append(all, f), "", "  ")
	Must(t, err)
	Must(t, os.WriteFile(os.Getenv(Variable), append(text, '\n'), 0o644))
}

// Must ends a benchmark that went wrong.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
