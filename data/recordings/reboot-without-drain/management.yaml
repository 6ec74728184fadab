---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:48:57Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: reboot-skn4k
    seatrial.dev/cluster: reboot-skn4k
  name: reboot-skn4k
  namespace: reboot-skn4k
  resourceVersion: "8493"
  uid: 28e76c43-b93f-4b14-b83d-10931e9add06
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
    name: reboot-skn4k-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: reboot-skn4k
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:42Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:49:29Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:49:37Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:49:42Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:49:15Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:49:37Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:49:42Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:48:57Z"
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
      - lastTransitionTime: "2026-12-25T19:49:39Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:30Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:49:39Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:48:59Z"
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
  creationTimestamp: "2026-12-25T19:48:57Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-skn4k-cloud-provider
  namespace: reboot-skn4k
  resourceVersion: "8385"
  uid: 609a4233-93e9-4655-a120-cbda2d0237b1
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: reboot-skn4k
  resources:
  - kind: Secret
    name: reboot-skn4k-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:30Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:48:58Z"
  generation: 3
  name: reboot-skn4k
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-skn4k-cloud-provider
    uid: 609a4233-93e9-4655-a120-cbda2d0237b1
  resourceVersion: "8377"
  uid: 2bec76bc-299d-4ac7-a46d-4c04c49b23f4
spec:
  bindings:
  - clusterResourceSetName: reboot-skn4k-cloud-provider
    resources:
    - applied: true
      hash: sha256:88ed92b74dee2d5e5495e8bf3ec4e8e8bae588b5d2db2241ed52efa3d8fabdd6
      kind: Secret
      lastAppliedTime: "2026-12-25T19:49:30Z"
      name: reboot-skn4k-cloud-provider
  clusterName: reboot-skn4k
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
  creationTimestamp: "2026-12-25T19:48:57Z"
  name: kube-root-ca.crt
  namespace: reboot-skn4k
  resourceVersion: "8047"
  uid: 8bda27c6-1b60-4957-bcc2-398d4b5e5f60
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:48:57Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-skn4k
    uid: 28e76c43-b93f-4b14-b83d-10931e9add06
  resourceVersion: "8103"
  uid: 1dd44387-cc01-43b3-aba5-cc5a07e57c73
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
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:48:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:48:58Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-skn4k
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:48:59Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-skn4k-cp
  name: reboot-skn4k-cp-xsb4x
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-skn4k-cp-xsb4x
    uid: 9439dd06-e7d5-4b37-8f2d-519d7efb3a91
  resourceVersion: "8358"
  uid: cbe6f9f7-3184-4fdd-8482-3090101209ae
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-skn4k-cp-xsb4x
status:
  addresses:
  - address: reboot-skn4k-cp-xsb4x
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:28Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:49:28Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:49:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:49:02Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:49:03Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:49:00Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-skn4k
  creationTimestamp: "2026-12-25T19:49:13Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/deployment-name: reboot-skn4k-md
    cluster.x-k8s.io/set-name: reboot-skn4k-md-dsbjn
    machine-template-hash: 4058510830-dsbjn
  name: reboot-skn4k-md-dsbjn-94dcw
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-skn4k-md-dsbjn-94dcw
    uid: 6531e008-c06d-4b21-8ed5-a1f80fba51fb
  resourceVersion: "8466"
  uid: 77bae112-fa9e-4d58-b613-a3c047e3d05f
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-skn4k-md-dsbjn-94dcw
status:
  addresses:
  - address: reboot-skn4k-md-dsbjn-94dcw
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:37Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:49:37Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:49:34Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:49:32Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:49:34Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:49:14Z"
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
  creationTimestamp: "2026-12-25T19:48:57Z"
  generation: 1
  name: reboot-skn4k
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-skn4k
    uid: 28e76c43-b93f-4b14-b83d-10931e9add06
  resourceVersion: "8071"
  uid: 86df027c-6d18-4ea2-9486-8462da7cf89d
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
firstTimestamp: "2026-12-25T19:49:34Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-skn4k-cp-xsb4x
  namespace: reboot-skn4k
  resourceVersion: "8393"
  uid: 9439dd06-e7d5-4b37-8f2d-519d7efb3a91
