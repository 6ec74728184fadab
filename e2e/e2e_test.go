package e2e

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"testing"
	"time"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

// TestE2E takes CONFIG, SELECT, ARTIFACTS and KEEP as `make test-e2e` does, with the prefix SEATRIAL_.
func TestE2E(t *testing.T) {
	run := runCells(t, supervisor.Request{
		Config: cmp.Or(os.Getenv("SEATRIAL_CONFIG"), "../config/smoke.yaml"),
		Select: cmp.Or(ginkgo.GinkgoLabelFilter(), os.Getenv("SEATRIAL_SELECT")),
		Keep:   os.Getenv("SEATRIAL_KEEP") == "1",
		Lab:    supervisor.AnyLab,
	}, cmp.Or(os.Getenv("SEATRIAL_ARTIFACTS"), "../artifacts"))
	if run.Verdict != diagnose.Pass {
		t.Fatalf("the run's verdict is %s", run.Verdict)
	}
}

// runCells is the supervisor of a run, or in a worker's process does that worker's job.
func runCells(t *testing.T, request supervisor.Request, artifacts string) *report.Run {
	Worker()
	if testing.Short() {
		t.Skip("not run: -short leaves out the tests that need containers")
	}
	// Go would replay a pass from its test cache, unless the test has just touched a file of the module.
	t.Cleanup(func() {
		if err := os.WriteFile(".last-run", nil, 0o600); err != nil {
			t.Logf("pass -count=1, or Go may replay this result: %v", err)
		}
	})
	planned, err := supervisor.PlanRun(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	root, err := cache.Dir()
	if err != nil {
		t.Fatal(err)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}

	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if deadline, ok := t.Deadline(); ok {
		// At the deadline the test would panic, with no report.
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-30*time.Second))
		defer cancel()
		defer func() {
			if errors.Is(ctx.Err(), context.DeadlineExceeded) {
				t.Log("go test's own time limit ended the run: a first run, which builds the images, needs -timeout 0")
			}
		}()
	}
	run, err := supervisor.Run(ctx, planned.Specs, supervisor.Options{
		Cache: cache.Cache{Root: root}, Artifacts: artifacts,
		// The workers get Ginkgo's flags, and end by themselves.
		Worker:   append(append([]string{self}, os.Args[1:]...), "-test.paniconexit0=false", "-test.timeout=0", "-test.v=false", "-test.testlogfile="),
		Progress: os.Stderr, Specs: os.Stdout, Outcomes: os.Stdout, Report: planned.Report,
	})
	if err != nil {
		t.Fatal(err)
	}
	report.PrintRun(os.Stdout, run)
	return run
}
