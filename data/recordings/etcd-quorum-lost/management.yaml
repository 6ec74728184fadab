---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:43:19Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: quorum-4qcbw
    seatrial.dev/cluster: quorum-4qcbw
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  resourceVersion: "7194"
  uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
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
    name: quorum-4qcbw-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: quorum-4qcbw
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:43:51Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:43:21Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:43:52Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:44:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:44:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:43:21Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:43:21Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:45:15Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:46:14Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:44:07Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 3
    desiredReplicas: 3
    readyReplicas: 3
    replicas: 3
    upToDateReplicas: 3
    versions:
    - replicas: 3
      version: v1.34.3
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:46:16Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:52Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:46:16Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:43:21Z"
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
  creationTimestamp: "2026-12-25T19:43:20Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: quorum-4qcbw-cloud-provider
  namespace: quorum-4qcbw
  resourceVersion: "6656"
  uid: 1fdbec70-5385-4580-b76c-aeccfc6abb64
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: quorum-4qcbw
  resources:
  - kind: Secret
    name: quorum-4qcbw-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:43:52Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:43:52Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:43:20Z"
  generation: 3
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: quorum-4qcbw-cloud-provider
    uid: 1fdbec70-5385-4580-b76c-aeccfc6abb64
  resourceVersion: "6652"
  uid: f1bb5942-f0e5-4c7d-b366-3965247de0e8
spec:
  bindings:
  - clusterResourceSetName: quorum-4qcbw-cloud-provider
    resources:
    - applied: true
      hash: sha256:cd4c18f5c45f4b537b556eb8d63ce2da6b69e1a15b1a2fe100ca6372ce43e916
      kind: Secret
      lastAppliedTime: "2026-12-25T19:43:52Z"
      name: quorum-4qcbw-cloud-provider
  clusterName: quorum-4qcbw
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
  creationTimestamp: "2026-12-25T19:43:19Z"
  name: kube-root-ca.crt
  namespace: quorum-4qcbw
  resourceVersion: "6293"
  uid: 3e9703f9-164d-451c-b0a9-5284297a2ff5
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:43:19Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: quorum-4qcbw
    uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
  resourceVersion: "6344"
  uid: 5587c357-c138-4023-9379-92a60e4e752b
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
  - lastTransitionTime: "2026-12-25T19:43:21Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:43:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:43:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:21Z"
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
    cluster.x-k8s.io/cloned-from-name: quorum-4qcbw
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:44:04Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-4m85m
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-cp-4m85m
    uid: 030096db-5438-40b5-ba24-5ae6694d4142
  resourceVersion: "6955"
  uid: 76bce602-316e-4520-99b8-87cd5a95abc9
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////quorum-4qcbw-cp-4m85m
status:
  addresses:
  - address: quorum-4qcbw-cp-4m85m
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:50Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:44:50Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:44:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:44:08Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:44:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:44:06Z"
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
    cluster.x-k8s.io/cloned-from-name: quorum-4qcbw
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:45:13Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-lv8xd
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-cp-lv8xd
    uid: 35b9512d-80ba-4942-96ca-8c591776b96d
  resourceVersion: "7160"
  uid: 266f45b8-e7d9-487f-98d2-6fd1cbd87f3d
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////quorum-4qcbw-cp-lv8xd
status:
  addresses:
  - address: quorum-4qcbw-cp-lv8xd
    type: Hostname
  - address: 172.18.0.8
    type: InternalIP
  - address: 172.18.0.8
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:45:52Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:45:52Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:45:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:45:15Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:45:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:45:13Z"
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
    cluster.x-k8s.io/cloned-from-name: quorum-4qcbw
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:43:22Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-trrbx
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-cp-trrbx
    uid: 4277c1e6-c4f9-4cbe-b128-a2eecd23fbb6
  resourceVersion: "6630"
  uid: af68222c-8806-4dc4-9756-8bfca8dd0d01
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////quorum-4qcbw-cp-trrbx
status:
  addresses:
  - address: quorum-4qcbw-cp-trrbx
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:43:51Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:43:51Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:43:25Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:43:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:43:22Z"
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
    cluster.x-k8s.io/cloned-from-name: quorum-4qcbw
  creationTimestamp: "2026-12-25T19:43:36Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/deployment-name: quorum-4qcbw-md
    cluster.x-k8s.io/set-name: quorum-4qcbw-md-7pqnw
    machine-template-hash: 1269434188-7pqnw
  name: quorum-4qcbw-md-7pqnw-qwch2
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-md-7pqnw-qwch2
    uid: f7f6dce1-32ec-458b-b180-9848feff1d6b
  resourceVersion: "6735"
  uid: 5ca1cb6e-44cc-4531-92b4-c344f7a82291
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////quorum-4qcbw-md-7pqnw-qwch2
status:
  addresses:
  - address: quorum-4qcbw-md-7pqnw-qwch2
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:01Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:44:01Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:43:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:43:54Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:43:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:43:37Z"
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
  creationTimestamp: "2026-12-25T19:43:19Z"
  generation: 1
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: quorum-4qcbw
    uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
  resourceVersion: "6318"
  uid: abbb416a-7295-4c64-8f18-0fa9760ff7c9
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
firstTimestamp: "2026-12-25T19:44:49Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: quorum-4qcbw-cp-4m85m
  namespace: quorum-4qcbw
  resourceVersion: "6932"
  uid: 030096db-5438-40b5-ba24-5ae6694d4142
