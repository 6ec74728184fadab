package statement

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// addWorkload adds the Nodes under their Machines, and under each what it waits for: its network plugin, its initialiser, and what a drain must remove.
func (g *graph) addWorkload(roots []*facts.Workload) {
	v := g.v
	machines := map[string]*node{}
	for _, m := range v.Machines {
		machines[cmp.Or(m.NodeName, m.GetName())] = g.nodeOf(m.Object)
	}
	for _, n := range v.Nodes {
		parent := cmp.Or(machines[n.Name], g.root)
		added := g.add(parent, v.Workload().Get("Node", "", n.Name), true)
		if facts.HasTaint(n, facts.CloudTaint) {
			added.state, g.goals[added.ref] = away, "Node "+n.Name+" has not been initialised by a cloud controller manager"
		} else if n.Spec.ProviderID == "" && len(v.Machines) > 0 {
			added.state, g.goals[added.ref] = away, "Node "+n.Name+" has no provider ID"
		}
		if len(v.CNIs) == 0 && facts.NodeCondition(n, corev1.NodeReady).Status == "False" {
			added.needs = append(added.needs, g.undelivered(snapshot.RoleCNI)...)
		}
		if len(v.CCMs) == 0 && facts.HasTaint(n, facts.CloudTaint) {
			added.needs = append(added.needs, g.undelivered(snapshot.RoleCCM)...)
		}
		if parent != g.root && parent.GetDeletionTimestamp() != nil {
			g.addLeaving(parent, n)
		}
	}
	for _, t := range slices.Concat(v.Health.NodeTroubles(), v.Health.SystemTroubles()) {
		if t.Pod == nil {
			g.goals[t.Object] = cmp.Or(g.goals[t.Object], t.Problem)
		}
		if n := g.byRef[t.Object]; n != nil {
			n.state = away
		}
	}
	for _, w := range roots {
		g.addPods(w, g.root)
	}
	// A provider may need an agent of its own on each Node.
	known := len(g.nodes)
	for _, w := range v.Workloads {
		if w.GetKind() == "DaemonSet" && w.GetNamespace() == "kube-system" {
			g.addPods(w, nil)
		}
	}
	for _, n := range g.nodes[known:] {
		n.aside = true
	}
}

// undelivered returns the resource sets and charts that may yet bring an addon in a role.
func (g *graph) undelivered(role string) (found []*node) {
	for _, d := range g.v.Deliveries {
		if n := g.nodeOf(d.By); n != nil && d.Waiting != "" && g.v.Delivering.MayCarry(d, role) {
			found = append(found, n)
		}
	}
	return found
}

func (g *graph) addLeaving(machine *node, n *corev1.Node) {
	for _, pod := range g.v.Health.Evictable(n.Name) {
		if pod.DeletionTimestamp != nil {
			g.add(machine, g.v.Workload().Get("Pod", pod.Namespace, pod.Name), true)
		}
	}
	for _, o := range g.v.Workload().List("VolumeAttachment") {
		if facts.Str(o, "spec", "nodeName") == n.Name {
			g.add(machine, o, true)
		}
	}
}

// addPods adds a workload that is not up, or that a Node is waiting for.
func (g *graph) addPods(w *facts.Workload, parent *node) {
	v := g.v
	if g.byRef[facts.RefOf(w.Object)] != nil {
		return
	}
	isCNI, isCCM := slices.Contains(v.CNIs, w), slices.Contains(v.CCMs, w)
	var waiters []*node
	for _, n := range v.Nodes {
		if isCCM && facts.HasTaint(n, facts.CloudTaint) || isCNI && facts.NodeCondition(n, corev1.NodeReady).Status == "False" {
			waiters = append(waiters, g.byRef[facts.Ref("Node", "", n.Name)])
		}
	}
	waiters = slices.DeleteFunc(waiters, func(n *node) bool { return n == nil }) // a Node with a namespace is not found again
	why := v.Unready(w)
	troubled := slices.ContainsFunc(w.Pods, func(pod *corev1.Pod) bool { return v.PodTrouble(pod) != "" })
	// A DaemonSet may be for a system that no Node has.
	if w.GetKind() == "DaemonSet" && w.Wants() == 0 && len(waiters) == 0 && facts.Int(w.Object, "status", "observedGeneration") > 0 {
		why = ""
	}
	if why == "" && !troubled && len(waiters) == 0 {
		return
	}
	top := g.add(parent, w.Object, true)
	if top.state = mute; why != "" || troubled {
		top.state, g.goals[top.ref] = away, why
	}
	top.changed = w.GetCreationTimestamp().Time
	for _, n := range waiters {
		n.needs, top.depth = append(n.needs, top), n.depth+1
	}
	unserved := 0
	for _, pod := range w.Pods {
		n := top
		if w.GetKind() != "Pod" {
			n = g.add(top, v.Workload().Get("Pod", pod.Namespace, pod.Name), true)
		}
		host := v.Node(pod.Spec.NodeName)
		// A pod that is Ready may still not do its work.
		if n.state == atGoal && (isCCM && len(waiters) > 0 || slices.Contains(waiters, g.byRef[facts.Ref("Node", "", pod.Spec.NodeName)])) {
			n.state = mute
		}
		if g.awaitsNodes(pod, host) && !isCNI && !isCCM || host != nil && facts.NodeCondition(host, corev1.NodeReady).Status == "Unknown" {
			n.role = waiting
		}
		if n.role == waiting || n.state == atGoal {
			unserved++
		}
	}
	if unserved > 0 && unserved == len(w.Pods) && troubled {
		top.role = waiting
	}
}

// awaitsNodes reports whether a pod cannot run before its Node, or any Node, has a network and has been initialised.
func (g *graph) awaitsNodes(pod *corev1.Pod, host *corev1.Node) bool {
	unusable := func(n *corev1.Node) bool {
		return !facts.NodeCondition(n, corev1.NodeReady).True() || facts.HasTaint(n, facts.CloudTaint)
	}
	if host == nil {
		return slices.ContainsFunc(g.v.Nodes, unusable)
	}
	agentDown := func(w *facts.Workload) bool {
		return slices.ContainsFunc(w.Pods, func(agent *corev1.Pod) bool { return agent.Spec.NodeName == host.Name && g.v.PodTrouble(agent) != "" })
	}
	return !pod.Spec.HostNetwork && (unusable(host) || slices.ContainsFunc(g.v.CNIs, agentDown))
}
