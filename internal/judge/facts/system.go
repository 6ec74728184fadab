package facts

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

const systemNamespace = "kube-system"

var controlPlaneComponents = append([]string{"kube-apiserver"}, leaderLeases...)

// isSystem looks in kube-system alone, since a cluster may host the control planes and the DNS of others.
func (w *Workload) isSystem() bool {
	return w.GetNamespace() == systemNamespace && slices.ContainsFunc(w.names(), recognition.Known().System.MatchString)
}

// SystemTroubles says what is wrong with the control plane's pods, DNS and kube-proxy.
func (v *Health) SystemTroubles() []Trouble {
	var troubles []Trouble
	for _, w := range v.System {
		troubles = append(troubles, v.workloadTroubles(w)...)
	}
	return slices.Concat(troubles, v.absentComponents(), v.leaderlessComponents(), v.absentDNS(), v.unreachableDNS(), v.absentProxy())
}

// staying leaves out what is on its way out: a mirror pod outlives its Node until it is garbage-collected.
func (v *Health) staying(pod *corev1.Pod) bool {
	n := v.Node(pod.Spec.NodeName)
	return pod.DeletionTimestamp == nil && n != nil && !v.Cloud.Leaving(n)
}

// workloadTroubles lets a Deployment have a spare replica that no Node has room for, but none that fails where it is.
func (v *Health) workloadTroubles(w *Workload) []Trouble {
	var troubles []Trouble
	for _, pod := range w.Pods {
		if why := v.PodTrouble(pod); why != "" && v.staying(pod) {
			troubles = append(troubles, Trouble{Object: Ref("Pod", pod.Namespace, pod.Name), Problem: fmt.Sprintf("Pod %s/%s %s", pod.Namespace, pod.Name, why), Pod: pod})
		}
	}
	// A CNI that replaces kube-proxy may turn it off with a node selector.
	if len(troubles) > 0 || w.GetKind() == "Pod" || isDaemonSet(w) && w.Wants() == 0 {
		return troubles
	}
	if why := v.unready(w, len(w.Pods) > 0); why != "" {
		return []Trouble{{Object: RefOf(w.Object), Problem: why}}
	}
	return nil
}

// absentComponents wants all three on each control-plane Node, where the control plane runs as static pods at all.
func (v *Health) absentComponents() []Trouble {
	type place struct{ node, component string }
	present := map[place]bool{}
	for _, w := range v.System {
		for _, name := range w.names() {
			if w.GetKind() == "Pod" && slices.Contains(controlPlaneComponents, name) {
				present[place{w.Spec.NodeName, name}] = true
			}
		}
	}
	// Files with no trace of either elected component were picked by hand.
	traced := v.Intent().Required
	for _, name := range leaderLeases {
		traced = traced || v.Workload().Get("Lease", systemNamespace, name) != nil || slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool { return present[place{n.Name, name}] })
	}
	var troubles []Trouble
	for _, n := range v.Nodes {
		for _, component := range controlPlaneComponents {
			if traced && len(present) > 0 && IsControlPlane(n) && !present[place{n.Name, component}] && !v.Cloud.Leaving(n) {
				troubles = append(troubles, Trouble{Object: Ref("Node", "", n.Name), Problem: fmt.Sprintf("Node %s has no %s pod", n.Name, component)})
			}
		}
	}
	return troubles
}

// leaderlessComponents is the one sign of a component that hangs, or that a service runs out of sight.
func (v *Health) leaderlessComponents() []Trouble {
	var troubles []Trouble
	for _, name := range leaderLeases {
		unelected := func(w *Workload) bool { return slices.Contains(w.names(), name) && !w.Elects() }
		if at, stale := v.staleLease(systemNamespace, name); stale && !slices.ContainsFunc(v.System, unelected) {
			problem := fmt.Sprintf("no %s has renewed the leader's Lease since %s", name, at.UTC().Format(time.RFC3339))
			troubles = append(troubles, Trouble{Object: Ref("Lease", systemNamespace, name), Problem: problem, Since: at})
		}
	}
	return troubles
}

