package network

import (
	"fmt"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// Evidence is the rounds that decide the five checks. A Journal stores it, so files are judged as the live cluster was.
type Evidence struct {
	// Dials is the last round of Plan.
	Dials []Dial `json:"dials"`
	// Open and Closed are the last rounds of PlanPolicy, before and after the policy was applied.
	Open     []Dial   `json:"open,omitempty"`
	Closed   []Dial   `json:"closed,omitempty"`
	Balancer Balancer `json:"balancer,omitzero"`
	// NoPolicy and NoBalancer say why that check was not tried, if it was not.
	NoPolicy   check.Result `json:"noPolicy,omitzero"`
	NoBalancer check.Result `json:"noBalancer,omitzero"`
	// SampleOf is how many Nodes there were, if not all were probed.
	SampleOf int `json:"sampleOf,omitempty"`
}

// Judge gives every check of the probes.
func (e Evidence) Judge() diagnose.Judgement {
	j := Judge(e.Dials, e.policy(), e.balancer())
	for i, result := range j.Checks {
		if e.SampleOf > 0 && (result.Status == check.Pass || result.Status == check.Fail) {
			j.Checks[i].Message += fmt.Sprintf("; this is a sample, of %d of the %d Nodes", len(nodes(e.Dials)), e.SampleOf)
		}
	}
	return j
}

func (e Evidence) policy() Finding {
	if e.NoPolicy.Status != "" {
		return Finding{Result: e.NoPolicy}
	}
	return JudgePolicy(e.Open, e.Closed)
}

func (e Evidence) balancer() Finding {
	if e.NoBalancer.Status != "" {
		return Finding{Result: e.NoBalancer}
	}
	return e.Balancer.Judge()
}
