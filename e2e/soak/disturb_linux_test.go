package soak_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/management"
)

// Each phase is known by the line with which it begins.
var phases = []struct{ name, line string }{
	{"set-up", "Cluster API and docker"},
	{"bring-up", "objects of flannel"},
	{"probes", "sending traffic"},
	{"teardown", "deleting the cluster"},
}

var disturbances = []struct {
	name            string
	before, disturb func(*run)
}{
	{name: "SIGINT", disturb: signal(syscall.SIGINT)},
	{name: "SIGTERM", disturb: signal(syscall.SIGTERM)},
	{name: "SIGKILL", disturb: signal(syscall.SIGKILL)},
	{name: "disk-full", before: mountSmallDisk, disturb: fillDisk},
	{name: "api-restarted", disturb: restartAPI},
	{name: "watches-cut", disturb: cutWatches},
	{name: "engine-killed", disturb: killEngine},
}

func signal(s syscall.Signal) func(*run) {
	return func(r *run) { must(r.t, r.cmd.Process.Signal(s)) }
}

func mountSmallDisk(r *run) {
	must(r.t, syscall.Mount("tmpfs", r.artifacts, "tmpfs", 0, "size=64m"))
	r.t.Cleanup(func() { must(r.t, syscall.Unmount(r.artifacts, syscall.MNT_DETACH)) })
}

func fillDisk(r *run) {
	filler, err := os.Create(filepath.Join(r.artifacts, "filler"))
	for err == nil {
		_, err = filler.Write(make([]byte, 1<<12))
	}
	if !errors.Is(errors.Join(err, filler.Close()), syscall.ENOSPC) {
		r.t.Fatal(err)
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

// A run that follows a disturbed one must reach its own phase, and the last is followed by one that must pass.
func TestDisturbed(t *testing.T) {
	for _, d := range disturbances {
		t.Run(d.name, func(t *testing.T) {
			for _, phase := range phases {
				t.Run(phase.name, func(t *testing.T) {
					r := prepare(t)
					if d.before != nil {
						d.before(r)
					}
					if !r.start(smoke).until(phase.line) {
						t.Fatalf("it exited %d before the phase", r.end())
					}
					d.disturb(r)
					r.mustBeHonest(r.end())
				})
			}
			t.Run("next", func(t *testing.T) { prepare(t).start(smoke).mustPass() })
		})
	}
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
	cmd := exec.CommandContext(r.t.Context(), program, args...)
	cmd.Stdout, cmd.Stderr = io.Discard, &r.said
	_ = cmd.Run() // the status says it
	return cmd.ProcessState.ExitCode()
}

// The rebuild is also where the phase of building is interrupted.
func TestADamagedCache(t *testing.T) {
	damage := func(r *run) {
		catalog, err := images.NewCatalog(r.t.Context(), r.store)
		must(r.t, err)
		blobs, err := filepath.Glob(filepath.Join(catalog.Agents().Blobs(), "*"))
		must(r.t, err)
		_, lab := catalog.LabProgram()
		for _, file := range append(blobs, lab) {
			must(r.t, os.Truncate(file, 100))
		}
	}
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(s.String(), func(t *testing.T) {
			r := prepare(t)
			if damage(r); !r.start(smoke).until("is damaged in the cache") || !r.until("started") {
				t.Fatalf("it exited %d, and built nothing", r.end())
			}
			signal(s)(r)
			r.mustBeHonest(r.end())
		})
	}
	t.Run("next", func(t *testing.T) { prepare(t).start(smoke).mustPass() })
}
