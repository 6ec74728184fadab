---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: ccm-version-skew-vh8mg
    seatrial.dev/cluster: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6558"
  uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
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
    name: ccm-version-skew-vh8mg-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: ccm-version-skew-vh8mg
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment ccm-version-skew-vh8mg-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:29:21Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:28:15Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:29:23Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:28:16Z"
    message: '* MachineDeployment ccm-version-skew-vh8mg-md: 0 available replicas,
      at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas
      is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:28:33Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    message: |-
      * Machine ccm-version-skew-vh8mg-cp-qbl6g:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: |-
      * Machine ccm-version-skew-vh8mg-md-gkv87-wwxq2:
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
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:28:13Z"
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
      version: v1.33.4
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:14Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:29:23Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:28:14Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:28:15Z"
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
      version: v1.33.4
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: ccm-version-skew-vh8mg-cloud-provider
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6269"
  uid: 5e04d6f7-9f97-46e4-a8e5-92dc8e17dd2f
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: ccm-version-skew-vh8mg
  resources:
  - kind: Secret
    name: ccm-version-skew-vh8mg-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: Please check controller logs for errors
    observedGeneration: 1
    reason: InternalError
    status: "False"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:14Z"
        message: 'error getting client: connection to the workload cluster is down'
        reason: RemoteClusterClientFailed
        severity: Error
        status: "False"
        type: ResourcesApplied
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T21:28:14Z"
  generation: 2
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: ccm-version-skew-vh8mg-cloud-provider
    uid: 5e04d6f7-9f97-46e4-a8e5-92dc8e17dd2f
  resourceVersion: "6266"
  uid: 7e99ec1b-47dd-4613-af10-3c7ae777dd14
spec:
  bindings:
  - clusterResourceSetName: ccm-version-skew-vh8mg-cloud-provider
  clusterName: ccm-version-skew-vh8mg
---
apiVersion: v1
data:
  lock-information: '{"machineName":"ccm-version-skew-vh8mg-cp-qbl6g"}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-lock
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-version-skew-vh8mg
    uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
  resourceVersion: "6311"
  uid: 4a2e9a5a-1ace-46d8-8b32-464763b6a7ed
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
  creationTimestamp: "2026-12-25T21:28:13Z"
  name: kube-root-ca.crt
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6232"
  uid: 41b6a897-670d-46bd-b2b0-0a4c4f56b4b0
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-version-skew-vh8mg
    uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
  resourceVersion: "6282"
  uid: 8f6baa63-3afb-4838-a19b-511c7202ec6c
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
  - lastTransitionTime: "2026-12-25T21:28:15Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:28:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:15Z"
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
    cluster.x-k8s.io/cloned-from-name: ccm-version-skew-vh8mg
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:28:17Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: ccm-version-skew-vh8mg-cp
  name: ccm-version-skew-vh8mg-cp-qbl6g
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be5a8b7e-d0f3-4076-8683-16f1123c5d8b
  resourceVersion: "6539"
  uid: c46b9dee-3e62-4646-b261-5be9d89b29f1
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.33.4
  providerID: docker:////ccm-version-skew-vh8mg-cp-qbl6g
status:
  addresses:
  - address: ccm-version-skew-vh8mg-cp-qbl6g
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:28:22Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:28:20Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:28:22Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:28:18Z"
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
    cluster.x-k8s.io/cloned-from-name: ccm-version-skew-vh8mg
  creationTimestamp: "2026-12-25T21:28:31Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/deployment-name: ccm-version-skew-vh8mg-md
    cluster.x-k8s.io/set-name: ccm-version-skew-vh8mg-md-gkv87
    machine-template-hash: 3128320259-gkv87
  name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
    uid: f6499bd2-070a-43e1-9dde-2bd8157c76b9
  resourceVersion: "6510"
  uid: 14858687-6108-4752-85e5-8a2c65f3e4c9
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.33.4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForControlPlaneInitialized
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  generation: 1
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-version-skew-vh8mg
    uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
  resourceVersion: "6255"
  uid: 11de3a23-2746-4b85-850d-af009c07b7c9
