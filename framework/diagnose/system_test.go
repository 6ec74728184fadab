package diagnose_test

import (
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

func (w *world) withProxy() {
	w.run(podYAML, "kube-proxy-a", "kube-system", "DaemonSet", "kube-proxy", "helm0", "example.test/kube-proxy:v1.34.3")
}

func init() {
	faults = append(faults, []fault{
		{"kube-proxy crashes, and so the CCM does", "system-workload-failing", "no iptables", func(w *world) {
			w.withProxy()
			w.leaderless()
			w.waiting("Pod/kube-proxy-a "+ccmPod, "CrashLoopBackOff", "", 4)
			w.logs["kube-system/kube-proxy-a"] = "E0102 no iptables\n"
		}},
		{"DNS gets no network", "system-workload-failing", `failed to find plugin "bridge"`, func(w *world) {
			w.run(podYAML, "coredns-5-a", "kube-system", "ReplicaSet", "coredns-5", "helm0", "example.test/coredns:1")
			w.edit("Pod/coredns-5-a", `spec: {hostNetwork: false}`)
			w.waiting("Pod/coredns-5-a", "ContainerCreating", "", 0)
			w.run(`{apiVersion: v1, kind: Event, metadata: {name: a, namespace: kube-system}, type: Warning, reason: FailedCreatePodSandBox,
				message: 'failed to find plugin "bridge"', involvedObject: {kind: Pod, name: coredns-5-a}}`)
		}},
		{"a Node's disk is full", "node-unhealthy", "DiskPressure=True", func(w *world) {
			w.asCell()
			w.edit("Node/deck0", `status: {conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True", lastTransitionTime: @200}]}`)
		}},
		{"an upgrade is stuck", "not-converged", "asks for v1.34.9", func(w *world) {
			w.intent.StallSeconds = 90
			w.edit("Machine/helm0", `spec: {version: v1.34.3}`)
			w.edit("KubeadmControlPlane/ketch-cp", `spec: {version: v1.34.9}`)
		}},
	}...)
}

func TestASystemPodMayCrashWhileItsNodeComesBack(t *testing.T) {
	w := healthy(t)
	w.withProxy()
	w.waiting("Pod/kube-proxy-a", "CrashLoopBackOff", "", 4)
	w.edit("Node/helm0", `status: {conditions: [{type: Ready, status: "True", lastTransitionTime: @200}]}`)
	if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Inconclusive || !j.Next.Equal(at(290)) {
		t.Errorf("next %v in %s", j.Next, show(t, j))
	}
}
