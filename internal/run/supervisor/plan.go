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
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/scenario"
)

// Request is what the user asked for.
type Request struct {
	Config string
	// Select is a Ginkgo label filter.
	Select string
	Focus  scenario.Focus
	Vars   map[string]string
	Fault  string
	Keep   bool
	// Lab is a lab's name, or AnyLab. Without one it is the sealed lab.
	Lab string
	// Kubeconfig names an existing management cluster. Mirror wins over the environment's and the config's.
	Kubeconfig, Mirror string
	// Program names a command that has further suites, and Test a Go test that has them. A cell is repeated with that.
	Program, Test string
	// Hint, if not nil, is told of likely slips in the config.
	Hint func(error)
}

// Plan reads the config, selects cells and renders them, and builds nothing. Every error is the user's to fix.
func Plan(ctx context.Context, request Request) ([]cell.Plan, error) {
	planned, err := PlanRun(ctx, request)
	return planned.Plans, err
}

// PlanRun is Plan with what the report says of the whole run.
func PlanRun(ctx context.Context, request Request) (planned Share, err error) {
	if _, err := fault.Load(request.Fault); err != nil {
		return planned, fmt.Errorf("--fault: %w", err)
	}
	if err := validateFocus(request.Focus); err != nil {
		return planned, err
	}
	trial, err := config.Load(request.Config, cell.ConfigOptions(request.Vars))
	if err != nil {
		return planned, err
	}
	if len(trial.Hints) > 0 && request.Hint != nil {
		request.Hint(trial.Hints)
	}
	selected, impossible, err := selectCells(trial, request.Select)
	if err != nil {
		return planned, fmt.Errorf("--select: %w", err)
	}
	if selected, err = narrow(selected, request.Focus.Labels); err != nil {
		return planned, fmt.Errorf("--label-filter: %w", err)
	}
	environment, manager, err := request.place(ctx, trial.Cells[0].Setup)
	if err != nil {
		return planned, err
	}
	planned.Report = report.Run{Lab: environment.Lab, Provider: trial.Provider.Name, Impossible: impossible}
	// CAPD finds a cluster's containers by its name alone.
	run := rand.String(5)
	var errs []error
	for _, c := range selected {
		plan := request.complete(cell.Plan{Config: c, Environment: environment, Management: manager}, run)
		_, err := cell.Examine(ctx, plan)
		if clash, is := errors.AsType[cell.Clash](err); is && c.Combined {
			planned.Report.Impossible = append(planned.Report.Impossible, report.Impossible{Name: c.Name, Reason: clash.Reason})
			continue
		}
		// Cells that share a file share its faults, which are told once.
		if err != nil && !slices.ContainsFunc(errs, func(told error) bool { return told.Error() == err.Error() }) {
			errs = append(errs, err)
		}
		planned.Plans = append(planned.Plans, plan)
	}
	if len(planned.Plans) == 0 {
		last := planned.Report.Impossible[len(planned.Report.Impossible)-1]
		return planned, fmt.Errorf("%s: every chosen combination is impossible, such as %s: %s", request.Config, last.Name, last.Reason)
	}
	return planned, errors.Join(errs...)
}

// complete gives a cell its cluster's name, and what the user asked of it.
func (r Request) complete(plan cell.Plan, run string) cell.Plan {
	c := plan.Config
	plan.Vars, plan.Fault, plan.Focus, plan.Again = r.Vars, r.Fault, r.Focus, r.again(c.Name)
	plan.Cluster = record.Cluster{Cell: c.Name, Name: c.ShortName() + "-" + run, Kept: r.Keep, Created: time.Now(), DeletionLimit: c.Timeouts.Stall}
	if profile := c.Setup.Provider.Profile; plan.InCloud() {
		plan.Cluster.Cloud, plan.Cluster.DeletionLimit = &record.Cloud{List: profile.List, Sweep: profile.Sweep}, 3*c.Timeouts.Stall
	}
	return plan
}

// place decides where the cells run. Nothing is fetched for a plan, so its mirror is offline.
func (r Request) place(ctx context.Context, setup config.Setup) (environment cell.Environment, manager management.Spec, err error) {
	chosen, err := ChooseLab(ctx, r.Lab, setup.Provider.Name)
	if err != nil {
		return environment, manager, err
	}
	if environment.Lab = chosen; chosen == host.Name {
		environment.Mirror = mirror.Mirror{URL: cmp.Or(r.Mirror, os.Getenv(mirror.Variable), setup.Mirror), CA: setup.MirrorCA, Offline: true}
		if err := environment.Mirror.Validate(); err != nil {
			return environment, manager, err
		}
	}
	if manager.Existing = r.Kubeconfig != ""; manager.Existing {
		if manager.Kubeconfig, err = filepath.Abs(r.Kubeconfig); err == nil {
			_, err = locate.Load(manager.Kubeconfig)
		}
		if err != nil {
			return environment, manager, fmt.Errorf("--kubeconfig: %w", err)
		}
	}
	return environment, manager, nil
}

// again leaves out the values of --var, which may be secret.
func (r Request) again(name string) string {
	if r.Test != "" {
		return command.Quote("env", "SEATRIAL_CONFIG="+r.Config, "SEATRIAL_SELECT=cell:"+name, "SEATRIAL_KEEP=1", "go", "test", "-timeout", "0", "-run", r.Test)
	}
	args := []string{cmp.Or(r.Program, "seatrial"), "run", "--config", r.Config, "--select", "cell:" + name, "--keep"}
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
	return command.Quote(append(args, r.Focus.Flags()...)...) + strings.Join(names, "")
}
