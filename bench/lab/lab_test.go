// Package lab_test measures both harnesses on real clusters in the sealed lab. Each reading is a cell, whose name says which side runs it.
package lab_test

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/seatrial/seatrial/bench/figure"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

const (
	runs                      = 3
	seatrial, sameLab, ownLab = "seatrial", "upstream", "stock"
	// whole is the baseline with the framework's own set-up and teardown too.
	whole = "whole"
)

// writeConfig has a cell for each side in each round.
func writeConfig(t *testing.T, rounds int, sides ...string) string {
	text := "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: docker}\nmaxParallel: 1\ndefaults: {workerMachineCount: 2, cni: {name: flannel}}\ncells:\n"
	for round := range rounds {
		for _, side := range sides {
			text += fmt.Sprintf("- name: %s-%d\n", side, round+1)
		}
	}
	config := filepath.Join(t.TempDir(), "bench.yaml")
	figure.Must(t, os.WriteFile(config, []byte(text), 0o600))
	return config
}

func artifactsOf(t *testing.T, side string) string {
	return filepath.Join(filepath.Dir(os.Getenv(figure.Variable)), "bench", t.Name()+"-"+side)
}

// measure runs the cells one after another in a new lab, and returns their seconds by side.
func measure(t *testing.T, fault string, want func(report.Cell) bool, rounds int, sides ...string) map[string][]float64 {
	config := writeConfig(t, rounds, sides...)
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	specs, err := supervisor.Plan(ctx, supervisor.Request{Config: config, Fault: fault})
	figure.Must(t, err)
	for i := range specs {
		specs[i].Environment.Untuned = sides[0] == ownLab || sides[0] == whole
	}
	root, err := cache.Dir()
	figure.Must(t, err)
	store := cache.Cache{Root: root}
	for _, lab := range supervisor.Labs(store) {
		if running, _ := lab.Attach(); running {
			t.Fatal("a lab is kept, and would share the cores: remove it with `seatrial clean`")
		}
	}
	self, err := os.Executable()
	figure.Must(t, err)
	run, err := supervisor.Run(ctx, specs, supervisor.Options{Cache: store, Artifacts: artifactsOf(t, sides[0]), Worker: []string{self}, Progress: os.Stderr})
	figure.Must(t, err)
	seconds := map[string][]float64{}
	for _, cell := range run.Cells {
		if !want(cell) {
			t.Fatalf("%s is %s: %s %s %v", cell.Name, cell.Verdict, run.Reason, cell.Reason, cell.Causes)
		}
		seconds[sideOf(cell.Name)] = append(seconds[sideOf(cell.Name)], cell.VerdictSeconds)
	}
	return seconds
}

func sideOf(cell string) string {
	side, _, _ := strings.Cut(cell, "-")
	return side
}

func green(c report.Cell) bool { return c.Verdict == diagnose.Pass }

// Seatrial's side is the real command, with every check. Both sides include the sealed lab's start and stop.
func TestWholeRun(t *testing.T) {
	figure.Wanted(t)
	config := writeConfig(t, 1, seatrial)
	timed := func(work func()) float64 {
		began := time.Now()
		work()
		return time.Since(began).Seconds()
	}
	command := func(args ...string) {
		cmd := exec.CommandContext(t.Context(), "../../bin/seatrial", append(args, "--config", config, "--lab", "sealed")...)
		cmd.Stderr = os.Stderr
		figure.Must(t, cmd.Run())
	}
	command("images")
	var ours, theirs []float64
	t.Setenv(setUpVariable, whole)
	for range runs {
		theirs = append(theirs, timed(func() { measure(t, "", green, 1, whole) }))
		ours = append(ours, timed(func() { command("run", "--artifacts", artifactsOf(t, seatrial)) }))
	}
	figure.Record(t, "whole-run", "s", 0.6, ours, theirs)
}

func TestGreen(t *testing.T) {
	figure.Wanted(t)
	tuned, stock := measure(t, "", green, runs, seatrial, sameLab), measure(t, "", green, runs, ownLab)
	figure.Record(t, "time-to-green", "s", 0, tuned[seatrial], stock[ownLab])
	figure.Record(t, "time-to-green-same-lab", "s", 1, tuned[seatrial], tuned[sameLab])
}

// The baseline's time is its timeout, so one run is enough.
func TestRed(t *testing.T) {
	figure.Wanted(t)
	const fault = "provider-id-mismatch"
	seconds := measure(t, fault, func(c report.Cell) bool {
		return c.Verdict == diagnose.Fail && (c.Causes[0].Code == fault || strings.Contains(c.Causes[0].Message, "No Control Plane machines came into existence"))
	}, 1, seatrial, sameLab)
	figure.Record(t, "time-to-red", "s", 0.15, seconds[seatrial], seconds[sameLab])
}
