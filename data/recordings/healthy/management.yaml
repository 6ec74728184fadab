---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T14:38:03Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: smoke-dtjxk
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  resourceVersion: "2490"
  uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 10.128.0.0/12
  controlPlaneEndpoint:
    host: 172.18.0.7
    port: 6443
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: smoke-dtjxk
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:35Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:38:35Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T14:38:50Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:38:03Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:38:22Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:38:50Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T14:38:03Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:38:03Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:38:03Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:38:03Z"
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
      - lastTransitionTime: "2026-12-25T14:38:51Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:35Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T14:38:51Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T14:38:04Z"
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
    replicas: 1
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.34.3
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T14:38:04Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  name: smoke-dtjxk-cloud-provider
  namespace: smoke-dtjxk
  resourceVersion: "2392"
  uid: 00dce5c9-c153-485f-8403-a6a216be2d19
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: smoke-dtjxk
  resources:
  - kind: Secret
    name: smoke-dtjxk-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:37Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:37Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T14:38:04Z"
  generation: 3
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-dtjxk-cloud-provider
    uid: 00dce5c9-c153-485f-8403-a6a216be2d19
  resourceVersion: "2389"
  uid: 09d477b0-bbbb-4ee7-b5a5-e34fdc229cd5
spec:
  bindings:
  - clusterResourceSetName: smoke-dtjxk-cloud-provider
    resources:
    - applied: true
      hash: sha256:73e44218766e04c713d5588dbfa012627bd25796264ef3bb95f4093eb4b83af5
      kind: Secret
      lastAppliedTime: "2026-12-25T14:38:37Z"
      name: smoke-dtjxk-cloud-provider
  clusterName: smoke-dtjxk
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIJZgtpckDilMwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxNDI4NTdaFw0zNjEyMjIxNDMzNTdaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQC4x16009DOsMKoHExCT6Q0EjF1ekuB3Sx4EgiALQ/CeeeoKfco14ItUUFz
    Hw7MxXZpCwwWKBG+7q3ikKDJC7mp21e4KruNbLQy4hbQ/DJIKc8vA2A+OdTW7xF+
    d+dsuLiM6ikZVOEnvD1+DayfbvnV50O3JiS3cxJH2slscROieTjVO6OvH/2knbej
    Fqor5MoK7mIg4E8rGZtaRGPIhulMZpFPxOef+9bhuIUvqg8p6HsQ8J8DbWbUbA0A
    NgNfBijQP6BkQWvsg6dzFoBUPeEpPIKWpcVD2YKoZOdtrOjYzZgAPKtNMcR9xMNj
    n2kQ3pi/xrKMq7GqbMKAjuC2HInJAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBSQWnVHsbnY5o+GMisTJs57p/mZlzAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQCGLxDOFSku
    4Oy3FEKWRpDBhxWm+fypXg5leKCkV5gjMefqWydCcz4T1U6OgQBgIAvvP0jPFZsQ
    WNvT8c8WiT1RQJWmmr/6QDFoAj0Bv5yRFMgs7w46S59EklGIAjqjGb6neqaFUz/K
    MK0dGyYF6JXezHp4vnU3WI1aBQWcb6fH/qzbPWmQZ+xVpJ0bUTGhKI+fJVOtNbw0
    v/cG5nPcx94AbF99ff82ROpU/rEZpMBg4xkCzdFYAsWP65u8//uYmonWvseKYx9C
    a+UvzoPdi7GH3MEvXD2sEylFaScV0EP4wmzsoDZFEyA5sU2TD/i9YxXC+HzHhZKX
    zP0P9dCzmM0d
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:38:03Z"
  name: kube-root-ca.crt
  namespace: smoke-dtjxk
  resourceVersion: "2050"
  uid: 638fb686-0a6e-438f-bf5f-16495a271788
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T14:38:03Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-dtjxk
    uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
  resourceVersion: "2105"
  uid: 4ec65e16-2c17-4a03-a941-906856a0e1d4
