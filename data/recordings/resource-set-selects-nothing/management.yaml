---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:33:06Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: resource-set-selects-nothing-r5mm6
    seatrial.dev/cluster: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "8082"
  uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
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
    name: resource-set-selects-nothing-r5mm6-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: resource-set-selects-nothing-r5mm6
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: |-
      * RemoteConnectionProbe: Remote connection not established yet
      * ControlPlaneAvailable: Control plane not yet initialized
      * WorkersAvailable:
        * MachineDeployment resource-set-selects-nothing-r5mm6-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: Remote connection not established yet
    observedGeneration: 1
    reason: ProbeFailed
    status: "False"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: Control plane not yet initialized
    observedGeneration: 2
    reason: NotInitialized
    status: "False"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: Control plane not yet initialized
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:33:08Z"
    message: '* MachineDeployment resource-set-selects-nothing-r5mm6-md: 0 available
      replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas
      is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:33:28Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:33:55Z"
    message: |-
      * Machine resource-set-selects-nothing-r5mm6-cp-b6wl7:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: |-
      * Machine resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2:
        * BootstrapConfigReady:
          * DataSecretAvailable: Waiting for Cluster control plane to be initialized
          * CertificatesAvailable: Condition not yet reported
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:33:06Z"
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
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:06Z"
        message: Waiting for control plane provider to indicate the control plane
          has been initialized
        reason: WaitingForControlPlaneProviderInitialized
        severity: Info
        status: "False"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:33:08Z"
        status: "True"
        type: InfrastructureReady
  initialization:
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
  creationTimestamp: "2026-12-25T21:33:06Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: resource-set-selects-nothing-r5mm6-cloud-provider
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7795"
  uid: 9f852847-a46e-490e-b802-8e4fe94d1d87
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloudprovider: resource-set-selects-nothing-r5mm6
  resources:
  - kind: Secret
    name: resource-set-selects-nothing-r5mm6-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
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
  creationTimestamp: "2026-12-25T21:33:06Z"
  name: kube-root-ca.crt
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7768"
  uid: c7b4985d-1aea-4d09-a413-685066898835
---
apiVersion: v1
data:
  lock-information: '{"machineName":"resource-set-selects-nothing-r5mm6-cp-b6wl7"}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-lock
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: resource-set-selects-nothing-r5mm6
    uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
  resourceVersion: "7847"
  uid: 7f21061d-e7ad-4305-b0eb-f9d5407d6e18
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:33:06Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: resource-set-selects-nothing-r5mm6
    uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
  resourceVersion: "7818"
  uid: 7987b3b3-dcb4-41ea-898b-7e6de3bd2b54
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
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:07Z"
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
    cluster.x-k8s.io/cloned-from-name: resource-set-selects-nothing-r5mm6
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:33:09Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: resource-set-selects-nothing-r5mm6-cp
  name: resource-set-selects-nothing-r5mm6-cp-b6wl7
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: resource-set-selects-nothing-r5mm6-cp-b6wl7
    uid: f011c942-177d-47e7-9bf1-21762690fd2a
  resourceVersion: "8079"
  uid: 142a85b5-4aa2-482e-a7b2-6f3adc31d7e1
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////resource-set-selects-nothing-r5mm6-cp-b6wl7
status:
  addresses:
  - address: resource-set-selects-nothing-r5mm6-cp-b6wl7
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:54Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:54Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:33:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:33:11Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:33:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:33:09Z"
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
    cluster.x-k8s.io/cloned-from-name: resource-set-selects-nothing-r5mm6
  creationTimestamp: "2026-12-25T21:33:23Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/deployment-name: resource-set-selects-nothing-r5mm6-md
    cluster.x-k8s.io/set-name: resource-set-selects-nothing-r5mm6-md-plrcw
    machine-template-hash: 392361864-plrcw
  name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
    uid: 089d35df-e42f-409f-a55a-b8c203f8923f
  resourceVersion: "8049"
  uid: 1efc9547-ee84-4cb4-9b89-742ff08dcb74
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForControlPlaneInitialized
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T21:33:06Z"
  generation: 1
  name: resource-set-selects-nothing-r5mm6
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: resource-set-selects-nothing-r5mm6
    uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
  resourceVersion: "7792"
  uid: 3fa621c8-e261-4239-8f52-9d426121aeee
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
firstTimestamp: "2026-12-25T21:33:23Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: resource-set-selects-nothing-r5mm6-md-plrcw
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7814"
  uid: 4fa972ce-2448-413d-9ee4-c122c7b7c309
