// Package lab_test measures both harnesses on real clusters in the sealed lab. Each reading is a cell, whose name says which side runs it.
package lab_test

import (
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/seatrial/seatrial/bench/figure"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

const (
	runs                      = 3
	seatrial, sameLab, ownLab = "seatrial", "upstream", "stock"
)

// measure runs the cells one after another in a new lab, and returns their seconds by side.
func measure(t *testing.T, fault string, want func(report.Cell) bool, rounds int, sides ...string) map[string][]float64 {
	text := "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: docker}\nmaxParallel: 1\ndefaults: {workerMachineCount: 2, cni: {name: flannel}}\ncells:\n"
	for round := range rounds {
		for _, side := range sides {
			text += fmt.Sprintf("- name: %s-%d\n", side, round+1)
		}
	}
	config := filepath.Join(t.TempDir(), "bench.yaml")
	figure.Must(t, os.WriteFile(config, []byte(text), 0o600))
	ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	specs, err := supervisor.Plan(ctx, supervisor.Request{Config: config, Fault: fault})
	figure.Must(t, err)
	for i := range specs {
		specs[i].Environment.Untuned = sides[0] == ownLab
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
	artifacts := filepath.Join(filepath.Dir(os.Getenv(figure.Variable)), "bench", t.Name()+"-"+sides[0])
	run, err := supervisor.Run(ctx, specs, supervisor.Options{Cache: store, Artifacts: artifacts, Worker: []string{self}, Progress: os.Stderr})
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

func TestGreen(t *testing.T) {
	figure.Wanted(t)
	green := func(c report.Cell) bool { return c.Verdict == diagnose.Pass }
	tuned, stock := measure(t, "", green, runs, seatrial, sameLab), measure(t, "", green, runs, ownLab)
	figure.Record(t, "time-to-green", "s", 0.7, tuned[seatrial], stock[ownLab])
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