// absentDNS goes by the Service or CoreDNS's settings, since some services run DNS on the hosts and have neither.
func (v *Health) absentDNS() []Trouble {
	trace, problem := v.Workload().Get("ConfigMap", systemNamespace, "coredns"), "is there, but no DNS server runs"
	serves := func(w *Workload) bool { return slices.ContainsFunc(w.names(), recognition.Known().DNS.MatchString) }
	if service := v.Workload().Get("Service", systemNamespace, "kube-dns"); service != nil {
		selector := labels.SelectorFromSet(Typed[corev1.Service](service.Object).Spec.Selector)
		trace, problem = service, fmt.Sprintf("selects %s, which no workload has", selector)
		serves = func(w *Workload) bool { return w.GetNamespace() == systemNamespace && selector.Matches(w.podLabels()) }
	}
	if trace == nil || slices.ContainsFunc(v.Workloads, serves) {
		return nil
	}
	return []Trouble{{Object: RefOf(trace), Problem: Title(trace) + " " + problem}}
}

// unreachableDNS finds a DNS server on the pod network that no Service leads to.
func (v *Health) unreachableDNS() []Trouble {
	servers := slices.DeleteFunc(slices.Clone(v.System), func(w *Workload) bool {
		return w.Spec.HostNetwork || !slices.ContainsFunc(w.names(), recognition.Known().DNS.MatchString)
	})
	if len(servers) == 0 || !v.Workload().Collected("Service") || v.Workload().Get("Service", systemNamespace, "kube-dns") != nil {
		return nil
	}
	for _, service := range Objects(v.Workload(), "", "Service") {
		spec := Typed[corev1.Service](service.Object).Spec
		selected := func(w *Workload) bool { return labels.SelectorFromSet(spec.Selector).Matches(w.podLabels()) }
		if service.GetNamespace() == systemNamespace && spec.ClusterIP != corev1.ClusterIPNone && len(spec.Selector) > 0 && slices.ContainsFunc(servers, selected) {
			return nil
		}
	}
	return []Trouble{{Object: RefOf(servers[0].Object), Problem: fmt.Sprintf("%s runs, but no Service leads to it", servers[0])}}
}

func (w *Workload) podLabels() labels.Set {
	if w.GetKind() == "Pod" {
		return w.GetLabels()
	}
	return (&Object{Object: Field[map[string]any](w.Object.Object, "spec", "template")}).GetLabels()
}

// absentProxy holds only beside a CNI that cannot have replaced kube-proxy, as one that dials the API's Service itself cannot.
func (v *Health) absentProxy() []Trouble {
	settings := v.Workload().Get("ConfigMap", systemNamespace, "kube-proxy")
	if settings == nil || len(v.CNIs) == 0 {
		return nil
	}
	mayReplace := func(w *Workload) bool {
		if w.CNI == nil {
			return true
		}
		_, needs := v.Network.inForce(w, w.CNI.NeedsProxy)
		return !needs
	}
	if slices.ContainsFunc(v.CNIs, mayReplace) && v.Network.ServiceDialler() == nil {
		return nil
	}
	if !v.Network.HasProxy() {
		return []Trouble{{Object: RefOf(settings), Problem: Title(settings) + " is there, but kube-proxy is not, and the CNI does not replace it"}}
	}
	served := map[string]bool{}
	for _, w := range v.System {
		for _, pod := range w.Pods {
			if slices.Contains(w.names(), "kube-proxy") {
				served[pod.Spec.NodeName] = true
			}
		}
	}
	var troubles []Trouble
	for _, n := range v.Nodes {
		// On Windows it may be a service of the host.
		if len(served) > 0 && !served[n.Name] && n.Labels[corev1.LabelOSStable] != "windows" && !v.Cloud.Leaving(n) {
			troubles = append(troubles, Trouble{Object: Ref("Node", "", n.Name), Problem: fmt.Sprintf("Node %s has no kube-proxy pod", n.Name)})
		}
	}
	return troubles
}
