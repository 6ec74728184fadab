---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:36:19Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: reboot-k7sp2
    seatrial.dev/cluster: reboot-k7sp2
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  resourceVersion: "4034"
  uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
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
    name: reboot-k7sp2-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: reboot-k7sp2
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:36:51Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:36:51Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:37:01Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:36:19Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:36:37Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:37:01Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:36:19Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:36:19Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:36:19Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:36:19Z"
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
      - lastTransitionTime: "2026-12-25T19:37:02Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:51Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:37:02Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:36:20Z"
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
  creationTimestamp: "2026-12-25T19:36:19Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-k7sp2-cloud-provider
  namespace: reboot-k7sp2
  resourceVersion: "3944"
  uid: 555aa47b-fb56-4c08-8380-de568a0c08f7
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: reboot-k7sp2
  resources:
  - kind: Secret
    name: reboot-k7sp2-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:36:53Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:36:53Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:36:20Z"
  generation: 3
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-k7sp2-cloud-provider
    uid: 555aa47b-fb56-4c08-8380-de568a0c08f7
  resourceVersion: "3940"
  uid: 60f33f8a-b9f8-4c3e-9fee-38cf68b94eab
spec:
  bindings:
  - clusterResourceSetName: reboot-k7sp2-cloud-provider
    resources:
    - applied: true
      hash: sha256:6e8a66c43013913d44ac51b97cf36227b7875cd43957e794c811c4d5fdfa6054
      kind: Secret
      lastAppliedTime: "2026-12-25T19:36:53Z"
      name: reboot-k7sp2-cloud-provider
  clusterName: reboot-k7sp2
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
  creationTimestamp: "2026-12-25T19:36:19Z"
  name: kube-root-ca.crt
  namespace: reboot-k7sp2
  resourceVersion: "3586"
  uid: 681021c5-03c5-4eaa-892b-05c790eafd3e
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:36:19Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-k7sp2
    uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
  resourceVersion: "3644"
  uid: 4a112597-e31d-4dcb-8def-a9b517d4c45c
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
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:36:19Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:36:20Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:20Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-k7sp2
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:36:22Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-k7sp2-cp
  name: reboot-k7sp2-cp-x8trw
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-k7sp2-cp-x8trw
    uid: 1b8c6954-4a0c-4e0c-b711-e0cb79ae6b53
  resourceVersion: "3899"
  uid: 85d5f04f-ebf6-4f9c-aa6f-ae9b8dbeebdf
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-k7sp2-cp-x8trw
status:
  addresses:
  - address: reboot-k7sp2-cp-x8trw
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:36:49Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:36:49Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:36:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:36:24Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:36:25Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:36:22Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-k7sp2
  creationTimestamp: "2026-12-25T19:36:36Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/deployment-name: reboot-k7sp2-md
    cluster.x-k8s.io/set-name: reboot-k7sp2-md-2n697
    machine-template-hash: 498771818-2n697
  name: reboot-k7sp2-md-2n697-n4csj
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-k7sp2-md-2n697-n4csj
    uid: 6025591a-b116-4a77-88ac-5ca95c09082c
  resourceVersion: "4006"
  uid: ad4a61e5-e665-499a-a660-2871d13d9647
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-k7sp2-md-2n697-n4csj
status:
  addresses:
  - address: reboot-k7sp2-md-2n697-n4csj
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:36:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:36:54Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:36:56Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:36:37Z"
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
  creationTimestamp: "2026-12-25T19:36:19Z"
  generation: 1
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-k7sp2
    uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
  resourceVersion: "3611"
  uid: 7cea031a-04b0-4c86-abbd-4bd56463fec3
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
firstTimestamp: "2026-12-25T19:36:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-k7sp2-cp-x8trw
  namespace: reboot-k7sp2
  resourceVersion: "3923"
  uid: 1b8c6954-4a0c-4e0c-b711-e0cb79ae6b53
kind: Event
lastTimestamp: "2026-12-25T19:36:59Z"
message: reboot-k7sp2-cp-x8trw
metadata:
  creationTimestamp: "2026-12-25T19:36:59Z"
  name: reboot-k7sp2-cp-x8trw.18f4964f8f4b73ef
  namespace: reboot-k7sp2
  resourceVersion: "4001"
  uid: 0c49a79c-440b-41b2-9427-14189e073a65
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
firstTimestamp: "2026-12-25T19:37:00Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-k7sp2-md-2n697-n4csj
  namespace: reboot-k7sp2
  resourceVersion: "3994"
  uid: 6025591a-b116-4a77-88ac-5ca95c09082c
