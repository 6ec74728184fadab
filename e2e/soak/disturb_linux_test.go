package soak_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/sealed"
)

// Each phase is known by the line with which it begins.
var phases = []struct{ name, line string }{
	{"set-up", "Cluster API and docker"},
	{"bring-up", "objects of flannel"},
	{"probes", "sending traffic"},
	{"teardown", "deleting the cluster"},
}

// A run comes to its teardown also when it has given up, and soon after the probes, so that phase gets a run of its own.
const teardown = 3

type disturbance struct {
	name            string
	before, disturb func(*run)
	// passes says that the disturbance ends by itself, so a run that outlives it can meet it again in its next phase.
	passes bool
}

var signals = []disturbance{
	{name: "SIGINT", disturb: signal(syscall.SIGINT)},
	{name: "SIGTERM", disturb: signal(syscall.SIGTERM)},
	{name: "SIGKILL", disturb: signal(syscall.SIGKILL)},
}

var disturbances = append([]disturbance{
	{name: "api-restarted", disturb: restartAPI, passes: true},
	{name: "watches-cut", disturb: cutWatches, passes: true},
	{name: "artifacts-disk-full", before: func(r *run) { ownDisk(r.t, r.artifacts, "64m") }, disturb: func(r *run) { fill(r.t, r.artifacts) }},
	{name: "lab-disk-full", before: ownCache, disturb: func(r *run) { fill(r.t, r.store.Root) }},
	{name: "engine-killed", disturb: killEngine},
}, signals...)

func signal(s syscall.Signal) func(*run) {
	return func(r *run) { must(r.t, r.cmd.Process.Signal(s)) }
}

// fill shrinks one of ownDisk's to little more than it holds, and writes the rest.
func fill(t *testing.T, dir string) {
	var disk syscall.Statfs_t
	must(t, syscall.Statfs(dir, &disk))
	const spare = 256 << 20
	if size := int64(disk.Blocks-disk.Bfree)*disk.Bsize + spare; size < int64(disk.Blocks)*disk.Bsize {
		must(t, syscall.Mount("", dir, "", syscall.MS_REMOUNT, fmt.Sprint("size=", size)))
	}
	filler, err := os.Create(filepath.Join(dir, "filler"))
	for block := make([]byte, 1<<20); err == nil; {
		_, err = filler.Write(block)
	}
	if !errors.Is(errors.Join(err, filler.Close()), syscall.ENOSPC) {
		t.Fatal(err)
	}
}

func restartAPI(r *run) {
	lab := r.lab()
	must(r.t, lab.Docker().Run(r.t.Context(), "exec", management.Node(lab.Management()), "sh", "-ec", `crictl stop --timeout 0 "$(crictl ps --quiet --name kube-apiserver)"`))
}

// cutWatches resets the harness's connections to both API servers for some seconds. To the lab's engine, the host's network is the lab's.
func cutWatches(r *run) {
	const rule = "OUTPUT --protocol tcp --dport 6443 --jump REJECT --reject-with tcp-reset"
	must(r.t, r.lab().Docker().Run(r.t.Context(), "run", "--rm", "--network", "host", "--cap-add", "NET_ADMIN", "--entrypoint", "sh",
		images.NodeRef(images.KubernetesVersions()[0]), "-ec", "iptables --insert "+rule+"; sleep 4; iptables --delete "+rule))
}

// killEngine finds it among the children of the lab's first process.
func killEngine(r *run) {
	lists, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", r.lab().PID))
	must(r.t, err)
	for _, list := range lists {
		children, _ := os.ReadFile(list) // a thread may have ended
		for child := range strings.FieldsSeq(string(children)) {
			if name, _ := os.ReadFile("/proc/" + child + "/comm"); string(name) == "dockerd\n" {
				pid, err := strconv.Atoi(child)
				must(r.t, err)
				must(r.t, syscall.Kill(pid, syscall.SIGKILL))
				return
			}
		}
	}
	r.t.Fatal("the lab has no engine")
}

// Each run is the next after a disturbed one, and must reach its own phase. The last must pass.
func TestDisturbed(t *testing.T) {
	for _, d := range disturbances {
		t.Run(d.name, func(t *testing.T) {
			for met := 0; met < len(phases); met++ {
				t.Run(phases[met].name, func(t *testing.T) {
					r := prepare(t)
					if d.before != nil {
						d.before(r)
					}
					if !r.start(smoke).reach(met) {
						t.Fatalf("it exited %d before the phase", r.end())
					}
					for d.disturb(r); d.passes && met+1 < teardown && r.reach(met+1); d.disturb(r) {
						met++
						t.Log("it went on, and meets it again in", phases[met].name)
					}
					r.mustBeHonest(r.end())
				})
			}
		})
	}
	t.Run("next", func(t *testing.T) { prepare(t).start(smoke).mustPass() })
}

// reach is false if the run ends first. In the set-up it goes on until clusterctl starts, from when a provider can be blamed.
func (r *run) reach(phase int) bool {
	if !r.until(phases[phase].line) {
		return false
	}
	return wait.PollUntilContextTimeout(r.t.Context(), 100*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		_, err := os.Stat(filepath.Join(sealed.At(r.store).Dir(), "providers"))
		return phase > 0 || err == nil, nil
	}) == nil
}

// mustBeHonest allows a pass that has all its evidence, or else no verdict.
func (r *run) mustBeHonest(status int) {
	t, written := r.t, r.report()
	t.Logf("it exited %d, and its report is %s: %s %s", status, written.Verdict, written.Reason, written.Cells[0].Reason)
	cell, bundle := written.Cells[0], filepath.Join(r.artifacts, "cells", "smoke")
	if status == 1 || status == 2 || written.Verdict == diagnose.Fail || len(cell.Causes) > 0 {
		t.Errorf("it blames the cluster or the user: %v", cell.Causes)
	}
	if status == 0 && written.Verdict != diagnose.Pass {
		t.Error("it exited 0 with no pass")
	}
	if written.Verdict == diagnose.Pass {
		undecided := slices.ContainsFunc(cell.Checks, func(c check.Result) bool { return c.Status != check.Pass && c.Status != check.Skipped })
		if undecided || len(cell.Checks) != len(cell.Required) || r.status("diagnose", bundle) != 0 {
			t.Errorf("it passed, and its evidence does not: %v", cell.Checks)
		}
	}

	if got := r.status("report", r.artifacts); got != 0 && got != 3 {
		t.Errorf("`report` exits %d on what it left", got)
	}
	if _, err := os.Stat(filepath.Join(bundle, "snapshot.json")); err == nil && r.status("diagnose", bundle) == 2 {
		t.Error("its bundle cannot be read")
	}
	if text, err := os.ReadFile(filepath.Join(bundle, "journal.jsonl")); err == nil {
		_, err = journal.Read("journal.jsonl", strings.NewReader(string(text)))
		must(t, err)
	}
}

func (r *run) status(args ...string) int {
	cmd := r.command(context.WithoutCancel(r.t.Context()), args...)
	cmd.Stdout, cmd.Stderr = io.Discard, &r.said
	_ = cmd.Run() // the status says it
	return cmd.ProcessState.ExitCode()
}
