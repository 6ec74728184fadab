package supervisor

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2/types"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

var labelPattern = regexp.MustCompile(`[a-z]+:[^\s&|!(),/]+`)

// ofCellsOnly matches a filter with no label that only a spec can have.
var ofCellsOnly = regexp.MustCompile(`^([\s&|!(),]|(cell|template|cni|strategy|version|suite):[^\s&|!(),/]+)+$`)

// narrow drops the cells in which the focus's label filter selects no spec, where that shows before any spec is known.
func narrow(cells []config.Cell, filter string) ([]config.Cell, error) {
	if !ofCellsOnly.MatchString(filter) {
		return cells, nil
	}
	cells, _, err := selectCells(&config.Trial{Cells: cells}, filter)
	return cells, err
}

// selectCells keeps each cell that has a spec which the filter matches, and each impossible combination that would have one.
// It chooses cells only. A Focus chooses among their specs.
func selectCells(trial *config.Trial, expression string) (selected []config.Cell, impossible []report.Impossible, err error) {
	filter, err := types.ParseLabelFilter(expression)
	if err != nil {
		return nil, nil, fmt.Errorf("%q is not a label filter; write one such as 'cni:cilium && !cell:slow'", expression)
	}
	var known []string
	matches := func(c config.Cell) (found bool) {
		for _, suite := range cell.SuiteNames(c) {
			labels := append(c.Labels(), "suite:"+suite)
			known, found = append(known, labels...), found || filter(labels)
		}
		return found
	}
	for _, c := range trial.Cells {
		if matches(c) {
			selected = append(selected, c)
		}
	}
	slices.Sort(known)
	labels := slices.Clone(slices.Compact(known))
	for _, combination := range trial.Impossible {
		if matches(combination.Cell) {
			impossible = append(impossible, report.Impossible{Name: combination.Name, Reason: combination.Reason})
		}
	}
	switch {
	case len(selected) > 0:
		return selected, impossible, nil
	case len(impossible) > 0:
		return nil, nil, fmt.Errorf("%q matches only impossible combinations, such as %s: %s", expression, impossible[0].Name, impossible[0].Reason)
	}
	for _, label := range append(labelPattern.FindAllString(expression, -1), expression) {
		if !slices.Contains(labels, label) && !strings.ContainsAny(label, "&|!") {
			return nil, nil, errors.New(suggest.Unknown("label", label, labels))
		}
	}
	return nil, nil, fmt.Errorf("%q matches no cell; the labels are %s", expression, strings.Join(labels, ", "))
}

// validateFocus finds what Ginkgo would find only in each cell's process.
func validateFocus(focus scenario.Focus) error {
	for _, pattern := range slices.Concat(focus.Focus, focus.Skip) {
		if _, err := regexp.Compile(pattern); err != nil {
			return fmt.Errorf(`--focus and --skip take regular expressions: %w; write a bracket as \[`, err)
		}
	}
	if _, err := types.ParseLabelFilter(focus.Labels); err != nil {
		return fmt.Errorf("--label-filter: %q is not a label filter; write one such as 'suite:reboot && !check:reboot-held'", focus.Labels)
	}
	return nil
}
