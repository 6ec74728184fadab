//go:build !linux

package command

import "syscall"

// OnParentDeath gives plain attributes, because macOS has no signal for a parent's death.
func OnParentDeath(syscall.Signal) *syscall.SysProcAttr { return &syscall.SysProcAttr{} }