kind: Event
lastTimestamp: "2026-12-25T21:33:23Z"
message: Created Machine "resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2"
metadata:
  creationTimestamp: "2026-12-25T21:33:24Z"
  name: resource-set-selects-nothing-r5mm6-md-plrcw.18f49ca9b4df35e0
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "8026"
  uid: a5422888-3402-44c2-bac1-1d14139dd7a6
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
firstTimestamp: "2026-12-25T21:33:07Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: resource-set-selects-nothing-r5mm6-md
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7793"
  uid: 2f6a7ea1-c2aa-40ae-ad9c-97a320869561
kind: Event
lastTimestamp: "2026-12-25T21:33:07Z"
message: Created MachineSet resource-set-selects-nothing-r5mm6/resource-set-selects-nothing-r5mm6-md-plrcw
  with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T21:33:07Z"
  name: resource-set-selects-nothing-r5mm6-md.18f49ca5d58e62fb
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7802"
  uid: 9ef3dac5-13f2-43f6-ab22-c6586456cd6f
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
firstTimestamp: "2026-12-25T21:33:06Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: resource-set-selects-nothing-r5mm6
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7772"
  uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
kind: Event
lastTimestamp: "2026-12-25T21:33:06Z"
message: Cluster resource-set-selects-nothing-r5mm6 is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:33:06Z"
  name: resource-set-selects-nothing-r5mm6.18f49ca5b5c0a553
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7782"
  uid: a4a5f862-15f6-43bc-8b63-a5491c19d6ec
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
firstTimestamp: "2026-12-25T21:33:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: resource-set-selects-nothing-r5mm6
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7815"
  uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
kind: Event
lastTimestamp: "2026-12-25T21:33:08Z"
message: Cluster resource-set-selects-nothing-r5mm6 InfrastructureProvisioned is now
  True
metadata:
  creationTimestamp: "2026-12-25T21:33:08Z"
  name: resource-set-selects-nothing-r5mm6.18f49ca613f2f903
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7826"
  uid: d220e0c4-a9de-4fc1-8a43-223e9d0979ac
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
firstTimestamp: "2026-12-25T21:33:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: resource-set-selects-nothing-r5mm6
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7815"
  uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
kind: Event
lastTimestamp: "2026-12-25T21:33:08Z"
message: Cluster resource-set-selects-nothing-r5mm6 is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:33:08Z"
  name: resource-set-selects-nothing-r5mm6.18f49ca613f81c86
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7827"
  uid: 4efe6cc5-a911-402a-a4cd-bc61a7ae273d
reason: Provisioned
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: resource-set-selects-nothing-r5mm6-cp
  name: resource-set-selects-nothing-r5mm6-cp-b6wl7
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: resource-set-selects-nothing-r5mm6-cp-b6wl7
    uid: f011c942-177d-47e7-9bf1-21762690fd2a
  resourceVersion: "7877"
  uid: be3eadbb-b8cb-4512-b62b-11c7c9e5dcd1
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
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: resource-set-selects-nothing-r5mm6-cp-b6wl7
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:33:09Z"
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
    cluster.x-k8s.io/cloned-from-name: resource-set-selects-nothing-r5mm6-md
  creationTimestamp: "2026-12-25T21:33:23Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/deployment-name: resource-set-selects-nothing-r5mm6-md
    cluster.x-k8s.io/set-name: resource-set-selects-nothing-r5mm6-md-plrcw
    machine-template-hash: 392361864-plrcw
  name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
    uid: 089d35df-e42f-409f-a55a-b8c203f8923f
  resourceVersion: "8043"
  uid: ece538e8-93fc-4997-a901-c5a2755e0619
