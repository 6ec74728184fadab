package diagnose_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

func (w *world) serviceRange(cidr string) {
	w.edit("Cluster/ketch", `spec: {clusterNetwork: {services: {cidrBlocks: [%q]}}}`, cidr)
}

func (w *world) serviceAt(namespace, name, ip string, port int) {
	w.run(`{apiVersion: v1, kind: Service, metadata: {name: %s, namespace: %s}, spec: {clusterIP: %s, ports: [{port: %d}]}}`, name, namespace, ip, port)
}

func (w *world) cloudNetwork(spec string) {
	w.edit("Cluster/ketch", `spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: TinCluster, name: tin}}`)
	w.manage(`{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: TinCluster, metadata: {name: tin, namespace: harbour}, spec: {%s}}`, spec)
}

func (w *world) skipProxy() {
	w.edit("KubeadmControlPlane/ketch-cp", `spec: {kubeadmConfigSpec: {initConfiguration: {skipPhases: [addon/kube-proxy]}}}`)
}

func (w *world) agentsCrash() {
	w.networkless()
	w.waiting("Pod/weft-helm0 Pod/weft-deck0", "CrashLoopBackOff", "", 2)
}

func (w *world) agentKnowsEndpoint() {
	w.edit("DaemonSet/weft", `spec: {template: {spec: {containers: [{name: main, image: "example.test/flannel:v0.28.0", env: [{name: KUBERNETES_SERVICE_HOST, value: 192.0.2.1}]}]}}}`)
}

func init() {
	faults = append(faults,
		fault{"services lie among pods", "cidr-overlap", "10.40.128.0/20", func(w *world) { w.serviceRange("10.40.128.0/20") }},
		fault{"a Service has a Node's address", "cidr-overlap", "Service shop/till has Node deck0's address 192.0.2.2", func(w *world) {
			w.serviceRange("192.0.0.0/16")
			w.serviceAt("shop", "till", "192.0.2.2", 443)
		}},
		fault{"the API has a Node's address", "cidr-overlap", "the API's Service has", func(w *world) { w.serviceRange("192.0.2.0/24") }},
		fault{"Nodes lie among services under nftables", "cidr-overlap", "nftables mode drops", func(w *world) {
			w.serviceRange("192.0.0.0/16")
			w.withProxy()
			w.run(`{apiVersion: v1, kind: ConfigMap, metadata: {name: kube-proxy, namespace: kube-system}, data: {config.conf: "mode: nftables"}}`)
		}},
		fault{"a subnet lies among pods", "cidr-overlap", "10.40.200.0/24", func(w *world) { w.cloudNetwork(`network: {subnets: [{cidrBlock: 10.40.200.0/24}]}`) }},
		fault{"the management side shows an overlap", "cidr-overlap", "10.32.0.0/12", func(w *world) {
			w.workload, w.uncollected = nil, workloadKinds
			w.serviceRange("10.32.0.0/12")
		}},
		fault{"Cilium's pool holds the Nodes", "cidr-overlap", "Cilium's pool", func(w *world) {
			w.edit("Cluster/ketch", `spec: {clusterNetwork: null}`)
			w.cilium("cluster-pool", "192.0.0.0/8")
		}},
		fault{"a Service has the API's address", "service-address-taken", "the API", func(w *world) { w.serviceRange("10.96.0.0/12"); w.serviceAt("shop", "till", "10.96.0.1", 443) }},
		fault{"a Service has DNS's address", "service-address-taken", "cluster DNS", func(w *world) {
			w.run(`{apiVersion: v1, kind: ConfigMap, metadata: {name: kubelet-config, namespace: kube-system}, data: {kubelet: "clusterDNS: [10.96.0.53]"}}`)
			w.serviceAt("shop", "till", "10.96.0.53", 443)
		}},
		fault{"kube-proxy is skipped", "cni-api-unreachable", "skipPhases", func(w *world) { w.skipProxy(); w.agentsCrash() }},
		fault{"only the log shows what the CNI dials", "cni-api-unreachable", "i/o timeout", func(w *world) {
			w.agentsCrash()
			w.serviceAt("default", "kubernetes", "10.43.0.1", 443)
			w.logs["overlay/weft-deck0"] = "dial tcp 10.43.0.1:443: i/o timeout\n"
		}},
	)
}

