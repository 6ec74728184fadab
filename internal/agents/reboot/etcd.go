package reboot

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const controlPlaneLabel = "node-role.kubernetes.io/control-plane"

// members has the state of etcd on each control-plane Node.
type members map[string]member

type member struct {
	healthy bool
	started time.Time
}

// etcdMembers goes by kubeadm's static pods, whose readiness probe asks the member itself.
// It finds none for a worker, or where etcd runs outside the cluster: that Node's reboot takes no member down.
func (a *Agent) etcdMembers(ctx context.Context, node *corev1.Node) (members, error) {
	if _, controlPlane := node.Labels[controlPlaneLabel]; !controlPlane {
		return nil, nil
	}
	pods, err := a.client.CoreV1().Pods(metav1.NamespaceSystem).List(ctx, metav1.ListOptions{LabelSelector: "component=etcd,tier=control-plane"})
	if err != nil {
		return nil, fmt.Errorf("listing etcd's pods: %w", err)
	}
	if len(pods.Items) == 0 {
		return nil, nil
	}
	nodes, err := a.client.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: controlPlaneLabel})
	if err != nil {
		return nil, fmt.Errorf("listing the control plane's Nodes: %w", err)
	}
	found, ready := members{}, map[string]bool{}
	for _, n := range nodes.Items {
		found[n.Name], ready[n.Name] = member{}, nodeReady(&n)
	}
	for _, pod := range pods.Items {
		var m member
		for _, container := range pod.Status.ContainerStatuses {
			if container.Name == "etcd" && container.State.Running != nil {
				// A pod's status stays as it was when its kubelet goes away.
				m = member{healthy: container.Ready && ready[pod.Spec.NodeName], started: container.State.Running.StartedAt.Time}
			}
		}
		found[pod.Spec.NodeName] = m
	}
	return found, nil
}

func (m members) others(own string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m)), func(node string) bool { return node == own })
}

// obstacle says why the member on own must stay up, if it must.
func (m members) obstacle(own string) string {
	for _, node := range m.others(own) {
		if !m[node].healthy {
			return "etcd is not healthy on " + node
		}
	}
	return ""
}
