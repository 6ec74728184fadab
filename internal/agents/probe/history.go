package probe

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const writeInterval = 200 * time.Millisecond

// Span is a line of a history: a time through which a probe had one outcome, on the Node's clock.
type Span struct {
	Probe string    `json:"probe"`
	From  time.Time `json:"from"`
	To    time.Time `json:"to"`
	Error string    `json:"error,omitempty"`
	Boot  string    `json:"boot,omitempty"`
}

// history has a file for each run of the program, so nothing ever follows a line that a reboot tore.
type history struct {
	file    *os.File
	mu      sync.Mutex
	pending []Span
}

// historyFiles lists the files from the oldest on.
func historyFiles(dir string) ([]string, error) { return filepath.Glob(filepath.Join(dir, "*.jsonl")) }

func newHistory(dir string) (*history, error) {
	earlier, err := historyFiles(dir)
	if err := errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return nil, err
	}
	// With the random part, a cursor does not fit a new machine that has an old one's name.
	file, err := os.Create(filepath.Join(dir, fmt.Sprintf("%06d-%s.jsonl", len(earlier), rand.Text())))
	return &history{file: file}, err
}

func (h *history) add(span Span) {
	h.mu.Lock()
	defer h.mu.Unlock()
	i := slices.IndexFunc(h.pending, func(s Span) bool {
		return s.Probe == span.Probe && s.To.Equal(span.From) && (s.Error == "") == (span.Error == "")
	})
	if i < 0 {
		h.pending = append(h.pending, span)
	} else {
		h.pending[i].To = span.To
	}
}

// keep writes until ctx ends. It does not sync: a reboot does, and etcd may be waiting for the same disk.
func (h *history) keep(ctx context.Context) (err error) {
	defer func() { err = errors.Join(err, h.file.Close()) }()
	encoder := json.NewEncoder(h.file)
	for tick, last := time.Tick(writeInterval), false; !last; {
		select {
		case <-tick:
		case <-ctx.Done():
			last = true
		}
		h.mu.Lock()
		spans := h.pending
		h.pending = nil
		h.mu.Unlock()
		for _, span := range spans {
			if err := encoder.Encode(span); err != nil {
				return err
			}
		}
	}
	return nil
}
