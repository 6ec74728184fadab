package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var serviceAddressTaken = rule{"service-address-taken", about{
	evidence: "Another Service has the first address of the service range, or the one that kubelets give to pods for DNS",
	grace:    "Final",
	fix:      "Delete that Service, and create it again once the cluster's own exist",
}, func(v *facts.View) []finding {
	var found []finding
	for _, u := range v.Network.Usurpers() {
		f := finding{
			Cause: Cause{
				Objects: []string{facts.Ref("Service", u.Service.Namespace, u.Service.Name)},
				Message: u.String(),
				Fix: fmt.Sprintf("Delete Service %s/%s, and create it again without that address once %s has its Service",
					u.Service.Namespace, u.Service.Name, u.Rightful),
				Consequences: []string{"Pods cannot reach " + u.Rightful},
			},
			breaks: []check.Check{check.AddonsDelivered},
		}
		if u.Rightful == "the API" {
			f.blocks, f.causes = slices.Concat(behindCCM, behindCNI), []string{"cni-api-unreachable", "ccm-failing"}
		} else {
			f.Fix += ". kubeadm init phase addon coredns makes that Service"
		}
		// kubeadm init ends at the DNS Service, before it installs kube-proxy.
		if u.Rightful != "the API" && !v.Network.HasProxy() && len(v.Nodes) == 1 {
			f.blocks, f.causes = slices.Concat(behindCCM, behindCNI), []string{"bootstrap-failed", "cni-api-unreachable"}
		}
		found = append(found, f)
	}
	return found
}}
