package facts

import (
	"fmt"
	"net/netip"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// StatedPool is an address range that unapplied objects give a CNI.
type StatedPool struct {
	CNI, Place string
	Ranges     Ranges
	In         *Object
	Path       []string
	// Default says that the values leave the chart's own range in force.
	Default bool
}

// NodeRangeUser is a CNI that takes pod addresses from each Node's spec.podCIDR.
type NodeRangeUser struct {
	CNI string
	In  *Object
}

// StatedNetwork is what manifests, Calico's Installation and Helm values say of pod addresses.
type StatedNetwork struct {
	Pools          []StatedPool
	NodeRangeUsers []NodeRangeUser
	// Exempt says that a CNI does not take addresses from the Cluster's pod range.
	Exempt bool
}

// RangesIn reads the ranges in a string or a list, and passes over all else.
func RangesIn(value any) Ranges {
	return parseRanges(strings.Trim(fmt.Sprint(value), "[]"))
}

// Outside reports whether one of the ranges shares no address with those of its family in outer.
func (r Ranges) Outside(outer Ranges) bool {
	return slices.ContainsFunc(r, func(p netip.Prefix) bool { return outer.reject(p, netip.Prefix.Overlaps) })
}

// MissStartOf reports whether the ranges lack the first address of another, which is in the first Node's share.
func (r Ranges) MissStartOf(other Ranges) bool {
	return slices.ContainsFunc(other, func(p netip.Prefix) bool {
		return r.reject(netip.PrefixFrom(p.Masked().Addr(), p.Addr().BitLen()), contains)
	})
}

// StatedNetwork reads the CNIs' manifests, and the values of the charts that are sure to reach the Cluster.
func (v *Future) StatedNetwork() StatedNetwork {
	var s StatedNetwork
	for _, w := range v.CNIs {
		if w.CNI != nil {
			v.stateManifest(&s, w)
		}
	}
	for _, o := range Objects(v.Workload(), "operator.tigera.io", "Installation") {
		for i, pool := range Field[[]any](o.Object, "spec", "calicoNetwork", "ipPools") {
			s.addCalicoPool(pool, o, "spec.calicoNetwork.ipPools", "spec", "calicoNetwork", "ipPools", strconv.Itoa(i), "cidr")
		}
	}
	for _, proxy := range v.AddonObjects("HelmChartProxy") {
		if surely, _ := v.WouldSelect(proxy); surely {
			s.addValues(path.Base(Str(proxy, "spec", "chartName")), proxy, "spec", "valuesTemplate")
		}
	}
	// Of the providers that the CNI hook installs, only Cilium takes its pool from the user's values.
	if asked, _ := v.RequestedAddons(); Field[string](asked, "cni", "provider") == "Cilium" {
		source := v.Management().Get("ConfigMap", v.Cluster().GetNamespace(), Field[string](asked, "cni", "values", "sourceRef", "name"))
		if Str(source, "data", "values.yaml") != "" {
			s.addValues("cilium", source, "data", "values.yaml")
		}
	}
	return s
}

// RequestedAddons returns the addons of the Cluster's clusterConfig variable, with their path.
func (v *Future) RequestedAddons() (map[string]any, []string) {
	if v.Cluster() == nil {
		return nil, nil
	}
	for i, item := range Field[[]any](v.Cluster().Object, "spec", "topology", "variables") {
		if variable, _ := item.(map[string]any); variable["name"] == "clusterConfig" {
			return Field[map[string]any](variable, "value", "addons"), []string{"spec", "topology", "variables", strconv.Itoa(i), "value", "addons"}
		}
	}
	return nil, nil
}

func (v *Future) stateManifest(s *StatedNetwork, w *Workload) {
	if _, own := v.Network.inForce(w, w.CNI.OwnAddresses); own {
		s.Exempt = true
	}
	if _, needs := v.Network.inForce(w, w.CNI.NodeRanges); needs {
		s.NodeRangeUsers = append(s.NodeRangeUsers, NodeRangeUser{w.CNI.Name, w.Object})
	}
	for _, setting := range w.CNI.Pools {
		ranges, in, place := v.Network.pool(w, setting)
		// A CNI's workloads share one ConfigMap.
		if len(ranges) > 0 && !slices.ContainsFunc(s.Pools, func(p StatedPool) bool { return p.In == in && p.Place == place }) {
			s.Pools = append(s.Pools, StatedPool{CNI: w.CNI.Name, Place: place, Ranges: ranges, In: in, Path: w.settingPath(setting)})
		}
	}
}

func (w *Workload) settingPath(setting recognition.Setting) []string {
	for i, c := range w.Spec.Containers {
		for j, e := range c.Env {
			if setting.Env != "" && e.Name == setting.Env {
				return w.SpecPath("containers", strconv.Itoa(i), "env", strconv.Itoa(j), "value")
			}
		}
	}
	return []string{"data", setting.Key}
}

// SpecPath is the path in the workload's object to a field of its pods' spec.
func (w *Workload) SpecPath(path ...string) []string {
	if w.GetKind() == "Pod" {
		return slices.Concat([]string{"spec"}, path)
	}
	return slices.Concat([]string{"spec", "template", "spec"}, path)
}

func (s *StatedNetwork) addCalicoPool(item any, in *Object, place string, path ...string) {
	pool, _ := item.(map[string]any)
	// A pool may be kept for load balancers, or for the pods that ask for it.
	if uses := Items[string](pool, "allowedUses"); len(uses) > 0 && !slices.Contains(uses, "Workload") || pool["assignmentMode"] == "Manual" {
		return
	}
	s.Pools = append(s.Pools, StatedPool{CNI: "Calico", Place: place, Ranges: RangesIn(pool["cidr"]), In: in, Path: path})
}

func (s *StatedNetwork) addValues(chart string, in *Object, path ...string) {
	values, ok := ReadStatedValues(Str(in, path...))
	if !ok || UnknownOnPath(in, path...) && len(values.Fields) == 0 {
		return
	}
	add := func(cni, byDefault string, keys ...string) {
		value, certain := values.At(keys...)
		pool := StatedPool{CNI: cni, Place: strings.Join(keys, "."), Ranges: RangesIn(value), In: in, Path: path, Default: value == nil}
		if pool.Default {
			pool.Ranges = RangesIn(byDefault)
		}
		if certain {
			s.Pools = append(s.Pools, pool)
		}
	}
	switch chart {
	case "flannel":
		s.NodeRangeUsers = append(s.NodeRangeUsers, NodeRangeUser{"Flannel", in})
		add("Flannel", "10.244.0.0/16", "podCidr")
		add("Flannel", "", "podCidrv6")
	case "cilium":
		switch mode, certain := values.At("ipam", "mode"); {
		case !certain:
		case mode == "kubernetes":
			s.NodeRangeUsers = append(s.NodeRangeUsers, NodeRangeUser{"Cilium", in})
		case mode == nil, mode == "cluster-pool":
			add("Cilium", "10.0.0.0/8", "ipam", "operator", "clusterPoolIPv4PodCIDRList")
			add("Cilium", "", "ipam", "operator", "clusterPoolIPv6PodCIDRList")
		}
	case "tigera-operator":
		for _, pool := range Field[[]any](values.Fields, "installation", "calicoNetwork", "ipPools") {
			s.addCalicoPool(pool, in, "installation.calicoNetwork.ipPools", path...)
		}
	}
}
