package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

func diagnosed(t *testing.T, args ...string) (status int, d report.Diagnosis) {
	t.Helper()
	status, stdout, stderr := seatrial(t, append([]string{"diagnose", "-o", "json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &d); err != nil {
		t.Fatal(err, stderr)
	}
	return status, d
}

func TestDiagnoseJudgesEachBundleOfARun(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"healthy", "provider-id-mismatch", "reboot-without-drain"} {
		if err := os.CopyFS(filepath.Join(dir, "cells", name), os.DirFS(filepath.Join(recordings, name))); err != nil {
			t.Fatal(err)
		}
	}
	status, d := diagnosed(t, dir)
	if status != 1 || d.Verdict != diagnose.Fail || len(d.Clusters) != 3 || len(d.Causes) != 2 || d.Causes[1].Code != "reboot-without-drain" {
		t.Fatalf("status %d, %s, %d clusters and the causes %v", status, d.Verdict, len(d.Clusters), d.Causes)
	}
	_, text, _ := seatrial(t, "diagnose", dir)
	for _, c := range d.Clusters {
		if !strings.Contains(text, "Cluster "+c.Cluster+" in "+c.Source) {
			t.Errorf("%s is not in:\n%s", c.Cluster, text)
		}
	}
	if status, one := diagnosed(t, dir, "--cluster", d.Clusters[0].Cluster); status != 0 || len(one.Clusters) != 1 {
		t.Errorf("the healthy cluster gave status %d and %d clusters", status, len(one.Clusters))
	}
}

func TestDiagnoseSaysHowToFetchTheOtherSide(t *testing.T) {
	for given, lacking := range map[string]string{"management": "workload", "workload": "management"} {
		file := filepath.Join(recordings, "healthy", given+".yaml")
		_, d := diagnosed(t, file)
		_, text, _ := seatrial(t, "diagnose", file)
		if len(d.Missing) != 1 || d.Missing[0].Side != lacking || !strings.Contains(text, d.Missing[0].Command+"\n") {
			t.Errorf("with the %s side: %v, and\n%s", given, d.Missing, text)
		}
	}
}
