---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:14:42Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: addon-deadlock-899kw
    seatrial.dev/cluster: addon-deadlock-899kw
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  resourceVersion: "3259"
  uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 10.128.0.0/12
  controlPlaneEndpoint:
    host: 172.18.0.4
    port: 6443
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: addon-deadlock-899kw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment addon-deadlock-899kw-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:15:51Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:14:45Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:15:52Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:14:46Z"
    message: '* MachineDeployment addon-deadlock-899kw-md: 0 available replicas, at
      least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is
      1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:15:07Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:15:32Z"
    message: |-
      * Machine addon-deadlock-899kw-cp-8jqsm:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:16:03Z"
    message: |-
      * Machine addon-deadlock-899kw-md-sbvnr-x4b9j:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-md-sbvnr-x4b9j to exist
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 0
    desiredReplicas: 1
    readyReplicas: 0
    replicas: 1
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:14:43Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:15:52Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:14:43Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:14:45Z"
        status: "True"
        type: InfrastructureReady
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 2
  phase: Provisioned
  workers:
    availableReplicas: 0
    desiredReplicas: 1
    readyReplicas: 0
    replicas: 1
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T21:14:43Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: addon-deadlock-899kw-cloud-provider
  namespace: addon-deadlock-899kw
  resourceVersion: "3193"
  uid: 623cc950-4351-4a9b-9e06-cc1bfd949ae6
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: addon-deadlock-899kw
  resources:
  - kind: Secret
    name: addon-deadlock-899kw-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:15:54Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:15:54Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T21:14:43Z"
  generation: 3
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: addon-deadlock-899kw-cloud-provider
    uid: 623cc950-4351-4a9b-9e06-cc1bfd949ae6
  resourceVersion: "3190"
  uid: 696ede88-bdbc-496c-9a41-8f83755eb04c
spec:
  bindings:
  - clusterResourceSetName: addon-deadlock-899kw-cloud-provider
    resources:
    - applied: true
      hash: sha256:6820e2fc77e022fc03af6ceed9bbcec2c27b1526ff48f649dcdf537eef16bcc9
      kind: Secret
      lastAppliedTime: "2026-12-25T21:15:54Z"
      name: addon-deadlock-899kw-cloud-provider
  clusterName: addon-deadlock-899kw
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIITPt42+s6SZ4wDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUyMDU5MzhaFw0zNjEyMjIyMTA0MzhaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQDIGyiDKfu/3l8kJYGJvaq+lP/X3RwOU/Ytec/dTuMNoE4r3MRRQvS5k0wp
    6YZnxcInQ5MTGjLcmVRqUa+XjVOFZuKXPjHXSlvj/XPJCwz8PtraGQze7O4amdg1
    80YPjmOiqtZlGVkw/6Q8HgmBDN3OmPXpTx9+hBmaiGSvDa4euK15Maj7yWC9YMu+
    05DSCtVOI7Pdki9W8VqO0qYoe8gOOhNPy7tgnbYQ777smQc9hL7DoyVJlapce2z9
    tjD2oLEdEVd68YZy3Q6VFUFmsTwqIUSDnO3qIx+Dz+UJ4hSN3jbCl7R2PSWxsiWF
    Yv1gOu976gAfBiICk6i9nQf5wY7jAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRhrxX75rAMAA4j509svDCRzvqZVDAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQAk6gXaRozF
    m/3G892Sl2f/DLluWp0XBm60uJi3lowrDA9vSlUosp5zMrd3nIpD3S7p5XMmLDgh
    NnJKvQhNpA1Ex+Gdvyv8/6OXRqJda0qVP4ykXySvyZsll3W5R529CTTyGo4CMmS8
    EpxU92YnV8mUXRKCnsFwEVOic1h+9TP/Df95fup1PA7SKVrlLUwgHv/gFdmV0KT4
    2F5B4pu2cNxqSYKtHRxE1eurYLKfMbsxWKguoRxY/T4iJcQaUaA5fgRmS46s3/FR
    oyRQBEoOIX+2hUIntLAo9C3YfCb3IdEzwVvLNIdWBa0w5ov1W13Lm6XSawIwtzdU
    l8O6awU0FGbx
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T21:14:42Z"
  name: kube-root-ca.crt
  namespace: addon-deadlock-899kw
  resourceVersion: "2874"
  uid: 5879d387-b1a2-41ba-a592-37113de92321
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:14:42Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: addon-deadlock-899kw
    uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
  resourceVersion: "2931"
  uid: 27a693e3-3dce-47db-87bb-2647232c661e