kind: Event
lastTimestamp: "2026-12-25T19:37:00Z"
message: reboot-k7sp2-md-2n697-n4csj
metadata:
  creationTimestamp: "2026-12-25T19:37:00Z"
  name: reboot-k7sp2-md-2n697-n4csj.18f4964fcf683392
  namespace: reboot-k7sp2
  resourceVersion: "4007"
  uid: bc2fb645-b523-498e-93b7-2b4111028ae0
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
firstTimestamp: "2026-12-25T19:36:36Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: reboot-k7sp2-md-2n697
  namespace: reboot-k7sp2
  resourceVersion: "3637"
  uid: cb2a8023-c40b-47f0-92b5-88d7c8783347
kind: Event
lastTimestamp: "2026-12-25T19:36:36Z"
message: Created Machine "reboot-k7sp2-md-2n697-n4csj"
metadata:
  creationTimestamp: "2026-12-25T19:36:36Z"
  name: reboot-k7sp2-md-2n697.18f4964a1e4973a2
  namespace: reboot-k7sp2
  resourceVersion: "3860"
  uid: baadbc78-2f67-4b39-a8f1-dac80d2dc372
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
firstTimestamp: "2026-12-25T19:36:20Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: reboot-k7sp2-md
  namespace: reboot-k7sp2
  resourceVersion: "3615"
  uid: 6c50371e-1035-468d-9c4e-5cef4b45388c
kind: Event
lastTimestamp: "2026-12-25T19:36:20Z"
message: Created MachineSet reboot-k7sp2/reboot-k7sp2-md-2n697 with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:36:20Z"
  name: reboot-k7sp2-md.18f4964665ea4c5c
  namespace: reboot-k7sp2
  resourceVersion: "3625"
  uid: 3843aa60-decd-4527-b798-66306db98aa2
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
firstTimestamp: "2026-12-25T19:36:19Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  resourceVersion: "3591"
  uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
kind: Event
lastTimestamp: "2026-12-25T19:36:19Z"
message: Cluster reboot-k7sp2 is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:36:19Z"
  name: reboot-k7sp2.18f4964638e615fb
  namespace: reboot-k7sp2
  resourceVersion: "3593"
  uid: 42204d45-07ea-4d8f-9579-f0622fec2c31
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
firstTimestamp: "2026-12-25T19:36:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  resourceVersion: "3641"
  uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
kind: Event
lastTimestamp: "2026-12-25T19:36:21Z"
message: Cluster reboot-k7sp2 InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:36:21Z"
  name: reboot-k7sp2.18f4964691371299
  namespace: reboot-k7sp2
  resourceVersion: "3645"
  uid: 33be98f2-3d39-425b-a7d1-318139e6c809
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
firstTimestamp: "2026-12-25T19:36:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  resourceVersion: "3641"
  uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
kind: Event
lastTimestamp: "2026-12-25T19:36:21Z"
message: Cluster reboot-k7sp2 is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:36:21Z"
  name: reboot-k7sp2.18f49646913db631
  namespace: reboot-k7sp2
  resourceVersion: "3648"
  uid: b3807294-1a38-47e3-bec2-49f7908c860d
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
firstTimestamp: "2026-12-25T19:36:51Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-k7sp2
  namespace: reboot-k7sp2
  resourceVersion: "3909"
  uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
