package journal_test

import (
	"bytes"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
)

func FuzzAJournalWithNoSamplesNeverPassesAReboot(f *testing.F) {
	f.Add([]byte(`{"time":"2026-01-01T00:00:00Z","type":"began","format":"seatrial/v1"}
{"time":"2026-01-01T00:00:01Z","type":"listed","side":"workload","kind":"Node","objects":[{"metadata":{"name":"a"},"spec":{"unschedulable":true}}]}
{"time":"2026-01-01T00:00:01Z","type":"listed","side":"workload","kind":"Pod","objects":[{"metadata":{"name":"p"},"spec":{"nodeName":"a"}}]}
{"time":"2026-01-01T00:00:02Z","type":"operation-began","operation":{"kind":"reboot"}}
{"time":"2026-01-01T00:00:03Z","type":"gap-began","side":"workload","kind":"Node"}
{"time":"2026-01-01T00:00:04Z","type":"deleted","side":"workload","kind":"Node","object":{"metadata":{"name":"a"}}}
{"time":"2026-01-01T00:00:05Z","type":"probes-ended","evidence":{"dials":[{"check":"dns","kind":"TCP","from":"a","to":"a"}]}}
{"time":"2026-01-01T00:00:06Z","type":"operation-ended"}
`))
	f.Fuzz(func(t *testing.T, text []byte) {
		j, err := journal.Read("journal.jsonl", bytes.NewReader(text))
		if err != nil {
			return
		}
		j.Probes()
		j.Outages()
		if j.Judge().Verdict == diagnose.Pass && !bytes.Contains(text, []byte("sampled")) {
			t.Error("it passed")
		}
	})
}
