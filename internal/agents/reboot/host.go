package reboot

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/command"
)

// Host is the machine under a pod.
type Host struct{ root, bootIDFile string }

// ThisHost is the host as a privileged pod with hostPID reaches it. Paths below the first process's root
// cross that process's mounts, and systemctl does not take that root for a chroot.
func ThisHost() Host { return Host{"/proc/1/root", "/proc/sys/kernel/random/boot_id"} }

// Run runs a script in the host's shell, and returns its standard output with no space around it.
func (h Host) Run(ctx context.Context, script string) (string, error) {
	cmd := command.New(ctx, "/bin/sh", "-c", script)
	cmd.SysProcAttr.Chroot, cmd.Dir = h.root, "/"
	cmd.Env = []string{"HOME=/root", "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
	cmd.WaitDelay = time.Second
	out, err := command.Output(cmd)
	// The script succeeded, and left behind a process that shares its output.
	if errors.Is(err, exec.ErrWaitDelay) {
		err = nil
	}
	return strings.TrimSpace(string(out)), err
}

// test says whether a script exits 0. One that cannot start, or is killed, gives no answer.
func (h Host) test(ctx context.Context, script string) (bool, error) {
	_, err := h.Run(ctx, script)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		return false, nil
	}
	return err == nil, err
}

// bootID reads the file that the kubelet reads. On a container machine, a pod's own /proc has another value.
func (h Host) bootID() (string, error) {
	id, err := os.ReadFile(filepath.Join(h.root, h.bootIDFile))
	if err != nil {
		return "", fmt.Errorf("reading the host's boot ID, which needs a privileged pod with hostPID: %w", err)
	}
	return strings.TrimSpace(string(id)), nil
}
