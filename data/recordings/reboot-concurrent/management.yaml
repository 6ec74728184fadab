---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:47:04Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: reboot-three-8sbkr
    seatrial.dev/cluster: reboot-three-8sbkr
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  resourceVersion: "7903"
  uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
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
    name: reboot-three-8sbkr-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: reboot-three-8sbkr
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:48:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:36Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:48:14Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:47:59Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:47:22Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:48:15Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:47:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:04Z"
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
      - lastTransitionTime: "2026-12-25T19:48:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:38Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:48:15Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:47:05Z"
        status: "True"
        type: InfrastructureReady
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 2
  phase: Provisioned
  workers:
    availableReplicas: 2
    desiredReplicas: 2
    readyReplicas: 2
    replicas: 2
    upToDateReplicas: 2
    versions:
    - replicas: 2
      version: v1.34.3
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T19:47:04Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-three-8sbkr-cloud-provider
  namespace: reboot-three-8sbkr
  resourceVersion: "7712"
  uid: f55011e6-44cb-458d-86cd-810824456c1d
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: reboot-three-8sbkr
  resources:
  - kind: Secret
    name: reboot-three-8sbkr-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:38Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:47:05Z"
  generation: 3
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-three-8sbkr-cloud-provider
    uid: f55011e6-44cb-458d-86cd-810824456c1d
  resourceVersion: "7710"
  uid: a57cfc9d-0867-41d8-a1b6-f196e11f8001
spec:
  bindings:
  - clusterResourceSetName: reboot-three-8sbkr-cloud-provider
    resources:
    - applied: true
      hash: sha256:ae1c59dcf680db8dc6ef6dddd7280cba2304fe513c1812feb94487ee62884e32
      kind: Secret
      lastAppliedTime: "2026-12-25T19:47:38Z"
      name: reboot-three-8sbkr-cloud-provider
  clusterName: reboot-three-8sbkr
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
  creationTimestamp: "2026-12-25T19:47:04Z"
  name: kube-root-ca.crt
  namespace: reboot-three-8sbkr
  resourceVersion: "7364"
  uid: dfc87d7d-6019-4cb8-b0a9-5cb7564c0afd
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:47:04Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-three-8sbkr
    uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
  resourceVersion: "7423"
  uid: 8812de02-4f2a-4e3e-88ed-c2543a3f71b0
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
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:05Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:05Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-three-8sbkr
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:47:06Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-three-8sbkr-cp
  name: reboot-three-8sbkr-cp-ktxx7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-three-8sbkr-cp-ktxx7
    uid: a22b0c34-2656-4ce7-8292-27583170951b
  resourceVersion: "7708"
  uid: 14fe55a8-cafc-4346-a322-da53add681a3
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-three-8sbkr-cp-ktxx7
status:
  addresses:
  - address: reboot-three-8sbkr-cp-ktxx7
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:47:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:47:09Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:47:10Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:47:07Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-three-8sbkr
  creationTimestamp: "2026-12-25T19:47:20Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    cluster.x-k8s.io/set-name: reboot-three-8sbkr-md-zbrsv
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-three-8sbkr-md-zbrsv-2krk7
    uid: 2742b84b-4f60-4353-b1f8-88427c5b5a92
  resourceVersion: "7842"
  uid: 89b38e35-72e9-42d8-aff4-d21cc4adf86e
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-three-8sbkr-md-zbrsv-2krk7
status:
  addresses:
  - address: reboot-three-8sbkr-md-zbrsv-2krk7
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:51Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:51Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:47:46Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:47:43Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:47:46Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:47:21Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-three-8sbkr
  creationTimestamp: "2026-12-25T19:47:21Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    cluster.x-k8s.io/set-name: reboot-three-8sbkr-md-zbrsv
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-three-8sbkr-md-zbrsv-fxmgr
    uid: 41523ee5-e842-439c-964d-a15821a44f8f
  resourceVersion: "7839"
  uid: 5d7f449f-e305-4bcb-adc0-955b26199984
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-three-8sbkr-md-zbrsv-fxmgr
status:
  addresses:
  - address: reboot-three-8sbkr-md-zbrsv-fxmgr
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:51Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:51Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:47:45Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:47:44Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:47:45Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:47:21Z"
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
  creationTimestamp: "2026-12-25T19:47:04Z"
  generation: 1
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-three-8sbkr
    uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
  resourceVersion: "7389"
  uid: 274a15a2-9c21-4ab4-970f-1a0efb0164f8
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
firstTimestamp: "2026-12-25T19:47:47Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-three-8sbkr-cp-ktxx7
  namespace: reboot-three-8sbkr
  resourceVersion: "7736"
  uid: a22b0c34-2656-4ce7-8292-27583170951b
