package cnihook_test

import (
	"fmt"
	"net/http"
	"strings"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	corev1 "k8s.io/api/core/v1"
	runtimehooksv1 "sigs.k8s.io/cluster-api/api/runtime/hooks/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/agents/cnihook"
)

const sourceRef = "values: {sourceRef: {kind: ConfigMap, name: tuning}}"

func discovery(f *fixture) {
	var answer runtimehooksv1.DiscoveryResponse
	must(f.T, f.exchange(f.Context(), http.MethodPost, hooks+"discovery", struct{}{}, &answer))
	if len(answer.Handlers) != 1 || answer.Handlers[0].RequestHook.Hook != "AfterControlPlaneInitialized" {
		f.Errorf("got %+v", answer)
	}
}

func noCNI(f *fixture) {
	for i, edits := range [][]string{nil, {", cni: null", ""}, {"name: clusterConfig", "name: other", "null", "{provider: Cilium}"}} {
		f.equal("what was made", f.succeeds(f.cluster(fmt.Sprint("c", i), "DevCluster", "null", edits...)), []string(nil))
	}
}

// proxy calls the hook, which must make one HelmChartProxy and nothing else.
func (f *fixture) proxy(cluster *object) *object {
	f.Helper()
	made := f.succeeds(cluster)
	if len(made) != 1 {
		f.Fatalf("the hook made %v", made)
	}
	f.ownedBy(made[0], cluster)
	return f.get(made[0])
}

// values renders a proxy's template as the Helm addon controller does.
func (f *fixture) values(proxy, cluster *object) any {
	f.Helper()
	parsed, err := template.New("").Funcs(sprig.TxtFuncMap()).Parse(text(proxy, "spec.valuesTemplate"))
	must(f.T, err)
	var out strings.Builder
	must(f.T, parsed.Execute(&out, map[string]any{"Cluster": cluster.Object}))
	return f.yaml("%s", out.String())
}

func release(proxy *object) string {
	return text(proxy, "spec.namespace") + "/" + text(proxy, "spec.releaseName") + " of " + text(proxy, "spec.chartName")
}

func ciliumByChart(f *fixture) {
	chart := chartOf("Cilium")
	chart.CASecretNamespace, chart.CASecretName = "charts", "authority"
	f.offer(cnihook.Offer{Provider: "Cilium", Chart: chart, Values: "api: {{ .ControlPlaneEndpoint.Host }}:{{ .ControlPlaneEndpoint.Port }}"})
	first := f.cluster("first", "DevCluster", "{provider: Cilium}")
	proxy := f.proxy(first)
	f.equal("the name", proxy.GetName(), "cilium-"+string(first.GetUID()))
	f.equal("the spec", proxy.Object["spec"], f.yaml(`{clusterSelector: {matchLabels: {cluster.x-k8s.io/cluster-name: first}},
		repoURL: "oci://charts.test/all", chartName: cilium-chart, version: 1.2.3, tlsConfig: {caSecret: {namespace: charts, name: authority}},
		releaseName: cilium, namespace: kube-system, valuesTemplate: "api: api.test:6443", options: {timeout: 10m, install: {createNamespace: true}}}`))

	second := f.cluster("second", "DevCluster", "{provider: Cilium, strategy: HelmAddon}", "annotations: {}", "annotations: {caren.nutanix.com/cluster-uuid: abc}")
	f.equal("the annotated Cluster's proxy", f.proxy(second).GetName(), "cilium-abc")
}

func defaultValues(f *fixture) {
	f.offer(cnihook.Offer{Provider: "Cilium", Chart: chartOf("Cilium"), Values: "earlier: true"})
	f.offer(cnihook.Offer{Provider: "Cilium", Chart: chartOf("Cilium")})
	for mode, replaced := range map[string]bool{"iptables": false, "disabled": true} {
		cluster := f.cluster(mode, "DevCluster", "{provider: Cilium}", "dns: {}", "kubeProxy: {mode: "+mode+"}")
		proxy := f.proxy(cluster)
		f.equal("the values", f.values(proxy, cluster),
			f.yaml(`{ipam: {mode: kubernetes}, k8sServiceHost: api.test, k8sServicePort: "6443", kubeProxyReplacement: %t}`, replaced))
		f.equal("tlsConfig", field(proxy, "spec.tlsConfig"), nil)
	}
}

func customValues(f *fixture) {
	f.offer(cnihook.Offer{Provider: "Cilium", Chart: chartOf("Cilium"), Values: "offered: true", Manifest: standIn("Cilium", 1, 0)})
	for i, c := range []struct{ provider, source, want string }{
		{"Cilium", "cni: {chainingMode: portmap}", "cni: {chainingMode: portmap}"},
		{"Cilium", "", "null"},
		{"Cilium", `a: {{ .Provider }} {{ trimPrefix .ControlPlaneEndpoint.Host "api." }}`, "a: tin test"},
		{"Cilium", `a: {{ "{{" }} .Cluster.spec.topology.version }}`, "a: v1.34.3"},
		{"Cilium", `a: x{{ "{{ \"{{\" }}" }}`, "a: x{{"},
		{"Calico", "a: {{ .Cluster.spec.topology.version }}", "a: v1.34.3"},
	} {
		f.configMap("tuning", "values.yaml", c.source)
		cluster := f.cluster(fmt.Sprint("c", i), "TinCluster", "{provider: "+c.provider+", "+sourceRef+"}")
		f.equal(c.source, f.values(f.proxy(cluster), cluster), f.yaml("%s", c.want))
	}
	f.ownedBy("ConfigMap/tuning")

	made := f.succeeds(f.cluster("set", "DevCluster", "{provider: Cilium, strategy: ClusterResourceSet, imagePullCredentials: {secretRef: {name: pull}}, "+sourceRef+"}"))
	f.equal("the warning", text(f.get(made[len(made)-1]), "message"), "Cilium by ClusterResourceSet makes no use of "+
		"clusterConfig.addons.cni.values.sourceRef or clusterConfig.addons.cni.imagePullCredentials.secretRef")
}

