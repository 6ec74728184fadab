package diagnose_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// recorded is the healthy recording an hour on: it was complete at second 220, is changed at second 300, and is seen at second 3900.
type recorded struct {
	*world
	random *rand.Rand
}

var healthyRecording = sync.OnceValues(func() (*world, error) {
	s, err := snapshot.Load(snapshot.Files{Dir: "../../data/recordings/healthy"})
	if err != nil {
		return nil, err
	}
	stamp, shift := regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z`), at(220).Sub(s.Now()).Round(time.Second)
	w := &world{now: 3900, intent: s.Intent()}
	w.intent.Since = at(0)
	for side, objects := range map[*[]*object][]*object{&w.management: s.Management().All(), &w.workload: s.Workload().All()} {
		// These are most of its size, and bear on no healthy cluster.
		for _, o := range slices.DeleteFunc(objects, func(o *object) bool { return strings.Contains(o.GetKind(), "Role") || o.GetKind() == "Event" }) {
			raw, err := json.Marshal(o.Object)
			if err != nil {
				return nil, err
			}
			moved := &object{}
			if err := utiljson.Unmarshal([]byte(stamp.ReplaceAllStringFunc(string(raw), func(text string) string {
				then, _ := time.Parse(time.RFC3339, text) // the pattern lets nothing else through
				return then.Add(shift).Format("2006-01-02T15:04:05.000000Z")
			})), &moved.Object); err != nil {
				return nil, err
			}
			*side = append(*side, moved)
		}
	}
	return w, nil
})

func newRecorded(t *testing.T, seed int) recorded {
	original, err := healthyRecording()
	if err != nil {
		t.Fatal(err)
	}
	r := recorded{&world{t: t, now: original.now, intent: original.intent}, rand.New(rand.NewPCG(19, uint64(seed)))}
	for _, o := range original.management {
		r.management = append(r.management, o.DeepCopy())
	}
	for _, o := range original.workload {
		r.workload = append(r.workload, o.DeepCopy())
	}
	r.edit(r.all("Lease/"), `spec: {renewTime: @3899}`)
	return r
}

// all returns the objects whose KIND/NAME starts with a match of the pattern.
func (r recorded) all(pattern string) string {
	r.t.Helper()
	var refs []string
	matches := regexp.MustCompile("^(" + pattern + ")").MatchString
	for _, o := range slices.Concat(r.management, r.workload) {
		if ref := o.GetKind() + "/" + o.GetName(); matches(ref) {
			refs = append(refs, ref)
		}
	}
	if len(refs) == 0 {
		r.t.Fatalf("the recording has no %s", pattern)
	}
	return strings.Join(refs, " ")
}

func (r recorded) any(pattern string) string { return r.oneOf(r.all(pattern)) }

func (r recorded) oneOf(words string) string {
	choices := strings.Fields(words)
	return choices[r.random.IntN(len(choices))]
}

// says sets one condition, and keeps the others.
func (r recorded) says(ref, kind, status string) {
	fields := r.get(ref).Object["status"].(map[string]any)
	conditions, _ := fields["conditions"].([]any)
	conditions = slices.DeleteFunc(conditions, func(c any) bool { return c.(map[string]any)["type"] == kind })
	fields["conditions"] = append(conditions, map[string]any{"type": kind, "status": status, "reason": "Odd", "lastTransitionTime": at(300).Format(time.RFC3339)})
}

// joins adds a copy of the worker's Node, with an ID, a range and an address of its own.
func (r recorded) joins(name string, number int) string {
	node := r.get(r.all("Node/.*-md-")).DeepCopy()
	node.SetName(name)
	r.workload = append(r.workload, node)
	r.edit("Node/"+name, `spec: {providerID: "docker:////%s", podCIDR: 192.168.%[2]d.0/24, podCIDRs: null}, status: {addresses: [{type: InternalIP, address: 172.18.9.%[2]d}]}`, name, number)
	return "Node/" + name
}

func (r recorded) application(name, namespace, image string) string {
	r.run(podYAML, name+"-0", namespace, "StatefulSet", name, r.get(r.all("Node/.*-md-")).GetName(), image)
	r.edit("Pod/"+name+"-0", `metadata: {creationTimestamp: @3890}, spec: {hostNetwork: false}`)
	return "Pod/" + name + "-0"
}

const systemPods = "Pod/(coredns-6|kube-proxy|kube-controller-manager|kube-scheduler)"

// Each damage gives its code as the first cause. One with no code must only not pass.
var damages = []struct {
	name, code string
	apply      func(recorded)
}{
	{"a system pod crashes", "system-workload-failing", func(r recorded) { r.waiting(r.any(systemPods), "CrashLoopBackOff", "", 14) }},
	{"a system pod never starts", "system-workload-failing", func(r recorded) { r.waiting(r.any(systemPods), "ContainerCreating", "", 0) }},
	{"a system pod is not Ready", "system-workload-failing", func(r recorded) { r.says(r.any(systemPods), "Ready", "False") }},
	{"a static pod is gone", "system-workload-failing", func(r recorded) { r.remove(r.any("Pod/kube-(controller-manager|scheduler)")) }},
	{"a leader hangs", "system-workload-failing", func(r recorded) { r.edit(r.any("Lease/kube-"), `spec: {renewTime: @300}`) }},
	{"DNS is deleted", "system-workload-failing", func(r recorded) { r.remove(r.all("(Deployment|Pod)/coredns")) }},
	{"DNS is scaled to zero", "system-workload-failing", func(r recorded) {
		r.remove(r.all("Pod/coredns"))
		r.edit("Deployment/coredns", `spec: {replicas: 0}, status: {readyReplicas: null}`)
	}},
	{"DNS's Service selects nothing", "system-workload-failing", func(r recorded) { r.edit("Service/kube-dns", `spec: {selector: {k8s-app: dns}}`) }},
	{"DNS's Service is deleted", "system-workload-failing", func(r recorded) { r.remove("Service/kube-dns") }},
	{"kube-proxy leaves a Node out", "system-workload-failing", func(r recorded) {
		r.remove(r.any("Pod/kube-proxy"))
		r.edit("DaemonSet/kube-proxy", `status: {desiredNumberScheduled: 1, numberReady: 1, updatedNumberScheduled: 1}`)
	}},
	{"DNS's image is absent", "image-unavailable", func(r recorded) { r.waiting(r.all("Pod/coredns"), "ImagePullBackOff", "x: not found", 0) }},
	{"kube-proxy is deleted", "system-workload-failing", func(r recorded) { r.remove(r.all("(DaemonSet|Pod)/kube-proxy")) }},
	{"the CCM is deleted", "ccm-missing", func(r recorded) {
		r.remove(r.all("(Deployment|Pod)/seatrial-cloud"))
		r.edit("Lease/cloud-controller-manager", `spec: {renewTime: @300}`)
	}},
	{"the CCM is deleted, with its Lease", "", func(r recorded) { r.remove(r.all("(Deployment|Pod)/seatrial-cloud|Lease/cloud")) }},
	{"the CNI is deleted", "cni-missing", func(r recorded) { r.remove(r.all("(DaemonSet|Pod)/kube-flannel")) }},
	{"a Node is under pressure", "node-unhealthy", func(r recorded) {
		r.says(r.any("Node/smoke"), r.oneOf("MemoryPressure DiskPressure PIDPressure KernelDeadlock"), "True")
	}},
	{"a Node is never deleted", "node-unhealthy", func(r recorded) {
		r.edit(r.any("Node/smoke"), `metadata: {deletionTimestamp: @300, finalizers: [a.test/b]}`)
	}},
	{"a kubelet is silent", "node-unhealthy", func(r recorded) { r.edit(r.any("Lease/smoke"), `spec: {renewTime: @300}`) }},
	{"every kubelet is silent", "node-unhealthy", func(r recorded) { r.edit(r.all("Lease/smoke"), `spec: {renewTime: @300}`) }},
	{"a Node is NotReady", "unknown", func(r recorded) { r.says(r.any("Node/smoke"), "Ready", "False") }},
	{"two Nodes share a range", "pod-cidr-mismatch", func(r recorded) {
		r.edit(r.all("Node/.*-md-"), `spec: {podCIDR: %s, podCIDRs: null}`, r.oneOf("192.168.0.0/24 192.168.0.128/25 192.168.0.0/23"))
	}},
	{"two pods share an address", "pod-cidr-mismatch", func(r recorded) { r.edit(r.all("Pod/coredns"), `status: {podIP: 192.168.0.77}`) }},
	{"an object is not Ready", "not-converged", func(r recorded) {
		r.says(r.any("(Machine|DevMachine|DevCluster|KubeadmConfig)/smoke"), "Ready", r.oneOf("False Unknown"))
	}},
	{"a summary hides a condition", "not-converged", func(r recorded) {
		r.says(r.any("(Cluster|Machine|KubeadmControlPlane)/smoke"), r.oneOf("RemoteConnectionProbe HealthCheckSucceeded ControlPlaneComponentsHealthy"), "False")
	}},
	{"a group is not Available", "not-converged", func(r recorded) { r.says(r.any("(KubeadmControlPlane|MachineDeployment)/smoke"), "Available", "False") }},
	{"a change never ends", "not-converged", func(r recorded) {
		r.says(r.any("(Cluster|KubeadmControlPlane|MachineDeployment|MachineSet)/smoke"), r.oneOf("RollingOut ScalingUp ScalingDown Remediating"), "True")
	}},
	{"a Machine is outdated", "not-converged", func(r recorded) { r.says(r.any("Machine/"), "UpToDate", "False") }},
	{"an upgrade never starts", "not-converged", func(r recorded) { r.edit(r.any("KubeadmControlPlane/"), `spec: {version: v1.34.9}`) }},
	{"a kubelet has another patch", "", func(r recorded) { r.edit(r.any("Node/smoke"), `status: {nodeInfo: {kubeletVersion: v1.34.1}}`) }},
	{"an edit is never seen", "", func(r recorded) {
		r.edit(r.any("(Cluster|KubeadmControlPlane|MachineDeployment|MachineSet|Machine|KubeadmConfig)/smoke"), `metadata: {generation: 9}`)
	}},
	{"an object is never deleted", "not-converged", func(r recorded) {
		r.edit(r.any("(KubeadmControlPlane|MachineDeployment|MachineSet|DevMachine|DevCluster|KubeadmConfig)/smoke"), `metadata: {deletionTimestamp: @300, finalizers: [a.test/b]}`)
	}},
	{"an object is gone", "", func(r recorded) { r.remove(r.any("(KubeadmControlPlane|DevMachine|DevCluster)/smoke")) }},
	{"all of a kind are gone", "", func(r recorded) { r.uncollected = []string{r.oneOf("KubeadmControlPlane DevMachine DevCluster")} }},
	{"a surplus hides a lack", "not-converged", func(r recorded) {
		r.edit(r.all("MachineDeployment/smoke"), `spec: {replicas: 0}`)
		r.manage(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: gpu, namespace: %[1]s}, spec: {clusterName: %[1]s, replicas: 1}}`, r.management[0].GetNamespace())
	}},
}

