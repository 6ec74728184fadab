//go:build !linux

package command

import "syscall"

// macOS has no signal for a parent's death.
func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
