package network

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/internal/view"
)

// A layer is blamed only when those before it work, since it depends on them.
var layers = []struct{ id, traffic, fix string }{
	{PodNetwork, "Traffic between pods", "Read the CNI's log on those Nodes, and check that its traffic, such as VXLAN, can pass between them"},
	{ServiceNetwork, "Traffic to Services", "Pods reach each other, so look at kube-proxy or what replaces it"},
	{DNS, "Traffic to Services by name", "Services work by address, so look at the cluster's DNS pods and their Service"},
}

// Judge gives a result for each check, and one cause if any failed.
func Judge(dials []Dial) diagnose.Judgement {
	j := diagnose.Judgement{Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	for _, layer := range layers {
		made := slices.DeleteFunc(slices.Clone(dials), func(d Dial) bool { return d.Check != layer.id })
		failed := Failed(made)
		result := check.Result{ID: layer.id}
		switch {
		case len(dials) == 0:
			result.Status, result.Message = check.Unproven, "there is no Node to send traffic from"
		case len(made) == 0:
			result.Status, result.Message = check.Skipped, "there is only one Node"
		case len(failed) == 0:
			result.Status = check.Pass
			result.Message = fmt.Sprintf("the right pod answered in %d of %s of Nodes", len(made), view.Count(len(made), "ordered pair"))
		default:
			result.Status = check.Fail
			result.Message = fmt.Sprintf("%s fails in %d of %s of Nodes: %s", layer.traffic, len(failed), view.Count(len(made), "ordered pair"), pairs(failed))
			if len(j.Causes) > 0 {
				j.Causes[0].Consequences = append(j.Causes[0].Consequences, result.Message)
				break
			}
			j.Causes = append(j.Causes, diagnose.Cause{
				Code: "network-broken", Objects: nodes(failed), Fix: layer.fix,
				Message: fmt.Sprintf("%s. The first: %s", result.Message, failed[0].Fault()),
			})
		}
		j.Checks = append(j.Checks, result)
	}
	j.Verdict = diagnose.VerdictOf(j.Checks)
	return j
}

// Failed returns the dials that have a fault.
func Failed(dials []Dial) []Dial {
	return slices.DeleteFunc(slices.Clone(dials), func(d Dial) bool { return d.Fault() == "" })
}

func pairs(dials []Dial) string {
	names := make([]string, len(dials))
	for i, d := range dials {
		names[i] = d.From + " to " + d.To
	}
	return view.Some(names, ", ")
}

func nodes(dials []Dial) []string {
	var names []string
	for _, d := range dials {
		names = append(names, "Node/"+d.From, "Node/"+d.To)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
