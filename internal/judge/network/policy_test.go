package network

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"testing"

	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// underPolicy plans a round, and has a sound CNI answer it.
func underPolicy(all []Endpoint, withHTTP, applied bool) []Dial {
	var dials []Dial
	for _, from := range all {
		dials = append(dials, PlanPolicy(from, all, withHTTP, applied)...)
	}
	for i, d := range dials {
		switch {
		case !d.Denied:
			dials[i].Answer = Answer{Peer: d.Want, Identity: d.To}
		case d.Kind == httpRule:
			dials[i].Answer = Answer{Peer: d.Want, Status: forbidden, Error: "403 Forbidden"}
		default:
			dials[i].Answer = Answer{Error: "timeout"}
		}
	}
	return dials
}

func TestAPassSaysWhatItProved(t *testing.T) {
	oneNode := append(endpoints(1), Endpoint{Node: "n0", PodIP: "192.0.2.99"})
	for _, c := range []struct {
		all      []Endpoint
		withHTTP bool
		status   check.Status
		want     string
	}{
		{endpoints(1), false, check.Unproven, "no two pods"},
		{oneNode, false, check.Pass, "not across Nodes"},
		{endpoints(3), false, check.Pass, "6 ordered pairs of Nodes; HTTP rules were not tried"},
		{endpoints(3), true, check.Pass, "so did HTTP rules"},
	} {
		f := JudgePolicy(underPolicy(c.all, c.withHTTP, false), underPolicy(c.all, c.withHTTP, true))
		if f.Status != c.status || !strings.Contains(f.Message, c.want) {
			t.Errorf("got %+v, want %q", f.Result, c.want)
		}
	}
}

func TestAnyOneWrongOutcomeUnderPolicyNamesItsPair(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		all, withHTTP := endpoints(2+random.IntN(4)), random.IntN(2) == 0
		before, after := underPolicy(all, withHTTP, false), underPolicy(all, withHTTP, true)
		bad, label := &after[random.IntN(len(after))], "Policy denies too much: "
		switch {
		case !bad.Denied, bad.Kind == httpRule && random.IntN(2) == 0:
			bad.Answer = Answer{Error: "timeout"}
		case bad.Kind != httpRule && random.IntN(2) == 0:
			bad.Answer, label = Answer{Peer: bad.Want, Error: "reset"}, "Policy not enforced: "
		default:
			bad.Answer, label = Answer{Peer: bad.Want, Identity: bad.To}, "Policy not enforced: "
		}
		j := Judge(answered(all), JudgePolicy(before, after))
		if statuses(j) != "fail: pass pass pass fail" || len(j.Causes) != 1 ||
			!strings.HasPrefix(j.Causes[0].Message, label) || !strings.Contains(j.Causes[0].Message, ": "+bad.From+" to "+bad.To+". ") {
			t.Fatalf("%+v gave %+v", *bad, j)
		}
	}
}

func TestADeadNetworkIsNoDenial(t *testing.T) {
	all := endpoints(3)
	before, after := underPolicy(all, true, false), underPolicy(all, true, true)
	before[1].Answer = Answer{Error: "timeout"}
	if f := JudgePolicy(before, after); f.Status != check.Unproven {
		t.Errorf("a path that never worked gave %+v", f)
	}
	for i := range after {
		after[i].Answer = Answer{Error: "timeout"}
	}
	if f := JudgePolicy(underPolicy(all, true, false), after); f.Status != check.Fail || len(f.causes) != 1 {
		t.Errorf("a network that died gave %+v", f)
	}
}

func TestEachDenialComesFromItsOwnDirection(t *testing.T) {
	admits := func(peers []networkingv1.NetworkPolicyPeer, ports []networkingv1.NetworkPolicyPort, port string) bool {
		return (peers == nil || peers[0].PodSelector.MatchExpressions[0].Operator == metav1.LabelSelectorOpExists) &&
			slices.ContainsFunc(ports, func(p networkingv1.NetworkPolicyPort) bool { return p.Port.String() == port })
	}
	for _, d := range underPolicy(endpoints(2), true, true) {
		_, port, _ := net.SplitHostPort(d.Address)
		in := slices.ContainsFunc(Policy().Spec.Ingress, func(r networkingv1.NetworkPolicyIngressRule) bool { return admits(r.From, r.Ports, port) })
		out := slices.ContainsFunc(Policy().Spec.Egress, func(r networkingv1.NetworkPolicyEgressRule) bool { return admits(r.To, r.Ports, port) })
		// A rule that opened the HTTP port would override the HTTP rules.
		if in != (d.Kind == allowRule || d.Kind == egressRule) || out != (d.Kind != egressRule) {
			t.Errorf("%s: ingress %t, egress %t", d.Kind, in, out)
		}
	}
}

func TestTheHTTPPoliciesFitThePlan(t *testing.T) {
	for _, enforcer := range recognition.Known().PolicyEnforcers {
		text, err := json.Marshal(enforcer.HTTPPolicy)
		fits := strings.Contains(string(text), fmt.Sprint(httpPort)) && strings.Contains(string(text), allowedPath)
		if err != nil || fits != (enforcer.L7Proxy != nil) {
			t.Errorf("%s: %s, %v", enforcer.Name, text, err)
		}
	}
}
