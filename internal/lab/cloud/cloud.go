// Package cloud runs the commands with which a provider's profile looks at its cloud.
package cloud

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
)

// SweepLimit allows for a cloud that deletes a resource group one resource at a time.
const SweepLimit = 30 * time.Minute

// Command is a program and its arguments, in which names in braces are replaced. No shell reads it.
type Command []string

// List names a cluster's resources.
func (c Command) List(ctx context.Context, cluster string) (resources []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	out, err := c.output(ctx, "{cluster}", cluster)
	for line := range strings.Lines(out) {
		if line = strings.TrimSpace(line); line != "" {
			resources = append(resources, line)
		}
	}
	return resources, err
}

// Sweep deletes a cluster's resources.
func (c Command) Sweep(ctx context.Context, cluster string) error {
	ctx, cancel := context.WithTimeout(ctx, SweepLimit)
	defer cancel()
	_, err := c.output(ctx, "{cluster}", cluster)
	return err
}

// OnMachine runs a command that is about one machine, and returns what it printed.
func (c Command) OnMachine(ctx context.Context, cluster, machine, providerID string) (string, error) {
	return c.output(ctx, "{cluster}", cluster, "{machine}", machine, "{providerID}", providerID)
}

func (c Command) output(ctx context.Context, pairs ...string) (string, error) {
	if len(c) == 0 {
		return "", nil
	}
	replacer := strings.NewReplacer(pairs...)
	var args []string
	for _, arg := range c[1:] {
		args = append(args, replacer.Replace(arg))
	}
	var said strings.Builder
	cmd := command.New(ctx, c[0], args...)
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil { // The arguments may hold a credential.
		return "", fmt.Errorf("the profile's command %s: %w: %s", c[0], err, snapshot.ReduceText(command.Tail(said.String(), 5)))
	}
	return string(out), nil
}
