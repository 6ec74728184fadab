package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const (
	controlPlane = "KubeadmControlPlane/ketch-cp"
	workers      = "MachineDeployment/ketch-md"
)

func (w *world) provider(label string, ready int) {
	w.manage(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s, namespace: tools, labels: {cluster.x-k8s.io/provider: %[1]s}}, status: {readyReplicas: %d}}`, label, ready)
	w.manage(podYAML, label+"-a", "tools", "ReplicaSet", label, "hub", "example.test/manager:1")
	w.edit("Pod/"+label+"-a", `metadata: {labels: {cluster.x-k8s.io/provider: %s}}`, label)
}

func (w *world) unprovisioned(condition string) {
	w.withoutWorker()
	w.edit("TinMachine/deck0", `status: {ready: false, conditions: [{type: Ready, status: "False", lastTransitionTime: @150, %s}]}`, condition)
}

func (w *world) apiServerFlag(version, args string) {
	w.edit(controlPlane, `spec: {version: %s, kubeadmConfigSpec: {clusterConfiguration: {apiServer: {extraArgs: %s}}}}`, version, args)
}

func (w *world) workerTemplate(named, made string) {
	w.edit(workers, `spec: {replicas: 2, template: {spec: {infrastructureRef: {kind: TinMachineTemplate, name: %q}}}}`, named)
	w.manage(`{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: TinMachineTemplate, metadata: {name: %q, namespace: harbour}}`, made)
}

func (w *world) rebooting(expected int) {
	w.draining(expected)
	w.edit("Machine/deck0", `metadata: {deletionTimestamp: null}, status: {phase: Running, conditions: null}`)
	w.edit("Node/deck0", `spec: {unschedulable: true}`)
	w.locked(hold("deck0", 130, 0))
}

func init() {
	faults = append(faults, []fault{
		{"a provider crashes", "provider-not-running", "no such region", func(w *world) {
			w.withoutWorker()
			w.provider("infrastructure-tin", 0)
			w.waiting("Pod/infrastructure-tin-a", "CrashLoopBackOff", "", 3)
			w.logs["tools/infrastructure-tin-a"] = "E0102 no such region\n"
		}},
		{"a provider is absent", "provider-not-running", "No controller", func(w *world) {
			w.withoutWorker()
			w.provider("cluster-api", 1)
			w.edit("TinMachine/deck0", `status: null`)
		}},
		{"a webhook refuses a template", "provider-not-running", "size is odd", func(w *world) {
			w.edit(workers, `spec: {replicas: 2}, status: {conditions: [{type: MachinesCreated, status: "False", message: 'admission webhook "a" denied the request: size is odd'}]}`)
		}},
		{"a machine's image is absent", "image-unavailable", "node:typo", func(w *world) {
			w.unprovisioned("reason: NotReady")
			w.provider("infrastructure-tin", 1)
			w.logs["tools/infrastructure-tin-a"] = `E0102 "Reconciler error" err="error pulling container image node:typo: manifest unknown" TinMachine="harbour/deck0"`
		}},
		{"an image is unknown to the cloud", "infrastructure-failed", "jammy", func(w *world) { w.unprovisioned("message: image jammy was not found") }},
		{"a machine has failed for good", "infrastructure-failed", "melted", func(w *world) {
			w.withoutWorker()
			w.edit("TinMachine/deck0", `status: {failureMessage: melted}`)
		}},
		{"a worker never joins", "node-never-joined", "Machine deck0", func(w *world) { w.withoutWorker(); w.now = 500 }},
		{"a worker's boot ends in an error", "node-never-joined", "Machine harbour/deck0: error: no route (in its boot log)", func(w *world) {
			w.withoutWorker()
			w.now, w.logs["machines/deck0"] = 500, "a\nerror: no route\nb\nc\nd\n"
		}},
		{"the API server has cloud-provider", "removed-flag", "no --cloud-provider from 1.33", func(w *world) {
			w.unavailable()
			w.apiServerFlag("v1.34.3", `[{name: cloud-provider, value: external}]`)
		}},
		{"a template is misspelt", "reference-dangling", "there is small", func(w *world) { w.workerTemplate("smal", "small") }},
		{"an etcd member is left over", "etcd-member-orphaned", "lost0", func(w *world) {
			w.edit(controlPlane, `status: {conditions: [{type: EtcdClusterHealthy, status: "False", message: Etcd member lost0 does not have a corresponding Machine}]}`)
		}},
		{"a finalizer stays", "deletion-blocked", "example.test/keep", func(w *world) {
			w.edit("Cluster/ketch Machine/deck0", `metadata: {deletionTimestamp: @130, finalizers: [cluster.x-k8s.io]}`)
			w.edit("TinMachine/deck0", `metadata: {deletionTimestamp: @130, finalizers: [example.test/keep]}`)
			w.now = 500
		}},
		{"a reboot's drain cannot end", "drain-blocked", "for its reboot", func(w *world) { w.rebooting(1) }},
		{"an addon crashes", "unknown", "Pod shop/books-0: no lock", func(w *world) {
			w.asCell()
			w.run(podYAML, "books-0", "shop", "StatefulSet", "books", "deck0", "example.test/books:1")
			w.run(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: books, namespace: shop}}`)
			w.run(`{apiVersion: v1, kind: Event, metadata: {name: e, namespace: shop}, reason: BackOff, message: again, involvedObject: {kind: Pod, name: books-0}}`)
			addon := w.intent.Addons[0]
			addon.Role, addon.Workloads = "", slices.Clone(addon.Workloads)
			addon.Workloads[0].Kind, addon.Workloads[0].Namespace, addon.Workloads[0].Name = "StatefulSet", "shop", "books"
			w.intent.Addons, w.now, w.logs["shop/books-0"] = append(w.intent.Addons, addon), 400, "no lock\n"
			w.edit("Lease/cloud-controller-manager", `spec: {renewTime: @399}`)
			w.waiting("Pod/books-0", "CrashLoopBackOff", "", 4)
		}},
	}...)
}