spec:
  backend:
    docker:
      loadBalancer:
        imageRepository: seatrial.test
        imageTag: "2.6"
  controlPlaneEndpoint:
    host: 172.18.0.7
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T14:38:03Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:04Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:04Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-dtjxk
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T14:38:05Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-dtjxk-cp
  name: smoke-dtjxk-cp-5kc8l
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-dtjxk-cp-5kc8l
    uid: 48c99611-be06-4931-a751-40e37539161e
  resourceVersion: "2356"
  uid: 7dd70130-8a8d-453d-b594-fc23c140d0c9
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-dtjxk-cp-5kc8l
status:
  addresses:
  - address: smoke-dtjxk-cp-5kc8l
    type: Hostname
  - address: 172.18.0.8
    type: InternalIP
  - address: 172.18.0.8
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:32Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:32Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:38:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:38:07Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:38:08Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:38:05Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-dtjxk
  creationTimestamp: "2026-12-25T14:38:20Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/deployment-name: smoke-dtjxk-md
    cluster.x-k8s.io/set-name: smoke-dtjxk-md-knbx9
    machine-template-hash: 811378372-knbx9
  name: smoke-dtjxk-md-knbx9-x2dcf
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-dtjxk-md-knbx9-x2dcf
    uid: 8e9c457a-774d-4a50-a521-cd3d00cfb1e9
  resourceVersion: "2452"
  uid: a1f594ef-b8ff-4567-9782-de215db90a13
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-dtjxk-md-knbx9-x2dcf
status:
  addresses:
  - address: smoke-dtjxk-md-knbx9-x2dcf
    type: Hostname
  - address: 172.18.0.9
    type: InternalIP
  - address: 172.18.0.9
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:38:40Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:38:38Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:38:40Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:38:20Z"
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
  creationTimestamp: "2026-12-25T14:38:03Z"
  generation: 1
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-dtjxk
    uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
  resourceVersion: "2078"
  uid: cdbc7cf3-39eb-4159-8e5e-0dd96777b557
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
count: 2
eventTime: null
firstTimestamp: "2026-12-25T14:38:48Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: smoke-dtjxk-cp-5kc8l
  namespace: smoke-dtjxk
  resourceVersion: "2382"
  uid: 48c99611-be06-4931-a751-40e37539161e
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: smoke-dtjxk-cp-5kc8l
metadata:
  creationTimestamp: "2026-12-25T14:38:48Z"
  name: smoke-dtjxk-cp-5kc8l.18f4860a0133e7e0
  namespace: smoke-dtjxk
  resourceVersion: "2455"
  uid: 8db8753a-9a28-4fe2-9d6a-d38799e19c18
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:49Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: smoke-dtjxk-md-knbx9-x2dcf
  namespace: smoke-dtjxk
  resourceVersion: "2454"
  uid: 8e9c457a-774d-4a50-a521-cd3d00cfb1e9
kind: Event
lastTimestamp: "2026-12-25T14:38:49Z"
message: smoke-dtjxk-md-knbx9-x2dcf
metadata:
  creationTimestamp: "2026-12-25T14:38:49Z"
  name: smoke-dtjxk-md-knbx9-x2dcf.18f4860a37e2c801
  namespace: smoke-dtjxk
  resourceVersion: "2460"
  uid: e8c997f3-2562-41a6-8af8-ae8ab3533b39
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: smoke-dtjxk-md-knbx9
  namespace: smoke-dtjxk
  resourceVersion: "2097"
  uid: 7c23f68c-635f-4266-8b76-51d46a93b1f5
kind: Event
lastTimestamp: "2026-12-25T14:38:20Z"
message: Created Machine "smoke-dtjxk-md-knbx9-x2dcf"
metadata:
  creationTimestamp: "2026-12-25T14:38:20Z"
  name: smoke-dtjxk-md-knbx9.18f48603615570ec
  namespace: smoke-dtjxk
  resourceVersion: "2316"
  uid: 2c4095b4-8eb4-49ef-916d-05e9e7ce5970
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
firstTimestamp: "2026-12-25T14:38:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: smoke-dtjxk-md
  namespace: smoke-dtjxk
  resourceVersion: "2074"
  uid: b4b29ad8-0d15-4d4c-a725-a69e915b8c30
