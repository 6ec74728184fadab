---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:17:18Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: shared-smoke-ww5gl
    seatrial.dev/cluster: shared-smoke-ww5gl
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  resourceVersion: "4347"
  uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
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
    name: shared-smoke-ww5gl-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: shared-smoke-ww5gl
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:17:20Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:18:03Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:17:37Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:18:03Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:17:18Z"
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
      - lastTransitionTime: "2026-12-25T21:18:23Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:18:23Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:17:20Z"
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
  creationTimestamp: "2026-12-25T21:17:18Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-ww5gl-cloud-provider
  namespace: shared-smoke-ww5gl
  resourceVersion: "4242"
  uid: 78e10d10-faa8-49df-a210-5f9ce7a12397
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: shared-smoke-ww5gl
  resources:
  - kind: Secret
    name: shared-smoke-ww5gl-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:17:52Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:17:52Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T21:17:19Z"
  generation: 3
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-ww5gl-cloud-provider
    uid: 78e10d10-faa8-49df-a210-5f9ce7a12397
  resourceVersion: "4236"
  uid: e62e8dce-89da-4be5-9729-26067cc56450
spec:
  bindings:
  - clusterResourceSetName: shared-smoke-ww5gl-cloud-provider
    resources:
    - applied: true
      hash: sha256:a2127847ee506fc4518f74968d30e3f1625d50b97fb94820e734c2112e88141b
      kind: Secret
      lastAppliedTime: "2026-12-25T21:17:52Z"
      name: shared-smoke-ww5gl-cloud-provider
  clusterName: shared-smoke-ww5gl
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
  creationTimestamp: "2026-12-25T21:17:18Z"
  name: kube-root-ca.crt
  namespace: shared-smoke-ww5gl
  resourceVersion: "3877"
  uid: 3aa5aee7-505b-4b59-b909-e76ac81de08c
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:17:18Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-ww5gl
    uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
  resourceVersion: "3928"
  uid: 58e064dc-2956-4adc-9c7c-07c2bdfcf07e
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
  - lastTransitionTime: "2026-12-25T21:17:20Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:20Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:17:20Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:20Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-ww5gl
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:17:21Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-ww5gl-cp
  name: shared-smoke-ww5gl-cp-8nm6w
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 3cba3c42-8018-4b94-9942-774085f1c16d
  resourceVersion: "4197"
  uid: d6bafa6c-ad1b-4af4-83fa-dd6be926c458
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-ww5gl-cp-8nm6w
status:
  addresses:
  - address: shared-smoke-ww5gl-cp-8nm6w
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:17:50Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:50Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:17:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:17:25Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:17:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:17:22Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-ww5gl
  creationTimestamp: "2026-12-25T21:17:35Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/deployment-name: shared-smoke-ww5gl-md
    cluster.x-k8s.io/set-name: shared-smoke-ww5gl-md-trmh6
    machine-template-hash: 2736432371-trmh6
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-ww5gl-md-trmh6-kngbk
    uid: f5a85ece-0ad4-417b-a3e0-12bd80c44087
  resourceVersion: "4295"
  uid: a4fbfb2b-4e3d-43a6-9e82-19fee71df8fd
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-ww5gl-md-trmh6-kngbk
status:
  addresses:
  - address: shared-smoke-ww5gl-md-trmh6-kngbk
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:17:59Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:59Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:17:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:17:52Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:17:54Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:17:36Z"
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
  creationTimestamp: "2026-12-25T21:17:18Z"
  generation: 1
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-ww5gl
    uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
  resourceVersion: "3894"
  uid: a970e07d-254d-46af-a690-682b28929b7d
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
firstTimestamp: "2026-12-25T21:17:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-ww5gl-cp-8nm6w
  namespace: shared-smoke-ww5gl
  resourceVersion: "4223"
  uid: 3cba3c42-8018-4b94-9942-774085f1c16d
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: shared-smoke-ww5gl-cp-8nm6w
metadata:
  creationTimestamp: "2026-12-25T21:17:59Z"
  name: shared-smoke-ww5gl-cp-8nm6w.18f49bd290cd7126
  namespace: shared-smoke-ww5gl
  resourceVersion: "4305"
  uid: d80edfa5-74cc-4d47-b420-ce05ffc6d024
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
firstTimestamp: "2026-12-25T21:18:00Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  namespace: shared-smoke-ww5gl
  resourceVersion: "4296"
  uid: f5a85ece-0ad4-417b-a3e0-12bd80c44087
