---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:40:04Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: upgrade-vknts
    seatrial.dev/cluster: upgrade-vknts
  name: upgrade-vknts
  namespace: upgrade-vknts
  resourceVersion: "5733"
  uid: 6c759de6-2442-4505-b851-bb68135ae61b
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
    name: upgrade-vknts-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: upgrade-vknts
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:41:54Z"
    message: |-
      * ControlPlaneAvailable:
        * 1 of 2 etcd members is healthy, at least 2 healthy member required for etcd quorum
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:40:36Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:40:06Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:40:36Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:41:54Z"
    message: '* 1 of 2 etcd members is healthy, at least 2 healthy member required
      for etcd quorum'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:40:49Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: |-
      * KubeadmControlPlane upgrade-vknts-cp:
        * Rolling out 1 not up-to-date replicas
          * Version v1.33.4, v1.34.3 required
          * DevMachine is not up-to-date
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:41:07Z"
    message: '* KubeadmControlPlane upgrade-vknts-cp: Scaling down from 2 to 1 replicas'
    observedGeneration: 2
    reason: ScalingDown
    status: "True"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:40:22Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:41:07Z"
    message: |-
      * Machine upgrade-vknts-cp-68rmn:
        * Deleting: Machine deletion in progress, stage: DrainingNode
        * Control plane components: Machine is deleting
        * EtcdMemberHealthy: Machine is deleting
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:40:49Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: |-
      * Machine upgrade-vknts-cp-68rmn:
        * Version v1.33.4, v1.34.3 required
        * DevMachine is not up-to-date
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:40:04Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 1
    desiredReplicas: 1
    readyReplicas: 1
    replicas: 2
    upToDateReplicas: 1
    versions:
    - replicas: 1
      version: v1.33.4
    - replicas: 1
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        message: Rolling 1 replicas with outdated spec (1 replicas up to date)
        reason: RollingUpdateInProgress
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:36Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        message: Rolling 1 replicas with outdated spec (1 replicas up to date)
        reason: RollingUpdateInProgress
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:40:06Z"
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
      version: v1.33.4
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T19:40:05Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: upgrade-vknts-cloud-provider
  namespace: upgrade-vknts
  resourceVersion: "5392"
  uid: 3b4eccfc-7813-42b2-a71f-ff8a054b3067
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: upgrade-vknts
  resources:
  - kind: Secret
    name: upgrade-vknts-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:37Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:40:05Z"
  generation: 3
  name: upgrade-vknts
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: upgrade-vknts-cloud-provider
    uid: 3b4eccfc-7813-42b2-a71f-ff8a054b3067
  resourceVersion: "5384"
  uid: 0712d4bb-2858-4fde-a13f-df6f380325ac
