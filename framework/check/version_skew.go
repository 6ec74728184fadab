package check

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// VersionSkew is the check version-skew.
var VersionSkew = Check{
	ID:       "version-skew",
	Doc:      "Every kubelet is within Kubernetes' skew policy, and at the Intent's version if there is one.",
	Workload: []string{"Node"},
	Judge: ofNodes(func(v *facts.View) Result {
		servers := v.ServerMinors()
		if len(servers) == 0 && !v.Managed() {
			return unknownServerVersion(v)
		}
		var troubles, kubelets []string
		for _, skew := range v.Skews() {
			troubles = append(troubles, skew.Problem)
		}
		for _, n := range v.Nodes {
			kubelet, want := n.Status.NodeInfo.KubeletVersion, v.Intent().KubernetesVersion
			if _, ok := facts.Minor(kubelet); !ok {
				troubles = append(troubles, fmt.Sprintf("Node %s reports the kubelet version %q", n.Name, kubelet))
			} else if want != "" && !v.AtVersion(kubelet, want) {
				troubles = append(troubles, fmt.Sprintf("Node %s runs kubelet %s, not %s", n.Name, kubelet, want))
			}
			kubelets = append(kubelets, kubelet)
		}
		if len(troubles) > 0 {
			return troubled(troubles)
		}
		if len(servers) == 0 {
			return unknownServerVersion(v)
		}
		slices.Sort(kubelets)
		return pass("the control plane is at 1.%d, and %s at %s", servers[0], facts.Count(len(v.Nodes), "kubelet"), facts.Some(slices.Compact(kubelets), ", "))
	}),
}

func unknownServerVersion(v *facts.View) Result {
	if v.Managed() && v.ControlPlane() != nil {
		return skipped("%s does not give its version of Kubernetes", facts.Title(v.ControlPlane()))
	}
	if v.Intent().Required {
		return pending("the control plane's version is not known yet")
	}
	return skipped("not collected: the control plane object, and no Node or pod shows its version")
}
