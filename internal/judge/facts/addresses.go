package facts

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// AddressFault is what is wrong with a Node's address.
type AddressFault struct {
	Node *corev1.Node
	// Other is the object that says so.
	Other        *Object
	Problem, Fix string
}

const (
	pickAddress = "Set the kubelet's node-ip, or the CCM's choice of network, to the machine's own address"
	pickSubnet  = "Put the machine's first interface in its role's subnet, or have the kubelet's node-ip or the CCM pick the interface that is"
)

// AddressFaults has at most one fault for each Node that has an address.
func (v *Network) AddressFaults() []AddressFault {
	machines := map[string]*Machine{}
	for _, m := range v.Machines {
		machines[m.ID] = m
	}
	delete(machines, "")
	var faults []AddressFault
	holders := map[string]*corev1.Node{}
	subnets, provider := v.roleSubnets(), v.Intent().Provider
	intended := map[string]Ranges{"control-plane": parseRanges(provider.ControlPlaneSubnets...), "worker": parseRanges(provider.WorkerSubnets...)}
	for _, n := range v.Nodes {
		// The API server reaches a kubelet at its first internal address.
		internal := Addresses(n, corev1.NodeInternalIP)
		ips := slices.Concat(internal, Addresses(n, corev1.NodeExternalIP))
		if len(ips) == 0 {
			continue
		}
		m, f := machines[n.Spec.ProviderID], AddressFault{Node: n, Fix: pickAddress}
		var theirs []string
		if m != nil {
			theirs = slices.Compact(m.Addresses(corev1.NodeInternalIP, corev1.NodeExternalIP))
		}
		role := "worker"
		if IsControlPlane(n) || m != nil && m.ControlPlane {
			role = "control-plane"
		}
		ip, err := netip.ParseAddr(ips[0])
		// With no Machine, a Node's role shows only once kubeadm has labelled it, and it may be in a network of its own.
		outside := func(subnet Ranges) bool {
			return err == nil && len(internal) > 0 && (m != nil || v.inPool(n)) && subnet.reject(netip.PrefixFrom(ip, ip.BitLen()), contains)
		}
		switch virtual := v.virtualIP(ips[0], theirs); {
		case virtual != nil:
			f.Other, f.Problem = virtual, fmt.Sprintf("which is the control plane's virtual IP, as %s says", Title(virtual))
			f.Fix = "Exclude the virtual IP from the addresses that the CCM reports, or set the kubelet's node-ip to the machine's own"
		case m != nil && len(m.Addresses(corev1.NodeInternalIP)) > 0 && !slices.Contains(theirs, ips[0]) &&
			!slices.ContainsFunc(internal, func(ip string) bool { return slices.Contains(theirs, ip) }):
			f.Other, f.Problem = m.Object, fmt.Sprintf("and %s has %s", Title(m.Object), Some(theirs, ", "))
		case outside(intended[role]):
			f.Other, f.Fix = v.Cluster(), pickSubnet
			f.Problem = fmt.Sprintf("outside the %s subnet %s of the provider's profile", role, intended[role])
		case len(intended[role]) == 0 && outside(subnets[role]):
			f.Other, f.Fix = v.Follow(v.Cluster(), "spec", "infrastructureRef"), pickSubnet
			f.Problem = fmt.Sprintf("outside the %s subnet %s of %s", role, subnets[role], Title(f.Other))
		case holders[ips[0]] != nil:
			f.Other, f.Problem = v.Workload().Get("Node", "", holders[ips[0]].Name), "and so has Node "+holders[ips[0]].Name
		}
		holders[ips[0]] = n
		if f.Other != nil {
			f.Problem = fmt.Sprintf("Node %s has %s in status.addresses, %s", n.Name, ips[0], f.Problem)
			faults = append(faults, f)
		}
	}
	return faults
}

func (v *Network) inPool(n *corev1.Node) bool {
	return slices.ContainsFunc(v.Pools, func(pool *Object) bool { return slices.Contains(PoolIDs(pool), n.Spec.ProviderID) })
}

// announcedIPs gives the first workload of kube-vip for each of its addresses.
func (v *Network) announcedIPs() map[string]*Object {
	found := map[string]*Object{}
	for _, w := range slices.Backward(v.Workloads) {
		for _, c := range w.Spec.Containers {
			for _, e := range c.Env {
				if (e.Name == "address" || e.Name == "vip_address") && strings.Contains(c.Image, "kube-vip") {
					found[e.Value] = w.Object
				}
			}
		}
	}
	return found
}

// virtualIP returns the object which shows that an address floats, or nil. A lone control plane's endpoint may be its own address.
func (v *Network) virtualIP(ip string, machine []string) *Object {
	if announcer := v.announced()[ip]; announcer != nil {
		return announcer
	}
	addr, err := netip.ParseAddr(ip)
	if err != nil || Str(v.Cluster(), "spec", "controlPlaneEndpoint", "host") != ip ||
		len(slices.DeleteFunc(slices.Clone(v.Machines), func(m *Machine) bool { return !m.ControlPlane })) < 2 {
		return nil
	}
	// A hypervisor reports the virtual IP as the machine's too, beside the address that it has on the same link.
	link := netip.PrefixFrom(addr, min(addr.BitLen()-8, 64))
	if slices.ContainsFunc(machine, func(other string) bool {
		own, err := netip.ParseAddr(other)
		return err == nil && own != addr && (link.Contains(own) || own.IsPrivate() == addr.IsPrivate() && !slices.Contains(machine, ip))
	}) {
		return v.Cluster()
	}
	return nil
}

// roleSubnets reads the subnets to which an infrastructure cluster gives a role, wherever its provider keeps them.
func (v *Network) roleSubnets() map[string]Ranges {
	subnets := map[string]Ranges{}
	var walk func(any)
	walk = func(value any) {
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				walk(item)
			}
		case map[string]any:
			ranges := parseRanges(append(Items[string](value, "cidrBlocks"), Field[string](value, "cidrBlock"), Field[string](value, "cidr"))...)
			for _, role := range subnetRoles[Field[string](value, "role")] {
				subnets[role] = append(subnets[role], ranges...)
			}
			for _, key := range slices.Sorted(maps.Keys(value)) {
				walk(value[key])
			}
		}
	}
	if infra := v.Follow(v.Cluster(), "spec", "infrastructureRef"); infra != nil {
		walk(infra.Object["spec"])
	}
	return subnets
}

var subnetRoles = map[string][]string{
	"control-plane": {"control-plane"}, "node": {"worker"}, "worker": {"worker"},
	"cluster": {"control-plane", "worker"}, "all": {"control-plane", "worker"},
}