kind: Event
lastTimestamp: "2026-12-25T19:44:50Z"
message: quorum-4qcbw-cp-4m85m
metadata:
  creationTimestamp: "2026-12-25T19:44:49Z"
  name: quorum-4qcbw-cp-4m85m.18f496bd0267a97f
  namespace: quorum-4qcbw
  resourceVersion: "6951"
  uid: 0ba2ca4b-2c6d-4407-bf20-f5929abaa5e0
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
firstTimestamp: "2026-12-25T19:45:51Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: quorum-4qcbw-cp-lv8xd
  namespace: quorum-4qcbw
  resourceVersion: "7144"
  uid: 35b9512d-80ba-4942-96ca-8c591776b96d
kind: Event
lastTimestamp: "2026-12-25T19:45:51Z"
message: quorum-4qcbw-cp-lv8xd
metadata:
  creationTimestamp: "2026-12-25T19:45:51Z"
  name: quorum-4qcbw-cp-lv8xd.18f496cb61b844fe
  namespace: quorum-4qcbw
  resourceVersion: "7155"
  uid: 43caf9a3-fd92-4b2f-902b-7b1d7de17be2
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: quorum-4qcbw-cp-trrbx
  namespace: quorum-4qcbw
  resourceVersion: "6653"
  uid: 4277c1e6-c4f9-4cbe-b128-a2eecd23fbb6
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: quorum-4qcbw-cp-trrbx
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: quorum-4qcbw-cp-trrbx.18f496b20137ef73
  namespace: quorum-4qcbw
  resourceVersion: "6743"
  uid: 29934385-9c38-48bb-b288-e7459761b227
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 25
eventTime: null
firstTimestamp: "2026-12-25T19:43:22Z"
involvedObject:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  name: quorum-4qcbw-cp
  namespace: quorum-4qcbw
  resourceVersion: "6329"
  uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
kind: Event
lastTimestamp: "2026-12-25T19:43:31Z"
message: 'Waiting for control plane to pass preflight checks to continue reconciliation:
  Machine quorum-4qcbw-cp-trrbx does not have a corresponding Node yet (Machine.status.nodeRef
  not set)'
metadata:
  creationTimestamp: "2026-12-25T19:43:22Z"
  name: quorum-4qcbw-cp.18f496a8c299ffe7
  namespace: quorum-4qcbw
  resourceVersion: "6523"
  uid: 37183b5a-ed37-4e6a-8a5e-cc7716c6050d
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
firstTimestamp: "2026-12-25T19:44:02Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: quorum-4qcbw-md-7pqnw-qwch2
  namespace: quorum-4qcbw
  resourceVersion: "6736"
  uid: f7f6dce1-32ec-458b-b180-9848feff1d6b
kind: Event
lastTimestamp: "2026-12-25T19:44:02Z"
message: quorum-4qcbw-md-7pqnw-qwch2
metadata:
  creationTimestamp: "2026-12-25T19:44:02Z"
  name: quorum-4qcbw-md-7pqnw-qwch2.18f496b2163bafb3
  namespace: quorum-4qcbw
  resourceVersion: "6745"
  uid: 07711b39-4792-441f-ab7c-0581d122bf36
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
firstTimestamp: "2026-12-25T19:43:36Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: quorum-4qcbw-md-7pqnw
  namespace: quorum-4qcbw
  resourceVersion: "6342"
  uid: 00c2f954-30e6-4748-84d1-55046a03cf34
