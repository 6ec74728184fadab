package observe

import (
	"encoding/json"
	"io"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/entry"
	"github.com/seatrial/seatrial/internal/judge/network"
	"github.com/seatrial/seatrial/internal/judge/sample"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// The types of an Entry.
const (
	Began    = entry.Began
	Listed   = entry.Listed
	Changed  = entry.Changed
	Deleted  = entry.Deleted
	GapBegan = entry.GapBegan
	GapEnded = entry.GapEnded
	Probed   = entry.Probed
	// ProbesEnded has Evidence.
	ProbesEnded = entry.ProbesEnded
	// Sampled has Samples, and the other two an Operation. Operations do not overlap.
	Sampled        = entry.Sampled
	OperationBegan = entry.OperationBegan
	OperationEnded = entry.OperationEnded
	// Checked has Checks and Causes, which replace those of any earlier one.
	Checked = entry.Checked
)

const journalFormat = entry.Format

// Entry is one line of the Journal.
type Entry struct {
	Time time.Time `json:"time"`
	Type string    `json:"type"`
	// Format is set in the first line.
	Format string `json:"format,omitempty"`
	Side   string `json:"side,omitempty"`
	Kind   string `json:"kind,omitempty"`
	// Objects replaces all that was known of the kind.
	Objects   []*unstructured.Unstructured `json:"objects,omitempty"`
	Object    *unstructured.Unstructured   `json:"object,omitempty"`
	Dials     []network.Dial               `json:"dials,omitempty"`
	Evidence  *network.Evidence            `json:"evidence,omitempty"`
	Samples   []sample.Series              `json:"samples,omitempty"`
	Operation *journal.Operation           `json:"operation,omitempty"`
	Checks    []check.Result               `json:"checks,omitempty"`
	Causes    []diagnose.Cause             `json:"causes,omitempty"`
	Error     string                       `json:"error,omitempty"`
}

// Journal appends entries as they happen, one JSON object a line.
type Journal struct {
	mu      sync.Mutex
	encoder *json.Encoder
	err     error
}

// NewJournal starts a Journal. With a nil writer it records nothing.
func NewJournal(w io.Writer) *Journal {
	j := &Journal{}
	if w != nil {
		j.encoder = json.NewEncoder(secret.NewWriter(w))
	}
	j.Append(Entry{Type: Began, Format: journalFormat})
	return j
}

// Append adds an entry at the present time, unless it has a time.
func (j *Journal) Append(entry Entry) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.encoder != nil && j.err == nil {
		if entry.Time.IsZero() {
			entry.Time = time.Now().UTC()
		}
		j.err = j.encoder.Encode(entry)
	}
}

// Close stops the recording, and returns the error that stopped it earlier, if any.
func (j *Journal) Close() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.encoder = nil
	return j.err
}