spec:
  backend:
    docker:
      loadBalancer:
        imageRepository: seatrial.test
        imageTag: "2.6"
  controlPlaneEndpoint:
    host: 172.18.0.4
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:45Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:14:45Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:14:42Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:14:45Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:14:45Z"
        status: "True"
        type: LoadBalancerAvailable
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: addon-deadlock-899kw
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:14:48Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: addon-deadlock-899kw-cp
  name: addon-deadlock-899kw-cp-8jqsm
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 61103c6c-874f-4ea9-9597-cba4090ed9ec
  resourceVersion: "3156"
  uid: 1027c8ca-b1c3-4f7b-a0f1-330b36462647
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////addon-deadlock-899kw-cp-8jqsm
status:
  addresses:
  - address: addon-deadlock-899kw-cp-8jqsm
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:15:32Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:15:32Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:14:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:14:54Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:14:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: addon-deadlock-899kw
  creationTimestamp: "2026-12-25T21:15:01Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/deployment-name: addon-deadlock-899kw-md
    cluster.x-k8s.io/set-name: addon-deadlock-899kw-md-sbvnr
    machine-template-hash: 4024517342-sbvnr
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: addon-deadlock-899kw-md-sbvnr-x4b9j
    uid: 58fc388e-d376-4110-ab62-22efa7854808
  resourceVersion: "3257"
  uid: e73ea58a-eac8-486a-a414-b1d1008b4fa0
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////addon-deadlock-899kw-md-sbvnr-x4b9j
status:
  addresses:
  - address: addon-deadlock-899kw-md-sbvnr-x4b9j
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:02Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:02Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:15:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:15:56Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:15:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T21:14:42Z"
  generation: 1
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: addon-deadlock-899kw
    uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
  resourceVersion: "2903"
  uid: 403d5ad4-55e6-40df-9ea7-cb2e7552c80b
spec:
  template:
    spec:
      backend:
        docker:
          customImage: seatrial.test/node:v1.34.3
status:
  capacity:
    cpu: "2"
    memory: 24681188Ki
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:02Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: addon-deadlock-899kw-md-sbvnr
  namespace: addon-deadlock-899kw
  resourceVersion: "2925"
  uid: 60d17b46-aae2-423f-b3e3-c46d1dfaf5a1
kind: Event
lastTimestamp: "2026-12-25T21:15:02Z"
message: Created Machine "addon-deadlock-899kw-md-sbvnr-x4b9j"
metadata:
  creationTimestamp: "2026-12-25T21:15:02Z"
  name: addon-deadlock-899kw-md-sbvnr.18f49ba95a60b1f5
  namespace: addon-deadlock-899kw
  resourceVersion: "3060"
  uid: e0cf703f-f876-41e3-addf-cee68adb205c
reason: SuccessfulCreate
reportingComponent: machineset-controller
reportingInstance: ""
source:
  component: machineset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:14:43Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: addon-deadlock-899kw-md
  namespace: addon-deadlock-899kw
  resourceVersion: "2901"
  uid: d5076458-1f19-4f14-a752-97b60d98a211
kind: Event
lastTimestamp: "2026-12-25T21:14:43Z"
message: Created MachineSet addon-deadlock-899kw/addon-deadlock-899kw-md-sbvnr with
  1 replicas
metadata:
  creationTimestamp: "2026-12-25T21:14:43Z"
  name: addon-deadlock-899kw-md.18f49ba4eabad41b
  namespace: addon-deadlock-899kw
  resourceVersion: "2909"
  uid: 04ddf7ae-ac37-412a-94c1-9e620d5bd583
reason: SuccessfulCreate
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:14:42Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  resourceVersion: "2878"
  uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
