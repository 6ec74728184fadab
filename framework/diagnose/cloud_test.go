package diagnose_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const (
	ccmLog       = "kube-system/skyhook-5d-a"
	cloudTaint   = "node.cloudprovider.kubernetes.io/uninitialized"
	capiTaint    = "node.cluster.x-k8s.io/uninitialized"
	notReady     = "node.kubernetes.io/not-ready"
	externalArgs = `{nodeRegistration: {kubeletExtraArgs: [{name: cloud-provider, value: external}]}}`
)

func (w *world) syncFails(node, why string) {
	w.uninitialised()
	w.logs[ccmLog] = fmt.Sprintf("E0102 node_controller.go:244] \"Unhandled Error\" err=\"error syncing '%[1]s': failed to get instance metadata for node %[1]s: %s, requeuing\"\n", node, why)
}

func (w *world) bootstrappedBy(machine, spec string) {
	w.manage(`{apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: {name: %s, namespace: harbour, labels: {cluster.x-k8s.io/cluster-name: ketch}}, spec: {%s}}`, machine, spec)
	w.edit("Machine/"+machine, `spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: %s}}}`, machine)
}

func (w *world) skippedWorker() {
	w.unavailable()
	w.edit("Machine/deck0", `status: {phase: Provisioned, nodeRef: null}`)
	w.edit("Node/deck0", `metadata: {managedFields: null}, spec: {providerID: null}`)
}

func (w *world) tolerating(ref string, hostNetwork bool, keys ...string) {
	var list []string
	for _, key := range keys {
		list = append(list, "{key: "+key+", operator: Exists}")
	}
	w.edit(ref, `spec: {template: {spec: {hostNetwork: %t, tolerations: [%s]}}}`, hostNetwork, strings.Join(list, ", "))
}

// unstarted is a cluster in which neither the CCM nor the CNI has a pod on a Node.
func (w *world) unstarted() {
	w.leaderless()
	w.networkless()
	w.remove("Pod/weft-helm0 Pod/weft-deck0")
	w.edit(ccmPod, `spec: {nodeName: null}, status: {conditions: [{type: PodScheduled, status: "False"}], containerStatuses: null}`)
	taints := fmt.Sprintf("{key: %s, effect: NoSchedule}, {key: %s, effect: NoSchedule}", cloudTaint, notReady)
	w.edit("Node/helm0", `spec: {taints: [%s]}`, taints)
	w.edit("Node/deck0", `spec: {taints: [%s, {key: %s, effect: NoSchedule}]}`, taints, capiTaint)
}

