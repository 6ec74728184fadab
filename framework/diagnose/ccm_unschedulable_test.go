package diagnose_test

import (
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// splitCCM divides the CCM as Azure's chart does: the Deployment does not tolerate the cloud taint, and a DaemonSet initialises the Nodes.
func splitCCM(nodeManager string) func(*world) {
	return func(w *world) {
		w.planPod(`tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}],
  containers: [{name: main, image: "example.test/azure-cloud-controller-manager:v1.34.1", args: ["--controllers=*,-cloud-node"]}]`)
		w.run(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: cloud-node-manager, namespace: kube-system, creationTimestamp: @80},
  spec: {template: {spec: {hostNetwork: true, tolerations: [{operator: Exists}],
    containers: [{name: main, image: "example.test/azure-cloud-node-manager:v1.34.1"}]}}}, status: {desiredNumberScheduled: 2}}`)
		w.edit("DaemonSet/cloud-node-manager", "spec: {template: {spec: {%s}}}", nodeManager)
	}
}

const (
	onWindows       = "nodeSelector: {kubernetes.io/os: windows}"
	servicesOnly    = "containers: [{name: main, image: example.test/cloud-controller-manager, args: [--controllers=service]}]"
	deploymentField = "error Deployment/skyhook spec.template.spec.tolerations"
)

func TestForeseeACCMThatLeavesTheNodesToAnother(t *testing.T) {
	expectPlans(t, "ccm-unschedulable", []plan{
		{"a node manager", splitCCM(""), "", nil},
		{"a node manager, and Cluster API's taint", func(w *world) { splitCCM("")(w); w.planPod("nodeSelector: null, tolerations: null") }, "", nil},
		{"a node manager for other Nodes", splitCCM(onWindows), deploymentField, []string{cloudTaint}},
		{"another that initialises no Node", splitCCM(servicesOnly), deploymentField, []string{cloudTaint}},
		{"a taint that no CCM lifts", func(w *world) { splitCCM("")(w); w.planPod("tolerations: null") }, deploymentField, []string{"control-plane"}},
	})
}

func TestACCMMayWaitForItsNodeManager(t *testing.T) {
	for nodeManager, blamed := range map[string]bool{"": false, onWindows: true, servicesOnly: true, "tolerations: null": true} {
		w := healthy(t)
		w.leaderless()
		w.edit(ccmPod, `spec: {nodeName: null}, status: {conditions: [{type: PodScheduled, status: "False"}], containerStatuses: null}`)
		splitCCM(nodeManager)(w)
		j, got := diagnose.Judge(w.snapshot()), false
		for _, cause := range j.Causes {
			got = got || cause.Code == "ccm-unschedulable" && cause.Objects[0] == "Deployment/kube-system/skyhook"
		}
		if got != blamed || !blamed && j.Verdict != diagnose.Inconclusive {
			t.Errorf("with a node manager that has {%s}: %s", nodeManager, show(t, j))
		}
	}
}