spec:
  bindings:
  - clusterResourceSetName: upgrade-vknts-cloud-provider
    resources:
    - applied: true
      hash: sha256:d23df7dee53b80657d7edd81cdd1cff03c07b65193517545ea4f676d0916a8be
      kind: Secret
      lastAppliedTime: "2026-12-25T19:40:37Z"
      name: upgrade-vknts-cloud-provider
  clusterName: upgrade-vknts
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIUWEywnQG+BIwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxOTEyMjJaFw0zNjEyMjIxOTE3MjJaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQDDAIXN81QdFxBY2QBEfts2gD5BbS/zkL4VmZWB1aQDuH7kZO0MoOI3MAmd
    4JpPmQJKx3MQnx2qdNpMSMTGe1P1EIE0m3oaoF/JYyLx3YMKgz7mdqdL6X0FlwK+
    qnOkcPJ0TNO4/2LDpYEhW/ixq5BVt2/YzMmWk0IYfPKQX/pUx9FO/mk2BE4532ft
    0t/auGjTtpCUDfdc/W6Oo8LbDMrEEqSHuwQ/wmwwDHoaqidXrJsSPDp94ycZVzFt
    200EN4cf+waA2mMIAf6zVIS1S1Wq6sWHK9QObfsLzRFZcVjOSlZMlblBaRVUL25q
    6DebPfdgr9LtFiC3cJq4eboAOAjHAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBTStqluhFhJXIk3zrFL1iVhHaBbTzAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQCs6mcwy4G5
    dXjvU237ZYJ5NwECwf/axZCq1sYPbtCwzb3zeK2zsxG72ex+1p5W7xxBUIbBsGoB
    aaW+nM0ril5fEvO1M1+n6HO7sSAsu3rmy2fnA2jmdgLwEGvPEOyKbOOxhvUkvmme
    fNd++ZEWJN/s3VpSkestrtLix9/zCiixFWo1JHHJZp/nwHmChbWbmj5Ku9Bw7FQQ
    Oa1EufhniTYP/a57csfjJVcXAdhewPRCTxeBlYzTAlDhCoBLpKOpPeNTRbrcKATb
    u5LdK8ZicLRRGjYGNn+C0fPGTmjnHzUiMyvO+AYTHk6+Cya6F9H3e4Oz7VhL0FM2
    ByXEdZwAs7Sw
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T19:40:04Z"
  name: kube-root-ca.crt
  namespace: upgrade-vknts
  resourceVersion: "5045"
  uid: 8b686785-846b-46de-85a0-f956d87360ad
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:40:04Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-vknts
    uid: 6c759de6-2442-4505-b851-bb68135ae61b
  resourceVersion: "5101"
  uid: ed42f16e-f3a6-40ad-8462-a1fec67b1a3e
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
  - lastTransitionTime: "2026-12-25T19:40:06Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:40:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:06Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-vknts
    devmachine.infrastructure.cluster.x-k8s.io/weight: "0"
  creationTimestamp: "2026-12-25T19:40:06Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-vknts-cp
  name: upgrade-vknts-cp-68rmn
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-vknts-cp-68rmn
    uid: bee55ec6-f2c0-47aa-9935-87759405722d
  resourceVersion: "5714"
  uid: 86cc9a13-1caf-43ba-8d5c-e2a7f93c4c10
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.33.4
  providerID: docker:////upgrade-vknts-cp-68rmn
status:
  addresses:
  - address: upgrade-vknts-cp-68rmn
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:35Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:40:35Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:40:09Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:40:08Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:40:09Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:40:07Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-vknts-v1-34-3
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:41:05Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-vknts-cp
  name: upgrade-vknts-cp-vgw2z
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-vknts-cp-vgw2z
    uid: 6dafb8d3-dd4c-4a9e-b58a-f6a554e411b3
  resourceVersion: "5699"
  uid: 182be454-2ba7-4435-ac92-faf36b3c7a17
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////upgrade-vknts-cp-vgw2z
status:
  addresses:
  - address: upgrade-vknts-cp-vgw2z
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:41:09Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:41:08Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:41:09Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:41:06Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-vknts
  creationTimestamp: "2026-12-25T19:40:21Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/deployment-name: upgrade-vknts-md
    cluster.x-k8s.io/set-name: upgrade-vknts-md-gm5zg
    machine-template-hash: 2545359884-gm5zg
  name: upgrade-vknts-md-gm5zg-z77vs
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-vknts-md-gm5zg-z77vs
    uid: bf53da07-4038-49e8-bebf-b9d5a89c2527
  resourceVersion: "5473"
  uid: ca173834-d3bb-4024-a665-25d457e35ba6
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.33.4
  providerID: docker:////upgrade-vknts-md-gm5zg-z77vs
status:
  addresses:
  - address: upgrade-vknts-md-gm5zg-z77vs
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:47Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:40:46Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:40:40Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:40:39Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:40:40Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:40:21Z"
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
  creationTimestamp: "2026-12-25T19:40:04Z"
  generation: 1
  name: upgrade-vknts
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-vknts
    uid: 6c759de6-2442-4505-b851-bb68135ae61b
  resourceVersion: "5068"
  uid: b50ca410-cb04-4044-b240-0665d78ff64f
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
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T19:41:04Z"
  generation: 1
  name: upgrade-vknts-v1-34-3
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-vknts
    uid: 6c759de6-2442-4505-b851-bb68135ae61b
  resourceVersion: "5501"
  uid: 296056a1-7aeb-4645-bfc6-2349f921098e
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
firstTimestamp: "2026-12-25T19:40:44Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: upgrade-vknts-cp-68rmn
  namespace: upgrade-vknts
  resourceVersion: "5383"
  uid: bee55ec6-f2c0-47aa-9935-87759405722d
