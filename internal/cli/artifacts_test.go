package cli

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/report/owned"
)

// contents reads every file of a folder but Seatrial's hidden ones.
func contents(dir string) map[string]string {
	files := map[string]string{}
	for _, name := range owned.Files(os.DirFS(dir), ".") {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); !strings.HasPrefix(name, owned.Dir) {
			files[name] = string(text)
		}
	}
	return files
}

// putRun writes a run's folder with no record, whose one cell has a bundle.
func putRun(t *testing.T, dir, name string) {
	t.Helper()
	put(t, map[string]string{
		dir + "/report.json": strings.ReplaceAll(firstReport, `"a"`, `"`+name+`"`), dir + "/cells/" + name + "/ginkgo.log": dir,
		dir + "/cells/" + name + "/config.yaml": "format: seatrial/v1\ncell: {}",
	})
}

func requireStatus(t *testing.T, want int, command string) (stderr string) {
	t.Helper()
	status, _, stderr := seatrial(t, strings.Fields(command)...)
	if status != want {
		t.Fatalf("%s: status %d, want %d: %s", command, status, want, stderr)
	}
	return stderr
}

func TestAFileOfTheUsersIsNeverReplaced(t *testing.T) {
	inScratch(t)
	t.Setenv("PATH", "")
	putRun(t, "old", "a")
	for _, name := range []string{"summary.md", "junit.xml", "report.json", "report.html", "cells", "cells/a/config.yaml", "summary.md/inner"} {
		for _, used := range []bool{false, true} {
			out := t.TempDir()
			if used && name != "cells" && name != "summary.md/inner" {
				requireStatus(t, 0, "report old --artifacts "+out)
			}
			mine := contents(out)[name] + "mine"
			put(t, map[string]string{filepath.Join(out, name): mine})
			before := contents(out)
			for _, command := range []string{"report old", "run --config two.yaml"} {
				if said := requireStatus(t, badUsage, command+" --artifacts "+out); !strings.Contains(said, "is in the way") || !maps.Equal(contents(out), before) {
					t.Errorf("%s with %s: %s", command, name, said)
				}
			}
		}
	}
}

