package diagnose_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
)

func (w *world) stackedEtcd() {
	w.edit("KubeadmControlPlane/ketch-cp", `spec: {kubeadmConfigSpec: {}}, status: {conditions: [{type: Available, status: "True"}, {type: EtcdClusterHealthy, status: "True"}]}`)
	w.edit("Machine/helm0", `status: {conditions: [{type: EtcdMemberHealthy, status: "True"}, {type: EtcdPodHealthy, status: "True"}]}`)
	w.run(podYAML, "etcd-helm0", "kube-system", "Node", "helm0", "helm0", "example.test/etcd:3.6.5")
	w.edit("Pod/etcd-helm0", `metadata: {labels: {component: etcd}}`)
}

// rebootAgent takes the fields of its container.
func (w *world) rebootAgent(name, container string) {
	w.run(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: %s, namespace: kube-system}, spec: {template: {spec: {containers: [{%s}]}}}}`, name, container)
}

func (w *world) locked(value string) {
	w.rebootAgent("kured", "")
	w.edit("DaemonSet/kured", `metadata: {annotations: {weave.works/kured-node-lock: '%s'}}`, value)
}

func hold(node string, second int, ttl time.Duration) string {
	return fmt.Sprintf(`{"nodeID":%q,"metadata":{"unschedulable":false},"created":%q,"TTL":%d}`, node, at(second).Format(time.RFC3339), ttl)
}

func holds(each ...string) string { return `{"maxOwners":2,"locks":[` + strings.Join(each, ",") + `]}` }

type state struct {
	name, status, says string
	apply              func(*world)
}

func expectStates(t *testing.T, id string, start func(*world), states []state) {
	for _, tc := range states {
		t.Run(tc.name, func(t *testing.T) {
			w := healthy(t)
			start(w)
			tc.apply(w)
			for _, r := range diagnose.Judge(w.snapshot()).Checks {
				if r.ID == id {
					if string(r.Status) != tc.status || !strings.Contains(r.Message, tc.says) {
						t.Errorf("want %s saying %q, got %+v", tc.status, tc.says, r)
					}
					return
				}
			}
			t.Fatalf("no check is called %s", id)
		})
	}
}

func TestEtcdHealthy(t *testing.T) {
	const cp, pod = "KubeadmControlPlane/ketch-cp", "Pod/etcd-helm0"
	silent := func(w *world) { w.edit(cp+" Machine/helm0", `status: {conditions: null}`); w.remove(pod) }
	expectStates(t, "etcd-healthy", (*world).stackedEtcd, []state{
		{"healthy", "pass", "1 member healthy, 1 pod Ready", func(*world) {}},
		{"only the workload side", "pass", "healthy: 1 pod Ready", func(w *world) { w.management = nil }},
		{"only the management side", "pass", "1 member", func(w *world) { w.uncollected = workloadKinds }},
		{"a pod that has just restarted is no delay", "pass", "", func(w *world) {
			w.edit(pod, `status: {containerStatuses: [{restartCount: 1, state: {running: {startedAt: @219}}}]}`)
		}},
		{"a joining member is no delay", "pass", "1 member", func(w *world) {
			w.manage(machineYAML, "helm1", 3)
			w.edit("Machine/helm1", `metadata: {labels: {cluster.x-k8s.io/control-plane: ""}}, status: {nodeRef: null, conditions: [{type: EtcdMemberHealthy, status: Unknown}]}`)
		}},
		{"v1beta1's newer set wins", "pending", "alarm", func(w *world) {
			w.edit(cp, `status: {v1beta2: {conditions: [{type: EtcdClusterHealthy, status: "False", message: alarm}]}}`)
		}},
		{"the old condition", "pending", "alarm", func(w *world) {
			w.edit(cp, `status: {conditions: [{type: EtcdClusterHealthyCondition, status: "False", message: alarm}]}`)
		}},
		{"the pod knows before the conditions", "pending", "is not Ready", func(w *world) { w.edit(pod, `status: {conditions: null}`) }},
		{"no pod", "pending", "helm0 has no etcd pod", func(w *world) { w.remove(pod) }},
		{"no report yet", "pending", "nothing reports", func(w *world) { silent(w); w.uncollected = workloadKinds }},
		{"stale", "pending", "not being watched", func(w *world) { w.workloadError = "refused" }},
		{"managed", "skipped", "managed", func(w *world) { silent(w); w.edit(cp, `spec: {kubeadmConfigSpec: null}`) }},
		{"nothing collected", "skipped", "not collected", func(w *world) { w.management, w.uncollected = nil, []string{"Pod"} }},
		{"external", "skipped", "external", func(w *world) {
			w.remove(pod)
			w.edit(cp, `spec: {kubeadmConfigSpec: {clusterConfiguration: {etcd: {external: {endpoints: [a]}}}}}`)
		}},
	})
}

func TestRebootLock(t *testing.T) {
	locked := func(value string) func(*world) { return func(w *world) { w.locked(value) } }
	orphan := hold("lost0", 100, 0)
	expectStates(t, "reboot-lock", func(*world) {}, []state{
		{"no agent", "skipped", "no reboot agent", func(*world) {}},
		{"Nodes not collected", "skipped", "not collected", func(w *world) { w.locked(orphan); w.uncollected = []string{"Node"} }},
		{"free", "pass", "seatrial-reboot is free", func(w *world) { w.rebootAgent("seatrial-reboot", "") }},
		{"an empty list", "pass", "is free", locked(holds())},
		{"held", "pass", "held by Node deck0", locked(hold("deck0", 100, 0))},
		{"manual", "pass", "by hand", locked(`{"nodeID":"manual"}`)},
		{"expired", "pass", "expired", locked(hold("lost0", 100, time.Minute))},
		{"about to expire", "pending", "lost0", locked(hold("lost0", 100, 3*time.Minute))},
		{"just taken", "pending", "lost0", locked(hold("lost0", 215, 0))},
		{"its Machine is still there", "pending", "deck0", func(w *world) { w.locked(hold("deck0", 100, 0)); w.remove("Node/deck0") }},
		{"garbled", "pending", "cannot be read", locked("deck0")},
		{"another annotation is in use", "pass", "is free", func(w *world) {
			w.locked(orphan)
			w.edit("DaemonSet/kured", `spec: {template: {spec: {containers: [{args: [--lock-annotation, a/lock]}]}}}`)
		}},
		{"on another DaemonSet", "fail", "overlay/weft", func(w *world) {
			w.rebootAgent("night", `image: "example.test/kured:1", args: [--ds-name=weft, --lock-annotation=a/lock], env: [{name: KURED_DS_NAMESPACE, value: overlay}]`)
			w.edit("DaemonSet/weft", `metadata: {annotations: {a/lock: '%s'}}`, orphan)
		}},
		{"on no DaemonSet", "pending", "cannot be taken", func(w *world) { w.rebootAgent("kured", `args: [--ds-name=typo]`) }},
	})
}