kind: Event
lastTimestamp: "2026-12-25T19:40:44Z"
message: upgrade-vknts-cp-68rmn
metadata:
  creationTimestamp: "2026-12-25T19:40:44Z"
  name: upgrade-vknts-cp-68rmn.18f49683cd55084d
  namespace: upgrade-vknts
  resourceVersion: "5458"
  uid: b474a405-8cd1-4e5f-beaf-16006b0fd92c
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
firstTimestamp: "2026-12-25T19:41:50Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: upgrade-vknts-cp-vgw2z
  namespace: upgrade-vknts
  resourceVersion: "5672"
  uid: 6dafb8d3-dd4c-4a9e-b58a-f6a554e411b3
kind: Event
lastTimestamp: "2026-12-25T19:41:50Z"
message: upgrade-vknts-cp-vgw2z
metadata:
  creationTimestamp: "2026-12-25T19:41:50Z"
  name: upgrade-vknts-cp-vgw2z.18f4969332a1220e
  namespace: upgrade-vknts
  resourceVersion: "5697"
  uid: 12ed0c5c-7eb0-4a9d-96a5-90f1c746503e
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 21
eventTime: null
firstTimestamp: "2026-12-25T19:41:07Z"
involvedObject:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  name: upgrade-vknts-cp
  namespace: upgrade-vknts
  resourceVersion: "5511"
  uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
kind: Event
lastTimestamp: "2026-12-25T19:41:35Z"
message: 'Waiting for control plane to pass preflight checks to continue reconciliation:
  Machine upgrade-vknts-cp-vgw2z does not have a corresponding Node yet (Machine.status.nodeRef
  not set)'
metadata:
  creationTimestamp: "2026-12-25T19:41:07Z"
  name: upgrade-vknts-cp.18f496893af31947
  namespace: upgrade-vknts
  resourceVersion: "5687"
  uid: 74f579d6-c8c4-4d54-be6e-371c7ba42cf3
reason: ControlPlaneUnhealthy
reportingComponent: kubeadmcontrolplane-controller
reportingInstance: ""
source:
  component: kubeadmcontrolplane-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:41:51Z"
involvedObject:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  name: upgrade-vknts-cp
  namespace: upgrade-vknts
  resourceVersion: "5685"
  uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
kind: Event
lastTimestamp: "2026-12-25T19:41:51Z"
message: 'Waiting for control plane to pass preflight checks to continue reconciliation:
  Machine upgrade-vknts-cp-vgw2z reports SchedulerPodHealthy condition is false (Waiting
  to be scheduled)'
metadata:
  creationTimestamp: "2026-12-25T19:41:51Z"
  name: upgrade-vknts-cp.18f49693702c921b
  namespace: upgrade-vknts
  resourceVersion: "5702"
  uid: 05a271e0-56d4-4e64-aa53-6175408e47d2
reason: ControlPlaneUnhealthy
reportingComponent: kubeadmcontrolplane-controller
reportingInstance: ""
source:
  component: kubeadmcontrolplane-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T19:40:47Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: upgrade-vknts-md-gm5zg-z77vs
  namespace: upgrade-vknts
  resourceVersion: "5449"
  uid: bf53da07-4038-49e8-bebf-b9d5a89c2527