spec:
  joinConfiguration:
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:25Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:25Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:33:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:25Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:25Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: DataSecretAvailable
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:33:06Z"
  generation: 1
  name: resource-set-selects-nothing-r5mm6-md
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: resource-set-selects-nothing-r5mm6
    uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
  resourceVersion: "7797"
  uid: a9dc7cd1-fde3-431c-9e75-86991da6a240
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
  creationTimestamp: "2026-12-25T21:33:06Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-cp
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: resource-set-selects-nothing-r5mm6
    uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
  resourceVersion: "8081"
  uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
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
        name: resource-set-selects-nothing-r5mm6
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
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: Control plane not yet initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:33:54Z"
    message: |-
      * Machine resource-set-selects-nothing-r5mm6-cp-b6wl7:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:33:06Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        reason: WaitingForKubeadmInit
        severity: Info
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:33:10Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=resource-set-selects-nothing-r5mm6,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T21:33:09Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: resource-set-selects-nothing-r5mm6-cp
  name: resource-set-selects-nothing-r5mm6-cp-b6wl7
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: resource-set-selects-nothing-r5mm6-cp
    uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
  resourceVersion: "8080"
  uid: f011c942-177d-47e7-9bf1-21762690fd2a
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: resource-set-selects-nothing-r5mm6-cp-b6wl7
    dataSecretName: resource-set-selects-nothing-r5mm6-cp-b6wl7
  clusterName: resource-set-selects-nothing-r5mm6
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: resource-set-selects-nothing-r5mm6-cp-b6wl7
  providerID: docker:////resource-set-selects-nothing-r5mm6-cp-b6wl7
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
  - address: resource-set-selects-nothing-r5mm6-cp-b6wl7
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:33:54Z"
    message: |-
      * NodeHealthy: Waiting for Cluster control plane to be initialized
      * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
      * Control plane components: Waiting for Cluster control plane to be initialized
      * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:33:54Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:33:09Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:33:54Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:33:09Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:33:13Z"
  observedGeneration: 2
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:33:23Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/deployment-name: resource-set-selects-nothing-r5mm6-md
    cluster.x-k8s.io/set-name: resource-set-selects-nothing-r5mm6-md-plrcw
    machine-template-hash: 392361864-plrcw
  name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: resource-set-selects-nothing-r5mm6-md-plrcw
    uid: 4fa972ce-2448-413d-9ee4-c122c7b7c309
  resourceVersion: "8056"
  uid: 089d35df-e42f-409f-a55a-b8c203f8923f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
  clusterName: resource-set-selects-nothing-r5mm6
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: |-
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
    type: Ready
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:33:24Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:27Z"
        message: 0 of 2 completed
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:27Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:33:27Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:33:26Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  lastUpdated: "2026-12-25T21:33:26Z"
  observedGeneration: 1
  phase: Pending
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:33:06Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-md
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: resource-set-selects-nothing-r5mm6
    uid: 7f743534-3eea-4118-bb7b-90ce849b7b95
  resourceVersion: "8065"
  uid: 2f6a7ea1-c2aa-40ae-ad9c-97a320869561
spec:
  clusterName: resource-set-selects-nothing-r5mm6
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: resource-set-selects-nothing-r5mm6-md
      clusterName: resource-set-selects-nothing-r5mm6
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: resource-set-selects-nothing-r5mm6
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:08Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:33:28Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:33:25Z"
    message: |-
      * Machine resource-set-selects-nothing-r5mm6-cp-b6wl7:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
      * Machine resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2:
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
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:07Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T21:33:27Z"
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
  selector: cluster.x-k8s.io/cluster-name=resource-set-selects-nothing-r5mm6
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
  creationTimestamp: "2026-12-25T21:33:07Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
    cluster.x-k8s.io/deployment-name: resource-set-selects-nothing-r5mm6-md
    machine-template-hash: 392361864-plrcw
  name: resource-set-selects-nothing-r5mm6-md-plrcw
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: resource-set-selects-nothing-r5mm6-md
    uid: 2f6a7ea1-c2aa-40ae-ad9c-97a320869561
  resourceVersion: "8064"
  uid: 4fa972ce-2448-413d-9ee4-c122c7b7c309
