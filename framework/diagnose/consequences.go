package diagnose

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

func nodeRefs(nodes []*corev1.Node) []string {
	refs := []string{}
	for _, n := range nodes {
		refs = append(refs, facts.Ref("Node", "", n.Name))
	}
	return refs
}

// causeOf names every object, and says what is wrong with the first few.
func causeOf(troubles []facts.Trouble, fix string) Cause {
	cause := Cause{Message: facts.Some(facts.Problems(troubles), "; "), Fix: fix}
	for _, t := range troubles {
		cause.Objects = append(cause.Objects, t.Object)
	}
	cause.Objects = slices.Compact(cause.Objects)
	return cause
}

// counted starts a sentence with a count and the form of the verb that goes with it.
func counted(n int, noun, one, many string) string {
	if n == 1 {
		return facts.Count(n, noun) + " " + one
	}
	return facts.Count(n, noun) + " " + many
}

// withoutCCM lists what follows from a CCM that does no work, nearest first.
func withoutCCM(v *facts.View) []string {
	tainted := v.Tainted(facts.CloudTaint)
	if len(tainted) == 0 {
		return nil
	}
	return append([]string{counted(len(tainted), "Node", "keeps ", "keep ") + facts.CloudTaint}, unpaired(v)...)
}

func unpaired(v *facts.View) []string {
	alone := 0
	for _, m := range v.Machines {
		if m.NodeName == "" {
			alone++
		}
	}
	var out []string
	if alone > 0 {
		out = append(out, counted(alone, "Machine", "has no Node", "have no Node"))
	}
	if tainted := v.Tainted(facts.ClusterAPITaint); len(tainted) > 0 {
		out = append(out, counted(len(tainted), "Node", "keeps ", "keep ")+facts.ClusterAPITaint)
	}
	return append(out, unavailable(v)...)
}

func withoutCNI(v *facts.View) []string {
	waiting := awaitingNetwork(v)
	if len(waiting) == 0 {
		return nil
	}
	return append([]string{counted(len(waiting), "Node", "is", "are") + " NotReady for want of a network plugin"}, unavailable(v)...)
}

func unavailable(v *facts.View) []string {
	if c := facts.ConditionOf(v.Cluster(), "Available", "Ready"); c.Type != "" && !c.True() {
		return []string{fmt.Sprintf("%s is not %s", facts.Title(v.Cluster()), c.Type)}
	}
	return nil
}
