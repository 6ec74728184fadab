package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	scheduling "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

const whoseTaint = facts.ClusterAPITaint + " is Cluster API's taint, not the cloud's: it goes when the Node has its provider ID and is paired with its Machine"

// An addonCycle is a CCM and another addon that wait for each other.
type addonCycle struct {
	ccm, other *facts.Workload
	steps, fix string
	// byCrash says that the other addon runs and fails, which may have another reason.
	byCrash bool
}

func (c *addonCycle) objects() []string {
	return []string{facts.RefOf(c.ccm.Object), facts.RefOf(c.other.Object)}
}

func (c *addonCycle) message() string { return "The addons wait for each other: " + c.steps }

func tolerationFor(key string) string { return fmt.Sprintf("{key: %s, operator: Exists}", key) }

// barredBy returns the keys of the taints that keep a workload off a Node, and whether it selects the Node at all.
func barredBy(w *facts.Workload, n *corev1.Node) (keys []string, selected bool) {
	if fits, err := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: *w.Spec}).Match(n); err != nil || !fits {
		return nil, false
	}
	for _, taint := range n.Spec.Taints {
		// Kubernetes gives pods tolerations for the other taints that follow a Node's conditions, or they pass.
		given := strings.HasPrefix(taint.Key, "node.kubernetes.io/") && (taint.Key != corev1.TaintNodeNotReady || taint.Effect != corev1.TaintEffectNoSchedule)
		if !given && taint.Effect != corev1.TaintEffectPreferNoSchedule && !scheduling.TolerationsTolerateTaint(klog.Background(), w.Spec.Tolerations, &taint, true) {
			keys = append(keys, taint.Key)
		}
	}
	return keys, true
}

// awaitedTaints returns those of the taints that bar a workload from a Node which go only once the CCM has run.
func awaitedTaints(w *facts.Workload, n *corev1.Node) []string {
	keys, _ := barredBy(w, n)
	return slices.DeleteFunc(keys, func(key string) bool {
		return key != facts.CloudTaint && (key != facts.ClusterAPITaint || n.Spec.ProviderID != "" || !facts.HasTaint(n, facts.CloudTaint))
	})
}

// networkCycle finds a CCM that waits for the CNI on every Node that it could run on, where the CNI waits for the CCM.
func networkCycle(v *facts.View, nodes []*corev1.Node, networkless func(*corev1.Node) bool) *addonCycle {
	var first *addonCycle
	for _, ccm := range v.CCMs {
		for _, n := range nodes {
			taints, selected := barredBy(ccm, n)
			// Any other taint than the CNI's would keep the CCM off this Node even with a network.
			if !ccm.InitialisesNodes() || !selected || slices.ContainsFunc(taints, func(key string) bool { return !strings.HasSuffix(key, "not-ready") }) {
				continue
			}
			if !networkless(n) {
				taints = slices.DeleteFunc(taints, func(key string) bool { return key == corev1.TaintNodeNotReady })
			}
			var waits, fixes []string
			for _, key := range taints {
				waits, fixes = append(waits, "does not tolerate "+key), append(fixes, "the toleration "+tolerationFor(key))
			}
			if !ccm.Spec.HostNetwork && networkless(n) {
				waits, fixes = append(waits, "needs the pod network"), append(fixes, "hostNetwork: true")
			}
			if len(waits) == 0 {
				return nil
			}
			c := cniWait(v, n, nodes)
			if c == nil {
				return nil
			}
			c.ccm, c.steps = ccm, fmt.Sprintf("%s %s, so it waits for the CNI -> %s", ccm, strings.Join(waits, " and "), c.steps)
			c.fix += fmt.Sprintf("%s %s", ccm, strings.Join(fixes, " and "))
			first = cmp.Or(first, c)
		}
	}
	return first
}

