package diagnose_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// onlyKubeVIP puts a controller of load balancers in the CCM's place.
func (w *world) onlyKubeVIP() {
	w.withoutSet()
	w.edit("Deployment/skyhook", `spec: {template: {spec: {containers: [{name: main, image: "example.test/kube-vip-cloud-provider:v0.0.12"}]}}}`)
	w.edit("Lease/cloud-controller-manager", `metadata: {name: kube-vip-cloud-controller}`)
}

// podsAlone leaves the kinds that Cluster API's e2e framework saves.
func (w *world) podsAlone() { w.uncollected = workloadKinds[2:] }

// savedWithoutHash leaves a source as an older bundle has it.
func (w *world) savedWithoutHash() {
	source := w.get("ConfigMap/extras")
	source.Object = snapshot.Reduce(source).Object
	delete(source.Object, "reduced")
}

func TestWhatIsMeantHasNoCause(t *testing.T) {
	shared := func(setting string) func(*world) {
		return func(w *world) { w.given("ConfigMap", setting, setting); w.sharedWith("yawl") }
	}
	wantNoCause(t, []harmlessCase{
		{"kube-vip initialises no Nodes", "ccm-bypassed", func(w *world) {
			w.onlyKubeVIP()
			w.initialisedBy("manager")
			w.bootstrappedBy("deck0", "")
		}},
		{"a source was redacted before it was hashed", "", func(w *world) {
			w.given("ConfigMap", "level: info, password: old", "level: info, password: old")
			w.savedWithoutHash()
			w.edit("ConfigMap/settings", `data: {level: debug}`)
		}},
		{"a source has no exact hash", "resource-set-stale", func(w *world) {
			w.given("ConfigMap", "level: info", "level: info")
			w.savedWithoutHash()
			w.edit("ConfigMap/settings", `data: {level: debug}`)
		}},
		{"a flag names the hub", "", shared("args: '--hub-cluster=yawl'")},
		{"a key names the management cluster", "", shared("management-cluster: yawl")},
		{"a variable names a peer", "", shared("PEER_CLUSTER_NAME: yawl")},
		{"the cluster that is named has other sources", "", func(w *world) {
			shared("cluster: yawl")(w)
			w.edit("ClusterResourceSetBinding/yawl", `spec: {bindings: [{resources: [{kind: ConfigMap, name: theirs}]}]}`)
		}},
		{"a lone control plane has two addresses", "", func(w *world) {
			w.edit("Cluster/ketch", `spec: {controlPlaneEndpoint: {host: 192.0.2.1}}`)
			w.edit("Machine/helm0", `status: {addresses: [{type: InternalIP, address: 192.0.2.1}, {type: InternalIP, address: 192.0.2.50}]}`)
		}},
		{"a delivered CCM may have no pods", "", func(w *world) { w.uninitialised(); w.withoutCCM(); w.podsAlone() }},
		{"Pods alone have no management side", "", func(w *world) { w.withoutCNI(); w.podsAlone(); w.management, w.now = nil, 300 }},
		{"an unknown CNI shows in its Pods", "", func(w *world) {
			w.networkless()
			w.podsAlone()
			w.edit("Pod/weft-helm0 Pod/weft-deck0", `spec: {containers: [{name: main, image: loom}], volumes: [{name: c, hostPath: {path: /etc/cni/net.d}}]}`)
		}},
	})
}

func TestPodsAmongNodesMayBeMeantUntilACNIIsSeen(t *testing.T) {
	w := healthy(t)
	w.workload, w.uncollected = nil, workloadKinds
	w.cloudNetwork(`subnets: [{cidr: 10.40.0.0/16}]`)
	if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Pass {
		t.Error(show(t, j))
	}
	if got := w.mistakesAmong("cidr-overlap"); got != "cidr-overlap?" {
		t.Errorf("got %q with no CNI", got)
	}
	w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: net, namespace: harbour}, spec: {chartName: flannel}}`)
	if got := w.mistakesAmong("cidr-overlap"); got != "cidr-overlap" {
		t.Errorf("got %q with Flannel", got)
	}
}

func TestPodsAloneShowAMissingAddon(t *testing.T) {
	for code, apply := range map[string]func(*world){
		"ccm-missing": func(w *world) { w.uninitialised(); w.withoutCCM(); w.withoutSet() },
		"cni-missing": func(w *world) {
			w.withoutCNI()
			w.run(podYAML, "kube-proxy-a", "kube-system", "DaemonSet", "kube-proxy", "helm0", "example.test/kube-proxy:v1.34.3")
		},
	} {
		w := healthy(t)
		apply(w)
		w.podsAlone()
		j := diagnose.Judge(w.snapshot())
		if strings.Join(codes(j.Causes), " ") != code || !strings.Contains(j.Causes[0].Message, "DaemonSets and Deployments were not collected") {
			t.Errorf("want %s, got %s", code, show(t, j))
		}
	}
}