kind: Event
lastTimestamp: "2026-12-25T19:40:47Z"
message: upgrade-vknts-md-gm5zg-z77vs
metadata:
  creationTimestamp: "2026-12-25T19:40:47Z"
  name: upgrade-vknts-md-gm5zg-z77vs.18f496848a51f598
  namespace: upgrade-vknts
  resourceVersion: "5475"
  uid: 86ab9ebb-816b-47a2-b59d-7134d8bf5072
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
firstTimestamp: "2026-12-25T19:40:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: upgrade-vknts-md-gm5zg
  namespace: upgrade-vknts
  resourceVersion: "5088"
  uid: d5934fcf-ef7f-4133-82e2-f1cd34f46c1b
kind: Event
lastTimestamp: "2026-12-25T19:40:21Z"
message: Created Machine "upgrade-vknts-md-gm5zg-z77vs"
metadata:
  creationTimestamp: "2026-12-25T19:40:21Z"
  name: upgrade-vknts-md-gm5zg.18f4967e7bd20256
  namespace: upgrade-vknts
  resourceVersion: "5320"
  uid: 663b312e-81ab-43f9-93a6-539a2b326db3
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
firstTimestamp: "2026-12-25T19:40:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: upgrade-vknts-md
  namespace: upgrade-vknts
  resourceVersion: "5061"
  uid: f40bdb15-173f-4369-b35a-f509b16fa39b
kind: Event
lastTimestamp: "2026-12-25T19:40:05Z"
message: Created MachineSet upgrade-vknts/upgrade-vknts-md-gm5zg with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:40:05Z"
  name: upgrade-vknts-md.18f4967ad1f95a44
  namespace: upgrade-vknts
  resourceVersion: "5078"
  uid: 5a4ef27f-64b0-41e0-a447-954db9dfb0ab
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
firstTimestamp: "2026-12-25T19:40:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-vknts
  namespace: upgrade-vknts
  resourceVersion: "5051"
  uid: 6c759de6-2442-4505-b851-bb68135ae61b
kind: Event
lastTimestamp: "2026-12-25T19:40:05Z"
message: Cluster upgrade-vknts is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:40:05Z"
  name: upgrade-vknts.18f4967abb1181ed
  namespace: upgrade-vknts
  resourceVersion: "5062"
  uid: ef48e3a3-e416-49bb-a5db-ca5c8ba2f43b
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
firstTimestamp: "2026-12-25T19:40:06Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-vknts
  namespace: upgrade-vknts
  resourceVersion: "5099"
  uid: 6c759de6-2442-4505-b851-bb68135ae61b
kind: Event
lastTimestamp: "2026-12-25T19:40:06Z"
message: Cluster upgrade-vknts InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  name: upgrade-vknts.18f4967b003c5d3f
  namespace: upgrade-vknts
  resourceVersion: "5102"
  uid: 42d7b24b-a024-4397-aaf0-4d2e687eb0a7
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
firstTimestamp: "2026-12-25T19:40:06Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-vknts
  namespace: upgrade-vknts
  resourceVersion: "5099"
  uid: 6c759de6-2442-4505-b851-bb68135ae61b
kind: Event
lastTimestamp: "2026-12-25T19:40:06Z"
message: Cluster upgrade-vknts is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  name: upgrade-vknts.18f4967b00435791
  namespace: upgrade-vknts
  resourceVersion: "5103"
  uid: b93a4030-e63f-4f55-97d6-243c59f58e78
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
firstTimestamp: "2026-12-25T19:40:36Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-vknts
  namespace: upgrade-vknts
  resourceVersion: "5363"
  uid: 6c759de6-2442-4505-b851-bb68135ae61b
kind: Event
lastTimestamp: "2026-12-25T19:40:36Z"
message: Cluster upgrade-vknts ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:40:36Z"
  name: upgrade-vknts.18f496821fe15eb6
  namespace: upgrade-vknts
  resourceVersion: "5369"
  uid: 4f1fed74-702a-4012-ba66-1c7174e807da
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:40:17Z"
  creationTimestamp: "2026-12-25T19:40:06Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-vknts-cp
  name: upgrade-vknts-cp-68rmn
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-vknts-cp-68rmn
    uid: bee55ec6-f2c0-47aa-9935-87759405722d
  resourceVersion: "5468"
  uid: 741a334b-70d0-47f3-abac-375eb813f67e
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
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: upgrade-vknts-cp-68rmn
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:07Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:40:07Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T19:41:05Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-vknts-cp
  name: upgrade-vknts-cp-vgw2z
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-vknts-cp-vgw2z
    uid: 6dafb8d3-dd4c-4a9e-b58a-f6a554e411b3
  resourceVersion: "5529"
  uid: 99539382-b307-48c3-bf0f-8d5c27cadbb7
