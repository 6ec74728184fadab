// Package host is the lab in the user's own engine. It knows its containers by the names that it wrote down before
// it made them, and touches no other.
package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/record"
)

// Name is this lab's name.
const Name = "host"

const stateFormat = "seatrial/v1"

type state struct {
	Format string `json:"format"`
	ID     string `json:"id"`
	// Engine is the ID of the engine that has the lab's containers. It is empty while the lab has used none.
	Engine string `json:"engine,omitempty"`
	Kept   bool   `json:"kept"`
}

// Lab is the one host lab of a cache.
type Lab struct {
	dir string
	state
}

// At names the lab of a cache, which may or may not be there.
func At(store cache.Cache) *Lab { return &Lab{dir: filepath.Join(store.Root, "host")} }

// Name implements lab.Lab.
func (*Lab) Name() string { return Name }

// Dir implements lab.Lab.
func (l *Lab) Dir() string { return l.dir }

// Kept implements lab.Lab.
func (l *Lab) Kept() bool { return l.state.Kept }

// Management implements lab.Lab.
func (l *Lab) Management() string { return "seatrial-" + l.ID }

// Cloud implements lab.Lab.
func (l *Lab) Cloud() string { return l.Management() + "-instances" }

// Docker implements lab.Lab.
func (*Lab) Docker() engine.Docker { return engine.Docker{} }

// Env implements lab.Lab. kind's settings would put the management cluster on a network that CAPD does not use.
func (*Lab) Env() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "KIND_EXPERIMENTAL_") })
}

// Run implements lab.Lab.
func (*Lab) Run(cmd *exec.Cmd) error {
	// The parent-death signal follows the starting thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	return cmd.Run()
}

func (l *Lab) stateFile() string { return filepath.Join(l.dir, "lab.json") }

// Attach implements lab.Lab.
func (l *Lab) Attach() (bool, error) {
	text, err := os.ReadFile(l.stateFile())
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &l.state)
	}
	if err != nil {
		return false, fmt.Errorf("reading %s: %w", l.stateFile(), err)
	}
	return true, nil
}

// Open starts the lab's record, or goes on with that of the lab that was attached. engineID is empty if no engine will be used.
func (l *Lab) Open(engineID string, keep bool) error {
	if l.ID == "" {
		l.state = state{Format: stateFormat, ID: rand.String(5), Kept: keep}
	}
	if engineID != "" {
		if err := l.sameEngine(engineID); err != nil {
			return err
		}
		l.Engine = engineID
	}
	text, err := json.Marshal(l.state)
	if err == nil {
		err = lab.MakeDir(l.dir)
	}
	if err != nil {
		return err
	}
	return renameio.WriteFile(l.stateFile(), text, 0o600)
}

func (l *Lab) sameEngine(id string) error {
	if l.Engine != "" && l.Engine != id {
		return fmt.Errorf("the lab %s is in another engine: point docker at that one, or forget the lab with `seatrial clean --force`", l.Management())
	}
	return nil
}

// Stop implements lab.Lab. The network and the images stay, as kind leaves them.
func (l *Lab) Stop(ctx context.Context) error {
	if _, err := l.Attach(); err != nil {
		return err
	}
	if l.Engine != "" {
		if err := l.removeContainers(ctx); err != nil {
			return err
		}
	}
	l.state = state{}
	return lab.RemoveDir(l.dir)
}

func (l *Lab) removeContainers(ctx context.Context) error {
	docker := l.Docker()
	info, err := docker.Info(ctx)
	if err != nil {
		return fmt.Errorf("the lab's containers cannot be removed until its engine answers: %w", err)
	}
	if err := l.sameEngine(info.ID); err != nil {
		return err
	}
	recorded, damaged := record.ClusterStore(l.dir).All()
	// What makes containers goes first.
	if err := docker.RemoveNamed(ctx, l.Cloud()); err != nil {
		return err
	}
	clusters := []string{l.Management()}
	for _, cluster := range recorded {
		clusters = append(append(clusters, cluster.OwnManagers()...), cluster.Name)
	}
	return errors.Join(damaged, docker.RemoveClusters(ctx, clusters...))
}

// Isolated implements lab.Lab.
func (*Lab) Isolated() bool { return false }

// Lost is always nil: the host's engine may come back, and its disk is not known.
func (*Lab) Lost() error { return nil }

// Log implements lab.Lab.
func (*Lab) Log() string { return "" }
