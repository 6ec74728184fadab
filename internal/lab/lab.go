// Package lab is the seam between a run and the container engine that its clusters live in.
package lab

import (
	"context"
	"os/exec"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// Variable names the environment variable that chooses a lab. `seatrial shell` sets it.
const Variable = "SEATRIAL_LAB"

// Lab is an engine, and the network from which its clusters can be reached.
type Lab interface {
	// Name is the lab's name in --lab and in reports.
	Name() string
	// Attach tells whether the lab is there: under way, kept, or left by a run that was killed.
	Attach() (bool, error)
	// Dir is a private folder that lasts as long as the lab. Kubeconfigs and the record of clusters go there.
	Dir() string
	// Kept tells whether the lab outlives this process.
	Kept() bool
	// Isolated tells whether it has no route out, so that Stop ends every cluster of its.
	Isolated() bool
	// Lost says why it cannot go on, if that is known for good.
	Lost() error
	// Log is the path of its engine's log, if that is known.
	Log() string
	// Env is the environment in which the docker command reaches the lab's engine.
	Env() []string
	// Docker is that engine.
	Docker() engine.Docker
	// Management names the lab's kind cluster, and Cloud the container of its instance API.
	Management() string
	Cloud() string
	// Run runs a program to its end, where it reaches the clusters.
	Run(cmd *exec.Cmd) error
	// Stop ends everything in the lab and removes its files.
	Stop(ctx context.Context) error
}
