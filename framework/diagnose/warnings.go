package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

const (
	// certificateNotice is how long before its end a certificate is mentioned.
	certificateNotice = 30 * 24 * time.Hour
	// startUp is how long a Node, or what runs on it, may take to settle without a word.
	startUp = 5 * time.Minute
)

// warning makes a rule for what a careful operator would mention, and is no failure.
func warning(code string, text about, find func(*facts.View) []facts.Trouble) rule {
	text.evidence = "A warning: " + text.evidence
	return rule{code, text, func(v *facts.View) []finding {
		if troubles := find(v); len(troubles) > 0 {
			return []finding{{Cause: causeOf(troubles, text.fix), warning: true}}
		}
		return nil
	}}
}

var pausedWarning = warning("paused", about{
	evidence: "the Cluster or one of its objects is paused, or a rollout is held on purpose",
	grace:    "None",
	fix:      "Let it go on when you are ready. Until then it is not scaled, repaired or upgraded as its spec says",
}, func(v *facts.View) (found []facts.Trouble) {
	held := v.Health.HeldRollouts()
	for _, o := range v.Health.Members() {
		why := held[o]
		if facts.Field[any](o.Object, "metadata", "annotations", facts.Group+"/paused") != nil {
			why = "has the annotation " + facts.Group + "/paused"
		} else if o == v.Cluster() && v.Health.Paused() {
			why = "is paused"
		}
		if why != "" {
			found = append(found, facts.Trouble{Object: facts.RefOf(o), Problem: facts.Title(o) + " " + why})
		}
	}
	return found
})

var certificateExpiring = warning("certificate-expiring", about{
	evidence: "a Machine's certificates end within 30 days, or have ended",
	grace:    "None",
	fix:      "Roll out the control plane, and set its certificatesExpiryDays so that it does this by itself",
}, func(v *facts.View) (found []facts.Trouble) {
	for _, m := range v.Machines {
		if end := facts.Time(m.Object.Object, "status", "certificatesExpiryDate"); !end.IsZero() && !m.Deleting && end.Sub(v.Now()) < certificateNotice {
			verb := "end"
			if end.Before(v.Now()) {
				verb = "ended"
			}
			problem := fmt.Sprintf("The certificates of %s %s at %s", facts.Title(m.Object), verb, end.UTC().Format(time.RFC3339))
			found = append(found, facts.Trouble{Object: facts.RefOf(m.Object), Problem: problem})
		}
	}
	return found
})

var nodeWithoutMachine = warning("node-without-machine", about{
	evidence: "no Machine or pool has a Ready Node's provider ID. In a cell, that holds up `provider-ids-match`",
	grace:    "5 minutes",
	fix:      "Cluster API does not upgrade, repair or delete such a Node. If nothing else looks after it, delete it and its instance",
}, func(v *facts.View) (found []facts.Trouble) {
	if v.Intent().Required || !v.Management().Collected(v.MachineKind()) {
		return nil
	}
	for _, n := range v.Unclaimed() {
		if v.Cloud.MachineOf(n) == nil && settled(v, n) {
			found = append(found, facts.Trouble{Object: facts.Ref("Node", "", n.Name), Problem: "Node " + n.Name + " has no Machine"})
		}
	}
	return found
})

// passingTaint matches the taints that Kubernetes, an autoscaler or a Node's agent sets for a start or a shutdown.
var passingTaint = regexp.MustCompile(`not-ready$|^node\.kubernetes\.io/(unreachable|out-of-service|network-unavailable)$|/shutdown$|` +
	`^(startup|ignore)-taint\.|^karpenter\.sh/(unregistered|disrupt)|^ToBeDeletedByClusterAutoscaler$|impending-node-termination$`)

var nodeTainted = warning("node-tainted", about{
	evidence: "a Ready Node keeps a taint that is for its start or its shutdown",
	grace:    "5 minutes",
	fix:      "Check the agent that should remove the taint. Most pods cannot run on the Node meanwhile",
}, func(v *facts.View) (found []facts.Trouble) {
	for _, n := range v.Nodes {
		for _, taint := range n.Spec.Taints {
			if passingTaint.MatchString(taint.Key) && settled(v, n) {
				found = append(found, facts.Trouble{Object: facts.Ref("Node", "", n.Name), Problem: fmt.Sprintf("Node %s has the taint %s", n.Name, taint.Key)})
			}
		}
	}
	return found
})

// settled reports whether a Node is Ready and has been for a while. Other Nodes hold up a check.
func settled(v *facts.View, n *corev1.Node) bool {
	ready := facts.NodeCondition(n, corev1.NodeReady)
	return v.Sees() && ready.True() && !facts.HasTaint(n, facts.CloudTaint) && v.Held(ready.Since, startUp)
}

var apiServiceUnavailable = warning("api-service-unavailable", about{
	evidence: "an APIService is not Available",
	grace:    "5 minutes",
	fix:      "Repair the server behind it, or delete the APIService. Meanwhile discovery is incomplete, and no namespace can finish its deletion",
}, func(v *facts.View) (found []facts.Trouble) {
	for _, o := range facts.Objects(v.Workload(), "apiregistration.k8s.io", "APIService") {
		if c := facts.ConditionOf(o, "Available"); c.Status == "False" && v.Sees() && v.Held(c.Since, startUp) {
			found = append(found, facts.Trouble{Object: facts.RefOf(o), Problem: facts.Title(o) + " says " + c.String()})
		}
	}
	return found
})

var errorRepeats = rule{"error-repeats", about{
	evidence: "A warning: the cluster's objects are at their goals, and a controller keeps logging that something is refused, absent or invalid",
	grace:    "Half a stall",
	fix:      "Fix the error. The controller may be unable to scale, repair or delete the cluster",
}, func(v *facts.View) []finding {
	if len(v.LogNames()) == 0 || v.Cluster() == nil || len(v.Health.Unconverged()) > 0 || len(neverReconciled(v)) > 0 {
		return nil
	}
	errors := slices.DeleteFunc(said(v).All(), func(st *statement.Statement) bool {
		return st.Source != statement.Log || st.Class != statement.Reason || !st.Repeats || st.Last.Sub(st.First) < v.StallLimit()/2
	})
	if len(errors) == 0 {
		return nil
	}
	return []finding{{Cause: leading(Cause{}, errors), warning: true}}
}}
