package facts

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/kube/limit"
)

// Span is a set of addresses, with the place that states it.
type Span struct {
	Ranges Ranges
	// What is a noun such as "the pod range".
	What string
	In   *Object
	Path []string
}

func (s Span) String() string {
	if len(s.Path) == 0 {
		return fmt.Sprintf("%s %s", s.What, s.Ranges)
	}
	return fmt.Sprintf("%s %s (%s of %s)", s.What, s.Ranges, strings.Join(s.Path, "."), Title(s.In))
}

// Overlap is two Spans that share addresses. A is the one that is easier to move.
type Overlap struct {
	A, B Span
	// Pool says that A is the CNI's own.
	Pool bool
	// MayBeMeant says that pods share the Nodes' range, and no CNI is seen to tell whether they should.
	MayBeMeant bool
	// Latent says that Services share the Nodes' range, to no harm so far. Harm says what harm there is.
	Latent bool
	Harm   string
}

func (o Overlap) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s overlaps %s, and %s", o.A, o.B, o.Harm), ", and ")
}

// kubeadmSettings is kubeadm's ClusterConfiguration as the workload cluster keeps it, with its ConfigMap.
func (v *Network) kubeadmSettings() (map[string]any, *Object) {
	in := v.Workload().Get("ConfigMap", "kube-system", "kubeadm-config")
	var settings map[string]any
	if err := limit.Unmarshal(Str(in, "data", "ClusterConfiguration"), &settings); err != nil {
		return nil, in
	}
	return settings, in
}

// declared finds the range of "pods" or "services". The control plane's own setting wins over the Cluster's.
func (v *Network) declared(what, field, subnet string) Span {
	own := []string{"spec", "kubeadmConfigSpec", "clusterConfiguration", "networking", subnet}
	if text := Str(v.ControlPlane(), own...); text != "" {
		return Span{parseRanges(text), what, v.ControlPlane(), own}
	}
	if cluster, path := v.Cluster(), []string{"spec", "clusterNetwork", field, "cidrBlocks"}; cluster != nil && Field[any](cluster.Object, path...) != nil {
		return Span{parseRanges(Items[string](cluster.Object, path...)...), what, cluster, path}
	}
	if settings, in := v.kubeadmSettings(); Field[string](settings, "networking", subnet) != "" {
		return Span{parseRanges(Field[string](settings, "networking", subnet)), what, in, []string{"networking", subnet}}
	}
	return Span{}
}

func (v *Network) serviceSpan() Span {
	if span := v.declared("the service range", "services", "serviceSubnet"); span.In != nil {
		return span
	}
	for _, pod := range v.APIServers() {
		if text, ok := (&Workload{Spec: &pod.Spec}).Flag("service-cluster-ip-range"); ok {
			return Span{Ranges: parseRanges(text), What: "the API server's service range", In: v.Workload().Get("Pod", pod.Namespace, pod.Name)}
		}
	}
	if plane := v.ControlPlane(); plane != nil && plane.Object["spec"] != nil {
		if config := Field[map[string]any](plane.Object, "spec", "kubeadmConfigSpec"); config != nil && !strings.Contains(fmt.Sprint(config), "service-cluster-ip-range") {
			return Span{Ranges: parseRanges("10.96.0.0/12"), What: "kubeadm's default service range", In: v.Cluster()}
		}
	}
	return Span{}
}

var (
	// Only subnets count. A whole network may be meant to hold the pod range, as with native routing.
	subnetField = regexp.MustCompile(`(?i)(subnets?\.(cidr(blocks?)?|iprange)|\.(node|subnet)s?cidr(blocks?)?)$`)
	// A network plugin that takes pod addresses from the cloud's subnets, in a chart's name or values.
	cloudAddresses = regexp.MustCompile(`vpc-cni|azure-cn[is]|\b(mode|ipam): *["']?(eni|azure|alibabacloud|delegated-plugin|multi-pool|crd|\$\{)`)
)

