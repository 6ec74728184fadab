package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/report"
)

// firstReport is as the first release wrote it, with none of the later keys.
const firstReport = `{"schema": "seatrial/v1", "verdict": "pass", "checks": [], "causes": [], "warnings": [], "version": "v0", "lab": "sealed",
"started": "2026-01-01T00:00:00Z", "seconds": 99, "cells": [{"schema": "seatrial/v1", "name": "a", "suites": [], "seconds": 90, "verdict": "pass",
"checks": [{"id": "dns", "status": "pass", "message": ""}], "components": [], "evidence": "elsewhere/cells/a/"}]}`

func put(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAFirstReleasesRunIsReportedWithItsBundle(t *testing.T) {
	inScratch(t)
	put(t, map[string]string{
		"old/report.json": "\ufeff" + strings.ReplaceAll(firstReport, "\n", "\r\n"), "old/cells/a/config.yaml": "cell: {workerMachineCount: 1}",
		"old/coverage/report.json": `{"lines": 1}`, "out/metadata.json": `{"job": "mine"}`,
	})
	for _, from := range []string{"old", "out"} {
		status, stdout, stderr := seatrial(t, "report", from, "--artifacts", "out", "-o", "json")
		var run report.Run
		if err := json.Unmarshal([]byte(stdout), &run); status != 0 || err != nil || run.Cells[0].Config["workerMachineCount"] != 1.0 {
			t.Fatalf("got %d: %s%s", status, stdout, stderr)
		}
	}
	for file, want := range map[string]string{
		"report.json": `"bundle": "cells/a"`, "report.html": "dns", "junit.xml": `name="dns"`, "summary.md": "1 passed",
		"metadata.json": `"job": "mine"`, "cells/a/config.yaml": "workerMachineCount",
	} {
		if text, err := os.ReadFile("out/" + file); err != nil || !strings.Contains(string(text), want) {
			t.Errorf("%s does not have %s: %v", file, want, err)
		}
	}
}

func TestAReportCannotNameFilesOutsideItsFolders(t *testing.T) {
	inScratch(t)
	put(t, map[string]string{
		"private/config.yaml": "planted", "name/cells/a/config.yaml": "cell: {}", "link/cells/a/config.yaml": "cell: {}",
		"bundle/report.json": strings.Replace(firstReport, `"evidence"`, `"bundle": "../private", "evidence"`, 1),
		"name/report.json":   strings.Replace(firstReport, `"name": "a"`, `"name": "../../escaped", "bundle": "cells/a"`, 1),
		"link/report.json":   firstReport,
	})
	if err := os.Symlink("../../../private/config.yaml", "link/cells/a/leak"); err != nil {
		t.Fatal(err)
	}
	for from, want := range map[string]int{"bundle": 0, "name": 0, "link": 3} {
		status, _, stderr := seatrial(t, "report", from, "--artifacts", "out/"+from)
		copied, _ := filepath.Glob("out/*/cells/*/*")
		if _, absent := os.Stat("out/escaped"); status != want || absent == nil || len(copied) > 0 {
			t.Errorf("%s: got %d and %v: %s", from, status, copied, stderr)
		}
	}
}

func TestMistakesAboutReportsAndShardsExitTwo(t *testing.T) {
	inScratch(t)
	put(t, map[string]string{
		"old/report.json": firstReport, "cut/report.json": firstReport[:200], "empty/notes.txt": "",
		"newer/report.json": strings.Replace(firstReport, "seatrial/v1", "seatrial/v2", 1), "other/report.json": strings.Replace(firstReport, `"a"`, `"z"`, 1),
	})
	for command, want := range map[string]string{
		"report": "nothing to report on", "report absent": "absent", "report empty": "empty holds no run's report.json", "report cut": "cut/report.json:2: unexpected end",
		"report newer": "use a newer Seatrial", "report --compare old": "takes two runs", "report old other --artifacts old": "would write over",
		"run --config two.yaml --shard 0/2": "write I/N", "run --config two.yaml --shard 3/2": "write I/N", "run --config two.yaml --shard 2": "write I/N",
		"run --config two.yaml --durations old": "add --shard", "run --config two.yaml --shard 1/2 --durations empty": "--durations: empty holds no",
		"run --config two.yaml --rerun-failed empty": "--rerun-failed: empty holds no", "run --config two.yaml --rerun-failed other": "had none of these cells",
	} {
		if status, _, stderr := seatrial(t, strings.Fields(command)...); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s: got %d and %q", command, status, stderr)
		}
	}
}

func TestTheListHasAShardsCellsAndWhatIsImpossible(t *testing.T) {
	inScratch(t)
	put(t, map[string]string{"matrix.yaml": header + "- {cni: {name: cilium}, matrix: {template: [classic, topology], installedBy: [Seatrial, Hook]}}\n"})
	status, stdout, stderr := seatrial(t, "run", "--config", "matrix.yaml", "--list", "--shard", "1/2", "-o", "json")
	var list struct{ Cells, Impossible []report.Impossible }
	if err := json.Unmarshal([]byte(stdout), &list); status != 0 || err != nil || len(list.Cells) != 2 || list.Cells[1].Name != "topology-hook" ||
		len(list.Impossible) != 1 || list.Impossible[0].Name != "classic-hook" || !strings.Contains(list.Impossible[0].Reason, "no spec.topology") {
		t.Errorf("got %d: %s%s", status, stdout, stderr)
	}
	if status, _, stderr := seatrial(t, "lint", "matrix.yaml"); status != 0 {
		t.Errorf("lint: got %d: %s", status, stderr)
	}
}

func TestSonobuoysArchivesAreReported(t *testing.T) {
	const samples = "../../../shared/samples/sonobuoy/"
	if _, err := os.Stat(samples); err != nil {
		t.Skip("not run: the samples in ../shared are absent")
	}
	if status, stdout, stderr := seatrial(t, "report", samples+"results-quick-no-failures.tar.gz", samples+"results-4-e2e-failures.tar.gz", "-o", "markdown"); status != 1 ||
		!strings.Contains(stdout, "Cells: 1 passed, 1 failed") || !strings.Contains(stdout, "1 spec ran") {
		t.Errorf("got %d: %s%s", status, stdout, stderr)
	}
}
