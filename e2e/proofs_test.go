package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func TestACNIThatIsOneProfileFilePasses(t *testing.T) {
	if run := runCells(t, supervisor.Request{Config: "testdata/new-cni.yaml"}, t.TempDir()); run.Verdict != diagnose.Pass {
		t.Errorf("the run's verdict is %s", run.Verdict)
	}
}

func TestACellOfAnImportedConfigPasses(t *testing.T) {
	if run := runCells(t, supervisor.Request{Config: "testdata/imported/trial.yaml"}, t.TempDir()); run.Verdict != diagnose.Pass {
		t.Errorf("the run's verdict is %s", run.Verdict)
	}
}

var pair = regexp.MustCompile(`[a-z]+-\w{5}-(cp|md)[-\w]* to [a-z]+-\w{5}-(cp|md)`)

func TestABrokenNetworkIsNamedWithItsPairs(t *testing.T) {
	wanted := map[string]struct{ start, pairs string }{
		"vxlan":  {"Across Nodes", "md>md md>md"},
		"dns":    {"DNS only", "cp>cp cp>md md>cp md>md"},
		"policy": {"Policy not enforced", "cp>md md>cp"},
	}
	for _, cell := range runCells(t, supervisor.Request{Config: "testdata/broken-networks.yaml"}, t.TempDir()).Cells {
		if cell.Verdict != diagnose.Fail || len(cell.Causes) != 1 || cell.Causes[0].Code != "network-broken" {
			t.Errorf("%s is %s, with the causes %v", cell.Name, cell.Verdict, cell.Causes)
			continue
		}
		message := cell.Causes[0].Message
		listed, _, _ := strings.Cut(message, "The first:")
		var pairs []string
		for _, match := range pair.FindAllStringSubmatch(listed, -1) {
			pairs = append(pairs, match[1]+">"+match[2])
		}
		slices.Sort(pairs)
		if want := wanted[cell.Name]; !strings.HasPrefix(message, want.start) || strings.Join(pairs, " ") != want.pairs {
			t.Errorf("%s: got %q, want %s and the pairs %s", cell.Name, message, want.start, want.pairs)
		}
	}
}

func TestAProvidersOwnKeysPassAndFail(t *testing.T) {
	t.Setenv("GENERATED", filepath.Join(t.TempDir(), "generated.yaml"))
	wanted := map[string]string{
		"holds": "pass", "check-fails": "fail check-failed", "command-fails": "fail command-failed command-failed",
		"refused": "pass", "fails-otherwise": "fail provider-not-running", "works": "fail expectation-unmet",
	}
	run := runCells(t, supervisor.Request{Config: "testdata/own/seatrial.yaml", Before: t.Output()}, t.TempDir())
	for name, want := range wanted {
		cell, _ := run.Find(name)
		got := string(cell.Verdict)
		for _, cause := range cell.Causes {
			got += " " + cause.Code
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