func TestNetworksThatOnlyLookWrong(t *testing.T) {
	wantNoCause(t, []harmlessCase{
		{"the whole network holds the pods", "", func(w *world) {
			w.cloudNetwork(`network: {cidrBlock: 10.0.0.0/8, subnetCidrBlock: 10.0.0.0/24}, allowedCIDRs: [0.0.0.0/0]`)
		}},
		{"pods take the cloud's addresses", "", func(w *world) { w.cloudNetwork(`subnets: [{cidr: 10.40.0.0/16}]`); w.cilium("eni", "10.0.0.0/8") }},
		{"Cilium's pool holds the services", "", func(w *world) { w.serviceRange("10.96.0.0/12"); w.cilium("cluster-pool", "10.0.0.0/8") }},
		{"a Node lists the CNI's interface", "", func(w *world) {
			w.edit("Node/deck0", `status: {addresses: [{type: InternalIP, address: 192.0.2.2}, {type: InternalIP, address: 10.40.2.1}]}`)
		}},
		{"DNS goes by another name", "", func(w *world) { w.serviceRange("10.96.0.0/12"); w.serviceAt("dns", "resolver", "10.96.0.10", 53) }},
		{"the CNI works without kube-proxy", "", (*world).skipProxy},
		{"the CNI knows the endpoint", "", func(w *world) { w.skipProxy(); w.agentsCrash(); w.agentKnowsEndpoint() }},
		{"the CNI is being pulled", "", func(w *world) {
			w.skipProxy()
			w.networkless()
			w.waiting("Pod/weft-helm0 Pod/weft-deck0", "ContainerCreating", "", 0)
		}},
		{"kube-proxy is starting", "", func(w *world) {
			w.skipProxy()
			w.agentsCrash()
			w.run(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: kube-proxy, namespace: kube-system}}`)
		}},
	})
}

func TestAnUnreachableAPIIsForeseen(t *testing.T) {
	chart := func(values string) func(*world) {
		return func(w *world) { w.charted(); w.edit("HelmChartProxy/net", `spec: {valuesTemplate: %q}`, values) }
	}
	for i, tc := range []struct {
		mistaken bool
		apply    func(*world)
	}{
		{true, func(*world) {}},
		{false, (*world).agentKnowsEndpoint},
		{true, chart("kubeProxyReplacement: true\n# k8sServiceHost: auto")},
		{true, chart(`k8sServiceHost: ""`)},
		{false, chart("k8sServiceHost: {{ .Cluster.spec.controlPlaneEndpoint.host }}")},
		{false, chart("${VALUES}")},
	} {
		w := healthy(t)
		tc.apply(w)
		before := w.mistakesAmong("cni-api-unreachable")
		w.skipProxy()
		if got := w.mistakesAmong("cni-api-unreachable"); before != "" || (got == "cni-api-unreachable") != tc.mistaken {
			t.Errorf("case %d: got %q with kube-proxy and %q without", i, before, got)
		}
	}
}

func TestRangesOverlapExactlyWhenTheyShareAnAddress(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		bits := 9 + random.IntN(8)
		size := 1 << (16 - bits)
		first := random.IntN(64) / size * size
		w := healthy(t)
		w.serviceRange(fmt.Sprintf("10.%d.0.0/%d", first, bits))
		if got, want := w.mistakesAmong("cidr-overlap") != "", first <= 40 && 40 < first+size; got != want {
			t.Errorf("10.%d.0.0/%d against 10.40.0.0/16: got %v", first, bits, got)
		}
	}
	w := healthy(t)
	w.serviceRange("${SERVICE_CIDR}")
	if got := w.mistakesAmong("cidr-overlap"); got != "" {
		t.Errorf("an unset variable gave %s", got)
	}
}

func TestServicesInTheNodesSubnetAreAWarning(t *testing.T) {
	w := healthy(t)
	w.asCell()
	w.serviceRange("192.0.0.0/16")
	w.cloudNetwork(`networkSpec: {subnets: [{cidrBlocks: [192.0.0.0/16]}]}`)
	w.serviceAt("shop", "till", "192.0.7.7", 443)
	if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Pass || len(j.Warnings) != 1 || j.Warnings[0].Code != "cidr-overlap" {
		t.Error(show(t, j))
	}
	if got := w.mistakesAmong("cidr-overlap"); got != "cidr-overlap?" {
		t.Errorf("lint gives %q", got)
	}
}