func TestMachinesRaiseNoFalseAlarm(t *testing.T) {
	for name, apply := range map[string]func(*world){
		"a worker boots":           (*world).withoutWorker,
		"the cloud throttles":      func(w *world) { w.unprovisioned("reason: Failed, message: rate limit quota exceeded") },
		"a reboot waits for a pod": func(w *world) { w.rebooting(2) },
		"a flag that 1.32 still has": func(w *world) {
			w.edit(workers, `spec: null`)
			w.apiServerFlag("v1.32.1", `{cloud-provider: external}`)
		},
		"an unused provider is down": func(w *world) {
			w.withoutWorker()
			w.provider("infrastructure-tin", 1)
			w.provider("infrastructure-zinc", 0)
		},
		"a template is another cluster's": func(w *world) {
			w.workerTemplate("small", "small")
			w.edit("TinMachineTemplate/small", `metadata: {labels: {cluster.x-k8s.io/cluster-name: yawl}}`)
		},
	} {
		w := healthy(t)
		apply(w)
		if j := diagnose.Judge(w.snapshot()); len(j.Causes) > 0 {
			t.Errorf("%s: %s", name, show(t, j))
		}
	}
}

func TestAProvidersLogIsWantedWhileItHasWork(t *testing.T) {
	w := healthy(t)
	w.provider("infrastructure-tin", 1)
	if s := w.snapshot(); len(diagnose.WantedProviderLogs(s))+len(s.Management().List("Pod")) > 0 {
		t.Error("a healthy cluster shows its provider's pod")
	}
	w.unprovisioned("reason: NotReady")
	if got := diagnose.WantedProviderLogs(w.snapshot()); !slices.Equal(got, []string{"tools/infrastructure-tin-a"}) {
		t.Error(got)
	}
}

func TestMachineMistakesAreForeseen(t *testing.T) {
	for _, tc := range []struct {
		want  string
		apply func(*world)
	}{
		{"removed-flag cloud-provider", func(w *world) { w.apiServerFlag("v1.33.0", `{cloud-provider: external}`) }},
		{"removed-flag cloud-config", func(w *world) {
			w.apiServerFlag("v1.32.0", `{cloud-config: a}`)
			w.intent.KubernetesVersion = "v1.33.0"
		}},
		{"", func(w *world) { w.apiServerFlag(`"${V}"`, `{cloud-provider: external}`) }},
		{"reference-dangling infrastructureRef", func(w *world) { w.workerTemplate("${A}-x", "${A}-y") }},
		{"", func(w *world) { w.workerTemplate("${B}", "${A}-y") }},
		{"reference-dangling class warning", func(w *world) { w.edit("Cluster/ketch", `spec: {topology: {class: sloop}}`) }},
	} {
		w := healthy(t)
		tc.apply(w)
		var got []string
		for _, m := range diagnose.Foresee(w.snapshot()) {
			if m.Code == "removed-flag" || m.Code == "reference-dangling" {
				if got = append(got, m.Code, m.Field[len(m.Field)-1]); m.Warning {
					got = append(got, "warning")
				}
			}
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("got %v, want %s", got, tc.want)
		}
	}
}
