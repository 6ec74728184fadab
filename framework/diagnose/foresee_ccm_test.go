package diagnose_test

import (
	"fmt"
	"testing"
)

func TestForeseeCCMMissing(t *testing.T) {
	without := func(change func(*world)) func(*world) { return func(w *world) { w.workload = nil; change(w) } }
	const warned = "warning KubeadmControlPlane/cp spec.kubeadmConfigSpec.initConfiguration.nodeRegistration.kubeletExtraArgs."
	carrying := func(selector, manifest string) func(*world) {
		return without(func(w *world) {
			w.planSet(selector, "{kind: Secret, name: cargo}")
			w.planSource("Secret", "cargo", fmt.Sprintf("stringData: {all.yaml: %q}", moment.ReplaceAllString(manifest, "null")))
		})
	}
	expectPlans(t, "ccm-missing", []plan{
		{"a template alone", without(func(*world) {}), warned, []string{"cloud-provider: external", "uninitialized"}},
		{"another chart", without(func(w *world) { w.planChart("metrics-server", "", "") }), warned, nil},
		{"a set of other things", carrying("fleet: yawl", addonsYAML), warned, nil},
		{"a set for other clusters", carrying("fleet: sloop", ccmYAML), warned, nil},
		{"a manifest", func(*world) {}, "", nil},
		{"a set", carrying("fleet: yawl", ccmYAML), "", nil},
		{"a set that selects by a variable", carrying(`fleet: "${FLEET}"`, ccmYAML), "", nil},
		{"a chart", without(func(w *world) { w.planChart("cloud-provider-tin", "", "") }), "", nil},
		{"a static pod", without(func(w *world) {
			w.planKubeadm("files: [{path: /etc/kubernetes/manifests/cloud-controller-manager.yaml}]")
		}), "", nil},
		{"the hook", without(func(w *world) {
			w.edit("Cluster/yawl", "spec: {topology: {variables: [{name: clusterConfig, value: {addons: {ccm: {}}}}]}}")
		}), "", nil},
		{"no cloud", without(func(w *world) { w.planKubeadm("initConfiguration: null"); w.planWorkers("kubeletExtraArgs: null") }), "", nil},
	})
}

