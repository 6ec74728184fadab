package diagnose_test

const clusterYAML = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: ketch, namespace: harbour, labels: {fleet: ketch}, creationTimestamp: @0}
spec:
  clusterNetwork: {pods: {cidrBlocks: [10.40.0.0/16]}}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: ketch-cp}
status:
  conditions:
  - {type: Available, status: "True", lastTransitionTime: @120}
  - {type: ControlPlaneInitialized, status: "True", lastTransitionTime: @80}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: ketch-cp, namespace: harbour, creationTimestamp: @0}
spec: {replicas: 1, version: v1.34.3, machineTemplate: {}}
status: {conditions: [{type: Available, status: "True"}]}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: ketch-md, namespace: harbour, creationTimestamp: @0}
spec: {clusterName: ketch, replicas: 1, template: {spec: {version: v1.34.3}}}
status: {conditions: [{type: Available, status: "True"}]}
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata: {name: cargo, namespace: harbour, creationTimestamp: @0}
spec: {clusterSelector: {matchLabels: {fleet: ketch}}, resources: [{kind: Secret, name: cargo}]}
status: {conditions: [{type: ResourcesApplied, status: "True", lastTransitionTime: @80}]}
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata: {name: ketch, namespace: harbour, creationTimestamp: @0}
spec: {bindings: [{clusterResourceSetName: cargo, resources: [{kind: Secret, name: cargo, applied: true, lastAppliedTime: @80}]}]}
---
apiVersion: v1
kind: Secret
metadata: {name: cargo, namespace: harbour}
type: addons.cluster.x-k8s.io/resource-set
data: {all.yaml: %s}
`

// machineYAML takes a name and a number.
const machineYAML = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: %[1]s, namespace: harbour, creationTimestamp: @10, labels: {cluster.x-k8s.io/cluster-name: ketch}}
spec:
  providerID: tin:////%[1]s
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: TinMachine, name: %[1]s}
status: {phase: Running, nodeRef: {name: %[1]s}, addresses: [{type: InternalIP, address: 192.0.2.%[2]d}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: TinMachine
metadata: {name: %[1]s, namespace: harbour, creationTimestamp: @10}
spec: {providerID: "tin:////%[1]s"}
status: {ready: true}
`

// nodeYAML takes a name, a number and the second at which the Node joined.
const nodeYAML = `
apiVersion: v1
kind: Node
metadata:
  name: %[1]s
  creationTimestamp: @%[3]d
  labels: {kubernetes.io/os: linux}
  managedFields: [{manager: tin-ccm, time: @100, fieldsV1: {"f:spec": {"f:providerID": {}}}}]
spec: {providerID: "tin:////%[1]s", podCIDR: 10.40.%[2]d.0/24}
status:
  addresses: [{type: InternalIP, address: 192.0.2.%[2]d}]
  nodeInfo: {kubeletVersion: v1.34.3}
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: @100}
  - {type: NetworkUnavailable, status: "False", lastTransitionTime: @100}
`

// podYAML takes a name, a namespace, its owner's kind and name, a Node and an image.
const podYAML = `
apiVersion: v1
kind: Pod
metadata:
  name: %[1]s
  namespace: %[2]s
  creationTimestamp: @90
  labels: {app: %[4]s}
  ownerReferences: [{kind: %[3]s, name: %[4]s, controller: true}]
spec: {nodeName: %[5]s, hostNetwork: true, containers: [{name: main, image: "%[6]s"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: @95}]
  containerStatuses: [{name: main, ready: true, state: {running: {startedAt: @95}}}]
`

const ccmYAML = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: skyhook, namespace: kube-system, creationTimestamp: @80}
spec:
  replicas: 1
  template:
    spec:
      serviceAccountName: skyhook
      nodeSelector: {node-role.kubernetes.io/control-plane: ""}
      tolerations: [{operator: Exists}]
      containers: [{name: main, image: "example.test/cloud-controller-manager:v1.34.1", args: [--cloud-provider=tin]}]
status: {readyReplicas: 1, updatedReplicas: 1}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: skyhook}
rules: [{apiGroups: ["", coordination.k8s.io], resources: [nodes, leases], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: skyhook}
roleRef: {kind: ClusterRole, name: skyhook}
subjects: [{kind: ServiceAccount, name: skyhook, namespace: kube-system}]
`

const addonsYAML = `
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: cloud-controller-manager, namespace: kube-system}
spec: {holderIdentity: helm0_1, leaseDurationSeconds: 15, renewTime: @219}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: helm0, namespace: kube-node-lease}
spec: {holderIdentity: helm0, renewTime: @219}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: weft, namespace: overlay, creationTimestamp: @62}
spec:
  template:
    spec:
      containers: [{name: main, image: "example.test/flannel:v0.28.0"}]
      volumes: [{name: config, configMap: {name: weft}}]
status: {desiredNumberScheduled: 2, numberReady: 2, updatedNumberScheduled: 2}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: weft, namespace: overlay}
data: {net-conf.json: '{"Network": "10.40.0.0/16"}'}
`