// cniWait is the half of a cycle that says why the CNI cannot come up on a Node before the CCM has run.
func cniWait(v *facts.View, n *corev1.Node, nodes []*corev1.Node) *addonCycle {
	var agents []*facts.Workload
	for _, w := range v.CNIs {
		if w.GetKind() == "DaemonSet" {
			if _, selected := barredBy(w, n); selected {
				agents = append(agents, w)
			}
			continue
		}
		// An operator that the agents need is on the host's network, and may run on any Node.
		if taints := barredEverywhere(w, nodes); w.Spec.HostNetwork && len(taints) > 0 {
			return taintWait(w, taints)
		}
	}
	for _, w := range agents {
		placed := slices.IndexFunc(w.Pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName == n.Name })
		if taints := awaitedTaints(w, n); placed < 0 && len(taints) > 0 && w.Spec.HostNetwork && !strings.Contains(w.GetName(), "envoy") {
			return taintWait(w, taints)
		}
		if placed >= 0 && slices.ContainsFunc(facts.Containers(w.Pods[placed]), crashing) && facts.HasTaint(n, facts.CloudTaint) && len(facts.Addresses(n, corev1.NodeInternalIP)) == 0 {
			return &addonCycle{other: w, byCrash: true, fix: "Set the kubelet's node-ip, or give ",
				steps: fmt.Sprintf("%s crashes on Node %s, which has no InternalIP -> only the CCM sets that", w, n.Name)}
		}
	}
	return nil
}

// barredEverywhere returns the CCM's taints that keep a workload off the Node that it is closest to fitting. It is empty if there is a Node with none.
func barredEverywhere(w *facts.Workload, nodes []*corev1.Node) []string {
	if slices.ContainsFunc(w.Pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" }) {
		return nil
	}
	var fewest []string
	for _, n := range nodes {
		all, selected := barredBy(w, n)
		awaited := awaitedTaints(w, n)
		switch {
		case !selected, slices.Contains(all, facts.ControlPlaneLabel):
		case len(awaited) == 0:
			return nil
		case fewest == nil || len(awaited) < len(fewest):
			fewest = awaited
		}
	}
	return fewest
}

func taintWait(w *facts.Workload, taints []string) *addonCycle {
	c := &addonCycle{other: w, steps: fmt.Sprintf("%s does not tolerate %s -> ", w, strings.Join(taints, " and "))}
	if slices.Contains(taints, facts.CloudTaint) {
		c.steps += "only the CCM removes " + facts.CloudTaint
	} else {
		c.steps += "that stays until the CCM has set the Node's provider ID"
	}
	if slices.Contains(taints, facts.ClusterAPITaint) {
		c.steps += ". " + whoseTaint
	}
	var tolerations []string
	for _, key := range taints {
		tolerations = append(tolerations, tolerationFor(key))
	}
	c.fix = fmt.Sprintf("Add the toleration %s to %s, or give ", strings.Join(tolerations, " and "), w)
	return c
}

// dnsCycle finds a CCM that resolves names through cluster DNS, which waits for it. With assume, DNS that is not seen is kubeadm's.
func dnsCycle(v *facts.View, nodes []*corev1.Node, assume bool) *addonCycle {
	i := slices.IndexFunc(v.CCMs, func(w *facts.Workload) bool {
		policy := cmp.Or(w.Spec.DNSPolicy, corev1.DNSClusterFirst)
		return w.InitialisesNodes() && (policy == corev1.DNSClusterFirstWithHostNet || policy == corev1.DNSClusterFirst && !w.Spec.HostNetwork)
	})
	if i < 0 {
		return nil
	}
	ccm, dns := v.CCMs[i], clusterDNS(v)
	if dns == nil && assume {
		dns = &facts.Workload{
			Object: &facts.Object{Object: map[string]any{"kind": "Deployment", "metadata": map[string]any{"namespace": "kube-system", "name": "coredns"}}},
			Spec:   &corev1.PodSpec{Tolerations: []corev1.Toleration{{Key: facts.ControlPlaneLabel, Operator: corev1.TolerationOpExists}}},
		}
	}
	if dns == nil {
		return nil
	}
	taints := barredEverywhere(dns, nodes)
	if len(taints) == 0 {
		return nil
	}
	c := taintWait(dns, taints)
	c.ccm, c.steps = ccm, fmt.Sprintf("%s has dnsPolicy %s, so it waits for cluster DNS -> %s", ccm, cmp.Or(ccm.Spec.DNSPolicy, corev1.DNSClusterFirst), c.steps)
	c.fix += ccm.String() + " dnsPolicy: Default"
	return c
}

func clusterDNS(v *facts.View) *facts.Workload {
	for _, w := range v.Workloads {
		if name := w.GetName(); w.GetLabels()["k8s-app"] == "kube-dns" || name == "kube-dns" || strings.HasSuffix(name, "coredns") {
			return w
		}
	}
	return nil
}
