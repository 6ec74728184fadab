package images

import (
	"os/exec"
	"syscall"

	"github.com/seatrial/seatrial/internal/command"
)

// runConfined runs a program whose mounts and children end with it, however it ends.
func runConfined(cmd *exec.Cmd) error {
	cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWPID
	cmd.SysProcAttr.Unshareflags = syscall.CLONE_NEWNS
	return command.Run(cmd)
}
