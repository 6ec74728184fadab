package replay

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/report"
)

// A bundle with no checksums still says much of what it should hold, since its files tell of one run.

// lostFiles finds what such a bundle lacks, apart from its Journal.
func lostFiles(saved snapshot.Saved, run *report.Cell, tests conformance.Outcome) (gaps []snapshot.Gap) {
	if saved.Checksums {
		return nil
	}
	s := saved.Snapshot
	_, configured := fileAt(saved, "config.yaml")
	if run == nil {
		// A cell's Intent has both.
		if s.Intent().Required && !s.Intent().Since.IsZero() || configured && saved.JournalName != "" {
			gaps = append(gaps, gap(saved, ResultFile, "is missing, so what the run came to is not known"))
		}
		return gaps
	}
	if len(tests.Checks) == 0 && slices.ContainsFunc(conformance.IDs(), func(id string) bool { return passed(run, id) }) {
		gaps = append(gaps, gap(saved, ConformanceFolder, "is missing"))
	}
	if run.Verdict != diagnose.Pass {
		return gaps
	}
	// Objects are saved by kind, and these are the last that every working cluster has.
	for _, saving := range []struct {
		name, last string
		side       snapshot.Side
	}{{"management.yaml", "Secret", s.Management()}, {"workload.yaml", "ServiceAccount", s.Workload()}} {
		if saving.side.Collected(saving.last) && len(saving.side.List(saving.last)) == 0 || endsWithinALine(saved, saving.name) {
			gaps = append(gaps, gap(saved, saving.name, "is cut short"))
		}
	}
	return gaps
}

func endsWithinALine(saved snapshot.Saved, name string) bool {
	file, found := fileAt(saved, name)
	if !found {
		return false
	}
	text, err := file.Text()
	return err != nil || !strings.HasSuffix(text, "\n")
}

// crossCheck says how the Journals of such a bundle fall short of its result and its Snapshot, if they do.
func crossCheck(saved snapshot.Saved, run *report.Cell, r recorded, journals []string) string {
	// hack/record keeps of a Journal only its operations, or else probes that failed. It also removes the path of the evidence.
	trimmed, needed := run.Evidence == "", invariantIDs
	if !trimmed || len(journals) > 0 && len(r.invariants.Checks) == 0 {
		needed = slices.Concat(cluster.ProbeIDs(), invariantIDs)
	}
	lost := slices.IndexFunc(run.Checks, func(then check.Result) bool {
		return slices.Contains(needed, then.ID) && !notRun(then) && !has(r.probes.Checks, then.ID) && !has(r.invariants.Checks, then.ID)
	})
	switch {
	case len(journals) == 0 && (lost >= 0 || !trimmed):
		return "is missing"
	case lost >= 0:
		return "is cut short: it has nothing of " + run.Checks[lost].ID
	case trimmed:
		return ""
	}

	// The Snapshot was made of the same events as the Journal.
	seen, present := versionsIn(journals)
	s := saved.Snapshot
	for _, o := range slices.Concat(s.Management().All(), s.Workload().All()) {
		if !seen[version{string(o.GetUID()), o.GetResourceVersion()}] {
			return fmt.Sprintf("has lost lines: it lacks %s %s as the Snapshot has it", o.GetKind(), o.GetName())
		}
	}
	if s.Cluster() != nil && passed(run, leaks.ID) {
		for _, o := range leaks.Belonging(s, s.Cluster().GetName(), s.Management().All(), nil) {
			if present[string(o.GetUID())] != "" {
				return fmt.Sprintf("is cut short: it lacks the deletion of %s %s", o.GetKind(), o.GetName())
			}
		}
	}
	return ""
}

type version struct{ UID, ResourceVersion string }

// versionsIn returns each version of an object in some Journals, and by UID the side and kind of those that remain at the end.
func versionsIn(journals []string) (seen map[version]bool, present map[string]string) {
	type object struct{ Metadata version }
	seen, present = map[version]bool{}, map[string]string{}
	for _, text := range journals {
		for line := range strings.Lines(text) {
			var entry struct {
				Type, Side, Kind string
				Object           object
				Objects          []object
			}
			if json.Unmarshal([]byte(line), &entry) != nil { // what it held is then found lacking
				continue
			}
			watch := entry.Side + "/" + entry.Kind
			if entry.Type == "listed" {
				maps.DeleteFunc(present, func(_, from string) bool { return from == watch })
			}
			for _, o := range append(entry.Objects, entry.Object) {
				seen[o.Metadata], present[o.Metadata.UID] = true, watch
			}
			if entry.Type == "deleted" {
				delete(present, entry.Object.Metadata.UID)
			}
		}
	}
	return seen, present
}

func passed(run *report.Cell, id string) bool {
	return slices.ContainsFunc(run.Checks, func(r check.Result) bool { return r.ID == id && r.Status == check.Pass })
}
