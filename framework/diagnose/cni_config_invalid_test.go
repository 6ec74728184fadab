package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// Cluster API's words, in v1.14 and in the releases that only log the hook's message.
const (
	hookCalled = `error reconciling the Cluster topology: failed to call extension handlers for hook "AfterControlPlaneInitialized.hooks.runtime.cluster.x-k8s.io": ` +
		`failed to call extension handler "cni.hook": `
	hookSaid    = hookCalled + "got failure response with message: "
	hookRefused = hookCalled + "got failure response, please check controller logs for errors"

	withValues = "{provider: Cilium, values: {sourceRef: {kind: ConfigMap, name: tuning}}}"
	withSecret = "{provider: Flow, imagePullCredentials: {secretRef: {name: pull}}}"
	badYAML    = "invalid CNI request: its values.yaml is not a YAML mapping at line 3. Fix: Correct the values"
)

// asking makes a world with no CNI, whose Cluster asks a hook for one and has the given failure.
func (w *world) asking(cni, failure string) {
	w.withoutCNI()
	w.edit("Cluster/ketch", `metadata: {uid: u1, generation: 2, annotations: {runtime.cluster.x-k8s.io/pending-hooks: AfterControlPlaneInitialized}},
  spec: {infrastructureRef: {kind: NutanixCluster, name: ketch}, topology: {variables: [{name: clusterConfig, value: {addons: {cni: %s}}}]}},
  status: {conditions: [{type: Available, status: "False", lastTransitionTime: @1}, {type: ControlPlaneInitialized, status: "True", lastTransitionTime: @80},
    {type: TopologyReconciled, status: "False", lastTransitionTime: @81, message: %q}]}`, cni, failure)
}

func (w *world) withValues(key string) {
	w.manage(`{apiVersion: v1, kind: ConfigMap, metadata: {name: tuning, namespace: harbour, resourceVersion: "7"}, data: {%s: ""}}`, key)
}

func (w *world) withPullSecret(kind string) {
	w.manage(`{apiVersion: v1, kind: Secret, metadata: {name: pull, namespace: harbour}, type: %s, stringData: {a: b}}`, kind)
}

// refusedValues has a mistake that only the hook can see.
func (w *world) refusedValues(failure string) {
	w.asking(withValues, failure)
	w.withValues("values.yaml")
	w.manage(`{apiVersion: v1, kind: Event, metadata: {name: refusal, namespace: harbour, annotations: {seatrial.dev/cluster-generation: "2"}},
  type: Warning, reason: CNIConfigInvalid, message: %q, lastTimestamp: @81,
  involvedObject: {kind: Cluster, name: ketch, uid: u1}, related: {kind: ConfigMap, name: tuning, resourceVersion: "7"}}`, badYAML)
}

const cniConfigInvalid = "cni-config-invalid"

var cniRequestFaults = []fault{
	{"unknown CNI provider", cniConfigInvalid, `cni.provider is "Weave"`, func(w *world) { w.asking("{provider: Weave}", hookRefused) }},
	{"unknown CNI strategy in a cell", cniConfigInvalid, `cni.strategy is "Manifest"`, func(w *world) {
		w.asCell()
		w.asking("{provider: Calico, strategy: Manifest}", hookSaid+"unknown strategy")
	}},
	{"Flow off Nutanix", cniConfigInvalid, "is a DevCluster", func(w *world) {
		w.asking("{provider: Flow}", hookRefused)
		w.edit("Cluster/ketch", `spec: {infrastructureRef: {kind: DevCluster}}`)
	}},
	{"Flow by resource set", cniConfigInvalid, "only as a chart", func(w *world) { w.asking("{provider: Flow, strategy: ClusterResourceSet}", hookRefused) }},
	{"values in a Secret", cniConfigInvalid, `sourceRef.kind is "Secret"`, func(w *world) {
		w.asking(strings.Replace(withValues, "ConfigMap", "Secret", 1), hookRefused)
	}},
	{"values are absent", cniConfigInvalid, "no such ConfigMap", func(w *world) { w.asking(withValues, hookRefused) }},
	{"values have another key", cniConfigInvalid, "no key values.yaml", func(w *world) { w.asking(withValues, hookRefused); w.withValues("values.yml") }},
	{"pull Secret is absent", cniConfigInvalid, `"pull", and the Cluster's namespace has no such Secret`, func(w *world) { w.asking(withSecret, hookRefused) }},
	{"pull Secret is opaque", cniConfigInvalid, "the type Opaque", func(w *world) { w.asking(withSecret, hookRefused); w.withPullSecret("Opaque") }},
	{"the hook's Event names the mistake", cniConfigInvalid, "at line 3", func(w *world) { w.refusedValues(hookSaid + badYAML) }},
	{"only the hook's Event has its message", cniConfigInvalid, "at line 3", func(w *world) { w.refusedValues(hookRefused) }},
	{"the hook saw a ConfigMap that was not collected", cniConfigInvalid, "at line 3", func(w *world) {
		w.refusedValues(hookRefused)
		w.uncollected = []string{"ConfigMap"}
	}},
	{"one mistake was exchanged for another", cniConfigInvalid, "Weave", func(w *world) {
		w.refusedValues(hookRefused)
		w.edit("Cluster/ketch", `metadata: {generation: 3}, spec: {topology: {variables: [{name: clusterConfig, value: {addons: {cni: {provider: Weave}}}}]}}`)
	}},
	{"a bad CNI request seen from the management side", cniConfigInvalid, "Weave", func(w *world) {
		w.asking("{provider: Weave}", hookRefused)
		w.uncollected = slices.DeleteFunc(slices.Clone(workloadKinds), func(kind string) bool { return kind == "ConfigMap" })
	}},
	{"the hook cannot be reached", "cni-missing", "connection refused", func(w *world) {
		w.asking("{provider: Weave}", hookCalled+"http call failed: connection refused")
	}},
}

