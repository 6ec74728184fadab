package facts

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// FutureNode stands for the control plane's first Node, or for the Nodes of one worker group, just after they register.
type FutureNode struct {
	*corev1.Node
	// Owner is the control plane, MachineDeployment or MachinePool. It is nil for a Node that is only assumed.
	Owner *Object
	// Config holds kubeadm's nodeRegistration at the path Registration. It is nil if that is not in the files.
	Config       *Object
	Registration []string
	// Open says that the Node may have other labels and taints than those shown.
	Open bool
}

// KubernetesVersion is the version that the control plane is asked to have. It is empty if that is not known.
func (v *Future) KubernetesVersion() string {
	asked := cmp.Or(Str(v.Cluster(), "spec", "topology", "version"), Str(v.FutureControlPlane(), "spec", "version"), v.Intent().KubernetesVersion)
	if Unknown(asked) {
		return ""
	}
	return asked
}

// FutureControlPlane is ControlPlane, or the only KubeadmControlPlane of files that have no Cluster.
func (v *Future) FutureControlPlane() *Object {
	if all := Objects(v.Management(), "controlplane."+Group, "KubeadmControlPlane"); v.Cluster() == nil && len(all) == 1 {
		return all[0]
	}
	return v.ControlPlane()
}

// RoleLabelValue is the value that the control plane's distribution gives ControlPlaneLabel.
func (v *View) RoleLabelValue() string {
	if recognition.Known().TrueRoleLabel.MatchString(v.controlPlaneKind()) {
		return "true"
	}
	return ""
}

// WorkerGroups returns the MachineDeployments and the MachinePools.
func (v *Future) WorkerGroups() []*Object {
	return slices.Concat(Objects(v.Management(), Group, "MachineDeployment"), v.Pools)
}

// FutureNodes returns the Nodes that unapplied objects would make, the control plane's first. A hosted control plane has none.
// Where the files do not say, it assumes kubeadm's usual Nodes, which have the cloud taint if there is a CCM.
func (v *Future) FutureNodes() []*FutureNode {
	var nodes []*FutureNode
	cp := v.FutureControlPlane()
	switch {
	case cp == nil:
		nodes = append(nodes, v.futureNode(nil, true, nil))
	case cp.GetKind() == "KubeadmControlPlane":
		nodes = append(nodes, v.futureNode(cp, true, cp, "spec", "kubeadmConfigSpec", "initConfiguration", "nodeRegistration"))
	case Field[any](cp.Object, "spec", "machineTemplate") != nil, Field[any](cp.Object, "spec", "infrastructureTemplate") != nil, v.RoleLabelValue() != "":
		nodes = append(nodes, v.futureNode(cp, true, nil))
	}
	for _, group := range v.WorkerGroups() {
		switch config := v.Follow(group, "spec", "template", "spec", "bootstrap", "configRef"); Str(config, "kind") {
		case "KubeadmConfigTemplate":
			nodes = append(nodes, v.futureNode(group, false, config, "spec", "template", "spec", "joinConfiguration", "nodeRegistration"))
		case "KubeadmConfig":
			nodes = append(nodes, v.futureNode(group, false, config, "spec", "joinConfiguration", "nodeRegistration"))
		default:
			nodes = append(nodes, v.futureNode(group, false, nil))
		}
	}
	if len(v.WorkerGroups()) == 0 && (cp == nil || len(nodes) == 0) {
		nodes = append(nodes, v.futureNode(nil, false, nil))
	}
	return nodes
}

func (v *Future) futureNode(owner *Object, controlPlane bool, config *Object, path ...string) *FutureNode {
	n := &FutureNode{Node: &corev1.Node{}, Owner: owner, Config: config, Registration: slices.Clip(path), Open: config == nil}
	n.Name = "worker"
	if controlPlane {
		n.Name = "control-plane"
	}
	if owner != nil {
		n.Name = owner.GetName()
	}
	n.Labels = map[string]string{corev1.LabelHostname: n.Name, corev1.LabelOSStable: "linux", corev1.LabelArchStable: "amd64",
		"beta.kubernetes.io/os": "linux", "beta.kubernetes.io/arch": "amd64"}
	taint := func(key, value string) {
		n.Spec.Taints = append(n.Spec.Taints, corev1.Taint{Key: key, Value: value, Effect: corev1.TaintEffectNoSchedule})
	}
	external, ownTaints := len(v.CCMs) > 0, false
	if config != nil {
		external, ownTaints = n.register()
	}
	if controlPlane {
		n.Labels[ControlPlaneLabel], n.Labels[corev1.LabelNodeExcludeBalancers] = v.RoleLabelValue(), ""
		if minor, ok := Minor(v.KubernetesVersion()); ok && minor < 24 {
			n.Labels["node-role.kubernetes.io/master"] = ""
		}
		// Any list of taints, even an empty one, takes the place of kubeadm's.
		if !ownTaints {
			taint(ControlPlaneLabel, "")
		}
	} else {
		taint(ClusterAPITaint, "")
	}
	if external {
		taint(CloudTaint, "true")
	}
	taint(corev1.TaintNodeNotReady, "")
	return n
}

// register gives the Node what its nodeRegistration asks for.
func (n *FutureNode) register() (external, ownTaints bool) {
	registration := Field[map[string]any](n.Config.Object, n.Registration...)
	n.Open = Unknown(registration["taints"]) || UnknownOnPath(n.Config, append(n.Registration, "kubeletExtraArgs")...)
	for _, taint := range Items[map[string]any](registration, "taints") {
		if !Unknown(taint) {
			n.Spec.Taints = append(n.Spec.Taints, *Typed[corev1.Taint](taint))
		}
	}
	for _, arg := range n.KubeletArgs() {
		switch {
		case Unknown(arg.Name), arg.Name == "node-labels" && Unknown(arg.Value):
			n.Open = true
		case arg.Name == "cloud-provider":
			external = arg.Value == "external"
		case arg.Name == "provider-id":
			n.Spec.ProviderID = arg.Value
		case arg.Name == "node-labels":
			// cloud-init fills in what stands in braces.
			n.Open = n.Open || strings.Contains(arg.Value, "{{")
			for _, label := range strings.FieldsFunc(arg.Value, func(r rune) bool { return r == ',' }) {
				key, value, _ := strings.Cut(strings.TrimSpace(label), "=")
				n.Labels[key] = value
			}
		}
	}
	return external, registration["taints"] != nil
}

// KubeletArgs returns the kubeletExtraArgs that the Node registers with.
func (n *FutureNode) KubeletArgs() []Arg {
	return ExtraArgs(n.Config, append(n.Registration, "kubeletExtraArgs")...)
}
