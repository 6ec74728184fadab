package facts

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// CCMTrace says what shows that the cluster has had a CCM which no longer runs, or is empty.
func (v *Cloud) CCMTrace() string {
	switch lease := v.CCMLease(nil); {
	case len(v.CCMs) > 0 || lease.Held:
		return ""
	case lease.Name != "":
		return fmt.Sprintf("Lease %s was last renewed at %s", lease.Name, lease.Renewed.UTC().Format(time.RFC3339))
	case !v.Health.seesAllNamespaces() || v.HostsCCM():
		return ""
	}
	// One that elects no leader leaves no Lease. One that runs outside the cluster has no account named after it.
	for _, account := range v.Workload().List("ServiceAccount") {
		name := account.GetName()
		if !recognition.Known().CCM.MatchString(name) || recognition.Known().NotCCM.MatchString(name) || name == "cloud-provider" {
			continue
		}
		if slices.ContainsFunc(v.Nodes, IsControlPlane) && slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { return v.InitialiserOf(n).Evidence != "" }) {
			return Title(account) + " is left of the one that initialised the Nodes"
		}
	}
	return ""
}

// CNITrace says what shows that the cluster has had a CNI among its workloads and has none now, or is empty.
// Its Nodes stay Ready, because its config file stays on them.
func (v *Cloud) CNITrace() string {
	if len(v.CNIs) > 0 || !v.Health.seesAllNamespaces() {
		return ""
	}
	for _, n := range v.Nodes {
		// Each agent gives a reason such as CalicoIsUp. In k3s, Flannel is a part of the host's one program.
		if c := NodeCondition(n, corev1.NodeNetworkUnavailable); strings.HasSuffix(c.Reason, "IsUp") && !strings.Contains(n.Status.NodeInfo.KubeletVersion, "+k3s") {
			return fmt.Sprintf("Node %s still says %s", n.Name, c.Reason)
		}
	}
	for _, o := range v.Workload().List("ConfigMap") {
		for _, cni := range recognition.Known().CNIs {
			if slices.ContainsFunc(cni.Pools, func(s recognition.Setting) bool { return s.ConfigMap != nil && s.ConfigMap.MatchString(o.GetName()) }) {
				return fmt.Sprintf("%s is left of %s", Title(o), cni.Name)
			}
		}
	}
	return ""
}