kind: Event
lastTimestamp: "2026-12-25T19:36:51Z"
message: Cluster reboot-k7sp2 ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:36:51Z"
  name: reboot-k7sp2.18f4964db409f736
  namespace: reboot-k7sp2
  resourceVersion: "3914"
  uid: 8b4be706-e51e-4fbf-ac99-067f0cf0d63a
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:36:34Z"
  creationTimestamp: "2026-12-25T19:36:22Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-k7sp2-cp
  name: reboot-k7sp2-cp-x8trw
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-k7sp2-cp-x8trw
    uid: 1b8c6954-4a0c-4e0c-b711-e0cb79ae6b53
  resourceVersion: "4020"
  uid: 93c405e1-fe1b-4834-9f58-3d09845e4885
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
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-k7sp2-cp-x8trw
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:36:22Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:22Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:36:22Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-k7sp2-md
  creationTimestamp: "2026-12-25T19:36:36Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/deployment-name: reboot-k7sp2-md
    cluster.x-k8s.io/set-name: reboot-k7sp2-md-2n697
    machine-template-hash: 498771818-2n697
  name: reboot-k7sp2-md-2n697-n4csj
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-k7sp2-md-2n697-n4csj
    uid: 6025591a-b116-4a77-88ac-5ca95c09082c
  resourceVersion: "3932"
  uid: ac57741c-8ada-4156-8395-825f10794f14
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:acb9844e211fc8ffe5cf589910a2defc33f3fa7e91e4a096f549af1f75bbb265
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:36:52Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:36:51Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:36:52Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:36:36Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-k7sp2-md-2n697-n4csj
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:36:52Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:51Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:36:52Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:36:19Z"
  generation: 1
  name: reboot-k7sp2-md
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-k7sp2
    uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
  resourceVersion: "3619"
  uid: 63056d66-3b98-4b59-ba0e-429f6b368ae7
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
  creationTimestamp: "2026-12-25T19:36:19Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-cp
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-k7sp2
    uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
  resourceVersion: "4022"
  uid: 0f5b99af-2104-48d3-9b66-78350112549c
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
        name: reboot-k7sp2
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
  - lastTransitionTime: "2026-12-25T19:37:01Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:36:51Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:37:02Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:36:19Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:37:02Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:51Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:36:22Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:36:22Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:36:23Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:37:02Z"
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
  selector: cluster.x-k8s.io/cluster-name=reboot-k7sp2,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T19:36:22Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-k7sp2-cp
  name: reboot-k7sp2-cp-x8trw
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-k7sp2-cp
    uid: 0f5b99af-2104-48d3-9b66-78350112549c
  resourceVersion: "4015"
  uid: 1b8c6954-4a0c-4e0c-b711-e0cb79ae6b53
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-k7sp2-cp-x8trw
    dataSecretName: reboot-k7sp2-cp-x8trw
  clusterName: reboot-k7sp2
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-k7sp2-cp-x8trw
  providerID: docker:////reboot-k7sp2-cp-x8trw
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
  - address: reboot-k7sp2-cp-x8trw
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:36:34Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:36:49Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:36:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:36:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:36:22Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:36:23Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:36:23Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:36:49Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:36:59Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:37:00Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:36:59Z"
  nodeInfo:
    architecture: amd64
    bootID: e23bb483-2c26-4079-acfa-9bfb9b5591ff
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: d7f48da0974547be958c2f2d7d33e638
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: d7f48da0974547be958c2f2d7d33e638
  nodeRef:
    name: reboot-k7sp2-cp-x8trw
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:36:36Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/deployment-name: reboot-k7sp2-md
    cluster.x-k8s.io/set-name: reboot-k7sp2-md-2n697
    machine-template-hash: 498771818-2n697
  name: reboot-k7sp2-md-2n697-n4csj
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: reboot-k7sp2-md-2n697
    uid: cb2a8023-c40b-47f0-92b5-88d7c8783347
  resourceVersion: "4025"
  uid: 6025591a-b116-4a77-88ac-5ca95c09082c
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-k7sp2-md-2n697-n4csj
    dataSecretName: reboot-k7sp2-md-2n697-n4csj
  clusterName: reboot-k7sp2
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-k7sp2-md-2n697-n4csj
  providerID: docker:////reboot-k7sp2-md-2n697-n4csj
  version: v1.34.3
status:
  addresses:
  - address: reboot-k7sp2-md-2n697-n4csj
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:36:37Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:36:52Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:37:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:36:37Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:36:36Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:36:37Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:36:52Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:52Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:37:01Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:37:03Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:37:00Z"
  nodeInfo:
    architecture: amd64
    bootID: a700c50b-e682-49ab-ab56-8b21e6cad2b1
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: c3177eec0d244d81b84309504c5d65d9
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: c3177eec0d244d81b84309504c5d65d9
  nodeRef:
    name: reboot-k7sp2-md-2n697-n4csj
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:36:19Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-md
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-k7sp2
    uid: 3dbd2cfd-69af-4019-8309-43c43bf30f6c
  resourceVersion: "4032"
  uid: 6c50371e-1035-468d-9c4e-5cef4b45388c
