package diagnose_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// hosted is a cell whose control plane has no Machines, and whose CNI and CCM are left to the template and are not among the workloads.
func hosted(t *testing.T, kind, status, kubelet string, ccm ...snapshot.Workload) *world {
	w := healthy(t)
	w.withoutSet()
	w.withoutCCM()
	w.remove("KubeadmControlPlane/ketch-cp Machine/helm0 TinMachine/helm0 Node/helm0 Lease/helm0 DaemonSet/weft ConfigMap/weft Pod/weft-helm0 Pod/weft-deck0")
	w.edit("Cluster/ketch", `spec: {controlPlaneRef: {kind: %s}}`, kind)
	w.manage(`{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: %s, metadata: {name: ketch-cp, namespace: harbour}, status: {ready: true, %s}}`, kind, status)
	w.edit("Node/deck0", `status: {nodeInfo: {kubeletVersion: %s}}`, kubelet)
	w.intent = snapshot.Intent{
		KubernetesVersion: "v1.34.3", WorkerMachines: 1, ExpectCCM: true, Required: true, StallSeconds: 180,
		Provider: snapshot.Provider{CCM: ccm, CCMVersion: "minor"},
		Addons:   []snapshot.Addon{{Name: "unnamed", Role: snapshot.RoleCNI, Strategy: "Template"}},
	}
	if len(ccm) > 0 {
		w.intent.Addons = append(w.intent.Addons, snapshot.Addon{Name: "tin-ccm", Role: snapshot.RoleCCM, Strategy: "Template", Workloads: ccm})
	}
	return w
}

func (w *world) agent(name string, pods int) {
	w.run(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: %[1]s, namespace: kube-system},
  spec: {template: {spec: {tolerations: [{operator: Exists}], containers: [{image: "example.test/%[2]s:v1.34.0"}]}}},
  status: {desiredNumberScheduled: %[3]d, numberReady: %[3]d, updatedNumberScheduled: %[3]d}}`, name, strings.Replace(name, "cloud-", "azure-cloud-", 1), pods)
	if pods > 0 {
		w.run(podYAML, name+"-a", "kube-system", "DaemonSet", name, "deck0", "example.test/"+name+":v1.34.0")
	}
}

func (w *world) nodeBy(manager string) {
	w.edit("Node/deck0", `metadata: {managedFields: [{manager: %s, time: @100, fieldsV1: {"f:spec": {"f:providerID": {}}}}]}`, manager)
}

func (w *world) ccmLease(renewed int) {
	w.run(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: cloud-controller-manager, namespace: kube-system}, spec: {holderIdentity: a, renewTime: @%d}}`, renewed)
}

func (w *world) servicePool() {
	w.pooled("tin:////deck0")
	w.edit("MachinePool/shoal", `spec: {template: {spec: {version: v1.34.3}}}`)
}

func eks(t *testing.T) *world {
	w := hosted(t, "AWSManagedControlPlane", `version: "1.34", externalManagedControlPlane: true`, "v1.34.1-eks-113cf36",
		snapshot.Workload{Kind: "DaemonSet", Namespace: "kube-system", Name: "aws-cloud-controller-manager", Optional: true})
	w.servicePool()
	w.agent("aws-node", 1)
	w.ccmLease(219)
	w.nodeBy("kubelet")
	return w
}

func aks(t *testing.T) *world {
	w := hosted(t, "AzureManagedControlPlane", "version: v1.34.3", "v1.34.3", snapshot.Workload{Kind: "DaemonSet", Namespace: "kube-system", Name: "cloud-node-manager"})
	w.servicePool()
	w.agent("cloud-node-manager", 1)
	w.agent("cloud-node-manager-windows", 0)
	w.nodeBy("cloud-node-manager")
	return w
}

func gke(t *testing.T) *world {
	w := hosted(t, "GCPManagedControlPlane", "version: 1.34.1-gke.2037000", "v1.34.1-gke.2037000")
	w.servicePool()
	w.agent("calico-node", 0)
	w.nodeBy("gcp-controller-manager")
	w.edit("Node/deck0", `spec: {podCIDR: 10.8.0.0/24}`)
	return w
}

// kamaji's template takes the cell's control-plane count for its pods' replicas.
func kamaji(t *testing.T) *world {
	w := hosted(t, "KamajiControlPlane", "version: v1.34.3, externalManagedControlPlane: true", "v1.34.3",
		snapshot.Workload{Kind: "Deployment", Namespace: "kube-system", Name: "skyhook"})
	w.intent.ControlPlaneMachines = 2
	w.agent("cilium", 1)
	return w
}

func k0smotron(t *testing.T) *world {
	w := hosted(t, "K0smotronControlPlane", "version: v1.34.3-k0s.0, externalManagedControlPlane: true", "v1.34.3+k0s")
	w.intent.ExpectCCM, w.intent.NoCCM = false, true
	w.agent("kube-router", 1)
	w.nodeBy("manager")
	return w
}