kind: Event
lastTimestamp: "2026-12-25T19:49:35Z"
message: reboot-skn4k-cp-xsb4x
metadata:
  creationTimestamp: "2026-12-25T19:49:34Z"
  name: reboot-skn4k-cp-xsb4x.18f496ff629f32c4
  namespace: reboot-skn4k
  resourceVersion: "8444"
  uid: 3cdea15e-046c-4b1f-939d-f929980af791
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
firstTimestamp: "2026-12-25T19:49:38Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-skn4k-md-dsbjn-94dcw
  namespace: reboot-skn4k
  resourceVersion: "8468"
  uid: 6531e008-c06d-4b21-8ed5-a1f80fba51fb
kind: Event
lastTimestamp: "2026-12-25T19:49:38Z"
message: reboot-skn4k-md-dsbjn-94dcw
metadata:
  creationTimestamp: "2026-12-25T19:49:38Z"
  name: reboot-skn4k-md-dsbjn-94dcw.18f4970056e37196
  namespace: reboot-skn4k
  resourceVersion: "8473"
  uid: 32298805-212f-46ae-bccf-1ae6b8e43496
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
firstTimestamp: "2026-12-25T19:49:13Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: reboot-skn4k-md-dsbjn
  namespace: reboot-skn4k
  resourceVersion: "8094"
  uid: b39cc2db-a9ad-479b-9e84-970b5f1b9144
kind: Event
lastTimestamp: "2026-12-25T19:49:13Z"
message: Created Machine "reboot-skn4k-md-dsbjn-94dcw"
metadata:
  creationTimestamp: "2026-12-25T19:49:13Z"
  name: reboot-skn4k-md-dsbjn.18f496fa80d5b945
  namespace: reboot-skn4k
  resourceVersion: "8320"
  uid: 6705de8b-fbcc-450d-9502-c7ce5a3ccd14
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
firstTimestamp: "2026-12-25T19:48:58Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: reboot-skn4k-md
  namespace: reboot-skn4k
  resourceVersion: "8066"
  uid: b78bbcca-ee03-4fcc-be5c-7b41ee2d8aec
kind: Event
lastTimestamp: "2026-12-25T19:48:58Z"
message: Created MachineSet reboot-skn4k/reboot-skn4k-md-dsbjn with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:48:58Z"
  name: reboot-skn4k-md.18f496f6dc6da766
  namespace: reboot-skn4k
  resourceVersion: "8086"
  uid: 78e3175c-b53c-497b-9676-bd69291518ca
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
firstTimestamp: "2026-12-25T19:48:57Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-skn4k
  namespace: reboot-skn4k
  resourceVersion: "8051"
  uid: 28e76c43-b93f-4b14-b83d-10931e9add06
kind: Event
lastTimestamp: "2026-12-25T19:48:57Z"
message: Cluster reboot-skn4k is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:48:57Z"
  name: reboot-skn4k.18f496f6c1904563
  namespace: reboot-skn4k
  resourceVersion: "8054"
  uid: 67daa58b-1197-4f06-b8a6-e602bd7e6609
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
firstTimestamp: "2026-12-25T19:48:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-skn4k
  namespace: reboot-skn4k
  resourceVersion: "8104"
  uid: 28e76c43-b93f-4b14-b83d-10931e9add06
kind: Event
lastTimestamp: "2026-12-25T19:48:59Z"
message: Cluster reboot-skn4k InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  name: reboot-skn4k.18f496f70f9a643c
  namespace: reboot-skn4k
  resourceVersion: "8105"
  uid: 14caa6a9-df76-46a2-9ab0-3c635e90af94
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
firstTimestamp: "2026-12-25T19:48:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-skn4k
  namespace: reboot-skn4k
  resourceVersion: "8104"
  uid: 28e76c43-b93f-4b14-b83d-10931e9add06
kind: Event
lastTimestamp: "2026-12-25T19:48:59Z"
message: Cluster reboot-skn4k is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  name: reboot-skn4k.18f496f71014e6ad
  namespace: reboot-skn4k
  resourceVersion: "8106"
  uid: 4c10b19d-7550-46ea-904e-f3d7ea008283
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
firstTimestamp: "2026-12-25T19:49:30Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-skn4k
  namespace: reboot-skn4k
  resourceVersion: "8362"
  uid: 28e76c43-b93f-4b14-b83d-10931e9add06
