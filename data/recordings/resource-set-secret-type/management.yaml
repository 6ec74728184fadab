---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: shared-smoke-7v2v4
    seatrial.dev/cluster: shared-smoke-7v2v4
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  resourceVersion: "5518"
  uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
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
    name: shared-smoke-7v2v4-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: shared-smoke-7v2v4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:26:19Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:24:14Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:23:44Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:24:15Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:24:49Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:26:19Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:26:08Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:26:10Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:24:50Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:26:08Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 1
    desiredReplicas: 1
    readyReplicas: 1
    replicas: 1
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:24:50Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:24:15Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:24:50Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:23:44Z"
        status: "True"
        type: InfrastructureReady
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 2
  phase: Provisioned
  workers:
    availableReplicas: 1
    desiredReplicas: 1
    readyReplicas: 1
    replicas: 2
    upToDateReplicas: 2
    versions:
    - replicas: 2
      version: v1.34.3
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-7v2v4-cloud-provider
  namespace: shared-smoke-7v2v4
  resourceVersion: "5520"
  uid: 7a318b3f-23b0-440a-8482-664a7890134e
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: shared-smoke-7v2v4
  resources:
  - kind: Secret
    name: shared-smoke-7v2v4-cloud-provider
  - kind: Secret
    name: storage
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: Secret type of resource storage is not supported
    observedGeneration: 2
    reason: WrongSecretType
    status: "False"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:26:20Z"
        message: unsupported secret type
        reason: WrongSecretType
        severity: Warning
        status: "False"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  generation: 3
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-7v2v4-cloud-provider
    uid: 7a318b3f-23b0-440a-8482-664a7890134e
  resourceVersion: "4938"
  uid: 54e4a26f-da33-48b3-80bc-de13d1938c63
spec:
  bindings:
  - clusterResourceSetName: shared-smoke-7v2v4-cloud-provider
    resources:
    - applied: true
      hash: sha256:b383f6e7f7406aeb43e7b2a25e7c0d94443b8020fd7b718e250d7c2b0eff0b5e
      kind: Secret
      lastAppliedTime: "2026-12-25T21:24:17Z"
      name: shared-smoke-7v2v4-cloud-provider
  clusterName: shared-smoke-7v2v4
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
  creationTimestamp: "2026-12-25T21:23:43Z"
  name: kube-root-ca.crt
  namespace: shared-smoke-7v2v4
  resourceVersion: "4605"
  uid: 1b0f6bd5-2413-4906-af0c-66a6c9059115
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-7v2v4
    uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
  resourceVersion: "4662"
  uid: cfae16c7-22b6-4525-9e29-7d4508009ab4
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
  - lastTransitionTime: "2026-12-25T21:23:44Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:23:44Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:23:44Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:23:44Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-7v2v4
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:23:45Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-7v2v4-cp
  name: shared-smoke-7v2v4-cp-bnzwm
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: 1114859a-2475-4acb-8d9d-ee98388c8f90
  resourceVersion: "4902"
  uid: f64e54d7-a5fc-4420-b92e-9256c215dbe8
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-7v2v4-cp-bnzwm
status:
  addresses:
  - address: shared-smoke-7v2v4-cp-bnzwm
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:24:12Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:24:12Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:23:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:23:46Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:23:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:23:45Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-7v2v4
  creationTimestamp: "2026-12-25T21:23:59Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/deployment-name: shared-smoke-7v2v4-md
    cluster.x-k8s.io/set-name: shared-smoke-7v2v4-md-7dchl
    machine-template-hash: 1405515048-7dchl
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-7v2v4-md-7dchl-s2jfz
    uid: c805346b-c365-4551-84df-ff2c3a0ee73b
  resourceVersion: "4992"
  uid: d811f7c2-7827-430c-a057-de0f402fc1ef
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-7v2v4-md-7dchl-s2jfz
status:
  addresses:
  - address: shared-smoke-7v2v4-md-7dchl-s2jfz
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:24:30Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:24:30Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:24:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:24:20Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:24:21Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:23:59Z"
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
  creationTimestamp: "2026-12-25T21:23:43Z"
  generation: 1
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-7v2v4
    uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
  resourceVersion: "4630"
  uid: 99ffa95c-34e0-420a-a78d-307b182e9d70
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
firstTimestamp: "2026-12-25T21:24:25Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-7v2v4-cp-bnzwm
  namespace: shared-smoke-7v2v4
  resourceVersion: "4934"
  uid: 1114859a-2475-4acb-8d9d-ee98388c8f90
kind: Event
lastTimestamp: "2026-12-25T21:24:25Z"
message: shared-smoke-7v2v4-cp-bnzwm
metadata:
  creationTimestamp: "2026-12-25T21:24:25Z"
  name: shared-smoke-7v2v4-cp-bnzwm.18f49c2c4ff088ef
  namespace: shared-smoke-7v2v4
  resourceVersion: "4976"
  uid: bb0094c2-fc5f-4669-8764-37adae66efd8
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:24:35Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: shared-smoke-7v2v4
  resourceVersion: "4994"
  uid: c805346b-c365-4551-84df-ff2c3a0ee73b
kind: Event
lastTimestamp: "2026-12-25T21:24:43Z"
message: shared-smoke-7v2v4-md-7dchl-s2jfz
metadata:
  creationTimestamp: "2026-12-25T21:24:35Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c2ea92474c8
  namespace: shared-smoke-7v2v4
  resourceVersion: "5012"
  uid: 3a617282-9c04-41ee-a813-e892b87a0426
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 13
eventTime: null
firstTimestamp: "2026-12-25T21:25:09Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: shared-smoke-7v2v4
  resourceVersion: "5022"
  uid: c805346b-c365-4551-84df-ff2c3a0ee73b
