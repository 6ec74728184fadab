package hostlab

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/management"
)

// This test is root's, who has a route to the machines as one has to a cloud's, and Go for the other architecture's agents.
func TestACloudsMachinesAreDeletedHoweverTheRunEnds(t *testing.T) {
	w := enter(t)
	if w == nil {
		return
	}
	defer w.addBystanders()()
	ctx, store := t.Context(), cache.Cache{Root: w.path("cloud-cache")}
	seatrial := func(args ...string) *exec.Cmd {
		cmd := command.New(ctx, w.path("built", "seatrial"), args...)
		cmd.Env = append(append(cmd.Env, w.variables...), cache.DirVariable+"="+store.Root, "RELEASE="+w.path("infrastructure-docker"), "AGENTS="+w.agentRepository())
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		return cmd
	}
	run := func() *exec.Cmd {
		return seatrial("run", "--config", "testdata/cloud.yaml", "--artifacts", w.path("artifacts"))
	}
	const hasMachines = "is Provisioned"

	if err := run().Run(); err != nil {
		t.Fatal(err)
	}

	interrupted := run()
	said := signalAt(interrupted, hasMachines, os.Interrupt)
	if interrupted.ProcessState.ExitCode() != 3 || !strings.Contains(said, "deleting the cluster") || strings.Contains(said, "sweeping") {
		t.Errorf("an interrupted run ended with %v, and not by deleting its cluster", interrupted.ProcessState)
	}

	signalAt(run(), hasMachines, os.Kill)
	lab := host.At(store)
	must(lab.Attach())
	check(engine.Docker{}.Remove(ctx, management.Node(lab.Management())))
	var cleaned bytes.Buffer
	clean := seatrial("clean")
	clean.Stderr = &cleaned
	if err := clean.Run(); err != nil || !strings.Contains(cleaned.String(), "sweeping the cloud") {
		t.Errorf("clean said %s: %v", &cleaned, err)
	}
}
