package diagnose_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// A fault breaks a healthy world. It must give exactly its codes, and the first cause must say its words.
type fault struct {
	name, codes, says string
	apply             func(*world)
}

var faults = []fault{
	{"no CCM", "ccm-missing", "2 Nodes need", func(w *world) { w.uninitialised(); w.withoutCCM(); w.withoutSet() }},
	{"CCM deleted after delivery", "ccm-missing", "does not put back", func(w *world) { w.uninitialised(); w.withoutCCM() }},
	{"no CCM in a cell", "ccm-missing", "Deployment kube-system/skyhook", func(w *world) { w.asCell(); w.uninitialised(); w.withoutCCM(); w.withoutSet() }},
	{"no CCM and no CNI", "ccm-missing cni-missing", "", func(w *world) { w.uninitialised(); w.withoutCCM(); w.withoutSet(); w.withoutCNI() }},
	{"CCM selects the old label", "ccm-unschedulable", "node-role.kubernetes.io/master", func(w *world) {
		w.leaderless()
		w.remove(ccmPod)
		w.edit("Deployment/skyhook", `spec: {template: {spec: {nodeSelector: {node-role.kubernetes.io/master: ""}}}}`)
	}},
	{"CCM does not tolerate the cloud taint", "ccm-unschedulable", "does not tolerate node.cloudprovider", func(w *world) {
		w.leaderless()
		w.remove(ccmPod)
		w.edit("Deployment/skyhook", `spec: {template: {spec: {tolerations: null}}}`)
	}},
	{"CCM may not take its Lease", "ccm-forbidden", "ClusterRole skyhook has no rule", func(w *world) {
		w.leaderless()
		w.edit("ClusterRole/skyhook", `rules: [{apiGroups: [""], resources: [nodes], verbs: ["*"]}]`)
	}},
	{"CCM's binding names another role", "ccm-forbidden", "which does not exist", func(w *world) {
		w.leaderless()
		w.edit("ClusterRoleBinding/skyhook", `roleRef: {name: typo}`)
	}},
	{"CCM acts as an unbound account", "ccm-forbidden", "cloud-node-controller, which may not update nodes: no binding", func(w *world) {
		w.uninitialised()
		w.logs["kube-system/skyhook-5d-a"] = `E0102 err="nodes \"helm0\" is forbidden: User \"system:serviceaccount:kube-system:cloud-node-controller\" cannot update resource \"nodes\" in API group \"\" at the cluster scope"`
	}},
	{"CCM crashes", "ccm-failing", "no such project", func(w *world) {
		w.leaderless()
		w.waiting(ccmPod, "CrashLoopBackOff", "", 4)
		w.logs["kube-system/skyhook-5d-a"] = "I0102 starting\nF0102 no such project\n"
	}},
	{"CCM lacks its Secret", "ccm-failing", `"keys" not found`, func(w *world) {
		w.leaderless()
		w.waiting(ccmPod, "CreateContainerConfigError", `secret "keys" not found`, 0)
	}},
	{"CCM stopped renewing", "ccm-failing", "holds no Lease", func(w *world) { w.edit("Lease/cloud-controller-manager", `spec: {renewTime: @110}`) }},
	{"provider did the CCM's work", "ccm-bypassed", "field manager manager", func(w *world) {
		w.withoutCCM()
		w.withoutSet()
		w.initialisedBy("manager")
		w.intent.ExpectCCM = true
	}},
	{"provider beat the CCM", "ccm-bypassed", "", func(w *world) { w.initialisedBy("manager") }},
	{"CCM is two minors old", "ccm-version-skew", "1.32", func(w *world) { w.ccmImage("example.test:5000/cloud-controller-manager:v1.32.0@sha256:abc") }},
	{"CCM is a minor ahead", "ccm-version-skew", "1.35", func(w *world) { w.ccmImage("example.test/cloud-provider-gcp/cloud-controller-manager:v35.1.0") }},
	{"STACKIT's CCM is a minor old", "ccm-version-skew", "1.33", func(w *world) { w.ccmImage("example.test/stackit/cloud-controller-manager:v1.33.1") }},
	{"CCM is a minor old, against its profile", "ccm-version-skew", "1.33", func(w *world) {
		w.ccmImage("example.test/cloud-controller-manager:v1.33.1")
		w.intent.Provider.CCMSameMinor = true
	}},
	{"IDs differ in slashes", "provider-id-mismatch", "only in the slashes", func(w *world) { w.unpaired(); w.edit("Node/deck0", `spec: {providerID: "tin:///deck0"}`) }},
	{"IDs differ in case", "provider-id-mismatch", "only in case", func(w *world) { w.unpaired(); w.edit("Node/deck0", `spec: {providerID: "TIN:////deck0"}`) }},
	{"IDs share only an address", "provider-id-mismatch", "in the instance", func(w *world) {
		w.unpaired()
		w.edit("Node/deck0", `metadata: {name: ip-2}, spec: {providerID: "tin://77"}`)
		w.edit("Pod/weft-deck0", `spec: {nodeName: ip-2}`)
	}},
	{"a pool's ID lacks the region", "provider-id-mismatch", "region", func(w *world) {
		w.pooled("tin:///i-0123456789")
		w.edit("Node/deck0", `spec: {providerID: "tin://north/i-0123456789"}`)
	}},
	{"infrastructure machine changed its ID", "provider-id-mismatch", "tin://other", func(w *world) { w.edit("TinMachine/deck0", `spec: {providerID: "tin://other"}`) }},
	{"no CNI", "cni-missing", "no CNI is installed", (*world).withoutCNI},
	{"CNI never applied in a cell", "cni-missing", "never applied", func(w *world) { w.asCell(); w.withoutCNI() }},
	{"set's Secret is absent", "resource-set-source-missing", "still says ResourcesApplied=True", func(w *world) {
		w.uninitialised()
		w.withoutCCM()
		w.remove("Secret/cargo")
		w.setNotApplied("True")
	}},
	{"only the binding shows the absent Secret", "resource-set-source-missing", "Secret cargo", func(w *world) {
		w.uninitialised()
		w.withoutCCM()
		w.uncollected = []string{"Secret"}
		w.setNotApplied("True")
	}},
	{"Flannel has the wrong network", "pod-cidr-mismatch", "10.244.0.0/16", func(w *world) {
		w.edit("ConfigMap/weft", `data: {net-conf.json: '{"Network": "10.244.0.0/16"}'}`)
		w.waiting("Pod/weft-helm0 Pod/weft-deck0", "CrashLoopBackOff", "", 1)
	}},
	{"Flannel's network is too narrow", "pod-cidr-mismatch", "10.40.2.0/24", func(w *world) { w.edit("ConfigMap/weft", `data: {net-conf.json: '{"Network": "10.40.0.0/23"}'}`) }},
	{"Nodes have no range", "pod-cidr-mismatch", "no spec.podCIDR", func(w *world) { w.edit("Node/helm0 Node/deck0", `spec: {podCIDR: null}`) }},
	{"Cilium's pool is elsewhere", "pod-cidr-mismatch", "cluster-pool-ipv4-cidr", func(w *world) { w.cilium("cluster-pool", "172.20.0.0/16") }},
	{"a pod's address is elsewhere", "pod-cidr-mismatch", "10.9.0.4", func(w *world) {
		w.cilium("cluster-pool", "10.0.0.0/8")
		w.run(podYAML, "books-0", "shop", "StatefulSet", "books", "deck0", "example.test/books:1")
		w.edit("Pod/books-0", `spec: {hostNetwork: false}, status: {podIP: 10.9.0.4}`)
	}},
	{"CNI's image is absent", "image-unavailable", "example.test/x:1", func(w *world) {
		w.networkless()
		w.waiting("Pod/weft-helm0 Pod/weft-deck0", "ImagePullBackOff", "not found", 0)
	}},
	{"CCM's image is misspelt", "image-unavailable", "InvalidImageName", func(w *world) { w.leaderless(); w.waiting(ccmPod, "InvalidImageName", "", 0) }},
	{"a bootstrap command fails", "bootstrap-failed", "exit status 7", func(w *world) {
		w.withoutWorker()
		w.edit("TinMachine/deck0", `status: {conditions: [{type: BootstrapCompleted, status: "False", reason: Failed, message: exit status 7}]}`)
	}},
	{"a worker is newer", "version-skew", "newer than", func(w *world) { w.edit("Node/deck0", `status: {nodeInfo: {kubeletVersion: v1.35.0}}`) }},
	{"a worker is too old", "version-skew", "too old", func(w *world) { w.edit("Node/deck0", `status: {nodeInfo: {kubeletVersion: v1.30.9+k3s1}}`) }},
	{"newer workers are held back", "version-skew", "asks for v1.35.0", func(w *world) {
		w.edit("MachineDeployment/ketch-md", `spec: {template: {spec: {version: v1.35.0}}}`)
	}},
	{"a budget can never be met", "drain-blocked", "never allow", func(w *world) { w.draining(1) }},
	{"a budget stays unmet", "drain-blocked", "none is becoming so", func(w *world) { w.draining(2); w.now = 500 }},
	{"two budgets select a pod", "drain-blocked", "more than one PodDisruptionBudget", func(w *world) {
		w.draining(2)
		w.remove("PodDisruptionBudget/books")
		w.edit("Machine/deck0", `status: {conditions: [{type: Deleting, status: "True", reason: DrainingNode, lastTransitionTime: @130,
  message: "Pod shop/books-0: failed to evict Pod, This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}]}`)
	}},
	{"a pod never ends", "drain-blocked", "No budget is at fault", func(w *world) {
		w.draining(1)
		w.edit("Pod/books-0", `metadata: {deletionTimestamp: @160}`)
		w.now = 500
	}},
	{"the reboot lock's Node is gone", "reboot-lock-orphaned", "never expires", func(w *world) { w.locked(hold("lost0", 100, 0)) }},
	{"one of the lock's Nodes is gone for hours", "reboot-lock-orphaned", "lost0 is gone", func(w *world) {
		w.locked(holds(hold("deck0", 100, 0), hold("lost0", 100, 6*time.Hour)))
	}},
	{"an etcd member has an alarm", "unknown", "NOSPACE", func(w *world) {
		w.stackedEtcd()
		w.edit("Machine/helm0", `status: {conditions: [{type: EtcdMemberHealthy, status: "False", message: NOSPACE}]}`)
		w.now = 1100
		w.edit("Lease/cloud-controller-manager Lease/helm0", `spec: {renewTime: @1099}`)
	}},
	{"a Node has a stranger's address", "node-address-wrong", "192.0.2.99", func(w *world) {
		w.edit("Node/deck0", `status: {addresses: [{type: InternalIP, address: 192.0.2.99}]}`)
		w.now = 1100
	}},
	{"the cloud has no quota", "infrastructure-failed", "over quota", func(w *world) {
		w.asCell()
		w.withoutWorker()
		w.edit("TinMachine/deck0", `status: {conditions: [{type: Ready, status: "False", message: over quota}]}`)
		w.now = 300
	}},
	{"a crash loop is no progress", "unknown", "no vxlan", func(w *world) {
		w.asCell()
		w.now = 300
		w.waiting("Pod/weft-deck0", "CrashLoopBackOff", "", 5)
		w.logs["overlay/weft-deck0"] = "error: no vxlan\nbye\n"
	}},
}

