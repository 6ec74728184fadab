package soak_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

const (
	// starvedQuota is in microseconds for each 100 ms: a fifteenth of two cores, which is what emulation leaves of them.
	starvedQuota = 2 * 100_000 / 15
	// The stall is short, so that the cell is judged while it is starved.
	starvedFor = 130 * time.Second
	shortStall = "\ndefaults:\n  timeouts: {stall: 1m}\n"
)

// limitCPU gives the lab's containers a quota, and returns what lifts it.
func (r *run) limitCPU() (lift func()) {
	group := "seatrial-" + cache.Hash(r.lab().Dir())
	file, none := filepath.Join("/sys/fs/cgroup", group, "cpu.max"), "max"
	if _, err := os.Stat("/sys/fs/cgroup/cgroup.controllers"); err != nil {
		file, none = filepath.Join("/sys/fs/cgroup/cpu", group, "cpu.cfs_quota_us"), "-1"
	}
	must(r.t, os.WriteFile(file, fmt.Append(nil, starvedQuota), 0o644))
	return func() { _ = os.WriteFile(file, []byte(none), 0o644) } // the cgroup goes with the lab
}

func TestStarved(t *testing.T) {
	for _, phase := range []string{"set-up", "template"} {
		t.Run(phase, func(t *testing.T) {
			r := prepare(t)
			text, err := os.ReadFile(smoke)
			must(t, err)
			config := filepath.Join(t.TempDir(), "smoke.yaml")
			must(t, os.WriteFile(config, append(text, shortStall...), 0o600))
			// The template is applied as soon as the providers' step is done.
			if !r.start(config).reach(0) || phase == "template" && !r.until("done in") {
				t.Fatalf("it exited %d before the phase", r.end())
			}
			lift := r.limitCPU()
			defer lift()
			defer time.AfterFunc(starvedFor, lift).Stop()

			r.mustBeHonest(r.end())
			if written := r.report(); written.Verdict != diagnose.Pass && !strings.Contains(written.Reason+written.Cells[0].Reason, "too busy") {
				t.Error("it did not pass, and does not say that the machine was too busy")
			}
		})
	}
}
