---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:38:23Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: upgrade-bhnvl
    seatrial.dev/cluster: upgrade-bhnvl
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  resourceVersion: "4593"
  uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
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
    name: upgrade-bhnvl-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: upgrade-bhnvl
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:38:58Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:38:23Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:38:23Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:38:23Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:38:23Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:38:23Z"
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
      version: v1.33.4
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:39:12Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:39:02Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:39:12Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:38:24Z"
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
  creationTimestamp: "2026-12-25T19:38:23Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: upgrade-bhnvl-cloud-provider
  namespace: upgrade-bhnvl
  resourceVersion: "4470"
  uid: 99b2eb75-71f6-4e37-8bfb-e38af9288d74
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: upgrade-bhnvl
  resources:
  - kind: Secret
    name: upgrade-bhnvl-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:38:59Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:38:59Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:38:24Z"
  generation: 3
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: upgrade-bhnvl-cloud-provider
    uid: 99b2eb75-71f6-4e37-8bfb-e38af9288d74
  resourceVersion: "4468"
  uid: 15fe2354-5af4-45e0-9925-2a30089d710a
spec:
  bindings:
  - clusterResourceSetName: upgrade-bhnvl-cloud-provider
    resources:
    - applied: true
      hash: sha256:65252c247037c4853855760f27558ce8f68147cee6cc9b4a7726a7af9788b5fb
      kind: Secret
      lastAppliedTime: "2026-12-25T19:38:59Z"
      name: upgrade-bhnvl-cloud-provider
  clusterName: upgrade-bhnvl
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
  creationTimestamp: "2026-12-25T19:38:23Z"
  name: kube-root-ca.crt
  namespace: upgrade-bhnvl
  resourceVersion: "4165"
  uid: 0d40187a-14ad-4c18-9408-0c253502f1a8
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:38:23Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-bhnvl
    uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
  resourceVersion: "4223"
  uid: aefd1305-9a11-4cd1-89b9-d65b689b6483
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
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:38:23Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:38:24Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:38:24Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-bhnvl
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:38:26Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-bhnvl-cp
  name: upgrade-bhnvl-cp-rg4mx
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-bhnvl-cp-rg4mx
    uid: c36ef773-6e23-491e-809f-8b37b559ae3f
  resourceVersion: "4478"
  uid: b0ad4882-17f6-49c8-8998-0530ce49a69d
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.33.4
  providerID: docker:////upgrade-bhnvl-cp-rg4mx
status:
  addresses:
  - address: upgrade-bhnvl-cp-rg4mx
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:01Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:39:01Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:38:28Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:38:27Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:38:28Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:38:26Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-bhnvl
  creationTimestamp: "2026-12-25T19:38:24Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/deployment-name: upgrade-bhnvl-md
    cluster.x-k8s.io/set-name: upgrade-bhnvl-md-6jnqp
    machine-template-hash: 4052015136-6jnqp
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-bhnvl-md-6jnqp-jwpbt
    uid: a870f740-8e2b-4252-85d8-fac423148d2f
  resourceVersion: "4571"
  uid: 96b818ce-9756-4824-b219-fbfd5033fec3
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.33.4
  providerID: docker:////upgrade-bhnvl-md-6jnqp-jwpbt
status:
  addresses:
  - address: upgrade-bhnvl-md-6jnqp-jwpbt
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:12Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:39:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:39:05Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:39:06Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:38:25Z"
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
  creationTimestamp: "2026-12-25T19:38:23Z"
  generation: 1
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-bhnvl
    uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
  resourceVersion: "4190"
  uid: 0b2665db-833e-4a47-ab03-c5176a9e283d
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
firstTimestamp: "2026-12-25T19:39:10Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: upgrade-bhnvl-cp-rg4mx
  namespace: upgrade-bhnvl
  resourceVersion: "4494"
  uid: c36ef773-6e23-491e-809f-8b37b559ae3f
kind: Event
lastTimestamp: "2026-12-25T19:39:10Z"
message: upgrade-bhnvl-cp-rg4mx
metadata:
  creationTimestamp: "2026-12-25T19:39:10Z"
  name: upgrade-bhnvl-cp-rg4mx.18f4966df1ef4387
  namespace: upgrade-bhnvl
  resourceVersion: "4556"
  uid: 40bfe1c6-6584-4568-a6ee-5f24dab722f6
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
firstTimestamp: "2026-12-25T19:39:12Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  namespace: upgrade-bhnvl
  resourceVersion: "4572"
  uid: a870f740-8e2b-4252-85d8-fac423148d2f
