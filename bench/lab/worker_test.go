package lab_test

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// setUpVariable tells the worker which side makes the management cluster.
const setUpVariable = "SEATRIAL_BENCH_SET_UP"

func TestMain(m *testing.M) {
	klog.SetLogger(logr.Discard())
	controllerlog.SetLogger(logr.Discard())
	if os.Getenv(supervisor.JobVariable) == "" {
		os.Exit(m.Run())
	}
	if supervisor.Work(work) != nil {
		os.Exit(1)
	}
}

func work(job supervisor.Job) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	log := progress.New(os.Stderr, job.Started)
	switch {
	case job.Management != nil && os.Getenv(setUpVariable) == whole:
		return setUpWithUpstream(ctx, *job.Management, log)
	case job.Management != nil:
		return management.SetUp(ctx, *job.Management, log)
	case job.Cell == nil: // each side deletes its own cluster
		return nil
	case sideOf(job.Cell.Config.Name) == seatrial:
		return withSeatrial(ctx, *job.Cell, log)
	}
	return withUpstream(ctx, *job.Cell, log)
}

// withSeatrial is a cell's bring-up as it always is, fenced, recorded and judged, up to the point that the baseline waits for.
func withSeatrial(ctx context.Context, spec cell.Job, log *progress.Log) error {
	awaited := []check.Check{check.MachinesRunning, check.NodesReady}
	if spec.Fault != "" {
		awaited = check.All()
	}
	spec.LabKept = true // so Finish deletes the cluster
	run := cell.New(spec, log)
	err := run.Provision(ctx)
	if err == nil {
		live := run.Live()
		live.Last, err = live.Observer.Await(ctx, awaited...)
		live.Judged = time.Now()
	}
	if err := errors.Join(err, run.Finish(context.WithoutCancel(ctx), nil)); err != nil {
		return err
	}
	result, err := cell.ReadResult(spec.Bundle)
	result.Checks = slices.DeleteFunc(result.Checks, func(r check.Result) bool {
		return !slices.ContainsFunc(awaited, func(c check.Check) bool { return c.ID == r.ID })
	})
	result.Verdict = diagnose.VerdictOf(result.Checks)
	return errors.Join(err, cell.WriteResult(spec.Bundle, result))
}