spec:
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
  joinConfiguration:
    controlPlane: {}
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:a55c79a7c0c13eed36812083d21e239d1cc6f53f9e9214056470260b76969b85
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
  postKubeadmCommands:
  - bash /etc/seatrial/fence.sh
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: upgrade-vknts-cp-vgw2z
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:41:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:41:06Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:41:06Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-vknts-md
  creationTimestamp: "2026-12-25T19:40:21Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/deployment-name: upgrade-vknts-md
    cluster.x-k8s.io/set-name: upgrade-vknts-md-gm5zg
    machine-template-hash: 2545359884-gm5zg
  name: upgrade-vknts-md-gm5zg-z77vs
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-vknts-md-gm5zg-z77vs
    uid: bf53da07-4038-49e8-bebf-b9d5a89c2527
  resourceVersion: "5390"
  uid: e5fe728f-3016-4dc1-8982-1530bbfffa68
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:a55c79a7c0c13eed36812083d21e239d1cc6f53f9e9214056470260b76969b85
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:40:21Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: upgrade-vknts-md-gm5zg-z77vs
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:37Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:40:37Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:40:05Z"
  generation: 1
  name: upgrade-vknts-md
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-vknts
    uid: 6c759de6-2442-4505-b851-bb68135ae61b
  resourceVersion: "5073"
  uid: 9ff30616-23a6-4562-ba8f-f9a52294c7b3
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
  creationTimestamp: "2026-12-25T19:40:04Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-cp
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-vknts
    uid: 6c759de6-2442-4505-b851-bb68135ae61b
  resourceVersion: "5732"
  uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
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
        name: upgrade-vknts-v1-34-3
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
  - lastTransitionTime: "2026-12-25T19:41:54Z"
    message: '* 1 of 2 etcd members is healthy, at least 2 healthy member required
      for etcd quorum'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:40:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:40:36Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:41:54Z"
    message: |-
      * Machine upgrade-vknts-cp-68rmn:
        * EtcdMemberHealthy: Machine is deleting
    observedGeneration: 2
    reason: NotHealthy
    status: "False"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:41:53Z"
    message: |-
      * Machine upgrade-vknts-cp-68rmn:
        * Control plane components: Machine is deleting
    observedGeneration: 2
    reason: NotHealthy
    status: "False"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:41:05Z"
    message: |-
      Rolling out 1 not up-to-date replicas
      * Version v1.33.4, v1.34.3 required
      * DevMachine is not up-to-date
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:41:07Z"
    message: Scaling down from 2 to 1 replicas
    observedGeneration: 2
    reason: ScalingDown
    status: "True"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:41:08Z"
    message: |-
      * Machine upgrade-vknts-cp-68rmn:
        * Deleting: Machine deletion in progress, stage: DrainingNode
        * Control plane components: Machine is deleting
        * EtcdMemberHealthy: Machine is deleting
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:41:05Z"
    message: |-
      * Machine upgrade-vknts-cp-68rmn:
        * Version v1.33.4, v1.34.3 required
        * DevMachine is not up-to-date
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        message: Rolling 1 replicas with outdated spec (1 replicas up to date)
        reason: RollingUpdateInProgress
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:36Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:40:06Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        message: 'Following Machines are reporting control plane info: upgrade-vknts-cp-68rmn'
        reason: ControlPlaneComponentsUnhealthy
        severity: Info
        status: "False"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        message: 'Following Machines are reporting etcd member info: upgrade-vknts-cp-68rmn'
        reason: EtcdClusterUnhealthy
        severity: Info
        status: "False"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:40:07Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        message: 1 of 2 completed
        reason: Draining @ Machine/upgrade-vknts-cp-68rmn
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        message: Rolling 1 replicas with outdated spec (1 replicas up to date)
        reason: RollingUpdateInProgress
        severity: Warning
        status: "False"
        type: MachinesSpecUpToDate
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        message: Scaling down control plane to 1 replicas (actual 2)
        reason: ScalingDown
        severity: Warning
        status: "False"
        type: Resized
      readyReplicas: 2
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 2
  readyReplicas: 1
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=upgrade-vknts,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.4
  versions:
  - replicas: 1
    version: v1.33.4
  - replicas: 1
    version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T19:40:06Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T19:41:52Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 4
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-vknts-cp
  name: upgrade-vknts-cp-68rmn
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5740"
  uid: bee55ec6-f2c0-47aa-9935-87759405722d
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: upgrade-vknts-cp-68rmn
    dataSecretName: upgrade-vknts-cp-68rmn
  clusterName: upgrade-vknts
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: upgrade-vknts-cp-68rmn
  providerID: docker:////upgrade-vknts-cp-68rmn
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
  - address: upgrade-vknts-cp-68rmn
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:40:17Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:41:55Z"
    message: ""
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:41:55Z"
    message: |-
      * Deleting: Machine deletion in progress, stage: DrainingNode
      * Control plane components: Machine is deleting
      * EtcdMemberHealthy: Machine is deleting
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:41:05Z"
    message: |-
      * Version v1.33.4, v1.34.3 required
      * DevMachine is not up-to-date
    observedGeneration: 4
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:40:35Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:40:44Z"
    message: ""
    observedGeneration: 4
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:40:43Z"
    message: ""
    observedGeneration: 4
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:40:45Z"
    message: ""
    observedGeneration: 4
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:41:53Z"
    message: Machine is deleting
    observedGeneration: 4
    reason: Deleting
    status: "False"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:53Z"
    message: Machine is deleting
    observedGeneration: 4
    reason: Deleting
    status: "False"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:41:53Z"
    message: Machine is deleting
    observedGeneration: 4
    reason: Deleting
    status: "False"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:53Z"
    message: Machine is deleting
    observedGeneration: 4
    reason: Deleting
    status: "False"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:53Z"
    message: Machine is deleting
    observedGeneration: 4
    reason: Deleting
    status: "False"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 4
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:40:07Z"
    message: ""
    observedGeneration: 4
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:41:55Z"
    message: |-
      Drain not completed yet (started at 2026-12-25T19:41:53Z):
      * Pods kube-system/coredns-5cb7f6df6f-2stf9, kube-system/coredns-5cb7f6df6f-tjtnc: cannot evict pod as it would violate the pod's disruption budget. The disruption budget coredns needs 2 healthy pods and has 2 currently
    observedGeneration: 4
    reason: DrainingNode
    status: "True"
    type: Deleting
  deletion:
    nodeDrainStartTime: "2026-12-25T19:41:53Z"
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:18Z"
        message: |-
          Drain not completed yet (started at 2026-12-25T19:41:53Z):
          * Pods kube-system/coredns-5cb7f6df6f-2stf9, kube-system/coredns-5cb7f6df6f-tjtnc: cannot evict pod as it would violate the pod's disruption budget. The disruption budget coredns needs 2 healthy pods and has 2 currently
        reason: Draining
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:40:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:42:18Z"
        message: |-
          Drain not completed yet (started at 2026-12-25T19:41:53Z):
          * Pods kube-system/coredns-5cb7f6df6f-2stf9, kube-system/coredns-5cb7f6df6f-tjtnc: cannot evict pod as it would violate the pod's disruption budget. The disruption budget coredns needs 2 healthy pods and has 2 currently
        reason: Draining
        severity: Info
        status: "False"
        type: DrainingSucceeded
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:40:35Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:40:44Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:41:53Z"
        status: "True"
        type: PreDrainDeleteHookSucceeded
      - lastTransitionTime: "2026-12-25T19:41:54Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:41:56Z"
  nodeInfo:
    architecture: amd64
    bootID: a61d3bf3-03a8-4c51-bb64-240ae37571c3
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 8a75964851f34860bb121f0e424a3e11
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 8a75964851f34860bb121f0e424a3e11
  nodeRef:
    name: upgrade-vknts-cp-68rmn
  observedGeneration: 4
  phase: Deleting
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T19:41:05Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-vknts-cp
  name: upgrade-vknts-cp-vgw2z
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5725"
  uid: 6dafb8d3-dd4c-4a9e-b58a-f6a554e411b3
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: upgrade-vknts-cp-vgw2z
    dataSecretName: upgrade-vknts-cp-vgw2z
  clusterName: upgrade-vknts
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: upgrade-vknts-cp-vgw2z
  providerID: docker:////upgrade-vknts-cp-vgw2z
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
  - address: upgrade-vknts-cp-vgw2z
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:41:57Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:41:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:41:07Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:41:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:41:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:51Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:50Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:51Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:41:05Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:41:06Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:41:50Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:41:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:41:50Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:41:51Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:41:50Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:41:50Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:41:57Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:41:52Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:41:50Z"
  nodeInfo:
    architecture: amd64
    bootID: 8df9d870-60a6-4365-88c3-357ada0a5afc
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e108ae3c0df84ce19e418a989196b8f3
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e108ae3c0df84ce19e418a989196b8f3
  nodeRef:
    name: upgrade-vknts-cp-vgw2z
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:40:21Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/deployment-name: upgrade-vknts-md
    cluster.x-k8s.io/set-name: upgrade-vknts-md-gm5zg
    machine-template-hash: 2545359884-gm5zg
  name: upgrade-vknts-md-gm5zg-z77vs
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: upgrade-vknts-md-gm5zg
    uid: d5934fcf-ef7f-4133-82e2-f1cd34f46c1b
  resourceVersion: "5483"
  uid: bf53da07-4038-49e8-bebf-b9d5a89c2527
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: upgrade-vknts-md-gm5zg-z77vs
    dataSecretName: upgrade-vknts-md-gm5zg-z77vs
  clusterName: upgrade-vknts
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: upgrade-vknts-md-gm5zg-z77vs
  providerID: docker:////upgrade-vknts-md-gm5zg-z77vs
  version: v1.33.4