func init() { faults = append(faults, cniRequestFaults...) }

func TestARefusedCNIRequestIsFinalAndHasTheHooksFix(t *testing.T) {
	w := healthy(t)
	w.refusedValues(hookSaid + badYAML)
	w.now = 81
	j := diagnose.Judge(w.snapshot())
	if len(j.Causes) != 1 || j.Causes[0].Fix != "Correct the values" ||
		!slices.Equal(j.Causes[0].Objects, []string{"Cluster/harbour/ketch", "ConfigMap/harbour/tuning"}) {
		t.Errorf("got %s", show(t, j))
	}
}

func TestNotACNIRequestsFault(t *testing.T) {
	for name, apply := range map[string]func(*world){
		"no CNI is asked for":           func(w *world) { w.asking("null", hookRefused) },
		"the values are there":          func(w *world) { w.asking(withValues, hookRefused); w.withValues("values.yaml") },
		"the pull Secret is there":      func(w *world) { w.asking(withSecret, hookRefused); w.withPullSecret("kubernetes.io/dockerconfigjson") },
		"ConfigMaps were not collected": func(w *world) { w.asking(withValues, hookRefused); w.uncollected = []string{"ConfigMap"} },
		"Secrets were not collected":    func(w *world) { w.asking(withSecret, hookRefused); w.uncollected = []string{"Secret"} },
		"another hook failed": func(w *world) {
			w.asking("{provider: Weave}", strings.Replace(hookRefused, "AfterControlPlaneInitialized", "GeneratePatches", 1))
		},
		"the Cluster was fixed": func(w *world) {
			w.refusedValues(hookSaid + badYAML)
			w.edit("Cluster/ketch", `metadata: {generation: 3}`)
		},
		"the values were fixed": func(w *world) {
			w.refusedValues(hookSaid + badYAML)
			w.edit("ConfigMap/tuning", `metadata: {resourceVersion: "8"}`)
		},
		"the Event is of an earlier Cluster":   func(w *world) { w.refusedValues(hookRefused); w.edit("Cluster/ketch", `metadata: {uid: u2}`) },
		"the Event is of a passing error":      func(w *world) { w.refusedValues(hookRefused); w.edit("Event/refusal", `reason: CNIHookFailed`) },
		"the hook now fails for another cause": func(w *world) { w.refusedValues(hookSaid + "etcdserver: request timed out") },
		"the hook now cannot be reached":       func(w *world) { w.refusedValues(hookCalled + "http call failed") },
	} {
		t.Run(name, func(t *testing.T) {
			w := healthy(t)
			apply(w)
			if j := diagnose.Judge(w.snapshot()); slices.Contains(codes(j.Causes), cniConfigInvalid) {
				t.Errorf("got %s", show(t, j))
			}
		})
	}
}

func TestCNIMissingDoesNotComeBeforeTheRefusal(t *testing.T) {
	for provider, want := range map[string]string{"Weave": "", "Cilium": "cni-missing"} {
		w := healthy(t)
		w.asking("{provider: "+provider+"}", "")
		w.edit("Cluster/ketch", `status: {conditions: [{type: Available, status: "False"}, {type: ControlPlaneInitialized, status: "False"}]}`)
		if j := diagnose.Judge(w.snapshot()); strings.Join(codes(j.Causes), " ") != want {
			t.Errorf("%s: got %s", provider, show(t, j))
		}
	}
}
