package network

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

func endpoints(count int) []Endpoint {
	all := make([]Endpoint, count)
	for i := range all {
		all[i] = Endpoint{Node: fmt.Sprint("n", i), PodIP: fmt.Sprint("192.0.2.", i), ServiceIP: fmt.Sprint("198.51.100.", i), ServiceName: fmt.Sprint("s", i)}
	}
	return all
}

// answered plans a round, and has the right pod answer each request that can be made.
func answered(all []Endpoint) []Dial {
	var dials []Dial
	for _, from := range all {
		dials = append(dials, Plan(from, all)...)
	}
	for i, dial := range dials {
		if dial.Error == "" {
			dials[i].Answer = Answer{Peer: dial.Want, Identity: dial.To}
		}
	}
	return dials
}

func statuses(j diagnose.Judgement) string {
	var all []string
	for _, result := range j.Checks {
		all = append(all, string(result.Status))
	}
	return string(j.Verdict) + ": " + strings.Join(all, " ")
}

func TestNothingToDialIsNoPass(t *testing.T) {
	for nodes, want := range []string{"inconclusive: unproven unproven unproven", "pass: skipped pass pass", "pass: pass pass pass"} {
		if got := statuses(Judge(answered(endpoints(nodes)))); got != want {
			t.Errorf("%d Nodes: got %q, want %q", nodes, got, want)
		}
	}
}

func TestAnyOneBadAnswerFailsItsCheckAndNamesItsPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		nodes := 2 + random.IntN(5)
		dials := answered(endpoints(nodes))
		if want := nodes*(nodes-1) + 2*nodes*nodes; len(dials) != want {
			t.Fatalf("%d Nodes made %d requests, want %d", nodes, len(dials), want)
		}
		bad := &dials[random.IntN(len(dials))]
		bad.Answer = []Answer{
			{}, {Error: "timeout"}, {Peer: bad.Want, Identity: "another"}, {Peer: "203.0.113.1:8080", Identity: bad.To},
		}[random.IntN(4)]

		j := Judge(dials)
		for _, result := range j.Checks {
			if (result.Status == check.Fail) != (result.ID == bad.Check) {
				t.Fatalf("%+v gave %s", *bad, statuses(j))
			}
		}
		if len(j.Causes) != 1 || j.Causes[0].Code != "network-broken" || !strings.Contains(j.Causes[0].Message, ": "+bad.From+" to "+bad.To+". ") {
			t.Fatalf("%+v gave %+v", *bad, j.Causes)
		}
	}
}

func TestAPodThatNeverStartedIsOneCause(t *testing.T) {
	all := endpoints(2)
	all[1].Trouble = "no sandbox"
	j := Judge(answered(all))
	if statuses(j) != "fail: fail fail fail" || len(j.Causes) != 1 || len(j.Causes[0].Consequences) != 2 {
		t.Fatalf("got %+v", j)
	}
	if cause := j.Causes[0]; !strings.HasSuffix(cause.Message, "the probe pod on n1 is not running: no sandbox") || !slices.Equal(cause.Objects, []string{"Node/n0", "Node/n1"}) {
		t.Errorf("got %+v", cause)
	}
}
