package facts

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// InitialisesNodes reports whether a CCM runs the controller that removes the cloud taint. Some only make load balancers.
func (w *Workload) InitialisesNodes() bool {
	list, given := w.Flag("controllers")
	controllers := strings.Split(list, ",")
	for _, controller := range controllers {
		if name, off := strings.CutPrefix(controller, "-"); name == "cloud-node" || name == "cloud-node-controller" {
			return !off
		}
	}
	return !given || slices.Contains(controllers, "*") || strings.Contains(list, "$")
}

// NodeNames returns the names that a Machine's Node has, or may be expected to have.
func (m *Machine) NodeNames() []string {
	if m.NodeName != "" {
		return []string{m.NodeName}
	}
	return append([]string{m.GetName(), Str(m.Object, "spec", "infrastructureRef", "name")}, m.Addresses(corev1.NodeHostName, corev1.NodeInternalDNS)...)
}

// MachineOf finds a Node's Machine by ID, or else by name or address, since a Node that is not initialised has no ID. It may be nil.
func (v *Cloud) MachineOf(n *corev1.Node) *Machine {
	if m := v.machinesByID[n.Spec.ProviderID]; m != nil {
		return m
	}
	host, _, _ := strings.Cut(n.Name, ".")
	for _, same := range []func(*Machine) bool{
		func(m *Machine) bool {
			return slices.Contains(m.NodeNames(), n.Name) || slices.Contains(m.NodeNames(), host)
		},
		func(m *Machine) bool {
			return m.NodeName == "" && slices.ContainsFunc(Addresses(n, corev1.NodeInternalIP), func(ip string) bool {
				return slices.Contains(m.Addresses(corev1.NodeInternalIP, corev1.NodeExternalIP), ip)
			})
		},
	} {
		if i := slices.IndexFunc(v.Machines, same); i >= 0 {
			return v.Machines[i]
		}
	}
	return nil
}

// Leaving reports whether a Node or its Machine is being deleted.
func (v *Cloud) Leaving(n *corev1.Node) bool {
	m := v.MachineOf(n)
	return n.DeletionTimestamp != nil || m != nil && m.Deleting
}

// Registration is one nodeRegistration of kubeadm's. Its Config is nil if it was not seen.
type Registration struct {
	Config *Object
	Path   []string
}

// Args is the path of its kubeletExtraArgs.
func (r Registration) Args() []string { return append(slices.Clip(r.Path), "kubeletExtraArgs") }

// CloudProvider returns the kubelet's flag of that name, of which the last counts.
func (r Registration) CloudProvider() (value string) {
	for _, arg := range ExtraArgs(r.Config, r.Args()...) {
		if arg.Name == "cloud-provider" {
			value = arg.Value
		}
	}
	return value
}

// External reports whether the kubelet is seen to register with the cloud taint.
func (r Registration) External() bool { return r.CloudProvider() == "external" }

// RegistrationOf finds how a Node was told to register, in its Machine's or its pool's KubeadmConfig.
func (v *Cloud) RegistrationOf(n *corev1.Node) Registration {
	var config *Object
	m := v.MachineOf(n)
	if m != nil {
		config = v.Follow(m.Object, "spec", "bootstrap", "configRef")
	}
	for _, pool := range v.Pools {
		member := slices.Contains(PoolIDs(pool), n.Spec.ProviderID) || m != nil && m.GetLabels()["cluster.x-k8s.io/pool-name"] == pool.GetName()
		// A pool's member with no ID has nothing to be found by.
		if config == nil && (member || m == nil && n.Spec.ProviderID == "" && len(v.Pools) == 1 && !IsControlPlane(n)) {
			config = v.Follow(pool, "spec", "template", "spec", "bootstrap", "configRef")
		}
	}
	if Str(config, "kind") != "KubeadmConfig" {
		return Registration{}
	}
	// The control plane leaves initConfiguration in the config of its first Machine only.
	if m != nil && m.ControlPlane && (len(Field[map[string]any](config.Object, "spec", "initConfiguration")) > 0 || Field[any](config.Object, "spec", "joinConfiguration") == nil) {
		return Registration{config, []string{"spec", "initConfiguration", "nodeRegistration"}}
	}
	return Registration{config, []string{"spec", "joinConfiguration", "nodeRegistration"}}
}

// NeverTainted reports whether a Node registered without the cloud taint, so that the CCM which it needs has left it alone.
func (v *Cloud) NeverTainted(n *corev1.Node) bool {
	onlyBalancers := len(v.CCMs) > 0 && !slices.ContainsFunc(v.CCMs, (*Workload).InitialisesNodes)
	if HasTaint(n, CloudTaint) || v.Intent().NoCCM || !v.CCMDeclared() || onlyBalancers || v.InitialiserOf(n).Evidence != "" {
		return false
	}
	r := v.RegistrationOf(n)
	if r.Config == nil {
		// The taint comes with the Node, and goes in the update that sets the ID. Only a stranger may be meant to have neither.
		stranger := n.Labels["type"] == "virtual-kubelet" || len(v.Machines) > 0 && len(v.Pools) == 0 && v.MachineOf(n) == nil
		return n.Spec.ProviderID == "" && !stranger
	}
	// A node image may have the flag, so the lack of the CCM's traces counts only where they would show.
	return !r.External() && (n.Spec.ProviderID == "" || len(n.ManagedFields) > 0 ||
		slices.ContainsFunc(v.Nodes, func(other *corev1.Node) bool { return v.InitialiserOf(other).Evidence != "" }))
}
