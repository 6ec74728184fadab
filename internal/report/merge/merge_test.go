package merge_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/merge"
)

var verdicts = map[byte]diagnose.Verdict{'+': diagnose.Pass, '~': diagnose.Pass, 'x': diagnose.Fail, '?': diagnose.Inconclusive, '-': diagnose.NotRun}

// part is a report that starts at an hour, with cells such as "a+ bx".
func part(hour float64, cells string) *report.Run {
	run := &report.Run{Started: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(hour * float64(time.Hour))), Seconds: 60}
	for c := range strings.FieldsSeq(cells) {
		cell := report.Cell{Name: c[:1], Started: run.Started, Judgement: diagnose.Judgement{Verdict: verdicts[c[1]]}}
		if c[1] == '~' {
			cell = cell.After(report.Cell{Name: cell.Name, Started: run.Started.Add(-1), Judgement: diagnose.Judgement{Verdict: diagnose.Fail}})
		}
		run.Cells = append(run.Cells, cell)
	}
	return run
}

// shard makes a report one of as many shards as all has letters, each of which is a cell.
func shard(index int, all string, run *report.Run) *report.Run {
	run.Shards = &report.Shards{Of: len(all), Included: []int{index}}
	for i, name := range strings.Split(all, "") {
		if i+1 != index {
			run.Shards.Others = append(run.Shards.Others, report.Cell{Name: name, Shard: i + 1, Optional: true})
		}
	}
	return run
}

func with(run *report.Run, id, reason string) *report.Run {
	run.ID, run.Reason = id, reason
	return run
}

func describe(runs []*report.Run) string {
	var all []string
	for _, run := range runs {
		text := string(run.Verdict)
		for _, c := range run.Cells {
			text += " " + c.Name + report.PastResult{Verdict: c.Verdict, Flaky: c.Flaky}.Mark()
		}
		all = append(all, strings.TrimSpace(text+" "+run.Reason))
	}
	return strings.Join(all, " | ")
}

