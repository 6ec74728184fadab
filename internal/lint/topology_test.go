package lint

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	class = `apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {name: k}
spec:
  controlPlane:
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: plane}
  workers:
    machineDeployments:
    - class: big-worker
      bootstrap: {templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: join}}
  variables:
  - name: word
    schema:
      openAPIV3Schema: {type: object, default: {}, properties: {text: {type: string, default: usual}}}
  patches:
  - name: always
    definitions:
    - selector:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
        kind: KubeadmConfigTemplate
        matchResources: {machineDeploymentClass: {names: ["*-worker"]}}
      jsonPatches:
      - {op: remove, path: /spec/template/spec/preKubeadmCommands/0}
      - {op: add, path: /spec/template/spec/preKubeadmCommands/0, valueFrom: {variable: word.text}}
  - name: sometimes
    enabledIf: '{{ semverCompare ">=1.33" .builtin.controlPlane.version }}'
    definitions:
    - selector:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: KubeadmControlPlaneTemplate
        matchResources: {controlPlane: true}
      jsonPatches:
      - op: add
        path: /spec/template/spec/kubeadmConfigSpec/preKubeadmCommands
        valueFrom:
          template: |
            - first
            - {{ .builtin.cluster.name }}-{{ .word.text | upper }}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata: {name: plane}
spec: {template: {spec: {kubeadmConfigSpec: {}}}}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: {name: join}
spec:
  template:
    spec:
      preKubeadmCommands:
      - dropped
      - kept
`
	member = `apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: c}
spec:
  topology:
    classRef: {name: k}
    version: ${V}
    workers:
      machineDeployments:
      - {class: big-worker, name: one}
      - {class: big-worker, name: two, variables: {overrides: [{name: word, value: {text: own}}]}}
`
)

var toV1beta1 = strings.NewReplacer("v1beta2", "v1beta1", "classRef: {name: k}", "class: k", "    templateRef:", "    ref:",
	"bootstrap: {templateRef:", "template: {bootstrap: {ref:", "name: join}}", "name: join}}}")

func field(o *unstructured.Unstructured, path string) string {
	if o == nil {
		return "no object"
	}
	value, _, _ := unstructured.NestedFieldNoCopy(o.Object, strings.Split(path, ".")...)
	return fmt.Sprint(value)
}

func TestATopologyIsResolvedWithItsPatches(t *testing.T) {
	for _, texts := range [][]string{{class, member}, {toV1beta1.Replace(class), toV1beta1.Replace(member)}} {
		for version, commands := range map[string]string{"v1.34.0": "[first c-USUAL]", "v1.32.0": "<nil>", "${V}": unknown} {
			findings, seen := spy(t, map[string]string{"V": version}, "", "", texts...)
			if len(findings) > 0 || len(seen) != 1 {
				t.Fatalf("%d Snapshots, %v", len(seen), findings)
			}
			for _, want := range [][4]string{
				{"Cluster", "c", "spec.controlPlaneRef.kind", "KubeadmControlPlane"},
				{"KubeadmControlPlane", "c", "spec.version", version},
				{"KubeadmControlPlane", "c", "spec.kubeadmConfigSpec.preKubeadmCommands", commands},
				{"MachineDeployment", "c-two", "spec.template.spec.bootstrap.configRef.name", "c-two"},
				{"KubeadmConfigTemplate", "c-one", "spec.template.spec.preKubeadmCommands", "[usual kept]"},
				{"KubeadmConfigTemplate", "c-two", "spec.template.spec.preKubeadmCommands", "[own kept]"},
				{"KubeadmConfigTemplate", "join", "spec", "<nil>"},
			} {
				if got := field(seen[0].Management().Get(want[0], "default", want[1]), want[2]); got != want[3] {
					t.Errorf("%s: got %s, want %v", version, got, want)
				}
			}
		}
	}
}

func TestAPatchedValueIsPlacedAtItsPatch(t *testing.T) {
	for _, c := range [][3]string{
		{"KubeadmControlPlane/default/c", "spec.kubeadmConfigSpec.preKubeadmCommands.1", "| upper"},
		{"KubeadmConfigTemplate/default/c-one", "spec.template.spec.preKubeadmCommands.0", "variable: word.text"},
		{"KubeadmConfigTemplate/default/c-one", "spec.template.spec.preKubeadmCommands.1", "- kept"},
	} {
		findings, _ := spy(t, map[string]string{"V": "v1.34.0"}, c[0], c[1], class, member)
		if len(findings) != 1 || findings[0].Place != marked("a", class, c[2]) || findings[0].Warning {
			t.Errorf("%v: got %+v", c, findings)
		}
	}
}

func TestAnExternalPatchMayMendWhatAClassMakes(t *testing.T) {
	external := strings.Replace(class, "  patches:\n", "  patches:\n  - {name: x, external: {generatePatchesExtension: z}}\n", 1)
	if findings, _ := spy(t, map[string]string{"V": "v1.34.0"}, "KubeadmControlPlane/default/c", "", external, member); len(findings) != 1 || !findings[0].Warning {
		t.Errorf("got %+v", findings)
	}
}

func TestAClassAloneIsJudgedWithItsPatches(t *testing.T) {
	wrong := strings.Replace(class, "add, path: /spec/template/spec/preKubeadmCommands/0", "add, path: /spec/template/spec/preCommands", 1)
	findings, _ := spy(t, nil, "", "", wrong)
	if len(findings) != 1 || findings[0].Code != schemaInvalid || findings[0].Place != marked("a", wrong, "preCommands") {
		t.Errorf("got %+v", findings)
	}
}
