package management

import (
	"testing"
	"time"
)

func TestOnlyAStopSinceTheRunBeganIsARestart(t *testing.T) {
	for listed, want := range map[string]bool{
		`{"containers": []}`: true,
		`{"containers": [{"metadata": {"attempt": 1}, "createdAt": "2000000000"}]}`: true,
		`{"containers": [{"metadata": {"attempt": 1}, "createdAt": "900000000"}]}`:  false,
		`{"containers": [{"metadata": {"attempt": 0}, "createdAt": "2000000000"}]}`: false,
		`no runtime answers`: false,
	} {
		if got := restarted(listed, time.Unix(1, 0)); got != want {
			t.Errorf("%s: got %t", listed, got)
		}
	}
}
