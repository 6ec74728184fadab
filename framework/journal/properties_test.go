package journal_test

import (
	"bytes"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

var seeds = flag.Uint64("seeds", 2, "how many histories to generate for each case")

func eachWorld(t *testing.T, play, fault string, sizes []int, test func(*testing.T, *world)) {
	for _, size := range sizes {
		for seed := range *seeds {
			t.Run(fmt.Sprintf("%s,%s,size %d,seed %d", play, fault, size, seed), func(t *testing.T) {
				w := newWorld(seed, size, fault)
				if plays[play](w); w.fault != "" {
					t.Fatal("the fault was never injected")
				}
				test(t, w)
			})
		}
	}
}

func withStatus(j diagnose.Judgement, status check.Status) []string {
	var ids []string
	for _, r := range j.Checks {
		if r.Status == status {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

func codes(causes []diagnose.Cause) []string {
	var all []string
	for _, c := range causes {
		all = append(all, c.Code)
	}
	return all
}

// follow judges a world as a run does, while it is written. It returns the last judgement and the first that failed while open.
func follow(t *testing.T, w *world) (final, early diagnose.Judgement) {
	t.Helper()
	live, lines := journal.New(), w.record()
	var ended diagnose.Judgement
	var failed []string
	for _, text := range lines {
		if _, err := live.Write(text); err != nil {
			t.Fatal(err)
		}
		switch {
		case bytes.Contains(text, []byte(`"type":"operation-ended"`)):
			ended = live.Judge()
		case ended.Verdict == "" && bytes.Contains(text, []byte(`"type":"sampled"`)):
			j := live.Judge()
			if got := slices.Concat(withStatus(j, check.Pass), withStatus(j, check.Unproven)); len(got) > 0 {
				t.Fatalf("%v were decided while the operation was open", got)
			}
			if failed = append(failed, withStatus(j, check.Fail)...); j.Verdict == diagnose.Fail && early.Verdict == "" {
				early = j
			}
		}
	}
	final = live.Judge()
	for _, id := range failed {
		if !slices.Contains(withStatus(final, check.Fail), id) {
			t.Fatalf("%s failed on the way and not at the end: %+v", id, early.Causes)
		}
	}
	stored, err := journal.Read("journal.jsonl", bytes.NewReader(bytes.Join(lines, nil)))
	if err != nil {
		t.Fatal(err)
	}
	if again := stored.Judge(); !reflect.DeepEqual(again, ended) || !reflect.DeepEqual(stored.Outages(), live.Outages()) {
		t.Errorf("read again, it is\n%+v\nand at the operation's end it was\n%+v", again, ended)
	}
	return final, early
}

var bothSizes = []int{1, 3}

func TestLegalHistoriesPass(t *testing.T) {
	for play := range plays {
		eachWorld(t, play, "", bothSizes, func(t *testing.T, w *world) {
			j, _ := follow(t, w)
			if !slices.Equal(withStatus(j, check.Pass), journal.IDs(w.op.Kind)) || j.Verdict != diagnose.Pass || len(j.Warnings) > 0 {
				t.Errorf("%+v", slices.DeleteFunc(j.Checks, func(r check.Result) bool { return r.Status == check.Pass }))
			}
		})
	}
}

// Whether a violation is certain while its operation is open.
const early, late = true, false

var violations = []struct {
	fault, code string
	plays, ids  []string
	sizes       []int
	early       bool
}{
	{"worker early", "upgrade-out-of-order", []string{"replace", "in place"}, []string{"control-plane-first"}, bothSizes, early},
	{"CCM early", "version-skew", []string{"replace", "in place"}, []string{"control-plane-first"}, bothSizes, early},
	{"minor skipped", "version-skew", []string{"replace", "in place"}, []string{"control-plane-first"}, bothSizes, early},
	{"workers together", "reboot-concurrent", []string{"replace", "in place", "reboot", "disruptive"}, []string{"one-at-a-time"}, bothSizes, early},
	{"voters together", "reboot-concurrent", []string{"reboot"}, []string{"one-at-a-time", "etcd-quorum", "api-available"}, []int{3}, early},
	{"voters allowed together", "etcd-quorum-lost", []string{"reboot"}, []string{"etcd-quorum", "api-available"}, []int{3}, early},
	{"pods stay", "reboot-without-drain", []string{"replace", "in place", "reboot", "opt out", "scale", "disruptive"}, []string{"drained-before-down"}, bothSizes, early},
	{"no cordon", "reboot-without-drain", []string{"replace", "in place", "reboot", "disruptive"}, []string{"drained-before-down"}, bothSizes, early},
	{"blocker evicted", "reboot-without-drain", []string{"reboot"}, []string{"drained-before-down"}, bothSizes, early},
	{"API away", "unknown", []string{"reboot"}, []string{"api-available"}, []int{3}, early},
	{"API away", "unknown", []string{"reboot"}, []string{"api-available"}, []int{1}, late},
	{"workload away", "network-broken", []string{"replace", "reboot", "remediate"}, []string{"workload-available"}, bothSizes, early},
	{"API flickers", "unknown", []string{"reboot"}, []string{"api-available"}, []int{3}, early},
	{"workload flickers", "network-broken", []string{"reboot"}, []string{"workload-available"}, bothSizes, early},
	{"no restart", "reboot-never-happened", []string{"reboot"}, []string{"node-rebooted"}, bothSizes, late},
	{"not asked", "unknown", []string{"reboot"}, []string{"node-rebooted"}, bothSizes, early},
	{"ID changes", "provider-id-mismatch", []string{"reboot"}, []string{"node-rebooted"}, bothSizes, early},
	{"taint returns", "unknown", []string{"reboot"}, []string{"node-rebooted"}, bothSizes, early},
	{"left cordoned", "node-left-cordoned", []string{"in place", "reboot"}, []string{"uncordoned"}, bothSizes, late},
	{"uncordoned early", "unknown", []string{"reboot", "disruptive"}, []string{"uncordoned"}, []int{3}, early},
	{"needless drain", "unknown", []string{"harmless"}, []string{"uncordoned"}, bothSizes, early},
	{"cordon lifted", "unknown", []string{"opt out"}, []string{"uncordoned"}, bothSizes, early},
}

func TestOneViolationFailsItsInvariantWithItsCause(t *testing.T) {
	for _, c := range violations {
		for _, play := range c.plays {
			eachWorld(t, play, c.fault, c.sizes, func(t *testing.T, w *world) {
				j, first := follow(t, w)
				if !slices.Equal(withStatus(j, check.Fail), c.ids) || !slices.Equal(codes(j.Causes), []string{c.code}) {
					t.Fatalf("%v failed, with %+v; unproven are %v", withStatus(j, check.Fail), j.Causes, withStatus(j, check.Unproven))
				}
				if cause := j.Causes[0]; cause.Fix == "" || len(cause.Consequences) < len(c.ids)-1 {
					t.Errorf("it lacks a fix or a consequence: %+v", cause)
				}
				if c.early && !slices.Equal(codes(first.Causes), []string{c.code}) {
					t.Errorf("while open, the causes were %+v", first.Causes)
				}
			})
		}
	}
}

func TestEveryInvariantAndCodeHasAFault(t *testing.T) {
	judged := func(play, fault string, size int) []string {
		w := newWorld(0, size, fault)
		plays[play](w)
		j := read(t, w.text()).Judge()
		return slices.Concat(withStatus(j, check.Fail), codes(j.Causes), codes(j.Warnings))
	}
	for play := range plays {
		if got := judged(play, "", 3); len(got) > 0 {
			t.Errorf("%s with no fault shows %v", play, got)
		}
	}
	shown := judged("reboot", "address changes", 3)
	for _, c := range violations {
		shown = append(shown, judged(c.plays[0], c.fault, c.sizes[0])...)
	}
	wanted := journal.IDs(journal.Upgrade, journal.Reboot, journal.OSUpdate, journal.Scale, journal.Remediation)
	for _, rule := range journal.Rules() {
		wanted = append(wanted, rule.Code)
	}
	for _, name := range wanted {
		if !slices.Contains(shown, name) {
			t.Errorf("no fault shows %s", name)
		}
	}
}

func TestAChangedAddressIsTheLabsFault(t *testing.T) {
	eachWorld(t, "reboot", "address changes", bothSizes, func(t *testing.T, w *world) {
		j, _ := follow(t, w)
		if j.Verdict != diagnose.Inconclusive || !slices.Equal(codes(j.Warnings), []string{"node-address-changed"}) ||
			!slices.Equal(withStatus(j, check.Unproven), []string{"node-rebooted"}) {
			t.Errorf("%+v", j)
		}
	})
}

func TestADisruptiveUpdateThatWasNotSeenIsNotProved(t *testing.T) {
	eachWorld(t, "disruptive", "update unseen", bothSizes, func(t *testing.T, w *world) {
		if j, _ := follow(t, w); j.Verdict != diagnose.Inconclusive || !slices.Equal(withStatus(j, check.Unproven), []string{"drained-before-down"}) {
			t.Errorf("%+v", j)
		}
	})
}

func TestWhatNobodyObservedNeverPasses(t *testing.T) {
	for source, needs := range map[string][]string{
		"Node":                {"control-plane-first", "one-at-a-time", "drained-before-down", "node-rebooted", "uncordoned"},
		"Pod":                 {"control-plane-first", "drained-before-down"},
		sample.Heartbeat:      {"one-at-a-time", "drained-before-down", "node-rebooted"},
		sample.Etcd:           {"etcd-quorum"},
		sample.API:            {"api-available"},
		sample.NewConnections: {"workload-available"},
	} {
		for _, play := range []string{"replace", "reboot"} {
			eachWorld(t, play, "", []int{3}, func(t *testing.T, w *world) {
				quiet := period.Union(w.window)
				for _, outage := range w.apiDown {
					quiet = quiet.Minus(outage.Widen(5*time.Second, 40*time.Second))
				}
				room := quiet.Longest()
				w.now = room.From.Add(w.seconds(0, room.Length().Seconds()-10))
				blind := period.Union(w.next(6, 10))
				w.now, w.unwatched[source], w.unsampled[source] = w.window.To.Add(8*time.Second), blind, blind
				j, _ := follow(t, w)
				passed := withStatus(j, check.Pass)
				if j.Verdict != diagnose.Inconclusive || slices.ContainsFunc(needs, func(id string) bool { return slices.Contains(passed, id) }) {
					t.Errorf("blind to %s %s, the verdict is %s, and %v pass: %+v", source, blind[0], j.Verdict, passed, j.Causes)
				}
			})
		}
	}
}
