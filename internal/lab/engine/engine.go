// Package engine drives a Docker engine through the docker command, as kind does.
package engine

import (
	"context"
	"os/exec"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/agents/instances"
	"github.com/seatrial/seatrial/internal/command"
)

const (
	// Network is the network that kind and CAPD attach their containers to.
	Network = "kind"
	// ClusterLabel is their label with a cluster's name.
	ClusterLabel = instances.ClusterLabel
	// PlaceholderLabel has a cluster's name on the idle containers that occupy free addresses while its machines reboot.
	PlaceholderLabel = "seatrial.dev/placeholder"
)

// Docker is one engine. The zero value is the one that the environment names.
type Docker struct {
	// Program is the client's path, and Env its whole environment.
	Program string
	Env     []string
}

// Command prepares a call of the client.
func (d Docker) Command(ctx context.Context, args ...string) *exec.Cmd {
	if d.Program == "" {
		return command.New(ctx, "docker", args...)
	}
	cmd := command.New(ctx, d.Program, args...)
	cmd.Env = d.Env
	return cmd
}

// Output calls the client and returns what it printed.
func (d Docker) Output(ctx context.Context, args ...string) (string, error) {
	out, err := command.Output(d.Command(ctx, args...))
	return strings.TrimSpace(string(out)), err
}

// Run calls the client.
func (d Docker) Run(ctx context.Context, args ...string) error {
	return command.Run(d.Command(ctx, args...))
}

func (d Docker) words(ctx context.Context, args ...string) ([]string, error) {
	out, err := d.Output(ctx, args...)
	return strings.Fields(out), err
}

func (d Docker) labelled(ctx context.Context, label, value string) ([]string, error) {
	return d.words(ctx, "ps", "--all", "--filter", "label="+label+"="+value, "--format", "{{.Names}}")
}

// Machines names the containers that kind or CAPD made for a cluster, running or not.
func (d Docker) Machines(ctx context.Context, cluster string) ([]string, error) {
	return d.labelled(ctx, instances.ClusterLabel, cluster)
}

// Containers names a cluster's Machines, and the load balancers of its Services.
func (d Docker) Containers(ctx context.Context, cluster string) ([]string, error) {
	machines, err := d.Machines(ctx, cluster)
	if err != nil {
		return nil, err
	}
	balancers, err := d.labelled(ctx, instances.BalancerLabel, cluster)
	return append(machines, balancers...), err
}

// RemoveClusters removes every container of each cluster, in the order given.
func (d Docker) RemoveClusters(ctx context.Context, clusters ...string) error {
	for _, cluster := range clusters {
		containers, err := d.Containers(ctx, cluster)
		if err != nil {
			return err
		}
		placeholders, err := d.labelled(ctx, PlaceholderLabel, cluster)
		if err == nil {
			err = d.Remove(ctx, append(containers, placeholders...)...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// RemoveNamed removes a container if there is one of that name.
func (d Docker) RemoveNamed(ctx context.Context, name string) error {
	found, err := d.words(ctx, "ps", "--all", "--quiet", "--filter", "name=^"+name+"$")
	if err != nil {
		return err
	}
	return d.Remove(ctx, found...)
}

// VolumesOf names the volumes that the containers mount.
func (d Docker) VolumesOf(ctx context.Context, containers []string) ([]string, error) {
	if len(containers) == 0 {
		return nil, nil
	}
	return d.words(ctx, append([]string{"container", "inspect", "--format", "{{range .Mounts}}{{.Name}} {{end}}"}, containers...)...)
}

// Volumes names every volume.
func (d Docker) Volumes(ctx context.Context) ([]string, error) {
	return d.words(ctx, "volume", "ls", "--quiet")
}

// Remove ends containers and removes them with their volumes. It waits up to a minute for one that is already being removed.
func (d Docker) Remove(ctx context.Context, containers ...string) error {
	if len(containers) == 0 {
		return nil
	}
	// The engine refuses a second removal while CAPD's, or that of an interrupted client, goes on. --force passes over what has gone.
	for limit := time.Now().Add(time.Minute); ; {
		err := d.Run(ctx, append([]string{"rm", "--force", "--volumes"}, containers...)...)
		if err == nil || !strings.Contains(err.Error(), "is already in progress") || time.Now().After(limit) {
			return err
		}
		select {
		case <-time.After(250 * time.Millisecond):
		case <-ctx.Done():
			return err
		}
	}
}