kind: Event
lastTimestamp: "2026-12-25T19:49:30Z"
message: Cluster reboot-skn4k ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  name: reboot-skn4k.18f496fe57fd7241
  namespace: reboot-skn4k
  resourceVersion: "8370"
  uid: 5a4a3fe8-c4fc-4ac6-a406-6da39ae43368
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:49:11Z"
  creationTimestamp: "2026-12-25T19:48:59Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-skn4k-cp
  name: reboot-skn4k-cp-xsb4x
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-skn4k-cp-xsb4x
    uid: 9439dd06-e7d5-4b37-8f2d-519d7efb3a91
  resourceVersion: "8469"
  uid: acc635b5-5097-48ef-868a-5cce351a7b2c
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
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-skn4k-cp-xsb4x
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:00Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:49:00Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-skn4k-md
  creationTimestamp: "2026-12-25T19:49:13Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/deployment-name: reboot-skn4k-md
    cluster.x-k8s.io/set-name: reboot-skn4k-md-dsbjn
    machine-template-hash: 4058510830-dsbjn
  name: reboot-skn4k-md-dsbjn-94dcw
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-skn4k-md-dsbjn-94dcw
    uid: 6531e008-c06d-4b21-8ed5-a1f80fba51fb
  resourceVersion: "8389"
  uid: d9708933-07a8-4709-87bb-274ae9a98653
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:cb01bc29a8100353243e5c214316b648d57bc1e57deae8cef87e7881b593a6c1
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:49:13Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-skn4k-md-dsbjn-94dcw
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:30Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:30Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:49:30Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:48:57Z"
  generation: 1
  name: reboot-skn4k-md
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-skn4k
    uid: 28e76c43-b93f-4b14-b83d-10931e9add06
  resourceVersion: "8076"
  uid: ae101a2a-5393-4377-813e-af397061e418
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
  creationTimestamp: "2026-12-25T19:48:57Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-cp
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-skn4k
    uid: 28e76c43-b93f-4b14-b83d-10931e9add06
  resourceVersion: "8478"
  uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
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
        name: reboot-skn4k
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
  - lastTransitionTime: "2026-12-25T19:49:37Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:48:59Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:49:29Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:49:39Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:39Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:29Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:48:59Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:49:00Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:49:01Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:49:39Z"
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
  selector: cluster.x-k8s.io/cluster-name=reboot-skn4k,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T19:48:59Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-skn4k-cp
  name: reboot-skn4k-cp-xsb4x
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-skn4k-cp
    uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
  resourceVersion: "8463"
  uid: 9439dd06-e7d5-4b37-8f2d-519d7efb3a91
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-skn4k-cp-xsb4x
    dataSecretName: reboot-skn4k-cp-xsb4x
  clusterName: reboot-skn4k
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-skn4k-cp-xsb4x
  providerID: docker:////reboot-skn4k-cp-xsb4x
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
  - address: reboot-skn4k-cp-xsb4x
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:49:11Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:49:28Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:49:35Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:49:29Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:49:36Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:48:59Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:49:00Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:01Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:49:01Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:49:28Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:49:35Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:49:36Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:49:35Z"
  nodeInfo:
    architecture: amd64
    bootID: 3f0e3af3-0a38-47cd-b658-3d026b5f904a
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 8227114ce586499988d876a3b624e518
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 8227114ce586499988d876a3b624e518
  nodeRef:
    name: reboot-skn4k-cp-xsb4x
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:49:13Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/deployment-name: reboot-skn4k-md
    cluster.x-k8s.io/set-name: reboot-skn4k-md-dsbjn
    machine-template-hash: 4058510830-dsbjn
  name: reboot-skn4k-md-dsbjn-94dcw
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: reboot-skn4k-md-dsbjn
    uid: b39cc2db-a9ad-479b-9e84-970b5f1b9144
  resourceVersion: "8484"
  uid: 6531e008-c06d-4b21-8ed5-a1f80fba51fb
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-skn4k-md-dsbjn-94dcw
    dataSecretName: reboot-skn4k-md-dsbjn-94dcw
  clusterName: reboot-skn4k
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-skn4k-md-dsbjn-94dcw
  providerID: docker:////reboot-skn4k-md-dsbjn-94dcw
  version: v1.34.3
status:
  addresses:
  - address: reboot-skn4k-md-dsbjn-94dcw
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:41Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:49:41Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:49:14Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:49:30Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:49:37Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:49:41Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:49:41Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:49:14Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:49:13Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:49:14Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:31Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:31Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:49:38Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:49:41Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:49:38Z"
  nodeInfo:
    architecture: amd64
    bootID: e903c70b-99d6-4624-83ea-c86b17e0f29d
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 983b7d20e26246228678b3327745556d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 983b7d20e26246228678b3327745556d
  nodeRef:
    name: reboot-skn4k-md-dsbjn-94dcw
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:48:57Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-md
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-skn4k
    uid: 28e76c43-b93f-4b14-b83d-10931e9add06
  resourceVersion: "8491"
  uid: b78bbcca-ee03-4fcc-be5c-7b41ee2d8aec
