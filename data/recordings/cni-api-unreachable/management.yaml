---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:29:53Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: cni-api-unreachable-6zxg9
    seatrial.dev/cluster: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "7051"
  uid: b5179c71-9c29-4a16-b5d9-b144878621a5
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
    name: cni-api-unreachable-6zxg9-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: cni-api-unreachable-6zxg9
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment cni-api-unreachable-6zxg9-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:31:02Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:29:56Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:31:03Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:29:56Z"
    message: '* MachineDeployment cni-api-unreachable-6zxg9-md: 0 available replicas,
      at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas
      is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:30:16Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:30:41Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-cp-flp7m:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-md-lb7k8-kl6gd:
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:29:53Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:29:54Z"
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
      - lastTransitionTime: "2026-12-25T21:29:55Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:31:04Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:29:55Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:29:57Z"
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
  creationTimestamp: "2026-12-25T21:29:54Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: cni-api-unreachable-6zxg9-cloud-provider
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "7028"
  uid: 065f231e-2704-40f8-a093-05215a427889
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: cni-api-unreachable-6zxg9
  resources:
  - kind: Secret
    name: cni-api-unreachable-6zxg9-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:31:03Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:31:03Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T21:29:55Z"
  generation: 3
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: cni-api-unreachable-6zxg9-cloud-provider
    uid: 065f231e-2704-40f8-a093-05215a427889
  resourceVersion: "7026"
  uid: 45a7aaba-be37-4586-8a71-e391589597c1
spec:
  bindings:
  - clusterResourceSetName: cni-api-unreachable-6zxg9-cloud-provider
    resources:
    - applied: true
      hash: sha256:287e0863075ed7764676116368d36028c22d15f8f84ee30865ca480afb0d3e2e
      kind: Secret
      lastAppliedTime: "2026-12-25T21:31:03Z"
      name: cni-api-unreachable-6zxg9-cloud-provider
  clusterName: cni-api-unreachable-6zxg9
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
  creationTimestamp: "2026-12-25T21:29:53Z"
  name: kube-root-ca.crt
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6724"
  uid: 89a67a33-be17-4b9b-8166-e59afb00646d
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:29:53Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cni-api-unreachable-6zxg9
    uid: b5179c71-9c29-4a16-b5d9-b144878621a5
  resourceVersion: "6779"
  uid: 318bd9a8-d038-43e5-b3f8-73dd3f0b4687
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
  - lastTransitionTime: "2026-12-25T21:29:56Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:29:56Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:29:56Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:29:56Z"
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
    cluster.x-k8s.io/cloned-from-name: cni-api-unreachable-6zxg9
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:29:59Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: cni-api-unreachable-6zxg9-cp
  name: cni-api-unreachable-6zxg9-cp-flp7m
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cni-api-unreachable-6zxg9-cp-flp7m
    uid: e41cd98c-b843-46d8-84d0-cf923c34369f
  resourceVersion: "7013"
  uid: c12394ae-838b-495d-92c2-b7bc4648052a
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////cni-api-unreachable-6zxg9-cp-flp7m
status:
  addresses:
  - address: cni-api-unreachable-6zxg9-cp-flp7m
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:30:41Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:30:41Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:30:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:30:03Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:30:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:30:00Z"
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
    cluster.x-k8s.io/cloned-from-name: cni-api-unreachable-6zxg9
  creationTimestamp: "2026-12-25T21:30:12Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/deployment-name: cni-api-unreachable-6zxg9-md
    cluster.x-k8s.io/set-name: cni-api-unreachable-6zxg9-md-lb7k8
    machine-template-hash: 3120163484-lb7k8
  name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
    uid: 0f3cfde4-5121-4621-a8db-e2c13eff3f6a
  resourceVersion: "7040"
  uid: c21f0f93-fbb4-4e59-a5c6-aaa31eb51df0
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForBootstrapData
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForBootstrapData
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T21:29:53Z"
  generation: 1
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cni-api-unreachable-6zxg9
    uid: b5179c71-9c29-4a16-b5d9-b144878621a5
  resourceVersion: "6749"
  uid: da2f0dcf-92e1-40e7-8e2f-f7bc20b2ae39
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
firstTimestamp: "2026-12-25T21:30:12Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: cni-api-unreachable-6zxg9-md-lb7k8
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6769"
  uid: 1362c846-c67a-4be5-bc73-f91cbd24dbaa
