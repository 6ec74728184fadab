package reboot

import (
	"strings"
	"testing"
	"time"
)

func parse(flags string, env map[string]string) (Options, error) {
	return Parse(strings.Fields(flags), func(key string) (string, bool) {
		value, set := env[key]
		return value, set
	})
}

func TestAVariableWinsOverItsFlagAsInKured(t *testing.T) {
	o := must(parse("--period=1m", map[string]string{"KURED_NODE_ID": "a", "KURED_PERIOD": "2m", "KURED_BLOCKING_POD_SELECTOR": "a=b,c=d"}))
	if o.node != "a" || o.period != 2*time.Minute || len(o.blockingPods) != 0 {
		t.Errorf("got %+v", o)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for flags, want := range map[string]string{
		"--node-id=": "KURED_NODE_ID", "--period=0": "--period", "--concurrency=0": "--concurrency", "--annotate-only": "--update-check-command",
		"--reboot-days=s": "day of the week", "--end-time=25:00": "time of day", "--time-zone=Nowhere": "Nowhere",
		"--reboot-days=tues": "day of the week", "--end-time=5:30pm": "time of day", "--end-time=5PM": "time of day",
		"--blocking-pod-selector=!": "selector", "now": "unexpected argument",
	} {
		if _, err := parse("--node-id=a "+flags, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", flags, err, want)
		}
	}
	if _, err := parse("--node-id=a", map[string]string{"KURED_LOCK_TTL": "soon"}); err == nil || !strings.Contains(err.Error(), "KURED_LOCK_TTL") {
		t.Errorf("got %v", err)
	}
}

func TestWindow(t *testing.T) {
	monday := time.Date(2026, time.January, 5, 23, 59, 59, 500, time.UTC)
	for flags, want := range map[string]bool{
		"": true, "--reboot-days=mon,": true, "--start-time=05:30pm": true, "--reboot-days=0,tu,Wednesday": false, "--end-time=5pm": false,
		"--start-time=22 --end-time=2am": true, "--start-time=22 --end-time=9am --time-zone=Asia/Tokyo --reboot-days=tue": true,
		"--start-time=22 --end-time=2am --time-zone=Asia/Tokyo": false, "--start-time=9:00 --time-zone=Asia/Tokyo": false,
	} {
		if got := must(parse("--node-id=a "+flags, nil)).window.contains(monday); got != want {
			t.Errorf("%q: got %t", flags, got)
		}
	}
}
