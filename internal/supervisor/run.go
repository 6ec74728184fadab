package supervisor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/doctor"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/version"
)

// Options says where a run works and whom it tells.
type Options struct {
	Cache     cache.Cache
	Artifacts string
	// Worker is the command that does the job named by JobVariable.
	Worker []string
	// Progress gets what is under way, and Specs, if not nil, a copy of Ginkgo's output.
	Progress, Specs io.Writer
	// Finished, if not nil, is told of each cell's outcome.
	Finished func(report.Cell)
}

// bundles is the folder of the artifacts that has a folder per cell.
const bundles = "cells"

type run struct {
	Options
	specs  []cell.Spec
	log    *progress.Log
	report report.Run
	needs  *Needs
	lab    lab.Lab
	// warned holds the warnings of lint that have been printed.
	warned []string
}

// Run runs the planned cells, and writes the report however far it gets. It returns an error only if it could
// not begin or could not write the report, or for ErrInput.
func Run(ctx context.Context, specs []cell.Spec, options Options) (*report.Run, error) {
	r := &run{Options: options, specs: specs, report: report.Run{Version: version.String(), Lab: sealed.Name, Started: time.Now()}}
	r.log = progress.New(options.Progress, r.report.Started)
	for _, spec := range specs {
		entry := spec.Report
		entry.Verdict, entry.Reason = diagnose.NotRun, "the run ended before this cell"
		r.report.Cells = append(r.report.Cells, entry)
	}

	// The host is examined first, because on an unfit one the locks may fail for a reason that says less.
	host := doctor.Examine(ctx, options.Cache.Root)
	if host.Verdict == diagnose.Pass {
		unlock, err := Lock(options.Cache.Root, ", or give this one another "+cache.DirVariable+" and --artifacts")
		if err != nil {
			return nil, err
		}
		defer unlock()
	} else {
		report.PrintJudgement(options.Progress, "this host", host)
	}
	unlock, err := Lock(options.Artifacts, ", or give this one other --artifacts")
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := errors.Join(r.clearArtifacts(), r.write("the run has not finished")); err != nil {
		return nil, err
	}

	r.warn(host)
	clean, err := r.lint(ctx, func(spec cell.Spec) cell.Spec { return spec })
	if clean {
		if err = doctor.Err(host); err == nil {
			err = r.execute(ctx)
		}
	}
	reason := ""
	if ctx.Err() != nil {
		reason = cell.ErrInterrupted.Error()
	} else if err != nil {
		reason = snapshot.ReduceText(err.Error())
	}
	if unwritten := r.write(reason); unwritten != nil || !errors.Is(err, ErrInput) {
		err = unwritten
	}
	return &r.report, err
}

func (r *run) warn(host diagnose.Judgement) {
	for _, warning := range host.Warnings {
		r.log.Printf("warning: %s, which a large run can exhaust. %s", warning.Message, warning.Fix)
	}
}

// clearArtifacts removes an earlier run's evidence, and nothing else that the folder holds.
func (r *run) clearArtifacts() error {
	return errors.Join(os.RemoveAll(filepath.Join(r.Artifacts, labEvidence)), cell.RemoveBundles(filepath.Join(r.Artifacts, bundles)))
}

// write is called with a reason until the end, so that the report of a run that was killed is never a pass.
func (r *run) write(reason string) error {
	r.report.Reason, r.report.Seconds = reason, time.Since(r.report.Started).Seconds()
	r.report.Conclude()
	return r.report.Write(r.Artifacts)
}

func (r *run) execute(ctx context.Context) (err error) {
	if r.needs, err = NeedsOf(ctx, r.Cache, r.specs, r.log); err != nil {
		return err
	}
	// What a chart makes can be judged only now that it has been fetched.
	if len(r.needs.charts) > 0 {
		if clean, err := r.lint(ctx, r.needs.complete); !clean {
			return err
		}
	}
	for i, spec := range r.specs {
		if lacking := r.needs.Lacking(spec.Config.Name); lacking != "" {
			r.report.Cells[i].Reason = lacking
			r.tell(r.report.Cells[i])
		}
	}
	if len(r.needs.cells) == 0 {
		return nil
	}
	if err := r.needs.Build(ctx, r.log); err != nil {
		return err
	}
	if r.lab, err = r.openSealed(ctx); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.closeLab(context.WithoutCancel(ctx))) }()

	token, err := r.setUp(ctx)
	if err != nil {
		r.saveLabEvidence(ctx)
		return err
	}
	for i, spec := range r.specs {
		if ctx.Err() != nil {
			break
		}
		if r.needs.Lacking(spec.Config.Name) != "" {
			continue
		}
		result, err := r.runCell(ctx, r.needs.complete(spec), token)
		if err != nil {
			return fmt.Errorf("cell %s: %w", spec.Config.Name, err)
		}
		if r.report.Cells[i] = result; result.Verdict == diagnose.Inconclusive {
			r.saveLabEvidence(ctx)
		}
		if err := r.write("the run has not finished"); err != nil {
			return err
		}
		r.tell(result)
	}
	return nil
}

func (r *run) tell(result report.Cell) {
	if r.Finished != nil {
		r.Finished(result)
	}
}