kind: Event
lastTimestamp: "2026-12-25T14:38:04Z"
message: Created MachineSet smoke-dtjxk/smoke-dtjxk-md-knbx9 with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T14:38:04Z"
  name: smoke-dtjxk-md.18f485ffae75f966
  namespace: smoke-dtjxk
  resourceVersion: "2085"
  uid: 3f71ec14-6802-47f1-97e6-bfd2a400b42d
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
firstTimestamp: "2026-12-25T14:38:03Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  resourceVersion: "2054"
  uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
kind: Event
lastTimestamp: "2026-12-25T14:38:03Z"
message: Cluster smoke-dtjxk is Provisioning
metadata:
  creationTimestamp: "2026-12-25T14:38:03Z"
  name: smoke-dtjxk.18f485ff92145c0b
  namespace: smoke-dtjxk
  resourceVersion: "2058"
  uid: d576f41e-4670-46f7-a141-82ec85d4cfcf
reason: Provisioning
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  resourceVersion: "2106"
  uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
kind: Event
lastTimestamp: "2026-12-25T14:38:05Z"
message: Cluster smoke-dtjxk InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  name: smoke-dtjxk.18f485ffd49fe3d3
  namespace: smoke-dtjxk
  resourceVersion: "2107"
  uid: c8cc1aa2-3123-4310-a1f3-1861a500a848
reason: InfrastructureReady
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T14:38:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  resourceVersion: "2106"
  uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
kind: Event
lastTimestamp: "2026-12-25T14:38:05Z"
message: Cluster smoke-dtjxk is Provisioned
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  name: smoke-dtjxk.18f485ffd4ac8618
  namespace: smoke-dtjxk
  resourceVersion: "2108"
  uid: 7a2ab5c8-5547-4bc2-90e8-76068022d520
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
firstTimestamp: "2026-12-25T14:38:35Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-dtjxk
  namespace: smoke-dtjxk
  resourceVersion: "2361"
  uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