kind: Event
lastTimestamp: "2026-12-25T19:47:47Z"
message: reboot-three-8sbkr-cp-ktxx7
metadata:
  creationTimestamp: "2026-12-25T19:47:47Z"
  name: reboot-three-8sbkr-cp-ktxx7.18f496e6486af1e1
  namespace: reboot-three-8sbkr
  resourceVersion: "7796"
  uid: bd0b7420-d12c-442b-af77-b4d4039295a6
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
firstTimestamp: "2026-12-25T19:47:54Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  namespace: reboot-three-8sbkr
  resourceVersion: "7847"
  uid: 2742b84b-4f60-4353-b1f8-88427c5b5a92
kind: Event
lastTimestamp: "2026-12-25T19:47:55Z"
message: reboot-three-8sbkr-md-zbrsv-2krk7
metadata:
  creationTimestamp: "2026-12-25T19:47:54Z"
  name: reboot-three-8sbkr-md-zbrsv-2krk7.18f496e7f01a4c9e
  namespace: reboot-three-8sbkr
  resourceVersion: "7862"
  uid: c31f5ee3-f251-4298-946c-db0864a221d8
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
firstTimestamp: "2026-12-25T19:47:52Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  namespace: reboot-three-8sbkr
  resourceVersion: "7840"
  uid: 41523ee5-e842-439c-964d-a15821a44f8f
kind: Event
lastTimestamp: "2026-12-25T19:47:54Z"
message: reboot-three-8sbkr-md-zbrsv-fxmgr
metadata:
  creationTimestamp: "2026-12-25T19:47:52Z"
  name: reboot-three-8sbkr-md-zbrsv-fxmgr.18f496e78a0e31b2
  namespace: reboot-three-8sbkr
  resourceVersion: "7856"
  uid: 65157611-cd3d-46ea-b229-9c3d26ee1287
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
firstTimestamp: "2026-12-25T19:47:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: reboot-three-8sbkr-md-zbrsv
  namespace: reboot-three-8sbkr
  resourceVersion: "7412"
  uid: ff4c8385-7bac-40da-a6dc-5a96fd386a9a
kind: Event
lastTimestamp: "2026-12-25T19:47:20Z"
message: Created Machine "reboot-three-8sbkr-md-zbrsv-2krk7"
metadata:
  creationTimestamp: "2026-12-25T19:47:20Z"
  name: reboot-three-8sbkr-md-zbrsv.18f496e0305d196e
  namespace: reboot-three-8sbkr
  resourceVersion: "7641"
  uid: e8e068d1-ff13-474b-8580-a12037db3967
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
firstTimestamp: "2026-12-25T19:47:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: reboot-three-8sbkr-md-zbrsv
  namespace: reboot-three-8sbkr
  resourceVersion: "7412"
  uid: ff4c8385-7bac-40da-a6dc-5a96fd386a9a
kind: Event
lastTimestamp: "2026-12-25T19:47:21Z"
message: Created Machine "reboot-three-8sbkr-md-zbrsv-fxmgr"
metadata:
  creationTimestamp: "2026-12-25T19:47:21Z"
  name: reboot-three-8sbkr-md-zbrsv.18f496e04608badf
  namespace: reboot-three-8sbkr
  resourceVersion: "7660"
  uid: fe1c0836-b625-4745-8e0c-37a6f5dc3361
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
firstTimestamp: "2026-12-25T19:47:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: reboot-three-8sbkr-md
  namespace: reboot-three-8sbkr
  resourceVersion: "7383"
  uid: 9dd5d2e0-8fae-49db-8976-3aba2c3fc0de
kind: Event
lastTimestamp: "2026-12-25T19:47:05Z"
message: Created MachineSet reboot-three-8sbkr/reboot-three-8sbkr-md-zbrsv with 2
  replicas
metadata:
  creationTimestamp: "2026-12-25T19:47:05Z"
  name: reboot-three-8sbkr-md.18f496dc89621632
  namespace: reboot-three-8sbkr
  resourceVersion: "7401"
  uid: c2988b23-23a3-4b45-890a-d2e57197035e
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
firstTimestamp: "2026-12-25T19:47:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  resourceVersion: "7370"
  uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
kind: Event
lastTimestamp: "2026-12-25T19:47:04Z"
message: Cluster reboot-three-8sbkr is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:47:04Z"
  name: reboot-three-8sbkr.18f496dc5f5813ab
  namespace: reboot-three-8sbkr
  resourceVersion: "7375"
  uid: 4fc40859-e4ce-4f74-975d-b486c04b13a1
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
firstTimestamp: "2026-12-25T19:47:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  resourceVersion: "7421"
  uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
