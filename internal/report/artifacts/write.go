package artifacts

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/owned"
	"github.com/seatrial/seatrial/internal/report/page"
)

// Begin makes room for a run of the named cells, or refuses before it changes anything. A run that has cells already goes on with them.
// Any other retires the earlier run, which stays until Finish.
func (f Folder) Begin(run *report.Run, names []string) error {
	if err := f.Check(slices.Sorted(maps.Keys(reportMarks))...); err != nil {
		return err
	}
	for _, name := range names {
		bundle := path.Join(cellsFolder, name)
		if earlier, _ := run.Find(name); sameFile(earlier.Dir, f.Path(bundle)) {
			continue // it will be set aside
		}
		if err := f.CheckClaim(bundle); err != nil {
			return err
		}
	}
	if len(run.Cells) > 0 {
		return f.Save(run)
	}
	return f.Retire(owned.All)
}

// Write replaces all of a run's reports.
func (f Folder) Write(run *report.Run) error {
	if err := f.Put(func(stage string) error { return render(stage, run) }, nil); err != nil {
		return err
	}
	return writeMetadata(f.Path("metadata.json"), run)
}

// Update is Write for a run under way. It leaves out the page, which reads every bundle.
func (f Folder) Update(run *report.Run) error { return f.Put(run.Write, nil) }

// Finish is the last Write. It removes the earlier runs, unless this one was cut short or has no bundle to show.
func (f Folder) Finish(run *report.Run) error {
	if err := f.Write(run); err != nil || run.Reason != "" || !slices.ContainsFunc(run.Cells, func(c report.Cell) bool { return c.Dir != "" }) {
		return err
	}
	return f.Purge()
}

func render(dir string, run *report.Run) error {
	run.Conclude()
	if err := run.Write(dir); err != nil {
		return err
	}
	return report.Replace(filepath.Join(dir, "report.html"), func(w io.Writer) error { return page.Write(w, run) })
}

// writeMetadata adds to the file that Prow merges into a job's finished.json. Other steps of the job may have written to it.
func writeMetadata(file string, run *report.Run) error {
	metadata := map[string]json.RawMessage{}
	if text, err := os.ReadFile(file); !errors.Is(err, fs.ErrNotExist) && (json.Unmarshal(text, &metadata) != nil || metadata == nil) {
		return nil // a file of this name that is not Prow's is the user's
	}
	for key, value := range map[string]string{
		"schema": report.Schema, "version": run.Version, "verdict": string(run.Verdict), "cells": report.TallyCells(run.Cells), "provider": run.Provider, "lab": run.Lab,
	} {
		metadata["seatrial-"+key], _ = json.Marshal(value) // a string
	}
	return report.Replace(file, func(w io.Writer) error { return report.EncodeJSON(w, metadata) })
}
