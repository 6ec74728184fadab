package supervisor

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// Lint judges manifests and run configs. It builds and fetches nothing. named are the files that the user gave by name.
func Lint(ctx context.Context, files []lint.File, named []string, vars map[string]string, strict bool) (_ lint.Result, err error) {
	result, lookup := lint.Result{Strict: strict, Files: len(files)}, config.EnvOptions(vars).Lookup(nil)
	var manifests []lint.File
	for _, file := range files {
		if file.IsBlank() && (file.Name == lint.Stdin || slices.Contains(named, file.Name)) {
			return result, errors.New(file.Name + ": nothing to judge, since it is empty: check the command that wrote it")
		}
		if !file.IsConfig() {
			if manifests = append(manifests, file); !file.HasObjects(lookup) {
				result.PassedOver = append(result.PassedOver, file.Name)
			}
			continue
		}
		findings, cells, unreadable := lintConfig(ctx, file, vars)
		result.Findings, result.Cells, err = append(result.Findings, findings...), result.Cells+cells, errors.Join(err, unreadable)
	}
	findings, objects, unreadable := lint.Files(manifests, lookup)
	if err = errors.Join(err, unreadable); err != nil {
		return result, err
	}
	result.Findings, result.Objects = lint.Distinct(append(result.Findings, findings...)), objects
	if len(result.PassedOver) == len(files) && result.Verdict() == diagnose.Pass {
		return result, errors.New(strings.Join(result.PassedOver, ", ") + ": nothing to judge, since no document has apiVersion, kind and metadata.name: " +
			"name a template, a manifest or a run config")
	}
	return result, nil
}

// lintConfig judges and counts the cells of a run config.
func lintConfig(ctx context.Context, file lint.File, vars map[string]string) (findings []lint.Finding, cells int, err error) {
	var trial *config.Trial
	findings, err = despiteUnset(&vars, func() (err error) {
		trial, err = config.Parse(file.Name, file.Text, filepath.Dir(file.Name), cell.ConfigOptions(vars))
		return err
	})
	if trial == nil {
		return findings, 0, err
	}
	var errs []error
	for _, c := range trial.Cells {
		own := vars
		unset, err := despiteUnset(&own, func() error {
			environment := cell.Environment{Mirror: mirror.Mirror{Offline: true}}
			if !c.InContainers() {
				environment.Lab = host.Name
			}
			found, err := cell.Lint(ctx, cell.Plan{Config: c, Vars: own, Environment: environment, Cluster: record.Cluster{Cell: c.Name, Name: c.Name}})
			findings = append(findings, found...)
			return err
		})
		findings = append(findings, unset...)
		if _, clash := errors.AsType[cell.Clash](err); clash && c.Combined {
			continue
		}
		if err != nil && !slices.ContainsFunc(errs, func(told error) bool { return told.Error() == err.Error() }) {
			errs = append(errs, err)
		}
	}
	return lint.Distinct(findings), len(trial.Cells), errors.Join(errs...)
}

// despiteUnset tries again with a stand-in for each unset variable, and warns of them.
// What fails after that may be a stand-in's doing, and is not reported.
func despiteUnset(vars *map[string]string, try func() error) (warnings []lint.Finding, err error) {
	for {
		err := try()
		unset, standIns := lint.Unset(err)
		known := len(*vars)
		maps.Copy(standIns, *vars)
		if len(standIns) == known {
			if len(warnings) > 0 {
				err = nil
			}
			return warnings, err
		}
		*vars, warnings = standIns, append(warnings, unset...)
	}
}

// lint prints the cells' warnings, and fails those that have errors. The run goes on only if it is clean.
func (r *run) lint(ctx context.Context, complete func(cell.Plan) cell.Plan) (clean bool, err error) {
	clean = true
	for i, plan := range r.plans {
		if len(unready(plan)) > 0 { // its variables are stand-ins
			continue
		}
		findings, err := cell.Lint(ctx, complete(plan))
		if err != nil {
			return false, fmt.Errorf("%w: %s: %w", ErrInput, plan.Config.Name, err)
		}
		entry := &r.cells[i]
		for _, f := range findings {
			// A quarantined cell does not decide the run, so it cannot stop it.
			if !f.Warning && !plan.Config.Quarantined {
				entry.Causes = append(entry.Causes, f.Placed())
			} else if line := fmt.Sprintf("warning: %s: %s: %s. %s", f.Place, f.Code, f.Message, f.Fix); !slices.Contains(r.warned, line) {
				r.warned = append(r.warned, line)
				r.log.Printf("%s", report.Text(line))
			}
		}
		if len(entry.Causes) > 0 {
			clean, entry.Verdict, entry.Reason = false, diagnose.Fail, "lint found mistakes in its files, so nothing was built"
			r.tell(*entry)
		}
	}
	return clean, nil
}
