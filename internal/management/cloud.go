package management

import (
	"context"
	"errors"
	"strings"

	"github.com/seatrial/seatrial/internal/agents/instances"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/engine"
	"github.com/seatrial/seatrial/internal/images"
)

const (
	cloudContainer = "seatrial-instances"
	// CloudEndpoint is where nodes reach the instance API.
	CloudEndpoint = "http://" + cloudContainer + ":" + instances.Port
)

// startCloud runs the instance API, unless a kept lab has it running from the same image.
func startCloud(ctx context.Context, spec Spec) error {
	docker := engine.Docker{}
	found, err := cloudState(ctx, docker)
	if err != nil || found == "running "+spec.AgentsImage {
		return err
	}
	if found != "" {
		if err := docker.Remove(ctx, cloudContainer); err != nil {
			return err
		}
	}
	run := docker.Command(ctx, "run", "--detach", "--name", cloudContainer, "--network", engine.Network, "--read-only", "--cap-drop", "ALL",
		"--volume", "/run/docker.sock:/var/run/docker.sock", "--env", instances.TokenVariable, spec.AgentsImage,
		"seatrial-instances", engine.Network, images.Ref("haproxy", images.Variables()["LOAD_BALANCER_TAG"]))
	run.Env = append(run.Env, instances.TokenVariable+"="+spec.CloudToken)
	return command.Run(run)
}

// CloudTrouble is nil while the engine answers and the instance API runs.
func CloudTrouble(ctx context.Context, docker engine.Docker) error {
	found, err := cloudState(ctx, docker)
	if err == nil && !strings.HasPrefix(found, "running ") {
		return errors.New("the instance API is not running")
	}
	return err
}

// cloudState gives the container's state and image, or nothing if there is none.
func cloudState(ctx context.Context, docker engine.Docker) (string, error) {
	return docker.Output(ctx, "ps", "--all", "--filter", "name=^"+cloudContainer+"$", "--format", "{{.State}} {{.Image}}")
}
