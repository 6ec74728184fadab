package diagnose

import (
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var addonDeadlock = rule{"addon-deadlock", about{
	evidence: "The CCM waits for the CNI or its taint, and the CNI for the cloud taint, Cluster API's taint or the Node's address. Or the CCM needs cluster DNS, which waits for the cloud taint",
	grace:    "15 s in a cell, 60 s elsewhere; 90 s where it rests on a crash, with no log to show why",
	fix:      "Add the toleration that the message names, or put the CCM on the host's network and DNS",
}, func(v *facts.View) []finding {
	if !v.Sees("Node", "Pod") || len(v.Tainted(facts.CloudTaint)) == 0 {
		return nil
	}
	f := finding{grace: shortGrace(v), breaks: []check.Check{check.CloudTaintRemoved}, blocks: behindCCM}
	f.since, _ = facts.Joined(v.Tainted(facts.CloudTaint))
	networkless := awaitingNetwork(v)
	c := networkCycle(v, v.Nodes, func(n *corev1.Node) bool { return slices.Contains(networkless, n) })
	if c != nil && !slices.ContainsFunc(c.ccm.Pods, podHasRun) {
		f.blocks = slices.Concat(behindCCM, behindCNI)
		f.Consequences = append(withoutCNI(v)[:min(1, len(networkless))], withoutCCM(v)...)
		if c.byCrash {
			f.grace, f.causedBy = ccmStart, []string{"image-unavailable", "pod-cidr-mismatch", "cni-api-unreachable", "cni-config-invalid"}
		}
	} else if c = dnsCycle(v, v.Nodes, false); c != nil {
		line, logged := failedLookup(v, c.ccm)
		switch {
		case line != "":
			c.steps += ". The CCM's log says: " + facts.Brief(line)
		// A CCM may need no name at all, and then its log has another reason.
		case logged || !slices.ContainsFunc(c.ccm.Pods, podHasRun):
			return nil
		default:
			f.grace, f.causedBy = ccmStart, []string{"ccm-forbidden"}
		}
		f.Consequences = withoutCCM(v)
	} else {
		return nil
	}
	f.Objects, f.Message, f.Fix = c.objects(), c.message(), c.fix
	f.since = facts.Latest(f.since, c.ccm.GetCreationTimestamp().Time, c.other.GetCreationTimestamp().Time)
	return []finding{f}
}}

func podHasRun(pod *corev1.Pod) bool {
	return slices.ContainsFunc(facts.Containers(pod), func(c corev1.ContainerStatus) bool { return c.State.Running != nil || crashing(c) })
}

// "no such host" is an answer, so a server was reached.
var unansweredLookup = regexp.MustCompile(`lookup \S+( on \S+:53)?: .*(timeout|refused|unreachable|no route|not permitted|misbehaving)|(?i:temporary failure in name resolution|could not resolve host)`)

func failedLookup(v *facts.View, w *facts.Workload) (line string, logged bool) {
	for _, pod := range w.Pods {
		for _, line := range slices.Backward(v.LogLines(pod, 40)) {
			if logged = true; unansweredLookup.MatchString(line) {
				return line, true
			}
		}
	}
	return "", logged
}

var addonDeadlockAhead = foresight{"addon-deadlock",
	"On the Nodes that the template makes, the CCM would wait for the CNI and the CNI for the cloud taint or Cluster API's. A warning for a CCM that uses cluster DNS",
	func(v *facts.View) []Mistake {
		var nodes []*corev1.Node
		open := false
		for _, n := range v.Future.FutureNodes() {
			nodes = append(nodes, n.Node)
			open = open || n.Open && n.Owner != nil && slices.ContainsFunc(v.CCMs, func(w *facts.Workload) bool {
				_, selected := barredBy(w, n.Node)
				return selected
			})
		}
		for _, w := range slices.Concat(v.CCMs, v.CNIs) {
			spec := facts.Field[map[string]any](w.Object.Object, "spec", "template", "spec")
			if facts.Unknown([]any{spec["tolerations"], spec["nodeSelector"], spec["affinity"], spec["hostNetwork"], spec["dnsPolicy"]}) {
				return nil
			}
		}
		if c := networkCycle(v, nodes, func(*corev1.Node) bool { return true }); c != nil {
			return []Mistake{{
				Cause:   Cause{Objects: []string{facts.RefOf(c.other.Object), facts.RefOf(c.ccm.Object)}, Message: c.message(), Fix: c.fix},
				Warning: open, Field: []string{"spec", "template", "spec", "tolerations"},
			}}
		}
		if c := dnsCycle(v, nodes, true); c != nil {
			return []Mistake{{
				Cause:   Cause{Objects: []string{facts.RefOf(c.ccm.Object)}, Message: c.message() + ". That is harmless only if the CCM looks up no name", Fix: c.fix},
				Warning: true, Field: []string{"spec", "template", "spec", "dnsPolicy"},
			}}
		}
		return nil
	}}