kind: Event
lastTimestamp: "2026-12-25T21:25:09Z"
message: unexpectedly found more than one Node matching the providerID docker:////shared-smoke-7v2v4-md-7dchl-s2jfz
metadata:
  creationTimestamp: "2026-12-25T21:25:09Z"
  name: shared-smoke-7v2v4-md-7dchl-s2jfz.18f49c3682c36e6b
  namespace: shared-smoke-7v2v4
  resourceVersion: "5198"
  uid: deef8b37-fff7-48d1-85e7-586d2ae2f957
reason: Failed to retrieve Node by ProviderID
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:23:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-7v2v4-md-7dchl
  namespace: shared-smoke-7v2v4
  resourceVersion: "4652"
  uid: 2754271e-f613-40e5-ac42-4f5ef888c084
kind: Event
lastTimestamp: "2026-12-25T21:23:59Z"
message: Created Machine "shared-smoke-7v2v4-md-7dchl-s2jfz"
metadata:
  creationTimestamp: "2026-12-25T21:23:59Z"
  name: shared-smoke-7v2v4-md-7dchl.18f49c2647a9edbf
  namespace: shared-smoke-7v2v4
  resourceVersion: "4859"
  uid: ecb9f9d5-a855-40e7-ad0a-9f30f40c5982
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
firstTimestamp: "2026-12-25T21:24:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-7v2v4-md-7dchl
  namespace: shared-smoke-7v2v4
  resourceVersion: "5044"
  uid: 2754271e-f613-40e5-ac42-4f5ef888c084
kind: Event
lastTimestamp: "2026-12-25T21:24:59Z"
message: Created Machine "shared-smoke-7v2v4-md-7dchl-9zrzw"
metadata:
  creationTimestamp: "2026-12-25T21:24:59Z"
  name: shared-smoke-7v2v4-md-7dchl.18f49c344bdef5c2
  namespace: shared-smoke-7v2v4
  resourceVersion: "5056"
  uid: 8b0db540-997e-4066-88db-d110c6b23224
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
firstTimestamp: "2026-12-25T21:25:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-7v2v4-md-7dchl
  namespace: shared-smoke-7v2v4
  resourceVersion: "5143"
  uid: 2754271e-f613-40e5-ac42-4f5ef888c084
kind: Event
lastTimestamp: "2026-12-25T21:25:08Z"
message: Deleted Machine "shared-smoke-7v2v4-md-7dchl-9zrzw"
metadata:
  creationTimestamp: "2026-12-25T21:25:08Z"
  name: shared-smoke-7v2v4-md-7dchl.18f49c36419bb480
  namespace: shared-smoke-7v2v4
  resourceVersion: "5150"
  uid: 67f4412a-3700-4244-8ad3-c337180fe687
reason: SuccessfulDelete
reportingComponent: machineset-controller
reportingInstance: ""
source:
  component: machineset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:26:09Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-7v2v4-md-7dchl
  namespace: shared-smoke-7v2v4
  resourceVersion: "5357"
  uid: 2754271e-f613-40e5-ac42-4f5ef888c084
kind: Event
lastTimestamp: "2026-12-25T21:26:09Z"
message: Created Machine "shared-smoke-7v2v4-md-7dchl-hrq6c"
metadata:
  creationTimestamp: "2026-12-25T21:26:09Z"
  name: shared-smoke-7v2v4-md-7dchl.18f49c448209aadf
  namespace: shared-smoke-7v2v4
  resourceVersion: "5369"
  uid: 7437e6c0-f34b-4600-b1be-c65266d5e3f1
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
firstTimestamp: "2026-12-25T21:26:19Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-7v2v4-md-7dchl
  namespace: shared-smoke-7v2v4
  resourceVersion: "5481"
  uid: 2754271e-f613-40e5-ac42-4f5ef888c084
kind: Event
lastTimestamp: "2026-12-25T21:26:19Z"
message: Deleted Machine "shared-smoke-7v2v4-md-7dchl-hrq6c"
metadata:
  creationTimestamp: "2026-12-25T21:26:19Z"
  name: shared-smoke-7v2v4-md-7dchl.18f49c46d1638a89
  namespace: shared-smoke-7v2v4
  resourceVersion: "5489"
  uid: 7569c8bb-ee0b-40fc-afc9-0e7179d03ddd
reason: SuccessfulDelete
reportingComponent: machineset-controller
reportingInstance: ""
source:
  component: machineset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:23:43Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-7v2v4-md
  namespace: shared-smoke-7v2v4
  resourceVersion: "4628"
  uid: bef38f57-f1aa-44dd-94bc-0471002ce7d2
kind: Event
lastTimestamp: "2026-12-25T21:23:43Z"
message: Created MachineSet shared-smoke-7v2v4/shared-smoke-7v2v4-md-7dchl with 1
  replicas
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  name: shared-smoke-7v2v4-md.18f49c22a9ada11c
  namespace: shared-smoke-7v2v4
  resourceVersion: "4643"
  uid: f60618b8-0a75-4ffb-aa9a-91db1a000de9
