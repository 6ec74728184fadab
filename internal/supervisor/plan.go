// Package supervisor owns a run: the images, the lab, the order of the cells and the report.
// What needs the lab's network it leaves to workers, which are this same program started there.
package supervisor

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/onsi/ginkgo/v2/types"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/fault"
	"github.com/seatrial/seatrial/internal/record"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/suggest"
)

// Request is what the user asked for.
type Request struct {
	Config string
	// Select is a Ginkgo label filter.
	Select string
	Vars   map[string]string
	Fault  string
	Keep   bool
}

// Plan reads the config, selects cells and renders them, and builds nothing. Every error is the user's to mend.
func Plan(ctx context.Context, request Request) ([]cell.Spec, error) {
	if _, err := fault.Load(request.Fault); err != nil {
		return nil, fmt.Errorf("--fault: %w", err)
	}
	trial, err := config.Load(request.Config, cell.ConfigOptions(request.Vars))
	if err != nil {
		return nil, err
	}
	selected, err := selectCells(trial.Cells, request.Select)
	if err != nil {
		return nil, fmt.Errorf("--select: %w", err)
	}
	// CAPD finds a cluster's containers by its name alone.
	run := rand.String(5)
	var specs []cell.Spec
	var errs []error
	for _, c := range selected {
		spec := cell.Spec{
			Config: c, Vars: request.Vars, Fault: request.Fault,
			Cluster: record.Cluster{Cell: c.Name, Name: c.Name + "-" + run, Kept: request.Keep, Created: time.Now()},
			Report: report.Cell{
				Schema: report.Schema, Name: c.Name, Template: c.TemplateName(), CNI: c.CNI.Name, Strategy: c.CNI.Strategy,
				KubernetesVersion: c.KubernetesVersion, Suites: cell.Suites(c), Optional: c.Optional, Quarantined: c.Quarantined,
				Again: request.again(c.Name),
			},
		}
		// Cells that share a file share its faults, which are told once.
		_, err := cell.Examine(ctx, spec)
		if err != nil && !slices.ContainsFunc(errs, func(told error) bool { return told.Error() == err.Error() }) {
			errs = append(errs, err)
		}
		specs = append(specs, spec)
	}
	return specs, errors.Join(errs...)
}

// again leaves out the values of --var, which may be secret.
func (r Request) again(name string) string {
	args := []string{"seatrial", "run", "--config", r.Config, "--select", "cell:" + name, "--keep"}
	if r.Fault != "" {
		args = append(args, "--fault", r.Fault)
	}
	var names []string
	for variable := range r.Vars {
		names = append(names, " --var "+command.Quote(variable+"=..."))
	}
	slices.Sort(names)
	return command.Quote(args...) + strings.Join(names, "")
}

var labelPattern = regexp.MustCompile(`[a-z]+:[^\s&|!(),/]+`)

// selectCells keeps each cell that has a spec which the filter matches. A selected cell runs all its suites,
// since none of them can do without the others.
func selectCells(cells []config.Cell, expression string) ([]config.Cell, error) {
	filter, err := types.ParseLabelFilter(expression)
	if err != nil {
		return nil, fmt.Errorf("%q is not a label filter; write one such as 'cni:cilium && !cell:slow'", expression)
	}
	var selected []config.Cell
	var known []string
	for _, c := range cells {
		matches := false
		for _, suite := range cell.Suites(c) {
			labels := append(c.Labels(), "suite:"+suite)
			known, matches = append(known, labels...), matches || filter(labels)
		}
		if matches {
			selected = append(selected, c)
		}
	}
	if len(selected) > 0 {
		return selected, nil
	}
	slices.Sort(known)
	known = slices.Compact(known)
	for _, label := range append(labelPattern.FindAllString(expression, -1), expression) {
		if !slices.Contains(known, label) && !strings.ContainsAny(label, "&|!") {
			return nil, errors.New(suggest.Unknown("label", label, known))
		}
	}
	return nil, fmt.Errorf("%q matches no cell; the labels are %s", expression, strings.Join(known, ", "))
}
