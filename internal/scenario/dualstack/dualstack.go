// Package dualstack finds out whether a cluster has both IP families.
package dualstack

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/utils/net"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Rule describes the cause that this package gives.
var Rule = diagnose.Rule{
	Code:     "ip-family-missing",
	Evidence: "In a cell with the suite `dual-stack`, a Node or a pod has addresses of one family, or a Service cannot have both",
	Fix:      "Give the Cluster a pod range and a service range of each family, and turn both on in the cloud controller manager and the CNI",
}

// Services asks the API server, with a dry run, for a Service of both families.
func Services(ctx context.Context, api client.Client) (f results.Finding) {
	err := api.Create(ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, GenerateName: "seatrial-"},
		Spec:       corev1.ServiceSpec{IPFamilyPolicy: new(corev1.IPFamilyPolicyRequireDualStack), Ports: []corev1.ServicePort{{Port: 80}}},
	}, client.DryRunAll)
	if !apierrors.IsInvalid(err) {
		return results.Finding{Err: err}
	}
	f.Add(Rule.Code, []string{}, "List a range of each family in the Cluster's spec.clusterNetwork.services", "The API server refuses a Service with both families: %v", err)
	return f
}

// Addresses judges the Nodes, and the running pods that have a network of their own.
func Addresses(s *snapshot.Snapshot) (f results.Finding) {
	nodes := facts.Of(s).Nodes
	for _, node := range nodes {
		addresses := facts.Addresses(node, corev1.NodeInternalIP, corev1.NodeExternalIP)
		if family := lacks(addresses); family != "" {
			f.Add(Rule.Code, []string{facts.Ref("Node", "", node.Name)},
				"Have the cloud controller manager report both families. With none, list an address of each in the kubelet's node-ip",
				"Node %s has no %s address, only %s", node.Name, family, facts.Some(addresses, ", "))
		}
	}
	pods := 0
	for _, pod := range facts.List[corev1.Pod](s.Workload(), "", "Pod") {
		if pod.Spec.HostNetwork || pod.Status.Phase != corev1.PodRunning {
			continue
		}
		pods++
		var addresses []string
		for _, address := range pod.Status.PodIPs {
			addresses = append(addresses, address.IP)
		}
		if family := lacks(addresses); family != "" {
			f.Add(Rule.Code, []string{facts.Ref("Pod", pod.Namespace, pod.Name)},
				"Turn that family on in the CNI, and list a range of it in the Cluster's spec.clusterNetwork.pods",
				"Pod %s/%s has no %s address, only %s", pod.Namespace, pod.Name, family, facts.Some(addresses, ", "))
		}
	}
	if pods == 0 {
		f.Doubt = "no pod with a network of its own is running"
	}
	f.Proof = fmt.Sprintf("%s and %s have an address of each family, and a Service can", facts.Count(len(nodes), "Node"), facts.Count(pods, "pod"))
	return f
}

func lacks(addresses []string) corev1.IPFamily {
	switch {
	case !slices.ContainsFunc(addresses, utilnet.IsIPv4String):
		return corev1.IPv4Protocol
	case !slices.ContainsFunc(addresses, utilnet.IsIPv6String):
		return corev1.IPv6Protocol
	}
	return ""
}
