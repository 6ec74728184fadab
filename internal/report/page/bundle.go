package page

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/views"
)

const (
	snapshotFile = "snapshot.json"
	journalFile  = "journal.jsonl"
	movedFile    = "journal-moved.jsonl"

	maxGraphLines = 300
)

// evidence is what a cell's bundle adds to its entry in the report.
type evidence struct {
	Timeline *timeline
	Network  *grid
	Graph    *graph
	Logs     []logTail
	// Lacks says what is not shown, and why.
	Lacks []string
}

type graph struct {
	Objects, Unwell, Cut int
	Lines                []graphLine
}

type graphLine struct {
	Text   string
	Unwell bool
}

// noSnapshot stands for one that cannot be read.
func noSnapshot() *snapshot.Snapshot { return snapshot.New(snapshot.Input{}) }

func readBundle(c report.Cell) (e evidence, s *snapshot.Snapshot) {
	lack := func(format string, args ...any) {
		// The page gets published, and where this machine keeps the bundle is of no use there.
		text := strings.ReplaceAll(fmt.Sprintf(format, args...), filepath.Clean(c.Dir)+string(filepath.Separator), "")
		e.Lacks = append(e.Lacks, snapshot.ReduceText(text))
	}
	if info, err := os.Stat(c.Dir); err != nil || !info.IsDir() {
		return evidence{Lacks: []string{"The timeline, the network probes and the object graph: the cell's bundle was not found."}}, noSnapshot()
	}
	s, err := readSnapshot(c.Dir)
	if err != nil {
		lack("The object graph, the logs and the addons outside kube-system: %v.", err)
		s = noSnapshot()
	} else if e.Graph, err = graphOf(s); err != nil {
		lack("The object graph: the Snapshot has no Cluster.")
	}
	blamed := blamedNames(c.Causes)
	if c.Verdict != diagnose.Pass {
		e.Logs = logsOf(s, blamed)
	}

	r := newRecord(s)
	if err := r.readFile(filepath.Join(c.Dir, journalFile)); err != nil && r.began.IsZero() {
		lack("The timeline and the network probes: %v.", err)
		return e, s
	} else if err != nil {
		lack("What happened after %s UTC: %v.", r.ended.UTC().Format("15:04:05"), err)
	}
	if regular(filepath.Join(c.Dir, movedFile)) == nil {
		lack("What happened after the cluster was moved: that is in %s.", movedFile)
	}
	if e.Timeline = timelineOf(r, blamed); e.Timeline == nil {
		lack("The timeline: the Journal has no Machine, Node, pod or sample.")
	}
	if e.Network = gridOf(r.rounds); e.Network == nil && slices.Contains(c.Suites, "network") {
		lack("The network probes: the Journal has none that ran to their end.")
	}
	return e, s
}

// regular refuses a pipe or a device, from which a read might never return.
func regular(file string) error {
	info, err := os.Stat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the bundle has no %s", filepath.Base(file))
	case err == nil && !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file", filepath.Base(file))
	}
	return err
}

func readSnapshot(dir string) (*snapshot.Snapshot, error) {
	if err := regular(filepath.Join(dir, snapshotFile)); err != nil {
		return nil, err
	}
	return snapshot.Load(snapshot.Files{Dir: filepath.Clean(dir)})
}

func snapshotOrEmpty(dir string) *snapshot.Snapshot {
	if dir != "" {
		if s, err := readSnapshot(dir); err == nil {
			return s
		}
	}
	return noSnapshot()
}

// blamedNames are the bare names of the causes' objects.
func blamedNames(causes []diagnose.Cause) (names []string) {
	for _, cause := range causes {
		for _, object := range cause.Objects {
			names = append(names, path.Base(object))
		}
	}
	return names
}

func graphOf(s *snapshot.Snapshot) (*graph, error) {
	objects, err := views.GraphOf(s)
	if err != nil {
		return nil, err
	}
	var tree strings.Builder
	if err := objects.WriteTree(&tree); err != nil {
		return nil, err
	}
	g := &graph{Objects: len(objects.Objects)}
	for line := range strings.Lines(tree.String()) {
		unwell := strings.Contains(line, "  ✗ ")
		if unwell {
			g.Unwell++
		}
		g.Lines = append(g.Lines, graphLine{strings.TrimSuffix(line, "\n"), unwell})
	}
	if g.Cut = max(0, len(g.Lines)-maxGraphLines); g.Cut > 0 {
		g.Lines = g.Lines[:maxGraphLines]
	}
	return g, nil
}