var calicoNetworks = map[string]struct{ bgp, encapsulation string }{
	"DevCluster": {"Disabled", "VXLAN"}, "DockerCluster": {"Disabled", "VXLAN"}, "NutanixCluster": {"Disabled", "VXLAN"}, "AWSCluster": {"Enabled", "IPIP"},
}

const calicoSpec = "{cni: {type: Calico}, calicoNetwork: {bgp: %s, ipPools: [{cidr: %s, encapsulation: %s, natOutgoing: Enabled}]}}"

// eachCalicoDefault makes a Cluster on each infrastructure, with and without a pod range.
func (f *fixture) eachCalicoDefault(strategy string, installed func(cluster *object) any) {
	for kind, network := range calicoNetworks {
		for cidr, edits := range map[string][]string{"10.40.0.0/16": nil, "192.168.0.0/16": {"pods: {cidrBlocks: [10.40.0.0/16]}, ", ""}} {
			cluster := f.cluster(strings.ToLower(kind)+cidr[:2], kind, "{provider: Calico, strategy: "+strategy+"}", edits...)
			f.equal(cluster.GetName(), installed(cluster), f.yaml(calicoSpec, network.bgp, cidr, network.encapsulation))
		}
	}
}

func calicoByChart(f *fixture) {
	f.eachCalicoDefault("HelmAddon", func(cluster *object) any {
		proxy := f.proxy(cluster)
		f.equal("the name", proxy.GetName(), "tigera-operator-"+string(cluster.GetUID()))
		f.equal("the release", release(proxy), "tigera-operator/tigera-operator of calico-chart")
		return f.values(proxy, cluster).(map[string]any)["installation"]
	})
}

const (
	flowWithSecret = "{provider: Flow, imagePullCredentials: {secretRef: {name: pull}}}"
	flowNetwork    = `nutanix-core-flow-ovn-kubernetes: {k8sAPIServer: "https://api.test:6443", podNetwork: 10.40.0.0/16, serviceNetwork: 10.50.0.0/16}`
)

func (f *fixture) secret(name, kind, key, content string) {
	f.Helper()
	f.apply("{apiVersion: v1, kind: Secret, metadata: {name: %s}, type: %s, stringData: {%s: %q}}", name, kind, key, content)
}

// pullSecrets returns the workload cluster's Secrets, and their resource versions.
func (f *fixture) pullSecrets() (contents, versions []string) {
	list := &corev1.SecretList{}
	must(f.T, f.workload.List(f.Context(), list))
	for _, s := range list.Items {
		contents = append(contents, fmt.Sprintf("%s/%s %s %s", s.Namespace, s.Name, s.Type, s.Data[".dockerconfigjson"]))
		versions = append(versions, s.ResourceVersion)
	}
	return contents, versions
}

func flow(f *fixture) {
	namespaces := []string{"flow-cni-system", "flow-cns-system", "ovn-kubernetes"}
	f.secret("mirrored-kubeconfig", "cluster.x-k8s.io/secret", "value", string(f.kubeconfig))
	mirrored := f.cluster("mirrored", "NutanixCluster", "{provider: Flow}")
	proxy := f.proxy(mirrored)
	f.equal("the name", proxy.GetName(), "flow-cni-"+string(mirrored.GetUID()))
	f.equal("the release", release(proxy), "kube-system/flow-cni of flow-chart")
	f.equal("takeOwnership", field(proxy, "spec.options.takeOwnership"), true)
	f.equal("the values with no credentials", f.values(proxy, mirrored), f.yaml(flowNetwork))
	copies, _ := f.pullSecrets()
	f.equal("the Secrets with no credentials", copies, []string(nil))
	for _, namespace := range namespaces {
		must(f.T, f.workload.Get(f.Context(), client.ObjectKey{Name: namespace}, &corev1.Namespace{}))
	}

	f.secret("direct-kubeconfig", "cluster.x-k8s.io/secret", "value", string(f.kubeconfig))
	direct := f.cluster("direct", "NutanixCluster", flowWithSecret)
	for _, content := range []string{`{"auths": {"first.test": {}}}`, `{"auths": {"rotated.test": {}}}`} {
		f.secret("pull", "kubernetes.io/dockerconfigjson", ".dockerconfigjson", content)
		f.succeeds(direct)
		var want []string
		for _, namespace := range namespaces {
			want = append(want, namespace+"/flow-cni-image-pull-secret kubernetes.io/dockerconfigjson "+content)
		}
		copies, before := f.pullSecrets()
		f.equal("the copies", copies, want)
		f.succeeds(direct)
		_, after := f.pullSecrets()
		f.equal("the copies' versions after another call", after, before)
	}
	f.equal("the values with credentials", f.values(f.get("HelmChartProxy/flow-cni-"+string(direct.GetUID())), direct),
		f.yaml("{%s, global: {imagePullSecretName: %s}, imagePullSecrets: [{name: %[2]s}]}", flowNetwork, "flow-cni-image-pull-secret"))
}

func flowUnreachable(f *fixture) {
	cluster := f.cluster("c", "NutanixCluster", "{provider: Flow}")
	f.fails(cluster, "CNIHookFailed", `"c-kubeconfig" not found`)
	f.secret("c-kubeconfig", "cluster.x-k8s.io/secret", "value", "kind: "+planted)
	f.fails(cluster, "CNIHookFailed", "does not hold a usable kubeconfig")
}