// nodeSpans returns the subnets of the infrastructure cluster, and then the addresses of Nodes and Machines.
func (v *Network) nodeSpans() []Span {
	var spans []Span
	if infra := v.Follow(v.Cluster(), "spec", "infrastructureRef"); infra != nil {
		eachString(infra.Object["spec"], []string{"spec"}, func(path []string, value string) {
			if subnetField.MatchString(strings.Join(path, ".")) {
				spans = append(spans, Span{parseRanges(value), "the node range", infra, path})
			}
		})
	}
	for _, n := range v.Nodes {
		spans = append(spans, hostSpans(v.Workload().Get("Node", "", n.Name), Addresses(n, corev1.NodeInternalIP))...)
	}
	for _, m := range v.Machines {
		if len(v.Nodes) == 0 {
			spans = append(spans, hostSpans(m.Object, m.Addresses(corev1.NodeInternalIP))...)
		}
	}
	return spans
}

// hostSpans takes the first address of each family, since some providers go on to list the CNI's own interfaces.
func hostSpans(host *Object, addresses []string) []Span {
	var spans []Span
	seen := map[bool]bool{}
	for _, text := range addresses {
		if ip, err := netip.ParseAddr(text); err == nil && host != nil && !seen[ip.Is4()] {
			seen[ip.Is4()] = true
			spans = append(spans, Span{Ranges: Ranges{netip.PrefixFrom(ip, ip.BitLen())}, What: Title(host) + "'s address", In: host})
		}
	}
	return spans
}

// podsMayShare reports whether pods may be meant to take their addresses from the Nodes' subnets.
func (v *Network) podsMayShare() bool {
	cnis := v.plannedCNIs()
	known := slices.ContainsFunc(cnis, func(w *Workload) bool { return w.CNI != nil })
	if v.Managed() || !known && len(cnis) > 0 {
		return true
	}
	for _, w := range cnis {
		if w.CNI != nil {
			if _, own := v.inForce(w, w.CNI.OwnAddresses); own {
				return true
			}
		}
	}
	for _, o := range v.carried() {
		if o.GetKind() == "ConfigMap" && cloudAddresses.MatchString("ipam: "+Str(o, "data", "ipam")) {
			return true
		}
	}
	return slices.ContainsFunc(v.Deliveries, func(d *Delivery) bool {
		return cloudAddresses.MatchString(d.Name + "\n" + Str(d.By, "spec", "valuesTemplate"))
	})
}

// seesCNI reports whether a network plugin runs, or is in a resource set or a chart.
func (v *Network) seesCNI() bool {
	return len(v.plannedCNIs()) > 0 || slices.ContainsFunc(v.Deliveries, func(d *Delivery) bool { return d.Kind == "chart" && namesCNI(d.Name) })
}

// Overlaps are the PossibleOverlaps that cannot be meant, and do harm.
func (v *Network) Overlaps() []Overlap {
	return slices.DeleteFunc(v.PossibleOverlaps(), func(o Overlap) bool { return o.MayBeMeant || o.Latent })
}

// PossibleOverlaps compares the pod, service and node ranges, and returns at most one Overlap for each two of them.
func (v *Network) PossibleOverlaps() []Overlap {
	pods, services, nodes := v.declared("the pod range", "pods", "podSubnet"), v.serviceSpan(), v.nodeSpans()
	var found []Overlap
	compare := func(a Span, others []Span, pool bool) bool {
		for _, b := range others {
			if slices.ContainsFunc(a.Ranges, func(p netip.Prefix) bool { return slices.ContainsFunc(b.Ranges, p.Overlaps) }) {
				found = append(found, Overlap{A: a, B: b, Pool: pool})
				return true
			}
		}
		return false
	}
	if compare(services, nodes, false) {
		found[0].Harm = v.harmToNodes(nodes)
		found[0].Latent = found[0].Harm == ""
	}
	compared := len(found)
	if compare(pods, []Span{services}, false); compare(pods, nodes, false) {
		if v.podsMayShare() {
			return found[:compared]
		}
		found[len(found)-1].MayBeMeant = !v.seesCNI()
	}
	if slices.ContainsFunc(found, func(o Overlap) bool { return o.A.What == pods.What }) {
		return found
	}
	// A pool that only has to hold the Nodes' ranges may be as wide as it likes. Cilium's default holds most service ranges, to no harm.
	for _, w := range v.CNIs {
		if w.CNI == nil {
			continue
		}
		if _, byNode := v.inForce(w, w.CNI.NodeRanges); byNode {
			continue
		}
		for _, setting := range w.CNI.Pools {
			if pool, in, place := v.pool(w, setting); compare(Span{pool, w.CNI.Name + "'s pool", in, []string{place}}, nodes, true) {
				return found
			}
		}
	}
	return found
}