spec:
  template:
    spec:
      backend:
        docker:
          customImage: seatrial.test/node:v1.33.4
status:
  capacity:
    cpu: "2"
    memory: 24681188Ki
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T21:28:31Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: ccm-version-skew-vh8mg-md-gkv87
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6285"
  uid: 7aa21978-e0a2-4246-a84d-6f75d4199dad
kind: Event
lastTimestamp: "2026-12-25T21:28:31Z"
message: Created Machine "ccm-version-skew-vh8mg-md-gkv87-wwxq2"
metadata:
  creationTimestamp: "2026-12-25T21:28:31Z"
  name: ccm-version-skew-vh8mg-md-gkv87.18f49c65a545d593
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6495"
  uid: 3bf7fc63-2dd1-46d9-88ef-0dd014286e77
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
firstTimestamp: "2026-12-25T21:28:14Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: ccm-version-skew-vh8mg-md
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6254"
  uid: 64b9bcac-d333-4fa8-a5f7-a71bfd74298a
kind: Event
lastTimestamp: "2026-12-25T21:28:14Z"
message: Created MachineSet ccm-version-skew-vh8mg/ccm-version-skew-vh8mg-md-gkv87
  with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T21:28:14Z"
  name: ccm-version-skew-vh8mg-md.18f49c61aa61c0fa
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6272"
  uid: db45179f-bca2-4192-9705-d55b9beaa644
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
firstTimestamp: "2026-12-25T21:28:13Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6241"
  uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
kind: Event
lastTimestamp: "2026-12-25T21:28:14Z"
message: Cluster ccm-version-skew-vh8mg is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  name: ccm-version-skew-vh8mg.18f49c6183e08c88
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6265"
  uid: d0bd43df-2cbf-4faf-8217-f380952f8245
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
firstTimestamp: "2026-12-25T21:28:16Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6275"
  uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
kind: Event
lastTimestamp: "2026-12-25T21:28:16Z"
message: Cluster ccm-version-skew-vh8mg InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T21:28:16Z"
  name: ccm-version-skew-vh8mg.18f49c620c123a44
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6286"
  uid: 0a2eb411-b5f6-451e-afe3-ac802d011dc8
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
firstTimestamp: "2026-12-25T21:28:16Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6275"
  uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
kind: Event
lastTimestamp: "2026-12-25T21:28:16Z"
message: Cluster ccm-version-skew-vh8mg is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:28:16Z"
  name: ccm-version-skew-vh8mg.18f49c620c1d09cd
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6288"
  uid: 61014d31-649d-45cd-ac3f-461515a77c8b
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
firstTimestamp: "2026-12-25T21:29:23Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-version-skew-vh8mg
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6549"
  uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
kind: Event
lastTimestamp: "2026-12-25T21:29:23Z"
message: Cluster ccm-version-skew-vh8mg ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T21:29:23Z"
  name: ccm-version-skew-vh8mg.18f49c71c6abd2d0
  namespace: ccm-version-skew-vh8mg
  resourceVersion: "6556"
  uid: 304d6dfc-5656-47d3-ab4b-86bc10c17e08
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
  creationTimestamp: "2026-12-25T21:28:17Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: ccm-version-skew-vh8mg-cp
  name: ccm-version-skew-vh8mg-cp-qbl6g
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: be5a8b7e-d0f3-4076-8683-16f1123c5d8b
  resourceVersion: "6353"
  uid: 4de77a95-8c6e-409a-a8d0-cd490a5eb8bb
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
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: ccm-version-skew-vh8mg-cp-qbl6g
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:17Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:17Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:28:17Z"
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
    cluster.x-k8s.io/cloned-from-name: ccm-version-skew-vh8mg-md
  creationTimestamp: "2026-12-25T21:28:31Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/deployment-name: ccm-version-skew-vh8mg-md
    cluster.x-k8s.io/set-name: ccm-version-skew-vh8mg-md-gkv87
    machine-template-hash: 3128320259-gkv87
  name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
    uid: f6499bd2-070a-43e1-9dde-2bd8157c76b9
  resourceVersion: "6507"
  uid: 957bfd94-2b8c-48c9-bd23-a3ee2795a2d5
