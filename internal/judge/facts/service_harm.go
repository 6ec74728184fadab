package facts

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

var nftablesMode = regexp.MustCompile(`(?m)^\s*mode: *["']?nftables\b`)

// harmToNodes says what is broken by a service range that overlaps the Nodes', or is empty. Kubernetes asks for ranges
// that are apart and checks nothing, and a service proxy takes only the addresses that Services have been given.
func (v *Network) harmToNodes(nodes []Span) string {
	if nftablesMode.MatchString(Str(v.Workload().Get("ConfigMap", systemNamespace, "kube-proxy"), "data", "config.conf")) {
		return "kube-proxy in nftables mode drops traffic to the rest of the service range"
	}
	holders := map[string]string{v.apiAddress(): "the API's Service"}
	for _, s := range List[corev1.Service](v.Workload(), "", "Service") {
		for _, ip := range append(slices.Clip(s.Spec.ClusterIPs), s.Spec.ClusterIP) {
			holders[ip] = "Service " + s.Namespace + "/" + s.Name
		}
	}
	for _, span := range nodes {
		if i := slices.IndexFunc(span.Ranges, netip.Prefix.IsSingleIP); i >= 0 && holders[span.Ranges[i].Addr().String()] != "" {
			return fmt.Sprintf("%s has %s", holders[span.Ranges[i].Addr().String()], span)
		}
	}
	return ""
}