kind: Event
lastTimestamp: "2026-12-25T19:43:36Z"
message: Created Machine "quorum-4qcbw-md-7pqnw-qwch2"
metadata:
  creationTimestamp: "2026-12-25T19:43:36Z"
  name: quorum-4qcbw-md-7pqnw.18f496ac0441db51
  namespace: quorum-4qcbw
  resourceVersion: "6591"
  uid: 31cead29-b1b4-4aa3-a536-3a784885df8e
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
firstTimestamp: "2026-12-25T19:43:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: quorum-4qcbw-md
  namespace: quorum-4qcbw
  resourceVersion: "6312"
  uid: b2c15de5-ca9d-4cc8-9b76-6ba4639892dc
kind: Event
lastTimestamp: "2026-12-25T19:43:20Z"
message: Created MachineSet quorum-4qcbw/quorum-4qcbw-md-7pqnw with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:43:20Z"
  name: quorum-4qcbw-md.18f496a83e15ef08
  namespace: quorum-4qcbw
  resourceVersion: "6332"
  uid: 77b1865b-de35-4b14-b0c4-122a3804b00f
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
firstTimestamp: "2026-12-25T19:43:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  resourceVersion: "6299"
  uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
kind: Event
lastTimestamp: "2026-12-25T19:43:20Z"
message: Cluster quorum-4qcbw is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:43:20Z"
  name: quorum-4qcbw.18f496a825a721cc
  namespace: quorum-4qcbw
  resourceVersion: "6321"
  uid: 9b825e2d-25f1-44a9-949e-1fb7532f5759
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
firstTimestamp: "2026-12-25T19:43:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  resourceVersion: "6345"
  uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
kind: Event
lastTimestamp: "2026-12-25T19:43:21Z"
message: Cluster quorum-4qcbw InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:43:21Z"
  name: quorum-4qcbw.18f496a879f6f583
  namespace: quorum-4qcbw
  resourceVersion: "6347"
  uid: 4ca55c91-a499-4b23-915d-9f08f832235d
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
firstTimestamp: "2026-12-25T19:43:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  resourceVersion: "6345"
  uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
kind: Event
lastTimestamp: "2026-12-25T19:43:21Z"
message: Cluster quorum-4qcbw is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:43:21Z"
  name: quorum-4qcbw.18f496a87affeb3e
  namespace: quorum-4qcbw
  resourceVersion: "6350"
  uid: 38b5a902-22b0-438e-85c5-73599d5f28ea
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
firstTimestamp: "2026-12-25T19:43:52Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: quorum-4qcbw
  namespace: quorum-4qcbw
  resourceVersion: "6636"
  uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