kind: Event
lastTimestamp: "2026-12-25T21:30:12Z"
message: Created Machine "cni-api-unreachable-6zxg9-md-lb7k8-kl6gd"
metadata:
  creationTimestamp: "2026-12-25T21:30:12Z"
  name: cni-api-unreachable-6zxg9-md-lb7k8.18f49c7d233da13a
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6942"
  uid: 50fab0c9-6afd-4a36-9c1a-70859ab57332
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
firstTimestamp: "2026-12-25T21:29:55Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: cni-api-unreachable-6zxg9-md
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6737"
  uid: 60dec3d4-0625-451d-ac00-f346451f9b15
kind: Event
lastTimestamp: "2026-12-25T21:29:55Z"
message: Created MachineSet cni-api-unreachable-6zxg9/cni-api-unreachable-6zxg9-md-lb7k8
  with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T21:29:55Z"
  name: cni-api-unreachable-6zxg9-md.18f49c791a68ada4
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6759"
  uid: a3ed94d7-4053-407f-9f69-e5db5f149691
reason: SuccessfulCreate
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:29:54Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6728"
  uid: b5179c71-9c29-4a16-b5d9-b144878621a5
kind: Event
lastTimestamp: "2026-12-25T21:29:54Z"
message: Cluster cni-api-unreachable-6zxg9 is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:29:54Z"
  name: cni-api-unreachable-6zxg9.18f49c78eaefee6b
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6739"
  uid: 98d7bb65-95fe-46d6-901d-9d31630347eb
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
firstTimestamp: "2026-12-25T21:29:56Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6765"
  uid: b5179c71-9c29-4a16-b5d9-b144878621a5
kind: Event
lastTimestamp: "2026-12-25T21:29:57Z"
message: Cluster cni-api-unreachable-6zxg9 InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T21:29:56Z"
  name: cni-api-unreachable-6zxg9.18f49c797d6d4e9f
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6784"
  uid: 687fc919-74f6-470b-9788-69edb856963e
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
firstTimestamp: "2026-12-25T21:29:56Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6765"
  uid: b5179c71-9c29-4a16-b5d9-b144878621a5
kind: Event
lastTimestamp: "2026-12-25T21:29:57Z"
message: Cluster cni-api-unreachable-6zxg9 is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:29:56Z"
  name: cni-api-unreachable-6zxg9.18f49c797d719125
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "6785"
  uid: c753cc18-9d76-481b-9521-796421b12068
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
firstTimestamp: "2026-12-25T21:31:03Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cni-api-unreachable-6zxg9
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "7025"
  uid: b5179c71-9c29-4a16-b5d9-b144878621a5