kind: Event
lastTimestamp: "2026-12-25T21:14:42Z"
message: Cluster addon-deadlock-899kw is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:14:42Z"
  name: addon-deadlock-899kw.18f49ba4af48020f
  namespace: addon-deadlock-899kw
  resourceVersion: "2888"
  uid: 74036098-6f44-4e8c-9670-c366a18288a9
reason: Provisioning
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:14:45Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  resourceVersion: "2928"
  uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
kind: Event
lastTimestamp: "2026-12-25T21:14:46Z"
message: Cluster addon-deadlock-899kw InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T21:14:46Z"
  name: addon-deadlock-899kw.18f49ba56b44f0de
  namespace: addon-deadlock-899kw
  resourceVersion: "2937"
  uid: 4b093705-2ee4-475f-820d-7a9f300def6e
reason: InfrastructureReady
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:14:45Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  resourceVersion: "2928"
  uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
kind: Event
lastTimestamp: "2026-12-25T21:14:46Z"
message: Cluster addon-deadlock-899kw is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:14:46Z"
  name: addon-deadlock-899kw.18f49ba56b4b83f2
  namespace: addon-deadlock-899kw
  resourceVersion: "2939"
  uid: 07b3407f-c8e6-4d6f-bfc6-c1da84490001
reason: Provisioned
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:15:52Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: addon-deadlock-899kw
  namespace: addon-deadlock-899kw
  resourceVersion: "3171"
  uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
kind: Event
lastTimestamp: "2026-12-25T21:15:52Z"
message: Cluster addon-deadlock-899kw ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T21:15:52Z"
  name: addon-deadlock-899kw.18f49bb4fa5f11f3
  namespace: addon-deadlock-899kw
  resourceVersion: "3172"
  uid: 952f0e6d-911d-4cd1-9a33-6c047ccefe3a
