package diagnose_test

import "strings"

// Each method here puts a world into a state that several faults, or a healthy start, pass through.

const ccmPod = "Pod/skyhook-5d-a"

func (w *world) unavailable() {
	w.edit("Cluster/ketch", `status: {conditions: [{type: Available, status: "False", lastTransitionTime: @1}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: @80}]}`)
}

func (w *world) unpaired() {
	w.unavailable()
	w.edit("Machine/helm0 Machine/deck0", `status: {phase: Provisioned, nodeRef: null}`)
	w.edit("Node/deck0", `spec: {taints: [{key: node.cluster.x-k8s.io/uninitialized, effect: NoSchedule}]}`)
}

func (w *world) uninitialised() {
	const cloud = `{key: node.cloudprovider.kubernetes.io/uninitialized, value: "true", effect: NoSchedule}`
	w.unpaired()
	w.edit("Node/helm0 Node/deck0", `metadata: {managedFields: null}, spec: {providerID: null, taints: [%s]}, status: {addresses: null}`, cloud)
	w.edit("Node/deck0", `spec: {taints: [%s, {key: node.cluster.x-k8s.io/uninitialized, effect: NoSchedule}]}`, cloud)
}

func (w *world) leaderless() {
	w.uninitialised()
	w.remove("Lease/cloud-controller-manager")
}

func (w *world) withoutCCM() { w.remove("Deployment/skyhook Lease/cloud-controller-manager " + ccmPod) }

func (w *world) withoutSet() {
	w.remove("ClusterResourceSet/cargo ClusterResourceSetBinding/ketch Secret/cargo")
}

func (w *world) setNotApplied(status string) {
	w.edit("ClusterResourceSetBinding/ketch", `spec: {bindings: [{clusterResourceSetName: cargo}]}`)
	w.edit("ClusterResourceSet/cargo", `status: {conditions: [{type: ResourcesApplied, status: %q, lastTransitionTime: @2}]}`, status)
}

func (w *world) networkless() {
	w.unavailable()
	w.edit("Node/helm0 Node/deck0", `status: {conditions: [{type: Ready, status: "False", lastTransitionTime: @60, message: "NetworkReady=false reason:NetworkPluginNotReady"}]}`)
}

func (w *world) withoutCNI() {
	w.networkless()
	w.remove("DaemonSet/weft ConfigMap/weft Pod/weft-helm0 Pod/weft-deck0")
}

func (w *world) withoutWorker() {
	w.unavailable()
	w.remove("Node/deck0")
	w.edit("Machine/deck0", `spec: {providerID: null}, status: {phase: Provisioning, nodeRef: null}`)
}

// waiting stops pods' containers. The last run ended a second before the world is seen.
func (w *world) waiting(pods, reason, message string, restarts int) {
	w.edit(pods, `status: {conditions: [{type: Ready, status: "False", lastTransitionTime: @%[1]d}], containerStatuses: [{name: main, image: "example.test/x:1", restartCount: %d, state: {waiting: {reason: %s, message: %q}}}]}`,
		map[bool]int{true: w.now - 1, false: 90}[restarts > 0], restarts, reason, message)
	if restarts > 0 {
		for _, pod := range strings.Fields(pods) {
			status := w.get(pod).Object["status"].(map[string]any)["containerStatuses"].([]any)[0].(map[string]any)
			status["lastState"] = map[string]any{"terminated": map[string]any{
				"exitCode": int64(1), "startedAt": at(w.now - 2).Format("2006-01-02T15:04:05Z"), "finishedAt": at(w.now - 1).Format("2006-01-02T15:04:05Z"),
			}}
		}
	}
}

func (w *world) initialisedBy(manager string) {
	w.edit("Node/helm0 Node/deck0", `metadata: {managedFields: [{manager: %s, time: @100, fieldsV1: {"f:spec": {"f:providerID": {}}}}]}`, manager)
}

func (w *world) synced() {
	for _, node := range []string{"helm0", "deck0"} {
		w.run(`{apiVersion: v1, kind: Event, metadata: {name: %[1]s.1, namespace: default}, reason: Synced, source: {component: cloud-node-controller}, involvedObject: {kind: Node, name: %[1]s}}`, node)
	}
}

func (w *world) ccmImage(image string) {
	w.edit("Deployment/skyhook", `spec: {template: {spec: {containers: [{name: main, image: %q, args: [--cloud-provider=tin]}]}}}`, image)
}

func (w *world) cilium(mode, pool string) {
	w.edit("DaemonSet/weft", `spec: {template: {spec: {containers: [{name: main, image: "example.test/cilium:v1.19.0"}]}}}`)
	w.run(`{apiVersion: v1, kind: ConfigMap, metadata: {name: cilium-config, namespace: overlay}, data: {ipam: %s, cluster-pool-ipv4-cidr: %s}}`, mode, pool)
}

func (w *world) draining(expected int) {
	w.edit("Machine/deck0", `metadata: {deletionTimestamp: @130}, status: {phase: Deleting, conditions: [{type: Deleting, status: "True", reason: DrainingNode, lastTransitionTime: @130}]}`)
	w.run(podYAML, "books-0", "shop", "StatefulSet", "books", "deck0", "example.test/books:1")
	w.run(`{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: books, namespace: shop}, spec: {selector: {matchLabels: {app: books}}},
  status: {currentHealthy: 1, desiredHealthy: 1, expectedPods: %d, disruptionsAllowed: 0}}`, expected)
}

// pooled turns the worker into the one member of a MachinePool.
func (w *world) pooled(id string) {
	w.remove("Machine/deck0 TinMachine/deck0 MachineDeployment/ketch-md")
	w.manage(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: shoal, namespace: harbour}, spec: {clusterName: ketch, replicas: 1, providerIDList: [%q]}, status: {phase: Running}}`, id)
}