kind: Event
lastTimestamp: "2026-12-25T21:18:00Z"
message: shared-smoke-ww5gl-md-trmh6-kngbk
metadata:
  creationTimestamp: "2026-12-25T21:18:00Z"
  name: shared-smoke-ww5gl-md-trmh6-kngbk.18f49bd29b84be4e
  namespace: shared-smoke-ww5gl
  resourceVersion: "4307"
  uid: 4aad863f-05fe-40fe-a2c8-a6a7073fe808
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
firstTimestamp: "2026-12-25T21:17:36Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-ww5gl-md-trmh6
  namespace: shared-smoke-ww5gl
  resourceVersion: "3922"
  uid: 8d3dad33-df28-4c8c-b168-290a5947c6c9
kind: Event
lastTimestamp: "2026-12-25T21:17:36Z"
message: Created Machine "shared-smoke-ww5gl-md-trmh6-kngbk"
metadata:
  creationTimestamp: "2026-12-25T21:17:36Z"
  name: shared-smoke-ww5gl-md-trmh6.18f49bcd02b65aa2
  namespace: shared-smoke-ww5gl
  resourceVersion: "4164"
  uid: 3322b52d-0755-4b5a-b909-a3b4f5944ca9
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
firstTimestamp: "2026-12-25T21:17:19Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-ww5gl-md
  namespace: shared-smoke-ww5gl
  resourceVersion: "3890"
  uid: 14cdab00-eb04-44dd-8625-bfabe9283130
kind: Event
lastTimestamp: "2026-12-25T21:17:19Z"
message: Created MachineSet shared-smoke-ww5gl/shared-smoke-ww5gl-md-trmh6 with 1
  replicas
metadata:
  creationTimestamp: "2026-12-25T21:17:19Z"
  name: shared-smoke-ww5gl-md.18f49bc91121ad43
  namespace: shared-smoke-ww5gl
  resourceVersion: "3909"
  uid: 010eb898-1d0e-4cb6-92f9-02f5435b450a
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
firstTimestamp: "2026-12-25T21:17:18Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  resourceVersion: "3886"
  uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
kind: Event
lastTimestamp: "2026-12-25T21:17:18Z"
message: Cluster shared-smoke-ww5gl is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:17:19Z"
  name: shared-smoke-ww5gl.18f49bc901359cdf
  namespace: shared-smoke-ww5gl
  resourceVersion: "3904"
  uid: d0c3e381-42c5-420f-8393-98b00e4191c8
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
firstTimestamp: "2026-12-25T21:17:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  resourceVersion: "3926"
  uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
kind: Event
lastTimestamp: "2026-12-25T21:17:20Z"
message: Cluster shared-smoke-ww5gl InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T21:17:20Z"
  name: shared-smoke-ww5gl.18f49bc9703a3e36
  namespace: shared-smoke-ww5gl
  resourceVersion: "3935"
  uid: f9359e69-2017-4b30-845f-050f9fe37ddf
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
firstTimestamp: "2026-12-25T21:17:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  resourceVersion: "3926"
  uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
kind: Event
lastTimestamp: "2026-12-25T21:17:20Z"
message: Cluster shared-smoke-ww5gl is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:17:20Z"
  name: shared-smoke-ww5gl.18f49bc9703d8599
  namespace: shared-smoke-ww5gl
  resourceVersion: "3936"
  uid: 1baf3e0a-6f2a-46df-a508-1ffb475ee522
reason: Provisioned
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T21:17:51Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-ww5gl
  namespace: shared-smoke-ww5gl
  resourceVersion: "4203"
  uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