reason: SuccessfulCreate
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:24:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-7v2v4-md
  namespace: shared-smoke-7v2v4
  resourceVersion: "5043"
  uid: bef38f57-f1aa-44dd-94bc-0471002ce7d2
kind: Event
lastTimestamp: "2026-12-25T21:26:09Z"
message: 'Scaled up MachineSet shared-smoke-7v2v4-md-7dchl: 1 -> 2'
metadata:
  creationTimestamp: "2026-12-25T21:24:59Z"
  name: shared-smoke-7v2v4-md.18f49c343f43f052
  namespace: shared-smoke-7v2v4
  resourceVersion: "5358"
  uid: 1f688c01-7b8a-4b52-bd0c-aff2dee9abff
reason: SuccessfulScale
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2026-12-25T21:25:07Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-7v2v4-md
  namespace: shared-smoke-7v2v4
  resourceVersion: "5140"
  uid: bef38f57-f1aa-44dd-94bc-0471002ce7d2
kind: Event
lastTimestamp: "2026-12-25T21:26:19Z"
message: 'Scaled down MachineSet shared-smoke-7v2v4-md-7dchl: 2 -> 1'
metadata:
  creationTimestamp: "2026-12-25T21:25:07Z"
  name: shared-smoke-7v2v4-md.18f49c36366a3ed5
  namespace: shared-smoke-7v2v4
  resourceVersion: "5483"
  uid: 5ac8a82e-a774-4466-90e3-dc8bdc7021b3
reason: SuccessfulScale
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:23:43Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  resourceVersion: "4609"
  uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
kind: Event
lastTimestamp: "2026-12-25T21:23:43Z"
message: Cluster shared-smoke-7v2v4 is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  name: shared-smoke-7v2v4.18f49c228176cde3
  namespace: shared-smoke-7v2v4
  resourceVersion: "4619"
  uid: 167cde39-7f6b-4848-8850-3012a1c25cb7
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
firstTimestamp: "2026-12-25T21:23:44Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  resourceVersion: "4658"
  uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
kind: Event
lastTimestamp: "2026-12-25T21:23:44Z"
message: Cluster shared-smoke-7v2v4 InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T21:23:44Z"
  name: shared-smoke-7v2v4.18f49c22ce1a3d6b
  namespace: shared-smoke-7v2v4
  resourceVersion: "4667"
  uid: 652db059-e171-475d-9cfa-5aaa1e644cbb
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
firstTimestamp: "2026-12-25T21:23:44Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  resourceVersion: "4658"
  uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
kind: Event
lastTimestamp: "2026-12-25T21:23:44Z"
message: Cluster shared-smoke-7v2v4 is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:23:44Z"
  name: shared-smoke-7v2v4.18f49c22ce5f943e
  namespace: shared-smoke-7v2v4
  resourceVersion: "4668"
  uid: 1be41566-7b27-4635-aeca-29fb30ac7743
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
firstTimestamp: "2026-12-25T21:24:15Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-7v2v4
  namespace: shared-smoke-7v2v4
  resourceVersion: "4912"
  uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
kind: Event
lastTimestamp: "2026-12-25T21:24:15Z"
message: Cluster shared-smoke-7v2v4 ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T21:24:15Z"
  name: shared-smoke-7v2v4.18f49c29fcf376a8
  namespace: shared-smoke-7v2v4
  resourceVersion: "4913"
  uid: a22e788d-180f-4d42-9db3-7eb4c07b0b70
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
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T21:23:56Z"
  creationTimestamp: "2026-12-25T21:23:45Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-7v2v4-cp
  name: shared-smoke-7v2v4-cp-bnzwm
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: 1114859a-2475-4acb-8d9d-ee98388c8f90
  resourceVersion: "5011"
  uid: 9dadd820-efc5-45ec-b55a-acd08070e6eb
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
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-7v2v4-cp-bnzwm
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:23:45Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:23:45Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:23:45Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-7v2v4-md
  creationTimestamp: "2026-12-25T21:23:59Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/deployment-name: shared-smoke-7v2v4-md
    cluster.x-k8s.io/set-name: shared-smoke-7v2v4-md-7dchl
    machine-template-hash: 1405515048-7dchl
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-7v2v4-md-7dchl-s2jfz
    uid: c805346b-c365-4551-84df-ff2c3a0ee73b
  resourceVersion: "4930"
  uid: 42608f99-2e07-47a7-b7dc-c2f8daf09c35
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:22343ee6af0bcc6626a7ee9d2e3cf4f8ef2bfe7b616d903c1d433b772a51150d
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:24:15Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:24:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:24:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:23:59Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-7v2v4-md-7dchl-s2jfz
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:24:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:24:15Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:24:15Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  generation: 5
  name: shared-smoke-7v2v4-md
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-7v2v4
    uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
  resourceVersion: "5479"
  uid: 5eac452b-3c3e-44cf-bbde-4d117db72559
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
  creationTimestamp: "2026-12-25T21:23:43Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-cp
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-7v2v4
    uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
  resourceVersion: "5034"
  uid: 3531518b-4ead-491a-8196-214f29ae79d0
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
        name: shared-smoke-7v2v4
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:24:49Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:24:15Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:24:30Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:24:43Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:24:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:24:50Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:24:15Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:23:45Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:24:49Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T21:24:30Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T21:23:45Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:23:46Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:24:50Z"
        status: "True"
        type: Resized
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-7v2v4,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T21:23:45Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-7v2v4-cp
  name: shared-smoke-7v2v4-cp-bnzwm
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-7v2v4-cp
    uid: 3531518b-4ead-491a-8196-214f29ae79d0
  resourceVersion: "5025"
  uid: 1114859a-2475-4acb-8d9d-ee98388c8f90
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-7v2v4-cp-bnzwm
    dataSecretName: shared-smoke-7v2v4-cp-bnzwm
  clusterName: shared-smoke-7v2v4
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-7v2v4-cp-bnzwm
  providerID: docker:////shared-smoke-7v2v4-cp-bnzwm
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
  - address: shared-smoke-7v2v4-cp-bnzwm
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T21:23:56Z"
  conditions:
  - lastTransitionTime: "2026-12-25T21:24:49Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:24:49Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:24:12Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:24:26Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:24:17Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:24:28Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:24:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:24:30Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:24:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:24:43Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:24:28Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:23:45Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:23:45Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:24:28Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T21:23:45Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:24:48Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T21:24:30Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T21:24:28Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T21:24:12Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:24:28Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T21:24:28Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:24:26Z"
  nodeInfo:
    architecture: amd64
    bootID: 02a09942-0209-4bfa-8247-c909f55ec102
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 0143597e191d46a5a5be35ee9c2ce1f1
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 0143597e191d46a5a5be35ee9c2ce1f1
  nodeRef:
    name: shared-smoke-7v2v4-cp-bnzwm
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:23:59Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/deployment-name: shared-smoke-7v2v4-md
    cluster.x-k8s.io/set-name: shared-smoke-7v2v4-md-7dchl
    machine-template-hash: 1405515048-7dchl
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: shared-smoke-7v2v4-md-7dchl
    uid: 2754271e-f613-40e5-ac42-4f5ef888c084
  resourceVersion: "5342"
  uid: c805346b-c365-4551-84df-ff2c3a0ee73b
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-7v2v4-md-7dchl-s2jfz
    dataSecretName: shared-smoke-7v2v4-md-7dchl-s2jfz
  clusterName: shared-smoke-7v2v4
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-7v2v4-md-7dchl-s2jfz
  providerID: docker:////shared-smoke-7v2v4-md-7dchl-s2jfz
  version: v1.34.3
