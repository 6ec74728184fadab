package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
)

func TestGridShowsTheLastRound(t *testing.T) {
	shown, _ := readBundle(recorded(t, "network-broken"))
	g := shown.Network
	if want := []string{"smoke-hxm2t-cp-xnp4h", "smoke-hxm2t-md-zqbpz-fhczj"}; !slices.Equal(g.Nodes, want) {
		t.Errorf("the Nodes are %q", g.Nodes)
	}
	// A pod does not dial its own address. Only the lookups fail.
	if got := fmt.Sprint(g.Squares); got != "[[{5 1 [dns]} {9 1 [dns]}] [{9 1 [dns]} {5 1 [dns]}]]" {
		t.Errorf("the squares are %s", got)
	}
}

func TestGridKeepsDirectionAndTheWorstNode(t *testing.T) {
	var r rounds
	for from := range 40 {
		for to := range 40 {
			d := dial{Check: "pod-network", From: fmt.Sprintf("n%02d", from), To: fmt.Sprintf("n%02d", to)}
			if d.Identity = d.To; to == 39 {
				d.Error = "timeout"
			}
			r.Dials = append(r.Dials, d)
		}
	}
	g, last := gridOf(&r), maxGridNodes-1
	if g.Cut != 40-maxGridNodes || g.Nodes[last] != "n39" || g.Squares[0][last].Failed != 1 || g.Squares[last][0].Failed != 0 || len(g.Failed) != 40 {
		t.Errorf("%d cut, %d failed, Nodes %q, squares %v", g.Cut, len(g.Failed), g.Nodes, g.Squares)
	}
}

func TestGridAgreesWithTheJudge(t *testing.T) {
	good := dial{Check: "pod-network", Kind: "TCP", From: "a", To: "b", Want: "x", Peer: "x", Identity: "b"}
	stopped := dial{Check: "network-policy", Kind: "ingress", From: "a", To: "b", Denied: true, Error: "timeout"}
	for _, kind := range []string{"allowed", "ingress", "HTTP"} {
		for bits := range 16 {
			d := dial{Check: "network-policy", Kind: kind, From: "a", To: "b", Want: "x", Denied: kind != "allowed"}
			d.Peer, d.Identity = []string{"", "x"}[bits&1], []string{"", "b"}[bits>>1&1]
			d.Error, d.Status = []string{"", "failed"}[bits>>2&1], []int{0, forbidden}[bits>>3]
			r := rounds{Dials: []dial{good}, Open: []dial{good}, Closed: []dial{stopped, d}}
			evidence, err := json.Marshal(r)
			must(t, err)
			j, err := journal.Read("test", strings.NewReader(`{"time":"2026-01-01T00:00:00Z","type":"probes-ended","evidence":`+string(evidence)+"}\n"))
			must(t, err)
			judged := slices.ContainsFunc(j.Probes().Checks, func(c check.Result) bool { return c.ID == "network-policy" && c.Status == check.Fail })
			if drawn := gridOf(&r).Squares[0][1].Failed > 0; drawn != judged {
				t.Errorf("%+v fails in the grid: %t, and for the judge: %t", d, drawn, judged)
			}
		}
	}
}