kind: Event
lastTimestamp: "2026-12-25T21:31:03Z"
message: Cluster cni-api-unreachable-6zxg9 ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T21:31:03Z"
  name: cni-api-unreachable-6zxg9.18f49c8915bcd703
  namespace: cni-api-unreachable-6zxg9
  resourceVersion: "7032"
  uid: 77298f08-b274-49e4-80e6-f51e04d987c2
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
  creationTimestamp: "2026-12-25T21:29:59Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: cni-api-unreachable-6zxg9-cp
  name: cni-api-unreachable-6zxg9-cp-flp7m
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cni-api-unreachable-6zxg9-cp-flp7m
    uid: e41cd98c-b843-46d8-84d0-cf923c34369f
  resourceVersion: "6845"
  uid: 4413b7cf-bc05-45c2-89bb-aadef92b0acb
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
    - addon/kube-proxy
  postKubeadmCommands:
  - bash /etc/seatrial/fence.sh
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: cni-api-unreachable-6zxg9-cp-flp7m
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:30:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:30:00Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:30:00Z"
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
    cluster.x-k8s.io/cloned-from-name: cni-api-unreachable-6zxg9-md
  creationTimestamp: "2026-12-25T21:30:11Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/deployment-name: cni-api-unreachable-6zxg9-md
    cluster.x-k8s.io/set-name: cni-api-unreachable-6zxg9-md-lb7k8
    machine-template-hash: 3120163484-lb7k8
  name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
    uid: 0f3cfde4-5121-4621-a8db-e2c13eff3f6a
  resourceVersion: "7049"
  uid: add0aef3-cbf4-47a5-9ff5-01f7666673e2
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:9b22cb8f36750bd36b0af071d061c39454c8c45a63cc46d87b74ea8d4283578a
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:31:05Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:31:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:31:05Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:30:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:31:05Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:31:04Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:31:05Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:29:54Z"
  generation: 1
  name: cni-api-unreachable-6zxg9-md
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cni-api-unreachable-6zxg9
    uid: b5179c71-9c29-4a16-b5d9-b144878621a5
  resourceVersion: "6751"
  uid: 2c76110d-bb3e-4e4d-8bc9-4392de5adb06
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
  creationTimestamp: "2026-12-25T21:29:53Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-cp
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cni-api-unreachable-6zxg9
    uid: b5179c71-9c29-4a16-b5d9-b144878621a5
  resourceVersion: "7057"
  uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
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
      - addon/kube-proxy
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
        name: cni-api-unreachable-6zxg9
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
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:29:58Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:31:03Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-cp-flp7m:
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-cp-flp7m:
        * Control plane components: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:30:41Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-cp-flp7m:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:29:55Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:31:03Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:29:58Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:30:00Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:30:01Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:29:55Z"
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
  selector: cluster.x-k8s.io/cluster-name=cni-api-unreachable-6zxg9,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T21:29:59Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: cni-api-unreachable-6zxg9-cp
  name: cni-api-unreachable-6zxg9-cp-flp7m
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cni-api-unreachable-6zxg9-cp
    uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
  resourceVersion: "7050"
  uid: e41cd98c-b843-46d8-84d0-cf923c34369f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: cni-api-unreachable-6zxg9-cp-flp7m
    dataSecretName: cni-api-unreachable-6zxg9-cp-flp7m
  clusterName: cni-api-unreachable-6zxg9
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: cni-api-unreachable-6zxg9-cp-flp7m
  providerID: docker:////cni-api-unreachable-6zxg9-cp-flp7m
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
  - address: cni-api-unreachable-6zxg9-cp-flp7m
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:30:41Z"
    message: |-
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
      * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
      * Control plane components: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
      * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m to exist
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:30:41Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: Waiting for a Node with spec.providerID docker:////cni-api-unreachable-6zxg9-cp-flp7m
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:29:59Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:30:00Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:30:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:30:00Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:30:41Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:31:02Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:30:06Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:30:12Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/deployment-name: cni-api-unreachable-6zxg9-md
    cluster.x-k8s.io/set-name: cni-api-unreachable-6zxg9-md-lb7k8
    machine-template-hash: 3120163484-lb7k8
  name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: cni-api-unreachable-6zxg9-md-lb7k8
    uid: 1362c846-c67a-4be5-bc73-f91cbd24dbaa
  resourceVersion: "7055"
  uid: 0f3cfde4-5121-4621-a8db-e2c13eff3f6a
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
    dataSecretName: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  clusterName: cni-api-unreachable-6zxg9
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: |-
      * InfrastructureReady:
        * CGroupsReady: WaitingForContainer
        * ContainerProvisioned: WaitingForBootstrapData
        * PreLoadedImagesReady: WaitingForContainer
        * BootstrapCompleted: WaitingForContainer
      * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:31:05Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForBootstrapData
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:30:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:31:05Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:31:05Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:31:05Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:30:14Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
  lastUpdated: "2026-12-25T21:31:06Z"
  observedGeneration: 2
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:29:54Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-md
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cni-api-unreachable-6zxg9
    uid: b5179c71-9c29-4a16-b5d9-b144878621a5
  resourceVersion: "6994"
  uid: 60dec3d4-0625-451d-ac00-f346451f9b15
