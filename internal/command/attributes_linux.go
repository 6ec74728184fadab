package command

import "syscall"

// OnParentDeath gives attributes with which a program gets the signal when Seatrial dies.
func OnParentDeath(signal syscall.Signal) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: signal}
}