reason: ControlPlaneInitialized
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T21:14:48Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: addon-deadlock-899kw-cp
  name: addon-deadlock-899kw-cp-8jqsm
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 61103c6c-874f-4ea9-9597-cba4090ed9ec
  resourceVersion: "2982"
  uid: 16244983-932b-4ff5-8811-434efdd479f4
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 172.18.0.4:6443
    controllerManager:
      extraArgs:
      - name: cloud-provider
        value: external
    dns:
      imageTag: v1.14.7
    etcd:
      local:
        extraArgs:
        - name: unsafe-no-fsync
          value: "true"
        imageTag: 3.6.15-0
    featureGates:
      ControlPlaneKubeletLocalMode: true
    imageRepository: seatrial.test
  files:
  - content: REDACTED
    encoding: base64
    path: /etc/seatrial/fence.sh
  - content: REDACTED
    encoding: base64
    path: /etc/seatrial/fence.yaml
  initConfiguration:
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
    skipPhases:
    - upload-config/kubeadm
  postKubeadmCommands:
  - bash /etc/seatrial/fence.sh
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: addon-deadlock-899kw-cp-8jqsm
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:14:51Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:14:50Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:14:51Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: addon-deadlock-899kw-md
  creationTimestamp: "2026-12-25T21:15:01Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/deployment-name: addon-deadlock-899kw-md
    cluster.x-k8s.io/set-name: addon-deadlock-899kw-md-sbvnr
    machine-template-hash: 4024517342-sbvnr
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: addon-deadlock-899kw-md-sbvnr-x4b9j
    uid: 58fc388e-d376-4110-ab62-22efa7854808
  resourceVersion: "3188"
  uid: 29e39190-a7e3-4ea1-b6a0-d08492df1be1
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:30a6431b70133b5bb34c1533279f7750082f8a97699e1a8433ab2a58454e09bf
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:15:53Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:15:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:15:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:15:03Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: addon-deadlock-899kw-md-sbvnr-x4b9j
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:15:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:15:53Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:15:53Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:14:43Z"
  generation: 1
  name: addon-deadlock-899kw-md
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: addon-deadlock-899kw
    uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
  resourceVersion: "2905"
  uid: 40fddf0c-3bbb-4e2a-a834-6216d7ea5948
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          imagePullPolicy: Never
          kubeletExtraArgs:
          - name: cloud-provider
            value: external
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: "2026-12-25T21:14:42Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-cp
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: addon-deadlock-899kw
    uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
  resourceVersion: "3203"
  uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      controllerManager:
        extraArgs:
        - name: cloud-provider
          value: external
      dns:
        imageTag: v1.14.7
      etcd:
        local:
          extraArgs:
          - name: unsafe-no-fsync
            value: "true"
          imageTag: 3.6.15-0
      imageRepository: seatrial.test
    files:
    - content: REDACTED
      encoding: base64
      path: /etc/seatrial/fence.sh
    - content: REDACTED
      encoding: base64
      path: /etc/seatrial/fence.yaml
    initConfiguration:
      nodeRegistration:
        imagePullPolicy: Never
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
      skipPhases:
      - upload-config/kubeadm
    joinConfiguration:
      nodeRegistration:
        imagePullPolicy: Never
        kubeletExtraArgs:
        - name: cloud-provider
          value: external
    postKubeadmCommands:
    - bash /etc/seatrial/fence.sh
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: addon-deadlock-899kw
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:14:47Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:15:52Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: |-
      * Machine addon-deadlock-899kw-cp-8jqsm:
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: |-
      * Machine addon-deadlock-899kw-cp-8jqsm:
        * Control plane components: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:15:32Z"
    message: |-
      * Machine addon-deadlock-899kw-cp-8jqsm:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:14:43Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:15:52Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:14:47Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:14:50Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:14:53Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:14:43Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=addon-deadlock-899kw,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.34.3
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T21:14:48Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: addon-deadlock-899kw-cp
  name: addon-deadlock-899kw-cp-8jqsm
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
    uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
  resourceVersion: "3196"
  uid: 61103c6c-874f-4ea9-9597-cba4090ed9ec
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: addon-deadlock-899kw-cp-8jqsm
    dataSecretName: addon-deadlock-899kw-cp-8jqsm
  clusterName: addon-deadlock-899kw
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: addon-deadlock-899kw-cp-8jqsm
  providerID: docker:////addon-deadlock-899kw-cp-8jqsm
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.34.3
status:
  addresses:
  - address: addon-deadlock-899kw-cp-8jqsm
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:15:32Z"
    message: |-
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
      * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
      * Control plane components: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
      * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:15:32Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:14:50Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:14:49Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:14:51Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:14:52Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:14:52Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:15:32Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:15:52Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:14:57Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:15:02Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/deployment-name: addon-deadlock-899kw-md
    cluster.x-k8s.io/set-name: addon-deadlock-899kw-md-sbvnr
    machine-template-hash: 4024517342-sbvnr
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: addon-deadlock-899kw-md-sbvnr
    uid: 60d17b46-aae2-423f-b3e3-c46d1dfaf5a1
  resourceVersion: "3258"
  uid: 58fc388e-d376-4110-ab62-22efa7854808
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: addon-deadlock-899kw-md-sbvnr-x4b9j
    dataSecretName: addon-deadlock-899kw-md-sbvnr-x4b9j
  clusterName: addon-deadlock-899kw
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: addon-deadlock-899kw-md-sbvnr-x4b9j
  providerID: docker:////addon-deadlock-899kw-md-sbvnr-x4b9j
  version: v1.34.3
status:
  addresses:
  - address: addon-deadlock-899kw-md-sbvnr-x4b9j
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:16:02Z"
    message: '* NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-md-sbvnr-x4b9j
      to exist'
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:15:53Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:16:02Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-md-sbvnr-x4b9j
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-md-sbvnr-x4b9j
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:15:02Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:15:04Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:15:54Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:15:54Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:16:02Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:15:58Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:15:59Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:14:43Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-md
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: addon-deadlock-899kw
    uid: 3c0ea8f8-b116-41ca-b493-90e1f7b46e2c
  resourceVersion: "3262"
  uid: d5076458-1f19-4f14-a752-97b60d98a211
