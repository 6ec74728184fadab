package check

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// EtcdHealthy is the check etcd-healthy.
var EtcdHealthy = Check{
	ID:  "etcd-healthy",
	Doc: "Stacked etcd and each of its members are healthy.",
	Judge: joined(func(v *facts.View) Result {
		var kubeadm map[string]any
		if cp := v.ControlPlane(); cp != nil {
			kubeadm = facts.Field[map[string]any](cp.Object, "spec", "kubeadmConfigSpec")
		}
		if len(facts.Field[map[string]any](kubeadm, "clusterConfiguration", "etcd", "external")) > 0 {
			return skipped("etcd is external")
		}
		if result, blind := unseen(v.Snapshot, nil, []string{"Pod"}); blind && result.Status == Pending {
			return result
		}
		stacked := kubeadm != nil
		reports, reported := etcdConditions(v)
		pods, observed := etcdPods(v, stacked)
		switch troubles, proofs := slices.Concat(reported, observed), slices.Concat(reports, pods); {
		case len(troubles) > 0:
			return troubled(troubles)
		case len(proofs) > 0:
			return pass("etcd is healthy: %s", strings.Join(proofs, ", "))
		case stacked:
			return pending("%s has stacked etcd, and nothing reports on it yet", facts.Title(v.ControlPlane()))
		case !v.Sees("Pod"):
			return skipped("not collected: Pod from the workload cluster, and no condition reports on etcd")
		}
		return skipped("etcd is managed or external: no pod runs it, and no condition reports on it")
	}),
}

func etcdConditions(v *facts.View) (proofs, troubles []string) {
	cp := v.ControlPlane()
	// Early releases of v1beta1 used the longer name.
	if c := facts.ConditionOf(cp, "EtcdClusterHealthy", "EtcdClusterHealthyCondition"); c.True() {
		proofs = append(proofs, facts.Title(cp)+" says so")
	} else if c.Type != "" {
		troubles = append(troubles, fmt.Sprintf("%s says %s", facts.Title(cp), c))
	}
	members := 0
	for _, m := range v.Machines {
		// A member that is joining or leaving is the concern of machines-running.
		if !m.ControlPlane || m.Deleting || m.NodeName == "" {
			continue
		}
		conditions := []facts.Condition{facts.ConditionOf(m.Object, "EtcdMemberHealthy"), facts.ConditionOf(m.Object, "EtcdPodHealthy")}
		if bad := slices.IndexFunc(conditions, func(c facts.Condition) bool { return c.Type != "" && !c.True() }); bad >= 0 {
			troubles = append(troubles, fmt.Sprintf("%s says %s", facts.Title(m.Object), conditions[bad]))
		} else if conditions[0].True() {
			members++
		}
	}
	if members > 0 {
		proofs = append(proofs, facts.Count(members, "member")+" healthy")
	}
	return proofs, troubles
}

// etcdPods wants a pod on every control-plane Node only under kubeadm: RKE2 can split the roles, and k3s embeds etcd.
func etcdPods(v *facts.View, kubeadm bool) (proofs, troubles []string) {
	if !v.Sees("Pod") {
		return nil, nil
	}
	leaving, hosts := map[string]bool{}, map[string]bool{}
	for _, m := range v.Machines {
		leaving[m.NodeName] = m.Deleting
	}
	for _, pod := range v.Pods {
		host := pod.Spec.NodeName
		// A mirror pod outlives its Node until it is garbage-collected.
		if pod.Namespace != "kube-system" || pod.Labels["component"] != "etcd" || leaving[host] || v.Sees("Node") && v.Node(host) == nil {
			continue
		}
		hosts[host] = true
		kubeadm = kubeadm || pod.Annotations["kubeadm.kubernetes.io/etcd.advertise-client-urls"] != ""
		if !facts.PodCondition(pod, corev1.PodReady).True() {
			troubles = append(troubles, fmt.Sprintf("Pod kube-system/%s %s", pod.Name, v.PodTrouble(pod)))
		}
	}
	for _, n := range v.Nodes {
		if kubeadm && facts.IsControlPlane(n) && !hosts[n.Name] && !leaving[n.Name] {
			troubles = append(troubles, fmt.Sprintf("Node %s has no etcd pod", n.Name))
		}
	}
	if len(hosts) > 0 {
		proofs = append(proofs, facts.Count(len(hosts), "pod")+" Ready")
	}
	return proofs, troubles
}
