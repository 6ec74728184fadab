package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/network"
	"github.com/seatrial/seatrial/internal/judge/period"
)

// Journal holds what the invariants need of the lines that were written to it. It is safe for concurrent use.
type Journal struct {
	// Waivers has the reason for each invariant that Judge is to mark as waived. Set it before the first use.
	Waivers map[string]string

	mu         sync.Mutex
	history    history.History
	operations []operation
	probes     *network.Evidence
	steps      diagnose.Judgement
	began      bool
	// incomplete is what Read found to be lost.
	incomplete string
	// partial is the start of a line whose end has not been written.
	partial []byte
	lines   int
	err     error
}

// operation lasts until period.Never while it is open.
type operation struct {
	Operation
	period.Period
}

func (o operation) open() bool { return o.To.Equal(period.Never) }

func (o operation) title() string {
	if o.Name == "" {
		return o.Kind
	}
	return o.Kind + " " + o.Name
}

// New returns an empty Journal.
func New() *Journal { return &Journal{} }

// Read reads a stored Journal. One that lacks its start, or ends within a line as when a run is killed, shows violations and proves nothing.
func Read(name string, r io.Reader) (*Journal, error) {
	j := New()
	_, err := io.Copy(j, r)
	if err == nil && json.Valid(j.partial) {
		_, err = j.Write([]byte("\n"))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	switch {
	case len(bytes.TrimSpace(j.partial)) > 0:
		j.incomplete = fmt.Sprintf("is cut short in line %d", j.lines+1)
	case j.history.Now.IsZero():
		j.incomplete = "is empty"
	case !j.began:
		j.incomplete = "lacks its first line"
	}
	return j, nil
}

// Incomplete says how a Journal that was Read shows that it is not whole, as in "is empty". It is empty otherwise.
// Only a bundle's checksums show that whole lines are lost.
func (j *Journal) Incomplete() string { return j.incomplete }

// Steps returns the checks and causes that were last given to Cluster.RecordSteps.
func (j *Journal) Steps() diagnose.Judgement {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.steps
}

// Write takes JSON lines as they are appended, in pieces of any size. After a bad line it takes no more, and nothing passes.
func (j *Journal) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	rest := p
	for j.err == nil {
		piece, after, whole := bytes.Cut(rest, []byte("\n"))
		j.partial = append(j.partial, piece...)
		if !whole {
			return len(p), nil
		}
		j.lines++
		if err := j.add(j.partial); err != nil {
			j.err = fmt.Errorf("line %d: %w", j.lines, err)
			break
		}
		j.partial, rest = j.partial[:0], after
	}
	return len(p) - len(rest), j.err
}

func (j *Journal) add(text []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil
	}
	var line struct {
		history.Line
		Format    string            `json:"format"`
		Operation *Operation        `json:"operation"`
		Evidence  *network.Evidence `json:"evidence"`
		Checks    []check.Result    `json:"checks"`
		Causes    []diagnose.Cause  `json:"causes"`
	}
	if err := json.Unmarshal(text, &line); err != nil {
		return err
	}
	last := len(j.operations) - 1
	open := last >= 0 && j.operations[last].open()
	switch {
	case line.Type == "" || line.Time.IsZero():
		return errors.New("an entry of a Journal needs a type and a time")
	case line.Type == entry.Began && line.Format != entry.Format:
		return fmt.Errorf("the format is %q, and this version reads %q", line.Format, entry.Format)
	case line.Type == entry.Began:
		j.began = true
	case line.Type == entry.Checked:
		j.steps = diagnose.Judgement{Verdict: diagnose.VerdictOf(line.Checks), Checks: line.Checks, Causes: line.Causes}
	case line.Type == entry.OperationBegan && line.Operation == nil:
		return errors.New("an operation begins, and the entry does not say which")
	case line.Type == entry.OperationBegan && open:
		return fmt.Errorf("an operation begins before the %s has ended", j.operations[last].title())
	case line.Type == entry.OperationBegan:
		j.operations = append(j.operations, operation{*line.Operation, period.Of(line.Time, period.Never)})
	case line.Type == entry.OperationEnded && !open:
		return errors.New("an operation ends that has not begun")
	case line.Type == entry.OperationEnded:
		j.operations[last].To = line.Time
	case line.Type == entry.ProbesEnded:
		j.probes = line.Evidence
	}
	return j.history.Add(line.Line)
}
