package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func status(j diagnose.Judgement, id string) check.Status {
	return j.Checks[slices.IndexFunc(j.Checks, func(r check.Result) bool { return r.ID == id })].Status
}

func TestAHealthyCellPassesEveryCheck(t *testing.T) {
	w := healthy(t)
	w.asCell()
	w.stackedEtcd()
	w.rebootAgent("kured", "")
	w.withProxy()
	j := diagnose.Judge(w.snapshot())
	for _, r := range j.Checks {
		if r.Status != check.Pass || r.Message == "" {
			t.Errorf("%+v", r)
		}
	}
	if text := show(t, j); j.Verdict != diagnose.Pass || !j.Next.IsZero() || strings.Contains(text, "null") {
		t.Errorf("next %v in %s", j.Next, text)
	}
}

func TestNoFalseAlarm(t *testing.T) {
	const pass, open = diagnose.Pass, diagnose.Inconclusive
	for _, tc := range []struct {
		name            string
		verdict         diagnose.Verdict
		check, warnings string
		apply           func(*world)
	}{
		{"nothing yet", open, "nodes-ready pending", "", func(w *world) { w.asCell(); w.management, w.workload = nil, nil }},
		{"a CNI waits for its dependency", open, "cni-ready pending", "", func(w *world) {
			w.asCell()
			w.withoutCNI()
			w.intent.Addons[1].Dependencies = []string{"keel"}
			w.intent.Addons = append(w.intent.Addons, snapshot.Addon{Name: "keel", Delivery: "HelmChartProxy/keel"})
		}},
		{"a large CNI is still being applied", open, "cni-ready pending", "", func(w *world) {
			w.asCell()
			w.withoutCNI()
			w.intent.Addons[1].Sending = true
		}},
		{"an addon's resource set is still to be made", open, "addons-delivered pending", "", func(w *world) {
			w.intent.Addons = []snapshot.Addon{{Name: "keel", Delivery: "ClusterResourceSet/keel"}}
		}},
		{"no cloud provider is meant", pass, "ccm-initialized-nodes skipped", "", func(w *world) {
			w.withoutCCM()
			w.intent.NoCCM = true
			w.edit("Node/helm0 Node/deck0", `metadata: {managedFields: [{manager: capd, operation: Update, fieldsV1: {"f:spec": {"f:providerID": {}}}}]}`)
		}},
		{"a manifest has a DaemonSet for another system", pass, "cni-ready pass", "", func(w *world) {
			w.asCell()
			w.run("{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: weft-s390x, namespace: overlay}}")
			w.intent.Addons[1].Workloads = append(w.intent.Addons[1].Workloads, snapshot.Workload{Kind: "DaemonSet", Namespace: "overlay", Name: "weft-s390x", Spare: true})
		}},
		{"a manifest has only spare DaemonSets", open, "cni-ready pending", "", func(w *world) {
			w.asCell()
			w.intent.Addons[1].Workloads[0].Spare = true
			w.edit("DaemonSet/weft", `status: {desiredNumberScheduled: 0}`)
		}},
		{"a manifest has only the CNI's operator", pass, "cni-ready pass", "", func(w *world) {
			w.asCell()
			w.intent.Addons[1].Workloads = w.intent.Addons[0].Workloads
		}},
		{"no Nodes", open, "cloud-taint-removed pending", "", func(w *world) { w.workload = nil }},
		{"too few Machines", open, "machines-running pending", "", func(w *world) { w.intent.WorkerMachines = 2 }},
		{"a DaemonSet wants no pods", open, "cni-ready pending", "", func(w *world) { w.edit("DaemonSet/weft", `status: {desiredNumberScheduled: 0}`) }},
		{"Ready between crashes", open, "cni-ready pending", "", func(w *world) {
			w.edit("Pod/weft-deck0", `status: {containerStatuses: [{name: main, ready: true, restartCount: 2, state: {running: {startedAt: @219}}}]}`)
		}},
		{"management side only", pass, "nodes-ready skipped", "", func(w *world) { w.uncollected = workloadKinds }},
		{"workload side only", pass, "machines-running skipped", "", func(w *world) { w.uncollected = managementKinds }},
		{"not collected in a cell", open, "nodes-ready pending", "", func(w *world) { w.asCell(); w.uncollected = workloadKinds }},
		{"pods not collected", open, "ccm-ready skipped", "", func(w *world) { w.uninitialised(); w.withoutCCM(); w.uncollected = []string{"Pod"} }},
		{"the harness is blind", open, "nodes-ready pending", "", func(w *world) { w.asCell(); w.workloadError, w.now = "connection refused", 5000 }},
		{"a rested cluster is scaled", open, "machines-running pending", "", func(w *world) {
			w.asCell()
			w.now, w.intent.Since, w.intent.WorkerMachines = 5000, at(4999), 2
		}},
		{"a rested cluster is edited", open, "machines-running pending", "", func(w *world) {
			w.now = 5000
			w.edit("MachineDeployment/ketch-md", `metadata: {generation: 2}, spec: {replicas: 2}, status: {observedGeneration: 1}`)
		}},
		{"being deleted", open, "cluster-available pending", "", func(w *world) { w.withoutCNI(); w.edit("Cluster/ketch", `metadata: {deletionTimestamp: @200}`) }},
		{"kubeadm is running", open, "machines-running pending", "", func(w *world) {
			w.withoutWorker()
			w.edit("TinMachine/deck0", `status: {conditions: [{type: BootstrapCompleted, status: "False", reason: NotCompleted, message: kubeadm join}]}`)
		}},
		{"the fence was breached", open, "ccm-initialized-nodes unproven", "ccm-bypassed", func(w *world) { w.asCell(); w.initialisedBy("manager"); w.now = 5000 }},
		{"no CCM is wanted", pass, "ccm-ready skipped", "ccm-bypassed", func(w *world) { w.withoutCCM(); w.withoutSet(); w.initialisedBy("manager") }},
		{"no trace of the CCM", open, "ccm-initialized-nodes unproven", "", func(w *world) { w.initialisedBy("kubelet"); w.now = 5000 }},
		{"the Event lags", open, "ccm-initialized-nodes pending", "", func(w *world) { w.initialisedBy("kubelet"); w.now = 105 }},
		{"the kubelet set the ID", pass, "ccm-initialized-nodes pass", "", func(w *world) { w.initialisedBy("kubelet"); w.synced() }},
		{"the CCM is called manager", pass, "ccm-initialized-nodes pass", "", func(w *world) { w.initialisedBy("manager"); w.synced() }},
		{"the CCM is hosted", pass, "ccm-ready pass", "", func(w *world) { w.remove("Deployment/skyhook " + ccmPod); w.intent.ExpectCCM = true }},
		{"the CCM has its own versions", pass, "ccm-version skipped", "", func(w *world) { w.ccmImage("example.test/hcloud-cloud-controller-manager:v1.26.0") }},
		{"the CCM may have its own versions", pass, "ccm-version skipped", "ccm-version-skew", func(w *world) { w.ccmImage("example.test/tin:v1.26.0") }},
		{"the CCM is a minor old", pass, "ccm-version pass", "ccm-version-skew", func(w *world) { w.ccmImage("example.test/cloud-controller-manager:v1.33.0") }},
		{"the CCM is a minor old in mid-upgrade", open, "ccm-version pass", "", func(w *world) {
			w.asCell()
			w.ccmImage("example.test/cloud-controller-manager:v1.33.0")
			w.edit("Node/deck0", `status: {nodeInfo: {kubeletVersion: v1.33.4}}`)
		}},
		{"an autoscaler is no CCM", pass, "ccm-ready pass", "", func(w *world) {
			w.run(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: cluster-autoscaler, namespace: kube-system}, spec: {template: {spec: {containers: [{args: [--cloud-provider=tin]}]}}}}`)
		}},
		{"a refusal that has been fixed", open, "cloud-taint-removed pending", "", func(w *world) {
			w.uninitialised()
			w.logs["kube-system/skyhook-5d-a"] = `nodes is forbidden: User "system:serviceaccount:kube-system:skyhook" cannot list resource "nodes" in API group ""`
		}},
		{"Cilium ignores its pool", pass, "pod-cidrs pass", "", func(w *world) { w.cilium("kubernetes", "172.20.0.0/16") }},
		{"Flannel's network is wider", pass, "pod-cidrs pass", "", func(w *world) { w.edit("ConfigMap/weft", `data: {net-conf.json: '{"Network": "10.0.0.0/8"}'}`) }},
		{"a pool", pass, "provider-ids-match pass", "", func(w *world) { w.pooled("tin:////deck0") }},
		{"scale sets share an index", open, "provider-ids-match pending", "", func(w *world) {
			w.pooled("tin:///sets/a/vms/0")
			w.edit("Node/deck0", `spec: {providerID: "tin:///sets/b/vms/0"}`)
		}},
		{"a predecessor's Node", open, "provider-ids-match pending", "", func(w *world) {
			w.edit("Machine/deck0 TinMachine/deck0", `metadata: {creationTimestamp: @200}, spec: {providerID: "tin://new"}`)
		}},
		{"a budget waits for a pod", open, "machines-running pending", "", func(w *world) { w.draining(2) }},
		{"a drain has a timeout", open, "machines-running pending", "", func(w *world) {
			w.draining(1)
			w.edit("Machine/deck0", `spec: {deletion: {nodeDrainTimeoutSeconds: 300}}`)
		}},
		{"a chart is on its way", open, "addons-delivered pending", "", func(w *world) {
			w.withoutCNI()
			w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: net, namespace: harbour}, spec: {chartName: cilium}}`)
		}},
		{"a user's pod cannot pull", pass, "cni-ready pass", "image-unavailable", func(w *world) {
			w.run(podYAML, "books-0", "shop", "StatefulSet", "books", "deck0", "example.test/books:1")
			w.waiting("Pod/books-0", "ErrImagePull", "not found", 0)
		}},
		{"another cluster is broken", pass, "machines-running pass", "", func(w *world) {
			w.manage(machineYAML, "stranger", 9)
			w.edit("Machine/stranger", `metadata: {labels: {cluster.x-k8s.io/cluster-name: yawl}}, status: {phase: Failed}`)
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := healthy(t)
			tc.apply(w)
			j := diagnose.Judge(w.snapshot())
			id, want, _ := strings.Cut(tc.check, " ")
			if j.Verdict != tc.verdict || len(j.Causes) > 0 || status(j, id) != check.Status(want) || strings.Join(codes(j.Warnings), " ") != tc.warnings {
				t.Errorf("want %s with %s, got %s", tc.verdict, tc.check, show(t, j))
			}
		})
	}
}