func TestReportsAreSortedIntoRuns(t *testing.T) {
	type parts = []*report.Run
	first := func() *report.Run { return shard(1, "ab", part(0, "a+")) }
	second := func(hour float64, cell string) *report.Run { return shard(2, "ab", part(hour, cell)) }
	for name, c := range map[string]struct {
		parts parts
		want  string
	}{
		"all shards":                 {parts{second(1, "b+"), first()}, "pass a✓ b✓"},
		"a missing shard":            {parts{first()}, "inconclusive a✓ b- shard 2 of 2 is missing"},
		"a failure beside one":       {parts{second(0, "bx")}, "fail a- b✗ shard 1 of 2 is missing"},
		"the same shard twice":       {parts{first(), first()}, "inconclusive a✓ b- shard 2 of 2 is missing"},
		"another night's shard":      {parts{first(), second(24, "b+")}, "inconclusive a✓ b- shard 2 of 2 is missing | inconclusive a- b✓ shard 1 of 2 is missing"},
		"another config's shard":     {parts{first(), shard(2, "cb", part(1, "b+"))}, "inconclusive a✓ b- shard 2 of 2 is missing | inconclusive b✓ c- shard 1 of 2 is missing"},
		"another run's shard":        {parts{with(first(), "1", ""), with(second(1, "b+"), "2", "")}, "inconclusive a✓ b- shard 2 of 2 is missing | inconclusive a- b✓ shard 1 of 2 is missing"},
		"shards that disagree":       {parts{with(first(), "1", ""), with(shard(2, "ab", part(1, "a+")), "1", "")}, "inconclusive a✓ b-"},
		"a shard that was killed":    {parts{first(), with(second(1, "b+"), "", "cut")}, "inconclusive a✓ b✓ shard 2 of 2: cut"},
		"and then run again":         {parts{with(first(), "1", ""), with(second(1, "b?"), "1", "cut"), with(second(30, "b+"), "1", "")}, "pass a✓ b~"},
		"a pass and then a failure":  {parts{with(part(0, "a+"), "1", ""), with(part(1, "ax"), "1", "")}, "fail a✗"},
		"a retry that did not start": {parts{with(part(0, "ax"), "1", ""), with(part(1, "a-"), "1", "")}, "fail a✗"},
		"selections of one night":    {parts{part(0, "a+"), part(1, "bx")}, "fail a✓ b✗"},
		"two runs on one day":        {parts{part(1, "a+"), part(0, "ax")}, "fail a✗ | pass a✓"},
		"a late shard":               {append(merge.Runs(parts{first()}), second(1, "b+")), "pass a✓ b✓"},
	} {
		if got := describe(merge.Runs(c.parts)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOrderAndRepeatsChangeNothingAndOnlyAllShardsPass(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 2))
	for range 300 {
		all, whole := "abcde"[:1+random.IntN(5)], true
		var parts []*report.Run
		for i := range all {
			sign := "++++~x?-"[random.IntN(8)]
			given := i == 0 || random.IntN(6) > 0
			if whole = whole && given && verdicts[sign] == diagnose.Pass; given {
				parts = append(parts, shard(i+1, all, part(random.Float64(), string([]byte{all[i], sign}))))
			}
		}
		merged := merge.Runs(parts)
		want := describe(merged)
		if len(merged) != 1 || (merged[0].Verdict == diagnose.Pass) != whole {
			t.Fatalf("got %s", want)
		}
		again := slices.Concat(parts, parts[:random.IntN(len(parts))], merged[:random.IntN(2)])
		random.Shuffle(len(again), func(i, j int) { again[i], again[j] = again[j], again[i] })
		if got := describe(merge.Runs(again)); got != want {
			t.Fatalf("got %s, and before %s", got, want)
		}
	}
}

func TestHistory(t *testing.T) {
	for nights, want := range map[string]string{
		"+++": "0 of 3, ", "+x+~": "2 of 4, ", "++xx": "0 of 4, night 3", "x+?-x": "0 of 4, night 3", "+x-+": "1 of 3, ", "--": "0 of 0, ", "+x-": "0 of 2, night 2", "+xx+": "0 of 4, ",
	} {
		var parts []*report.Run
		for i, sign := range nights {
			parts = append(parts, with(part(24*float64(i), "a"+string(sign)), fmt.Sprint("night ", i+1), ""))
		}
		c := merge.History(merge.Runs(parts)).Cells[0]
		if got := fmt.Sprintf("%d of %d, %s", c.Flakes, c.Ran, c.FirstBad); got != want || len(c.Results) != len(nights) {
			t.Errorf("%s: got %q, want %q", nights, got, want)
		}
	}
}

// on gives a report a provider, and each of its cells a config with one key.
func on(provider, key, value string, run *report.Run) *report.Run {
	run.Provider = provider
	for i := range run.Cells {
		run.Cells[i].Provider, run.Cells[i].Config = provider, map[string]any{key: value}
	}
	for i := 0; run.Shards != nil && i < len(run.Shards.Others); i++ {
		run.Shards.Others[i].Provider = provider
	}
	return run
}

func TestAnAttemptReplacesOnlyOneOfTheSameCell(t *testing.T) {
	type parts = []*report.Run
	named := func(provider, size string, run *report.Run) *report.Run {
		return with(on(provider, "size", size, run), "1", "")
	}
	for name, c := range map[string]struct {
		parts parts
		want  string
	}{
		"the same cell":    {parts{named("aws", "s", part(0, "ax")), named("aws", "s", part(1, "a+"))}, "pass a~"},
		"another provider": {parts{named("aws", "s", part(0, "ax")), named("gcp", "s", part(1, "a+"))}, "fail a@aws✗ a@gcp✓"},
		"another config":   {parts{named("aws", "s", part(0, "ax")), named("aws", "m", part(1, "a+"))}, "fail a@aws✗ a@aws-2✓"},
		"one start":        {parts{named("aws", "s", part(0, "a+")), named("gcp", "s", part(0, "a+"))}, "pass a@aws✓ a@gcp✓"},
		"no ID":            {parts{on("aws", "size", "s", part(0, "ax")), on("gcp", "size", "s", part(1, "a+"))}, "fail a@aws✗ a@gcp✓"},
		"no config":        {parts{named("", "s", part(0, "ax")), with(part(1, "a+"), "1", "")}, "fail a@✗ a@-2✓"},
		"not run there":    {parts{named("aws", "s", part(0, "a-")), named("gcp", "s", part(1, "a+"))}, "inconclusive a@aws- a@gcp✓"},
		"credentials that were missing": {
			parts{with(on("aws", "missing", "KEY", part(0, "a-")), "1", ""), named("aws", "s", part(1, "a+"))}, "pass a✓",
		},
		"cut short there": {
			parts{with(named("aws", "s", part(0, "a+")), "1", "cut"), named("gcp", "s", part(1, "a+"))}, "inconclusive a@aws✓ a@gcp✓ cut",
		},
		"a retry of a merged report's cell": {
			append(merge.Runs(parts{named("aws", "s", part(0, "ax")), named("gcp", "s", part(1, "a+"))}), named("aws", "s", part(2, "a+"))), "pass a@aws~ a@gcp✓",
		},
		"half the shards of each provider": {
			parts{named("aws", "s", shard(1, "ab", part(0, "a+"))), named("gcp", "s", shard(2, "ab", part(1, "b+")))}, "inconclusive a@aws✓ a@gcp- b@aws- b@gcp✓",
		},
	} {
		merged := merge.Runs(c.parts)
		if got, again := describe(merged), describe(merge.Runs(slices.Concat(merged, c.parts))); got != c.want || again != got {
			t.Errorf("%s: got %q and then %q, want %q", name, got, again, c.want)
		}
	}
}

func TestARunPassesOnlyIfEachCellsLastAttemptDid(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 1))
	for range 300 {
		var parts []*report.Run
		last := map[[3]string]byte{}
		for hour := range 1 + random.IntN(8) {
			key := [3]string{[]string{"aws", "gcp"}[random.IntN(2)], []string{"s", "m"}[random.IntN(2)], []string{"a", "b"}[random.IntN(2)]}
			last[key] = "+++x?"[random.IntN(5)]
			parts = append(parts, with(on(key[0], "size", key[1], part(float64(hour), key[2]+string(last[key]))), "1", ""))
		}
		passed := true
		for _, sign := range last {
			passed = passed && sign == '+'
		}
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		some := random.IntN(len(parts))
		merged := merge.Runs(append(merge.Runs(parts[:some]), parts[some:]...))
		names := map[string]bool{}
		for _, c := range merged[0].Cells {
			names[c.Name] = true
		}
		if len(merged) != 1 || len(names) != len(last) || (merged[0].Verdict == diagnose.Pass) != passed {
			t.Fatalf("got %s of %q", describe(merged), last)
		}
	}
}

func TestHistoryFollowsACellOnItsProviderThroughAChangeOfConfig(t *testing.T) {
	for _, c := range []struct{ provider, key, value, want string }{
		{"aws", "provider", "v1", "1 of 3"}, {"aws", "provider", "v2", "1 of 3"}, {"gcp", "provider", "v1", "0 of 2"}, {"aws", "size", "m", "1 of 3"},
	} {
		nights := []*report.Run{on("aws", "provider", "v1", part(0, "a+")), on(c.provider, c.key, c.value, part(24, "ax")), on("aws", "provider", "v1", part(48, "a+"))}
		if past := merge.History(merge.Runs(nights)).Cells[0]; fmt.Sprint(past.Flakes, " of ", past.Ran) != c.want {
			t.Errorf("%v: got %+v", c, past)
		}
	}
}