kind: Event
lastTimestamp: "2026-12-25T19:43:52Z"
message: Cluster quorum-4qcbw ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:43:52Z"
  name: quorum-4qcbw.18f496afa0511fca
  namespace: quorum-4qcbw
  resourceVersion: "6641"
  uid: 1c6ab18a-5ec7-49d6-977a-94fb4132544c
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:44:19Z"
  creationTimestamp: "2026-12-25T19:44:04Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-4m85m
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-cp-4m85m
    uid: 030096db-5438-40b5-ba24-5ae6694d4142
  resourceVersion: "7018"
  uid: 36d72f61-f45f-4ea0-b825-0dda680fe1b2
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
        - sha256:05bf1110fc35393d10a66b80d83e710924775dbe6020d5608225e3f006be4b5d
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
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:44:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: quorum-4qcbw-cp-4m85m
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:44:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:44:06Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:44:06Z"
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:45:26Z"
  creationTimestamp: "2026-12-25T19:45:13Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-lv8xd
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-cp-lv8xd
    uid: 35b9512d-80ba-4942-96ca-8c591776b96d
  resourceVersion: "7185"
  uid: 24c9a5c2-0ca8-4d57-9cfe-c48b67ad4446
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
        - sha256:05bf1110fc35393d10a66b80d83e710924775dbe6020d5608225e3f006be4b5d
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
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: quorum-4qcbw-cp-lv8xd
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:45:13Z"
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:43:36Z"
  creationTimestamp: "2026-12-25T19:43:22Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-trrbx
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-cp-trrbx
    uid: 4277c1e6-c4f9-4cbe-b128-a2eecd23fbb6
  resourceVersion: "7021"
  uid: b7cdba1b-6ed8-42fd-9144-615e7d57589f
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
  - lastTransitionTime: "2026-12-25T19:43:24Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:43:23Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:43:24Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:43:22Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: quorum-4qcbw-cp-trrbx
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:43:24Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:23Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:43:24Z"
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
    cluster.x-k8s.io/cloned-from-name: quorum-4qcbw-md
  creationTimestamp: "2026-12-25T19:43:36Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/deployment-name: quorum-4qcbw-md
    cluster.x-k8s.io/set-name: quorum-4qcbw-md-7pqnw
    machine-template-hash: 1269434188-7pqnw
  name: quorum-4qcbw-md-7pqnw-qwch2
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: quorum-4qcbw-md-7pqnw-qwch2
    uid: f7f6dce1-32ec-458b-b180-9848feff1d6b
  resourceVersion: "6668"
  uid: 745b08d7-9751-4c20-adb0-581fdbe60827
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:05bf1110fc35393d10a66b80d83e710924775dbe6020d5608225e3f006be4b5d
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:43:53Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:43:52Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:43:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:43:36Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: quorum-4qcbw-md-7pqnw-qwch2
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:43:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:52Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:43:53Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:43:20Z"
  generation: 1
  name: quorum-4qcbw-md
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: quorum-4qcbw
    uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
  resourceVersion: "6326"
  uid: 16323ea8-fb55-4471-8da5-3d5518ed3ae0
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
  creationTimestamp: "2026-12-25T19:43:20Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-cp
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: quorum-4qcbw
    uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
  resourceVersion: "7193"
  uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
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
        name: quorum-4qcbw
  replicas: 3
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 3
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:51Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:43:22Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:43:51Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:45:52Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:46:13Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:45:15Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:46:16Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:46:16Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:51Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:43:22Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:46:14Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:44:51Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:45:15Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:45:16Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:46:16Z"
        status: "True"
        type: Resized
      readyReplicas: 3
      unavailableReplicas: 0
      updatedReplicas: 3
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 1
  readyReplicas: 3
  replicas: 3
  selector: cluster.x-k8s.io/cluster-name=quorum-4qcbw,cluster.x-k8s.io/control-plane
  upToDateReplicas: 3
  version: v1.34.3
  versions:
  - replicas: 3
    version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T19:44:04Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-4m85m
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "7010"
  uid: 030096db-5438-40b5-ba24-5ae6694d4142
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: quorum-4qcbw-cp-4m85m
    dataSecretName: quorum-4qcbw-cp-4m85m
  clusterName: quorum-4qcbw
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: quorum-4qcbw-cp-4m85m
  providerID: docker:////quorum-4qcbw-cp-4m85m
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
  - address: quorum-4qcbw-cp-4m85m
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:44:19Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:44:07Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:44:50Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:45:10Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:45:10Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:44:50Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:45:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:44:50Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:45:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:45:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:45:12Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:44:05Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:44:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:44:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:44:50Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:44:50Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:45:10Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:44:50Z"
  nodeInfo:
    architecture: amd64
    bootID: 34892a5c-a0ff-4c31-ab9f-e298b82737c5
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 4e0a3e8b05964d9994027c7bbb478036
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 4e0a3e8b05964d9994027c7bbb478036
  nodeRef:
    name: quorum-4qcbw-cp-4m85m
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T19:45:13Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-lv8xd
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "7187"
  uid: 35b9512d-80ba-4942-96ca-8c591776b96d
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: quorum-4qcbw-cp-lv8xd
    dataSecretName: quorum-4qcbw-cp-lv8xd
  clusterName: quorum-4qcbw
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: quorum-4qcbw-cp-lv8xd
  providerID: docker:////quorum-4qcbw-cp-lv8xd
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
  - address: quorum-4qcbw-cp-lv8xd
    type: Hostname
  - address: 172.18.0.8
    type: InternalIP
  - address: 172.18.0.8
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:45:26Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:46:14Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:46:14Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:45:14Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:45:52Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:46:11Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:46:11Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:45:52Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:46:13Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:45:52Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:46:13Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:46:13Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:46:13Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:45:13Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:46:13Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:45:13Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:46:13Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:45:52Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:46:13Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:45:52Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:46:11Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:46:13Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:45:51Z"
  nodeInfo:
    architecture: amd64
    bootID: e1e391cf-0442-42b3-93e6-ddbd34aa15b1
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 73b789840e3641079101068e2cee195e
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 73b789840e3641079101068e2cee195e
  nodeRef:
    name: quorum-4qcbw-cp-lv8xd
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T19:43:22Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: quorum-4qcbw-cp
  name: quorum-4qcbw-cp-trrbx
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "7013"
  uid: 4277c1e6-c4f9-4cbe-b128-a2eecd23fbb6
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: quorum-4qcbw-cp-trrbx
    dataSecretName: quorum-4qcbw-cp-trrbx
  clusterName: quorum-4qcbw
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: quorum-4qcbw-cp-trrbx
  providerID: docker:////quorum-4qcbw-cp-trrbx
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
  - address: quorum-4qcbw-cp-trrbx
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:43:36Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:04Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:44:04Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:43:22Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:43:24Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:43:51Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:44:02Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:44:02Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:44:03Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:44:03Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:44:04Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:44:03Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:44:03Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:44:03Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:43:22Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:43:22Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:43:22Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:43:24Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:44:03Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:43:24Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:44:03Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:44:04Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:44:03Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:43:51Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:44:02Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:44:03Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:44:02Z"
  nodeInfo:
    architecture: amd64
    bootID: 769e539d-ac82-492a-8866-416eff1bb731
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 5c1997ea5f8648eba4dd368e1008edeb
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 5c1997ea5f8648eba4dd368e1008edeb
  nodeRef:
    name: quorum-4qcbw-cp-trrbx
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:43:36Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/deployment-name: quorum-4qcbw-md
    cluster.x-k8s.io/set-name: quorum-4qcbw-md-7pqnw
    machine-template-hash: 1269434188-7pqnw
  name: quorum-4qcbw-md-7pqnw-qwch2
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: quorum-4qcbw-md-7pqnw
    uid: 00c2f954-30e6-4748-84d1-55046a03cf34
  resourceVersion: "6767"
  uid: f7f6dce1-32ec-458b-b180-9848feff1d6b
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: quorum-4qcbw-md-7pqnw-qwch2
    dataSecretName: quorum-4qcbw-md-7pqnw-qwch2
  clusterName: quorum-4qcbw
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: quorum-4qcbw-md-7pqnw-qwch2
  providerID: docker:////quorum-4qcbw-md-7pqnw-qwch2
  version: v1.34.3