status:
  addresses:
  - address: upgrade-vknts-md-gm5zg-z77vs
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:48Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:40:48Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:40:21Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:40:37Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:40:47Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:40:48Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:40:48Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:40:21Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:40:21Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:40:21Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:37Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:40:47Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:40:48Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:40:47Z"
  nodeInfo:
    architecture: amd64
    bootID: ae933b82-cb39-4c1f-aff2-17d566682b26
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 41af4c49ba00463bb4f4921a68b694d8
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 41af4c49ba00463bb4f4921a68b694d8
  nodeRef:
    name: upgrade-vknts-md-gm5zg-z77vs
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:40:05Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-md
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-vknts
    uid: 6c759de6-2442-4505-b851-bb68135ae61b
  resourceVersion: "5490"
  uid: f40bdb15-173f-4369-b35a-f509b16fa39b
spec:
  clusterName: upgrade-vknts
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: upgrade-vknts
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: upgrade-vknts
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: upgrade-vknts-md
      clusterName: upgrade-vknts
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: upgrade-vknts
      version: v1.33.4
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:49Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:40:22Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:40:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:49Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:49Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:40:49Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=upgrade-vknts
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
  creationTimestamp: "2026-12-25T19:40:05Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
    cluster.x-k8s.io/deployment-name: upgrade-vknts-md
    machine-template-hash: 2545359884-gm5zg
  name: upgrade-vknts-md-gm5zg
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: upgrade-vknts-md
    uid: f40bdb15-173f-4369-b35a-f509b16fa39b
  resourceVersion: "5485"
  uid: d5934fcf-ef7f-4133-82e2-f1cd34f46c1b