kind: Event
lastTimestamp: "2026-12-25T21:17:51Z"
message: Cluster shared-smoke-ww5gl ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  name: shared-smoke-ww5gl.18f49bd08646b4ca
  namespace: shared-smoke-ww5gl
  resourceVersion: "4212"
  uid: 220607a1-5f37-4df6-b525-29ba4ddb9670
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T21:17:35Z"
  creationTimestamp: "2026-12-25T21:17:21Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-ww5gl-cp
  name: shared-smoke-ww5gl-cp-8nm6w
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 3cba3c42-8018-4b94-9942-774085f1c16d
  resourceVersion: "4321"
  uid: 7569d659-5efe-4755-a27a-9c5fa4a5068a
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
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-ww5gl-cp-8nm6w
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:17:22Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:22Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:17:22Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-ww5gl-md
  creationTimestamp: "2026-12-25T21:17:35Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/deployment-name: shared-smoke-ww5gl-md
    cluster.x-k8s.io/set-name: shared-smoke-ww5gl-md-trmh6
    machine-template-hash: 2736432371-trmh6
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-ww5gl-md-trmh6-kngbk
    uid: f5a85ece-0ad4-417b-a3e0-12bd80c44087
  resourceVersion: "4222"
  uid: 51f36199-5d86-4feb-ae28-ef13803569ad
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:9cbc50efca3d1600742a3c77f8333456ecc7a3837786131646c137b534679478
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-ww5gl-md-trmh6-kngbk
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:17:18Z"
  generation: 1
  name: shared-smoke-ww5gl-md
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-ww5gl
    uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
  resourceVersion: "3900"
  uid: 660c6318-860c-4700-aa08-97c4119beebc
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
  creationTimestamp: "2026-12-25T21:17:18Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-cp
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-ww5gl
    uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
  resourceVersion: "4345"
  uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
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
        name: shared-smoke-ww5gl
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
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:17:21Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:18:01Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:18:23Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:17:21Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:18:23Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T21:18:01Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T21:17:22Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:17:23Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:18:23Z"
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
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-ww5gl,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T21:17:21Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-ww5gl-cp
  name: shared-smoke-ww5gl-cp-8nm6w
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-ww5gl-cp
    uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
  resourceVersion: "4341"
  uid: 3cba3c42-8018-4b94-9942-774085f1c16d
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-ww5gl-cp-8nm6w
    dataSecretName: shared-smoke-ww5gl-cp-8nm6w
  clusterName: shared-smoke-ww5gl
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-ww5gl-cp-8nm6w
  providerID: docker:////shared-smoke-ww5gl-cp-8nm6w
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
  - address: shared-smoke-ww5gl-cp-8nm6w
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T21:17:35Z"
  conditions:
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:17:50Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:17:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:17:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:18:00Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:18:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:18:01Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:18:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:18:23Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:18:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:17:22Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:17:22Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:18:00Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T21:17:22Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:18:23Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T21:18:01Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T21:18:00Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T21:17:50Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:18:00Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T21:18:00Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:18:00Z"
  nodeInfo:
    architecture: amd64
    bootID: c37e9019-379a-4e68-b2cf-b9ca248b65fc
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 2de09fc0feec4d3eb400a14003fe1889
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 2de09fc0feec4d3eb400a14003fe1889
  nodeRef:
    name: shared-smoke-ww5gl-cp-8nm6w
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:17:35Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/deployment-name: shared-smoke-ww5gl-md
    cluster.x-k8s.io/set-name: shared-smoke-ww5gl-md-trmh6
    machine-template-hash: 2736432371-trmh6
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: shared-smoke-ww5gl-md-trmh6
    uid: 8d3dad33-df28-4c8c-b168-290a5947c6c9
  resourceVersion: "4324"
  uid: f5a85ece-0ad4-417b-a3e0-12bd80c44087
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-ww5gl-md-trmh6-kngbk
    dataSecretName: shared-smoke-ww5gl-md-trmh6-kngbk
  clusterName: shared-smoke-ww5gl
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-ww5gl-md-trmh6-kngbk
  providerID: docker:////shared-smoke-ww5gl-md-trmh6-kngbk
  version: v1.34.3
status:
  addresses:
  - address: shared-smoke-ww5gl-md-trmh6-kngbk
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:18:02Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:18:02Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:17:51Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:17:59Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:18:02Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:18:02Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:51Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:17:59Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:18:02Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:18:00Z"
  nodeInfo:
    architecture: amd64
    bootID: 6cc7cb5f-0b0d-436a-972b-a360564eb817
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 45dfb489b98d4b68b39b99d6a0c28cce
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 45dfb489b98d4b68b39b99d6a0c28cce
  nodeRef:
    name: shared-smoke-ww5gl-md-trmh6-kngbk
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:17:18Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-md
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-ww5gl
    uid: 6d3e22e1-1ccd-4b3c-8ac8-0e1272b44238
  resourceVersion: "4332"
  uid: 14cdab00-eb04-44dd-8625-bfabe9283130