kind: Event
lastTimestamp: "2026-12-25T14:38:35Z"
message: Cluster smoke-dtjxk ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T14:38:35Z"
  name: smoke-dtjxk.18f48606f4f8d32b
  namespace: smoke-dtjxk
  resourceVersion: "2366"
  uid: 5a6c5df8-4725-44ad-bde9-4a9844115fb7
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T14:38:16Z"
  creationTimestamp: "2026-12-25T14:38:05Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-dtjxk-cp
  name: smoke-dtjxk-cp-5kc8l
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-dtjxk-cp-5kc8l
    uid: 48c99611-be06-4931-a751-40e37539161e
  resourceVersion: "2475"
  uid: 76162a63-8c2b-47cc-913e-47b44fb46672
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 172.18.0.7:6443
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
  - lastTransitionTime: "2026-12-25T14:38:06Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:38:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-dtjxk-cp-5kc8l
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:06Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:38:06Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-dtjxk-md
  creationTimestamp: "2026-12-25T14:38:20Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/deployment-name: smoke-dtjxk-md
    cluster.x-k8s.io/set-name: smoke-dtjxk-md-knbx9
    machine-template-hash: 811378372-knbx9
  name: smoke-dtjxk-md-knbx9-x2dcf
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-dtjxk-md-knbx9-x2dcf
    uid: 8e9c457a-774d-4a50-a521-cd3d00cfb1e9
  resourceVersion: "2384"
  uid: aa93b51d-c7f9-491a-8bff-daeffa11ce01
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.7:6443
        caCertHashes:
        - sha256:65b8f51456521484087c10ba5d950060bdbf96281de9ec80fbfb2ffb5b358c41
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:36Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:35Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:38:36Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:38:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-dtjxk-md-knbx9-x2dcf
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:36Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:35Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:38:36Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T14:38:03Z"
  generation: 1
  name: smoke-dtjxk-md
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-dtjxk
    uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
  resourceVersion: "2080"
  uid: 427c1369-92ec-44e9-b64a-6521fa59406c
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
  creationTimestamp: "2026-12-25T14:38:03Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-cp
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-dtjxk
    uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
  resourceVersion: "2477"
  uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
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
        name: smoke-dtjxk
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
  - lastTransitionTime: "2026-12-25T14:38:50Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:38:35Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:38:51Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:51Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:35Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T14:38:05Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T14:38:05Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:38:06Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:38:51Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-dtjxk,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T14:38:05Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-dtjxk-cp
  name: smoke-dtjxk-cp-5kc8l
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
    uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
  resourceVersion: "2469"
  uid: 48c99611-be06-4931-a751-40e37539161e
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-dtjxk-cp-5kc8l
    dataSecretName: smoke-dtjxk-cp-5kc8l
  clusterName: smoke-dtjxk
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-dtjxk-cp-5kc8l
  providerID: docker:////smoke-dtjxk-cp-5kc8l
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
  - address: smoke-dtjxk-cp-5kc8l
    type: Hostname
  - address: 172.18.0.8
    type: InternalIP
  - address: 172.18.0.8
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T14:38:16Z"
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:38:06Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:38:32Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:38:48Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:38:41Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:38:05Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T14:38:06Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T14:38:32Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:38:49Z"
  nodeInfo:
    architecture: amd64
    bootID: 62b334b5-1de0-42ac-a8af-e28474716e56
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 738769d1448744ebbc7c9890cb01b075
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 738769d1448744ebbc7c9890cb01b075
  nodeRef:
    name: smoke-dtjxk-cp-5kc8l
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T14:38:20Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/deployment-name: smoke-dtjxk-md
    cluster.x-k8s.io/set-name: smoke-dtjxk-md-knbx9
    machine-template-hash: 811378372-knbx9
  name: smoke-dtjxk-md-knbx9-x2dcf
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: smoke-dtjxk-md-knbx9
    uid: 7c23f68c-635f-4266-8b76-51d46a93b1f5
  resourceVersion: "2480"
  uid: 8e9c457a-774d-4a50-a521-cd3d00cfb1e9
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-dtjxk-md-knbx9-x2dcf
    dataSecretName: smoke-dtjxk-md-knbx9-x2dcf
  clusterName: smoke-dtjxk
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-dtjxk-md-knbx9-x2dcf
  providerID: docker:////smoke-dtjxk-md-knbx9-x2dcf
  version: v1.34.3
status:
  addresses:
  - address: smoke-dtjxk-md-knbx9-x2dcf
    type: Hostname
  - address: 172.18.0.9
    type: InternalIP
  - address: 172.18.0.9
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:38:20Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:38:36Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:38:49Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:38:20Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:38:20Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:38:20Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:37Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:38:49Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:38:52Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:38:49Z"
  nodeInfo:
    architecture: amd64
    bootID: 69a2b81d-29de-4d5b-a1b4-907ca73df8ea
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 64c51ddb26c64a299377239d97317dab
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 64c51ddb26c64a299377239d97317dab
  nodeRef:
    name: smoke-dtjxk-md-knbx9-x2dcf
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T14:38:04Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-md
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-dtjxk
    uid: 59a7c5b6-527a-46da-a36a-31bbed029e58
  resourceVersion: "2487"
  uid: b4b29ad8-0d15-4d4c-a725-a69e915b8c30
spec:
  clusterName: smoke-dtjxk
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-dtjxk
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-dtjxk
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-dtjxk-md
      clusterName: smoke-dtjxk
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-dtjxk
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:38:22Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:52Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:52Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T14:38:52Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=smoke-dtjxk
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
  creationTimestamp: "2026-12-25T14:38:04Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
    cluster.x-k8s.io/deployment-name: smoke-dtjxk-md
    machine-template-hash: 811378372-knbx9
  name: smoke-dtjxk-md-knbx9
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: smoke-dtjxk-md
    uid: b4b29ad8-0d15-4d4c-a725-a69e915b8c30
  resourceVersion: "2482"
  uid: 7c23f68c-635f-4266-8b76-51d46a93b1f5
