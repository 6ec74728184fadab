package doctor

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

func hostWith(t *testing.T, file, content string) host {
	files := map[string]string{
		"self/status":                       "Uid:\t0\t0\t0\t0\nCapEff:\t000001fffeffffff\n",
		"meminfo":                           "MemTotal: 9000000 kB\nMemAvailable: 8000000 kB\n",
		"sys/fs/inotify/max_user_instances": "512\n",
		"sys/fs/inotify/max_user_watches":   "524288\n",
	}
	files[file] = content
	h := host{proc: t.TempDir()}
	for name, text := range files {
		path := filepath.Join(h.proc, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return h
}

func TestEachLackNamesTheValueAndTheFix(t *testing.T) {
	fromFiles := []examination{{look: privileges}, {look: inotify}, {look: memory}}
	if j := hostWith(t, "other", "").examine(t.Context(), fromFiles); j.Verdict != diagnose.Pass || Err(j) != nil {
		t.Fatalf("a fit host gave %+v", j)
	}
	for _, c := range [][4]string{
		{"self/status", "Uid:\t1000\t1000\n", "this is user 1000", "sudo"},
		{"self/status", "Uid:\t0\nCapEff:\t00000000a80425fb\n", "root lacks CAP_SYS_ADMIN, CAP_NET_ADMIN, CAP_SYS_PTRACE", "privileged container"},
		{"meminfo", "MemAvailable: 1048576 kB\n", "1.0 GiB", "Free 4.0 GiB"},
		{"sys/fs/inotify/max_user_instances", "64\n", "max_user_instances is 64", "sysctl -w fs.inotify.max_user_instances=512"},
	} {
		j := hostWith(t, c[0], c[1]).examine(t.Context(), fromFiles)
		if j.Verdict != diagnose.Inconclusive || Err(j) == nil || len(j.Causes) != 1 ||
			j.Causes[0].Code != "host-limits" || !strings.Contains(j.Causes[0].Message, c[2]) || !strings.Contains(j.Causes[0].Fix, c[3]) {
			t.Errorf("%s: got %+v", c[0], j.Causes)
		}
	}
}

func TestAStockKernelIsFitWithAdvice(t *testing.T) {
	j := hostWith(t, "sys/fs/inotify/max_user_instances", "128\n").examine(t.Context(), []examination{{look: inotify}})
	if j.Verdict != diagnose.Pass || len(j.Warnings) != 1 || !strings.Contains(j.Warnings[0].Fix, "max_user_instances=512") {
		t.Errorf("got %+v", j)
	}
}

func TestWhatNeedsRootIsSkippedWithoutIt(t *testing.T) {
	look := func(context.Context, host) finding { return finding{seen: "tried"} }
	j := hostWith(t, "self/status", "Uid:\t1000\n").examine(t.Context(), []examination{{look: look, privileged: true}})
	if j.Checks[0].Status != check.Skipped {
		t.Errorf("got %+v", j.Checks)
	}
}

func TestACacheUnderAFileIsUnfit(t *testing.T) {
	h := hostWith(t, "file", "")
	h.cache = filepath.Join(h.proc, "file", "cache")
	if found := disk(t.Context(), h); !strings.Contains(found.seen, "cannot be written") || !strings.Contains(found.fix, "SEATRIAL_CACHE") {
		t.Errorf("got %+v", found)
	}
}
