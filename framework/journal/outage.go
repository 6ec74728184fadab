package journal

import (
	"fmt"
	"math"
	"slices"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/history"
	"github.com/seatrial/seatrial/internal/judge/period"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

// Outage is how long one probe failed during one operation, in milliseconds.
type Outage struct {
	// Kind and Name are the Operation's.
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
	// Probe is "api", "workload-new" or "workload-held".
	Probe string `json:"probe"`
	// Total is the time in which it failed from any Node, and Longest is the most that it did from one without a break.
	Total   int64 `json:"totalMilliseconds"`
	Longest int64 `json:"longestMilliseconds"`
	// Budget bounds Longest. It is zero for the held connection, which has none.
	Budget int64 `json:"budgetMilliseconds,omitempty"`
	// FailedPercent is the largest share of one prober's requests that failed, unexcused, in a window of twenty times Budget.
	FailedPercent float64 `json:"failedPercent,omitempty"`
	// Excused is the part of Total that the budget does not hold for, as while a single control-plane Node reboots.
	Excused int64 `json:"excusedMilliseconds,omitempty"`
	// Unobserved is the time of which the figures say nothing.
	Unobserved int64 `json:"unobservedMilliseconds,omitempty"`
}

// Outages returns the figures of each operation so far, for each probe that ran in it.
func (j *Journal) Outages() []Outage {
	j.mu.Lock()
	defer j.mu.Unlock()
	var outages []Outage
	whole := newStage(&j.history)
	for _, op := range j.operations {
		s := newScene(whole, op)
		for _, a := range []availability{s.api(), s.workload(sample.NewConnections), s.workload(sample.HeldConnection)} {
			if a.covered.Overlaps(s.window) {
				outages = append(outages, s.figures(a))
			}
		}
	}
	return outages
}

// availability is what one probe saw, from every place that counts.
type availability struct {
	probe   string
	budget  int64
	covered period.Set
	// failed and charged are by Node, or under "" for the harness. charged leaves out what is excused.
	failed, charged map[string]period.Set
}

func (s *scene) figures(a availability) Outage {
	out := Outage{Kind: s.op.Kind, Name: s.op.Name, Probe: a.probe, Budget: a.budget, Unobserved: s.holes(s.window, a.covered).Total().Milliseconds()}
	var failed, charged period.Set
	for from, set := range a.failed {
		failed, charged = failed.Plus(set...), charged.Plus(a.charged[from]...)
		out.Longest = max(out.Longest, set.Longest().Length().Milliseconds())
	}
	out.Total, out.Excused = failed.Total().Milliseconds(), failed.Minus(charged...).Total().Milliseconds()
	if s.op.Budget.FailedPercent > 0 {
		out.FailedPercent = math.Round(10*a.worst().percent()) / 10
	}
	return out
}

func (o Outage) words() string {
	words := fmt.Sprintf("%d ms in all and %d ms at the longest, against a budget of %d ms", o.Total, o.Longest, o.Budget)
	if o.FailedPercent > 0 {
		words += fmt.Sprintf(", and for at most %g%% of the requests in %s", o.FailedPercent, availability{budget: o.Budget}.window())
	}
	return words
}

var behindOutage = []string{codeOutOfOrder, codeConcurrent, codeWithoutDrain, codeQuorumLost, codeAddressChanged}

// doings says which Nodes were doing what during an outage.
func (s *scene) doings(p period.Period) (names []string, words string) {
	var all []string
	for _, n := range s.nodes {
		_, cordoned := n.cordonFor(p.From, p.To)
		near := p.Widen(lostSamples, statusLag)
		var doing string
		switch {
		case n.destroyed:
			doing = "had been destroyed"
		case n.down().Overlaps(p.Widen(lostSamples, 0)):
			doing = "was restarting"
		case slices.ContainsFunc(n.upgrades, func(u history.State) bool { return near.Holds(u.At) }):
			doing = "was changing to " + n.last.Kubelet
		case n.left && (cordoned && n.Life().Overlaps(p) || near.Holds(n.Gone.At)):
			doing = "was leaving"
		case !n.Life().Overlaps(p.Widen(0, statusLag)):
			continue
		case cordoned:
			doing = "was cordoned"
		case n.joined && p.Widen(warmUp, statusLag).Holds(n.Joined.At):
			doing = "was joining"
		case !n.Ready().Overlaps(p):
			doing = "was not Ready"
		default:
			continue
		}
		names, all = append(names, n.Name), append(all, "Node "+n.Name+" "+doing)
	}
	if len(all) == 0 {
		return nil, "No Node was seen to change then"
	}
	return names, "At that time " + facts.Some(all, ", ")
}
