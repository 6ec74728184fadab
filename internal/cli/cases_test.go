package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// unpackCases returns the folder of one archive of the cases that may lie beside the checkout.
func unpackCases(t *testing.T, name string) string {
	t.Helper()
	archive := filepath.Join("..", "..", "..", "shared", "cases", name+".tar.xz")
	if _, err := os.Stat(archive); err != nil {
		t.Skipf("not run: the cases are not beside this checkout: %v", err)
	}
	dir := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "tar", "-xf", archive, "-C", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return filepath.Join(dir, name)
}

// eachCase runs a subtest for each line of an archive's expected.tsv.
func eachCase(t *testing.T, name string, test func(t *testing.T, dir, expected string)) {
	t.Helper()
	dir := unpackCases(t, name)
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil || len(table) == 0 {
		t.Fatalf("there are no cases: %v", err)
	}
	for line := range strings.Lines(string(table)) {
		folder, expected, _ := strings.Cut(strings.TrimSpace(line), "\t")
		t.Run(folder, func(t *testing.T) { test(t, filepath.Join(dir, folder), expected) })
	}
}

func TestEachCaseGetsItsVerdict(t *testing.T) {
	eachCase(t, "verdicts", func(t *testing.T, dir, expected string) {
		status, stdout, stderr := seatrial(t, "diagnose", dir, "-o", "json")
		var judged struct{ Warnings []any }
		if err := json.Unmarshal([]byte(stdout), &judged); err != nil && status == 0 {
			t.Fatal(err)
		}
		right := map[string]bool{"pass": status == 0, "fail": status == 1, "not-pass": status != 0, "noted": status != 0 || len(judged.Warnings) > 0}
		if !right[expected] {
			t.Errorf("want %s; it exited %d: %s%s", expected, status, stdout, stderr)
		}
	})
}

func TestEachCasesCauseIsNamed(t *testing.T) {
	eachCase(t, "causes", func(t *testing.T, dir, expected string) {
		want := strings.Split(expected, "\t")
		_, stdout, stderr := seatrial(t, "diagnose", dir, "-o", "json")
		var judged diagnose.Judgement
		if err := json.Unmarshal([]byte(stdout), &judged); err != nil || string(judged.Verdict) != want[0] {
			t.Fatalf("want %s: %s%s", want[0], stdout, stderr)
		}
		if judged.Verdict == diagnose.Pass {
			return
		}
		message := []rune(judged.Causes[0].Message)
		if len(message) > 600 || !regexp.MustCompile(want[1]).MatchString(string(message[:min(len(message), 400)])) || len(judged.Causes[0].Evidence) == 0 {
			t.Errorf("want %s: %+v", want[1], judged.Causes[0])
		}
	})
}

func TestNoOutputHasACasesSecret(t *testing.T) {
	eachCase(t, "secrets", func(t *testing.T, dir, text string) {
		outputs := outputsOf(t, dir)
		if wantNone(t, outputs, text); !strings.Contains(outputs["diagnose.text"], "REDACTED") {
			t.Errorf("the diagnosis quotes no message with a credential: %s", outputs["diagnose.text"])
		}
	})
}
