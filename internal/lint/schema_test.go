package lint

import (
	"strings"
	"testing"
)

func TestSchema(t *testing.T) {
	const args = "{kubeadmConfigSpec: {initConfiguration: {nodeRegistration: {kubeletExtraArgs: "
	for _, c := range []struct{ version, spec, want string }{
		{"v1beta2", args + "[{name: a, value: b}]}}}}", ""},
		{"v1beta1", args + "{a: b}}}}}", ""},
		{"v1beta2", args + "{a: b}}}}}", "kubeletExtraArgs is a list and not a mapping; that is how v1beta1 has it"},
		{"v1beta1", args + "[{name: a, value: b}]}}}}", "is a mapping and not a list; that is how v1beta2 has it"},
		{"v1beta1", args + "{a: yes}}}}}", "kubeletExtraArgs.a is a string and not a boolean"},
		{"v1beta2", "{machineTemplate: {infrastructureRef: {kind: A}}}", "infrastructureRef does not exist; that is how v1beta1 has it"},
		{"v1beta2", "{replica: 1}", "spec.replica does not exist"},
		{"v1beta2", `{replicas: "1"}`, "is a number and not a string"},
		{"v1beta2", "{replicas: ${N}, kubeadmConfigSpec: ${SPEC}, ${KEY}: 1, rollout: {strategy: {rollingUpdate: {maxSurge: 1}}}}", ""},
		{"v1beta1", "{machineTemplate: {nodeDrainTimeout: 1m, metadata: {creationTimestamp: null}}}", ""},
	} {
		findings, _ := spy(t, nil, "", "", "apiVersion: controlplane.cluster.x-k8s.io/"+c.version+"\nkind: KubeadmControlPlane\nmetadata: {name: a}\nspec: "+c.spec)
		got := withCode(findings, schemaInvalid)
		if c.want == "" && len(got) > 0 || c.want != "" && (len(got) != 1 || got[0].Line != 4 || !strings.HasSuffix(got[0].Message, c.want)) {
			t.Errorf("%s %s: got %+v, want %q", c.version, c.spec, got, c.want)
		}
	}
}

func TestKindsAndVersions(t *testing.T) {
	for written, fix := range map[string]string{
		"cluster.x-k8s.io/v1beta2 Clustr":                          "Write kind: Cluster",
		"cluster.x-k8s.io/v1beta2 machinedeployment":               "Write kind: MachineDeployment",
		"cluster.x-k8s.io/v1beta2 WorkerGroup":                     "or a kind of this group",
		"cluster.x-k8s.io/v1beta9 Cluster":                         "Write apiVersion: cluster.x-k8s.io/v1beta2",
		"cluster.x-k8s.io MachineDeployment":                       "Write apiVersion: cluster.x-k8s.io/v1beta2",
		"clusters.x-k8s.io/v1beta2 MachineDeployment":              "Write apiVersion: cluster.x-k8s.io/v1beta2",
		"cluster.x-k8s.io/v1beta2 KubeadmControlPlane":             "Write apiVersion: controlplane.cluster.x-k8s.io/v1beta2",
		"controlplane.cluster.x-k8s.io/v9 KubeadmControlPlane":     "Write apiVersion: controlplane.cluster.x-k8s.io/v1beta2",
		"bootstrap.cluster.x-k8s.io/v1beta2 KubeadmConfigTempalte": "Write kind: KubeadmConfigTemplate",
		"addons.cluster.x-k8s.io/v1beta2 HelmChartProxy":           "Write apiVersion: addons.cluster.x-k8s.io/v1alpha1",
		"apps/v1 Deamonset":                                        "Write kind: DaemonSet",
		"v1 Deployment":                                            "Write apiVersion: apps/v1",

		"cluster.x-k8s.io/v1beta1 MachinePool":                     "",
		"cluster.x-k8s.io/${VERSION} Machine":                      "",
		"bootstrap.cluster.x-k8s.io/v1beta2 NodeadmConfigTemplate": "",
		"controlplane.cluster.x-k8s.io/v1alpha3 TalosControlPlane": "",
		"infrastructure.cluster.x-k8s.io/v1alpha7 AcmeCluster":     "",
		"ipam.cluster.x-k8s.io/v1alpha2 InClusterIPPool":           "",
		"cluster.k8s.io/v1alpha1 MachineDeployment":                "",
		"postgresql.cnpg.io/v1 Cluster":                            "",
		"serving.knative.dev/v1 Service":                           "",
		"builtin PatchTransformer":                                 "",
	} {
		apiVersion, kind, _ := strings.Cut(written, " ")
		findings, _ := spy(t, nil, "", "", "apiVersion: "+apiVersion+"\nkind: "+kind+"\nmetadata: {name: a}\n")
		got := withCode(findings, schemaInvalid)
		if fix == "" && len(got) > 0 || fix != "" && (len(got) != 1 || got[0].Warning || !strings.Contains(got[0].Fix, fix)) {
			t.Errorf("%s: got %+v, want %q", written, got, fix)
		}
	}
}

func TestASourceThatCannotBeAppliedIsNotQuoted(t *testing.T) {
	for _, text := range []string{withSet + "data: {a: hunter2!}", inline("hunter2"), inline("a: *hunter2"), inline("a: [hunter2")} {
		findings, _ := spy(t, nil, "", "", text)
		last := withCode(findings, schemaInvalid)[1:]
		if len(last) != 1 || !strings.Contains(last[0].Message, "cannot apply the key a") || strings.Contains(last[0].Message, "hunter2") {
			t.Errorf("got %+v", last)
		}
	}
}