func TestAReportWithoutBundlesRemovesNone(t *testing.T) {
	inScratch(t)
	putRun(t, "old", "a")
	putRun(t, "other", "b")
	file, err := os.Create("saved.tar.gz")
	if err != nil {
		t.Fatal(err)
	}
	packed := gzip.NewWriter(file)
	archive := tar.NewWriter(packed)
	if err := errors.Join(archive.AddFS(os.DirFS("other")), archive.Close(), packed.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	requireStatus(t, 0, "report old --artifacts out")
	requireStatus(t, 0, "report saved.tar.gz --artifacts out")
	if got := contents("out"); got["cells/a/ginkgo.log"] != "old" || !strings.Contains(got["report.json"], `"name": "b"`) {
		t.Errorf("got %v", slices.Sorted(maps.Keys(got)))
	}

	// A run that has its bundles is a whole replacement. A lone report of that run finds them again.
	put(t, map[string]string{"out/cells/a/notes.txt": "mine"})
	requireStatus(t, 0, "report other --artifacts out")
	put(t, map[string]string{"lone/report.json": contents("out")["report.json"]})
	requireStatus(t, 0, "report lone --artifacts out")
	got := contents("out")
	if got["cells/a/ginkgo.log"] != "" || got["cells/a/notes.txt"] != "mine" || got["cells/b/ginkgo.log"] != "other" || !strings.Contains(got["report.json"], `"cells/b"`) {
		t.Errorf("got %v", slices.Sorted(maps.Keys(got)))
	}
}

func TestAFolderWithNoRecordIsReusedAndItsRunOutlastsOneThatGetsNowhere(t *testing.T) {
	inScratch(t)
	t.Setenv("PATH", "")
	putRun(t, "old", "a")
	requireStatus(t, 0, "report old --artifacts out")
	if err := os.RemoveAll("out/" + owned.Dir); err != nil {
		t.Fatal(err)
	}
	mine := map[string]string{
		"out/cells/a/notes.txt": "mine", "out/cells/copy/config.yaml": "format: seatrial/v1", "out/cells/copy/ginkgo.log": "mine", "out/seatrial-lab/my.log": "mine",
	}
	put(t, mine)
	put(t, map[string]string{"out/seatrial-lab/engine.log": "old"})
	requireStatus(t, inconclusive, "run --config two.yaml --artifacts out")
	for name := range mine {
		if _, err := os.Stat(name); err != nil {
			t.Error(err)
		}
	}
	retired, _ := filepath.Glob("out/.seatrial/run.old/*/cells/a/ginkgo.log")
	if got := contents("out"); got["cells/a/ginkgo.log"]+got["seatrial-lab/engine.log"] != "" || len(retired) != 1 {
		t.Errorf("got %v, with %v retired", slices.Sorted(maps.Keys(got)), retired)
	}
	if run, err := artifacts.Read(nil, "out"); err != nil || run.History != nil || len(run.Cells) != 2 {
		t.Errorf("the retired run was read: %+v, %v", run, err)
	}
}

func TestASnapshotReplacesOnlyASnapshot(t *testing.T) {
	s, err := snapshot.Load(snapshot.Files{Dir: "../../data/recordings/healthy"})
	if err != nil {
		t.Fatal(err)
	}
	earlier, mine := t.TempDir(), t.TempDir()
	put(t, map[string]string{mine + "/workload.yaml": "mine"})
	if err := errors.Join(s.Save(earlier), artifacts.SaveSnapshot(earlier, s), artifacts.SaveSnapshot(earlier, s)); err != nil {
		t.Error(err)
	}
	if err := artifacts.SaveSnapshot(mine, s); !errors.Is(err, owned.ErrForeign) || !maps.Equal(contents(mine), map[string]string{"workload.yaml": "mine"}) {
		t.Error(err)
	}
}

func TestImagesSaveAndCleanLeaveTheUsersFiles(t *testing.T) {
	inScratch(t)
	put(t, map[string]string{"cache/steps/etcd-0123456789abcdef/etcd": "", "cache/steps/etcd-0123456789abcdef.files": "", "cache/steps/build.sh": "mine"})
	requireStatus(t, 0, "clean --images")
	if got := contents("cache"); !maps.Equal(got, map[string]string{"steps/build.sh": "mine"}) {
		t.Errorf("got %v", got)
	}
	if said := requireStatus(t, badUsage, "images save two.yaml --config absent.yaml"); !strings.Contains(said, "two.yaml is in the way") {
		t.Error(said)
	}
}

// requireBothProviders takes two folders, each with a run of one cell under the same ID and name. That in aws failed.
func requireBothProviders(t *testing.T, name string) {
	t.Helper()
	for _, paths := range []string{"aws docker --artifacts both", "docker aws", "both", "both docker"} {
		status, stdout, stderr := seatrial(t, strings.Fields("report -o json "+paths)...)
		var run report.Run
		if err := json.Unmarshal([]byte(stdout), &run); err != nil || status != 1 || len(run.Cells) != 2 || run.Provider != "aws, docker" {
			t.Fatalf("%s: status %d: %.2000s%s", paths, status, stdout, stderr)
		}
		for _, c := range run.Cells {
			if c.Name != name+"@"+c.Provider || c.Flaky || len(c.Attempts) > 0 {
				t.Errorf("%s: got %s on %s with %d attempts", paths, c.Name, c.Provider, len(c.Attempts))
			}
		}
	}
	// The copy of an earlier release's bundle loses the digests of its Secrets.
	digest := regexp.MustCompile(`(?m)^.*([Hh]ash: |sha256:|REDACTED).*\n`)
	same := func(a, b string) bool { return digest.ReplaceAllString(a, "") == digest.ReplaceAllString(b, "") }
	for _, provider := range []string{"aws", "docker"} {
		if got, want := contents("both/cells/"+name+"@"+provider), contents(provider+"/cells/"+name); len(got) == 0 || !maps.EqualFunc(got, want, same) {
			t.Errorf("the bundle of %s was not copied", provider)
		}
	}
}

func TestAPassOnOneProviderHidesNoFailureOnAnother(t *testing.T) {
	for _, id := range []string{"", "7"} {
		inScratch(t)
		for provider, edit := range map[string]*strings.Replacer{
			"aws": strings.NewReplacer(`"pass"`, `"fail"`), "docker": strings.NewReplacer("T00:00", "T00:02"),
		} {
			putRun(t, provider, "a")
			put(t, map[string]string{
				provider + "/report.json": strings.Replace(edit.Replace(firstReport), `"lab"`, `"id": "`+id+`", "provider": "`+provider+`", "lab"`, 1),
			})
		}
		requireBothProviders(t, "a")
	}
}

func TestTheSampleRunsOnTwoProvidersFail(t *testing.T) {
	runs := unpackCases(t, "runs")
	inScratch(t)
	t.Chdir(runs)
	requireBothProviders(t, "smoke")
}
