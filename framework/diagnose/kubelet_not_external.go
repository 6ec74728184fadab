package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

var kubeletNotExternal = rule{"kubelet-not-external", about{
	evidence: "A CCM is expected, and a Node has neither the cloud taint nor the CCM's traces: its KubeadmConfig lacks `cloud-provider: external`, or is not seen and the Node has no ID",
	grace:    "15 s in a cell, 60 s elsewhere",
	fix:      "Add `cloud-provider: external` to the `kubeletExtraArgs` of init and of every join",
}, func(v *facts.View) []finding {
	nodes := slices.DeleteFunc(slices.Clone(v.Nodes), func(n *corev1.Node) bool { return !v.Cloud.NeverTainted(n) || v.Cloud.Leaving(n) })
	if !v.Sees("Node") || len(nodes) == 0 {
		return nil
	}
	f := finding{
		Cause: Cause{
			Objects: nodeRefs(nodes),
			Message: fmt.Sprintf("%s registered without %s, so the CCM skips %s",
				counted(len(nodes), "Node", "has", "have"), facts.CloudTaint, facts.Some(facts.Names(nodes), ", ")),
			Fix:          "Start every kubelet with --cloud-provider=external, and replace the Machines: the taint is only set when a Node registers",
			Consequences: append([]string{"The CCM sets no ID and no zone on them"}, unpaired(v)...),
		},
		grace:  shortGrace(v),
		breaks: []check.Check{check.CCMInitializedNodes}, blocks: behindNode,
	}
	f.since, _ = facts.Joined(nodes)
	var lacks, sources []string
	for _, n := range nodes {
		if r := v.Cloud.RegistrationOf(n); r.Config != nil && !slices.Contains(f.Objects, facts.RefOf(r.Config)) {
			f.Objects, lacks = append(f.Objects, facts.RefOf(r.Config)), append(lacks, lacksExternal(r))
			if source := configSource(v, n, r); !slices.Contains(sources, source) {
				sources = append(sources, source)
			}
		}
	}
	if len(lacks) == 0 {
		f.Message += ": with neither that taint nor spec.providerID, the kubelet lacks cloud-provider=external, unless the taint was removed by hand"
		return []finding{f}
	}
	f.Message += ": " + lacks[0]
	f.Fix = fmt.Sprintf("Add cloud-provider: external to the kubeletExtraArgs of %s, and replace the Machines: the taint is only set when a Node registers", facts.Some(sources, ", "))
	return []finding{f}
}}

func lacksExternal(r facts.Registration) string {
	where := fmt.Sprintf("%s of %s", strings.Join(r.Args(), "."), facts.Title(r.Config))
	if value := r.CloudProvider(); value != "" {
		return fmt.Sprintf("%s has cloud-provider: %s, and not external", where, facts.Brief(value))
	}
	return where + " lacks cloud-provider: external"
}

// configSource names what a Machine's KubeadmConfig was made from, which is where it must be fixed.
func configSource(v *facts.View, n *corev1.Node, r facts.Registration) string {
	source := facts.Title(r.Config)
	if template := r.Config.GetAnnotations()["cluster.x-k8s.io/cloned-from-name"]; template != "" {
		source = "KubeadmConfigTemplate " + r.Config.GetNamespace() + "/" + template
	}
	if m := v.Cloud.MachineOf(n); m != nil && m.ControlPlane && v.ControlPlane() != nil {
		source = facts.Title(v.ControlPlane())
	}
	return r.Path[1] + " in " + source
}

var kubeletNotExternalAhead = foresight{"kubelet-not-external",
	"Init or a join lacks `cloud-provider: external` beside a CCM, or beside another kubelet that has it. A warning if a patch, file or command may add it, the kubelet has `provider-id`, a lone control plane has no `joinConfiguration`, or the CCM is only implied",
	func(v *facts.View) []Mistake {
		if v.Intent().NoCCM {
			return nil
		}
		all := futureRegistrations(v)
		why, sure := needsExternal(v, all)
		var found []Mistake
		for _, r := range all {
			unset := facts.UnknownOnPath(r.Config, r.Args()...) || facts.Unknown(r.CloudProvider()) ||
				slices.ContainsFunc(facts.ExtraArgs(r.Config, r.Args()...), func(a facts.Arg) bool { return facts.Unknown(a.Name) })
			if why == "" || unset || r.External() {
				continue
			}
			found = append(found, Mistake{
				Cause: Cause{
					Objects: []string{facts.RefOf(r.Config)},
					Message: fmt.Sprintf("%s, though %s. Its Nodes will register without %s, and the CCM will skip them", lacksExternal(r), why, facts.CloudTaint),
					Fix:     "Add cloud-provider: external to those kubeletExtraArgs",
				},
				Warning: !sure || mayBeAdded(v, r) || mayDoWithout(r), Field: r.Args(),
			})
		}
		return found
	}}