status:
  addresses:
  - address: shared-smoke-7v2v4-md-7dchl-s2jfz
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:25:24Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:25:24Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:26:08Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:24:15Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:24:30Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:25:24Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:24:46Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:23:59Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:23:59Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:23:59Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:24:16Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:24:16Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:24:31Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:25:24Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:24:43Z"
  nodeInfo:
    architecture: amd64
    bootID: cc39e388-5b7b-4357-9a77-7b0676495a84
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e9289ab9117c4e2082560c8b38cbcda0
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e9289ab9117c4e2082560c8b38cbcda0
  nodeRef:
    name: shared-smoke-7v2v4-md-7dchl-s2jfz
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:23:43Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 9
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-md
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-7v2v4
    uid: dce9f601-4a91-49ce-ab9b-a71f7bda9f34
  resourceVersion: "5517"
  uid: bef38f57-f1aa-44dd-94bc-0471002ce7d2
spec:
  clusterName: shared-smoke-7v2v4
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-7v2v4-md
      clusterName: shared-smoke-7v2v4
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-7v2v4
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:26:19Z"
    message: ""
    observedGeneration: 9
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:26:08Z"
    message: ""
    observedGeneration: 9
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 9
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: ""
    observedGeneration: 9
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:26:10Z"
    message: ""
    observedGeneration: 9
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: ""
    observedGeneration: 9
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:26:08Z"
    message: ""
    observedGeneration: 9
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 9
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:23:43Z"
    message: ""
    observedGeneration: 9
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T21:26:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:26:19Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:26:20Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 9
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-7v2v4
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
  creationTimestamp: "2026-12-25T21:23:43Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 7
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
    cluster.x-k8s.io/deployment-name: shared-smoke-7v2v4-md
    machine-template-hash: 1405515048-7dchl
  name: shared-smoke-7v2v4-md-7dchl
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: shared-smoke-7v2v4-md
    uid: bef38f57-f1aa-44dd-94bc-0471002ce7d2
  resourceVersion: "5511"
  uid: 2754271e-f613-40e5-ac42-4f5ef888c084
spec:
  clusterName: shared-smoke-7v2v4
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
      machine-template-hash: 1405515048-7dchl
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
        machine-template-hash: 1405515048-7dchl
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-7v2v4-md
      clusterName: shared-smoke-7v2v4
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-7v2v4
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:23:44Z"
    message: ""
    observedGeneration: 7
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: ""
    observedGeneration: 7
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:26:10Z"
    message: ""
    observedGeneration: 7
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:26:20Z"
    message: ""
    observedGeneration: 7
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:26:08Z"
    message: ""
    observedGeneration: 7
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:23:44Z"
    message: ""
    observedGeneration: 7
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:23:44Z"
    message: ""
    observedGeneration: 7
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T21:26:20Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:25:47Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:26:20Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:26:20Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 7
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-7v2v4,machine-template-hash=1405515048-7dchl
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-ca
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-7v2v4-cp
    uid: 3531518b-4ead-491a-8196-214f29ae79d0
  resourceVersion: "4670"
  uid: 16e51286-2e1e-4161-b5d7-1065641240c6
reduced:
  hash: sha256:9469fb176b84f7be5f2d073acbb1b924e683aae7edd41d91b406bee62c7de06c
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:43Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-7v2v4-cloud-provider
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-7v2v4-cloud-provider
    uid: 7a318b3f-23b0-440a-8482-664a7890134e
  resourceVersion: "4634"
  uid: c88fe33a-6854-4c52-a4e9-c86625265ffa
