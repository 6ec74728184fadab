package diagnose

import (
	"fmt"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var cniMissing = rule{"cni-missing", about{
	evidence: "Nodes need a network plugin or show traces of one, none is installed, and no resource set or chart is bringing one. Files with Pods but no DaemonSets or Deployments are enough, unless the management cluster delivers something that may be one",
	grace:    "45 s from the first waiting Node in a cell; elsewhere 60 s from `ControlPlaneInitialized`, or 150 s from the Node",
	fix:      "Deliver a CNI with a resource set or chart proxy that selects the Cluster",
}, func(v *facts.View) []finding {
	caveat, seen := seesAbsence(v, snapshot.RoleCNI)
	if !seen || len(v.CNIs) > 0 || awaitsRefusal(v) {
		return nil
	}
	waiting := awaitingNetwork(v)
	// A node image with a CNI config file of its own makes Nodes Ready without the CNI that was asked for.
	if len(waiting) == 0 && (len(v.Delivering.Addons(snapshot.RoleCNI)) > 0 || v.Cloud.CNITrace() != "") && !v.Network.CNIOnHosts() {
		waiting = v.Nodes
	}
	f, source, ok := absence(v, snapshot.RoleCNI, waiting)
	if !ok || len(waiting) == 0 {
		return nil
	}
	if failure := hookFailure(v); failure != "" {
		source = "the lifecycle hook that could install one fails: " + facts.Brief(failure)
	}
	f.causedBy = append(f.causedBy, cniConfigInvalid.code)
	f.Cause = Cause{
		Objects: nodeRefs(waiting),
		Message: fmt.Sprintf("%s a network plugin, but no CNI is installed%s: %s",
			counted(len(waiting), "Node", "needs", "need"), wantedAs(v, snapshot.RoleCNI), source+caveat+hadOne(v.Cloud.CNITrace())),
		Fix:          "Install a CNI: Cluster API does not. Apply its manifest, or deliver it with a ClusterResourceSet or HelmChartProxy",
		Consequences: withoutCNI(v),
	}
	if leftToService(v, snapshot.RoleCNI) {
		f.Fix = "Check that the CNI of " + serviceOf(v) + " is switched on and healthy, or deliver one with a ClusterResourceSet or HelmChartProxy"
	}
	f.breaks, f.blocks = []check.Check{check.CNIReady}, slices.Clone(behindCNI)
	if wantedAs(v, snapshot.RoleCNI) != "" {
		f.blocks = append(f.blocks, check.AddonsDelivered)
	}
	return []finding{f}
}}

// The kubelet's words, followed by containerd's, CRI-O's and dockershim's.
var noNetworkPlugin = regexp.MustCompile(`(?i)NetworkPluginNotReady|NetworkReady=false|cni plugin not initialized|no CNI configuration|cni config uninitialized`)

func awaitingNetwork(v *facts.View) []*corev1.Node {
	var waiting []*corev1.Node
	for _, n := range v.Nodes {
		if c := facts.NodeCondition(n, corev1.NodeReady); !c.True() && noNetworkPlugin.MatchString(c.Message) {
			waiting = append(waiting, n)
		}
	}
	return waiting
}
