//go:build !linux

package images

import (
	"errors"
	"os/exec"
)

func runConfined(*exec.Cmd) error {
	return errors.New("the sealed lab's images are built only on Linux")
}
