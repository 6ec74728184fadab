package diagnose_test

import (
	"fmt"
	"testing"
)

func TestForeseeVersionSkew(t *testing.T) {
	asking := func(kind, plane, workers string) func(*world) {
		return func(w *world) {
			w.edit("KubeadmControlPlane/cp", "spec: {version: %q}", plane)
			w.edit("MachineDeployment/md", "kind: %s, spec: {template: {spec: {version: %q}}}", kind, workers)
		}
	}
	expectPlans(t, "version-skew", []plan{
		{"newer", asking("MachineDeployment", "v1.34.3", "v1.35.0"), "error MachineDeployment/md spec.template.spec.version", []string{"v1.35.0, newer than", "v1.34.3"}},
		{"a pool too old", asking("MachinePool", "v1.34.3", "v1.30.9"), "error MachinePool/md spec.template.spec.version", []string{"too old", "1.31 to 1.34"}},
		{"three behind, before that was allowed", asking("MachinePool", "v1.27.0", "v1.24.0"), "error MachinePool/md", nil},
		{"three behind", asking("MachineDeployment", "v1.34.3", "v1.31.0"), "", nil},
		{"a newer patch", asking("MachineDeployment", "v1.34.3", "v1.34.9"), "", nil},
		{"a variable", asking("MachineDeployment", "${V}", "v1.35.0"), "", nil},
	})
}

func TestForeseeSourceMissing(t *testing.T) {
	naming := func(name, kind, actual string) func(*world) {
		return func(w *world) {
			w.planSet("fleet: yawl", fmt.Sprintf("{kind: Secret, name: %q}", name))
			w.planSource(kind, actual, "")
		}
	}
	const field = "warning ClusterResourceSet/set spec.resources.0."
	expectPlans(t, "resource-set-source-missing", []plan{
		{"another name", naming("cargo", "Secret", "kargo"), field + "name", []string{"Secret cargo"}},
		{"another kind", naming("cargo", "ConfigMap", "cargo"), field + "kind", []string{"kind to ConfigMap"}},
		{"another name, whatever the variable", naming("${C}-ccm", "Secret", "${C}-cni"), field + "name", nil},
		{"no Cluster", func(w *world) { w.management = nil; naming("cargo", "Secret", "kargo")(w) }, field + "name", nil},
		{"there", naming("${C}-ccm", "Secret", "${C}-ccm"), "", nil},
		{"perhaps there", naming("${C}-ccm", "Secret", "yawl-ccm"), "", nil},
	})
}

func TestForeseeChartUnpinned(t *testing.T) {
	chart := func(spec string) func(*world) { return func(w *world) { w.planChart("tide", spec, "") } }
	expectPlans(t, "chart-unpinned", []plan{
		{"none", chart(""), "warning HelmChartProxy/chart spec.chartName", []string{"tide", "spec.version"}},
		{"empty", chart(`version: ""`), "warning HelmChartProxy/chart spec.chartName", nil},
		{"a range", chart(`version: "^1.2.0"`), "warning HelmChartProxy/chart spec.version", []string{"^1.2.0"}},
		{"pinned", chart("version: v1.2.3-rc.1"), "", nil},
		{"a variable", chart(`version: "${V}"`), "", nil},
	})
}

func TestForeseeCNIConfigInvalid(t *testing.T) {
	asking := func(cni string, source ...string) func(*world) {
		return func(w *world) {
			w.edit("Cluster/yawl", "spec: {topology: {classRef: {name: tin}, variables: [{name: other}, {name: clusterConfig, value: {addons: {cni: {%s}}}}]}}", cni)
			if len(source) > 0 {
				w.planSource(source[0], "mine", source[1])
			}
		}
	}
	on := func(kind string, change func(*world)) func(*world) {
		return func(w *world) {
			change(w)
			w.manage("apiVersion: cluster.x-k8s.io/v1beta2\nkind: ClusterClass\nmetadata: {name: tin, namespace: harbour}\nspec: {infrastructure: {templateRef: {kind: %sClusterTemplate}}}", kind)
		}
	}
	const field, values = " Cluster/yawl spec.topology.variables.1.value.addons.cni.", "provider: Cilium, values: {sourceRef: {kind: ConfigMap, name: mine}}"
	const pull = "provider: Flow, imagePullCredentials: {secretRef: {name: mine}}"
	expectPlans(t, "cni-config-invalid", []plan{
		{"the provider", asking("provider: cilium"), "error" + field + "provider", []string{`"cilium"`, "Cilium, Calico, Flow"}},
		{"the strategy, whatever the provider", asking(`provider: "${CNI}", strategy: Helm`), "error" + field + "strategy", []string{`"Helm"`}},
		{"Flow off Nutanix", on("Tin", asking("provider: Flow")), "error" + field + "provider", []string{"TinCluster"}},
		{"Flow by resource set", asking("provider: Flow, strategy: ClusterResourceSet"), "error" + field + "strategy", nil},
		{"values in a Secret", asking("provider: Cilium, values: {sourceRef: {kind: Secret, name: mine}}"), "error" + field + "values.sourceRef.kind", nil},
		{"no values.yaml", asking(values, "ConfigMap", "data: {values.yml: a}"), "error" + field + "values.sourceRef.name", []string{"values.yaml"}},
		{"values made separately", asking(values), "warning" + field + "values.sourceRef.name", []string{"ConfigMap mine"}},
		{"the pull Secret's type", asking(pull, "Secret", "type: Opaque"), "error" + field + "imagePullCredentials.secretRef.name", []string{"dockerconfigjson"}},
		{"sound", asking(values, "ConfigMap", "data: {values.yaml: a}"), "", nil},
		{"Flow on Nutanix", on("Nutanix", asking("provider: Flow")), "", nil},
		{"Flow with no class", asking("provider: Flow"), "", nil},
		{"variables", asking(`provider: "${CNI}", strategy: "${HOW}", values: {sourceRef: {kind: "${KIND}"}}`), "", nil},
		{"a type from a variable", asking(pull, "Secret", "type: ${TYPE}"), "", nil},
	})
}

