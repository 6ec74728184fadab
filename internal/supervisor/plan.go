// Package supervisor owns a run: the images, the lab, the order of the cells and the report.
// What needs the lab's network it leaves to workers, which are this same program started there.
package supervisor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/locate"
	"github.com/seatrial/seatrial/internal/management"
	"github.com/seatrial/seatrial/internal/mirror"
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
	// Lab is a lab's name, or AnyLab. Without one it is the sealed lab.
	Lab string
	// Kubeconfig names an existing management cluster. Mirror wins over the environment's and the config's.
	Kubeconfig, Mirror string
	// Hint, if not nil, is told of likely slips in the config.
	Hint func(error)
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
	if len(trial.Hints) > 0 && request.Hint != nil {
		request.Hint(trial.Hints)
	}
	selected, err := selectCells(trial.Cells, request.Select)
	if err != nil {
		return nil, fmt.Errorf("--select: %w", err)
	}
	site, manager, err := request.place(ctx, trial.Cells[0].Setup)
	if err != nil {
		return nil, err
	}
	// CAPD finds a cluster's containers by its name alone.
	run := rand.String(5)
	var specs []cell.Spec
	var errs []error
	for _, c := range selected {
		spec := cell.Spec{
			Config: c, Vars: request.Vars, Fault: request.Fault, Site: site, Management: manager,
			Cluster: record.Cluster{Cell: c.Name, Name: c.Name + "-" + run, Kept: request.Keep, Created: time.Now()},
			Report: report.Cell{
				Schema: report.Schema, Name: c.Name, Template: c.TemplateName(), CNI: c.CNI.Name, Strategy: c.CNI.Strategy,
				KubernetesVersion: c.KubernetesVersion, Suites: cell.Suites(c), Optional: c.Optional, Quarantined: c.Quarantined,
				Again: request.again(c.Name),
			},
		}
		spec.Cluster.DeletionLimit = c.Timeouts.Stall
		if profile := c.Setup.Provider.Profile; site.Published && !spec.InContainers() {
			spec.Cluster.Cloud, spec.Cluster.DeletionLimit = &record.Cloud{List: profile.List, Sweep: profile.Sweep}, 3*c.Timeouts.Stall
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

// place decides where the cells run. Nothing is fetched for a plan, so its mirror is offline.
func (r Request) place(ctx context.Context, setup config.Setup) (site cell.Site, manager management.Spec, err error) {
	chosen, err := ChooseLab(ctx, r.Lab, setup.Provider.Name)
	if err != nil {
		return site, manager, err
	}
	if site.Published = chosen == host.Name; site.Published {
		site.Mirror = mirror.Mirror{URL: cmp.Or(r.Mirror, os.Getenv(mirror.Variable), setup.Mirror), CA: setup.MirrorCA, Offline: true}
		if err := site.Mirror.Validate(); err != nil {
			return site, manager, err
		}
	}
	if manager.Existing = r.Kubeconfig != ""; manager.Existing {
		if manager.Kubeconfig, err = filepath.Abs(r.Kubeconfig); err == nil {
			_, err = locate.Load(manager.Kubeconfig)
		}
		if err != nil {
			return site, manager, fmt.Errorf("--kubeconfig: %w", err)
		}
	}
	return site, manager, nil
}

// again leaves out the values of --var, which may be secret.
func (r Request) again(name string) string {
	args := []string{"seatrial", "run", "--config", r.Config, "--select", "cell:" + name, "--keep"}
	for _, flag := range [][]string{{"--fault", r.Fault}, {"--lab", r.Lab}, {"--kubeconfig", r.Kubeconfig}, {"--mirror", r.Mirror}} {
		if flag[1] != "" && flag[1] != AnyLab {
			args = append(args, flag...)
		}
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
