// Package sealed is the lab that needs no engine and no registry: a private Docker engine in network,
// mount and PID namespaces of its own, with no route out.
package sealed

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/seatrial/seatrial/internal/agents/labinit"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/doctor"
)

// The names of this lab, of its instance API's container, and of its engine's socket where the containers run.
const (
	Name      = "sealed"
	CloudName = "seatrial-instances"
	Socket    = "/run/docker.sock"
)

const (
	stateFormat = "seatrial/v1"
	stateFile   = "lab.json"
	// aliveFile is locked by the lab's first process, so a process ID is never trusted after that has ended.
	aliveFile = "alive.lock"
)

type state struct {
	Format string `json:"format"`
	PID    int    `json:"pid"`
	Kept   bool   `json:"kept"`
}

// Lab is the one sealed lab of a cache.
type Lab struct {
	dir string
	state
	// lifeline is held by the process that started the lab.
	lifeline *os.File
}

// At names the lab of a cache, which may or may not be running.
func At(store cache.Cache) *Lab { return &Lab{dir: filepath.Join(store.Root, "lab")} }

// Name implements lab.Lab.
func (*Lab) Name() string { return Name }

// Dir implements lab.Lab.
func (l *Lab) Dir() string { return l.dir }

// Kept implements lab.Lab.
func (l *Lab) Kept() bool { return l.state.Kept }

// Management implements lab.Lab.
func (*Lab) Management() string { return "management" }

// Cloud implements lab.Lab.
func (*Lab) Cloud() string { return CloudName }

// Log is the path of the engine's log.
func (l *Lab) Log() string { return l.path("engine.log") }

func (l *Lab) path(elements ...string) string {
	return filepath.Join(l.dir, filepath.Join(elements...))
}

func (l *Lab) cgroup() string { return "seatrial-" + cache.Hash(l.dir) }

// Attach finds the lab if it is running.
func (l *Lab) Attach() (running bool, err error) {
	if running, err = l.Alive(); !running {
		return false, err
	}
	text, err := os.ReadFile(l.path(stateFile))
	if err == nil {
		err = json.Unmarshal(text, &l.state)
	}
	if err != nil {
		return false, fmt.Errorf("a lab is running, but its state cannot be read: %w", err)
	}
	return true, nil
}

// Alive tells whether the lab's first process, which ends with the engine, is running.
func (l *Lab) Alive() (bool, error) {
	lock := flock.New(l.path(aliveFile), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil && !free, errors.Join(err, lock.Unlock())
}

// Stop implements lab.Lab. It also clears what a lab that was killed left behind.
func (l *Lab) Stop(ctx context.Context) error {
	running, err := l.Attach()
	if err != nil {
		return err
	}
	if running {
		if err := syscall.Kill(l.PID, syscall.SIGTERM); err != nil && !errors.Is(err, syscall.ESRCH) {
			return fmt.Errorf("stopping the lab: %w", err)
		}
		ctx, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		lock := flock.New(l.path(aliveFile))
		if _, err := lock.TryRLockContext(ctx, 50*time.Millisecond); err != nil {
			return fmt.Errorf("waiting for the lab's first process, %d, to end: %w", l.PID, err)
		}
		defer func() { _ = lock.Unlock() }()
	}
	if l.lifeline != nil {
		_ = l.lifeline.Close() // nothing was written to it
		l.lifeline = nil
	}
	return errors.Join(labinit.RemoveCgroups(l.cgroup()), lab.RemoveDir(l.dir))
}

// Isolated implements lab.Lab.
func (*Lab) Isolated() bool { return true }

// Lost implements lab.Lab.
func (l *Lab) Lost() error {
	if alive, err := l.Alive(); !alive && err == nil {
		return errors.New("its engine has ended")
	}
	return doctor.DiskFull(l.Dir())
}