kind: Event
lastTimestamp: "2026-12-25T19:47:05Z"
message: Cluster reboot-three-8sbkr InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:47:05Z"
  name: reboot-three-8sbkr.18f496dcb5234c20
  namespace: reboot-three-8sbkr
  resourceVersion: "7422"
  uid: ad9b79cd-f59c-40b2-a6bf-4b27b37b3c5d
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
firstTimestamp: "2026-12-25T19:47:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  resourceVersion: "7421"
  uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
kind: Event
lastTimestamp: "2026-12-25T19:47:05Z"
message: Cluster reboot-three-8sbkr is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:47:05Z"
  name: reboot-three-8sbkr.18f496dcb5323e5c
  namespace: reboot-three-8sbkr
  resourceVersion: "7424"
  uid: 44710528-f080-45af-ace0-692afa707af9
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
firstTimestamp: "2026-12-25T19:47:38Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-three-8sbkr
  namespace: reboot-three-8sbkr
  resourceVersion: "7715"
  uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
kind: Event
lastTimestamp: "2026-12-25T19:47:39Z"
message: Cluster reboot-three-8sbkr ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:47:39Z"
  name: reboot-three-8sbkr.18f496e4694f8efa
  namespace: reboot-three-8sbkr
  resourceVersion: "7726"
  uid: 01998854-3cab-4f59-9eae-abe63beca264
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:47:19Z"
  creationTimestamp: "2026-12-25T19:47:06Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-three-8sbkr-cp
  name: reboot-three-8sbkr-cp-ktxx7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-three-8sbkr-cp-ktxx7
    uid: a22b0c34-2656-4ce7-8292-27583170951b
  resourceVersion: "7837"
  uid: f126514e-e2d3-4f54-a818-838228f3f004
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
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-three-8sbkr-cp-ktxx7
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:07Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:47:07Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-three-8sbkr-md
  creationTimestamp: "2026-12-25T19:47:20Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    cluster.x-k8s.io/set-name: reboot-three-8sbkr-md-zbrsv
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-three-8sbkr-md-zbrsv-2krk7
    uid: 2742b84b-4f60-4353-b1f8-88427c5b5a92
  resourceVersion: "7747"
  uid: 2b356bec-8d7a-4857-a769-06e4fe61a23c
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:44dddebdd20ef8d65a48c324fc119d27313ec33743cddd5107ed95e63939b677
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:40Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:39Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:47:40Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:47:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-three-8sbkr-md-zbrsv-2krk7
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:40Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:39Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:47:40Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-three-8sbkr-md
  creationTimestamp: "2026-12-25T19:47:20Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    cluster.x-k8s.io/set-name: reboot-three-8sbkr-md-zbrsv
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-three-8sbkr-md-zbrsv-fxmgr
    uid: 41523ee5-e842-439c-964d-a15821a44f8f
  resourceVersion: "7754"
  uid: 41d480fd-b282-4e84-918c-4d4c4f13e053
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:44dddebdd20ef8d65a48c324fc119d27313ec33743cddd5107ed95e63939b677
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:40Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:39Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:47:40Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-three-8sbkr-md-zbrsv-fxmgr
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:40Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:39Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:47:40Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:47:04Z"
  generation: 1
  name: reboot-three-8sbkr-md
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-three-8sbkr
    uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
  resourceVersion: "7392"
  uid: a68b270f-8247-41a2-adce-1ac15234023a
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
  creationTimestamp: "2026-12-25T19:47:04Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-cp
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-three-8sbkr
    uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
  resourceVersion: "7901"
  uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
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
        name: reboot-three-8sbkr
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
  - lastTransitionTime: "2026-12-25T19:48:14Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:06Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:47:49Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:48:14Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:48:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:48:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:38Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:47:06Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:48:14Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:47:49Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:47:07Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:47:08Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:48:15Z"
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
  selector: cluster.x-k8s.io/cluster-name=reboot-three-8sbkr,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T19:47:06Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-three-8sbkr-cp
  name: reboot-three-8sbkr-cp-ktxx7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-three-8sbkr-cp
    uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
  resourceVersion: "7897"
  uid: a22b0c34-2656-4ce7-8292-27583170951b
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-three-8sbkr-cp-ktxx7
    dataSecretName: reboot-three-8sbkr-cp-ktxx7
  clusterName: reboot-three-8sbkr
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-three-8sbkr-cp-ktxx7
  providerID: docker:////reboot-three-8sbkr-cp-ktxx7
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
  - address: reboot-three-8sbkr-cp-ktxx7
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:47:19Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:48:14Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:48:14Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:47:38Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:47:47Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:47:44Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:47:48Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:47:48Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:47:49Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:47:48Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:48:14Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:47:48Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:47:06Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:07Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:07Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:48Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:47:07Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:48:14Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:47:49Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:47:48Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:47:38Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:47:48Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:47:48Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:47:47Z"
  nodeInfo:
    architecture: amd64
    bootID: ba4d8fee-978e-4ed2-8005-7c19bdf727db
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 45f02b0e9cbc4f16bccff563be3f67eb
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 45f02b0e9cbc4f16bccff563be3f67eb
  nodeRef:
    name: reboot-three-8sbkr-cp-ktxx7
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:47:20Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    cluster.x-k8s.io/set-name: reboot-three-8sbkr-md-zbrsv
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: reboot-three-8sbkr-md-zbrsv
    uid: ff4c8385-7bac-40da-a6dc-5a96fd386a9a
  resourceVersion: "7874"
  uid: 2742b84b-4f60-4353-b1f8-88427c5b5a92
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-three-8sbkr-md-zbrsv-2krk7
    dataSecretName: reboot-three-8sbkr-md-zbrsv-2krk7
  clusterName: reboot-three-8sbkr
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-three-8sbkr-md-zbrsv-2krk7
  providerID: docker:////reboot-three-8sbkr-md-zbrsv-2krk7
  version: v1.34.3
