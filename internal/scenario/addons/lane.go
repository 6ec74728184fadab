package addons

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
)

// The addon, and its versions. See data/addons/echo.
const (
	echo                   = "echo"
	oldVersion, newVersion = "1.0.0", "1.1.0"
)

// A lane is one strategy's copies of the addon.
type lane struct {
	strategy string
	// base is the dependency of reconciled, and in its namespace. once has a namespace of its own.
	base, reconciled, once *copyOf
	// finished says that the removal has been looked into, and that wrong holds what was found.
	finished atomic.Bool
	wrong    string
}

// copyOf is an addon under a name of its own.
type copyOf struct {
	instance addon.Instance
	// sent is each form that was delivered, the latest last.
	sent []*addon.Rendered
}

func (c *copyOf) namespace() string { return c.instance.Profile.Namespace }

func (c *copyOf) latest() *addon.Rendered { return c.sent[len(c.sent)-1] }

func newLanes() ([]*lane, error) {
	var lanes []*lane
	for _, strategy := range config.Strategies() {
		l, err := newLane(strategy)
		if err != nil {
			return nil, err
		}
		lanes = append(lanes, l)
	}
	return lanes, nil
}

func newLane(strategy string) (*lane, error) {
	instances, err := addon.Resolve(addon.Bundled(), config.Addon{Name: echo, Version: oldVersion, Strategy: strategy})
	if err != nil {
		return nil, err
	}
	suffix := "-" + strings.ToLower(strategy)
	copied := func(instance addon.Instance, suffix string) *copyOf {
		instance.Choice.Name += suffix
		instance.Profile.Namespace = "seatrial-" + echo + suffix
		instance.Version.Dependencies = slices.Clone(instance.Version.Dependencies)
		for i := range instance.Version.Dependencies {
			instance.Version.Dependencies[i].Name += suffix
		}
		return &copyOf{instance: instance}
	}
	l := &lane{strategy: strategy, base: copied(instances[0], suffix), reconciled: copied(instances[1], suffix), once: copied(instances[1], suffix+"-once")}
	l.once.instance.Choice.Mode = config.Once
	return l, nil
}

func (l *lane) copies() []*copyOf { return []*copyOf{l.base, l.reconciled, l.once} }

// prepare renders a copy at a version with a message, as the next form to be sent.
func (t *Trial) prepare(ctx context.Context, c *copyOf, version, message string) error {
	next := c.instance
	next.Version.Name = version
	next.Choice.Values = config.TextValues(map[string]string{"message": message})
	rendered, err := t.Render(ctx, next)
	c.sent = append(c.sent, rendered)
	return err
}

// send delivers the latest form of a copy, as a change from the one before.
func (t *Trial) send(ctx context.Context, c *copyOf) error {
	var previous *addon.Rendered
	if len(c.sent) > 1 {
		previous = c.sent[len(c.sent)-2]
	}
	return t.Target.Deliver(ctx, c.latest(), previous)
}

func (t *Trial) change(ctx context.Context, c *copyOf, version, message string) error {
	if err := t.prepare(ctx, c, version, message); err != nil {
		return err
	}
	return t.send(ctx, c)
}