func futureRegistrations(v *facts.View) []facts.Registration {
	var all []facts.Registration
	for _, n := range v.Future.FutureNodes() {
		// Worker groups may share a template.
		if n.Config == nil || slices.ContainsFunc(all, func(r facts.Registration) bool { return r.Config == n.Config }) {
			continue
		}
		all = append(all, facts.Registration{Config: n.Config, Path: n.Registration})
		if n.Config == n.Owner {
			all = append(all, facts.Registration{Config: n.Config, Path: []string{"spec", "kubeadmConfigSpec", "joinConfiguration", "nodeRegistration"}})
		}
	}
	return all
}

// needsExternal says what shows that the cluster is meant to have a CCM, and whether that is beyond doubt.
func needsExternal(v *facts.View, all []facts.Registration) (why string, sure bool) {
	if i := slices.IndexFunc(v.CCMs, (*facts.Workload).InitialisesNodes); i >= 0 {
		return v.CCMs[i].String() + " is a CCM", true
	}
	if i := slices.IndexFunc(all, facts.Registration.External); i >= 0 {
		return fmt.Sprintf("%s of %s has it", all[i].Path[len(all[i].Path)-2], facts.Title(all[i].Config)), true
	}
	for _, d := range v.Deliveries {
		if d.Kind == "chart" && recognition.Known().CCM.MatchString(d.Name) && !recognition.Known().NotCCM.MatchString(d.Name) {
			return facts.Title(d.By) + " installs a CCM", false
		}
	}
	manager := facts.ExtraArgs(v.Future.FutureControlPlane(), "spec", "kubeadmConfigSpec", "clusterConfiguration", "controllerManager", "extraArgs")
	if len(v.CCMs) == 0 && slices.ContainsFunc(manager, func(a facts.Arg) bool { return a.Name == "cloud-provider" && a.Value == "external" }) {
		return "the controller manager has it", false
	}
	return "", false
}

// mayDoWithout reports whether the kubelet sets its own ID, or no Node may ever register in this way.
func mayDoWithout(r facts.Registration) bool {
	unused := r.Config.GetKind() == "KubeadmControlPlane" && slices.Contains(r.Path, "joinConfiguration") &&
		facts.Field[any](r.Config.Object, r.Path[:len(r.Path)-1]...) == nil && facts.Int(r.Config, "spec", "replicas") <= 1
	return unused || slices.ContainsFunc(facts.ExtraArgs(r.Config, r.Args()...), func(a facts.Arg) bool { return a.Name == "provider-id" })
}

var kubeletSettings = regexp.MustCompile(`KUBELET_\w*ARGS|kubelet\.service\.d|/etc/(default|sysconfig)/kubelet|kubeadm-flags|cloud-provider[=: ]+"?external`)

// mayBeAdded reports whether the flag could come from a file, a command or a patch that is not in the files.
func mayBeAdded(v *facts.View, r facts.Registration) bool {
	spec := facts.Field[map[string]any](r.Config.Object, r.Path[:len(r.Path)-2]...)
	if kubeletSettings.MatchString(fmt.Sprint(spec["files"], spec["preKubeadmCommands"], spec["bootCommands"], spec["ignition"])) {
		return true
	}
	return slices.ContainsFunc(facts.Objects(v.Management(), facts.Group, "ClusterClass"), func(class *facts.Object) bool {
		return slices.ContainsFunc(facts.Items[map[string]any](class.Object, "spec", "patches"), func(patch map[string]any) bool {
			return patch["external"] != nil || strings.Contains(fmt.Sprint(patch), "cloud-provider")
		})
	})
}