func TestAHealthyClusterWithNoControlPlaneMachinesPassesAsACell(t *testing.T) {
	asIs := func(*world) {}
	for _, tc := range []struct {
		name   string
		shape  func(*testing.T) *world
		change func(*world)
		// skipped leaves out the checks that every one of these skips.
		skipped string
	}{
		{"EKS", eks, asIs, "ccm-initialized-nodes ccm-version pod-cidrs"},
		{"EKS with the default count", eks, func(w *world) { w.intent.ControlPlaneMachines = 1 }, "ccm-initialized-nodes ccm-version pod-cidrs"},
		{"AKS", aks, asIs, "cni-ready pod-cidrs"},
		{"GKE", gke, asIs, "ccm-ready ccm-initialized-nodes ccm-version cni-ready pod-cidrs"},
		{"GKE with no version", gke, func(w *world) { w.edit("GCPManagedControlPlane/ketch-cp", "status: {version: null}") },
			"ccm-ready ccm-initialized-nodes ccm-version cni-ready pod-cidrs version-skew"},
		{"GKE Autopilot", gke, func(w *world) { w.remove("MachinePool/shoal"); w.intent.WorkerMachines = 0 },
			"machines-running provider-ids-match ccm-ready ccm-initialized-nodes ccm-version cni-ready pod-cidrs"},
		{"Kamaji", kamaji, asIs, "ccm-ready ccm-version"},
		{"Kamaji with its CCM's Lease", kamaji, func(w *world) { w.ccmLease(219) }, "ccm-version"},
		{"k0smotron", k0smotron, asIs, "ccm-ready ccm-initialized-nodes ccm-version"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := tc.shape(t)
			tc.change(w)
			dir := t.TempDir()
			if err := w.snapshot().Save(dir); err != nil {
				t.Fatal(err)
			}
			saved, err := snapshot.Load(snapshot.Files{Dir: dir})
			if err != nil {
				t.Fatal(err)
			}
			j := diagnose.Judge(saved)
			var skipped []string
			for _, r := range j.Checks {
				if r.Status == check.Skipped && !strings.Contains("addons-delivered etcd-healthy reboot-lock system-workloads", r.ID) {
					skipped = append(skipped, r.ID)
				}
			}
			if j.Verdict != diagnose.Pass || len(j.Warnings) > 0 || strings.Join(skipped, " ") != tc.skipped {
				t.Errorf("skipped %v in %s", skipped, show(t, j))
			}
			if status(j, "addons-delivered") == check.Pass && tc.name != "AKS" {
				t.Errorf("no addon was seen, in %s", show(t, j))
			}
			w.workload = nil
			if found := diagnose.Foresee(w.snapshot()); len(found) > 0 {
				t.Errorf("lint finds %+v", found)
			}
		})
	}
}

func TestABrokenClusterWithNoControlPlaneMachinesFails(t *testing.T) {
	tainted := func(w *world) {
		w.edit("Node/deck0", `metadata: {managedFields: null}, spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]}`)
	}
	networkless := func(w *world) {
		w.edit("Node/deck0", `status: {conditions: [{type: Ready, status: "False", lastTransitionTime: @90, message: NetworkPluginNotReady}]}`)
	}
	for _, tc := range []struct {
		name, code, failed string
		shape              func(*testing.T) *world
		change             func(*world)
	}{
		{"a Node is never initialised", "ccm-missing", "cloud-taint-removed", gke, tainted},
		{"a hosted CCM is absent", "ccm-missing", "ccm-ready", kamaji, tainted},
		{"the CCM's Lease has lapsed", "ccm-missing", "ccm-ready", gke, func(w *world) {
			w.ccmLease(100)
			w.run(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: deck0, namespace: kube-node-lease}, spec: {renewTime: @4999}}`)
		}},
		{"the provider does a hosted CCM's work", "ccm-bypassed", "ccm-initialized-nodes", kamaji, func(w *world) { w.nodeBy("manager") }},
		{"a Node has no network", "cni-missing", "cni-ready", gke, networkless},
		{"the cell's own CNI is absent", "cni-missing", "cni-ready", gke, func(w *world) { w.remove("DaemonSet/calico-node"); w.intent.Addons[0].Strategy = "Manifest" }},
		{"a pool's member has no Node", "node-never-joined", "nodes-ready", aks, func(w *world) {
			w.edit("MachinePool/shoal", `spec: {replicas: 2, providerIDList: ["tin:////deck0", "tin:////deck1"]}`)
		}},
		{"the pool is gone", "", "machines-running", gke, func(w *world) { w.remove("MachinePool/shoal") }},
		{"the kubelet has another minor", "", "version-skew", gke, func(w *world) { w.edit("Node/deck0", `status: {nodeInfo: {kubeletVersion: v1.33.5-gke.1}}`) }},
		{"a hosted cluster has another patch", "", "version-skew", k0smotron, func(w *world) { w.edit("Node/deck0", `status: {nodeInfo: {kubeletVersion: v1.34.1+k0s}}`) }},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := tc.shape(t)
			tc.change(w)
			w.now = 5000
			j := diagnose.Judge(w.snapshot())
			if j.Verdict != diagnose.Fail || status(j, tc.failed) != check.Fail || tc.code != "" && j.Causes[0].Code != tc.code {
				t.Errorf("got %s", show(t, j))
			}
		})
	}
	for _, change := range []func(*world){tainted, networkless} {
		w := gke(t)
		change(w)
		if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Inconclusive {
			t.Errorf("the service gets no time for a new Node: %s", show(t, j))
		}
	}
}