status:
  addresses:
  - address: quorum-4qcbw-md-7pqnw-qwch2
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:43:37Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:43:53Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:44:01Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:43:37Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:43:36Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:43:37Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:43:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:53Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:44:01Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:44:06Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:44:03Z"
  nodeInfo:
    architecture: amd64
    bootID: bf265a6e-b2f1-4054-9ce8-72ea7a5ece94
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 2e955490fc4648309a2f19f38aff0e3d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 2e955490fc4648309a2f19f38aff0e3d
  nodeRef:
    name: quorum-4qcbw-md-7pqnw-qwch2
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:43:20Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-md
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: quorum-4qcbw
    uid: e877dff5-7165-4c24-9cb4-f2b7e89ddef3
  resourceVersion: "6970"
  uid: b2c15de5-ca9d-4cc8-9b76-6ba4639892dc
spec:
  clusterName: quorum-4qcbw
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: quorum-4qcbw
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: quorum-4qcbw
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: quorum-4qcbw-md
      clusterName: quorum-4qcbw
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: quorum-4qcbw
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:44:07Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:43:37Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:44:04Z"
    message: |-
      * Machine quorum-4qcbw-cp-4m85m:
        * NodeHealthy:
          * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
        * Control plane components: Pod does not exist
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:44:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:44:07Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:44:07Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=quorum-4qcbw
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
  creationTimestamp: "2026-12-25T19:43:20Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
    cluster.x-k8s.io/deployment-name: quorum-4qcbw-md
    machine-template-hash: 1269434188-7pqnw
  name: quorum-4qcbw-md-7pqnw
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: quorum-4qcbw-md
    uid: b2c15de5-ca9d-4cc8-9b76-6ba4639892dc
  resourceVersion: "6774"
  uid: 00c2f954-30e6-4748-84d1-55046a03cf34
