package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const findInstance = "Give the Node the name by which the cloud knows its instance, or give the kubelet its provider-id. " +
	"Check that the CCM's config and credentials are for the project, region and cluster that the instance is in"

var ccmInstanceNotFound = rule{"ccm-instance-not-found", about{
	evidence: "It leads, a Node keeps the cloud taint, and its log says that it finds no instance; or it has deleted a new Machine's Node for that reason",
	grace:    "15 s in a cell, 60 s elsewhere",
	fix:      "Name the Node as the cloud names its instance, and point the CCM at the right project and region",
}, func(v *facts.View) []finding {
	var found []finding
	for _, w := range v.CCMs {
		lost := slices.DeleteFunc(syncComplaints(v, w), func(c syncComplaint) bool { return !noInstance.MatchString(c.line) })
		if len(lost) == 0 {
			continue
		}
		f := finding{
			Cause: Cause{Objects: []string{facts.RefOf(w.Object)}, Fix: findInstance, Consequences: withoutCCM(v)},
			since: lost[0].since, grace: shortGrace(v),
			breaks: []check.Check{check.CloudTaintRemoved}, blocks: behindNode,
		}
		var names []string
		for _, c := range lost {
			f.Objects, names = append(f.Objects, facts.Ref("Node", "", c.node.Name)), append(names, c.node.Name)
		}
		f.Message = fmt.Sprintf("%s finds no instance for Node %s. Its log says: %s", w, facts.Some(names, ", "), facts.Brief(lost[0].line))
		found = append(found, f)
	}
	if len(found) > 0 {
		return found
	}
	return deletedByCCM(v)
}}

var (
	// The words of k8s.io/cloud-provider, and of the providers' own look-ups.
	noInstance = regexp.MustCompile(`(?i)nil metadata|\b(instance|server|vm|machine|droplet|linode|device)\b[^:]{0,80}(not ?found|does not exist)|: not found|InstanceNotFound|InstanceID\.NotFound|` +
		`no (matching |such )?(instance|server|vm|machine)s?\b|(failed to|unable to|could not|couldn't|cannot) find (\w+ ){0,2}(instance|server|vm|machine|object|node)|node not found`)
	badNodeIP = regexp.MustCompile(`provided node ip for node|failed to get node address from cloud provider that matches ip`)
	syncError = regexp.MustCompile(`error syncing|[Ff]ailed to (get|initiali[sz]e|sync)|nil metadata`)
	// A refusal by the API server has its own rule, and a conflict is tried again at once.
	apiAnswer = regexp.MustCompile(`is forbidden: User|the object has been modified|nodes? \\?"[^"]+" not found`)
)

// A syncComplaint is a CCM's last word on a Node that still waits for it.
type syncComplaint struct {
	node  *corev1.Node
	pod   *corev1.Pod
	line  string
	since time.Time
}

// syncComplaints reads the log of a CCM that leads, and returns the Node that has waited longest first.
func syncComplaints(v *facts.View, w *facts.Workload) []syncComplaint {
	if !v.Sees("Node", "Pod") || v.Cloud.Leaderless(w) {
		return nil
	}
	var all []syncComplaint
	for _, n := range v.Tainted(facts.CloudTaint) {
		for _, pod := range w.Pods {
			line := lastSyncError(v.LogLines(pod, 200), n.Name)
			if line == "" || v.Cloud.Leaving(n) {
				continue
			}
			since := facts.Latest(n.CreationTimestamp.Time, facts.PodCondition(pod, corev1.PodReady).Since)
			all = append(all, syncComplaint{n, pod, line, since})
			break
		}
	}
	slices.SortStableFunc(all, func(a, b syncComplaint) int { return a.since.Compare(b.since) })
	return all
}

func lastSyncError(lines []string, node string) string {
	for _, line := range slices.Backward(lines) {
		switch {
		case !strings.Contains(line, node) || !slices.Contains(strings.FieldsFunc(line, endsName), node):
		case strings.Contains(line, "Successfully initialized"), apiAnswer.MatchString(line):
			return ""
		case syncError.MatchString(line):
			return line
		}
	}
	return ""
}

func endsName(r rune) bool { return strings.ContainsRune(" \t'\"\\:,=/()[]{}", r) }

// deletedByCCM finds a Node that the lifecycle controller removed before it was Ready. Its kubelet does not register again.
func deletedByCCM(v *facts.View) []finding {
	if !v.Sees("Node") {
		return nil
	}
	for _, e := range v.Workload().List("Event") {
		said := facts.Str(e, "message") + facts.Str(e, "note")
		if !strings.Contains(said, "does not exist in the cloud provider") {
			continue
		}
		name, at := facts.Subject(e).Name, facts.Latest(e.GetCreationTimestamp().Time, facts.Time(e.Object, "lastTimestamp"))
		for _, m := range v.Machines {
			// An earlier Event is about a predecessor of the same name, and a Machine that had its Node has really lost its instance.
			if m.Deleting || m.NodeName != "" || v.Node(name) != nil || !slices.Contains(m.NodeNames(), name) || !at.After(m.GetCreationTimestamp().Add(10*time.Second)) {
				continue
			}
			return []finding{{
				Cause: Cause{
					Objects: []string{facts.RefOf(m.Object), facts.Ref("Node", "", name)},
					Message: fmt.Sprintf("The CCM finds no instance for Node %s of %s, and has deleted the Node: %s", name, facts.Title(m.Object), facts.Brief(said)),
					Fix:     findInstance + ". Then restart the kubelet", Consequences: unpaired(v),
				},
				since: at, grace: shortGrace(v),
				breaks: []check.Check{check.MachinesRunning}, blocks: slices.Concat(behindCCM, behindCNI),
			}}
		}
	}
	return nil
}