kind: Event
lastTimestamp: "2026-12-25T19:39:12Z"
message: upgrade-bhnvl-md-6jnqp-jwpbt
metadata:
  creationTimestamp: "2026-12-25T19:39:12Z"
  name: upgrade-bhnvl-md-6jnqp-jwpbt.18f4966e67e17df1
  namespace: upgrade-bhnvl
  resourceVersion: "4573"
  uid: dafff1e3-fd16-4818-a68a-c01fedefd1fa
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
firstTimestamp: "2026-12-25T19:38:24Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: upgrade-bhnvl-md-6jnqp
  namespace: upgrade-bhnvl
  resourceVersion: "4210"
  uid: ccb0d5f0-5231-47f3-a6ac-7de64d929324
kind: Event
lastTimestamp: "2026-12-25T19:38:24Z"
message: Created Machine "upgrade-bhnvl-md-6jnqp-jwpbt"
metadata:
  creationTimestamp: "2026-12-25T19:38:24Z"
  name: upgrade-bhnvl-md-6jnqp.18f49663630285a5
  namespace: upgrade-bhnvl
  resourceVersion: "4219"
  uid: 7b5a6cb1-21a8-4a51-99ec-4302bda04964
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
firstTimestamp: "2026-12-25T19:38:24Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: upgrade-bhnvl-md
  namespace: upgrade-bhnvl
  resourceVersion: "4184"
  uid: aa60b69c-b117-45f3-8d1b-598f790110e4
kind: Event
lastTimestamp: "2026-12-25T19:38:24Z"
message: Created MachineSet upgrade-bhnvl/upgrade-bhnvl-md-6jnqp with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:38:24Z"
  name: upgrade-bhnvl-md.18f496634079998e
  namespace: upgrade-bhnvl
  resourceVersion: "4200"
  uid: 741f3bc5-c46c-4591-8e5a-29fb14ec53cd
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
firstTimestamp: "2026-12-25T19:38:23Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  resourceVersion: "4169"
  uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
kind: Event
lastTimestamp: "2026-12-25T19:38:23Z"
message: Cluster upgrade-bhnvl is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:38:23Z"
  name: upgrade-bhnvl.18f49663228db5c8
  namespace: upgrade-bhnvl
  resourceVersion: "4175"
  uid: fe9fb208-a109-43db-9ec0-d44e13147d40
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
firstTimestamp: "2026-12-25T19:38:25Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  resourceVersion: "4228"
  uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
kind: Event
lastTimestamp: "2026-12-25T19:38:25Z"
message: Cluster upgrade-bhnvl InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:38:25Z"
  name: upgrade-bhnvl.18f496636d4718d9
  namespace: upgrade-bhnvl
  resourceVersion: "4231"
  uid: 15092825-2811-4f55-b201-8afefedf1c4c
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
firstTimestamp: "2026-12-25T19:38:25Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  resourceVersion: "4228"
  uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
kind: Event
lastTimestamp: "2026-12-25T19:38:25Z"
message: Cluster upgrade-bhnvl is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:38:25Z"
  name: upgrade-bhnvl.18f496636d50885b
  namespace: upgrade-bhnvl
  resourceVersion: "4232"
  uid: 04bcdf48-1b46-458f-9abd-026b3990a4f7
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
firstTimestamp: "2026-12-25T19:39:02Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: upgrade-bhnvl
  namespace: upgrade-bhnvl
  resourceVersion: "4482"
  uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
