// Package command runs other programs, so that none outlives Seatrial and each failure shows how to repeat it.
package command

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"

	"al.essio.dev/pkg/shellescape"
)

// New prepares a program in a process group of its own. The group is killed when ctx ends,
// and on Linux the program when Seatrial dies.
func New(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = os.Environ()
	cmd.SysProcAttr = OnParentDeath(syscall.SIGKILL)
	cmd.SysProcAttr.Setpgid = true
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

// Output runs cmd and returns its standard output. An error ends with the last lines of its standard error.
func Output(cmd *exec.Cmd) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := Wait(cmd); err != nil {
		return stdout.Bytes(), fmt.Errorf("%s: %w\n%s", Quote(cmd.Args...), err, Tail(stderr.String(), 25))
	}
	return stdout.Bytes(), nil
}

// Wait runs cmd to its end, with the outputs that it has been given.
func Wait(cmd *exec.Cmd) error {
	// The parent-death signal follows the starting thread, so that thread must last as long as the program.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return cmd.Run()
}

// Run is Output for a program whose output is not needed.
func Run(cmd *exec.Cmd) error {
	_, err := Output(cmd)
	return err
}

// Quote writes a command so that it can be pasted into a shell.
func Quote(args ...string) string { return shellescape.QuoteCommand(args) }

// Tail returns the last n lines of text.
func Tail(text string, n int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "\n")
}