spec:
  clusterName: reboot-k7sp2
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-k7sp2
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-k7sp2
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-k7sp2-md
      clusterName: reboot-k7sp2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-k7sp2
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:36:37Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:37:03Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:37:03Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:37:03Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-k7sp2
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
  creationTimestamp: "2026-12-25T19:36:20Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
    cluster.x-k8s.io/deployment-name: reboot-k7sp2-md
    machine-template-hash: 498771818-2n697
  name: reboot-k7sp2-md-2n697
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: reboot-k7sp2-md
    uid: 6c50371e-1035-468d-9c4e-5cef4b45388c
  resourceVersion: "4027"
  uid: cb2a8023-c40b-47f0-92b5-88d7c8783347
spec:
  clusterName: reboot-k7sp2
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-k7sp2
      machine-template-hash: 498771818-2n697
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-k7sp2
        machine-template-hash: 498771818-2n697
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-k7sp2-md
      clusterName: reboot-k7sp2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-k7sp2
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:36:37Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:37:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:36:20Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:37:03Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:36:37Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:36:53Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:37:03Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-k7sp2,machine-template-hash=498771818-2n697
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-ca
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-k7sp2-cp
    uid: 0f5b99af-2104-48d3-9b66-78350112549c
  resourceVersion: "3669"
  uid: d7bf9776-f186-4c05-b6c1-57f861d1badf
reduced:
  hash: sha256:1441fd2bb4e8a3fd004e656a58779e79356bf2fd43257db72336c88e319638a1
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:19Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-k7sp2-cloud-provider
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-k7sp2-cloud-provider
    uid: 555aa47b-fb56-4c08-8380-de568a0c08f7
  resourceVersion: "3620"
  uid: e62acfac-ffaa-4a9c-9905-66bb09ec3f9e
reduced:
  hash: sha256:6692f50245fe9d3b4775e21dee409963839388bf3124cdba5b6cb378ee91ff2b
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
        cluster: reboot-k7sp2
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
  creationTimestamp: "2026-12-25T19:36:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-cp-x8trw
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-k7sp2-cp-x8trw
    uid: 93c405e1-fe1b-4834-9f58-3d09845e4885
  resourceVersion: "3696"
  uid: d142c51d-8e6e-4a3a-a359-2170fd270f72
reduced:
  hash: sha256:67f3b204205841a21904d5eef79819efdb4b5954d280c1fdfbd40830b2edd149
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-etcd
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-k7sp2-cp
    uid: 0f5b99af-2104-48d3-9b66-78350112549c
  resourceVersion: "3672"
  uid: 6738f47b-6a5d-48ec-821d-e127ba50c097
reduced:
  hash: sha256:5a98dc0f195b1fbfa6a40295c547c713252075b6d487bfe8a9bca7cfaba764b8
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-kubeconfig
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-k7sp2-cp
    uid: 0f5b99af-2104-48d3-9b66-78350112549c
  resourceVersion: "3674"
  uid: 5ddb3de3-70f8-41f3-80fe-b8159a02bf7b
reduced:
  hash: sha256:d354860452bcf3ef89249be38802efe7d2cde1ecd9bc578f7b82b0c47d7aa561
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:52Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-md-2n697-n4csj
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-k7sp2-md-2n697-n4csj
    uid: ac57741c-8ada-4156-8395-825f10794f14
  resourceVersion: "3924"
  uid: 2601addf-c6f1-4326-80f6-fe03757ac085
reduced:
  hash: sha256:ed0bc63eb276a5d6479e5fb794530dfa9d6579f62100dfedb32517f0db4dbc68
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-proxy
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-k7sp2-cp
    uid: 0f5b99af-2104-48d3-9b66-78350112549c
  resourceVersion: "3671"
  uid: cb625284-fdf9-4a0d-bf87-954bca29b0d8
reduced:
  hash: sha256:e7e6dc837e49227d43b5afd423e1b0f39c6c33b7e1b0e6427b1de978e4d73862
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:36:22Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-k7sp2
  name: reboot-k7sp2-sa
  namespace: reboot-k7sp2
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-k7sp2-cp
    uid: 0f5b99af-2104-48d3-9b66-78350112549c
  resourceVersion: "3670"
  uid: 6d1d906b-d427-427f-ab23-260c6aacf7e2
reduced:
  hash: sha256:b3e6b66eecabc9ee4f8f11c160efb995768f78418115d99710fac4e5cf83c8b7
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
