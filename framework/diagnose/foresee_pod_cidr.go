package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

var foreseePodCIDRMismatch = foresight{"pod-cidr-mismatch", "A CNI's pool, in a manifest or in Helm values, or kubeadm's pod range lies outside the Cluster's; or the CNI needs a range on each Node, and none would be given. A warning for the Cilium chart's default pool", func(v *facts.View) []Mistake {
	network := v.Future.StatedNetwork()
	if v.Cluster() == nil || network.Exempt {
		return nil
	}
	blocks := []string{"spec", "clusterNetwork", "pods", "cidrBlocks"}
	if facts.UnknownOnPath(v.Cluster(), blocks...) || facts.Unknown(facts.Field[any](v.Cluster().Object, blocks...)) {
		return nil
	}
	want := v.Network.PodRange()
	var found []Mistake
	for _, pool := range network.Pools {
		problem := "outside"
		holdsNodeRanges := slices.ContainsFunc(network.NodeRangeUsers, func(u facts.NodeRangeUser) bool { return u.CNI == pool.CNI })
		if !pool.Ranges.Outside(want) {
			if !holdsNodeRanges || !pool.Ranges.MissStartOf(want) {
				continue
			}
			problem = "which does not contain the first Node's share of"
		}
		place := fmt.Sprintf("%s in %s", pool.Place, facts.Title(pool.In))
		if pool.Default {
			place = fmt.Sprintf("the chart's default, since %s does not set %s", facts.Title(pool.In), pool.Place)
		}
		found = append(found, Mistake{Warning: pool.Default && !holdsNodeRanges, Field: pool.Path, Cause: Cause{
			Objects: []string{facts.RefOf(pool.In), facts.RefOf(v.Cluster())},
			Message: fmt.Sprintf("%s's pool is %s (%s), %s the Cluster's pod range %s", pool.CNI, pool.Ranges, place, problem, want),
			Fix:     fmt.Sprintf("Set %s to the Cluster's pod range %s", pool.Place, want),
		}})
	}
	return append(found, foreseenNodeRanges(v, want, network.NodeRangeUsers)...)
}}

// foreseenNodeRanges judges the ranges that kubeadm's controller manager would give the Nodes.
func foreseenNodeRanges(v *facts.View, want facts.Ranges, users []facts.NodeRangeUser) []Mistake {
	cp := v.ControlPlane()
	config := []string{"spec", "kubeadmConfigSpec", "clusterConfiguration"}
	argsPath := slices.Concat(config, []string{"controllerManager", "extraArgs"})
	if facts.Str(cp, "kind") != "KubeadmControlPlane" || facts.UnknownOnPath(cp, argsPath...) {
		return nil
	}
	subnet := slices.Concat(config, []string{"networking", "podSubnet"})
	given, allocate := facts.Arg{Name: "podSubnet", Value: facts.Str(cp, subnet...), Path: subnet}, facts.Arg{}
	for _, arg := range facts.ExtraArgs(cp, argsPath...) {
		switch {
		case facts.Unknown(arg.Name):
			return nil
		case arg.Name == "cluster-cidr":
			given = arg
		case arg.Name == "allocate-node-cidrs":
			allocate = arg
		}
	}
	mistake := func(in *facts.Object, field []string, warning bool, message, fix string) []Mistake {
		return []Mistake{{Warning: warning, Field: field, Cause: Cause{Objects: []string{facts.RefOf(in)}, Message: message, Fix: fix}}}
	}
	switch ranges := facts.RangesIn(given.Value); {
	case facts.Unknown(allocate.Value):
	case allocate.Value != "false" && ranges.Outside(want):
		return mistake(cp, given.Path, false, fmt.Sprintf("%s has the %s %s, so Nodes would get ranges outside the Cluster's pod range %s", facts.Title(cp), given.Name, ranges, want),
			fmt.Sprintf("Remove %s, or set it to the Cluster's pod range %s", given.Name, want))
	case len(users) == 0, ccmMayAllocate(v):
	case allocate.Value == "false":
		return mistake(cp, allocate.Path, true,
			fmt.Sprintf("%s (%s) needs a pod range on each Node, and %s sets allocate-node-cidrs to false", users[0].CNI, facts.Title(users[0].In), facts.Title(cp)),
			"Leave allocate-node-cidrs on, unless the CCM gives Nodes their ranges")
	case len(want) == 0 && given.Value == "":
		// A class's external patches can still give kubeadm a range.
		return mistake(v.Cluster(), []string{"spec", "clusterNetwork"}, facts.Field[any](v.Cluster().Object, "spec", "topology") != nil,
			fmt.Sprintf("%s (%s) needs a pod range on each Node, and %s has no spec.clusterNetwork.pods.cidrBlocks", users[0].CNI, facts.Title(users[0].In), facts.Title(v.Cluster())),
			"Set the Cluster's spec.clusterNetwork.pods.cidrBlocks, wide enough for every Node")
	}
	return nil
}

func ccmMayAllocate(v *facts.View) bool {
	return len(v.CCMs) == 0 && filesMayBringCCM(v) || slices.ContainsFunc(v.CCMs, func(w *facts.Workload) bool {
		value, given := w.Flag("allocate-node-cidrs")
		return given && value != "false"
	})
}
