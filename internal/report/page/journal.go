package page

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
)

// The watches that the timeline rests on, as SIDE/KIND.
const (
	machineWatch = "management/Machine"
	nodeWatch    = "workload/Node"
	podWatch     = "workload/Pod"
)

// entry is a line of the Journal. Its objects are decoded only if they matter.
type entry struct {
	Time                     time.Time
	Type, Format, Side, Kind string
	Object                   json.RawMessage
	Objects                  []json.RawMessage
	Operation                journal.Operation
	Samples                  []series
	Evidence                 *rounds
}

// object has the fields that are read of a Machine, a Node or a pod.
type object struct {
	Metadata struct {
		Namespace, Name, UID string
		Labels, Annotations  map[string]string
		CreationTimestamp    time.Time
		DeletionTimestamp    *time.Time
		OwnerReferences      []struct{ Kind, Name string }
	}
	Spec struct {
		NodeName, ClusterName string
		Unschedulable         bool
		Taints                []struct{ Key string }
	}
	Status struct {
		Phase      string
		Conditions []condition
		NodeRef    struct{ Name string }
		NodeInfo   struct{ KubeletVersion, BootID string }
	}
}

type condition struct{ Type, Status, Reason string }

func (o *object) id() string {
	return o.Metadata.Namespace + "/" + o.Metadata.Name + "/" + o.Metadata.UID
}

func (o *object) condition(name string) condition {
	for _, c := range o.Status.Conditions {
		if c.Type == name {
			return c
		}
	}
	return condition{}
}

// record is what is kept of a Journal. It grows with changes, and not with time.
type record struct {
	snapshot     *snapshot.Snapshot
	began, ended time.Time
	operations   track
	// gaps and present are by watch. present holds the objects that exist, by their id.
	gaps     map[string]*track
	present  map[string]map[string]*object
	machines map[string]*machine
	nodes    map[string]*node
	addons   []*addon
	// leaving has the pods that a drain has asked to go, by their id.
	leaving map[string]*departure
	samples map[source][]sample
	rounds  *rounds
}

func newRecord(s *snapshot.Snapshot) *record {
	return &record{
		snapshot: s, gaps: map[string]*track{machineWatch: {}, nodeWatch: {}, podWatch: {}}, present: map[string]map[string]*object{},
		machines: map[string]*machine{}, nodes: map[string]*node{}, addons: addonsOf(s.Intent()),
		leaving: map[string]*departure{}, samples: map[source][]sample{},
	}
}

// readFile keeps all that comes before a line that it cannot read.
func (r *record) readFile(name string) error {
	if err := regular(name); err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewReader(file)
	for n := 1; ; n++ {
		line, end := lines.ReadBytes('\n')
		if end != nil && !errors.Is(end, io.EOF) {
			return end
		}
		switch err := r.add(line); {
		case err != nil && end != nil && !json.Valid(line):
			return fmt.Errorf("%s is cut off in line %d, as when a run is killed", journalFile, n)
		case err != nil:
			return fmt.Errorf("line %d of %s cannot be read: %w", n, journalFile, err)
		case end != nil && r.began.IsZero():
			return fmt.Errorf("%s is empty", journalFile)
		case end != nil:
			return nil
		}
	}
}

func (r *record) add(line []byte) error {
	if len(bytes.TrimSpace(line)) == 0 {
		return nil
	}
	var e entry
	switch err := json.Unmarshal(line, &e); {
	case err != nil:
		return err
	case e.Type == "" || e.Time.IsZero():
		return errors.New("it has no type or no time")
	case r.began.IsZero() && e.Format != report.Schema:
		return fmt.Errorf("the format is %q, and this version reads %q", e.Format, report.Schema)
	case r.began.IsZero():
		r.began = e.Time
	}
	r.ended = later(r.ended, e.Time)
	watch := e.Side + "/" + e.Kind
	switch e.Type {
	case "operation-began":
		r.operations.set(e.Time, state{operation, strings.TrimSpace(e.Operation.Kind + " " + e.Operation.Name)})
	case "operation-ended":
		r.operations.set(e.Time)
	case "sampled":
		r.addSamples(e.Samples)
	case "probes-ended":
		if r.rounds = e.Evidence; r.rounds != nil {
			r.rounds.at = e.Time
		}
	case "gap-began", "gap-ended":
		if gaps := r.gaps[watch]; gaps != nil && e.Type == "gap-began" {
			gaps.set(e.Time, state{unobserved, e.Kind + "s"})
		} else if gaps != nil {
			gaps.set(e.Time)
		}
	case "listed", "changed", "deleted":
		return r.follow(watch, e)
	}
	return nil
}

func (r *record) follow(watch string, e entry) error {
	see := map[string]func(o *object, at time.Time, gone bool){machineWatch: r.seeMachine, nodeWatch: r.seeNode, podWatch: r.seePod}[watch]
	if see == nil {
		return nil
	}
	if e.Type != "listed" {
		e.Objects = []json.RawMessage{e.Object}
	}
	objects, told := make([]object, len(e.Objects)), map[string]bool{}
	for i, raw := range e.Objects {
		if err := json.Unmarshal(raw, &objects[i]); err != nil {
			return err
		}
		told[objects[i].id()] = true
	}
	if r.present[watch] == nil {
		r.present[watch] = map[string]*object{}
	}
	present := r.present[watch]
	if e.Type == "listed" {
		for id, o := range present {
			if !told[id] {
				delete(present, id)
				see(o, e.Time, true)
			}
		}
	}
	for i := range objects {
		o := &objects[i]
		if present[o.id()] = o; e.Type == "deleted" {
			delete(present, o.id())
		}
		see(o, e.Time, e.Type == "deleted")
	}
	if watch == podWatch {
		for _, a := range r.addons {
			a.settle(e.Time)
		}
	}
	return nil
}

// lastSeen is the Journal's end, or the start of a gap from which a watch never came back.
func (r *record) lastSeen(watch string) time.Time {
	for _, gap := range r.gaps[watch].until(r.ended) {
		if gap.Open {
			return gap.From
		}
	}
	return r.ended
}
