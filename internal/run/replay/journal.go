package replay

import (
	"path"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
)

var invariantIDs = journal.IDs(journal.Upgrade, journal.Reboot, journal.OSUpdate, journal.Scale, journal.Remediation)

// recorded is what a bundle's Journal comes to.
type recorded struct {
	probes, invariants, steps diagnose.Judgement
	// incomplete says that some of the Journal is lost. gaps says how, unless the checksums already have.
	incomplete bool
	gaps       []snapshot.Gap
}

func readJournal(saved snapshot.Saved, run *report.Cell) (r recorded, err error) {
	r.incomplete = slices.Contains(saved.Damaged, JournalFile) || slices.Contains(saved.Damaged, MovedJournalFile)
	// Lost lines could blame a cluster for a drain that it did do, and the run's result has every real failure.
	if r.incomplete && run != nil {
		return r, nil
	}
	lack := func(name, problem string) {
		if problem != "" {
			r.incomplete, r.gaps = true, append(r.gaps, gap(saved, name, problem))
		}
	}
	var texts []string
	for _, name := range []string{JournalFile, MovedJournalFile} {
		file, found := fileAt(saved, name)
		if !found {
			continue
		}
		text := saved.Journal
		if name != JournalFile {
			if text, err = file.Text(); err != nil {
				return r, err
			}
		}
		j, err := journal.Read(file.Name, strings.NewReader(text))
		if err != nil {
			return r, err
		}
		lack(name, j.Incomplete())
		if name == JournalFile {
			r.probes, r.invariants = j.Probes(), j.Judge()
		}
		if steps := j.Steps(); len(steps.Checks) > 0 {
			r.steps = steps
		}
		texts = append(texts, text)
	}
	if !r.incomplete && !saved.Checksums && run != nil {
		lack(JournalFile, crossCheck(saved, run, r, texts))
	}
	if r.incomplete {
		doubt(r.probes.Checks)
		doubt(r.invariants.Checks)
	}
	return r, nil
}

func doubt(results []check.Result) {
	for i, result := range results {
		if result.Status == check.Pass {
			results[i].Status, results[i].Message = check.Unproven, "the Journal is not whole"
		}
	}
}

func gap(saved snapshot.Saved, name, problem string) snapshot.Gap {
	return snapshot.Gap{Message: path.Join(saved.Source, name) + " " + problem + "."}
}