reduced:
  contentHash: sha256:b383f6e7f7406aeb43e7b2a25e7c0d94443b8020fd7b718e250d7c2b0eff0b5e
  hash: sha256:b71d7a8f453d162ca2915f76ac32cc6f40b93fc0fa63bad108ccab01e1e22630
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
        cluster: shared-smoke-7v2v4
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
          - key: node.kubernetes.io/not-ready
            operator: Exists
          - key: node.cilium.io/agent-not-ready
            operator: Exists
          volumes:
          - configMap:
              name: seatrial-cloud-config
            name: config
  written: "2026-12-25T21:23:43Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-cp-bnzwm
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-7v2v4-cp-bnzwm
    uid: 9dadd820-efc5-45ec-b55a-acd08070e6eb
  resourceVersion: "4695"
  uid: da612496-b7cf-48bd-8f93-8a112bdb097c
reduced:
  hash: sha256:58bb49bf948f35f92f8a6498b8188aca4890640d426df3e4147f4cfaa8e0c6ff
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-etcd
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-7v2v4-cp
    uid: 3531518b-4ead-491a-8196-214f29ae79d0
  resourceVersion: "4673"
  uid: c9ce33dd-1a40-4fe1-85e6-7f1926134fa6
reduced:
  hash: sha256:baada178319cb93eaada3d271c666c1ecc9c72b0624ecf580525c6757cb6afb5
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-kubeconfig
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-7v2v4-cp
    uid: 3531518b-4ead-491a-8196-214f29ae79d0
  resourceVersion: "4674"
  uid: 63ccb010-203c-4d70-a2b6-b839e605eb28
reduced:
  hash: sha256:94904c45f5e8e5fb1960fdff3cb159ad67b27b38f0a32b55bb8f5b49b7666965
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:24:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-md-7dchl-s2jfz
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-7v2v4-md-7dchl-s2jfz
    uid: 42608f99-2e07-47a7-b7dc-c2f8daf09c35
  resourceVersion: "4921"
  uid: 4fb3fc95-c014-444e-aeff-df41a6e46e72
reduced:
  hash: sha256:2a1f2e58dc80a6291e3c6330e94795c5b5d0cc42e7557866aef5db3ad7a1cc4d
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-proxy
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-7v2v4-cp
    uid: 3531518b-4ead-491a-8196-214f29ae79d0
  resourceVersion: "4672"
  uid: 107b750e-f060-4031-8526-092530dbefe7
reduced:
  hash: sha256:c0e2a9fcf7a97f1b0643d9c77581e00aef4fa3354bf8495ae1d2109f0141f720
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:23:45Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-7v2v4
  name: shared-smoke-7v2v4-sa
  namespace: shared-smoke-7v2v4
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-7v2v4-cp
    uid: 3531518b-4ead-491a-8196-214f29ae79d0
  resourceVersion: "4671"
  uid: 505e1157-d4dd-442b-ad5d-71ccc360bc48
reduced:
  hash: sha256:96b065dd4df915cce65052d3a7aad59725bf52a85d6c3326bc0a3d92e871ff42
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:26:20Z"
  name: storage
  namespace: shared-smoke-7v2v4
  resourceVersion: "5513"
  uid: cbc59520-aa11-47d8-a3b1-3643deebb331
reduced:
  hash: sha256:05771775aacfdae39a10b0aa19c614f47759056126d0737a8e079db244e17c45
  keys:
  - namespace.yaml
  manifests:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: storage