spec:
  clusterName: upgrade-vknts
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: upgrade-vknts
      machine-template-hash: 2545359884-gm5zg
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: upgrade-vknts
        machine-template-hash: 2545359884-gm5zg
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: upgrade-vknts-md
      clusterName: upgrade-vknts
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: upgrade-vknts
      version: v1.33.4
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:40:21Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:40:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:40:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:40:49Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:40:21Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:40:38Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:40:49Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=upgrade-vknts,machine-template-hash=2545359884-gm5zg
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.33.4
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-ca
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5108"
  uid: 6743955e-9a53-4fd6-83a3-08bb910a7368
reduced:
  hash: sha256:4f097f4cf154808da279c83281923e43dd04d871dbe245520633ff3def0cedba
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:05Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: upgrade-vknts-cloud-provider
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: upgrade-vknts-cloud-provider
    uid: 3b4eccfc-7813-42b2-a71f-ff8a054b3067
  resourceVersion: "5084"
  uid: 33b15457-d00d-47aa-8945-79dc77657ada
reduced:
  hash: sha256:b542d52f21f5a3afc94bcd367835a8168bbd3fe2e33e2d20634b69ec569bb9a5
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
      hash: sha256:0ff40715e52dd404d51d73a3e5599efa0453c309a813bf65160cad6df0f81588
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: upgrade-vknts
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
            image: seatrial.test/cloud-controller-manager:v1.33.4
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
  creationTimestamp: "2026-12-25T19:40:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-cp-68rmn
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: upgrade-vknts-cp-68rmn
    uid: 741a334b-70d0-47f3-abac-375eb813f67e
  resourceVersion: "5130"
  uid: cb7a8cd8-90d8-4cd3-a8d2-3b003b7f74f1