status:
  addresses:
  - address: reboot-three-8sbkr-md-zbrsv-2krk7
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:20Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:47:40Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:47:51Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:47:20Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:47:20Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:20Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:40Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:40Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:47:52Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:47:57Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:47:55Z"
  nodeInfo:
    architecture: amd64
    bootID: e7d9ee5f-7c83-4437-b1de-5d55922e0378
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 3e0d550b5c5d4999a47e617094df90ad
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 3e0d550b5c5d4999a47e617094df90ad
  nodeRef:
    name: reboot-three-8sbkr-md-zbrsv-2krk7
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:47:21Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    cluster.x-k8s.io/set-name: reboot-three-8sbkr-md-zbrsv
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: reboot-three-8sbkr-md-zbrsv
    uid: ff4c8385-7bac-40da-a6dc-5a96fd386a9a
  resourceVersion: "7867"
  uid: 41523ee5-e842-439c-964d-a15821a44f8f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-three-8sbkr-md-zbrsv-fxmgr
    dataSecretName: reboot-three-8sbkr-md-zbrsv-fxmgr
  clusterName: reboot-three-8sbkr
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-three-8sbkr-md-zbrsv-fxmgr
  providerID: docker:////reboot-three-8sbkr-md-zbrsv-fxmgr
  version: v1.34.3
status:
  addresses:
  - address: reboot-three-8sbkr-md-zbrsv-fxmgr
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:47:40Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:47:51Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:47:57Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:47:56Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:41Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:41Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:47:51Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:47:57Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:47:54Z"
  nodeInfo:
    architecture: amd64
    bootID: 6e2549c7-2ca5-4489-816b-fae7d300e3f9
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: b2618a6215cf4904820263828a0ae3d0
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: b2618a6215cf4904820263828a0ae3d0
  nodeRef:
    name: reboot-three-8sbkr-md-zbrsv-fxmgr
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:47:04Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-md
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-three-8sbkr
    uid: 098d5ca2-7939-4f1b-b503-7abc10bf9981
  resourceVersion: "7888"
  uid: 9dd5d2e0-8fae-49db-8976-3aba2c3fc0de
spec:
  clusterName: reboot-three-8sbkr
  replicas: 2
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-three-8sbkr-md
      clusterName: reboot-three-8sbkr
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-three-8sbkr
      version: v1.34.3
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:59Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:47:22Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: |-
      * Machine reboot-three-8sbkr-cp-ktxx7:
        * ControllerManagerPodHealthy: Waiting for startup or readiness probes
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:47:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 2
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:58Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:47:58Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
  observedGeneration: 1
  phase: Running
  readyReplicas: 2
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=reboot-three-8sbkr
  upToDateReplicas: 2
  versions:
  - replicas: 2
    version: v1.34.3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  annotations:
    cluster.x-k8s.io/disable-machine-create: "false"
    machinedeployment.clusters.x-k8s.io/desired-replicas: "2"
    machinedeployment.clusters.x-k8s.io/max-replicas: "3"
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:47:05Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
    cluster.x-k8s.io/deployment-name: reboot-three-8sbkr-md
    machine-template-hash: 2633566542-zbrsv
  name: reboot-three-8sbkr-md-zbrsv
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: reboot-three-8sbkr-md
    uid: 9dd5d2e0-8fae-49db-8976-3aba2c3fc0de
  resourceVersion: "7882"
  uid: ff4c8385-7bac-40da-a6dc-5a96fd386a9a
