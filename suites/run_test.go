package suites

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// playOwn runs a provider's suite called own, and tells what became of the cell and of that suite's checks.
func playOwn(t *testing.T, w *agents, suite Suite, focus scenario.Focus) (string, error) {
	suite.Name = "own"
	if err := Register(suite); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = Register() }()
	err := play(t, w, suite.Name, focus, time.Hour)
	j := w.live.Judgement()
	said := []string{string(j.Verdict)}
	for _, r := range j.Checks {
		if strings.HasPrefix(r.ID, "own") || r.Status != check.Pass {
			said = append(said, fmt.Sprint(r.ID, "=", r.Status))
		}
	}
	return strings.Join(append(said, codesOf(j)...), " "), err
}

func TestASpecsOutcomeIsACheckOfTheCell(t *testing.T) {
	fixed := func(status check.Status) check.Check {
		return check.Check{ID: "mine", Judge: func(*snapshot.Snapshot) check.Result { return check.Result{Status: status} }}
	}
	for name, c := range map[string]struct {
		first   func(context.Context, *Cell)
		want    string
		trouble bool
	}{
		"a pass":         {first: func(context.Context, *Cell) {}, want: "pass own/is-first=pass own/is-next=pass"},
		"a plain Expect": {first: func(context.Context, *Cell) { Expect(1).To(Equal(2)) }, want: "fail own/is-first=fail own/is-next=pass spec-failed"},
		"a skip":         {first: func(context.Context, *Cell) { Skip("no") }, want: "pass own/is-first=skipped own/is-next=pass"},
		"a panic":        {first: func(context.Context, *Cell) { panic("oh") }, want: "inconclusive own/is-first=pending own/is-next=pending", trouble: true},
		"a step that was not taken": {
			first: func(_ context.Context, cell *Cell) { cell.Must(errors.New("no route")) }, want: "inconclusive own/is-first=pending own/is-next=pending", trouble: true,
		},
		"a wait with a cause": {
			first: func(ctx context.Context, cell *Cell) { Expect(cell.Await(ctx, fixed(check.Pending))).To(Pass()) },
			want:  "fail own/is-first=fail own/is-next=pending unknown",
		},
		"a cause that nothing asserts on": {
			first: func(ctx context.Context, cell *Cell) { cell.Await(ctx, fixed(check.Fail)) }, want: "fail own/is-first=fail own/is-next=pending unknown",
		},
		"a cause that has gone by the next wait": {
			first: func(ctx context.Context, cell *Cell) { cell.Await(ctx, fixed(check.Fail)); cell.Settle(ctx) },
			want:  "fail own/is-first=fail own/is-next=pending unknown",
		},
		"a cause that fails no check": {
			first: func(_ context.Context, cell *Cell) {
				cell.live.Conclude(diagnose.Judgement{Causes: []diagnose.Cause{{Code: "conformance-incomplete"}}})
				Fail("it was cut short")
			},
			want: "inconclusive own/is-first=pending own/is-next=pending conformance-incomplete",
		},
		"a clean-up that fails after a skip": {
			first: func(context.Context, *Cell) { DeferCleanup(func() { Fail("no") }); Skip("no") }, want: "fail own/is-first=fail own/is-next=pass spec-failed",
		},
		"a check that is unproven": {
			first: func(ctx context.Context, cell *Cell) { Expect(cell.Await(ctx, fixed(check.Unproven))).To(Pass()) },
			want:  "inconclusive own/is-first=unproven own/is-next=pass",
		},
		"a check that is skipped": {
			first: func(ctx context.Context, cell *Cell) { Expect(cell.Await(ctx, fixed(check.Skipped))).To(Pass()) },
			want:  "inconclusive own/is-first=unproven own/is-next=pass",
		},
		"an invariant that nothing tried": {
			first: func(_ context.Context, cell *Cell) { Expect(cell.Journal()).To(Uphold(journal.ControlPlaneFirst)) },
			want:  "inconclusive own/is-first=unproven own/is-next=pass",
		},
		"an operation that is cut short": {
			first: func(ctx context.Context, cell *Cell) {
				cell.During(ctx, journal.Operation{Kind: journal.Scale}, func(context.Context) { Fail("no") })
			},
			want: "fail own/is-first=fail own/is-next=pending spec-failed",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newAgents("")
			got, _ := playOwn(t, w, Suite{Specs: func(cell *Cell) {
				It("is first", func(ctx context.Context) { c.first(ctx, cell) })
				It("is next", func() {})
			}}, scenario.Focus{})
			if got != c.want || (w.live.Trouble != nil) != c.trouble || !w.deleted {
				t.Errorf("got %q and %v, want %q; deleted: %t", got, w.live.Trouble, c.want, w.deleted)
			}
		})
	}
}