func (w *world) pendingDNS() {
	w.run(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: coredns, namespace: kube-system}, spec: {template: {spec: {containers: [{name: dns}]}}}}`)
}

func (w *world) twinNode() {
	w.run(nodeYAML, "deck9", 9, 100)
	w.edit("Node/deck9", `spec: {providerID: "tin:////deck0"}`)
}

func (w *world) subnets(workers string) {
	w.edit("Cluster/ketch", `spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: TinCluster, name: ketch}}`)
	w.manage(`{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: TinCluster, metadata: {name: ketch, namespace: harbour, labels: {cluster.x-k8s.io/cluster-name: ketch}},
  spec: {networkSpec: {subnets: [{role: control-plane, cidrBlocks: [192.0.2.0/24]}, {role: node, cidrBlocks: [%s]}]}}}`, workers)
}

func init() {
	faults = append(faults, []fault{
		{"two Nodes share an ID", "provider-id-duplicate", "Node deck0 and Node deck9", (*world).twinNode},
		{"two Nodes share an ID, seen alone", "provider-id-duplicate", "tin:////deck0", func(w *world) { w.twinNode(); w.uncollected = managementKinds }},
		{"two Machines share an ID", "provider-id-duplicate", "same provider ID tin:////helm0", func(w *world) {
			w.edit("Machine/deck0 TinMachine/deck0", `spec: {providerID: "tin:////helm0"}`)
		}},
		{"a Node is claimed twice", "provider-id-duplicate", "claim the same Node", func(w *world) { w.edit("Machine/deck0", `status: {nodeRef: {name: helm0}}`) }},
		{"the cloud has no such instance", "ccm-instance-not-found", "no instance for Node deck0", func(w *world) { w.syncFails("deck0", "instance not found") }},
		{"the cloud has no such server", "ccm-instance-not-found", "deck0", func(w *world) { w.syncFails("deck0", "no matching server found for node 'deck0'") }},
		{"the cloud says nothing of an instance", "ccm-instance-not-found", "nil metadata", func(w *world) {
			w.uninitialised()
			w.logs[ccmLog] = "I0102 Skip sync node helm0 because cloud provided nil metadata"
		}},
		{"the CCM deleted a new Node", "ccm-instance-not-found", "has deleted", func(w *world) {
			w.withoutWorker()
			w.run(`{apiVersion: v1, kind: Event, metadata: {name: e, namespace: default}, lastTimestamp: @100, involvedObject: {kind: Node, name: deck0},
  message: Deleting node deck0 because it does not exist in the cloud provider}`)
		}},
		{"the cloud refuses the CCM", "ccm-failing", "401", func(w *world) { w.syncFails("deck0", "401 Unauthorized") }},
		{"a cell's CCM has just missed its Secret", "ccm-failing", "keys", func(w *world) {
			w.asCell()
			w.leaderless()
			w.now = 120
			w.waiting(ccmPod, "CreateContainerConfigError", `secret "keys" not found`, 0)
		}},
		{"a join is not external", "kubelet-not-external", "spec.joinConfiguration.nodeRegistration.kubeletExtraArgs", func(w *world) { w.skippedWorker(); w.bootstrappedBy("deck0", "") }},
		{"a Node has neither taint nor ID", "kubelet-not-external", "deck0", (*world).skippedWorker},
		{"the provider hides an init that is not external", "kubelet-not-external", "initConfiguration", func(w *world) {
			w.asCell()
			w.bootstrappedBy("helm0", "initConfiguration: {nodeRegistration: {name: x}}")
			w.edit("Node/helm0", `metadata: {managedFields: [{manager: manager, time: @100, fieldsV1: {"f:spec": {"f:providerID": {}}}}]}`)
		}},
		{"the cloud taint was removed by hand", "ccm-bypassed", "something has removed", func(w *world) { w.skippedWorker(); w.bootstrappedBy("deck0", "joinConfiguration: "+externalArgs) }},
		{"the CNI waits for the cloud taint", "addon-deadlock", "does not tolerate " + cloudTaint, func(w *world) {
			w.unstarted()
			w.tolerating("Deployment/skyhook", true, cloudTaint)
			w.tolerating("DaemonSet/weft", true, notReady)
			w.now = 1200
		}},
		{"the CNI waits for Cluster API's taint", "addon-deadlock", "Cluster API's taint, not the cloud's", func(w *world) {
			w.unstarted()
			w.edit("Deployment/skyhook", `spec: {template: {spec: {nodeSelector: null}}}`)
			w.edit("Node/helm0", `spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}, {key: %s, effect: NoSchedule}]}`, cloudTaint)
			w.tolerating("Deployment/skyhook", false, cloudTaint, capiTaint, notReady)
			w.tolerating("DaemonSet/weft", true, cloudTaint, notReady)
		}},
		{"the CCM waits for DNS", "addon-deadlock", "waits for cluster DNS", func(w *world) {
			w.leaderless()
			w.pendingDNS()
			w.waiting(ccmPod, "CrashLoopBackOff", "", 4)
			w.logs[ccmLog] = "F0102 dial tcp: lookup api.example.test on 10.96.0.10:53: read udp: connection refused"
		}},
		{"the CCM fails while DNS waits", "ccm-failing", "bad token", func(w *world) {
			w.leaderless()
			w.pendingDNS()
			w.waiting(ccmPod, "CrashLoopBackOff", "", 4)
			w.logs[ccmLog] = "F0102 bad token"
		}},
		{"a Node has the virtual IP", "node-address-wrong", "virtual IP", func(w *world) {
			w.edit("Machine/deck0", `metadata: {labels: {cluster.x-k8s.io/control-plane: ""}}`)
			w.edit("Cluster/ketch", `spec: {controlPlaneEndpoint: {host: 192.0.2.50}}`)
			w.edit("Node/helm0", `status: {addresses: [{type: InternalIP, address: 192.0.2.50}]}`)
			w.edit("Machine/helm0", `status: {addresses: [{type: ExternalIP, address: 192.0.2.1}, {type: ExternalIP, address: 192.0.2.50}]}`)
		}},
		{"a worker is in the control plane's subnet", "node-address-wrong", "worker subnet 198.51.100.0/24", func(w *world) { w.subnets("198.51.100.0/24") }},
		{"the cloud does not know the node-ip", "node-address-wrong", "node-ip", func(w *world) { w.syncFails("deck0", `provided node ip for node "deck0" is not valid`) }},
	}...)
}

func TestCloudLookalikesHaveNoCause(t *testing.T) {
	for name, apply := range map[string]func(*world){
		"a reused host's old Machine is leaving": func(w *world) {
			w.manage(machineYAML, "deck9", 2)
			w.edit("Machine/deck9", `metadata: {deletionTimestamp: @210}, spec: {providerID: "tin:////deck0"}, status: {nodeRef: {name: deck0}}`)
		},
		"a pool has Machines": func(w *world) {
			w.pooled("tin:////deck0")
			w.manage(machineYAML, "deck0", 2)
			w.edit("Machine/deck0", `metadata: {labels: {cluster.x-k8s.io/pool-name: shoal}}`)
		},
		"another Node had no instance":   func(w *world) { w.syncFails("deck01", "instance not found") },
		"a new instance is not yet seen": func(w *world) { w.syncFails("deck0", "instance not found"); w.now = 110 },
		"the instance was found later": func(w *world) {
			w.syncFails("deck0", "instance not found")
			w.logs[ccmLog] += "I0102 Successfully initialized node deck0 with cloud provider"
		},
		"the node image has the flag": func(w *world) { w.bootstrappedBy("deck0", "") },
		"the CCM only makes balancers": func(w *world) {
			w.skippedWorker()
			w.edit("Deployment/skyhook", `spec: {template: {spec: {containers: [{name: main, args: [--cloud-provider=tin, "--controllers=*,-cloud-node"]}]}}}`)
		},
		"only the CCM waits": func(w *world) {
			w.unstarted()
			w.tolerating("Deployment/skyhook", false, cloudTaint)
			w.tolerating("DaemonSet/weft", true, cloudTaint, notReady)
		},
		"only the CNI waits": func(w *world) {
			w.unstarted()
			w.tolerating("Deployment/skyhook", true, cloudTaint, notReady)
			w.tolerating("DaemonSet/weft", true)
		},
		"the endpoint is the one Node's address": func(w *world) { w.edit("Cluster/ketch", `spec: {controlPlaneEndpoint: {host: 192.0.2.1}}`) },
		"roles share a subnet":                   func(w *world) { w.subnets("192.0.2.0/24") },
		"a Node that is down has an old address": func(w *world) {
			w.edit("Node/deck0", `status: {addresses: [{type: InternalIP, address: 192.0.2.1}], conditions: [{type: Ready, status: Unknown, lastTransitionTime: @210}]}`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := healthy(t)
			apply(w)
			if j := diagnose.Judge(w.snapshot()); len(j.Causes) > 0 {
				t.Error(show(t, j))
			}
		})
	}
}

func TestCloudMistakesAreForeseen(t *testing.T) {
	join := func(text string) func(*world) {
		return func(w *world) { w.edit("KubeadmControlPlane/ketch-cp", `spec: {kubeadmConfigSpec: {%s}}`, text) }
	}
	for name, tc := range map[string]struct {
		want  string
		apply func(*world)
	}{
		"sound":   {"", func(*world) {}},
		"no join": {"kubelet-not-external?", join("joinConfiguration: null")},
		"no join for three": {"kubelet-not-external", func(w *world) {
			join("joinConfiguration: null")(w)
			w.edit("KubeadmControlPlane/ketch-cp", `spec: {replicas: 3}`)
		}},
		"an ID of its own": {"kubelet-not-external?", join("joinConfiguration: {nodeRegistration: {kubeletExtraArgs: {provider-id: x}}}")},
		"no CCM is meant":  {"", func(w *world) { join("joinConfiguration: null")(w); w.intent.NoCCM = true }},
		"only kube-vip": {"", func(w *world) {
			join("joinConfiguration: null, initConfiguration: null")(w)
			w.onlyKubeVIP()
		}},
		"the older shape":  {"", join("joinConfiguration: {nodeRegistration: {kubeletExtraArgs: {cloud-provider: external}}}")},
		"in-tree":          {"kubelet-not-external", join("joinConfiguration: {nodeRegistration: {kubeletExtraArgs: {cloud-provider: aws}}}")},
		"a variable":       {"", join(`joinConfiguration: {nodeRegistration: {kubeletExtraArgs: {cloud-provider: "${FLAG}"}}}`)},
		"a file may do it": {"kubelet-not-external?", join("joinConfiguration: {nodeRegistration: null}, files: [{path: /etc/default/kubelet}]")},
		"no cloud at all": {"", func(w *world) {
			join("joinConfiguration: null, initConfiguration: null")(w)
			w.remove("Deployment/skyhook")
		}},
		"a cycle": {"addon-deadlock", func(w *world) {
			w.tolerating("Deployment/skyhook", true, cloudTaint, "node-role.kubernetes.io/control-plane")
		}},
		"cluster DNS": {"addon-deadlock?", func(w *world) {
			w.edit("Deployment/skyhook", `spec: {template: {spec: {dnsPolicy: ClusterFirstWithHostNet}}}`)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := healthy(t)
			w.remove("Node/helm0 Node/deck0 Machine/helm0 Machine/deck0 Pod/weft-helm0 Pod/weft-deck0 " + ccmPod)
			join("initConfiguration: " + externalArgs + ", joinConfiguration: " + externalArgs)(w)
			w.edit("Deployment/skyhook DaemonSet/weft", `spec: {template: {spec: {hostNetwork: true}}}`)
			tc.apply(w)
			var got []string
			for _, m := range diagnose.Foresee(w.snapshot()) {
				if m.Code == "kubelet-not-external" || m.Code == "addon-deadlock" {
					got = append(got, m.Code+map[bool]string{true: "?"}[m.Warning])
					t.Log(m.Message, m.Fix)
				}
			}
			if strings.Join(got, " ") != tc.want {
				t.Errorf("got %v, want %q", got, tc.want)
			}
		})
	}
}
