package cluster_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/network"
)

// probedWithout judges every probe of two Nodes, on a network that loses what one check needs to get through.
func probedWithout(lost string) diagnose.Judgement {
	answered := func(dials []network.Dial) []network.Dial {
		for i, d := range dials {
			if dials[i].Answer = (network.Answer{Peer: d.Want, Identity: d.To}); d.Denied || d.Check == lost {
				dials[i].Answer = network.Answer{Error: "timeout"}
			}
		}
		return dials
	}
	var all []network.Endpoint
	for i := range 2 {
		all = append(all, network.Endpoint{
			Node: fmt.Sprint("n", i), NodeIP: fmt.Sprint("203.0.113.", i), PodIP: fmt.Sprint("192.0.2.", i),
			ServiceIP: fmt.Sprint("198.51.100.", i), ServiceName: fmt.Sprint("s", i),
		})
	}
	var plain, before, after []network.Dial
	for _, from := range all {
		plain = append(plain, answered(network.Plan(from, all))...)
		before = append(before, network.PlanPolicy(from, all, false, false)...)
		after = append(after, answered(network.PlanPolicy(from, all, false, true))...)
	}
	for i, d := range before {
		before[i].Answer = network.Answer{Peer: d.Want, Identity: d.To}
	}
	b := network.Balancer{Nodes: []string{"n0"}, Hosts: []string{"balancer.example"}, Gone: true}
	b.Served = b.PlanServed()
	for i := range b.Served {
		if lost != network.LoadBalancer {
			b.Served[i].Answer = network.Answer{Peer: "192.0.2.50:8080", Identity: "n0"}
		}
	}
	b.Ended = b.PlanEnded()
	for i := range b.Ended {
		b.Ended[i].Error = "timeout"
	}
	return network.Judge(plain, network.JudgePolicy(before, after), b.Judge())
}

func TestEveryProbeHasAFault(t *testing.T) {
	has := func(j diagnose.Judgement, id string, status check.Status) bool {
		return slices.ContainsFunc(j.Checks, func(r check.Result) bool { return r.ID == id && r.Status == status })
	}
	for _, id := range cluster.ProbeIDs() {
		if j := probedWithout("nothing"); !has(j, id, check.Pass) || len(j.Causes) > 0 {
			t.Errorf("%s does not pass on a sound network: %+v", id, j)
		}
		if j := probedWithout(id); !has(j, id, check.Fail) || len(j.Causes) != 1 || j.Causes[0].Code != "network-broken" {
			t.Errorf("no fault shows %s: %+v", id, j)
		}
	}
}