spec:
  clusterName: addon-deadlock-899kw
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: addon-deadlock-899kw-md
      clusterName: addon-deadlock-899kw
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: addon-deadlock-899kw
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:45Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:15:07Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:16:04Z"
    message: |-
      * Machine addon-deadlock-899kw-cp-8jqsm:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-cp-8jqsm to exist
      * Machine addon-deadlock-899kw-md-sbvnr-x4b9j:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-md-sbvnr-x4b9j to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:14:43Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:14:43Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:14:43Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T21:15:06Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: MachineSetReady
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=addon-deadlock-899kw
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations:
    cluster.x-k8s.io/disable-machine-create: "false"
    machinedeployment.clusters.x-k8s.io/desired-replicas: "1"
    machinedeployment.clusters.x-k8s.io/max-replicas: "2"
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:14:43Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
    cluster.x-k8s.io/deployment-name: addon-deadlock-899kw-md
    machine-template-hash: 4024517342-sbvnr
  name: addon-deadlock-899kw-md-sbvnr
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: addon-deadlock-899kw-md
    uid: d5076458-1f19-4f14-a752-97b60d98a211
  resourceVersion: "3261"
  uid: 60d17b46-aae2-423f-b3e3-c46d1dfaf5a1
spec:
  clusterName: addon-deadlock-899kw
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
      machine-template-hash: 4024517342-sbvnr
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
        machine-template-hash: 4024517342-sbvnr
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: addon-deadlock-899kw-md
      clusterName: addon-deadlock-899kw
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: addon-deadlock-899kw
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:15:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:16:03Z"
    message: |-
      * Machine addon-deadlock-899kw-md-sbvnr-x4b9j:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////addon-deadlock-899kw-md-sbvnr-x4b9j to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:14:44Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:15:05Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:15:05Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:15:56Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:14:44Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=addon-deadlock-899kw,machine-template-hash=4024517342-sbvnr
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:47Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-ca
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
    uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
  resourceVersion: "2942"
  uid: ad51f653-272a-422a-b027-75466c2cb660
reduced:
  hash: sha256:a7fb1758682a5cc50076d3dedb42e724a6d143464adbadfeb82d57ccb97daad2
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:43Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: addon-deadlock-899kw-cloud-provider
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: addon-deadlock-899kw-cloud-provider
    uid: 623cc950-4351-4a9b-9e06-cc1bfd949ae6
  resourceVersion: "2904"
  uid: 81a417c1-9d2c-4cb2-a36d-5ad99735636d