func TestAFailedAssertionIsQuotedWithItsLineAndNoCredential(t *testing.T) {
	w := newAgents("")
	_, _ = playOwn(t, w, Suite{Specs: func(*Cell) {
		It("has no password", func() { Expect("https://admin:hunter2hunter2@example.test").To(BeEmpty()) })
	}}, scenario.Focus{})
	if said := w.live.Judgement().Causes[0].Message; !strings.Contains(said, "run_test.go:") || !strings.Contains(said, "to be empty") || strings.Contains(said, "hunter2") {
		t.Error(said)
	}
}

func TestASuiteIsCleanedUpIfAndOnlyIfItWasSetUp(t *testing.T) {
	for name, c := range map[string]struct {
		setUp, first func(*Cell)
		focus        scenario.Focus
		want         string
	}{
		"its last spec is left out": {focus: scenario.Focus{Skip: []string{"is last"}}, want: "up down"},
		"its last spec is not run":  {first: func(cell *Cell) { cell.Must(errors.New("no route")) }, want: "up down"},
		"its set-up fails":          {setUp: func(*Cell) { Fail("no") }, want: "up down"},
		"it is left out":            {focus: scenario.Focus{Labels: "suite:network"}},
	} {
		var ran []string
		w := newAgents("")
		_, _ = playOwn(t, w, Suite{Specs: func(cell *Cell) {
			BeforeAll(func() {
				if ran = append(ran, "up"); c.setUp != nil {
					c.setUp(cell)
				}
			})
			AfterAll(func() { ran = append(ran, "down") })
			It("is first", func() {
				if c.first != nil {
					c.first(cell)
				}
			})
			It("is last", func() {})
		}}, c.focus)
		if got := strings.Join(ran, " "); got != c.want || !w.deleted {
			t.Errorf("%s: got %q, want %q; deleted: %t", name, got, c.want, w.deleted)
		}
	}
}

func TestASecondRebootAloneIsNoPass(t *testing.T) {
	w := newAgents("")
	_ = play(t, w, journal.Reboot, scenario.Focus{Labels: checkLabel + rebootedTwice}, time.Hour)
	if j := w.live.Judgement(); j.Verdict != diagnose.Inconclusive || !strings.Contains(fmt.Sprint(w.live.Trouble), "add that to the focus") {
		t.Errorf("got %s and %v", j.Verdict, w.live.Trouble)
	}
}

func TestARetryHidesNoFailure(t *testing.T) {
	attempts := 0
	got, _ := playOwn(t, newAgents(""), Suite{Specs: func(*Cell) {
		It("flakes", FlakeAttempts(3), func() { attempts++; Expect(attempts).To(Equal(2)) })
	}}, scenario.Focus{})
	if got != "fail own/flakes=fail spec-failed" {
		t.Error(got)
	}
}

func TestASpecThatTheCellsDeadlineEndsFailsNothing(t *testing.T) {
	w := newAgents("")
	lifetime, end := context.WithCancelCause(t.Context())
	w.lifetime = lifetime
	got, _ := playOwn(t, w, Suite{Specs: func(*Cell) {
		It("is late", func() { end(errors.New("the deadline")); Fail("context canceled") })
	}}, scenario.Focus{})
	if got != "inconclusive own/is-late=pending" || fmt.Sprint(w.live.Trouble) != "the deadline" || !w.deleted {
		t.Errorf("got %q and %v", got, w.live.Trouble)
	}
}

func TestAFocusLeavesOutAllButSetUpAndTeardown(t *testing.T) {
	const noNetwork = "pod-network=skipped service-network=skipped dns=skipped network-policy=skipped load-balancer=skipped"
	for want, focus := range map[string]scenario.Focus{
		"pass " + noNetwork + " own/passes=pass own/fails=skipped":             {Focus: []string{"passes"}},
		"pass own/passes=pass own/fails=skipped":                               {Skip: []string{"fails", "bring-up", "teardown"}},
		"fail " + noNetwork + " own/passes=skipped own/fails=fail spec-failed": {Labels: "slow"},
		"pass own/passes=skipped own/fails=skipped":                            {Labels: "suite:network"},
	} {
		w := newAgents("")
		got, _ := playOwn(t, w, Suite{Specs: func(*Cell) {
			It("passes", func() {})
			It("fails", Label("slow"), func() { Fail("no") })
		}}, focus)
		left := w.live.NotRun[len(w.live.NotRun)-1]
		if got != want || !w.deleted || left.Message != report.LeftOut {
			t.Errorf("%+v: got %q and %q, want %q", focus, got, left.Message, want)
		}
	}
}