spec:
  clusterName: smoke-dtjxk
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-dtjxk
      machine-template-hash: 811378372-knbx9
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-dtjxk
        machine-template-hash: 811378372-knbx9
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-dtjxk-md
      clusterName: smoke-dtjxk
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-dtjxk
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:38:21Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:38:52Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:38:04Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T14:38:52Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:38:21Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:38:37Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:38:52Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=smoke-dtjxk,machine-template-hash=811378372-knbx9
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-ca
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
    uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
  resourceVersion: "2114"
  uid: 10975e2c-031f-42f9-a8a1-4efeb81800f8
reduced:
  hash: sha256:2b5c0c82d4d65999669bacab013405241b2841a16d8eb3bca8c7a4d45c25554e
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:04Z"
  name: smoke-dtjxk-cloud-provider
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-dtjxk-cloud-provider
    uid: 00dce5c9-c153-485f-8403-a6a216be2d19
  resourceVersion: "2076"
  uid: de78f65a-0324-464d-a852-3246e4808435
reduced:
  hash: sha256:e8720b819819272f2e69eab13c2edcb19715c3d42eafe2e724b0f383c780b433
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
      hash: sha256:d052a8129aae64bb9f7699970f2a2b42cf5a8168dce6f3efd16e96ccaef756ea
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: smoke-dtjxk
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
            - --controllers=cloud-node-controller,cloud-node-lifecycle-controller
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
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-cp-5kc8l
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-dtjxk-cp-5kc8l
    uid: 76162a63-8c2b-47cc-913e-47b44fb46672
  resourceVersion: "2145"
  uid: 35f68d3f-596c-4c83-ac29-81a1f7df89a2
reduced:
  hash: sha256:b34a32fcfadce47c4f2ef46f4deeba749950583dcc0127229fbdfdbed4bcff26
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-etcd
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
    uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
  resourceVersion: "2117"
  uid: 2b3923f9-2976-4feb-ab6b-515e7427e783
reduced:
  hash: sha256:f51fc1e2fd75ada5ff359fc6e720122ff18b9ceccbe472cceb3811136e6091d2
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-kubeconfig
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
    uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
  resourceVersion: "2118"
  uid: d4cda805-367c-42ce-9db8-cd6175c01770
reduced:
  hash: sha256:61f9ddaced8d435fcdf4a0778cde451c24d73d74b71976e61de7a6a60d6d9948
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:36Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-md-knbx9-x2dcf
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-dtjxk-md-knbx9-x2dcf
    uid: aa93b51d-c7f9-491a-8bff-daeffa11ce01
  resourceVersion: "2376"
  uid: b5eb6653-4e9e-4e11-9bc2-d73aed5d2171
reduced:
  hash: sha256:362c5726635560fb0ee2463fcef5ab61a5430ec6c112ed852cb21f0bd049f739
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-proxy
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
    uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
  resourceVersion: "2116"
  uid: db53734d-8446-4817-bcc3-11d6bdf5c1e2
reduced:
  hash: sha256:985254635ec373d715b4f2ae27adc00f0d873bcf048e9e2e8ab6d10458c27294
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:38:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-dtjxk
  name: smoke-dtjxk-sa
  namespace: smoke-dtjxk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-dtjxk-cp
    uid: 9d71e226-d7c8-4bae-b526-7a06d8ef5b66
  resourceVersion: "2115"
  uid: 6e9874e4-0032-42e2-b7d5-cdd1a61fc780
reduced:
  hash: sha256:5862ddd8531c508c15d7a3f811ef68d0ec094b6291faa16edd386a02905ef309
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
