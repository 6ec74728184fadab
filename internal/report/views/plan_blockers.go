package views

import (
	"fmt"
	"slices"
	"strings"

	policyv1 "k8s.io/api/policy/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// preconditions must hold before a Node is taken away.
var preconditions = []check.Check{check.ClusterAvailable, check.MachinesRunning, check.NodesReady, check.EtcdHealthy, check.VersionSkew}

func (p *Plan) findBlockers(s *snapshot.Snapshot) {
	for _, o := range []*object{s.Cluster(), facts.Of(s).ControlPlane()} {
		if at[bool](o, "spec", "paused") || at[any](o, "metadata", "annotations", facts.Group+"/paused") != nil {
			p.block("paused", fmt.Sprintf("%s %s is paused, so it would not act on a new version", o.GetKind(), o.GetName()), "Resume it")
		}
	}
	if asked, err := ParseRelease(askedVersion(s)); err == nil && asked.compare(p.Current) > 0 {
		p.block("upgrade-in-progress", fmt.Sprintf("The control plane is at %s, on its way to %s", p.Current, asked), "Let that upgrade finish")
	}
	p.judge(s)
	if len(p.Hops) > 0 {
		p.findBudgets(s)
	}
}

func (p *Plan) judge(s *snapshot.Snapshot) {
	j := diagnose.Judge(s)
	for _, cause := range j.Causes {
		p.block(cause.Code, cause.Message, cause.Fix)
	}
	var unseen []string
	for _, r := range j.Checks {
		switch {
		case !slices.ContainsFunc(preconditions, func(c check.Check) bool { return c.ID == r.ID }):
		// A check that has failed is explained by a cause.
		case r.Status == check.Pending:
			p.block(r.ID, r.Message, "")
		case r.Status == check.Skipped && strings.HasPrefix(r.Message, "not collected"):
			unseen = append(unseen, r.ID)
		}
	}
	if len(unseen) > 0 {
		p.Notes = append(p.Notes, "Not checked, as their kinds were not collected: "+strings.Join(unseen, ", "))
	}
}

// findBudgets looks for the budgets that would hold a drain for ever, however many Nodes there are.
func (p *Plan) findBudgets(s *snapshot.Snapshot) {
	if !s.Workload().Collected("PodDisruptionBudget") {
		p.Notes = append(p.Notes, "No PodDisruptionBudget was collected, so one may still hold up a drain")
	}
	bounded := len(machines(s)) > 0 && !slices.ContainsFunc(machines(s), drainsWithoutEnd)
	for _, budget := range facts.List[policyv1.PodDisruptionBudget](s.Workload(), "policy", "PodDisruptionBudget") {
		counts := budget.Status
		if counts.ExpectedPods == 0 || counts.DesiredHealthy < counts.ExpectedPods || counts.DisruptionsAllowed > 0 {
			continue
		}
		title := fmt.Sprintf("PodDisruptionBudget %s/%s ", budget.Namespace, budget.Name)
		// A drain that it holds already is a cause.
		if slices.ContainsFunc(p.Blockers, func(b Blocker) bool { return strings.Contains(b.Message, title) }) {
			continue
		}
		message := fmt.Sprintf("%scan never allow an eviction: it needs %d of %d pods", title, counts.DesiredHealthy, counts.ExpectedPods)
		if bounded {
			p.Notes = append(p.Notes, message+". Drains will wait for their timeout")
		} else {
			p.block("drain-blocked", message, "Relax the budget, run more replicas, or set a drain timeout on the Machines")
		}
	}
}

// In both API versions a timeout of zero is none.
func drainsWithoutEnd(machine *object) bool {
	timeout := facts.Str(machine, "spec", "nodeDrainTimeout")
	return (timeout == "" || timeout == "0s") && at[int64](machine, "spec", "deletion", "nodeDrainTimeoutSeconds") == 0 &&
		at[any](machine, "metadata", "annotations", "machine.cluster.x-k8s.io/exclude-node-draining") == nil
}