func (f fault) world(t *testing.T) *world {
	w := healthy(t)
	f.apply(w)
	return w
}

func TestEachFaultGetsItsCause(t *testing.T) {
	for _, f := range faults {
		t.Run(f.name, func(t *testing.T) {
			j := diagnose.Judge(f.world(t).snapshot())
			if j.Verdict != diagnose.Fail || strings.Join(codes(j.Causes), " ") != f.codes || !strings.Contains(j.Causes[0].Message, f.says) {
				t.Fatalf("want %s saying %q, got %s", f.codes, f.says, show(t, j))
			}
			for _, c := range j.Causes {
				if c.Fix == "" || len(c.Objects) == 0 && c.Code != "unknown" {
					t.Errorf("the cause lacks a fix or its objects: %+v", c)
				}
			}
		})
	}
}

func TestEveryCheckAndCodeHasAFault(t *testing.T) {
	seen := []string{"check-failed"} // no fault of a cluster gives it, and it has a test of its own
	for _, f := range faults {
		j := diagnose.Judge(f.world(t).snapshot())
		seen = append(seen, codes(j.Causes)...)
		for _, r := range j.Checks {
			if r.Status == check.Fail {
				seen = append(seen, "check "+r.ID)
			}
		}
	}
	var wanted []string
	for _, r := range diagnose.Rules() {
		if !strings.HasPrefix(r.Evidence, "A warning:") {
			wanted = append(wanted, r.Code)
		}
	}
	for _, c := range check.All() {
		wanted = append(wanted, "check "+c.ID)
	}
	for _, name := range wanted {
		if !slices.Contains(seen, name) {
			t.Errorf("no fault shows %s", name)
		}
	}
}
