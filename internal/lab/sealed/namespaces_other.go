//go:build !linux

package sealed

import (
	"errors"
	"os"
	"os/exec"
)

var errNotLinux = errors.New("the sealed lab needs Linux")

func startInNamespaces(*exec.Cmd) error { return errNotLinux }

func joinNetwork(*os.File) error { return errNotLinux }