kind: Event
lastTimestamp: "2026-12-25T19:39:02Z"
message: Cluster upgrade-bhnvl ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  name: upgrade-bhnvl.18f4966c0bf31343
  namespace: upgrade-bhnvl
  resourceVersion: "4490"
  uid: ee844d45-c0e6-4674-8711-a9ccb8a8b6c3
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:38:37Z"
  creationTimestamp: "2026-12-25T19:38:26Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-bhnvl-cp
  name: upgrade-bhnvl-cp-rg4mx
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-bhnvl-cp-rg4mx
    uid: c36ef773-6e23-491e-809f-8b37b559ae3f
  resourceVersion: "4570"
  uid: 2bc36baa-c868-462e-8a71-7fbdb766dd26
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
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: upgrade-bhnvl-cp-rg4mx
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:38:26Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:38:26Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:38:26Z"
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
    cluster.x-k8s.io/cloned-from-name: upgrade-bhnvl-md
  creationTimestamp: "2026-12-25T19:38:24Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/deployment-name: upgrade-bhnvl-md
    cluster.x-k8s.io/set-name: upgrade-bhnvl-md-6jnqp
    machine-template-hash: 4052015136-6jnqp
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: upgrade-bhnvl-md-6jnqp-jwpbt
    uid: a870f740-8e2b-4252-85d8-fac423148d2f
  resourceVersion: "4507"
  uid: 2d0e4e0f-ad2a-4ba2-b663-de89d9abeb69
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:750a4a1225401e6c6df8087e36fa2ea3209d26cc42da56fe8ebb4bc9fd093cc2
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: upgrade-bhnvl-md-6jnqp-jwpbt
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:39:02Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:39:02Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:39:02Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:38:23Z"
  generation: 1
  name: upgrade-bhnvl-md
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-bhnvl
    uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
  resourceVersion: "4192"
  uid: 739aadaf-0b4b-471c-9e72-9f62ac90e7d7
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
  creationTimestamp: "2026-12-25T19:38:23Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-cp
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-bhnvl
    uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
  resourceVersion: "4579"
  uid: fc7e013f-af05-448b-bab5-27498b544a77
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
        name: upgrade-bhnvl
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.33.4
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:39:01Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:39:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:39:12Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:39:01Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:38:26Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:38:26Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:38:27Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:39:12Z"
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
  selector: cluster.x-k8s.io/cluster-name=upgrade-bhnvl,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T19:38:26Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: upgrade-bhnvl-cp
  name: upgrade-bhnvl-cp-rg4mx
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-bhnvl-cp
    uid: fc7e013f-af05-448b-bab5-27498b544a77
  resourceVersion: "4566"
  uid: c36ef773-6e23-491e-809f-8b37b559ae3f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: upgrade-bhnvl-cp-rg4mx
    dataSecretName: upgrade-bhnvl-cp-rg4mx
  clusterName: upgrade-bhnvl
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: upgrade-bhnvl-cp-rg4mx
  providerID: docker:////upgrade-bhnvl-cp-rg4mx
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
  - address: upgrade-bhnvl-cp-rg4mx
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:38:37Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:39:01Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:39:10Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:39:07Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:39:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:38:26Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:38:26Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:38:26Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:39:01Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:39:10Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:39:11Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:39:10Z"
  nodeInfo:
    architecture: amd64
    bootID: 9d09bad7-6946-4e61-bf65-8501a2909208
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 0769539fdd02479491e4cf8f82095dfe
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 0769539fdd02479491e4cf8f82095dfe
  nodeRef:
    name: upgrade-bhnvl-cp-rg4mx
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:38:24Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/deployment-name: upgrade-bhnvl-md
    cluster.x-k8s.io/set-name: upgrade-bhnvl-md-6jnqp
    machine-template-hash: 4052015136-6jnqp
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: upgrade-bhnvl-md-6jnqp
    uid: ccb0d5f0-5231-47f3-a6ac-7de64d929324
  resourceVersion: "4584"
  uid: a870f740-8e2b-4252-85d8-fac423148d2f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: upgrade-bhnvl-md-6jnqp-jwpbt
    dataSecretName: upgrade-bhnvl-md-6jnqp-jwpbt
  clusterName: upgrade-bhnvl
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: upgrade-bhnvl-md-6jnqp-jwpbt
  providerID: docker:////upgrade-bhnvl-md-6jnqp-jwpbt
  version: v1.33.4
status:
  addresses:
  - address: upgrade-bhnvl-md-6jnqp-jwpbt
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:38:25Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:39:02Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:39:12Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:38:25Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:38:25Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:39:03Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:39:03Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:39:12Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:39:15Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:39:12Z"
  nodeInfo:
    architecture: amd64
    bootID: 5a5e0c82-cb7a-41d6-9a93-aa55aec3cb8f
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: 91ac30a3539446488a63bfc7176358f8
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 91ac30a3539446488a63bfc7176358f8
  nodeRef:
    name: upgrade-bhnvl-md-6jnqp-jwpbt
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
    machineset.cluster.x-k8s.io/skip-preflight-checks: All
    seatrial.dev/upgrade-with-control-plane: "true"
  creationTimestamp: "2026-12-25T19:38:23Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-md
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: upgrade-bhnvl
    uid: f8dc2dca-59b4-4e67-a054-6f16b8dcad60
  resourceVersion: "4591"
  uid: aa60b69c-b117-45f3-8d1b-598f790110e4
