package artifacts

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/report"
)

const (
	// cellsFolder has each cell's last bundle, and attemptsFolder the earlier ones.
	cellsFolder    = "cells"
	attemptsFolder = "attempts"
)

// Place gives a cell its bundle in a run's folder.
func Place(c *report.Cell, dir string) { place(c, dir, path.Join(cellsFolder, c.Name)) }

func place(c *report.Cell, dir, bundle string) {
	c.Bundle, c.Dir = bundle, filepath.Join(dir, filepath.FromSlash(bundle))
	c.Evidence = c.Dir + string(filepath.Separator)
}

func attemptBundle(name string, earlier int) string {
	return path.Join(attemptsFolder, fmt.Sprint(name, ".", earlier+1))
}

// SetAside moves a cell's bundle out of the way of a further attempt.
func SetAside(c *report.Cell, dir string) error {
	from, moved := c.Dir, *c
	if from == "" {
		return nil
	}
	place(&moved, dir, attemptBundle(c.Name, len(c.Attempts)))
	if err := errors.Join(os.MkdirAll(filepath.Dir(moved.Dir), 0o755), os.Rename(from, moved.Dir)); err != nil {
		return err
	}
	*c = moved
	return nil
}

// Collect leaves dir with the bundles of these cells, and with no other. They may come from dir itself.
// It removes nothing else that the folder holds, and nothing at all until every bundle has been copied.
func Collect(dir string, cells []report.Cell) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(dir, ".bundles-")
	if err != nil {
		return err
	}
	var staged, originals []string
	take := func(c *report.Cell, bundle string) {
		// A name from a report is not to be trusted as a path.
		if c.Dir == "" || !filepath.IsLocal(c.Name) || filepath.Base(c.Name) != c.Name || c.Name == "." {
			c.Dir, c.Bundle = "", ""
			return
		}
		err = errors.Join(err, copyFiles(filepath.Join(stage, fmt.Sprint(len(staged))), c.Dir))
		from, _ := os.Stat(c.Dir) // the copy has reported it
		place(c, dir, bundle)
		if to, absent := os.Stat(c.Dir); absent == nil && os.SameFile(from, to) {
			originals = append(originals, c.Dir)
		}
		staged = append(staged, c.Dir)
	}
	for i := range cells {
		c := &cells[i]
		for n := range c.Attempts {
			take(&c.Attempts[n], attemptBundle(c.Attempts[n].Name, n))
		}
		take(c, path.Join(cellsFolder, c.Name))
	}
	if err != nil {
		return errors.Join(fmt.Errorf("copying the bundles: %w", err), os.RemoveAll(stage))
	}
	err = errors.Join(cell.RemoveBundles(filepath.Join(dir, cellsFolder)), cell.RemoveBundles(filepath.Join(dir, attemptsFolder)))
	for _, original := range originals {
		err = errors.Join(err, os.RemoveAll(original))
	}
	for i, to := range staged {
		err = errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o755), os.Rename(filepath.Join(stage, fmt.Sprint(i)), to))
	}
	if err != nil {
		return fmt.Errorf("%w; the bundles that were not placed are in %s", err, stage)
	}
	return os.Remove(stage)
}

// copyFiles refuses a link that leads out of the bundle, which would put a file of this machine among the artifacts.
func copyFiles(to, from string) error {
	root, err := os.OpenRoot(from)
	if err != nil {
		return err
	}
	return errors.Join(os.CopyFS(to, struct{ fs.FS }{root.FS()}), root.Close(), redactBundle(to))
}
