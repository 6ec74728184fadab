package supervisor

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/doctor"
	"github.com/seatrial/seatrial/internal/engine"
	"github.com/seatrial/seatrial/internal/lab"
	hostlab "github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/management"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/providers"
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
	// reporting is held while a cell's outcome goes into the report.
	reporting sync.Mutex
	info      engine.Info
	supply    supply
	lab       lab.Lab
	// management, previous and proxy are what the set-up gives each cell.
	management management.Spec
	previous   []providers.Provider
	proxy      string
	// warned holds the warnings of lint that have been printed.
	warned []string
}

// Run runs the planned cells, and writes the report however far it gets. It returns an error only if it could
// not begin or could not write the report, or for ErrInput.
func Run(ctx context.Context, specs []cell.Spec, options Options) (*report.Run, error) {
	r := &run{Options: options, specs: specs, report: report.Run{Version: version.String(), Lab: sealed.Name, Started: time.Now()}}
	if specs[0].Site.Published {
		r.report.Lab = hostlab.Name
	}
	r.log = progress.New(options.Progress, r.report.Started)
	for _, spec := range specs {
		entry := spec.Report
		entry.Verdict, entry.Reason = diagnose.NotRun, "the run ended before this cell"
		r.report.Cells = append(r.report.Cells, entry)
	}

	// The host is examined first, because on an unfit one the locks may fail for a reason that says less.
	host := r.examineHost(ctx)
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
	specs, err := r.gather(ctx)
	if len(specs) == 0 {
		return err
	}
	if err := r.supply.Build(ctx, r.log); err != nil {
		return err
	}
	if r.lab, err = r.supply.open(ctx, specs[0].Cluster.Kept, r.log); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.closeLab(context.WithoutCancel(ctx))) }()

	if err := r.setUp(ctx, specs); err != nil {
		r.saveLabEvidence(ctx)
		if !errors.Is(err, management.ErrRefused) {
			return err
		}
		var unwritten error
		for _, spec := range specs {
			unwritten = r.conclude(refused(spec, err))
		}
		return unwritten
	}
	return schedule(ctx, specs, func(spec cell.Spec) error {
		result, err := r.runCell(ctx, r.supply.complete(spec))
		if err != nil {
			return err
		}
		if result.Verdict == diagnose.Inconclusive {
			r.saveLabEvidence(ctx)
		}
		return errors.Join(r.conclude(result), r.requireDeleted(ctx, spec))
	})
}

// refused is the outcome of a cell whose provider could not be installed.
func refused(spec cell.Spec, err error) report.Cell {
	result := spec.Report
	result.Judgement = spec.Unjudged()
	result.Verdict, result.Causes = diagnose.Fail, []diagnose.Cause{cell.NotRunning(err)}
	return result
}

// conclude takes a cell's outcome into the report.
func (r *run) conclude(result report.Cell) error {
	r.reporting.Lock()
	defer r.reporting.Unlock()
	r.report.Cells[slices.IndexFunc(r.report.Cells, func(c report.Cell) bool { return c.Name == result.Name })] = result
	defer r.tell(result)
	return r.write("the run has not finished")
}

func (r *run) tell(result report.Cell) {
	if r.Finished != nil {
		r.Finished(result)
	}
}
