// Package supervisor owns a run: the images, the lab, the order of the cells and the report.
// What needs the lab's network it leaves to workers, which are this same program started there.
package supervisor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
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
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/lint"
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
	// Before, if not nil, has the config's commands of that name run, and gets their output.
	// Otherwise their work is taken as done, unless the cells are only for Listing and the user does not ask to SkipBefore.
	Before              io.Writer
	Listing, SkipBefore bool
	// Hint, if not nil, is told of likely slips in the config.
	Hint func(error)
}

// Plan reads the config, selects cells and renders them. It builds nothing itself. Every error is the user's to fix.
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
	options := cell.ConfigOptions(request.Vars)
	options.BeforeDue = request.Before != nil || request.Listing && !request.SkipBefore
	trial, planned, err := request.plan(ctx, options)
	if err != nil {
		return planned, err
	}
	// A build is of no use to cells that lack something else.
	canRun := slices.ContainsFunc(planned.Plans, func(plan cell.Plan) bool { return len(unready(plan)) == 0 })
	if request.Before != nil && len(trial.Before) > 0 && canRun {
		if err := trial.RunBefore(ctx, options, visibleLines{request.Before}); err != nil {
			return planned, err
		}
		options.BeforeDue = false
		if trial, planned, err = request.plan(ctx, options); err != nil {
			return planned, err
		}
	}
	if len(trial.Hints) > 0 && request.Hint != nil {
		request.Hint(trial.Hints)
	}
	return request.render(ctx, planned)
}

// plan reads the config and selects its cells.
func (r Request) plan(ctx context.Context, options config.Options) (_ *config.Trial, planned Share, _ error) {
	trial, err := config.Load(r.Config, options)
	if err != nil {
		return nil, planned, err
	}
	if r.Kubeconfig == "" {
		providers.Examine(ctx, trial, options)
	}
	selected, impossible, err := selectCells(trial, r.Select)
	if err != nil {
		return nil, planned, fmt.Errorf("--select: %w", err)
	}
	if selected, err = narrow(selected, r.Focus.Labels); err != nil {
		return nil, planned, fmt.Errorf("--label-filter: %w", err)
	}
	environment, manager, err := r.place(ctx, trial.Cells[0].Setup)
	if err != nil {
		return nil, planned, err
	}
	planned.Report = report.Run{Lab: environment.Lab, Provider: trial.Provider.Name, Impossible: impossible}
	// CAPD finds a cluster's containers by its name alone.
	run := rand.String(5)
	for _, c := range selected {
		planned.Plans = append(planned.Plans, r.complete(cell.Plan{Config: c, Environment: environment, Management: manager}, run))
	}
	return trial, planned, nil
}

// render finds the mistakes in the cells' files, and the combinations that only those show to be impossible.
func (r Request) render(ctx context.Context, planned Share) (Share, error) {
	var errs []error
	plans := planned.Plans
	planned.Plans = nil
	for _, plan := range plans {
		c := &plan.Config
		needs, err := cell.Examine(ctx, plan)
		plan.Management.IPv6 = needs.IPv6Alone
		_, unset := lint.Unset(err)
		switch clash, is := errors.AsType[cell.Clash](err); {
		case is && c.Combined:
			planned.Report.Impossible = append(planned.Report.Impossible, report.Impossible{Name: c.Name, Reason: clash.Reason})
			continue
		case err == nil, len(unset) > 0 && r.Listing:
		case isOneFlavor(*c):
			c.Lacking = append(slices.Clone(c.Lacking), err.Error())
		case len(unset) > 0:
			// The error is of one file, and the user is spared a run for each further one.
			errs = addOnce(errs, err)
			if outlook, _, _ := forecast(ctx, plan); len(outlook.Lacking) > 1 || strings.Count(outlook.Lacking[0], ",") >= len(unset) {
				errs = addOnce(errs, errors.New("in all, "+strings.Join(outlook.Lacking, "; ")))
			}
		default:
			errs = addOnce(errs, err)
		}
		planned.Plans = append(planned.Plans, plan)
	}
	if len(planned.Plans) == 0 {
		last := planned.Report.Impossible[len(planned.Report.Impossible)-1]
		return planned, fmt.Errorf("%s: every chosen combination is impossible, such as %s: %s", r.Config, last.Name, last.Reason)
	}
	return planned, errors.Join(errs...)
}

// isOneFlavor tells a cell that an import made of each flavor. One that cannot be rendered must not stop the others.
func isOneFlavor(c config.Cell) bool { return c.Combined && c.Flavor != "" }

// addOnce is for cells that share a file, and so its faults.
func addOnce(errs []error, err error) []error {
	if slices.ContainsFunc(errs, func(told error) bool { return told.Error() == err.Error() }) {
		return errs
	}
	return append(errs, err)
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
	manager.Wanted = setup.Management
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
	if r.SkipBefore {
		args = append(args, "--skip-before")
	}
	var names []string
	for variable := range r.Vars {
		names = append(names, " --var "+command.Quote(variable+"=..."))
	}
	slices.Sort(names)
	return command.Quote(append(args, r.Focus.Flags()...)...) + strings.Join(names, "")
}