func TestALeftOutSuitesInvariantsAreNotRun(t *testing.T) {
	w := newAgents("")
	w.live.Journal = journal.New()
	err := play(t, w, journal.Reboot, scenario.Focus{Labels: "suite:network"}, time.Hour)
	if j := w.live.Judgement(); err != nil || j.Verdict != diagnose.Pass || results.Find(j, journal.OneAtATime).Message != report.LeftOut {
		t.Errorf("got %+v and %v", j, err)
	}
}

func TestASuiteThatCannotProveItsChecksBuildsNothing(t *testing.T) {
	one := []Check{{ID: "own-check"}}
	for says, c := range map[string]struct {
		Suite
		scenario.Focus
	}{
		"selects none":             {Suite{Specs: func(*Cell) { It("a", func() {}) }}, scenario.Focus{Focus: []string{"typo"}}},
		"no spec that proves any":  {Suite: Suite{Specs: func(*Cell) {}}},
		"proves own-check":         {Suite: Suite{Checks: one, Specs: func(*Cell) { It("a", func() {}) }}},
		"the check other is":       {Suite: Suite{Specs: func(*Cell) { It("a", Proves("other"), func() {}) }}},
		"the check own/a is":       {Suite: Suite{Specs: func(*Cell) { It("a", func() {}); It("A!", func() {}) }}},
		"is focused in its source": {Suite: Suite{Specs: func(*Cell) { It("a", Focus, func() {}) }}},
	} {
		w := newAgents("")
		if got, err := playOwn(t, w, c.Suite, c.Focus); err == nil || !strings.Contains(err.Error(), says) || w.live.Last.Snapshot != nil || strings.HasPrefix(got, "pass") {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestASuiteMustHaveANameAndChecksOfItsOwn(t *testing.T) {
	specs := func(*Cell) {}
	for says, suite := range map[string]Suite{
		"cannot be called": {Name: "My suite", Specs: specs}, "reboot already": {Name: "reboot", Specs: specs}, "no Specs": {Name: "own"},
		`the check "dns"`: {Name: "own", Specs: specs, Checks: []Check{{ID: "dns"}}},
	} {
		if err := Register(suite); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestAMatchersMessageIsTheCauseWithItsFix(t *testing.T) {
	broken := must(snapshot.Load(snapshot.Files{Dir: "../data/recordings/provider-id-mismatch"}))
	for _, c := range []struct {
		matcher OmegaMatcher
		actual  any
		says    string
	}{
		{Hold(check.All()...), must(healthy()), ""},
		{Hold(check.All()...), broken, "Cause provider-id-mismatch"},
		{Pass(), diagnose.Judge(broken), "\nFix: "},
		{Uphold(journal.OneAtATime), soundJournal(journal.Reboot), ""},
		{Uphold(journal.OneAtATime), must(journal.Read("", bytes.NewReader(must(os.ReadFile("../data/recordings/reboot-concurrent/journal.jsonl"))))), "Cause reboot-concurrent"},
		{HaveCause("provider-id-mismatch"), diagnose.Judge(broken), ""},
		{HaveCause("ccm-missing"), diagnose.Judge(broken), "Expected a cause among [ccm-missing]"},
	} {
		if ok := must(c.matcher.Match(c.actual)); ok != (c.says == "") || !ok && !strings.Contains(c.matcher.FailureMessage(c.actual), c.says) {
			t.Errorf("got %t and %q, want %q", ok, c.matcher.FailureMessage(c.actual), c.says)
		}
	}
	if _, err := Pass().Match("text"); err == nil {
		t.Error("Pass takes what it cannot judge")
	}
}

func TestAWaivedSpecIsJudgedAndDecidesNothing(t *testing.T) {
	for waived, want := range map[string]string{
		"own/fails": "pass own/fails=waived own/holds=pass",
		"own/holds": "fail own/fails=fail own/holds=waived spec-failed",
	} {
		w := newAgents("")
		w.live.Waivers = map[string]string{waived: "known"}
		got, err := playOwn(t, w, Suite{Specs: func(*Cell) {
			It("fails", func() { Expect(1).To(Equal(2)) })
			It("holds", func() { Expect(w.Snapshot().Cluster()).NotTo(BeNil()) })
		}}, scenario.Focus{})
		if got != want || (err == nil) != strings.HasPrefix(want, "pass") {
			t.Errorf("with %s waived: got %q and %v, want %q", waived, got, err, want)
		}
	}
}
