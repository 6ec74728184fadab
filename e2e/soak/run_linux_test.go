// Package soak_test runs bin/seatrial again and again in the sealed lab, as a user would, and disturbs it. `make soak` runs it.
package soak_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/report"
)

const (
	program = "../../bin/seatrial"
	smoke   = "../../config/smoke.yaml"
	// folderVariable names where the runs' artifacts go. Those of a test that passes are removed.
	folderVariable = "SEATRIAL_SOAK"
	apartVariable  = "SEATRIAL_SOAK_APART"
	// A run that says nothing for this long has hung.
	silence = 6 * time.Minute
)

// TestMain moves to a mount namespace of its own, so that its disks are never the host's.
func TestMain(m *testing.M) {
	if os.Getenv(folderVariable) == "" || os.Getenv(apartVariable) != "" {
		os.Exit(m.Run())
	}
	cmd := exec.CommandContext(context.Background(), "/proc/self/exe", os.Args[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), apartVariable+"=1"), os.Stdout, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
	if err := cmd.Run(); err != nil {
		fmt.Println("the soak test, which needs root:", err)
		os.Exit(1)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run is one `seatrial run`.
type run struct {
	t         *testing.T
	store     cache.Cache
	artifacts string
	cmd       *exec.Cmd
	lines     chan string
	said      strings.Builder
}

func prepare(t *testing.T) *run {
	if os.Getenv(folderVariable) == "" {
		t.Skip("not run: `make soak` runs it")
	}
	root, err := cache.Dir()
	must(t, err)
	r := &run{t: t, store: cache.Cache{Root: root}, artifacts: filepath.Join(os.Getenv(folderVariable), t.Name())}
	if lab := sealed.At(r.store); func() bool { running, _ := lab.Attach(); return running && lab.Kept() }() {
		t.Fatal("a lab is kept, and the soak test would damage it: remove it with `seatrial clean`")
	}
	must(t, os.RemoveAll(r.artifacts))
	must(t, os.MkdirAll(r.artifacts, 0o755))
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("its artifacts are in %s, and it said:\n%s", r.artifacts, &r.said)
		} else {
			must(t, os.RemoveAll(r.artifacts))
		}
	})
	return r
}

func (r *run) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), cache.DirVariable+"="+r.store.Root)
	return cmd
}

func (r *run) start(config string, args ...string) *run {
	r.cmd = r.command(r.t.Context(), append([]string{"run", "--lab", "sealed", "--config", config, "--artifacts", r.artifacts}, args...)...)
	r.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := r.cmd.StdoutPipe()
	must(r.t, err)
	r.cmd.Stderr, r.lines = r.cmd.Stdout, make(chan string, 1000)
	must(r.t, r.cmd.Start())
	go func() {
		defer close(r.lines)
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			r.lines <- scanner.Text()
		}
	}()
	return r
}

// until reads on to a line, and is false if the run ends first.
func (r *run) until(words string) bool {
	for {
		select {
		case line, open := <-r.lines:
			if !open {
				return false
			}
			if fmt.Fprintln(&r.said, line); words != "" && strings.Contains(line, words) {
				return true
			}
		case <-time.After(silence):
			r.t.Fatalf("it has said nothing for %s", silence)
		}
	}
}

// end returns the exit status, which is -1 after a signal that was not caught.
func (r *run) end() int {
	r.until("")
	_ = r.cmd.Wait() // the status says it
	return r.cmd.ProcessState.ExitCode()
}

func (r *run) report() (written report.Run) {
	text, err := os.ReadFile(filepath.Join(r.artifacts, "report.json"))
	must(r.t, err)
	must(r.t, json.Unmarshal(text, &written))
	return written
}

func (r *run) mustPass() {
	if status := r.end(); status != 0 || r.report().Verdict != diagnose.Pass {
		r.t.Fatalf("it exited %d", status)
	}
}

func (r *run) lab() *sealed.Lab {
	lab := sealed.At(r.store)
	if running, err := lab.Attach(); !running {
		r.t.Fatalf("the lab is not running: %v", err)
	}
	return lab
}
