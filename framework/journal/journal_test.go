package journal_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/period"
)

const (
	began  = `{"time":"2026-03-01T11:00:00Z","type":"began","format":"seatrial/v1"}` + "\n"
	opened = `{"time":"2026-03-01T11:00:01Z","type":"operation-began","operation":{"kind":"reboot"}}` + "\n"
	closed = `{"time":"2026-03-01T11:00:02Z","type":"operation-ended"}` + "\n"
)

func read(t *testing.T, text string) *journal.Journal {
	t.Helper()
	j, err := journal.Read("journal.jsonl", iotest.HalfReader(strings.NewReader(text)))
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func (w *world) text() string { return string(bytes.Join(w.record(), nil)) }

func TestABadLineIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		began + "{\n" + opened:                "line 2: unexpected end",
		began + "{}\n":                        "line 2: an entry",
		began + closed:                        "line 2: an operation ends",
		began + opened + opened:               "line 3: an operation begins before",
		strings.Replace(began, "v1", "v9", 1): "line 1: the format",
		began + `{"time":"2026-03-01T11:00:01Z","type":"changed","side":"workload","kind":"Node","object":[]}` + "\n": "line 2: reading a Node",
	} {
		if _, err := journal.Read("saved.jsonl", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), "saved.jsonl: "+want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

func TestNothingToLookAtIsNoPass(t *testing.T) {
	all := journal.IDs(journal.Reboot)
	for _, c := range []struct {
		text              string
		pending, unproven []string
	}{
		{"", nil, nil},
		{began, nil, nil},
		{began + opened + closed[:30], all, nil},
		{began + opened + strings.TrimSpace(closed), nil, all},
	} {
		j := read(t, c.text).Judge()
		if j.Verdict != diagnose.Inconclusive || !slices.Equal(withStatus(j, check.Pending), c.pending) || !slices.Equal(withStatus(j, check.Unproven), c.unproven) {
			t.Errorf("%s: %+v", c.text, j)
		}
	}
}

func TestAJournalThatIsNotWholeProvesNothing(t *testing.T) {
	w := newWorld(0, 3, "")
	w.beginUpgrade()
	w.end()
	whole := w.text()
	_, headless, _ := strings.Cut(whole, "\n")
	for text, want := range map[string]string{whole: "", whole + opened[:30]: "is cut short", headless: "lacks its first line", "\n": "is empty"} {
		j := read(t, text)
		if passed := withStatus(j.Judge(), check.Pass); !strings.HasPrefix(j.Incomplete(), want) || (len(passed) > 0) != (want == "") {
			t.Errorf("it %q and %v pass, want %q", j.Incomplete(), passed, want)
		}
	}
}

func TestAnUpgradeThatMovedNothingIsUnproven(t *testing.T) {
	w := newWorld(0, 3, "")
	w.beginUpgrade()
	w.end()
	if got := withStatus(read(t, w.text()).Judge(), check.Pass); !slices.Equal(got, []string{"etcd-quorum", "api-available", "workload-available"}) {
		t.Errorf("%v pass", got)
	}
}

func TestNothingPassesAfterABadLine(t *testing.T) {
	w := newWorld(0, 1, "")
	optOut(w)
	j := read(t, w.text())
	if _, err := j.Write([]byte("?\n")); err == nil || len(withStatus(j.Judge(), check.Pass)) > 0 {
		t.Errorf("%v, and %+v", err, j.Judge())
	}
}

func TestTheWorstOperationDecides(t *testing.T) {
	w := newWorld(0, 1, "cordon lifted")
	optOut(w)
	j := read(t, began+opened+closed+w.text()).Judge()
	if !slices.Equal(withStatus(j, check.Fail), []string{"uncordoned"}) || len(withStatus(j, check.Pass)) > 0 {
		t.Errorf("%+v", j)
	}
}

func TestOutagesAreMeasured(t *testing.T) {
	w := newWorld(0, 3, "")
	w.begin(journal.Operation{Kind: journal.OSUpdate, Name: "harmless"})
	at := func(from, to int) period.Period {
		return period.Of(w.now.Add(time.Duration(from)*time.Millisecond), w.now.Add(time.Duration(to)*time.Millisecond))
	}
	w.apiDown, w.workloadDown = period.Union(at(0, 4000), at(9000, 9250)), period.Union(at(10000, 11500))
	w.machines[0].offline = period.Union(at(12500, 13000))
	w.machines[0].etcdDown = period.Union(at(0, 20000))
	w.end()
	j := read(t, w.text())
	want := []journal.Outage{
		{Kind: "os-update", Name: "harmless", Probe: "api", Total: 4250, Longest: 4000, Budget: 10000, FailedPercent: 2.1},
		{Kind: "os-update", Name: "harmless", Probe: "workload-new", Total: 2000, Longest: 1500, Budget: 2000, FailedPercent: 5},
		{Kind: "os-update", Name: "harmless", Probe: "workload-held", Total: 500, Longest: 500},
	}
	if got := j.Outages(); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
	judged := j.Judge()
	for id, words := range map[string]string{
		"api-available":      "4250 ms in all and 4000 ms at the longest, against a budget of 10000 ms",
		"workload-available": "2000 ms in all and 1500 ms at the longest, against a budget of 2000 ms",
	} {
		if judged.Verdict != diagnose.Pass || !slices.ContainsFunc(judged.Checks, func(r check.Result) bool { return r.ID == id && strings.Contains(r.Message, words) }) {
			t.Errorf("%s does not pass with %q: %+v", id, words, judged)
		}
	}
}

func TestALoneControlPlaneThatStaysAwayIsNoPass(t *testing.T) {
	w := newWorld(0, 1, "")
	m := w.machines[0]
	w.begin(journal.Operation{Kind: journal.Reboot, Reboots: map[string]int{m.name: 1}})
	w.drain(m)
	m.boots[0].To, w.apiDown = w.now, period.Union(period.Of(w.now, w.now.Add(time.Hour)))
	w.wait(200, 300)
	w.window.To = w.now
	if j := read(t, w.text()).Judge(); j.Verdict != diagnose.Inconclusive || len(withStatus(j, check.Pass)) > 0 {
		t.Errorf("%+v", j)
	}
}

func TestItIsJudgedWhileItIsWritten(t *testing.T) {
	w := newWorld(0, 1, "")
	optOut(w)
	j := journal.New()
	var writer sync.WaitGroup
	for piece := range slices.Chunk([]byte(w.text()), 999) {
		writer.Go(func() { _, _ = j.Write(piece) })
		j.Judge()
		writer.Wait()
	}
	if got := j.Judge(); got.Verdict != diagnose.Pass {
		t.Errorf("%+v", got)
	}
}

func TestABootWithNoHeartbeatIsNotAMissedReboot(t *testing.T) {
	w := newWorld(0, 3, "")
	m := w.present(false)[0]
	w.begin(journal.Operation{Kind: journal.Reboot, Reboots: map[string]int{m.name: 2}})
	for range 2 {
		w.drain(m)
		w.restart(m)
		w.cordon(m, false)
		w.wait(1, 2)
	}
	m.boots = slices.Delete(m.boots, 1, 2)
	w.end()
	if j := read(t, w.text()).Judge(); j.Verdict != diagnose.Inconclusive || !slices.Contains(withStatus(j, check.Unproven), "node-rebooted") {
		t.Errorf("%+v", j)
	}
}