spec:
  joinConfiguration:
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:31Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:28:31Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:28:31Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:31Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:31Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: DataSecretAvailable
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  generation: 1
  name: ccm-version-skew-vh8mg-md
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-version-skew-vh8mg
    uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
  resourceVersion: "6263"
  uid: b314a4c9-03c9-4a27-baa0-af300ba599b4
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
  creationTimestamp: "2026-12-25T21:28:13Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-cp
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-version-skew-vh8mg
    uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
  resourceVersion: "6554"
  uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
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
        name: ccm-version-skew-vh8mg
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.33.4
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:29:22Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    message: |-
      * Machine ccm-version-skew-vh8mg-cp-qbl6g:
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:14Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:29:23Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:28:17Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:28:18Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:28:19Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:28:14Z"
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
  selector: cluster.x-k8s.io/cluster-name=ccm-version-skew-vh8mg,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.4
  versions:
  - replicas: 1
    version: v1.33.4
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T21:28:17Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: ccm-version-skew-vh8mg-cp
  name: ccm-version-skew-vh8mg-cp-qbl6g
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-version-skew-vh8mg-cp
    uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
  resourceVersion: "6551"
  uid: be5a8b7e-d0f3-4076-8683-16f1123c5d8b
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: ccm-version-skew-vh8mg-cp-qbl6g
    dataSecretName: ccm-version-skew-vh8mg-cp-qbl6g
  clusterName: ccm-version-skew-vh8mg
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: ccm-version-skew-vh8mg-cp-qbl6g
  providerID: docker:////ccm-version-skew-vh8mg-cp-qbl6g
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.33.4
status:
  addresses:
  - address: ccm-version-skew-vh8mg-cp-qbl6g
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    message: |-
      * NodeHealthy: Waiting for Cluster control plane to be initialized
      * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
      * Control plane components: Waiting for Cluster control plane to be initialized
      * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:29:01Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:28:18Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:28:17Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:18Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:17Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:29:01Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:29:21Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:28:22Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:28:31Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/deployment-name: ccm-version-skew-vh8mg-md
    cluster.x-k8s.io/set-name: ccm-version-skew-vh8mg-md-gkv87
    machine-template-hash: 3128320259-gkv87
  name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: ccm-version-skew-vh8mg-md-gkv87
    uid: 7aa21978-e0a2-4246-a84d-6f75d4199dad
  resourceVersion: "6515"
  uid: f6499bd2-070a-43e1-9dde-2bd8157c76b9
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
  clusterName: ccm-version-skew-vh8mg
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: ccm-version-skew-vh8mg-md-gkv87-wwxq2
  version: v1.33.4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:28:32Z"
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
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:28:31Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:32Z"
        message: 0 of 2 completed
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:32Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:28:32Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:28:32Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  lastUpdated: "2026-12-25T21:28:32Z"
  observedGeneration: 1
  phase: Pending
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:28:13Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-md
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-version-skew-vh8mg
    uid: 57b4032d-2e2d-4a8c-bf3a-d622d5c511d3
  resourceVersion: "6526"
  uid: 64b9bcac-d333-4fa8-a5f7-a71bfd74298a
spec:
  clusterName: ccm-version-skew-vh8mg
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: ccm-version-skew-vh8mg-md
      clusterName: ccm-version-skew-vh8mg
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ccm-version-skew-vh8mg
      version: v1.33.4
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:16Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:28:33Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:28:31Z"
    message: |-
      * Machine ccm-version-skew-vh8mg-cp-qbl6g:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
      * Machine ccm-version-skew-vh8mg-md-gkv87-wwxq2:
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
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:28:13Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:14Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:14Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T21:28:32Z"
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
  selector: cluster.x-k8s.io/cluster-name=ccm-version-skew-vh8mg
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.33.4
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations:
    cluster.x-k8s.io/disable-machine-create: "false"
    machinedeployment.clusters.x-k8s.io/desired-replicas: "1"
    machinedeployment.clusters.x-k8s.io/max-replicas: "2"
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:28:14Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
    cluster.x-k8s.io/deployment-name: ccm-version-skew-vh8mg-md
    machine-template-hash: 3128320259-gkv87
  name: ccm-version-skew-vh8mg-md-gkv87
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: ccm-version-skew-vh8mg-md
    uid: 64b9bcac-d333-4fa8-a5f7-a71bfd74298a
  resourceVersion: "6521"
  uid: 7aa21978-e0a2-4246-a84d-6f75d4199dad