spec:
  clusterName: reboot-skn4k
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-skn4k
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-skn4k
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-skn4k-md
      clusterName: reboot-skn4k
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-skn4k
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:49:42Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:49:14Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:49:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:48:57Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:42Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:49:42Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-skn4k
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
  creationTimestamp: "2026-12-25T19:48:58Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
    cluster.x-k8s.io/deployment-name: reboot-skn4k-md
    machine-template-hash: 4058510830-dsbjn
  name: reboot-skn4k-md-dsbjn
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: reboot-skn4k-md
    uid: b78bbcca-ee03-4fcc-be5c-7b41ee2d8aec
  resourceVersion: "8486"
  uid: b39cc2db-a9ad-479b-9e84-970b5f1b9144
spec:
  clusterName: reboot-skn4k
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-skn4k
      machine-template-hash: 4058510830-dsbjn
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-skn4k
        machine-template-hash: 4058510830-dsbjn
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-skn4k-md
      clusterName: reboot-skn4k
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-skn4k
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:49:14Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:49:41Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:48:58Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:49:41Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:49:14Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:49:32Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:49:41Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-skn4k,machine-template-hash=4058510830-dsbjn
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-ca
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-skn4k-cp
    uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
  resourceVersion: "8111"
  uid: d6a82017-dbb5-40da-b641-50ce92e5901c
reduced:
  hash: sha256:4b0f6c8c92445aa05830023e6a573baa1b308d5871e1a11ba10c5f7db76887ac
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:48:57Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-skn4k-cloud-provider
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-skn4k-cloud-provider
    uid: 609a4233-93e9-4655-a120-cbda2d0237b1
  resourceVersion: "8074"
  uid: 97fad72a-08ee-4180-9d88-c88c01ef1106
reduced:
  hash: sha256:20bd5e592e438f01301f09d2c50d1a48f86257f57a41d58cb854bbbb024f0246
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
        cluster: reboot-skn4k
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
  creationTimestamp: "2026-12-25T19:49:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-cp-xsb4x
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-skn4k-cp-xsb4x
    uid: acc635b5-5097-48ef-868a-5cce351a7b2c
  resourceVersion: "8149"
  uid: b2aa318d-e995-4a97-9fbf-077972c4cce4
reduced:
  hash: sha256:adb4dcd7fdf29cc8dfd68338a98ef8b3d130f096eaa334b23dbd76055a3e9d51
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-etcd
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-skn4k-cp
    uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
  resourceVersion: "8114"
  uid: 4cac465c-be0c-46e0-af60-9577dd5af763
reduced:
  hash: sha256:b701eeb3c2c73f5527a46eee137c13102d1229df4b630f34600bc151e0ed1fcb
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-kubeconfig
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-skn4k-cp
    uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
  resourceVersion: "8115"
  uid: d06ffcdf-8fce-469b-aa09-1573093d885d
reduced:
  hash: sha256:30a9cd469f169ede15072f5a44354e0e7375890652ab7b27ea833082e0daa30b
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:49:30Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-md-dsbjn-94dcw
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-skn4k-md-dsbjn-94dcw
    uid: d9708933-07a8-4709-87bb-274ae9a98653
  resourceVersion: "8378"
  uid: 3c9c6612-64c3-4068-b49c-ad640a38a489
reduced:
  hash: sha256:151c6e6068b96993d7f34804d3d30d6c5a9ff2984cb0c0ebfef37792d65e5d99
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-proxy
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-skn4k-cp
    uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
  resourceVersion: "8113"
  uid: ec5c5755-7795-47c6-87b4-ac23cf65adad
reduced:
  hash: sha256:3bba750f6a17a8c7946209840f4f87e126d2c6f66c1c516cfeddba0733425508
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:48:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-skn4k
  name: reboot-skn4k-sa
  namespace: reboot-skn4k
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-skn4k-cp
    uid: c104ea2a-ba14-4c7f-bfb1-fe903a7367c1
  resourceVersion: "8112"
  uid: 66a5cee0-70d9-40a1-8b2e-05d7ffa60a35
reduced:
  hash: sha256:37e387cb5d3f5a465dac3ce1d59a2cbb20056acfd35b80106eb282452ac05647
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
