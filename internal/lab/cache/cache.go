// Package cache keeps the results of build steps in folders named by a hash of all that went into them.
package cache

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"syscall"
	"time"
)

// DirVariable names the environment variable that moves the cache.
const DirVariable = "SEATRIAL_CACHE"

// Dir returns the absolute path of the folder that holds build results and the lab.
func Dir() (string, error) {
	if dir := os.Getenv(DirVariable); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w; set %s to a folder for the cache", err, DirVariable)
	}
	return filepath.Join(dir, "seatrial"), nil
}

// Lane is the resource that a step mostly uses. Steps of one lane run in turn; the lanes run side by side.
type Lane int

// The lanes.
const (
	Assemble Lane = iota
	Compile
	Fetch
	lanes
)

// Step makes one folder of the cache.
type Step struct {
	Name string
	// Usual is how long the step takes on 2 cores when nothing of it is in Go's build cache.
	Usual time.Duration
	Lane  Lane
	// Inputs is all that decides the result apart from Needs. It is hashed as JSON.
	Inputs any
	Needs  []*Step
	// Make fills dir, which is empty.
	Make func(ctx context.Context, dir string) error
	// Download, if set, fetches what Make would otherwise wait for, while earlier steps run. Make reports what cannot be had.
	Download func(ctx context.Context) error

	dir string
}

// Cache is a folder of steps' results.
type Cache struct {
	Root string
	// Arch is the architecture that the results are for. Empty means this program's.
	Arch string
}

// Architecture is Arch with its default.
func (c Cache) Architecture() string { return cmp.Or(c.Arch, runtime.GOARCH) }

// Add gives the step its folder. The steps that it needs must have been added.
func (c Cache) Add(step Step) *Step {
	inputs := []any{step.Name, c.Architecture(), step.Inputs}
	for _, need := range step.Needs {
		inputs = append(inputs, need.Key())
	}
	step.dir = filepath.Join(c.Steps(), step.Name+"-"+Hash(inputs))
	return &step
}

// Steps is the folder that holds every result.
func (c Cache) Steps() string { return filepath.Join(c.Root, "steps") }

// stepEntry matches a result's folder, and what lies beside it.
var stepEntry = regexp.MustCompile(`-[0-9a-f]{16}(\.(files|lock|partial))?$`)

// RemoveSteps removes every result, and nothing else that their folder holds.
func (c Cache) RemoveSteps() error {
	entries, err := os.ReadDir(c.Steps())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if stepEntry.MatchString(entry.Name()) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(c.Steps(), entry.Name())))
		}
	}
	_ = syscall.Rmdir(c.Steps()) // it stays unless it is an empty folder
	return err
}

// Published is the folder that holds the charts and files that were fetched.
func (c Cache) Published() string { return filepath.Join(c.Root, "published") }

// Hash is a short digest of a value's JSON. It panics on a value that has none, which is a programming error.
func Hash(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return fmt.Sprintf("%x", sha256.Sum256(text))[:16]
}

// Key identifies the step's result.
func (s *Step) Key() string { return filepath.Base(s.dir) }

// Path names a file of the step's result.
func (s *Step) Path(elements ...string) string {
	return filepath.Join(s.dir, filepath.Join(elements...))
}

// Done tells whether the result is in the cache, as it was made.
func (s *Step) Done() bool { return s.exists() && s.verify() == nil }

// A folder gets its name only when it is complete.
func (s *Step) exists() bool {
	_, err := os.Stat(s.dir)
	return err == nil
}