spec:
  clusterName: shared-smoke-ww5gl
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-ww5gl-md
      clusterName: shared-smoke-ww5gl
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-ww5gl
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:18:03Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:18:00Z"
    message: |-
      * Machine shared-smoke-ww5gl-cp-8nm6w:
        * ControllerManagerPodHealthy: Waiting for startup or readiness probes
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:17:18Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T21:18:03Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:18:03Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:18:03Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-ww5gl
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
  creationTimestamp: "2026-12-25T21:17:19Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
    cluster.x-k8s.io/deployment-name: shared-smoke-ww5gl-md
    machine-template-hash: 2736432371-trmh6
  name: shared-smoke-ww5gl-md-trmh6
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: shared-smoke-ww5gl-md
    uid: 14cdab00-eb04-44dd-8625-bfabe9283130
  resourceVersion: "4326"
  uid: 8d3dad33-df28-4c8c-b168-290a5947c6c9
spec:
  clusterName: shared-smoke-ww5gl
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
      machine-template-hash: 2736432371-trmh6
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
        machine-template-hash: 2736432371-trmh6
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-ww5gl-md
      clusterName: shared-smoke-ww5gl
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-ww5gl
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:17:36Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:18:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:17:19Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T21:18:03Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:36Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:17:52Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:18:03Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-ww5gl,machine-template-hash=2736432371-trmh6
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-ca
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-ww5gl-cp
    uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
  resourceVersion: "3939"
  uid: 351f0570-da58-44eb-9db4-cb31cc218495
reduced:
  hash: sha256:a684b7bfcf2148694061572da372bd0950ff7a4c21bcbf6f2dd3c69806ba8fff
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:18Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-ww5gl-cloud-provider
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-ww5gl-cloud-provider
    uid: 78e10d10-faa8-49df-a210-5f9ce7a12397
  resourceVersion: "3899"
  uid: 3762ab9b-a836-4204-8a07-3e0308ca5cb0
reduced:
  contentHash: sha256:a2127847ee506fc4518f74968d30e3f1625d50b97fb94820e734c2112e88141b
  hash: sha256:8ea5c7fa2a17cb76578f265a6efd60027412a1da6323de58c6c63c742791952e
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
        cluster: shared-smoke-ww5gl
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
  written: "2026-12-25T21:17:18Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-cp-8nm6w
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-ww5gl-cp-8nm6w
    uid: 7569d659-5efe-4755-a27a-9c5fa4a5068a
  resourceVersion: "3968"
  uid: 0ebf7451-763d-47a9-b700-02079abc99b4
reduced:
  hash: sha256:de711cebff5e41c36eefa655ec7bb175b7f8d93964b5efeb75c8801b01a0751a
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-etcd
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-ww5gl-cp
    uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
  resourceVersion: "3942"
  uid: 59ae18d3-9631-4197-960e-c9dfae06aa44
reduced:
  hash: sha256:d65db3579131e8fa63fba2ede121d5bf67585eb9324a53f70ee6a8f9bc8a390a
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-kubeconfig
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-ww5gl-cp
    uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
  resourceVersion: "3944"
  uid: 5c1008a3-e4c3-481b-9c66-d3945a167bf7
reduced:
  hash: sha256:b9fc86c0c1a94db658b54f2a43ccb49f422cac0193ad725da843e7eefc10314d
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:51Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-md-trmh6-kngbk
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-ww5gl-md-trmh6-kngbk
    uid: 51f36199-5d86-4feb-ae28-ef13803569ad
  resourceVersion: "4214"
  uid: f26ae58c-fba0-4d7c-a087-2e829a5a903b
reduced:
  hash: sha256:aee19c9a3d08b86c1ef4c027dbb21f68e75566b6f6d522cffad8fafad5915570
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-proxy
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-ww5gl-cp
    uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
  resourceVersion: "3941"
  uid: 83f97af3-16b2-401e-897e-8d54ae8e2b3d
reduced:
  hash: sha256:1c01e2eb648c8d87399b7d13768245b84742c3ae27a5b5771c5ff5ebd99833b2
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:17:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-ww5gl
  name: shared-smoke-ww5gl-sa
  namespace: shared-smoke-ww5gl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-ww5gl-cp
    uid: a8aeef53-c839-451e-a2da-2b2fd1e26845
  resourceVersion: "3940"
  uid: d36f735c-4155-42b6-9677-79e1c0a2e878
reduced:
  hash: sha256:97d4f3dee81eb48209b71b6ae610090a823dbf5f9dbf6eef10347ad20e81f79e
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