reduced:
  hash: sha256:7fbb9e5d751f8700f585d44d96098d86e2a7900dfca26829aef3339b1e7b95da
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:41:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-cp-vgw2z
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: upgrade-vknts-cp-vgw2z
    uid: 99539382-b307-48c3-bf0f-8d5c27cadbb7
  resourceVersion: "5518"
  uid: 9f07e8e5-7faf-4480-9a06-f561a7625ff1
reduced:
  hash: sha256:2860ecce485d1949fc61980937eaf0f8936bee9b4ce51c6f56feb68ad2dedc88
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-etcd
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5111"
  uid: 1aaa4419-99a3-41ab-9b4c-33caf4ac072a
reduced:
  hash: sha256:252fbb2209eb9da0dc118fc00ae57d4cfdedf3f67fde35e3a9778cc90c43be4a
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-kubeconfig
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5112"
  uid: 4b9d53d8-c367-4381-9e4b-023c7774c789
reduced:
  hash: sha256:848e6e92c74decbd517a11e19dd56513b79264eec0c1c2785765059aaf260b1f
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:37Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-md-gm5zg-z77vs
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: upgrade-vknts-md-gm5zg-z77vs
    uid: e5fe728f-3016-4dc1-8982-1530bbfffa68
  resourceVersion: "5378"
  uid: 4854d8af-e17b-405a-8ddf-ff86a52d80bd
reduced:
  hash: sha256:7aac91c77292ad5ed433e7542ffd102017a392da043a09491a8ee0ed8c8fd25d
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-proxy
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5110"
  uid: 75720e58-b8f0-449e-85c9-31bcaac2e5b4
reduced:
  hash: sha256:343e8223bd550b78b2f9fb2494037cac3ae516dcbb0d9197cce534bdaba86393
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:40:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-vknts
  name: upgrade-vknts-sa
  namespace: upgrade-vknts
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-vknts-cp
    uid: b5b5f93b-09aa-46f8-ba25-3daef4e6067e
  resourceVersion: "5109"
  uid: f9910a2e-e112-469e-b07d-aa96c71f17b1
reduced:
  hash: sha256:858542133baf4df6500fe841c50e883605eadd539e6b345d3cf45ac15be91ba2
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
