package facts

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// Ranges are address ranges, of either family.
type Ranges []netip.Prefix

func parseRanges(lists ...string) Ranges {
	var out Ranges
	for _, word := range strings.Fields(strings.ReplaceAll(strings.Join(lists, " "), ",", " ")) {
		if prefix, err := netip.ParsePrefix(word); err == nil && !slices.Contains(out, prefix) {
			out = append(out, prefix)
		}
	}
	return out
}

func (r Ranges) String() string { return strings.Trim(fmt.Sprint([]netip.Prefix(r)), "[]") }

// reject reports whether there are ranges of p's family, and p fits none of them.
func (r Ranges) reject(p netip.Prefix, fits func(outer, inner netip.Prefix) bool) bool {
	return slices.ContainsFunc(r, func(q netip.Prefix) bool { return q.Addr().Is4() == p.Addr().Is4() }) &&
		!slices.ContainsFunc(r, func(q netip.Prefix) bool { return fits(q, p) })
}

func contains(outer, inner netip.Prefix) bool {
	return outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
}

// PodRange is the Cluster's pod range, or kubeadm's copy of it when only the workload side was seen.
// A managed service need not heed the Cluster's.
func (v *Network) PodRange() Ranges {
	if v.Managed() {
		return nil
	}
	if cluster := v.Cluster(); cluster != nil {
		return parseRanges(Items[string](cluster.Object, "spec", "clusterNetwork", "pods", "cidrBlocks")...)
	}
	settings, _ := v.kubeadmSettings()
	return parseRanges(Field[string](settings, "networking", "podSubnet"))
}

// RangeFault is one disagreement about pod addresses.
type RangeFault struct {
	Object, Problem, Fix string
	// Since is set when the fault could still fix itself.
	Since time.Time
}

// RangeSurvey compares every statement of where pod addresses come from.
type RangeSurvey struct {
	Faults []RangeFault
	// Pools, Nodes and Pods count the CNI pools, Node ranges and pod addresses that were compared.
	Pools, Nodes, Pods int
	// Exempt says that the CNI does not take addresses from the Cluster's pod range.
	Exempt bool
}

// SurveyRanges lists faults from the source outwards: the CNI's pool, then Nodes' ranges, then pods' addresses.
func (v *Network) SurveyRanges() RangeSurvey {
	var s RangeSurvey
	want := v.PodRange()
	known, needsNodeRanges := false, ""
	for _, w := range v.CNIs {
		if w.CNI == nil {
			continue
		}
		if _, own := v.inForce(w, w.CNI.OwnAddresses); own {
			return RangeSurvey{Exempt: true}
		}
		known = true
		_, needs := v.inForce(w, w.CNI.NodeRanges)
		if needs {
			needsNodeRanges = w.CNI.Name
		}
		v.surveyPools(&s, w, want, needs)
	}
	for _, n := range v.Nodes {
		ranges := nodeRanges(n)
		if len(ranges) == 0 && needsNodeRanges != "" {
			s.Faults = append(s.Faults, RangeFault{Ref("Node", "", n.Name),
				fmt.Sprintf("%s needs a pod range on each Node, and Node %s has no spec.podCIDR", needsNodeRanges, n.Name),
				"Set the Cluster's spec.clusterNetwork.pods.cidrBlocks, wide enough for every Node, and leave allocate-node-cidrs on", n.CreationTimestamp.Time})
		}
		if len(ranges) > 0 && (len(want) > 0 || s.Pools > 0) {
			s.Nodes++
		}
		for _, r := range ranges {
			if want.reject(r, contains) {
				s.Faults = append(s.Faults, RangeFault{Object: Ref("Node", "", n.Name),
					Problem: fmt.Sprintf("Node %s has spec.podCIDR %s, outside the Cluster's pod range %s", n.Name, r, want),
					Fix:     "Give the controller manager's cluster-cidr and kubeadm's podSubnet the Cluster's pod range"})
			}
		}
	}
	s.Faults = slices.Concat(s.Faults, v.sharedRanges(), v.sharedPodAddresses())
	// A CNI that is not in the table may take addresses from the cloud's network, and ignore the Cluster's range.
	if known && len(want) > 0 {
		v.surveyPods(&s, want)
	}
	return s
}

