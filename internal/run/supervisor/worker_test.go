package supervisor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/pressure"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/report/explain"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// TestMain is also a stand-in for the worker, which does what its cell's name says and makes no cluster.
func TestMain(m *testing.M) {
	if os.Getenv(JobVariable) == "" {
		os.Exit(m.Run())
	}
	if Work(func(job Job) error {
		if job.Cell == nil {
			return nil
		}
		result := job.Cell.Report
		result.Verdict = diagnose.Pass
		switch name := result.Name; {
		case name == "panics":
			panic("a bug, with password=planted")
		case name == "hangs":
			signal.Ignore(os.Interrupt)
			time.Sleep(time.Hour)
		case name == "fails" && job.Cell.Vars["MENDED"] == "":
			result.Verdict, result.Causes = diagnose.Fail, []diagnose.Cause{{Code: "cni-missing"}}
		case strings.HasPrefix(name, "leaves"): // as a worker does that is killed, or whose deletion fails
			if err := job.Cell.Store.Add(job.Cell.Cluster); err != nil {
				return err
			}
		case name == "overlaps":
			result.Verdict, result.Causes = diagnose.Fail, []diagnose.Cause{{Code: "cni-missing"}, {Code: "cidr-overlap"}}
		}
		return cell.WriteResult(job.Cell.Bundle, result)
	}) != nil {
		os.Exit(1)
	}
}

// bench stands in for a lab and its images.
type bench struct {
	lab.Lab
	imageSource
	dir string
	// apiServers is what the management node lists.
	apiServers string
}

func (b bench) Docker() engine.Docker {
	return engine.Docker{Program: "testdata/docker.sh", Env: []string{"ANSWER=" + b.apiServers}}
}

func (b bench) Dir() string                                 { return b.dir }
func (bench) Management() string                            { return "management" }
func (bench) Env() []string                                 { return nil }
func (bench) Isolated() bool                                { return false }
func (bench) Lost() error                                   { return nil }
func (bench) Kept() bool                                    { return false }
func (bench) Run(cmd *exec.Cmd) error                       { return cmd.Run() }
func (bench) components(string) ([]report.Component, error) { return nil, nil }

func openFolder(t *testing.T, dir string) artifacts.Folder {
	t.Helper()
	folder, err := artifacts.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(folder.Close)
	return folder
}

func planOnBench(t *testing.T, vars map[string]string, names ...string) Share {
	text := "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: docker}\nmaxParallel: 9\ndefaults: {cni: {name: flannel}}\ncells:\n"
	for _, name := range names {
		text += "- name: " + name + "\n"
		if name == "hangs" {
			text += "  timeouts: {cell: 1ms, stall: 1ms}\n"
		}
	}
	file := filepath.Join(t.TempDir(), "trial.yaml")
	written := os.WriteFile(file, []byte(text), 0o600)
	planned, unplanned := PlanRun(t.Context(), Request{Config: file, Vars: vars})
	if err := errors.Join(written, unplanned); err != nil {
		t.Fatal(err)
	}
	return planned
}

// runOnBench runs the named cells side by side, as Run does once it has a lab.
func runOnBench(t *testing.T, dir string, portion Portion, vars map[string]string, names ...string) (ran int, outcome *report.Run) {
	planned := planOnBench(t, vars, names...)
	share, untaken := portion.Take(planned)
	r := newRun(share.Plans, Options{Artifacts: dir, Worker: []string{os.Args[0]}, Progress: io.Discard, Report: share.Report})
	r.lab, r.images = bench{dir: t.TempDir(), apiServers: vars["API_SERVERS"]}, bench{}
	if waited := vars["WAITED"]; waited != "" {
		readings := []string{"schedstat:0 0 0", "schedstat:1000 " + waited + " 1"}
		r.pressure = pressure.NewMeter(func(context.Context) (node, printed string) {
			printed, readings = readings[0], readings[1:]
			return "management", printed
		})
		r.pressure.Read(t.Context())
	}
	r.folder = openFolder(t, dir)
	if err := errors.Join(untaken, r.beginArtifacts()); err != nil {
		t.Fatal(err)
	}
	err := schedule(context.Background(), r.room(planned.Plans[0]), share.Plans, func(spec cell.Plan) error {
		result, err := r.runCell(t.Context(), spec)
		return errors.Join(err, r.conclude(result))
	})
	if err := errors.Join(err, r.folder.Finish(r.report(""))); err != nil {
		t.Fatal(err)
	}
	return len(share.Plans), r.report("")
}

