package supervisor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// Lint judges manifests and run configs. It builds and fetches nothing. named are the files that the user gave by name.
// An error is about what could not be judged, and the result has all else.
func Lint(ctx context.Context, files []lint.File, named []string, vars map[string]string, strict bool) (_ lint.Result, err error) {
	result, lookup := lint.Result{Strict: strict, Files: len(files)}, config.EnvOptions(vars).Lookup(nil)
	var manifests []lint.File
	for _, file := range files {
		switch {
		case file.IsBlank() && (file.Name == lint.Stdin || slices.Contains(named, file.Name)):
			err = errors.Join(err, errors.New(file.Name+": nothing to judge, since it is empty: check the command that wrote it"))
		case file.IsConfig():
			findings, cells, unreadable := lintConfig(ctx, file, vars)
			result.Findings, result.Cells, err = append(result.Findings, findings...), append(result.Cells, cells...), errors.Join(err, unreadable)
		default:
			if manifests = append(manifests, file); !file.HasObjects(lookup) {
				result.PassedOver = append(result.PassedOver, file.Name)
			}
		}
	}
	findings, objects, unreadable := lint.Files(manifests, lookup)
	result.Findings, result.Objects = lint.Distinct(append(result.Findings, findings...)), objects
	if err = errors.Join(err, unreadable); err == nil && len(result.PassedOver) == len(files) && result.Verdict() == diagnose.Pass {
		err = errors.New(strings.Join(result.PassedOver, ", ") + ": nothing to judge, since no document has apiVersion, kind and metadata.name: " +
			"name a template, a manifest or a run config")
	}
	return result, err
}

// lintConfig judges the cells of a run config, and says of each whether it will run.
func lintConfig(ctx context.Context, file lint.File, vars map[string]string) (findings []lint.Finding, cells []lint.Outlook, err error) {
	var trial *config.Trial
	var options config.Options
	findings, err = despiteUnset(&vars, func() (err error) {
		options = cell.ConfigOptions(vars)
		options.BeforeDue = true
		trial, err = config.Parse(file.Name, file.Text, filepath.Dir(file.Name), options)
		return err
	})
	if trial == nil {
		return findings, nil, err
	}
	providers.Examine(ctx, trial, options)
	var errs []error
	for _, c := range trial.Cells {
		environment := cell.Environment{Mirror: mirror.Mirror{Offline: true}}
		if !c.InContainers() {
			environment.Lab = host.Name
		}
		outlook, found, err := forecast(ctx, cell.Plan{Config: c, Vars: vars, Environment: environment, Cluster: record.Cluster{Cell: c.Name, Name: c.Name}})
		switch _, clash := errors.AsType[cell.Clash](err); {
		case clash && c.Combined:
			continue
		case err != nil && isOneFlavor(c):
			outlook.Lacking = append(outlook.Lacking, err.Error())
		case err != nil:
			errs = addOnce(errs, err)
			continue
		}
		for _, image := range c.Setup.Images {
			if !image.Optional && image.Archive == "" {
				outlook.Unchecked = append(outlook.Unchecked, "the image "+image.Name+", which must be built and is never pulled")
			}
		}
		findings, cells = append(findings, found...), append(cells, outlook)
	}
	return lint.Distinct(append(findings, lint.NotRun(cells)...)), cells, errors.Join(errs...)
}

// lint prints the cells' warnings, and fails those that have errors. The others go on.
func (r *run) lint(ctx context.Context, complete func(cell.Plan) cell.Plan) error {
	for i, plan := range r.plans {
		entry := &r.cells[i]
		if len(unready(plan)) > 0 || entry.Verdict == diagnose.Fail { // its variables are stand-ins
			continue
		}
		findings, err := cell.Lint(ctx, complete(plan))
		if err != nil {
			return fmt.Errorf("%w: %s: %w", ErrInput, plan.Config.Name, err)
		}
		r.plans[i].WaivedFindings = waivedAmong(findings)
		for _, f := range findings {
			line := fmt.Sprintf("warning: %s: %s: %s. %s", f.Place, f.Code, f.Message, f.Fix)
			if stops(plan, f) {
				entry.Causes = append(entry.Causes, f.Placed())
			} else if f.Waived == "" && !slices.Contains(r.warned, line) {
				r.warned = append(r.warned, line)
				r.log.Printf("%s", report.Text(line))
			}
		}
		if len(entry.Causes) > 0 {
			entry.Verdict, entry.Reason = diagnose.Fail, "lint found mistakes in its files, so nothing was built"
			r.tell(*entry)
		}
	}
	return nil
}

// waivedAmong makes a check of each code that is waived, so that every report shows it.
func waivedAmong(findings []lint.Finding) (checks []check.Result) {
	for _, f := range findings {
		id := "lint/" + f.Code
		if f.Waived != "" && !slices.ContainsFunc(checks, func(r check.Result) bool { return r.ID == id }) {
			checks = append(checks, check.Result{ID: id, Status: check.Fail, Message: f.Placed().Message}.Waive(f.Waived))
		}
	}
	return checks
}