type: Opaque
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:05:02Z"
  generation: 3
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capd-controller-manager
  namespace: capd-system
  resourceVersion: "5308"
  uid: e753f033-073f-48dd-a86e-801d1b154fcc
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: infrastructure-docker
      control-plane: controller-manager
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: infrastructure-docker
        control-plane: controller-manager
    spec:
      containers:
      - args:
        - --diagnostics-address=:8443
        - --insecure-diagnostics=false
        - --feature-gates=MachinePool=true,ClusterTopology=true,PriorityQueue=true,ReconcilerRateLimiting=false
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
        - name: POD_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.name
        - name: POD_UID
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.uid
        - name: POD_IP
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: status.podIP
        - name: DOCKER_HOST
        image: seatrial.test/infrastructure-docker:v1.14.2
        imagePullPolicy: Always
        name: manager
        ports:
        - containerPort: 9443
          name: webhook-server
          protocol: TCP
        - containerPort: 9440
          name: healthz
          protocol: TCP
        - containerPort: 8443
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 30
          httpGet:
            path: /readyz
            port: healthz
            scheme: HTTP
          periodSeconds: 1
          successThreshold: 1
          timeoutSeconds: 5
        resources: {}
        securityContext:
          privileged: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /tmp/k8s-webhook-server/serving-certs
          name: cert
          readOnly: true
        - mountPath: /var/run/docker.sock
          name: dockersock
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: capd-manager
      serviceAccountName: capd-manager
      terminationGracePeriodSeconds: 10
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/master
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
      volumes:
      - name: cert
        secret:
          defaultMode: 420
          secretName: capd-webhook-service-cert
      - hostPath:
          path: /var/run/docker.sock
          type: ""
        name: dockersock
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:05:02Z"
    lastUpdateTime: "2026-12-25T21:05:12Z"
    message: ReplicaSet "capd-controller-manager-c646b4c87" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T21:25:47Z"
    lastUpdateTime: "2026-12-25T21:25:47Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:04:59Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  resourceVersion: "750"
  uid: bf668a9b-8fc2-45ad-adfc-6713d39c5927
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: bootstrap-kubeadm
      control-plane: controller-manager
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: bootstrap-kubeadm
        control-plane: controller-manager
    spec:
      containers:
      - args:
        - --diagnostics-address=:8443
        - --insecure-diagnostics=false
        - --feature-gates=MachinePool=true,KubeadmBootstrapFormatIgnition=false,PriorityQueue=true,ReconcilerRateLimiting=false
        - --bootstrap-token-ttl=15m
        command:
        - /manager
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
        - name: POD_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.name
        - name: POD_UID
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.uid
        image: seatrial.test/bootstrap-kubeadm:v1.14.2
        imagePullPolicy: Always
        name: manager
        ports:
        - containerPort: 9443
          name: webhook-server
          protocol: TCP
        - containerPort: 9440
          name: healthz
          protocol: TCP
        - containerPort: 8443
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 30
          httpGet:
            path: /readyz
            port: healthz
            scheme: HTTP
          periodSeconds: 1
          successThreshold: 1
          timeoutSeconds: 5
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          privileged: false
          runAsGroup: 65532
          runAsUser: 65532
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /tmp/k8s-webhook-server/serving-certs
          name: cert
          readOnly: true
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: capi-kubeadm-bootstrap-manager
      serviceAccountName: capi-kubeadm-bootstrap-manager
      terminationGracePeriodSeconds: 10
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/master
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
      volumes:
      - name: cert
        secret:
          defaultMode: 420
          secretName: capi-kubeadm-bootstrap-webhook-service-cert
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:05:06Z"
    lastUpdateTime: "2026-12-25T21:05:06Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:05:00Z"
    lastUpdateTime: "2026-12-25T21:05:06Z"
    message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-d7df44c9c" has
      successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:05:01Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: "772"
  uid: df643d6d-31a3-4914-afa2-de1f5b67695e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: control-plane-kubeadm
      control-plane: controller-manager
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: control-plane-kubeadm
        control-plane: controller-manager
    spec:
      containers:
      - args:
        - --diagnostics-address=:8443
        - --insecure-diagnostics=false
        - --feature-gates=MachinePool=true,ClusterTopology=true,KubeadmBootstrapFormatIgnition=false,PriorityQueue=true,ReconcilerRateLimiting=false,InPlaceUpdates=false,MachineTaintPropagation=false
        command:
        - /manager
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
        - name: POD_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.name
        - name: POD_UID
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.uid
        image: seatrial.test/control-plane-kubeadm:v1.14.2
        imagePullPolicy: Always
        name: manager
        ports:
        - containerPort: 9443
          name: webhook-server
          protocol: TCP
        - containerPort: 9440
          name: healthz
          protocol: TCP
        - containerPort: 8443
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 30
          httpGet:
            path: /readyz
            port: healthz
            scheme: HTTP
          periodSeconds: 1
          successThreshold: 1
          timeoutSeconds: 5
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          privileged: false
          runAsGroup: 65532
          runAsUser: 65532
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /tmp/k8s-webhook-server/serving-certs
          name: cert
          readOnly: true
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: capi-kubeadm-control-plane-manager
      serviceAccountName: capi-kubeadm-control-plane-manager
      terminationGracePeriodSeconds: 10
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/master
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
      volumes:
      - name: cert
        secret:
          defaultMode: 420
          secretName: capi-kubeadm-control-plane-webhook-service-cert
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:05:08Z"
    lastUpdateTime: "2026-12-25T21:05:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:05:01Z"
    lastUpdateTime: "2026-12-25T21:05:08Z"
    message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-54f4c969d9"
      has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T21:04:59Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: "735"
  uid: afb6aae4-12ea-4bd7-b739-01a45f14700a
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    spec:
      containers:
      - args:
        - --diagnostics-address=:8443
        - --insecure-diagnostics=false
        - --feature-gates=MachinePool=true,ClusterTopology=true,RuntimeSDK=true,MachineSetPreflightChecks=true,MachineWaitForVolumeDetachConsiderVolumeAttachments=true,PriorityQueue=true,ReconcilerRateLimiting=false,InPlaceUpdates=false,MachineTaintPropagation=false
        command:
        - /manager
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
        - name: POD_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.name
        - name: POD_UID
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.uid
        image: seatrial.test/cluster-api:v1.14.2
        imagePullPolicy: Always
        name: manager
        ports:
        - containerPort: 9443
          name: webhook-server
          protocol: TCP
        - containerPort: 9440
          name: healthz
          protocol: TCP
        - containerPort: 8443
          name: metrics
          protocol: TCP
        readinessProbe:
          failureThreshold: 30
          httpGet:
            path: /readyz
            port: healthz
            scheme: HTTP
          periodSeconds: 1
          successThreshold: 1
          timeoutSeconds: 5
        resources: {}
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          privileged: false
          runAsGroup: 65532
          runAsUser: 65532
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /tmp/k8s-webhook-server/serving-certs
          name: cert
          readOnly: true
      dnsPolicy: ClusterFirst
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: capi-manager
      serviceAccountName: capi-manager
      terminationGracePeriodSeconds: 10
      tolerations:
      - effect: NoSchedule
        key: node-role.kubernetes.io/master
      - effect: NoSchedule
        key: node-role.kubernetes.io/control-plane
      volumes:
      - name: cert
        secret:
          defaultMode: 420
          secretName: capi-webhook-service-cert
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:05:05Z"
    lastUpdateTime: "2026-12-25T21:05:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:04:59Z"
    lastUpdateTime: "2026-12-25T21:05:05Z"
    message: ReplicaSet "capi-controller-manager-6c648b64d" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:25:45Z"
  generateName: capd-controller-manager-c646b4c87-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    control-plane: controller-manager
    pod-template-hash: c646b4c87
  name: capd-controller-manager-c646b4c87-hqhpw
  namespace: capd-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capd-controller-manager-c646b4c87
    uid: 7bdc96ea-1b9f-4ae5-81d5-79fa0065adac
  resourceVersion: "5304"
  uid: ee5f30e2-8a44-4ec2-a1ac-1deebb95c1ad
