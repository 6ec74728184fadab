package supervisor

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// JobVariable names the environment variable that makes this program a worker. It holds the job file's path.
const JobVariable = "SEATRIAL_JOB"

// windDown is how long a worker gets, after an interrupt or its cell's deadline, to save evidence and tear down.
var windDown = 5 * time.Minute

// crashLog is the bundle's file for the stack of a worker that died.
const crashLog = "crash.log"

// Job is a worker's task: Management, Cell, or the Leftover cluster of a cell.
type Job struct {
	// Started is when the run began.
	Started time.Time
	// Live says that the worker's lines go to a live terminal.
	Live           bool
	Management     *management.Spec
	Cell, Leftover *cell.Job
}

// Work does the job that the environment names. It leaves an error where the supervisor finds it.
func Work(do func(Job) error) error {
	path := os.Getenv(JobVariable)
	// A Seatrial that one of the cell's commands starts would take itself for a worker.
	_ = os.Unsetenv(JobVariable) // it fails only for a malformed name
	var job Job
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &job)
	}
	if err == nil {
		err = do(job)
	}
	if err != nil {
		text, _ := json.Marshal(workerError{err.Error(), errors.Is(err, management.ErrRefused)}) // a string and a bool
		return errors.Join(err, os.WriteFile(path+".error", text, 0o600))
	}
	return nil
}

// workerError is an error of another process.
type workerError struct {
	Text    string
	Refused bool
}

func (e workerError) Error() string { return e.Text }

func (e workerError) Is(target error) bool { return e.Refused && target == management.ErrRefused }

// work has a worker do a job in the lab's network. When ctx ends, the worker is interrupted and awaited.
func (r *run) work(ctx context.Context, name string, job Job, limit, windDown time.Duration, output io.Writer, said *relay) error {
	job.Started, job.Live = r.began, job.Cell != nil && r.board.Live()
	text, err := json.Marshal(job)
	if err != nil {
		return err
	}
	// The job holds secrets, so it is neither an argument nor among the artifacts.
	path := filepath.Join(r.lab.Dir(), "job-"+name+".json")
	forget := func() error { return errors.Join(os.RemoveAll(path), os.RemoveAll(path+".error")) }
	if err := errors.Join(forget(), os.WriteFile(path, text, 0o600)); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	cmd := command.New(ctx, r.Worker[0], r.Worker[1:]...)
	cmd.Env = append(r.lab.Env(), JobVariable+"="+path)
	cmd.Stdout, cmd.Stderr = output, said
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGINT) }
	cmd.WaitDelay = windDown
	err = r.lab.Run(cmd)
	if text, readErr := os.ReadFile(path + ".error"); readErr == nil {
		var told workerError
		if err = json.Unmarshal(text, &told); err == nil {
			err = told
		}
	} else if headline, _, _ := strings.Cut(said.crashed(), "\n"); err != nil && headline != "" {
		err = errors.New(headline)
	} else if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("it was ended at its deadline of %s", limit)
	}
	return errors.Join(err, forget())
}

// runCell returns an error only if the bundle cannot be written.
func (r *run) runCell(ctx context.Context, plan cell.Plan) (_ report.Cell, err error) {
	name := plan.Config.Name
	plan.Management, plan.Environment.Proxy = r.management, r.proxy
	job := cell.Job{Plan: plan, Store: record.ClusterStore(r.lab.Dir()), LabKept: r.lab.Kept(), Report: plan.Entry()}
	if plan.HasSuite(config.ProviderUpgradeSuite) {
		job.Previous = r.previous
	}
	if err := r.setAside(name); err != nil {
		return report.Cell{}, err
	}
	if err := r.folder.StartBundle(&job.Report); err != nil {
		return report.Cell{}, err
	}
	defer func() { err = errors.Join(err, r.folder.Commit(job.Report.Bundle)) }()
	job.Bundle, job.Report.Started = job.Report.Dir, time.Now()
	if job.Report.Components, err = r.images.components(name); err != nil {
		return report.Cell{}, err
	}
	if err := cell.StartBundle(job); err != nil {
		return report.Cell{}, err
	}
	log, err := os.Create(filepath.Join(job.Bundle, cell.SpecLog))
	if err != nil {
		return report.Cell{}, err
	}
	defer func() { err = errors.Join(err, log.Close()) }()
	output := io.Writer(log)
	if r.Specs != nil {
		output = io.MultiWriter(log, visibleLines{r.board.Beside(r.Specs)})
	}
	output = secret.NewWriter(output)

	// A worker is never ended while it may be deleting what costs money.
	grace := windDown
	if plan.Cluster.Cloud != nil {
		grace += plan.Config.Timeouts.Stall + 2*plan.Cluster.DeletionLimit + cloud.SweepLimit
	}
	r.board.Set(name, "starting")
	said := &relay{board: r.board, name: name}
	ended := r.work(ctx, "cell-"+name, Job{Cell: &job}, plan.Config.Timeouts.Cell+plan.Config.Timeouts.Stall+grace, grace, output, said)
	if worst := r.pressure.Worst(job.Report.Started); worst.Over > 0 {
		fmt.Fprintf(output, "The machine at its busiest: %s\n", worst)
	}
	if stack := said.crashed(); stack != "" {
		if err := os.WriteFile(filepath.Join(job.Bundle, crashLog), []byte(stack), 0o644); err != nil {
			return report.Cell{}, err
		}
	}
	result, missing := cell.ReadResult(job.Bundle)
	if result.Dir = job.Bundle; missing == nil {
		if ended != nil && !errors.Is(ended, context.Canceled) {
			r.log.Printf("%s: after its verdict: %v", name, ended)
		}
		signalled := ctx.Err() != nil && !errors.Is(context.Cause(ctx), errLab)
		if result.Verdict == diagnose.Pass || result.Verdict == diagnose.NotRun || signalled && result.Verdict != diagnose.Fail {
			return result, nil
		}
		if trouble := r.labTrouble(ctx, job.Report.Started, result.Causes, r.management.Cloud); trouble != nil {
			result = excuse(result, trouble)
		}
		return result, cell.WriteResult(job.Bundle, result)
	}
	result = job.Report
	result.Judgement, result.Seconds = plan.Unjudged(), time.Since(result.Started).Seconds()
	result.Verdict, result.Reason = diagnose.Inconclusive, fmt.Sprintf("the cell's process left no result: %v", cmp.Or(ended, missing))
	return result, cell.WriteResult(job.Bundle, result)
}