func TestForeseeCCMUnschedulable(t *testing.T) {
	const (
		spec   = "Deployment/skyhook spec.template.spec."
		cloud  = "{key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists}"
		plane  = "{key: node-role.kubernetes.io/control-plane, operator: Exists}"
		master = "nodeSelector: {node-role.kubernetes.io/control-plane: null, node-role.kubernetes.io/master: ''}"
		pooled = "nodeSelector: {node-role.kubernetes.io/control-plane: null, pool: infra}"
	)
	pod := func(spec string, more ...func(*world)) func(*world) {
		return func(w *world) {
			w.planPod(spec)
			for _, change := range more {
				change(w)
			}
		}
	}
	alone := func(w *world) { w.management = nil }
	kubelet := func(name, value string) func(*world) {
		return func(w *world) {
			w.planWorkers(fmt.Sprintf("kubeletExtraArgs: [{name: cloud-provider, value: external}, {name: %s, value: %q}]", name, value))
		}
	}
	taints := func(list string) func(*world) {
		return func(w *world) { w.planKubeadm("initConfiguration: {nodeRegistration: {taints: " + list + "}}") }
	}
	hosted := func(w *world) {
		w.edit("Cluster/yawl", "spec: {controlPlaneRef: {kind: TinControlPlane}}")
		w.edit("KubeadmControlPlane/cp", "kind: TinControlPlane, spec: {kubeadmConfigSpec: null}")
	}
	rke2 := func(w *world) {
		w.edit("Cluster/yawl", "spec: {controlPlaneRef: {kind: RKE2ControlPlane}}")
		w.edit("KubeadmControlPlane/cp", "kind: RKE2ControlPlane, spec: {kubeadmConfigSpec: null}")
		w.edit("MachineDeployment/md", "spec: {template: {spec: {bootstrap: {configRef: {kind: RKE2ConfigTemplate}}}}}")
	}
	expectPlans(t, "ccm-unschedulable", []plan{
		{"the old label", pod(master), "error " + spec + "nodeSelector", []string{"node-role.kubernetes.io/master", "Select node-role.kubernetes.io/control-plane"}},
		{"the old label, alone", pod(master, alone), "error " + spec + "nodeSelector", []string{"usual Nodes"}},
		{"the cloud taint", pod("tolerations: [" + plane + "]"), "error " + spec + "tolerations", []string{"node.cloudprovider.kubernetes.io/uninitialized=true:NoSchedule"}},
		{"the cloud taint, alone", pod("tolerations: ["+plane+"]", alone), "error " + spec + "tolerations", nil},
		{"Cluster API's taint", pod("nodeSelector: null, tolerations: [" + cloud + "]"), "error " + spec + "tolerations", []string{"node.cluster.x-k8s.io/uninitialized"}},
		{"the template's taint", pod("tolerations: ["+cloud+", "+plane+"]", taints("[{key: vault, effect: NoExecute}]")), "error " + spec + "tolerations", []string{"vault:NoExecute"}},
		{"a label that the CCM sets", pod("affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: Exists}]}]}}}"),
			"error " + spec + "affinity", []string{"topology.kubernetes.io/zone"}},
		{"a hosted control plane", hosted, "error " + spec + "nodeSelector", nil},
		{"kubeadm's role label under RKE2", rke2, "error " + spec + "nodeSelector", []string{`control-plane: "true"`}},
		{"RKE2's role label", pod(`nodeSelector: {node-role.kubernetes.io/control-plane: "true"}`, rke2), "", nil},
		{"RKE2's role label under kubeadm", pod(`nodeSelector: {node-role.kubernetes.io/control-plane: "true"}`), "error " + spec + "nodeSelector", []string{`control-plane: ""`}},
		{"a label that no group has", pod(pooled), "error " + spec + "nodeSelector", []string{"pool=infra"}},
		{"a label of one's own, alone", pod(pooled, alone), "warning " + spec + "nodeSelector", nil},
		{"variables in place of numbers", pod(master + `, containers: [{image: ccm, ports: [{containerPort: "${PORT}"}], resources: {limits: {cpu: "${CPU}"}}}]`), "error " + spec + "nodeSelector", nil},
		{"sound", func(*world) {}, "", nil},
		{"sound, alone", alone, "", nil},
		{"a label that a group has", pod(pooled, kubelet("node-labels", "a=b,pool=infra")), "", nil},
		{"labels from a variable", pod(pooled, kubelet("node-labels", "${LABELS}")), "", nil},
		{"a kubelet that has its ID", pod("nodeSelector: null, tolerations: ["+cloud+"]", kubelet("provider-id", "tin:///x")), "", nil},
		{"an untainted control plane", pod("tolerations: ["+cloud+"]", taints("[]")), "", nil},
		{"tolerations from a variable", pod(`tolerations: "${TOLERATIONS}"`), "", nil},
		{"Windows", pod("nodeSelector: {kubernetes.io/os: windows}"), "", nil},
		{"another architecture", pod("nodeSelector: {kubernetes.io/arch: arm64}"), "", nil},
	})
}