spec:
  clusterName: resource-set-selects-nothing-r5mm6
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
      machine-template-hash: 392361864-plrcw
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
        machine-template-hash: 392361864-plrcw
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: resource-set-selects-nothing-r5mm6-md
      clusterName: resource-set-selects-nothing-r5mm6
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: resource-set-selects-nothing-r5mm6
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:33:26Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:33:27Z"
    message: |-
      * Machine resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2:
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
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:33:07Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:33:26Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:33:26Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:33:28Z"
        message: 0 of 1 completed
        reason: WaitingForControlPlaneAvailable @ Machine/resource-set-selects-nothing-r5mm6-md-plrcw-qxtk2
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:33:07Z"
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
  selector: cluster.x-k8s.io/cluster-name=resource-set-selects-nothing-r5mm6,machine-template-hash=392361864-plrcw
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-ca
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: resource-set-selects-nothing-r5mm6-cp
    uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
  resourceVersion: "7830"
  uid: c5139c1c-011e-4872-b083-9664f6593d4c
reduced:
  hash: sha256:709df346681bf2ba7fb1590410c404fd17e68eef30c6cb90e4faf2690db47cd4
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:06Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: resource-set-selects-nothing-r5mm6-cloud-provider
  namespace: resource-set-selects-nothing-r5mm6
  resourceVersion: "7786"
  uid: 6a770595-cb50-4882-8757-36b02433a727
reduced:
  contentHash: sha256:9f88e6faff8451d36edfa5184b2c39590cbb4e3400fcdd6518af0ebef0e7e81d
  hash: sha256:964928710fa2d1f6ae525ed7768a6a7bbb01a4a2c257a11278793731be02afed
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
        cluster: resource-set-selects-nothing-r5mm6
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
  written: "2026-12-25T21:33:06Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-cp-b6wl7
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: resource-set-selects-nothing-r5mm6-cp-b6wl7
    uid: be3eadbb-b8cb-4512-b62b-11c7c9e5dcd1
  resourceVersion: "7854"
  uid: e9ab8c58-7e99-4820-a2c5-bfd1e81c3e02
reduced:
  hash: sha256:cfa322097478129c8728b0d5081f1ae575d99f111c2a7d7b55d4dc02528c6bbd
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-etcd
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: resource-set-selects-nothing-r5mm6-cp
    uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
  resourceVersion: "7833"
  uid: 3b03852d-c0a8-44a7-8c3a-69a118f3857b
reduced:
  hash: sha256:9832dbdfbfaca40f5f1727b74d7e34dbe87bb9746a09720b8a02c22b15f0f5ef
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-kubeconfig
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: resource-set-selects-nothing-r5mm6-cp
    uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
  resourceVersion: "7834"
  uid: b247489c-1b47-4e1a-8bc0-91de006aabd5
reduced:
  hash: sha256:ebda1e1c2a55c329313f6771c801e2b56bda74aaf16ae3100a05c7c63f585b8e
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-proxy
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: resource-set-selects-nothing-r5mm6-cp
    uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
  resourceVersion: "7832"
  uid: 3eefb6dd-8120-4aaf-95d2-948814a45d66
reduced:
  hash: sha256:ebc0b5d55c9c2ed39ab4502d3b2d423e4838076082da237336f15bcbeda456b7
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:33:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: resource-set-selects-nothing-r5mm6
  name: resource-set-selects-nothing-r5mm6-sa
  namespace: resource-set-selects-nothing-r5mm6
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: resource-set-selects-nothing-r5mm6-cp
    uid: 2a01fdc6-cee0-4998-b50a-46a1da373b84
  resourceVersion: "7831"
  uid: fd19a7b9-7d06-4af3-b830-87de1dc42fca
reduced:
  hash: sha256:5a5c8344bbf54136424ea96d27100ca692e5ba1013bb99b9d487d4bec3a94667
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