func TestAFailureAPanicOrAHangTouchesNoOtherCell(t *testing.T) {
	defer func(was time.Duration) { windDown = was }(windDown)
	windDown = 200 * time.Millisecond
	dir := t.TempDir()
	_, run := runOnBench(t, dir, Portion{}, nil, "fails", "panics", "hangs", "passes")
	for i, want := range []string{"fail ", "inconclusive the cell's process left no result: panic: a bug", "inconclusive the cell's process left no result: it was ended at its deadline", "pass "} {
		if got := string(run.Cells[i].Verdict) + " " + run.Cells[i].Reason; !strings.HasPrefix(got, want) || strings.Contains(got, "planted") {
			t.Errorf("%s is %s", run.Cells[i].Name, got)
		}
	}
	if stack, _ := os.ReadFile(filepath.Join(dir, "cells", "panics", crashLog)); !strings.Contains(string(stack), "worker_test.go") || strings.Contains(string(stack), "planted") {
		t.Errorf("the bundle has the stack %q", stack)
	}
}

func TestAFailureIsNotBlamedOnTheProviderIfTheManagementAPIStoppedMeanwhile(t *testing.T) {
	server := func(attempt int, age time.Duration) string {
		return fmt.Sprintf(`{"containers": [{"metadata": {"attempt": %d}, "createdAt": "%d"}]}`, attempt, time.Now().Add(-age).UnixNano())
	}
	for listed, want := range map[string]diagnose.Verdict{
		server(1, time.Hour):  diagnose.Fail,
		server(1, -time.Hour): diagnose.Inconclusive,
		`{"containers": []}`:  diagnose.Inconclusive,
	} {
		_, run := runOnBench(t, t.TempDir(), Portion{}, map[string]string{"API_SERVERS": listed}, "fails")
		c := run.Cells[0]
		if excused := strings.HasPrefix(c.Reason, errLab.Error()) && len(c.Causes) == 0 && len(c.Warnings) == 1; c.Verdict != want || excused != (want == diagnose.Inconclusive) {
			t.Errorf("with %s it is %s: %s %v", listed, c.Verdict, c.Reason, c.Causes)
		}
	}
}

func TestAFailureStandsOnABusyMachineButNotOnAStarvedOne(t *testing.T) {
	for waited, want := range map[string]diagnose.Verdict{"4000": diagnose.Fail, "60000": diagnose.Inconclusive} {
		_, run := runOnBench(t, t.TempDir(), Portion{}, map[string]string{"WAITED": waited}, "fails")
		if c := run.Cells[0]; c.Verdict != want || strings.Contains(c.Reason, "waited 60.0 times as long") != (want == diagnose.Inconclusive) {
			t.Errorf("after a wait of %s it is %s: %s", waited, c.Verdict, c.Reason)
		}
	}
}

func TestAStarvedMachineExcusesNoWrongSetting(t *testing.T) {
	_, run := runOnBench(t, t.TempDir(), Portion{}, map[string]string{"WAITED": "60000"}, "overlaps")
	if c := run.Cells[0]; c.Verdict != diagnose.Fail || len(c.Causes) != 2 {
		t.Errorf("it is %s: %s", c.Verdict, c.Reason)
	}
	for _, code := range slowCauses {
		if !slices.ContainsFunc(explain.All().Causes, func(c explain.Cause) bool { return c.Code == code }) {
			t.Errorf("there is no cause %s", code)
		}
	}
}