func TestForeseeCCMForbidden(t *testing.T) {
	const leases, nodes = `{apiGroups: [coordination.k8s.io], resources: [leases], verbs: ["*"]}`, `{apiGroups: [""], resources: [nodes], verbs: ["*"]}`
	const readOnly = leases + `, {apiGroups: [""], resources: [nodes], verbs: [get, list, watch]}`
	role := func(rules, args string) func(*world) {
		return func(w *world) {
			w.edit("ClusterRole/skyhook", "rules: [%s]", rules)
			w.planPod("containers: [{image: tin-ccm, args: [" + args + "]}]")
			w.run("apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: reader, namespace: kube-system}\n" +
				"roleRef: {kind: Role, name: extension-apiserver-authentication-reader}\nsubjects: [{kind: ServiceAccount, name: skyhook, namespace: kube-system}]")
		}
	}
	binding := func(patch string) func(*world) {
		return func(w *world) { w.edit("ClusterRoleBinding/skyhook", "%s", patch) }
	}
	expectPlans(t, "ccm-forbidden", []plan{
		{"no Leases", role(nodes, ""), "error ClusterRole/skyhook rules", []string{"system:serviceaccount:kube-system:skyhook", "get leases.coordination.k8s.io"}},
		{"no Leases, alone", func(w *world) { role(nodes, `"--cluster-name=${NAME}"`)(w); w.management = nil }, "error ClusterRole/skyhook rules", nil},
		{"another Lease", role(nodes+`, {apiGroups: ["*"], resources: [leases], verbs: ["*"], resourceNames: [old]}`, "--leader-elect-resource-name=new"), "error ClusterRole/skyhook rules", []string{" new "}},
		{"Nodes read only", role(readOnly, ""), "error ClusterRole/skyhook rules", []string{"update nodes"}},
		{"another account", binding("subjects: [{kind: ServiceAccount, name: skyhook, namespace: default}]"), "error ClusterRoleBinding/skyhook subjects", []string{"ServiceAccount default/skyhook"}},
		{"one namespace", binding("kind: RoleBinding, metadata: {namespace: kube-system}"), "error RoleBinding/skyhook metadata.namespace", []string{"list nodes"}},
		{"its role left unbound", binding("roleRef: {name: skyhok}"), "warning ClusterRoleBinding/skyhook roleRef.name", []string{"skyhok", "ClusterRole skyhook"}},
		{"RBAC installed separately", func(w *world) { w.remove("ClusterRole/skyhook ClusterRoleBinding/skyhook") }, "warning Deployment/skyhook spec.template.spec.serviceAccountName", nil},
		{"sound", func(*world) {}, "", nil},
		{"cluster-admin", binding("roleRef: {name: cluster-admin}"), "", nil},
		{"a role that is not in the files", func(w *world) { w.remove("ClusterRole/skyhook") }, "", nil},
		{"a subject from a variable", binding(`subjects: [{kind: ServiceAccount, name: skyhook, namespace: "${NS}"}]`), "", nil},
		{"no namespace", func(w *world) { w.edit("Deployment/skyhook", "metadata: {namespace: null}") }, "", nil},
		{"verbs from a variable", role(`{apiGroups: [""], resources: [nodes], verbs: "${VERBS}"}`, ""), "", nil},
		{"flags from a variable", role(nodes, `"${FLAGS}"`), "", nil},
		{"no election", role(nodes, "--leader-elect=false"), "", nil},
		{"other accounts", role(leases, "--use-service-account-credentials"), "", nil},
		{"its own kubeconfig", role("", "--kubeconfig=/k"), "", nil},
		{"no node controller", role(readOnly, `"--controllers=*,-cloud-node"`), "", nil},
	})
}

func TestForeseeCCMVersionSkew(t *testing.T) {
	const field = " Deployment/skyhook spec.template.spec.containers.1.image"
	image := func(image string) func(*world) {
		return func(w *world) { w.planPod(fmt.Sprintf("containers: [{image: proxy}, {image: %q}]", image)) }
	}
	expectPlans(t, "ccm-version-skew", []plan{
		{"old, with a digest", image("x.test/openstack-cloud-controller-manager:v1.31.2@sha256:00"), "error" + field, []string{"1.31", "v1.34.3", "release for Kubernetes 1.34"}},
		{"a minor behind", image("x.test/cloud-controller-manager:v1.33.2"), "warning" + field, []string{"skew policy allows"}},
		{"a minor behind on STACKIT", image("x.test/stackit/cloud-controller-manager:v1.33.2"), "error" + field, nil},
		{"a minor ahead", image("x.test/cloud-controller-manager:v1.35.2"), "error" + field, nil},
		{"an unknown provider", image("x.test/tin-ccm:v1.31.2"), "warning" + field, nil},
		{"sound", func(*world) {}, "", nil},
		{"untied", image("x.test/hcloud-cloud-controller-manager:v1.21.0"), "", nil},
		{"a tag from a variable", image("x.test/cloud-controller-manager:${TAG}"), "", nil},
		{"a version from a variable", func(w *world) { w.edit("KubeadmControlPlane/cp", `spec: {version: "${V}"}`) }, "", nil},
		{"alone", func(w *world) { w.management = nil }, "", nil},
	})
}
