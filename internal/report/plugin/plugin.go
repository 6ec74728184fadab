// Package plugin is Seatrial's side of the contract between Sonobuoy and a plugin: the definition, progress, results and the done file.
package plugin

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/report"
)

// Definition is the plugin's file for `sonobuoy run --plugin`. image must be a valid reference.
func Definition(image string) []byte {
	text, err := data.Files.ReadFile("sonobuoy/plugin.yaml")
	if err != nil {
		panic(err)
	}
	return bytes.ReplaceAll(text, []byte("${SEATRIAL_IMAGE}"), []byte(image))
}

// Worker is Sonobuoy's container in the plugin's pod.
type Worker struct{ results, port string }

// FromEnvironment finds the worker by the variables that Sonobuoy sets.
func FromEnvironment() Worker {
	return Worker{
		results: cmp.Or(os.Getenv("SONOBUOY_RESULTS_DIR"), os.Getenv("RESULTS_DIR"), "/tmp/sonobuoy/results"),
		port:    cmp.Or(os.Getenv("SONOBUOY_PROGRESS_PORT"), "8099"),
	}
}

// Tell reports the checks so far, of total. The worker may not be listening yet, and the results do not depend on it.
func (w Worker) Tell(ctx context.Context, message string, total int, checks []check.Result) {
	update := struct {
		Message   string   `json:"msg"`
		Total     int      `json:"total"`
		Completed int      `json:"completed"`
		Failures  []string `json:"failures,omitempty"`
	}{Message: message, Total: total}
	// Sonobuoy shows what is completed as passed.
	for _, result := range checks {
		switch result.Status {
		case check.Pass:
			update.Completed++
		case check.Skipped:
			update.Total--
		case check.Fail:
			update.Failures = append(update.Failures, result.ID)
		}
	}
	body, _ := json.Marshal(update) // strings and numbers
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://localhost:"+w.port+"/progress", bytes.NewReader(body))
	if err != nil {
		return
	}
	request.Header.Set("Content-Type", "application/json")
	if answer, err := http.DefaultClient.Do(request); err == nil {
		_ = answer.Body.Close()
	}
}

// Finish hands over the JUnit. The worker reads the done file once, so that appears whole.
func (w Worker) Finish(outcome report.Cell) error {
	results, err := filepath.Abs(w.results)
	if err != nil {
		return err
	}
	if err := (&report.Run{Cells: []report.Cell{outcome}, Seconds: outcome.Seconds}).Write(results); err != nil {
		return err
	}
	return renameio.WriteFile(filepath.Join(results, "done"), []byte(filepath.Join(results, "junit.xml")), 0o644, renameio.WithTempDir(results))
}
