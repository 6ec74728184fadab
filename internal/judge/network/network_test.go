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
		all[i].NodeIP, all[i].TCPPort, all[i].UDPPort = fmt.Sprint("203.0.113.", i), 30001, 30002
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
		if want := 4*nodes*(nodes-1) + 5*nodes*nodes; len(dials) != want {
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
		if len(j.Causes) != 1 || j.Causes[0].Code != "network-broken" || !strings.Contains(j.Causes[0].Message, ": "+bad.From+" to "+bad.To+". ") ||
			!strings.Contains(j.Causes[0].Message, ": "+bad.Kind+" traffic ") {
			t.Fatalf("%+v gave %+v", *bad, j.Causes)
		}
	}
}

func TestAPodThatNeverStartedIsOneCause(t *testing.T) {
	all := endpoints(2)
	all[1].Trouble = "no sandbox"
	j := Judge(answered(all))
	if statuses(j) != "fail: fail fail fail" || len(j.Causes) != 1 || len(j.Causes[0].Consequences) != len(layers)-1 {
		t.Fatalf("got %+v", j)
	}
	if cause := j.Causes[0]; !strings.HasSuffix(cause.Message, "the probe pod on n1 is not running: no sandbox") || !slices.Equal(cause.Objects, []string{"Node/n1"}) {
		t.Errorf("got %+v", cause)
	}
}

func breaking(nodes int, lost func(Dial) bool) []Dial {
	dials := answered(endpoints(nodes))
	for i, d := range dials {
		if lost(d) {
			dials[i].Answer = Answer{Error: "timeout"}
		}
	}
	return dials
}

func TestEachFaultIsOneCauseWithItsOwnLabel(t *testing.T) {
	crossing := func(d Dial, a, b string) bool { return d.From == a && d.To == b || d.From == b && d.To == a }
	faults := []struct {
		label string
		lost  func(Dial) bool
	}{
		{"One Node, n1: ", func(d Dial) bool { return d.From == "n1" || d.To == "n1" }},
		{"One Node, n1: ", func(d Dial) bool { return d.To == "n1" }},
		{"Across Nodes: ", func(d Dial) bool { return d.From != d.To }},
		{"Across Nodes: ", func(d Dial) bool { return crossing(d, "n0", "n1") || d.Check == DNS && d.From == "n0" }},
		{"Services only: ", func(d Dial) bool { return d.Check != PodNetwork }},
		{"NodePorts only: ", func(d Dial) bool { return strings.HasPrefix(d.Kind, "NodePort") }},
		{"UDP only: ", func(d Dial) bool { return strings.HasSuffix(d.Kind, udp) || d.Check == DNS }},
		{"UDP only: ", func(d Dial) bool {
			return strings.HasSuffix(d.Kind, udp) && d.Check == ServiceNetwork || d.Check == DNS
		}},
		{"Large payloads only: large TCP and large UDP ", func(d Dial) bool { return strings.HasPrefix(d.Kind, "large") }},
		{"Large payloads only: large UDP ", func(d Dial) bool { return d.Kind == largeUDP }},
		{"DNS only: ", func(d Dial) bool { return d.Check == DNS }},
	}
	for i, fault := range faults {
		for nodes := 2; nodes < 6; nodes++ {
			if j := Judge(breaking(nodes, fault.lost)); len(j.Causes) != 1 || !strings.HasPrefix(j.Causes[0].Message, fault.label) {
				t.Errorf("fault %d on %d Nodes: got %+v, want %q", i, nodes, j.Causes, fault.label)
			}
		}
	}
	if j := Judge(breaking(3, func(d Dial) bool { return d.Kind == largeUDP || d.Check == DNS })); len(j.Causes) != 2 {
		t.Errorf("two independent faults gave %+v", j.Causes)
	}
}

func TestWithDualStackEachFamilyIsTriedAndNamed(t *testing.T) {
	all := endpoints(2)
	for i := range all {
		other := all[i]
		other.PodIP, other.ServiceIP, other.NodeIP = fmt.Sprint("2001:db8:1::", i), fmt.Sprint("2001:db8:2::", i), fmt.Sprint("2001:db8:3::", i)
		all[i].IPv6 = &other
	}
	dials := answered(all)
	if j := Judge(dials); len(dials) != 2*len(answered(endpoints(2))) || j.Verdict != diagnose.Pass || !strings.Contains(j.Checks[0].Message, "with IPv4 and with IPv6") {
		t.Errorf("%d requests gave %+v", len(dials), j)
	}
	if got, one := len(PlanPolicy(all[0], all, false, true)), endpoints(2); got != 2*len(PlanPolicy(one[0], one, false, true)) {
		t.Errorf("the policy is tried with %d requests", got)
	}
	for i, dial := range dials {
		if strings.HasPrefix(dial.Want, "[") {
			dials[i].Error = "timeout"
		}
	}
	if j := Judge(dials); len(j.Causes) != 1 || !strings.Contains(j.Causes[0].Message, "over IPv6 alone") {
		t.Errorf("got %+v", j.Causes)
	}
	all[1].IPv6.PodIP = ""
	if j := Judge(answered(all)); j.Verdict != diagnose.Fail || !strings.Contains(j.Causes[0].Message, "no address in the family") {
		t.Errorf("a pod with one address gives %+v", j)
	}
	for hosts, want := range map[string]string{"192.0.2.1": "IPv6 address", "2001:db8::1": "IPv4 address", "192.0.2.1 2001:db8::1": "", "balancer.example.test": ""} {
		if got := (Balancer{DualStack: true, Hosts: strings.Fields(hosts)}).Lacks(); got != want {
			t.Errorf("a balancer at %s lacks %q", hosts, got)
		}
	}
}