spec:
  clusterName: reboot-three-8sbkr
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
      machine-template-hash: 2633566542-zbrsv
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
        machine-template-hash: 2633566542-zbrsv
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-three-8sbkr-md
      clusterName: reboot-three-8sbkr
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-three-8sbkr
      version: v1.34.3
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:47:21Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:47:58Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:47:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 2
      conditions:
      - lastTransitionTime: "2026-12-25T19:47:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:47:21Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:47:47Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:47:58Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 2
      readyReplicas: 2
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=reboot-three-8sbkr,machine-template-hash=2633566542-zbrsv
  upToDateReplicas: 2
  versions:
  - replicas: 2
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-ca
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-three-8sbkr-cp
    uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
  resourceVersion: "7429"
  uid: a35bf5e1-d252-4b05-9392-d15b9a349383
reduced:
  hash: sha256:3962597ed46f963cd84451ae14d88a1f4540cc0463ec45efc8de25ef3df937bf
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:04Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-three-8sbkr-cloud-provider
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-three-8sbkr-cloud-provider
    uid: f55011e6-44cb-458d-86cd-810824456c1d
  resourceVersion: "7397"
  uid: 7230dfe8-5c2c-4361-9587-2170ebb492b8
reduced:
  hash: sha256:80242e885c330a11b71373dcaa9d584827f8298bc8cf1a517975f9b6a34dd639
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
        cluster: reboot-three-8sbkr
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
  creationTimestamp: "2026-12-25T19:47:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-cp-ktxx7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-three-8sbkr-cp-ktxx7
    uid: f126514e-e2d3-4f54-a818-838228f3f004
  resourceVersion: "7477"
  uid: 1b657e07-6211-439b-8386-c4a83d941fc5
reduced:
  hash: sha256:5842f1b4db417245173830dc0df034176bd3893370c8460ea556a02c01cba0da
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-etcd
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-three-8sbkr-cp
    uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
  resourceVersion: "7432"
  uid: eb2eaef0-75f2-496f-ad04-8e6bfcbb1bf9
reduced:
  hash: sha256:fb5960cc66bd1088a491f3e59bf0db7953bcd2310586e73ae1b059fdfb71d580
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-kubeconfig
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-three-8sbkr-cp
    uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
  resourceVersion: "7446"
  uid: 1dc6f46e-ef12-4842-9d35-1a40b67a4f8d
reduced:
  hash: sha256:01b7cd9b6e416cdcd7527aef2d5e11aa7ca92a1145a8ac7522318880cc61a085
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-md-zbrsv-2krk7
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-three-8sbkr-md-zbrsv-2krk7
    uid: 2b356bec-8d7a-4857-a769-06e4fe61a23c
  resourceVersion: "7729"
  uid: d7f53c07-5b04-4375-97d9-731e6e3aeca5
reduced:
  hash: sha256:7c35edd77476065cc8f1c59c1368f11cdabf4869b7d9906815c64fbe428acfae
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-md-zbrsv-fxmgr
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-three-8sbkr-md-zbrsv-fxmgr
    uid: 41d480fd-b282-4e84-918c-4d4c4f13e053
  resourceVersion: "7731"
  uid: 6b98c8cc-055a-44d7-af67-fa2001391c12
reduced:
  hash: sha256:b29d9aff4da3ac489047f60b47ff58cdce9b950c8adf7e76e176b608ce92cdb2
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-proxy
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-three-8sbkr-cp
    uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
  resourceVersion: "7431"
  uid: fa2874a3-4036-441e-9a39-65bc9f5cc828
reduced:
  hash: sha256:9c1f1cd3352e408852d565e2c60a5e36c9a70e0aa6de829b079fa8e176459b3d
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:47:06Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-three-8sbkr
  name: reboot-three-8sbkr-sa
  namespace: reboot-three-8sbkr
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-three-8sbkr-cp
    uid: 6faadb1b-596b-4204-a852-faebcdfcd5ae
  resourceVersion: "7430"
  uid: cdbb83b4-a618-414c-a6b7-29e07f548ae2
reduced:
  hash: sha256:6652ae254d8394c9f066c2655a416be76a7e4217c8270ea3c48fbae18f8ca6d2
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
