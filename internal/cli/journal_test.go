package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDiagnoseJudgesABundlesJournal(t *testing.T) {
	const (
		began  = `{"time":"2026-03-01T12:00:00Z","type":"began","format":"seatrial/v1"}` + "\n"
		outage = `{"time":"2026-03-01T12:00:01Z","type":"operation-began","operation":{"kind":"scale","budget":{"apiMilliseconds":10000}}}
{"time":"2026-03-01T12:00:30Z","type":"sampled","samples":[{"probe":"api","spans":[{"from":"2026-03-01T12:00:05Z","to":"2026-03-01T12:00:25Z","error":"EOF"}]}]}
{"time":"2026-03-01T12:00:30Z","type":"operation-ended"}
`
	)
	for _, c := range []struct {
		journal, want string
		status        int
	}{
		{"", "it needs a run's Journal", 0},
		{"\n", "journal.jsonl is empty", 3},
		{began, "journal.jsonl is cut short: it has nothing of pod-network", 3},
		{began + outage, "The API did not answer for 20000 ms", 1},
		{began + "{\n" + outage, "journal.jsonl: line 2", 2},
	} {
		dir := t.TempDir()
		err := os.CopyFS(dir, os.DirFS(filepath.Join(recordings, "healthy")))
		if err == nil && c.journal != "" {
			err = os.WriteFile(filepath.Join(dir, "journal.jsonl"), []byte(c.journal), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		if status, stdout, stderr := seatrial(t, "diagnose", dir, "-o", "json"); status != c.status || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("status %d, want %d and %q in:\n%s%s", status, c.status, c.want, stdout, stderr)
		}
	}
}
