package config

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/command"
)

// Command is a program of the user's. It runs in the config's folder.
type Command struct {
	Args []string
	Dir  string
	// Text is the command as it is written, with no variable's value, and Line is where.
	Text string
	Line int
}

// script reads a line for the shell, or a program and its arguments.
// Seatrial expands no variable in the first: the shell does, for which a value stays a value.
func (r *reader) script(n *yaml.Node, what string) Command {
	c := Command{Dir: r.dir, Line: n.Line}
	written := *r
	written.literal, written.errs = true, nil
	var words []string
	for _, item := range itemsOf(n) {
		words = append(words, written.text(item, what))
	}
	r.errs = append(r.errs, written.errs...)
	switch c.Text = strings.TrimSpace(strings.Join(words, " ")); {
	case len(written.errs) > 0:
	case c.Text == "":
		r.fail(n, what+" is empty", "write a line for the shell, or a program and its arguments as a list")
	case resolve(n).Kind == yaml.SequenceNode:
		c.Args = r.command(resolve(n).Content)
	default:
		c.Args = []string{"sh", "-ec", c.Text}
	}
	return c
}

// Prepare returns the program with the variables in its environment.
func (c Command) Prepare(ctx context.Context, vars Variables, output io.Writer) *exec.Cmd {
	cmd := command.New(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.Dir, output, output
	for name := range merged(vars.file, vars.first) {
		value, _ := vars.Get(name)
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

// RunBefore runs the commands under before, in order. The config must then be loaded again.
func (t *Trial) RunBefore(ctx context.Context, options Options, output io.Writer) error {
	for _, c := range t.Before {
		fmt.Fprintf(output, "before: %s\n", c.Text)
		if err := command.Wait(c.Prepare(ctx, options.Lookup(t.variables), output)); err != nil {
			return Errors{{t.Path, c.Line, fmt.Sprintf("the command %q failed: %v", c.Text, err), "fix what it printed above, or pass --skip-before if its work is done"}}
		}
	}
	built.Lock()
	defer built.Unlock()
	clear(built.texts)
	return nil
}

func (r *trialReader) before(n *yaml.Node) (commands []Command) {
	items, _ := r.list(n, "before", "[make e2e-image]")
	for _, item := range items {
		commands = append(commands, r.script(item, "a command"))
	}
	return commands
}
