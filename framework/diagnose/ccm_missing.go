package diagnose

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var ccmMissing = rule{"ccm-missing", about{
	evidence: "Nodes need a CCM or show traces of one, none is installed, and no resource set or chart is bringing one. Files with Pods but no DaemonSets or Deployments are enough, unless the management cluster delivers something that may be one",
	grace:    "45 s from the first waiting Node in a cell; elsewhere 60 s from `ControlPlaneInitialized`, or 150 s from the Node",
	fix:      "Deliver the provider's CCM with a resource set or chart proxy that selects the Cluster",
}, func(v *facts.View) []finding {
	caveat, seen := seesAbsence(v, snapshot.RoleCCM)
	if !seen || len(v.CCMs) > 0 || v.Cloud.CCMLease(nil).Held || v.Cloud.CCMOutOfSight() {
		return nil
	}
	waiting := v.Tainted(facts.CloudTaint)
	if len(waiting) == 0 && v.Cloud.CCMDeclared() && len(v.Cloud.Bypassed()) == 0 {
		// Without the Intent's word, Nodes that a CCM did initialise mean that it runs out of sight.
		unseen := slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { return v.Cloud.InitialiserOf(n).Evidence != "" })
		if !unseen || len(v.Delivering.Addons(snapshot.RoleCCM)) > 0 || v.Cloud.CCMTrace() != "" {
			waiting = v.Nodes
		}
	}
	f, source, ok := absence(v, snapshot.RoleCCM, waiting)
	if !ok || len(waiting) == 0 {
		return nil
	}
	f.Cause = Cause{
		Objects: nodeRefs(waiting),
		Message: fmt.Sprintf("%s a cloud controller manager, but none is installed%s: %s",
			counted(len(waiting), "Node", "needs", "need"), wantedAs(v, snapshot.RoleCCM), source+caveat+hadOne(v.Cloud.CCMTrace())),
		Fix:          "Deliver the provider's CCM with a ClusterResourceSet or HelmChartProxy whose selector matches the Cluster's labels",
		Consequences: withoutCCM(v),
	}
	if leftToService(v, snapshot.RoleCCM) {
		f.Message = fmt.Sprintf("%s a cloud controller manager, and that of %s does not do its work%s",
			counted(len(waiting), "Node", "needs", "need"), serviceOf(v), hadOne(v.Cloud.CCMTrace()))
		f.Fix = "Read the service's health and its control plane's logs, and check the permissions of the cluster's role or identity"
	}
	f.breaks, f.blocks = []check.Check{check.CCMReady}, slices.Clone(behindCCM)
	if wantedAs(v, snapshot.RoleCCM) != "" {
		f.blocks = append(f.blocks, check.AddonsDelivered)
	}
	return []finding{f}
}}