func TestForeseePodCIDRMismatch(t *testing.T) {
	flannel := func(pool string, more ...func(*world)) func(*world) {
		return func(w *world) {
			w.run("%s", addonsYAML)
			w.edit("ConfigMap/weft", `data: {net-conf.json: '{"Network": "%s"}'}`, pool)
			for _, change := range more {
				change(w)
			}
		}
	}
	blocks := func(list string) func(*world) {
		return func(w *world) { w.edit("Cluster/yawl", "spec: {clusterNetwork: {pods: {cidrBlocks: %s}}}", list) }
	}
	manager := func(name, value string) func(*world) {
		return func(w *world) {
			w.planKubeadm(fmt.Sprintf("clusterConfiguration: {controllerManager: {extraArgs: [{name: %s, value: %q}]}}", name, value))
		}
	}
	chart := func(name, values string) func(*world) { return func(w *world) { w.planChart(name, "", values) } }
	const inValues, pool = " HelmChartProxy/chart spec.valuesTemplate", "  operator:\n    clusterPoolIPv4PodCIDRList: [10.9.0.0/16]\n"
	const inArgs = " KubeadmControlPlane/cp spec.kubeadmConfigSpec.clusterConfiguration.controllerManager.extraArgs."
	expectPlans(t, "pod-cidr-mismatch", []plan{
		{"a manifest", flannel("10.244.0.0/16"), "error ConfigMap/weft data.net-conf.json", []string{"10.244.0.0/16", "10.40.0.0/16"}},
		{"the wrong half", flannel("10.40.128.0/17"), "error ConfigMap/weft", []string{"first Node"}},
		{"no range", flannel("10.244.0.0/16", blocks("null")), "error Cluster/yawl spec.clusterNetwork", []string{"Flannel"}},
		{"no allocation", flannel("10.40.0.0/16", manager("allocate-node-cidrs", "false")), "warning" + inArgs, nil},
		{"kubeadm's range", manager("cluster-cidr", "10.9.0.0/16"), "error" + inArgs, []string{"10.9.0.0/16"}},
		{"an environment", func(w *world) {
			w.run("%s", addonsYAML)
			w.edit("DaemonSet/weft", "spec: {template: {spec: {containers: [{image: calico-node, env: [{name: A}, {name: CALICO_IPV4POOL_CIDR, value: 10.9.0.0/16}]}]}}}")
		}, "error DaemonSet/weft spec.template.spec.containers.0.env.1.value", nil},
		{"an Installation", func(w *world) {
			w.run("apiVersion: operator.tigera.io/v1\nkind: Installation\nmetadata: {name: default}\nspec: {calicoNetwork: {ipPools: [{cidr: 10.8.0.0/16, allowedUses: [LoadBalancer]}, {cidr: 10.9.0.0/16}]}}")
		}, "error Installation/default spec.calicoNetwork.ipPools.1.cidr", nil},
		{"values among actions", chart("cilium", "{{ $n := .Cluster.metadata.name }}\nname: {{ $n | quote }}\n{{- if .X }}\nhost: ${H}\n{{- end }}\nipam:\n"+pool), "error" + inValues, []string{"10.9.0.0/16", "clusterPoolIPv4PodCIDRList"}},
		{"Calico's values", chart("tigera-operator", "installation: {calicoNetwork: {ipPools: [{cidr: 10.9.0.0/16}]}}"), "error" + inValues, nil},
		{"Flannel's default", chart("flannel", ""), "error" + inValues, []string{"10.244.0.0/16", "default"}},
		{"Cilium's default", func(w *world) { chart("cilium", "a: b")(w); blocks("[192.168.0.0/16]")(w) }, "warning" + inValues, []string{"10.0.0.0/8"}},
		{"the hook's values", func(w *world) {
			w.edit("Cluster/yawl", "spec: {topology: {variables: [{name: clusterConfig, value: {addons: {cni: {provider: Cilium, values: {sourceRef: {name: mine}}}}}}]}}")
			w.planSource("ConfigMap", "mine", fmt.Sprintf("data: {values.yaml: %q}", "ipam:\n"+pool))
		}, "error ConfigMap/mine data.values.yaml", nil},
		{"sound", flannel("10.40.0.0/16"), "", nil},
		{"alone", flannel("10.244.0.0/16", func(w *world) { w.management = nil }), "", nil},
		{"a pool from a variable", flannel("${POOL}"), "", nil},
		{"a range from a variable", flannel("10.244.0.0/16", blocks(`"${BLOCKS}"`)), "", nil},
		{"an action", chart("flannel", "podCidr: {{ index .Cluster.spec.clusterNetwork.pods.cidrBlocks 0 }}"), "", nil},
		{"a loop", chart("flannel", "{{ range .X }}\npodCidr: {{ . }}\n{{ end }}"), "", nil},
		{"values from an action", chart("flannel", "a: b\n{{ toYaml .X }}"), "", nil},
		{"values from a variable", chart("flannel", "${VALUES}"), "", nil},
		{"a mode that depends", chart("cilium", "ipam:\n{{- if .X }}\n  mode: eni\n{{- end }}\n"+pool), "", nil},
		{"a pool that is not used", chart("cilium", "ipam:\n  mode: kubernetes\n"+pool), "", nil},
		{"another cluster's chart", func(w *world) { w.planChart("flannel", "clusterSelector: {matchLabels: {fleet: sloop}}", "") }, "", nil},
	})
}
