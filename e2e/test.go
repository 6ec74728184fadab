package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/suites"
)

// Options says what Test runs. SEATRIAL_CONFIG and SEATRIAL_ARTIFACTS win over the two paths.
type Options struct {
	Config string
	// Artifacts is the folder for the reports and the bundles, by default "artifacts".
	Artifacts string
	// Suites are further ones that the config can name.
	Suites []suites.Suite
}

// Test runs a config's cells, and fails unless the run passes. It takes SEATRIAL_SELECT, SEATRIAL_KEEP=1 and Ginkgo's flags.
func Test(t *testing.T, options Options) {
	if err := suites.Register(options.Suites...); err != nil {
		t.Fatal(err)
	}
	settings, reporter := ginkgo.GinkgoConfiguration()
	artifacts := cmp.Or(os.Getenv("SEATRIAL_ARTIFACTS"), options.Artifacts, "artifacts")
	request := supervisor.Request{
		Config: cmp.Or(os.Getenv("SEATRIAL_CONFIG"), options.Config, config.Default()), Select: os.Getenv("SEATRIAL_SELECT"),
		Focus: scenario.Focus{Focus: settings.FocusStrings, Skip: settings.SkipStrings, Labels: settings.LabelFilter},
		Keep:  os.Getenv("SEATRIAL_KEEP") == "1", Lab: supervisor.AnyLab, Before: secret.NewWriter(os.Stderr),
	}
	if len(options.Suites) > 0 {
		request.Test = t.Name()
	}
	run := runCells(t, request, artifacts)
	if err := errors.Join(writeSpecReport(reporter.JSONReport, run), copyJUnit(reporter.JUnitReport, artifacts)); err != nil {
		t.Error(err)
	}
	if run.Verdict != diagnose.Pass {
		t.Fatalf("the run's verdict is %s", run.Verdict)
	}
}

// writeSpecReport joins the cells' JSON reports, as Ginkgo joins those of several suites.
func writeSpecReport(path string, run *report.Run) error {
	if path == "" {
		return nil
	}
	all := []json.RawMessage{}
	for _, c := range run.Cells {
		var own []json.RawMessage
		text, err := os.ReadFile(filepath.Join(c.Dir, cell.SpecReport))
		if c.Dir == "" || errors.Is(err, fs.ErrNotExist) { // it ran no spec
			continue
		}
		if err = errors.Join(err, json.Unmarshal(text, &own)); err != nil {
			return err
		}
		all = append(all, own...)
	}
	text, err := json.MarshalIndent(all, "", "  ")
	return errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), secret.WriteFile(path, text))
}

func copyJUnit(path, artifacts string) error {
	if path == "" {
		return nil
	}
	text, err := os.ReadFile(filepath.Join(artifacts, "junit.xml"))
	return errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), secret.WriteFile(path, text))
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
	run, err := supervisor.Run(ctx, planned.Plans, supervisor.Options{
		Cache: cache.Cache{Root: root}, Artifacts: artifacts,
		// The workers get Ginkgo's flags, come to this same test, and end by themselves.
		Worker: slices.Concat([]string{self}, os.Args[1:], []string{
			"-test.run=^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$",
			"-test.paniconexit0=false", "-test.timeout=0", "-test.v=false", "-test.testlogfile=",
		}),
		Progress: os.Stderr, Specs: os.Stdout, Outcomes: os.Stdout, Report: planned.Report,
	})
	if err != nil {
		t.Fatal(err)
	}
	report.PrintRun(os.Stdout, run)
	return run
}
