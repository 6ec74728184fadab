package diagnose_test

import (
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

func TestEveryForesightHasAFault(t *testing.T) {
	const setType = "type: addons.cluster.x-k8s.io/resource-set\n"
	edit := func(ref, patch string) func(*world) { return func(w *world) { w.edit(ref, "%s", patch) } }
	pod := func(spec string) func(*world) { return func(w *world) { w.planPod(spec) } }
	kubeadm := func(config string) func(*world) { return func(w *world) { w.planKubeadm(config) } }
	set := func(selector, name, rest string) func(*world) {
		return func(w *world) {
			w.planSet(selector, "{kind: Secret, name: cargo}")
			w.planSource("Secret", name, rest)
		}
	}
	mistakes := map[string]func(*world){
		"ccm-missing":          func(w *world) { w.remove("Deployment/skyhook") },
		"ccm-unschedulable":    pod("tolerations: null"),
		"ccm-forbidden":        edit("ClusterRole/skyhook", "rules: []"),
		"ccm-version-skew":     pod("containers: [{image: x.test/cloud-controller-manager:v1.31.2}]"),
		"kubelet-not-external": func(w *world) { w.planWorkers("kubeletExtraArgs: null") },
		"addon-deadlock":       pod("hostNetwork: false, tolerations: [{key: " + cloudTaint + ", operator: Exists}, {key: node-role.kubernetes.io/control-plane, operator: Exists}]"),

		"version-skew":       edit("MachineDeployment/md", "spec: {template: {spec: {version: v1.35.0}}}"),
		"reference-dangling": edit("Cluster/yawl", "spec: {controlPlaneRef: {name: other}}"),
		"removed-flag":       kubeadm("clusterConfiguration: {apiServer: {extraArgs: [{name: cloud-provider, value: external}]}}"),

		"resource-set-secret-type":     set("fleet: yawl", "cargo", "type: Opaque"),
		"resource-set-selects-nothing": set("fleet: sloop", "cargo", setType),
		"resource-set-shared-source":   set("fleet: yawl", "cargo", setType+`stringData: {a: "id = ${CLUSTER_NAME}"}`),
		"resource-set-source-missing":  set("fleet: yawl", "kargo", setType),
		"chart-unpinned":               func(w *world) { w.planChart("tide", "", "") },
		"cni-api-unreachable":          kubeadm("initConfiguration: {skipPhases: [addon/kube-proxy]}"),
		"cidr-overlap":                 edit("Cluster/yawl", "spec: {clusterNetwork: {services: {cidrBlocks: [10.40.8.0/24]}}}"),
		"cni-config-invalid":           edit("Cluster/yawl", "spec: {topology: {variables: [{name: clusterConfig, value: {addons: {cni: {provider: cilium}}}}]}}"),
		"pod-cidr-mismatch":            edit("ConfigMap/weft", `data: {net-conf.json: '{"Network": "10.244.0.0/16"}'}`),
	}
	for _, rule := range diagnose.Foresights() {
		t.Run(rule.Code, func(t *testing.T) {
			w := planned(t)
			w.run("%s", addonsYAML)
			w.edit("Deployment/skyhook DaemonSet/weft", "spec: {template: {spec: {hostNetwork: true}}}")
			if found := foreseenAs(w, rule.Code); len(found) > 0 {
				t.Fatalf("a sound plan has %+v", found)
			}
			if mistake := mistakes[rule.Code]; mistake != nil {
				mistake(w)
			}
			if len(foreseenAs(w, rule.Code)) == 0 {
				t.Error("no fault shows it")
			}
		})
	}
}
