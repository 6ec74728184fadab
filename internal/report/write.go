package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// Write puts report.json, junit.xml and summary.md in dir, replacing each atomically.
// It concludes a copy of r first, so the files never hold a stale verdict.
func (r *Run) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("creating the report's folder: %w", err)
	}
	run := r.concluded()
	return errors.Join(
		Replace(filepath.Join(dir, "report.json"), func(w io.Writer) error { return EncodeJSON(w, run) }),
		Replace(filepath.Join(dir, "junit.xml"), run.junit),
		Replace(filepath.Join(dir, "summary.md"), run.Summary),
	)
}

// WriteJSON writes a judgement with its schema.
func WriteJSON(w io.Writer, j diagnose.Judgement) error {
	return EncodeJSON(w, struct {
		Schema string `json:"schema"`
		diagnose.Judgement
	}{Schema, complete(j)})
}

func (r *Run) concluded() *Run {
	run := *r
	run.Cells = slices.Clone(r.Cells)
	run.Conclude()
	return &run
}

// Replace writes a file whole, or leaves it as it was.
func Replace(path string, render func(io.Writer) error) error {
	var content bytes.Buffer
	if err := render(&content); err != nil {
		return fmt.Errorf("rendering %s: %w", path, err)
	}
	if err := secret.WriteFile(path, content.Bytes()); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}

// EncodeJSON writes v in the layout of all of Seatrial's JSON.
func EncodeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
