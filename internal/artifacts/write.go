package artifacts

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/seatrial/seatrial/internal/page"
	"github.com/seatrial/seatrial/internal/report"
)

// Write puts all of a run's reports in dir. The page reads every bundle, so a run under way uses [report.Run.Write] between its cells.
func Write(dir string, run *report.Run) error {
	run.Conclude()
	if err := run.Write(dir); err != nil {
		return err
	}
	return errors.Join(
		report.Replace(filepath.Join(dir, "report.html"), func(w io.Writer) error { return page.Write(w, run) }),
		writeMetadata(filepath.Join(dir, "metadata.json"), run),
	)
}

// writeMetadata adds to the file that Prow merges into a job's finished.json. Other steps of the job may have written to it.
func writeMetadata(file string, run *report.Run) error {
	metadata := map[string]json.RawMessage{}
	if text, err := os.ReadFile(file); err == nil && (json.Unmarshal(text, &metadata) != nil || metadata == nil) {
		return nil // a file of this name that is not Prow's is the user's
	}
	for key, value := range map[string]string{
		"schema": report.Schema, "version": run.Version, "verdict": string(run.Verdict), "cells": report.TallyCells(run.Cells), "provider": run.Provider, "lab": run.Lab,
	} {
		metadata["seatrial-"+key], _ = json.Marshal(value) // a string
	}
	return report.Replace(file, func(w io.Writer) error { return report.EncodeJSON(w, metadata) })
}
