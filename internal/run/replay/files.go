// Package replay judges saved files: dumps of clusters, conformance results, and the bundles of a run.
package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/report"
)

// The names in a bundle.
const (
	ResultFile  = "cell.json"
	JournalFile = "journal.jsonl"
	// MovedJournalFile goes on from JournalFile once the cluster has another management cluster.
	MovedJournalFile = "journal-moved.jsonl"
	// ConformanceFolder has the results of Kubernetes' own tests.
	ConformanceFolder = "conformance"
)

// Files judges each cluster in the files, and each run of the conformance tests. A bundle's own run is a part of its judgement.
func Files(files snapshot.Files) ([]report.Saved, error) {
	found, err := findConformance(&files)
	if err != nil {
		return nil, err
	}
	var clusters []snapshot.Saved
	if mayBeTestsOnly := len(found.Results) > 0 && files.Management == "" && files.Workload == ""; !mayBeTestsOnly || found.Others {
		if clusters, err = snapshot.LoadAll(files); err != nil && (!mayBeTestsOnly || !errors.Is(err, snapshot.ErrNoCluster)) {
			return nil, err
		}
	}
	var judged []report.Saved
	loose := slices.Clone(found.Results)
	for _, saved := range clusters {
		var tests conformance.Outcome
		if i := slices.IndexFunc(loose, func(r *conformance.Results) bool { return r.Source == path.Join(saved.Source, ConformanceFolder) }); i >= 0 {
			tests = loose[i].Judge()
			loose = slices.Delete(loose, i, i+1)
		}
		one, err := judge(saved, tests)
		if err != nil {
			return nil, err
		}
		judged = append(judged, one)
	}
	if files.Cluster == "" || len(judged) == 0 {
		for _, results := range loose {
			judged = append(judged, report.Conformance(results))
		}
	}
	if len(clusters) == 0 {
		return judged, nil
	}
	return withUnread(judged, clusters[0].Unread, found.Results)
}

// withUnread refuses a pass beside files that were not read. Any other verdict is still worth giving, and names them.
func withUnread(judged []report.Saved, unread snapshot.UnreadError, tests []*conformance.Results) ([]report.Saved, error) {
	// Sonobuoy saves the cluster's objects among its results.
	unread = slices.DeleteFunc(slices.Clone(unread), func(name string) bool {
		return slices.ContainsFunc(tests, func(r *conformance.Results) bool { return r.Sonobuoy && strings.HasPrefix(name, r.Source+"/") })
	})
	if len(unread) == 0 {
		return judged, nil
	}
	i := slices.IndexFunc(judged, func(s report.Saved) bool { return s.Verdict != diagnose.Pass })
	if i < 0 {
		return nil, unread
	}
	judged[i].Missing = append(judged[i].Missing, snapshot.Gap{Message: unread.Error() + "."})
	return judged, nil
}

// ErrDiffers is the error of a bundle that does not give what its run gave.
var ErrDiffers = errors.New("its bundle does not replay")

// Verify returns ErrDiffers unless a bundle gives the verdict and each check that its run did.
func Verify(bundle string) error {
	judged, err := Files(snapshot.Files{Dir: bundle})
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDiffers, err)
	}
	said := judged[0].Differences
	if len(said) == 0 {
		return nil
	}
	for _, gap := range judged[0].Missing {
		said = append(said, gap.Message)
	}
	return fmt.Errorf("%w: %s", ErrDiffers, strings.Join(said, "; "))
}

// findConformance leaves standard input to be read again.
func findConformance(files *snapshot.Files) (found conformance.Found, err error) {
	// Kubectl's output can be large, and is read only once.
	if files.Dir == "" || slices.Contains([]string{".json", ".yaml", ".yml"}, path.Ext(files.Dir)) {
		return found, nil
	}
	// A pipe, such as a shell's <(...), can be read only once too, so it takes the place of standard input.
	if info, err := os.Stat(files.Dir); err == nil && info.Mode()&fs.ModeNamedPipe != 0 && files.Dir != "-" {
		if files.Management == "-" || files.Workload == "-" {
			return found, nil
		}
		pipe, err := os.Open(files.Dir)
		if err != nil {
			return found, err
		}
		defer func() { _ = pipe.Close() }()
		files.Dir, files.Stdin = "-", pipe
	}
	if files.Dir != "-" {
		return conformance.Find(files.Dir, nil)
	}
	piped, err := limit.ReadPipe(files.Stdin)
	if err != nil {
		return found, err
	}
	files.Stdin = bytes.NewReader(piped)
	return conformance.Find(files.Dir, bytes.NewReader(piped))
}
