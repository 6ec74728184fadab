package main

import (
	"cmp"
	"context"
	"os"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/test/framework"

	"github.com/seatrial/seatrial/suites"
)

var machineImage = suites.Suite{Name: "machine-image", Specs: func(cell *suites.Cell) {
	It("gives each Machine a Node with the container runtime that is meant", func(ctx context.Context) {
		By("listing the Machines and the Nodes")
		machines := framework.GetMachinesByCluster(ctx, framework.GetMachinesByClusterInput{
			Lister: cell.Management().GetClient(), Namespace: cell.Name(), ClusterName: cell.Name(),
		})
		var nodes corev1.NodeList
		cell.Must(cell.Workload().GetClient().List(ctx, &nodes))

		Expect(nodes.Items).To(HaveLen(len(machines)))
		for _, node := range nodes.Items {
			Expect(node.Status.NodeInfo.ContainerRuntimeVersion).To(HavePrefix(cmp.Or(os.Getenv("CONTAINER_RUNTIME"), "containerd")), "Node %s", node.Name)
		}
	})

	It("starts the kubelet at boot", Label("on-nodes"), func(ctx context.Context) {
		for _, node := range cell.Nodes() {
			By("asking systemd on " + node)
			Expect(cell.RunOnNode(ctx, node, "systemctl is-enabled kubelet")).To(Equal("enabled"))
		}
	})
}}
