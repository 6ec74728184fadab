package diagnose_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func codes(causes []diagnose.Cause) []string {
	var out []string
	for _, c := range causes {
		out = append(out, c.Code)
	}
	return out
}

func show(t *testing.T, j diagnose.Judgement) string {
	t.Helper()
	out, err := json.MarshalIndent(j, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

func TestRecordings(t *testing.T) {
	root := filepath.Join("..", "..", "..", "shared", "recordings")
	if _, err := os.Stat(root); err != nil {
		t.Skipf("the prototype's recordings are not beside this checkout: %v", err)
	}
	for _, tc := range []struct {
		folder    string
		expectCCM bool
		verdict   diagnose.Verdict
	}{
		{"healthy", false, diagnose.Pass},
		{"healthy", true, diagnose.Pass},
		{"starting", false, diagnose.Inconclusive},
		{"ccm-bypassed", false, diagnose.Pass},
		{"ccm-bypassed", true, diagnose.Fail},
		{"ccm-missing", false, diagnose.Fail},
		{"ccm-unschedulable", false, diagnose.Fail},
		{"ccm-forbidden", false, diagnose.Fail},
		{"provider-id-mismatch", false, diagnose.Fail},
		{"cni-missing", false, diagnose.Fail},
		{"resource-set-source-missing", false, diagnose.Fail},
		{"drain-blocked", false, diagnose.Fail},
	} {
		t.Run(tc.folder, func(t *testing.T) {
			s, err := snapshot.Load(snapshot.Files{Dir: filepath.Join(root, tc.folder), ExpectCCM: tc.expectCCM})
			if err != nil {
				t.Fatal(err)
			}
			var want []string
			if tc.verdict == diagnose.Fail {
				want = []string{tc.folder}
			}
			j := diagnose.Judge(s)
			if j.Verdict != tc.verdict || !slices.Equal(codes(j.Causes), want) {
				t.Errorf("want %s %v, got %s", tc.verdict, want, show(t, j))
			}
		})
	}
}