reduced:
  contentHash: sha256:6820e2fc77e022fc03af6ceed9bbcec2c27b1526ff48f649dcdf537eef16bcc9
  hash: sha256:b5b4a1f211c27e807272691eda72c56a21ef4622dc326e9633e2ee006262467a
  keys:
  - cloud-provider.yaml
  manifests:
  - apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: seatrial-cloud-controller-manager
      namespace: kube-system
  - apiVersion: v1
    kind: Secret
    metadata:
      name: seatrial-cloud-credentials
      namespace: kube-system
    reduced:
      hash: sha256:37ce4fddce0fe59725fb4e24a851201144143b6b2f4ad3943178f0b375beb1c8
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: addon-deadlock-899kw
        providerIDPrefix: docker:////
    kind: ConfigMap
    metadata:
      name: seatrial-cloud-config
      namespace: kube-system
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: seatrial-cloud-controller-manager
    rules:
    - apiGroups:
      - ""
      resources:
      - nodes
      verbs:
      - get
      - list
      - watch
      - update
      - patch
      - delete
    - apiGroups:
      - ""
      resources:
      - nodes/status
      verbs:
      - patch
    - apiGroups:
      - ""
      resources:
      - services
      verbs:
      - list
      - watch
    - apiGroups:
      - ""
      resources:
      - services/status
      verbs:
      - patch
    - apiGroups:
      - ""
      resources:
      - events
      verbs:
      - create
      - update
      - patch
    - apiGroups:
      - coordination.k8s.io
      resources:
      - leases
      verbs:
      - get
      - create
      - update
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: seatrial-cloud-controller-manager
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: seatrial-cloud-controller-manager
    subjects:
    - kind: ServiceAccount
      name: seatrial-cloud-controller-manager
      namespace: kube-system
  - apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: seatrial-cloud-controller-manager
      namespace: kube-system
    spec:
      selector:
        matchLabels:
          app: seatrial-cloud-controller-manager
      template:
        metadata:
          labels:
            app: seatrial-cloud-controller-manager
        spec:
          containers:
          - args:
            - --cloud-provider=seatrial
            - --cloud-config=/etc/seatrial/cloud.yaml
            - --controllers=cloud-node-controller,cloud-node-lifecycle-controller,service-lb-controller
            - --secure-port=0
            env:
            - name: SEATRIAL_CLOUD_TOKEN
              valueFrom:
                secretKeyRef:
                  key: token
                  name: seatrial-cloud-credentials
            - name: KUBERNETES_SERVICE_HOST
              valueFrom:
                fieldRef:
                  fieldPath: spec.nodeName
            - name: KUBERNETES_SERVICE_PORT
              value: "6443"
            image: seatrial.test/cloud-controller-manager:v1.34.3
            name: manager
            volumeMounts:
            - mountPath: /etc/seatrial
              name: config
              readOnly: true
          hostNetwork: true
          nodeSelector:
            node-role.kubernetes.io/control-plane: ""
          priorityClassName: system-cluster-critical
          serviceAccountName: seatrial-cloud-controller-manager
          tolerations:
          - key: node-role.kubernetes.io/control-plane
            operator: Exists
          - key: node.cloudprovider.kubernetes.io/uninitialized
            operator: Exists
          - key: node.cluster.x-k8s.io/uninitialized
            operator: Exists
          - key: node.cilium.io/agent-not-ready
            operator: Exists
          volumes:
          - configMap:
              name: seatrial-cloud-config
            name: config
  written: "2026-12-25T21:14:43Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:50Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-cp-8jqsm
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: addon-deadlock-899kw-cp-8jqsm
    uid: 16244983-932b-4ff5-8811-434efdd479f4
  resourceVersion: "2967"
  uid: 064a9231-85e8-40df-b23c-57bd052bb837
reduced:
  hash: sha256:fc2b61faf22a76d8a88598d374987fb241fb714381a5d86fe77e95b4eac19122
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:47Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-etcd
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
    uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
  resourceVersion: "2945"
  uid: c21d83aa-522d-40be-bb01-5f1afc1a9a7c
reduced:
  hash: sha256:43399f6a70e06db36674c193d8b601c8f13445f09cc242606e2472e8e9e40b37
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:48Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-kubeconfig
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
    uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
  resourceVersion: "2946"
  uid: 2bc526ba-d38d-4418-9a84-29ad0cacba97
reduced:
  hash: sha256:163de449cfe3c7a5527141efacc01a8a9330b53fdf06478cf37b7c7b558c9382
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:15:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-md-sbvnr-x4b9j
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: addon-deadlock-899kw-md-sbvnr-x4b9j
    uid: 29e39190-a7e3-4ea1-b6a0-d08492df1be1
  resourceVersion: "3183"
  uid: 97d2e54e-ef3c-4df0-a3bc-0bd46f17582c
reduced:
  hash: sha256:c94b3dfe0517b0b306fd5de7596b326b842464d4dd240cf6f0f57726603118cb
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:47Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-proxy
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
    uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
  resourceVersion: "2944"
  uid: b92c480c-c50b-4373-b80f-a80382fe904e
reduced:
  hash: sha256:e982bab76c164f50e66ff89c2ba7baf08c55e83da377e5212b9460e8d3d6d703
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:14:47Z"
  labels:
    cluster.x-k8s.io/cluster-name: addon-deadlock-899kw
  name: addon-deadlock-899kw-sa
  namespace: addon-deadlock-899kw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: addon-deadlock-899kw-cp
    uid: b81a957f-676f-4d84-8d1b-a1ef737719b9
  resourceVersion: "2943"
  uid: b7a7f41a-fae5-4549-82d4-41c535d75289
reduced:
  hash: sha256:c36a7bc475200bf4fec3e1edc7eb20b50005f619bf1486afeff4ecb0fe821332
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