// noises are what healthy clusters have. Each gives its warning, if it has one.
var noises = []struct {
	name, warning string
	apply         func(recorded)
}{
	{"an application crashes", "", func(r recorded) {
		r.waiting(r.application("shop", r.oneOf("default kube-system"), "a.test/shop:1"), "CrashLoopBackOff", "", 9)
	}},
	{"a guest cluster's DNS crashes", "", func(r recorded) {
		r.waiting(r.application("coredns", "guest", "a.test/coredns:1"), "CrashLoopBackOff", "", 9)
	}},
	{"old restarts", "", func(r recorded) {
		r.edit(r.any("Pod/(kube-|etcd|seatrial)"), `status: {containerStatuses: [{name: main, ready: true, restartCount: 7, state: {running: {startedAt: @200}},
			lastState: {terminated: {exitCode: 1, startedAt: @190, finishedAt: @191}}}]}`)
	}},
	{"an old Event", "", func(r recorded) {
		r.run(`{apiVersion: v1, kind: Event, metadata: {name: old, namespace: kube-system}, type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: @100,
			involvedObject: {kind: Pod, name: %s}}`, r.get(r.any("Pod/coredns-6")).GetName())
	}},
	{"an evicted pod is kept", "", func(r recorded) {
		r.run(podYAML, "coredns-1-evicted", "kube-system", "ReplicaSet", "coredns-1", r.get(r.any("Node/smoke")).GetName(), "a.test/coredns:1")
		r.edit("Pod/coredns-1-evicted", `status: {phase: Failed, reason: Evicted, conditions: null}`)
	}},
	{"a DNS replica has no room", "", func(r recorded) {
		r.run(podYAML, "coredns-1-spare", "kube-system", "ReplicaSet", "coredns-1", `""`, "a.test/coredns:1")
		r.edit("Pod/coredns-1-spare", `status: {phase: Pending, containerStatuses: null, conditions: [{type: PodScheduled, status: "False"}]}`)
	}},
	{"a kube-proxy for Windows", "", func(r recorded) {
		r.run(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: kube-proxy-windows, namespace: kube-system}}`)
	}},
	{"a cordon", "", func(r recorded) { r.edit(r.any("Node/.*-cp-"), `spec: {unschedulable: true}`) }},
	{"a fast clock", "", func(r recorded) { r.edit(r.any("Lease/smoke"), `spec: {renewTime: @%s}`, r.oneOf("3990 4500 9000")) }},
	{"a slow clock", "", func(r recorded) { r.edit(r.any("Lease/smoke.*-md-"), `spec: {renewTime: @3700}`) }},
	{"old Leases", "", func(r recorded) {
		for _, name := range []string{"apiserver-gone", "cloud-provider-extraction-migration", "an-operator"} {
			r.run(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: %s, namespace: kube-system}, spec: {holderIdentity: a, renewTime: @100}}`, name)
		}
	}},
	{"a virtual Node", "", func(r recorded) {
		r.edit(r.joins("virtual", 8), `metadata: {labels: {%s}}, status: {nodeInfo: {kubeletVersion: v1.19.10-vk}}`, r.oneOf(`"type":"virtual-kubelet" "eks.amazonaws.com/compute-type":"fargate"`))
	}},
	{"a condition of a vendor's own", "", func(r recorded) { r.says(r.any("Node/smoke"), "SysctlChanged", "True") }},
	{"no update is available", "", func(r recorded) { r.says(r.all("Cluster/"), "UpdatesAvailable", "False") }},
	{"an empty group", "", func(r recorded) {
		r.manage(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: %s, metadata: {name: idle, namespace: %[2]s}, spec: {clusterName: %[2]s, replicas: 0},
			status: {conditions: [{type: Ready, status: "False"}]}}`, r.oneOf("MachineDeployment MachineSet MachinePool"), r.management[0].GetNamespace())
	}},
	{"a pause", "paused", func(r recorded) {
		cluster := r.all("Cluster/")
		r.edit(cluster, `metadata: {generation: %d}, spec: {paused: true}`, r.get(cluster).GetGeneration()+1)
	}},
	{"certificates near their end", "certificate-expiring", func(r recorded) {
		r.edit(r.all("Machine/.*-cp-"), `status: {certificatesExpiryDate: @%s}`, r.oneOf("1000 900000"))
	}},
	{"a taint is left", "node-tainted", func(r recorded) {
		r.edit(r.all("Node/.*-md-"), `spec: {taints: [{key: %s, effect: NoSchedule}]}`, r.oneOf("node.cilium.io/agent-not-ready node.cloudprovider.kubernetes.io/shutdown"))
	}},
	{"an API service is down", "api-service-unavailable", func(r recorded) {
		r.run(`{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io},
			status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints, lastTransitionTime: @300}]}}`)
	}},
}

// noisy adds about a third of the noises, and returns their warnings.
func (r recorded) noisy() (names, warnings []string) {
	for _, noise := range noises {
		if r.random.IntN(3) == 0 {
			noise.apply(r)
			names, warnings = append(names, noise.name), append(warnings, noise.warning)
		}
	}
	return names, slices.DeleteFunc(warnings, func(code string) bool { return code == "" })
}

func TestNoDamagedRecordingPasses(t *testing.T) {
	for i, damage := range damages {
		t.Run(damage.name, func(t *testing.T) {
			t.Parallel()
			for round := range 4 {
				r := newRecorded(t, 100*i+round)
				var noise []string
				// The first round is a cell's, in which nothing else goes on.
				if round > 0 {
					r.intent = snapshot.Intent{}
				}
				if round > 1 {
					noise, _ = r.noisy()
				}
				if round > 0 {
					r.application("busy", "default", "a.test/busy:1")
				}
				damage.apply(r)
				j := diagnose.Judge(r.snapshot())
				if j.Verdict == diagnose.Pass || damage.code != "" && (len(j.Causes) == 0 || j.Causes[0].Code != damage.code) {
					t.Fatalf("round %d, with %q: want %s, got %s", round, noise, damage.code, show(t, j))
				}
			}
		})
	}
}

func TestANoisyRecordingPasses(t *testing.T) {
	for seed := range 30 {
		r := newRecorded(t, seed)
		if seed%3 > 0 {
			r.intent = snapshot.Intent{}
		}
		noise, warnings := r.noisy()
		if j := diagnose.Judge(r.snapshot()); j.Verdict != diagnose.Pass || !slices.Equal(codes(j.Warnings), warnings) {
			t.Fatalf("seed %d, with %q: want a pass with %v, got %s", seed, noise, warnings, show(t, j))
		}
	}
}

func TestWhatIsMeantPassesWithAWarning(t *testing.T) {
	outdated := func(r recorded) {
		r.says(r.all("Machine/.*-md-"), "UpToDate", "False")
		for _, ref := range strings.Fields(r.all("(Cluster|MachineDeployment)/")) {
			r.says(ref, "RollingOut", "True")
		}
	}
	for name, tc := range map[string]struct {
		warnings string
		apply    func(recorded)
	}{
		"a paused rollout": {"[paused]", func(r recorded) { outdated(r); r.edit(r.all("MachineDeployment/"), `spec: {paused: true}`) }},
		"a rollout on delete": {"[paused]", func(r recorded) {
			outdated(r)
			r.edit(r.all("MachineDeployment/"), `spec: {rollout: {strategy: {type: OnDelete}}}`)
		}},
		"a deferred upgrade": {"[paused]", func(r recorded) {
			r.edit(r.all("Cluster/"), `spec: {topology: {version: v1.35.0}},
				status: {conditions: [{type: Available, status: "True"}, {type: TopologyReconciled, status: "False", reason: MachineDeploymentsUpgradeDeferred}]}`)
			r.edit(r.all("MachineDeployment/"), `metadata: {labels: {topology.cluster.x-k8s.io/owned: ""}}`)
		}},
		"a Node with no Machine": {"[node-without-machine]", func(r recorded) { r.edit(r.joins("stray", 9), `metadata: {labels: {kubernetes.io/os: windows}}`) }},
		"an upgrade in place": {"[]", func(r recorded) {
			r.intent.KubernetesVersion = "v1.34.5"
			r.edit(r.all("Node/"), `status: {nodeInfo: {kubeletVersion: v1.34.5}}`)
			// As Cluster API v1.14 was seen to say of one.
			for machine := range strings.FieldsSeq(r.all("Machine/")) {
				r.says(machine, "UpToDate", "False")
			}
			for _, group := range []string{"Cluster/", "KubeadmControlPlane/", "MachineDeployment/"} {
				r.says(r.all(group), "RollingOut", "True")
			}
			for _, group := range []string{"KubeadmControlPlane/", "MachineDeployment/", "MachineSet/"} {
				r.says(r.all(group), "MachinesUpToDate", "False")
				r.edit(r.all(group), `status: {upToDateReplicas: 0}`)
			}
		}},
		"a managed service's own patch": {"[]", func(r recorded) {
			plane := r.get(r.all("KubeadmControlPlane/"))
			plane.SetKind("TinManagedControlPlane")
			r.edit(r.all("Cluster/"), `spec: {controlPlaneRef: {kind: TinManagedControlPlane}}`)
			r.edit(r.all("Node/"), `status: {nodeInfo: {kubeletVersion: v1.34.1-tin-5}}`)
		}},
	} {
		r := newRecorded(t, 0)
		r.intent = snapshot.Intent{}
		tc.apply(r)
		if j := diagnose.Judge(r.snapshot()); j.Verdict != diagnose.Pass || fmt.Sprint(codes(j.Warnings)) != tc.warnings {
			t.Errorf("%s: want a pass with %s, got %s", name, tc.warnings, show(t, j))
		}
	}
}