spec:
  clusterName: quorum-4qcbw
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: quorum-4qcbw
      machine-template-hash: 1269434188-7pqnw
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: quorum-4qcbw
        machine-template-hash: 1269434188-7pqnw
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: quorum-4qcbw-md
      clusterName: quorum-4qcbw
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: quorum-4qcbw
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:43:37Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:44:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:43:20Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:44:06Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:43:37Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:43:53Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:44:06Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=quorum-4qcbw,machine-template-hash=1269434188-7pqnw
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-ca
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "6356"
  uid: f1fe62e9-4b27-4abf-9945-38d82f6055b4
reduced:
  hash: sha256:599461dcd09d886ffe835e31920eff8cd90185a31c2ba6d0c9ce270ddf4a8e45
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:20Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: quorum-4qcbw-cloud-provider
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: quorum-4qcbw-cloud-provider
    uid: 1fdbec70-5385-4580-b76c-aeccfc6abb64
  resourceVersion: "6322"
  uid: c1dba4fe-2b96-4238-bd7f-0596061de23c
reduced:
  hash: sha256:66d064829cf316bb316150511710b4a843daf77125abeb390379a01b14cf6d79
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
        cluster: quorum-4qcbw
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
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:44:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-cp-4m85m
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: quorum-4qcbw-cp-4m85m
    uid: 36d72f61-f45f-4ea0-b825-0dda680fe1b2
  resourceVersion: "6770"
  uid: c21ef7ba-9e04-41d2-8e49-0c44d96cc01f
reduced:
  hash: sha256:bafb021711b86af238b3b947440ceec003beee0f6cae345b787259c903e717cc
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:45:13Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-cp-lv8xd
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: quorum-4qcbw-cp-lv8xd
    uid: 24c9a5c2-0ca8-4d57-9cfe-c48b67ad4446
  resourceVersion: "6992"
  uid: 52d04c2a-b9ce-4097-b6d6-cd9192e20125
reduced:
  hash: sha256:9cb7175986affa962900de3f1cd9e80e34240fba6c0863f9c7d68173dbc8bb5c
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:23Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-cp-trrbx
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: quorum-4qcbw-cp-trrbx
    uid: b7cdba1b-6ed8-42fd-9144-615e7d57589f
  resourceVersion: "6400"
  uid: b41b4e99-b944-4988-886e-0db2f8c324f2
reduced:
  hash: sha256:f96fc5dad23b3b7a8fc26f7a78f7a93026cc2e169e8112bebb4c0222fb882175
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-etcd
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "6359"
  uid: 4b9d2ac8-e279-448f-ad08-49c337326e31
reduced:
  hash: sha256:d7392b707f7ef28db102eedef029fb0e412466b78dfa2b387fc68d09c7bbc28a
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-kubeconfig
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "6360"
  uid: 0e9b9a76-b03b-4a1d-ab03-8845b4b3d4e5
reduced:
  hash: sha256:0f9771da5cf98d2f319bbd6433075e394238634b9e0e1fb7d51264d2343454e0
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-md-7pqnw-qwch2
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: quorum-4qcbw-md-7pqnw-qwch2
    uid: 745b08d7-9751-4c20-adb0-581fdbe60827
  resourceVersion: "6655"
  uid: 6e0d0e76-1a04-4fca-9aa8-c1ad191d943c
reduced:
  hash: sha256:fdce2a72b76d651b087cd889d2a75c13e3d64faa45060b4b45a6e64f948ae360
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-proxy
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "6358"
  uid: fb2e73fb-7e66-446d-b802-c8f4c11c6a47
reduced:
  hash: sha256:8aa462fd5320ea8aab81876affab5344761487cabcb776b6849b85f4ffd91dc4
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:43:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: quorum-4qcbw
  name: quorum-4qcbw-sa
  namespace: quorum-4qcbw
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: quorum-4qcbw-cp
    uid: a382d2e9-73ee-4855-885a-8cb4f83e4c94
  resourceVersion: "6357"
  uid: ecb6de3f-f1b3-4b40-8514-72495e56425d
reduced:
  hash: sha256:6d32a5b6c96da1eef3eb477b667179a373a278669a0f88280188880a257475f7
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