func TestARerunKeepsEveryAttemptWithItsBundle(t *testing.T) {
	first, second := t.TempDir(), t.TempDir()
	runOnBench(t, first, Portion{}, nil, "fails", "passes")
	runOnBench(t, first, Portion{Rerun: first}, nil, "fails", "passes")
	if ran, _ := runOnBench(t, second, Portion{Rerun: first}, map[string]string{"MENDED": "yes"}, "fails", "passes"); ran != 1 {
		t.Errorf("%d cells were run again", ran)
	}
	for _, paths := range [][]string{{second}, {second, first}} {
		run, err := artifacts.Read(nil, paths...)
		if err != nil {
			t.Fatal(err)
		}
		if c := run.Cells[0]; run.Verdict != diagnose.Pass || run.History != nil || !c.Flaky || len(c.Attempts) != 2 || run.Cells[1].Flaky {
			t.Fatalf("got %+v", run)
		}
		for _, attempt := range append(run.Cells[0].Attempts, run.Cells...) {
			if stored, err := cell.ReadResult(attempt.Dir); err != nil || !stored.Started.Equal(attempt.Started) {
				t.Errorf("%s has the bundle %q of another attempt: %v", attempt.Name, attempt.Dir, err)
			}
		}
	}
	if ran, run := runOnBench(t, second, Portion{Rerun: second}, nil, "fails", "passes"); ran != 0 || !run.Cells[0].Flaky {
		t.Errorf("with nothing to run again, %d ran and the cells are %s", ran, report.TallyCells(run.Cells))
	}
}

func TestAMissingShardIsInconclusiveUntilItsCellsHaveRun(t *testing.T) {
	shards, merged := t.TempDir(), t.TempDir()
	for _, index := range []int{1, 3} { // the third has no cell
		runOnBench(t, filepath.Join(shards, strings.Repeat("s", index)), Portion{Shard: Shard{index, 3}}, nil, "a", "b")
	}
	run, err := artifacts.Read(nil, shards)
	if err == nil {
		err = openFolder(t, merged).Save(run)
	}
	if err != nil || run.Verdict != diagnose.Inconclusive || run.Reason != "shard 2 of 3 is missing" {
		t.Fatalf("got %+v, %v", run, err)
	}
	if ran, run := runOnBench(t, merged, Portion{Rerun: merged}, nil, "a", "b"); ran != 1 || run.Verdict != diagnose.Pass || report.TallyCells(run.Cells) != "2 passed" {
		t.Errorf("%d ran, and the run is %+v", ran, run)
	}
}

func TestARerunOfAnotherCellOfThatNameIsRefused(t *testing.T) {
	dir := t.TempDir()
	runOnBench(t, dir, Portion{}, nil, "fails")
	for change, edit := range map[string]func(*cell.Plan){
		"focus":                     func(p *cell.Plan) { p.Focus.Skip = []string{"what failed"} },
		"config.workerMachineCount": func(p *cell.Plan) { p.Config.WorkerMachineCount = 9 },
	} {
		planned := planOnBench(t, nil, "fails")
		edit(&planned.Plans[0])
		if _, err := (Portion{Rerun: dir}).Take(planned); err == nil || !strings.Contains(err.Error(), "another cell fails, which differs in "+change+";") {
			t.Errorf("%s: %v", change, err)
		}
	}
}

func TestARunReplacesTheLastOneAndNothingOfTheUsers(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a[1]")
	runOnBench(t, dir, Portion{}, nil, "a", "b")
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "cells/a/notes.txt"), nil, 0o600), os.CopyFS(filepath.Join(dir, "cells/kept"), os.DirFS(dir+"/cells/b"))); err != nil {
		t.Fatal(err)
	}
	runOnBench(t, dir, Portion{}, nil, "a")
	for name, want := range map[string]bool{"cells/a/cell.json": true, "cells/a/notes.txt": true, "cells/kept/cell.json": true, "cells/b": false, ".seatrial/run.old": false} {
		if _, absent := os.Stat(filepath.Join(dir, name)); (absent == nil) != want {
			t.Errorf("%s: %v", name, absent)
		}
	}
}