spec:
  containers:
  - args:
    - --diagnostics-address=:8443
    - --insecure-diagnostics=false
    - --feature-gates=MachinePool=true,ClusterTopology=true,PriorityQueue=true,ReconcilerRateLimiting=false
    env:
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    - name: POD_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    - name: POD_UID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.uid
    - name: POD_IP
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: status.podIP
    - name: DOCKER_HOST
    image: seatrial.test/infrastructure-docker:v1.14.2
    imagePullPolicy: Always
    name: manager
    ports:
    - containerPort: 9443
      name: webhook-server
      protocol: TCP
    - containerPort: 9440
      name: healthz
      protocol: TCP
    - containerPort: 8443
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 30
      httpGet:
        path: /readyz
        port: healthz
        scheme: HTTP
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 5
    resources: {}
    securityContext:
      privileged: true
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mm68q
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: management-control-plane
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: capd-manager
  serviceAccountName: capd-manager
  terminationGracePeriodSeconds: 10
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/master
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: cert
    secret:
      defaultMode: 420
      secretName: capd-webhook-service-cert
  - hostPath:
      path: /var/run/docker.sock
      type: ""
    name: dockersock
  - name: kube-api-access-mm68q
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:45Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:25:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9f951032b1f22ddf45d725945f94f646512d9d8f08f8e5911632bef68b62455b
    image: seatrial.test/infrastructure-docker:v1.14.2
    imageID: seatrial.test/infrastructure-docker@sha256:d5ed635e248c665f8bb89248d3c7f53fa6afb9777be4d079a59899b0d5cc2a64
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T21:25:46Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-mm68q
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.3
  hostIPs:
  - ip: 172.18.0.3
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.8
  podIPs:
  - ip: 10.244.0.8
  qosClass: BestEffort
  startTime: "2026-12-25T21:25:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:05:00Z"
  generateName: capi-kubeadm-bootstrap-controller-manager-d7df44c9c-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    control-plane: controller-manager
    pod-template-hash: d7df44c9c
  name: capi-kubeadm-bootstrap-controller-manager-d7df44c9c-f4ps7
  namespace: capi-kubeadm-bootstrap-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-bootstrap-controller-manager-d7df44c9c
    uid: 5f0b4c9d-374e-45c1-93d5-f4f7517bd3d0
  resourceVersion: "744"
  uid: fa5e7a3d-dba6-40ca-8855-f6a6efa31ae7
spec:
  containers:
  - args:
    - --diagnostics-address=:8443
    - --insecure-diagnostics=false
    - --feature-gates=MachinePool=true,KubeadmBootstrapFormatIgnition=false,PriorityQueue=true,ReconcilerRateLimiting=false
    - --bootstrap-token-ttl=15m
    command:
    - /manager
    env:
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    - name: POD_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    - name: POD_UID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.uid
    image: seatrial.test/bootstrap-kubeadm:v1.14.2
    imagePullPolicy: Always
    name: manager
    ports:
    - containerPort: 9443
      name: webhook-server
      protocol: TCP
    - containerPort: 9440
      name: healthz
      protocol: TCP
    - containerPort: 8443
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 30
      httpGet:
        path: /readyz
        port: healthz
        scheme: HTTP
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 5
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      privileged: false
      runAsGroup: 65532
      runAsUser: 65532
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-kszd8
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: management-control-plane
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  serviceAccount: capi-kubeadm-bootstrap-manager
  serviceAccountName: capi-kubeadm-bootstrap-manager
  terminationGracePeriodSeconds: 10
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/master
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: cert
    secret:
      defaultMode: 420
      secretName: capi-kubeadm-bootstrap-webhook-service-cert
  - name: kube-api-access-kszd8
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:06Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:06Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:06Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://af373faff09ed8b09216caa263317fd139d2b81f7b00e3fde5e1bcbc17b0669f
    image: seatrial.test/bootstrap-kubeadm:v1.14.2
    imageID: seatrial.test/bootstrap-kubeadm@sha256:960036ad2519329b6e69ba9d63cdb8b72571b163fb87831b787037c1dc4a4adf
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T21:05:05Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-kszd8
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.3
  hostIPs:
  - ip: 172.18.0.3
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.5
  podIPs:
  - ip: 10.244.0.5
  qosClass: BestEffort
  startTime: "2026-12-25T21:05:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:05:01Z"
  generateName: capi-kubeadm-control-plane-controller-manager-54f4c969d9-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
    pod-template-hash: 54f4c969d9
  name: capi-kubeadm-control-plane-controller-manager-54f4c969d9-zvr49
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-control-plane-controller-manager-54f4c969d9
    uid: 3ed2a738-0ffb-42de-97b7-4829c7e6a863
  resourceVersion: "767"
  uid: 7ce1b022-93af-4da8-aa23-ef03914c5fba