func nodeRanges(n *corev1.Node) Ranges {
	return parseRanges(append([]string{n.Spec.PodCIDR}, n.Spec.PodCIDRs...)...)
}

func (v *Network) surveyPools(s *RangeSurvey, w *Workload, want Ranges, holdsNodeRanges bool) {
	for _, setting := range w.CNI.Pools {
		pool, in, place := v.pool(w, setting)
		if len(pool) == 0 {
			continue
		}
		s.Pools++
		problem := ""
		for _, n := range v.Nodes {
			for _, r := range nodeRanges(n) {
				if problem == "" && holdsNodeRanges && pool.reject(r, contains) {
					problem = fmt.Sprintf("which does not contain the pod range %s of Node %s", r, n.Name)
				}
			}
		}
		if slices.ContainsFunc(pool, func(p netip.Prefix) bool { return want.reject(p, netip.Prefix.Overlaps) }) {
			problem = fmt.Sprintf("outside the Cluster's pod range %s", want)
		}
		if problem != "" {
			s.Faults = append(s.Faults, RangeFault{Object: RefOf(in),
				Problem: fmt.Sprintf("%s's pool is %s (%s in %s), %s", w.CNI.Name, pool, place, Title(in), problem),
				Fix:     strings.TrimSpace(fmt.Sprintf("Set %s to the Cluster's pod range %s", place, want))})
		}
	}
}

func (v *Network) surveyPods(s *RangeSurvey, want Ranges) {
	for _, pod := range v.Pods {
		ip, err := netip.ParseAddr(pod.Status.PodIP)
		if err != nil || pod.Spec.HostNetwork || Finished(pod) || v.Node(pod.Spec.NodeName) == nil {
			continue
		}
		s.Pods++
		if want.reject(netip.PrefixFrom(ip, ip.BitLen()), contains) {
			s.Faults = append(s.Faults, RangeFault{Object: Ref("Pod", pod.Namespace, pod.Name),
				Problem: fmt.Sprintf("Pod %s/%s has the address %s, outside the Cluster's pod range %s", pod.Namespace, pod.Name, ip, want),
				Fix:     fmt.Sprintf("Give the CNI the pool %s, then recreate the pods", want)})
		}
	}
}

// pool reads one of a CNI's pools, and returns the object and the place in it that set it.
func (v *Network) pool(w *Workload, setting recognition.Setting) (Ranges, *Object, string) {
	if setting.Env != "" {
		for _, c := range w.Spec.Containers {
			if i := slices.IndexFunc(c.Env, func(e corev1.EnvVar) bool { return e.Name == setting.Env }); i >= 0 {
				return parseRanges(c.Env[i].Value), w.Object, setting.Env
			}
		}
		return nil, nil, ""
	}
	config, _ := v.inForce(w, &setting)
	value := Str(config, "data", setting.Key)
	if setting.Field == "" {
		return parseRanges(value), config, setting.Key
	}
	var fields map[string]any
	if err := json.Unmarshal([]byte(value), &fields); err != nil {
		return nil, nil, ""
	}
	return parseRanges(Field[string](fields, setting.Field)), config, setting.Field + " of " + setting.Key
}

// inForce reports whether a setting applies, and returns its ConfigMap if it has one. That is
// a ConfigMap which the workload mounts and which has the key, or else one with the usual name.
func (v *Network) inForce(w *Workload, setting *recognition.Setting) (*Object, bool) {
	if setting == nil || setting.ConfigMap == nil {
		return nil, setting != nil
	}
	var config *Object
	for _, o := range v.Workload().List("ConfigMap") {
		if o.GetNamespace() != w.GetNamespace() {
			continue
		}
		mounted := slices.ContainsFunc(w.Spec.Volumes, func(m corev1.Volume) bool { return m.ConfigMap != nil && m.ConfigMap.Name == o.GetName() })
		if mounted && Str(o, "data", setting.Key) != "" || config == nil && setting.ConfigMap.MatchString(o.GetName()) {
			config = o
		}
	}
	if config == nil || setting.When != nil && !slices.Contains(setting.When.In, Str(config, "data", setting.When.Key)) {
		return nil, false
	}
	return config, true
}
