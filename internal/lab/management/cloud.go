package management

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/seatrial/seatrial/internal/agents/instances"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// Cloud is the instance API, which a cloud controller manager for container machines asks.
type Cloud struct {
	// Name is its container's, and Socket the engine's.
	Name, Socket, Token  string
	Image, BalancerImage string
	// Published gives it a port on the host's loopback, through which a harness with no route to containers reaches them.
	Published bool
}

// Endpoint is where nodes reach it.
func (c Cloud) Endpoint() string { return "http://" + c.Name + ":" + instances.Port }

// start runs it, unless a kept lab has it running from the same image.
func (c Cloud) start(ctx context.Context) error {
	docker := engine.Docker{}
	found, err := c.state(ctx, docker)
	if err != nil || found == "running "+c.Image {
		return err
	}
	if err := docker.RemoveNamed(ctx, c.Name); err != nil {
		return err
	}
	args := []string{"run", "--detach", "--name", c.Name, "--network", engine.Network, "--read-only", "--cap-drop", "ALL",
		"--security-opt", "label=disable", "--volume", c.Socket + ":/var/run/docker.sock", "--env", instances.TokenVariable}
	if c.Published {
		args = append(args, "--publish", "127.0.0.1::"+instances.Port)
	}
	run := docker.Command(ctx, append(args, c.Image, "seatrial-instances", engine.Network, c.BalancerImage)...)
	run.Env = append(run.Env, instances.TokenVariable+"="+c.Token)
	return command.Run(run)
}

// Proxy is the address, with its credentials, of the way to the containers.
func (c Cloud) Proxy(ctx context.Context, docker engine.Docker) (string, error) {
	address, err := docker.Output(ctx, "port", c.Name, instances.Port+"/tcp")
	return (&url.URL{Scheme: "http", User: url.UserPassword(instances.ProxyUser, c.Token), Host: address}).String(), err
}

// Trouble is nil while the engine answers and the instance API runs.
func (c Cloud) Trouble(ctx context.Context, docker engine.Docker) error {
	found, err := c.state(ctx, docker)
	if err == nil && !strings.HasPrefix(found, "running ") {
		return errors.New("the instance API is not running")
	}
	return err
}

// state gives the container's state and image, or nothing if there is none.
func (c Cloud) state(ctx context.Context, docker engine.Docker) (string, error) {
	return docker.Output(ctx, "ps", "--all", "--filter", "name=^"+c.Name+"$", "--format", "{{.State}} {{.Image}}")
}