spec:
  containers:
  - args:
    - --diagnostics-address=:8443
    - --insecure-diagnostics=false
    - --feature-gates=MachinePool=true,ClusterTopology=true,KubeadmBootstrapFormatIgnition=false,PriorityQueue=true,ReconcilerRateLimiting=false,InPlaceUpdates=false,MachineTaintPropagation=false
    command:
    - /manager
    env:
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    - name: POD_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    - name: POD_UID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.uid
    image: seatrial.test/control-plane-kubeadm:v1.14.2
    imagePullPolicy: Always
    name: manager
    ports:
    - containerPort: 9443
      name: webhook-server
      protocol: TCP
    - containerPort: 9440
      name: healthz
      protocol: TCP
    - containerPort: 8443
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 30
      httpGet:
        path: /readyz
        port: healthz
        scheme: HTTP
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 5
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      privileged: false
      runAsGroup: 65532
      runAsUser: 65532
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-j7bws
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: management-control-plane
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  serviceAccount: capi-kubeadm-control-plane-manager
  serviceAccountName: capi-kubeadm-control-plane-manager
  terminationGracePeriodSeconds: 10
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/master
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: cert
    secret:
      defaultMode: 420
      secretName: capi-kubeadm-control-plane-webhook-service-cert
  - name: kube-api-access-j7bws
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:07Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:01Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:08Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:08Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:01Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://31670f60e89f57a475b5a102c6aaf64ade6506b3b142082e128fcfbf7cd35112
    image: seatrial.test/control-plane-kubeadm:v1.14.2
    imageID: seatrial.test/control-plane-kubeadm@sha256:460ac994382f2c3636a5aca705c4df9f21bb44d6000c18a5e851b02f11ea3375
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T21:05:07Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-j7bws
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.3
  hostIPs:
  - ip: 172.18.0.3
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.6
  podIPs:
  - ip: 10.244.0.6
  qosClass: BestEffort
  startTime: "2026-12-25T21:05:01Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T21:04:59Z"
  generateName: capi-controller-manager-6c648b64d-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
    pod-template-hash: 6c648b64d
  name: capi-controller-manager-6c648b64d-5wgxr
  namespace: capi-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-controller-manager-6c648b64d
    uid: 5d804266-fc78-47fd-8a11-cf1f46b93072
  resourceVersion: "730"
  uid: 8e21433e-d5a9-49dc-8ba3-5221c72a5242
spec:
  containers:
  - args:
    - --diagnostics-address=:8443
    - --insecure-diagnostics=false
    - --feature-gates=MachinePool=true,ClusterTopology=true,RuntimeSDK=true,MachineSetPreflightChecks=true,MachineWaitForVolumeDetachConsiderVolumeAttachments=true,PriorityQueue=true,ReconcilerRateLimiting=false,InPlaceUpdates=false,MachineTaintPropagation=false
    command:
    - /manager
    env:
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    - name: POD_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    - name: POD_UID
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.uid
    image: seatrial.test/cluster-api:v1.14.2
    imagePullPolicy: Always
    name: manager
    ports:
    - containerPort: 9443
      name: webhook-server
      protocol: TCP
    - containerPort: 9440
      name: healthz
      protocol: TCP
    - containerPort: 8443
      name: metrics
      protocol: TCP
    readinessProbe:
      failureThreshold: 30
      httpGet:
        path: /readyz
        port: healthz
        scheme: HTTP
      periodSeconds: 1
      successThreshold: 1
      timeoutSeconds: 5
    resources: {}
    securityContext:
      allowPrivilegeEscalation: false
      capabilities:
        drop:
        - ALL
      privileged: false
      runAsGroup: 65532
      runAsUser: 65532
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qnxw5
      readOnly: true
  dnsPolicy: ClusterFirst
  enableServiceLinks: true
  nodeName: management-control-plane
  preemptionPolicy: PreemptLowerPriority
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  serviceAccount: capi-manager
  serviceAccountName: capi-manager
  terminationGracePeriodSeconds: 10
  tolerations:
  - effect: NoSchedule
    key: node-role.kubernetes.io/master
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: cert
    secret:
      defaultMode: 420
      secretName: capi-webhook-service-cert
  - name: kube-api-access-qnxw5
    projected:
      defaultMode: 420
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          items:
          - key: ca.crt
            path: ca.crt
          name: kube-root-ca.crt
      - downwardAPI:
          items:
          - fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
            path: namespace
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:04Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:04:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:05Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:05:05Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2026-12-25T21:04:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://8d7bcb0262a61cf38c47531739d6b30aad054f7416a27daf64d8ee2a84236be9
    image: seatrial.test/cluster-api:v1.14.2
    imageID: seatrial.test/cluster-api@sha256:5fcd656b2a72333eb85008276f11b67b3c05d2f060e7e957bde14c347a262fa4
    lastState: {}
    name: manager
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T21:05:03Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-qnxw5
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.3
  hostIPs:
  - ip: 172.18.0.3
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.4
  podIPs:
  - ip: 10.244.0.4
  qosClass: BestEffort
  startTime: "2026-12-25T21:04:59Z"
