package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/fault"
	"github.com/seatrial/seatrial/internal/leaks"
)

const recordings = "../../data/recordings"

func TestARecordedRunIsJudgedAsItWasLive(t *testing.T) {
	for _, name := range append(fault.Codes(), "healthy") {
		t.Run(name, func(t *testing.T) {
			own, _ := fault.Load(name)
			if slices.Contains([]string{config.ContractSuite, config.ProviderUpgradeSuite, config.MoveSuite}, own.Cell) {
				t.Skip("only its suite shows it, by comparing moments that no bundle holds; package release has its fixture")
			}
			dir := filepath.Join(recordings, name)
			live, err := cell.ReadResult(dir)
			if err != nil {
				t.Fatal(err)
			}
			status, stdout, stderr := seatrial(t, "diagnose", dir, "-o", "json")
			var replayed diagnose.Judgement
			if err := json.Unmarshal([]byte(stdout), &replayed); err != nil {
				t.Fatal(err, stderr)
			}

			wantStatus, wantCodes := 1, []string{name}
			if name == "healthy" {
				wantStatus, wantCodes = 0, nil
			}
			var codes []string
			for _, cause := range replayed.Causes {
				codes = append(codes, cause.Code)
			}
			if status != wantStatus || replayed.Verdict != live.Verdict || !slices.Equal(codes, wantCodes) {
				t.Errorf("status %d, %s and %v; want %d, %s and %v", status, replayed.Verdict, codes, wantStatus, live.Verdict, wantCodes)
			}
			for _, then := range live.Checks {
				// A suite's own checks are in no file, and an invariant is only in a Journal that got as far as its operation.
				if slices.Contains(ownChecks(live.Suites), then.ID) || strings.HasPrefix(then.Message, "not run:") && slices.Contains(journal.IDs(live.Suites...), then.ID) {
					continue
				}
				if slices.Contains(cluster.ProbeIDs(), then.ID) && !own.Probe || then.ID == leaks.ID {
					then.Status = check.Skipped // a recording has no deletion, and probes only where they show the fault
				}
				if !slices.ContainsFunc(replayed.Checks, func(now check.Result) bool { return now.ID == then.ID && now.Status == then.Status }) {
					t.Errorf("%s is not %s", then.ID, then.Status)
				}
			}
		})
	}
}

func ownChecks(suites []string) (ids []string) {
	for _, suite := range suites {
		ids = append(ids, cell.OperationIDs(suite)...)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(journal.IDs(suites...), id) })
}

func TestTheReadmeShowsTodaysDiagnosis(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	_, stdout, _ := seatrial(t, "diagnose", filepath.Join(recordings, "provider-id-mismatch"))
	if cause, _, _ := strings.Cut(stdout, "\n\n  Checks"); !strings.Contains(cause, "Cause") || !strings.Contains(string(readme), cause) {
		t.Errorf("the README lacks:\n%s", cause)
	}
}
