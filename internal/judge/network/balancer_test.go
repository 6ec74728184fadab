package network

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
)

func soundBalancer() Balancer {
	b := Balancer{Namespace: "ns", Name: "b", Nodes: []string{"n0"}, Hosts: []string{"balancer.example"}, Gone: true, Warnings: []string{"over quota"}}
	b.Served = b.PlanServed()
	for i := range b.Served {
		b.Served[i].Answer = Answer{Peer: "192.0.2.50:8080", Identity: "n0"}
	}
	b.Ended = b.PlanEnded()
	for i := range b.Ended {
		b.Ended[i].Error = "timeout"
	}
	return b
}

func TestEachStepOfABalancersLifeIsRequired(t *testing.T) {
	for _, c := range []struct {
		change func(*Balancer)
		status check.Status
		want   string
	}{
		{func(*Balancer) {}, check.Pass, "went with its Service"},
		{func(b *Balancer) { b.Hosts = nil }, check.Fail, "got no address"},
		{func(b *Balancer) { b.Served = nil }, check.Unproven, "no traffic"},
		{func(b *Balancer) { b.Served[3].Error = "reset" }, check.Fail, "1 of 8 requests"},
		{func(b *Balancer) { b.Served[3].Identity = "a default page" }, check.Fail, "no probe pod"},
		{func(b *Balancer) { b.Gone = false }, check.Fail, "finalizer"},
		{func(b *Balancer) { b.Ended = nil }, check.Unproven, "not tried"},
		{func(b *Balancer) { b.Ended[3].Answer = Answer{Peer: "192.0.2.50:8080", Error: "EOF"} }, check.Fail, "192.0.2.50:8080 still accepts"},
	} {
		b := soundBalancer()
		c.change(&b)
		j := Judge(answered(endpoints(2)), b.Judge())
		if got := j.Checks[3]; got.Status != c.status || !strings.Contains(got.Message, c.want) || (len(j.Causes) == 1) != (c.status == check.Fail) {
			t.Errorf("got %+v, want %q", j, c.want)
		}
		for _, cause := range j.Causes {
			if !strings.HasPrefix(cause.Message, "Load balancer: ") || !strings.HasSuffix(cause.Message, "over quota") {
				t.Errorf("got %q", cause.Message)
			}
		}
	}
}

func TestABalancerIsNotBlamedForItsNodePorts(t *testing.T) {
	b := soundBalancer()
	b.Served[0].Error = "reset"
	j := Judge(breaking(3, func(d Dial) bool { return d.Kind == nodePortTCP }), b.Judge())
	if statuses(j) != "fail: pass fail pass fail" || len(j.Causes) != 1 || len(j.Causes[0].Consequences) != 1 {
		t.Errorf("got %+v", j)
	}
}