spec:
  clusterName: upgrade-bhnvl
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: upgrade-bhnvl-md
      clusterName: upgrade-bhnvl
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: upgrade-bhnvl
      version: v1.33.4
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:38:25Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:38:23Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:39:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:39:15Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:39:15Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=upgrade-bhnvl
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
    machineset.cluster.x-k8s.io/skip-preflight-checks: All
    seatrial.dev/upgrade-with-control-plane: "true"
  creationTimestamp: "2026-12-25T19:38:24Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
    cluster.x-k8s.io/deployment-name: upgrade-bhnvl-md
    machine-template-hash: 4052015136-6jnqp
  name: upgrade-bhnvl-md-6jnqp
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: upgrade-bhnvl-md
    uid: aa60b69c-b117-45f3-8d1b-598f790110e4
  resourceVersion: "4586"
  uid: ccb0d5f0-5231-47f3-a6ac-7de64d929324
spec:
  clusterName: upgrade-bhnvl
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: upgrade-bhnvl
      machine-template-hash: 4052015136-6jnqp
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: upgrade-bhnvl
        machine-template-hash: 4052015136-6jnqp
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: upgrade-bhnvl-md
      clusterName: upgrade-bhnvl
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: upgrade-bhnvl
      version: v1.33.4
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:38:25Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:39:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:38:24Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:39:15Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:38:25Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:39:03Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:39:15Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=upgrade-bhnvl,machine-template-hash=4052015136-6jnqp
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.33.4
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:38:26Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-ca
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-bhnvl-cp
    uid: fc7e013f-af05-448b-bab5-27498b544a77
  resourceVersion: "4275"
  uid: bd19bbde-2770-4e7d-9b1e-4b0da3c37ef1
reduced:
  hash: sha256:83b3174f4df0305a73b535bfa0758f9a0a4746faa6831b5b1ad4a6e044fcb65a
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:38:24Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: upgrade-bhnvl-cloud-provider
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: upgrade-bhnvl-cloud-provider
    uid: 99b2eb75-71f6-4e37-8bfb-e38af9288d74
  resourceVersion: "4197"
  uid: 2c104adc-0b1d-479c-af5c-750cd5abd158
reduced:
  hash: sha256:68b07161d4b8ec9cfd033fc62d60ae68cc87115ce6c7331186c58dca1bfe0119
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
        cluster: upgrade-bhnvl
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
  creationTimestamp: "2026-12-25T19:38:26Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-cp-rg4mx
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: upgrade-bhnvl-cp-rg4mx
    uid: 2bc36baa-c868-462e-8a71-7fbdb766dd26
  resourceVersion: "4302"
  uid: badd69fb-3616-4b07-8bd8-3d76db793f11
reduced:
  hash: sha256:50adf5ad98bf27f9956386af4d0c5c1b438d687bcb0bcb5f4dee9ae414c03b17
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:38:26Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-etcd
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-bhnvl-cp
    uid: fc7e013f-af05-448b-bab5-27498b544a77
  resourceVersion: "4278"
  uid: a77445c3-ed01-4ec3-9fe5-069357fd97c7
reduced:
  hash: sha256:4f3b719f203a068ddc895999a937ffc1dd75faa6e10121e1bb823fe00b8e6d87
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:38:26Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-kubeconfig
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-bhnvl-cp
    uid: fc7e013f-af05-448b-bab5-27498b544a77
  resourceVersion: "4279"
  uid: 57b20585-f261-44c9-b5cf-fd3b180603c8
reduced:
  hash: sha256:c3d2e65ac6b2bc21154cc5399fe6fbff601924236ea1c31ef6a2299d1c0a8f5a
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:39:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-md-6jnqp-jwpbt
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: upgrade-bhnvl-md-6jnqp-jwpbt
    uid: 2d0e4e0f-ad2a-4ba2-b663-de89d9abeb69
  resourceVersion: "4495"
  uid: e23924ed-e845-4993-b267-5bb86eda21c7
reduced:
  hash: sha256:660c1f4f8a52de04cdb9b33ba21a6426910d24764c52fe61157849d55262fbbb
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:38:26Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-proxy
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-bhnvl-cp
    uid: fc7e013f-af05-448b-bab5-27498b544a77
  resourceVersion: "4277"
  uid: 153fb757-eb40-4c98-ae14-68ce3a8b1e05
reduced:
  hash: sha256:79248eef5add190a9fdc79449cad664e86ee271b36b2f43b11108d6121bfb24d
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:38:26Z"
  labels:
    cluster.x-k8s.io/cluster-name: upgrade-bhnvl
  name: upgrade-bhnvl-sa
  namespace: upgrade-bhnvl
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: upgrade-bhnvl-cp
    uid: fc7e013f-af05-448b-bab5-27498b544a77
  resourceVersion: "4276"
  uid: f19a5a76-aa5d-4834-9fa0-2b71727d8f3d
reduced:
  hash: sha256:2d8bc5483a9ad9c224bd9c0f40bc174c9bc8ef0db79ab106ccc1e96025e34e99
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
