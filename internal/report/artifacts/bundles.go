package artifacts

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/owned"
)

const (
	// cellsFolder has each cell's last bundle, and attemptsFolder the earlier ones.
	cellsFolder    = "cells"
	attemptsFolder = "attempts"
)

func attemptBundle(name string, earlier int) string {
	return path.Join(attemptsFolder, fmt.Sprint(name, ".", earlier+1))
}

// bundles yields each attempt of a run, with the place of its bundle.
func bundles(run *report.Run) iter.Seq2[string, *report.Cell] {
	return func(yield func(string, *report.Cell) bool) {
		for i := range run.Cells {
			c := &run.Cells[i]
			// A name from a report is not to be trusted as a path.
			if !filepath.IsLocal(c.Name) || filepath.Base(c.Name) != c.Name || c.Name == "." {
				continue
			}
			for n := range c.Attempts {
				if !yield(attemptBundle(c.Name, n), &c.Attempts[n]) {
					return
				}
			}
			if !yield(path.Join(cellsFolder, c.Name), c) {
				return
			}
		}
	}
}

func (f Folder) place(c *report.Cell, bundle string) {
	c.Bundle, c.Dir = bundle, f.Path(bundle)
	c.Evidence = c.Dir + string(filepath.Separator)
}

// StartBundle gives a cell a folder for its bundle. Commit must be called with c.Bundle once that is written.
func (f Folder) StartBundle(c *report.Cell) error {
	f.place(c, path.Join(cellsFolder, c.Name))
	return f.Claim(c.Bundle)
}

// SetAside moves a cell's bundle out of the way of a further attempt.
func (f Folder) SetAside(c *report.Cell) error {
	if c.Dir == "" {
		return nil
	}
	to := attemptBundle(c.Name, len(c.Attempts))
	if err := f.Rename(c.Bundle, to); err != nil {
		return err
	}
	f.place(c, to)
	return nil
}

// Save writes a run's reports, and copies its bundles, which may come from the folder itself.
// The folder's other bundles are removed only if the run has brought one for each of its attempts.
func (f Folder) Save(run *report.Run) error {
	earlier, whole := reportIn(f.Path(".")), true
	copies := map[string]*report.Cell{}
	for bundle, c := range bundles(run) {
		if c.Dir == "" {
			c.Dir = bundleOf(*c, earlier)
			whole = whole && c.Verdict == diagnose.NotRun
		}
		switch {
		case c.Dir == "" && exists(f.Path(path.Join(cellsFolder, c.Name))):
			c.Evidence = "" // a reader would take another run's bundle for this cell's
		case c.Dir == "":
		case sameFile(c.Dir, f.Path(bundle)):
			f.place(c, bundle)
			whole = false
		default:
			copies[bundle] = c
		}
	}
	err := f.Put(func(stage string) error {
		for bundle, c := range copies {
			source := c.Dir
			if err := copyFiles(filepath.Join(stage, bundle), source); err != nil {
				return fmt.Errorf("copying the bundles: %w", err)
			}
			f.place(c, bundle)
			c.Dir = source // the page reads it before the copy is in place
		}
		return render(stage, run)
	}, func(name string) bool {
		if whole && len(copies) > 0 {
			return owned.Under(cellsFolder)(name) || owned.Under(attemptsFolder)(name)
		}
		return copies[bundleHolding(name)] != nil
	})
	if err != nil {
		return err
	}
	for bundle, c := range copies {
		f.place(c, bundle)
	}
	return writeMetadata(f.Path("metadata.json"), run)
}

// bundleHolding gives the first two elements of a name.
func bundleHolding(name string) string {
	for path.Dir(path.Dir(name)) != "." {
		name = path.Dir(name)
	}
	return name
}

// bundleOf finds an attempt's bundle through another report of the same attempt, which may be nil.
func bundleOf(c report.Cell, other *report.Run) string {
	if other == nil {
		return ""
	}
	for _, found := range other.Cells {
		for _, attempt := range append(slices.Clone(found.Attempts), found) {
			if attempt.SameAttempt(c) {
				return attempt.Dir
			}
		}
	}
	return ""
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// copyFiles refuses a link that leads out of the bundle, which would put a file of this machine among the artifacts.
func copyFiles(to, from string) error {
	root, err := os.OpenRoot(from)
	if err != nil {
		return err
	}
	return errors.Join(os.CopyFS(to, struct{ fs.FS }{root.FS()}), root.Close(), redactBundle(to))
}
