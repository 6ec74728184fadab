package diagnose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const cniHook = "AfterControlPlaneInitialized"

var cniConfigInvalid = rule{"cni-config-invalid", about{
	evidence: "The CNI hook has failed, and the request is bad: an unknown provider or strategy, Flow off Nutanix or by resource set, values that are no ConfigMap with `values.yaml`, or a wrong pull Secret. It quotes the hook if that left an Event",
	grace:    "Final",
	fix:      "Correct the request in the Cluster's variable, or the object that it names",
}, func(v *facts.View) []finding {
	failure := hookFailure(v)
	if !strings.Contains(failure, "got failure response") {
		return nil
	}
	bad := hookVerdict(v, failure)
	if bad == nil {
		bad = readCNIRequest(v)
	}
	if bad == nil {
		return nil
	}
	f := finding{
		Cause: Cause{
			Objects: []string{facts.RefOf(v.Cluster())},
			Message: fmt.Sprintf("The %s hook refuses the CNI that %s asks for: %s", cniHook, facts.Title(v.Cluster()), bad.problem),
			Fix:     bad.fix, Consequences: withoutCNI(v),
		},
		breaks: []check.Check{check.CNIReady, check.ClusterAvailable},
		blocks: append(slices.Clone(behindCNI), check.AddonsDelivered),
	}
	if bad.name != "" {
		f.Objects = append(f.Objects, facts.Ref(bad.kind, v.Cluster().GetNamespace(), bad.name))
	}
	return []finding{f}
}}

// hookFailure is what Cluster API says of its last call of the hook, if that failed or was never answered.
func hookFailure(v *facts.View) string {
	if c := facts.ConditionOf(v.Cluster(), "TopologyReconciled"); c.Status == "False" && strings.Contains(c.Message, cniHook) {
		return c.Message
	}
	return ""
}

// awaitsRefusal reports whether the request is bad and Cluster API has yet to call the hook with it.
func awaitsRefusal(v *facts.View) bool {
	pending := facts.Str(v.Cluster(), "metadata", "annotations", "runtime.cluster.x-k8s.io/pending-hooks")
	return strings.Contains(pending, cniHook) && hookFailure(v) == "" && readCNIRequest(v) != nil
}

// hookVerdict quotes the Event of Seatrial's own hook, unless what the hook judged has changed since.
func hookVerdict(v *facts.View, failure string) *cniMistake {
	cluster := v.Cluster()
	var newest *facts.Object
	for _, e := range v.Management().List("Event") {
		about, kind, name := facts.Subject(e), facts.Str(e, "related", "kind"), facts.Str(e, "related", "name")
		related := v.Management().Get(kind, cluster.GetNamespace(), name)
		switch {
		case facts.Str(e, "reason") != "CNIConfigInvalid", about.Name != cluster.GetName(), about.UID != cluster.GetUID():
		case facts.Str(e, "metadata", "annotations", "seatrial.dev/cluster-generation") != strconv.FormatInt(cluster.GetGeneration(), 10):
		case (related != nil || v.Management().Collected(kind)) && facts.Str(related, "metadata", "resourceVersion") != facts.Str(e, "related", "resourceVersion"):
		// Some releases of Cluster API repeat the hook's message, and some only log it.
		case strings.Contains(failure, "with message") && !strings.Contains(failure, "invalid CNI request"):
		case newest == nil || facts.Time(e.Object, "lastTimestamp").After(facts.Time(newest.Object, "lastTimestamp")):
			newest = e
		}
	}
	problem, fix, ok := strings.Cut(strings.TrimPrefix(facts.Str(newest, "message"), "invalid CNI request: "), ". Fix: ")
	if !ok {
		return nil
	}
	return &cniMistake{problem, fix, facts.Str(newest, "related", "kind"), facts.Str(newest, "related", "name")}
}
