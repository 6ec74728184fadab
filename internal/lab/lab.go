// Package lab is the seam between a run and the container engine that its clusters live in.
package lab

import (
	"context"
	"os/exec"

	"github.com/seatrial/seatrial/internal/engine"
	"github.com/seatrial/seatrial/internal/images"
)

// Lab is a running engine, and the network from which its clusters can be reached.
type Lab interface {
	// Name is the lab's name in --lab and in reports.
	Name() string
	// Dir is a private folder that lasts as long as the lab. Kubeconfigs and the record of clusters go there.
	Dir() string
	// Kept tells whether the lab outlives this process.
	Kept() bool
	// Env is the environment in which the docker command reaches the lab's engine.
	Env() []string
	// Docker is that engine.
	Docker() engine.Docker
	// Offer lets the lab's nodes pull the images.
	Offer(images ...images.Image) error
	// Load puts images that were offered into the engine itself.
	Load(ctx context.Context, images ...images.Image) error
	// Run runs a program to its end, where it reaches the clusters.
	Run(cmd *exec.Cmd) error
	// Log is the path of the engine's log.
	Log() string
	// Stop ends everything in the lab and removes its files.
	Stop(ctx context.Context) error
}