spec:
  clusterName: ccm-version-skew-vh8mg
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
      machine-template-hash: 3128320259-gkv87
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
        machine-template-hash: 3128320259-gkv87
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: ccm-version-skew-vh8mg-md
      clusterName: ccm-version-skew-vh8mg
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ccm-version-skew-vh8mg
      version: v1.33.4
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:28:32Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:28:33Z"
    message: |-
      * Machine ccm-version-skew-vh8mg-md-gkv87-wwxq2:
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
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:28:14Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:28:32Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:28:32Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:28:33Z"
        message: 0 of 1 completed
        reason: WaitingForControlPlaneAvailable @ Machine/ccm-version-skew-vh8mg-md-gkv87-wwxq2
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:28:14Z"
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
  selector: cluster.x-k8s.io/cluster-name=ccm-version-skew-vh8mg,machine-template-hash=3128320259-gkv87
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.33.4
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-ca
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-version-skew-vh8mg-cp
    uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
  resourceVersion: "6295"
  uid: b61db9ba-a8fc-4591-a3c0-81a35968dd4c
reduced:
  hash: sha256:6af5a1b02a4934b808a2dad020748cdf2a13eb027df3169eec61c6e946f7ac08
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:13Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: ccm-version-skew-vh8mg-cloud-provider
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: ccm-version-skew-vh8mg-cloud-provider
    uid: 5e04d6f7-9f97-46e4-a8e5-92dc8e17dd2f
  resourceVersion: "6257"
  uid: fc4377a7-86bf-4b53-991c-995466ced056
reduced:
  contentHash: sha256:bb7546edafc9f37bb76dff225d8179a8bd63f55fa33f6889524db00354ff9a7f
  hash: sha256:800b249fbbbd743503a0b0d7026c4176812a012174ff4bfb0f1916a4c7719e90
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
        cluster: ccm-version-skew-vh8mg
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
  written: "2026-12-25T21:28:13Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-cp-qbl6g
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: ccm-version-skew-vh8mg-cp-qbl6g
    uid: 4de77a95-8c6e-409a-a8d0-cd490a5eb8bb
  resourceVersion: "6316"
  uid: c7e2a462-f4bc-4850-aaa6-de8b348f9f66
reduced:
  hash: sha256:eeadac6e759f3208526bf6c0132a5ca244c4d427a2af7c72b78f4d963722c577
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-etcd
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-version-skew-vh8mg-cp
    uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
  resourceVersion: "6298"
  uid: df79893e-9d45-4c09-a882-617c40c863b0
reduced:
  hash: sha256:4b02b206be6ef19db25893c5a4705e98084e2a9f0f2656eadcc08c46c7ea09a7
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-kubeconfig
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-version-skew-vh8mg-cp
    uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
  resourceVersion: "6299"
  uid: c87d2461-506a-4a44-abd2-dbaf7bdc869c
reduced:
  hash: sha256:cffc84656a524aa1a330ad2cef7b42b2a637beb065a1c3b8659cf285ad2c7b82
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-proxy
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-version-skew-vh8mg-cp
    uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
  resourceVersion: "6297"
  uid: 0bf8673f-5953-4b35-b9be-8390c83537a6
reduced:
  hash: sha256:7c0c24783c7a7f5ff31690ef04bc817d0d9b96d89c6ae8a33f0c8bad68349a0f
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:28:17Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-version-skew-vh8mg
  name: ccm-version-skew-vh8mg-sa
  namespace: ccm-version-skew-vh8mg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-version-skew-vh8mg-cp
    uid: 7e3344ba-039f-4a54-8d7b-e7425f3867f5
  resourceVersion: "6296"
  uid: 894467d2-77f5-4781-97ba-81be897933c2
reduced:
  hash: sha256:d61588d880a2a8015f70ad1fbc7bf05223be45bbe00ffc4e0915217b3ab68574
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
