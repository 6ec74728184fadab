package cli

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/scenario/domains"
	"github.com/seatrial/seatrial/internal/scenario/dualstack"
	"github.com/seatrial/seatrial/internal/scenario/volume"
)

const recordings = "../../data/recordings"

func TestARecordedRunIsJudgedAsItWasLive(t *testing.T) {
	for _, name := range append(fault.Codes(), "healthy") {
		t.Run(name, func(t *testing.T) {
			own, _ := fault.Load(name)
			if slices.Contains([]string{config.ContractSuite, config.ProviderUpgradeSuite, config.MoveSuite}, own.Cell) {
				t.Skip("only its suite shows it, by comparing moments that no bundle holds; package release has its fixture")
			}
			if own.Cause != "" || slices.Contains([]string{dualstack.Rule.Code, domains.Rule.Code, volume.Rule.Code}, name) {
				t.Skip("its cause has another fault's recording, or else a fixture in its suite's package")
			}
			dir := filepath.Join(recordings, name)
			live, err := cell.ReadResult(dir)
			if err != nil {
				t.Fatal(err)
			}
			status, stdout, stderr := seatrial(t, "diagnose", dir, "-o", "json")
			var replayed report.Diagnosis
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
			if differences := replayed.Clusters[0].Differences; len(differences) > 0 {
				t.Error(differences)
			}
			for _, then := range live.Checks {
				if !slices.ContainsFunc(replayed.Checks, func(now check.Result) bool { return now.ID == then.ID && now.Status == then.Status }) {
					t.Errorf("%s is not %s", then.ID, then.Status)
				}
			}
		})
	}
}