spec:
  clusterName: cni-api-unreachable-6zxg9
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: cni-api-unreachable-6zxg9-md
      clusterName: cni-api-unreachable-6zxg9
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: cni-api-unreachable-6zxg9
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:29:56Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:30:15Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-cp-flp7m:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c cat > /run/cluster-api/placeholder /dev/stdin ] (33 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
      * Machine cni-api-unreachable-6zxg9-md-lb7k8-kl6gd:
        * BootstrapConfigReady:
          * DataSecretAvailable: Waiting for Cluster control plane to be initialized
          * CertificatesAvailable: Condition not yet reported
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:29:54Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:29:55Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:29:55Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T21:30:15Z"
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
  selector: cluster.x-k8s.io/cluster-name=cni-api-unreachable-6zxg9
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
  creationTimestamp: "2026-12-25T21:29:55Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
    cluster.x-k8s.io/deployment-name: cni-api-unreachable-6zxg9-md
    machine-template-hash: 3120163484-lb7k8
  name: cni-api-unreachable-6zxg9-md-lb7k8
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: cni-api-unreachable-6zxg9-md
    uid: 60dec3d4-0625-451d-ac00-f346451f9b15
  resourceVersion: "7056"
  uid: 1362c846-c67a-4be5-bc73-f91cbd24dbaa
spec:
  clusterName: cni-api-unreachable-6zxg9
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
      machine-template-hash: 3120163484-lb7k8
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
        machine-template-hash: 3120163484-lb7k8
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: cni-api-unreachable-6zxg9-md
      clusterName: cni-api-unreachable-6zxg9
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: cni-api-unreachable-6zxg9
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:30:14Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:30:15Z"
    message: |-
      * Machine cni-api-unreachable-6zxg9-md-lb7k8-kl6gd:
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:29:55Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:30:14Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:30:14Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:31:06Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:29:55Z"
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
  selector: cluster.x-k8s.io/cluster-name=cni-api-unreachable-6zxg9,machine-template-hash=3120163484-lb7k8
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:29:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-ca
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cni-api-unreachable-6zxg9-cp
    uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
  resourceVersion: "6800"
  uid: eced0f4c-9ed8-48c0-bf23-ced40fa9fa4e
reduced:
  hash: sha256:4ae4d9ebc6627f13667dc29f772d699440eb31a69407f22e25d394fbaaf55df9
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:29:54Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: cni-api-unreachable-6zxg9-cloud-provider
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: cni-api-unreachable-6zxg9-cloud-provider
    uid: 065f231e-2704-40f8-a093-05215a427889
  resourceVersion: "6750"
  uid: e68fb634-085b-4e29-9bd3-bb42a406f6f4
reduced:
  contentHash: sha256:287e0863075ed7764676116368d36028c22d15f8f84ee30865ca480afb0d3e2e
  hash: sha256:fb46f74db0704fda540ba36b0955b879f171e62a7a96158a7094144e5dcf2a06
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
        cluster: cni-api-unreachable-6zxg9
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
  written: "2026-12-25T21:29:54Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:30:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-cp-flp7m
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: cni-api-unreachable-6zxg9-cp-flp7m
    uid: 4413b7cf-bc05-45c2-89bb-aadef92b0acb
  resourceVersion: "6828"
  uid: 2c8c61d5-96bc-4ca1-bec3-e569a7c7abfc
reduced:
  hash: sha256:8edec5e8c9297504683276fdb8863b1b0b4ba6b7a51f8226aa777101d1a6c1b3
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:29:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-etcd
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cni-api-unreachable-6zxg9-cp
    uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
  resourceVersion: "6803"
  uid: 31c9bb32-3cca-4a46-9f73-a535d4f0e1ac
reduced:
  hash: sha256:96cef25fec2916a85855802bb8303bf4d7ad989b5aa0a3e4a67a4c2e7c93a122
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:29:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-kubeconfig
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cni-api-unreachable-6zxg9-cp
    uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
  resourceVersion: "6809"
  uid: f6143e51-9740-47fb-8a2d-d1107ae63436
reduced:
  hash: sha256:3264ac52200d30eeb440ce51a1a30a3dc106a020902eb764f55fa30e88ae65f2
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:31:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: cni-api-unreachable-6zxg9-md-lb7k8-kl6gd
    uid: add0aef3-cbf4-47a5-9ff5-01f7666673e2
  resourceVersion: "7041"
  uid: 9b2ec3d0-20df-48c6-9b41-e0822f730960
reduced:
  hash: sha256:71027e0cf4474dc9ce42be1eaba442953e88b2b600d89412716b5d59b757e54f
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:29:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-proxy
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cni-api-unreachable-6zxg9-cp
    uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
  resourceVersion: "6802"
  uid: e07e8b89-c0f5-402e-94ac-a475e5c4f720
reduced:
  hash: sha256:bbad8327a9d8289a9e8c1a9bcbffb15dd325f329fa29656d951894d49e990c58
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:29:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: cni-api-unreachable-6zxg9
  name: cni-api-unreachable-6zxg9-sa
  namespace: cni-api-unreachable-6zxg9
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cni-api-unreachable-6zxg9-cp
    uid: 02118484-4a2c-4830-8ee1-014b63afbf7a
  resourceVersion: "6801"
  uid: ee92cf33-0d37-47b6-8c00-4a0f207144d7
reduced:
  hash: sha256:7a2e12228a6d6d5c175fd49b308d3b6484ad194702db6017632cbdc2361e6137
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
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
