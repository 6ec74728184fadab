package diagnose_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const plannedClusterYAML = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: yawl, namespace: harbour, labels: {fleet: yawl}}
spec:
  clusterNetwork: {pods: {cidrBlocks: [10.40.0.0/16]}}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: cp}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: cp, namespace: harbour}
spec:
  replicas: ${COUNT}
  version: v1.34.3
  kubeadmConfigSpec:
    initConfiguration: {nodeRegistration: {kubeletExtraArgs: [{name: cloud-provider, value: external}]}}
    joinConfiguration: {nodeRegistration: {kubeletExtraArgs: [{name: cloud-provider, value: external}]}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: md, namespace: harbour}
spec:
  template:
    spec:
      version: v1.34.3
      bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: md}}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata: {name: md, namespace: harbour}
spec: {template: {spec: {joinConfiguration: {nodeRegistration: {kubeletExtraArgs: [{name: cloud-provider, value: external}]}}}}}
`

// A plan changes a sound template and its CCM, and says what one code has to say of that.
type plan struct {
	name   string
	change func(*world)
	// want is "error" or "warning", the first object's KIND/NAME, and how its Field starts. Empty is for silence.
	want string
	says []string
}

func planned(t *testing.T) *world {
	w := &world{t: t}
	w.manage("%s", plannedClusterYAML)
	w.run("%s", ccmYAML)
	return w
}

func (w *world) planPod(spec string) {
	w.edit("Deployment/skyhook", "spec: {template: {spec: {%s}}}", spec)
}

func (w *world) planWorkers(registration string) {
	w.edit("KubeadmConfigTemplate/md", "spec: {template: {spec: {joinConfiguration: {nodeRegistration: {%s}}}}}", registration)
}

func (w *world) planKubeadm(config string) {
	w.edit("KubeadmControlPlane/cp", "spec: {kubeadmConfigSpec: {%s}}", config)
}

func (w *world) planChart(chart, spec, values string) {
	w.manage("apiVersion: addons.cluster.x-k8s.io/v1alpha1\nkind: HelmChartProxy\nmetadata: {name: chart, namespace: harbour}\nspec: {chartName: %s, valuesTemplate: %q, %s}", chart, values, spec)
}

func (w *world) planSet(selector, resources string) {
	w.manage("apiVersion: addons.cluster.x-k8s.io/v1beta2\nkind: ClusterResourceSet\nmetadata: {name: set, namespace: harbour}\nspec: {clusterSelector: {matchLabels: {%s}}, resources: [%s]}", selector, resources)
}

func (w *world) planSource(kind, name, rest string) {
	w.manage("apiVersion: v1\nkind: %s\nmetadata: {name: %q, namespace: harbour}\n%s", kind, name, rest)
}

func (w *world) planInV1beta1() {
	for _, o := range w.management {
		o.SetAPIVersion(strings.Replace(o.GetAPIVersion(), "v1beta2", "v1beta1", 1))
		eachMap(o.Object, func(m map[string]any) {
			if group, ok := m["apiGroup"].(string); ok {
				m["apiVersion"] = group + "/v1beta1"
				delete(m, "apiGroup")
			}
			for _, key := range []string{"extraArgs", "kubeletExtraArgs"} {
				if list, ok := m[key].([]any); ok {
					byName := map[string]any{}
					for _, item := range list {
						byName[item.(map[string]any)["name"].(string)] = item.(map[string]any)["value"]
					}
					m[key] = byName
				}
			}
		})
	}
}

func foreseenAs(w *world, code string) []diagnose.Mistake {
	return slices.DeleteFunc(diagnose.Foresee(w.snapshot()), func(m diagnose.Mistake) bool { return m.Code != code })
}

func expectPlans(t *testing.T, code string, plans []plan) {
	for _, p := range plans {
		for _, version := range []string{"v1beta2", "v1beta1"} {
			t.Run(p.name+"/"+version, func(t *testing.T) {
				w := planned(t)
				p.change(w)
				if version == "v1beta1" {
					w.planInV1beta1()
				}
				found := foreseenAs(w, code)
				if p.want == "" && len(found) == 0 {
					return
				}
				if p.want == "" || len(found) != 1 {
					t.Fatalf("want %q, got %+v", p.want, found)
				}
				m := found[0]
				parts := strings.Split(m.Objects[0], "/")
				ref := parts[0] + "/" + parts[len(parts)-1]
				if got := fmt.Sprintf("%s %s %s", map[bool]string{true: "warning", false: "error"}[m.Warning], ref, strings.Join(m.Field, ".")); !strings.HasPrefix(got, p.want) {
					t.Errorf("want %q, got %q: %s", p.want, got, m.Message)
				}
				// The last step may be a field that has been left out.
				if !leadsSomewhere(w.get(ref).Object, m.Field[:len(m.Field)-1]) {
					t.Errorf("%s has no %v", ref, m.Field)
				}
				for _, words := range p.says {
					if !strings.Contains(m.Message+"\n"+m.Fix, words) {
						t.Errorf("no %q in %q or %q", words, m.Message, m.Fix)
					}
				}
			})
		}
	}
}

func leadsSomewhere(value any, path []string) bool {
	for _, step := range path {
		list, _ := value.([]any)
		fields, _ := value.(map[string]any)
		value = fields[step]
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			value = list[i]
		}
	}
	return value != nil
}
