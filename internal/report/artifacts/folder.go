package artifacts

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/owned"
)

// LabFolder has the lab's logs, when the lab may be at fault.
const LabFolder = "seatrial-lab"

// Folder is a run's folder, which may also hold the user's files.
type Folder struct{ *owned.Folder }

// Open makes the folder if need be. It must be closed.
func Open(dir string) (Folder, error) {
	folder, err := owned.Open(dir, owned.Output{Name: "run", Recognize: recognizeRun, Claimable: evidenceFile.MatchString})
	return Folder{folder}, err
}

// SaveSnapshot replaces the Snapshot in a folder.
func SaveSnapshot(dir string, s *snapshot.Snapshot) error {
	folder, err := owned.Open(dir, owned.Output{Name: "snapshot", Recognize: recognizeSnapshot})
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Put(s.Save, owned.All)
}

var (
	// evidenceFile matches what a cell may write to its bundle, and what diagnose would read as a part of it.
	evidenceFile = regexp.MustCompile(`\.(jsonl?|ya?ml|log|xml)$|^[^/]+/[^/]+/conformance/`)

	// The rest tell Seatrial's files in a folder that has no record of them.
	snapshotFile = regexp.MustCompile(`^((snapshot|checksums)\.json|management\.yaml|workload\.yaml|logs/[^/]+/[^/]+\.log)$`)
	bundleFile   = regexp.MustCompile(snapshotFile.String() +
		`|^((cell|ginkgo)\.json|config\.yaml|journal(-moved)?\.jsonl|(ginkgo|crash|(nodes|controllers)/.+)\.log|(conformance|faults)/.+)$`)
	labFile     = regexp.MustCompile(`^(engine|management-(console|node|pods))\.log$`)
	ownFormat   = regexp.MustCompile(`(format|"schema"): "?` + report.Schema)
	reportMarks = map[string]*regexp.Regexp{
		reportFile:    regexp.MustCompile(report.Schema),
		"junit.xml":   regexp.MustCompile(`<testsuites name="seatrial"`),
		"summary.md":  regexp.MustCompile(`^# \S+ Seatrial .*\n\nCells: `),
		"report.html": regexp.MustCompile(`· Seatrial</title>`),
	}
)

// recognizeRun goes by report.json. A bundle that it does not name is a copy that the user keeps.
func recognizeRun(dir string) (names []string) {
	run := reportIn(dir)
	if run == nil {
		return nil
	}
	for name, mark := range reportMarks {
		if holds(filepath.Join(dir, name), mark) {
			names = append(names, name)
		}
	}
	for bundle, c := range bundles(run) {
		// The report of a run that was killed does not have the bundles of the cells that were under way.
		if c.Dir != "" || holds(filepath.Join(dir, bundle, report.ConfigFile), ownFormat) {
			names = append(names, matching(dir, bundle, bundleFile)...)
		}
	}
	return append(names, matching(dir, LabFolder, labFile)...)
}

func recognizeSnapshot(dir string) []string {
	if !holds(filepath.Join(dir, "snapshot.json"), ownFormat) {
		return nil
	}
	return matching(dir, ".", snapshotFile)
}

// reportIn returns nil if a folder has no report that can be read.
func reportIn(dir string) *report.Run {
	file := filepath.Join(dir, reportFile)
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	if found, err := unmerged(file); err == nil {
		return found[0]
	}
	return nil
}

func holds(file string, mark *regexp.Regexp) bool {
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return false
	}
	text, err := os.ReadFile(file)
	return err == nil && mark.Match(text)
}

// matching lists the files of a subfolder whose paths in it match.
func matching(dir, sub string, pattern *regexp.Regexp) []string {
	tree, err := fs.Sub(os.DirFS(dir), sub)
	if err != nil {
		return nil
	}
	names := slices.DeleteFunc(owned.Files(tree, "."), func(name string) bool { return !pattern.MatchString(name) })
	for i, name := range names {
		names[i] = path.Join(sub, name)
	}
	return names
}
