// Package driver is how the harness touches a node.
package driver

import (
	"context"
	"fmt"
	"time"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// Driver runs a shell script as root on the named Node. The output is the script's standard output, with no space around it.
// If the script fails, the error ends with its standard error.
type Driver interface {
	Run(ctx context.Context, node, script string) (output string, err error)
}

// Bounded is a Driver whose scripts must end within Limit.
type Bounded struct {
	Driver
	Limit time.Duration
}

// Run implements Driver.
func (b Bounded) Run(ctx context.Context, node, script string) (string, error) {
	bounded, cancel := context.WithTimeout(ctx, b.Limit)
	defer cancel()
	output, err := b.Driver.Run(bounded, node, script)
	if err != nil && ctx.Err() == nil && bounded.Err() != nil {
		err = fmt.Errorf("the nodeDriver did not finish a script on %s within %s: %w", node, b.Limit, err)
	}
	return output, err
}

// Container reaches machines that are containers with their Nodes' names, as CAPD's are.
type Container struct{ Docker engine.Docker }

// Run implements Driver.
func (c Container) Run(ctx context.Context, node, script string) (string, error) {
	output, err := c.Docker.Output(ctx, "exec", "--user", "0", "--", node, "/bin/sh", "-c", script)
	if err != nil {
		return "", fmt.Errorf("running a script on %s: %w", node, err)
	}
	return output, nil
}
