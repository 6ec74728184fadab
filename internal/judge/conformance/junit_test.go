package conformance

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

func TestTestCases(t *testing.T) {
	for inside, want := range map[string]Spec{
		`status="passed">`:  {state: passed},
		`>`:                 {state: passed},
		`><skipped/>`:       {state: leftOut},
		`status="pending">`: {state: leftOut},
		`status="novel">`:   {state: failed, Message: "its status is novel"},
		`status="passed"><failure message="only here"/>`:                          {state: failed, Message: "only here"},
		`><failure>/src/a.go:1&#xA;too few Nodes&#xA;/src/b.go:2</failure>`:       {state: failed, Message: "too few Nodes"},
		`><error type="panicked">[PANICKED] Test Panicked</error>`:                {state: failed, Message: "Test Panicked"},
		`><failure type="timedout">[TIMEDOUT] A spec timeout occurred</failure>`:  {state: failed, Message: "A spec timeout occurred"},
		`><failure type="timedout">[TIMEDOUT] A suite timeout occurred</failure>`: {state: hindered, Message: "it was interrupted"},
		`><error type="interrupted"/>`:                                            {state: hindered, Message: "it was interrupted"},
		`>` + failure("sent Bearer plantedplantedplanted"):                        {state: failed, Message: "sent Bearer REDACTED"},
		`>` + failure(strings.Repeat("é", maxMessage+1)):                          {state: failed, Message: strings.Repeat("é", maxMessage) + "…"},
	} {
		r := &Results{specs: map[string]Spec{}}
		err := r.readJUnit(JUnitFile, `<testsuite><testcase name="[It] a &amp; b " `+inside+`</testcase></testsuite>`)
		if want.Name = "a & b"; err != nil || r.specs[want.Name] != want {
			t.Errorf("%s: got %+v, %v; want %+v", inside, r.specs, err, want)
		}
	}
}

// randomRun has a spec that passed, and specs of up to four kinds. It returns how many there are of each.
func randomRun(random *rand.Rand, kinds int) (cases []string, counts [4]int) {
	for i := range 1 + random.IntN(8) {
		name, kind := fmt.Sprint(i, ` <é&"> `), random.IntN(kinds)*min(i, 1)
		cases = append(cases, []string{passes(name + tag), skips(name, ""), skips(name+tag, ""), fails(name+tag, name)}[kind])
		counts[kind]++
	}
	return cases, counts
}

func TestAnyOrderGivesTheSameJudgement(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		cases, counts := randomRun(random, 4)
		want := diagnose.Pass
		if counts[3] > 0 {
			want = diagnose.Fail
		} else if counts[2] > 0 {
			want = diagnose.Inconclusive
		}
		first, err := judged(junit(modes[NonDisruptive], cases...))
		if n := first.Tally; err != nil || first.Verdict != want || n.Passed != counts[0] || len(n.NotRun) != counts[2] || len(n.Failed) != counts[3] {
			t.Fatalf("seed %d: %v gave %s, %+v, %v", seed, counts, first.Verdict, n, err)
		}
		random.Shuffle(len(cases), reflect.Swapper(cases))
		if second, err := judged(junit(modes[NonDisruptive], cases...)); err != nil || !reflect.DeepEqual(first, second) {
			t.Fatalf("seed %d: %+v became %+v, %v", seed, first, second, err)
		}
	}
}

func TestAJUnitThatLacksAPartNeverPasses(t *testing.T) {
	for seed := range uint64(4) {
		cases, _ := randomRun(rand.New(rand.NewPCG(seed, 2)), 2)
		whole := junit(modes[NonDisruptive], cases...)
		texts := []string{whole}
		for end := range len(whole) {
			texts = append(texts, whole[:end])
		}
		for _, lost := range cases {
			texts = append(texts, strings.Replace(whole, lost, "", 1))
		}
		for _, text := range texts {
			if o, err := judged(text); (err == nil && o.Verdict == diagnose.Pass) != (text == whole) {
				t.Fatalf("seed %d: %s, %v for\n%s", seed, o.Verdict, err, text)
			}
		}
	}
}

func TestDamageNeverTurnsAFailureIntoAPass(t *testing.T) {
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 3))
		cases, _ := randomRun(random, 2)
		cases = slices.Insert(cases, random.IntN(len(cases)), fails("the one "+tag, "no"))
		text := []byte(junit(modes[NonDisruptive], append(cases, property("SuiteSucceeded", "false"))...))
		if at := random.IntN(len(text)); seed%2 == 0 {
			text[at] = byte(random.UintN(256))
		} else {
			text = slices.Delete(text, at, min(len(text), at+random.IntN(300)))
		}
		if o, err := judged(string(text)); err == nil && o.Verdict == diagnose.Pass {
			t.Fatalf("seed %d: this passed:\n%s", seed, text)
		}
	}
}
