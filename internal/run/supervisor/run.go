package supervisor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/doctor"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/pressure"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// Options says where a run works and whom it tells.
type Options struct {
	Cache     cache.Cache
	Artifacts string
	// Worker is the command that does the job named by JobVariable.
	Worker []string
	// Progress gets what is under way, and Specs, if not nil, a copy of Ginkgo's output.
	Progress, Specs io.Writer
	// Outcomes, if not nil, gets each cell's as it ends.
	Outcomes io.Writer
	// Report is what a Share's run starts from.
	Report report.Run
	// Pushed says that the agents are in the config's agentRepository already.
	Pushed bool
}

type run struct {
	Options
	folder artifacts.Folder
	plans  []cell.Plan
	// cells has the outcome so far of each of the plans.
	cells []report.Cell
	began time.Time
	board *progress.Board
	log   *progress.Log
	// reporting is held while a cell's outcome goes into the report.
	reporting sync.Mutex
	backend   backend
	images    imageSource
	lab       lab.Lab
	pressure  *pressure.Meter
	// management, previous and proxy are what the set-up gives each cell.
	management management.Spec
	previous   []providers.Provider
	proxy      string
	// warned holds the warnings of lint that have been printed.
	warned []string
}

// Run runs the planned cells, and writes the report however far it gets. It returns an error only if it could
// not begin or could not write the report, or for ErrInput.
func Run(ctx context.Context, plans []cell.Plan, options Options) (*report.Run, error) {
	r := newRun(plans, options)

	// The host is examined first, because on an unfit one the locks may fail for a reason that says less.
	host := r.examineHost(ctx)
	if host.Verdict == diagnose.Pass {
		unlock, err := Lock(options.Cache.Root, ", or give this one another "+cache.DirVariable+" and --artifacts")
		if err != nil {
			return nil, err
		}
		defer unlock()
	} else {
		report.PrintJudgement(r.board, "this host", host)
	}
	unlock, err := Lock(options.Artifacts, ", or give this one other --artifacts")
	if err != nil {
		return nil, err
	}
	defer unlock()
	if r.folder, err = artifacts.Open(options.Artifacts); err != nil {
		return nil, err
	}
	defer r.folder.Close()
	if err := r.beginArtifacts(); err != nil {
		return nil, err
	}

	r.warn(host)
	err = r.lint(ctx, func(plan cell.Plan) cell.Plan { return plan })
	if err == nil && len(r.ready()) > 0 {
		err = doctor.Err(host)
	}
	if err == nil {
		err = r.execute(ctx)
	}
	reason := ""
	if ctx.Err() != nil {
		reason = cell.ErrInterrupted.Error()
	} else if err != nil {
		reason = snapshot.ReduceText(err.Error())
	}
	outcome := r.report(reason)
	if unwritten := r.folder.Finish(outcome); unwritten != nil || !errors.Is(err, ErrInput) {
		err = unwritten
	}
	return outcome, err
}

func newRun(plans []cell.Plan, options Options) *run {
	r := &run{Options: options, plans: slices.Clone(plans), began: time.Now(), board: progress.NewBoard(options.Progress)}
	r.log, r.Report.Cells = progress.New(r.board, r.began), slices.Clone(options.Report.Cells)
	r.pressure = pressure.NewMeter(r.readPressure)
	for _, plan := range plans {
		r.Report.Lab, r.Report.Provider = plan.Environment.Lab, cmp.Or(r.Report.Provider, plan.Config.Provider)
		r.backend = backendOf(plan.Environment.Lab, options.Cache)
		entry := plan.Entry()
		entry.Verdict, entry.Reason, entry.Started = diagnose.NotRun, "the run ended before this cell", r.began
		r.cells = append(r.cells, entry)
	}
	return r
}

func (r *run) warn(host diagnose.Judgement) {
	for _, warning := range host.Warnings {
		r.log.Printf("warning: %s. %s", warning.Message, warning.Fix)
	}
}

// beginArtifacts writes the first report, which says that the run has not finished.
func (r *run) beginArtifacts() error {
	var names []string
	for _, plan := range r.plans {
		names = append(names, plan.Config.Name)
	}
	// A run that goes on with an earlier one must not show that one's verdict meanwhile.
	earlier := r.Report
	earlier.Reason = unfinished
	if err := r.folder.Begin(&earlier, names); err != nil {
		return err
	}
	return r.folder.Write(r.report(unfinished))
}

func (r *run) execute(ctx context.Context) (err error) {
	plans, err := r.gather(ctx)
	if len(plans) == 0 {
		return err
	}
	if err := r.images.Build(ctx, r.log); err != nil {
		return err
	}
	if r.lab, err = r.images.open(ctx, plans[0].Cluster.Kept, r.log); err != nil {
		return err
	}
	guarded, stop := r.guardLab(ctx)
	go r.pressure.Watch(guarded)
	err = r.inLab(guarded, plans)
	if stop(); errors.Is(context.Cause(guarded), errLab) && slices.ContainsFunc(r.cells, undecided) {
		r.saveLabEvidence(ctx)
		err = context.Cause(guarded)
	}
	return errors.Join(err, r.closeLab(context.WithoutCancel(ctx)))
}

func undecided(c report.Cell) bool { return c.Verdict != diagnose.Pass && c.Verdict != diagnose.Fail }

func (r *run) inLab(ctx context.Context, plans []cell.Plan) error {
	if err := r.setUp(ctx, plans); err != nil {
		r.saveLabEvidence(ctx)
		if ctx.Err() != nil {
			return err
		}
		if trouble := r.labTrouble(ctx, r.began, nil, nil); trouble != nil {
			return fmt.Errorf("%w; the set-up ended with: %w", trouble, err)
		}
		if !errors.Is(err, management.ErrRefused) {
			return err
		}
		var unwritten error
		for _, plan := range plans {
			unwritten = r.conclude(refused(plan, err))
		}
		return unwritten
	}
	var names []string
	for _, plan := range plans {
		names = append(names, plan.Config.Name)
	}
	defer r.board.Show(names...)()
	return schedule(ctx, r.room(plans[0]), plans, func(plan cell.Plan) error {
		defer r.board.Remove(plan.Config.Name)
		result, err := r.runCell(ctx, r.images.complete(plan))
		if err != nil {
			return err
		}
		if result.Verdict == diagnose.Inconclusive {
			r.saveLabEvidence(ctx)
			defer r.clearAway(ctx, plan)
		}
		return errors.Join(r.conclude(result), r.requireDeleted(ctx, plan))
	})
}

// refused is the outcome of a cell whose provider could not be installed.
func refused(plan cell.Plan, err error) report.Cell {
	result := plan.Entry()
	result.Judgement, result.Started = plan.Unjudged(), time.Now()
	result.Verdict, result.Causes = diagnose.Fail, []diagnose.Cause{cell.NotRunning(err)}
	return result
}
