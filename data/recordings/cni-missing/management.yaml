---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T14:28:34Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: smoke-w75gz
  name: smoke-w75gz
  namespace: smoke-w75gz
  resourceVersion: "1167"
  uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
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
    name: smoke-w75gz-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: smoke-w75gz
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment smoke-w75gz-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:29:44Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:29:45Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T14:28:39Z"
    message: '* MachineDeployment smoke-w75gz-md: 0 available replicas, at least 1
      required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:29:00Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:29:29Z"
    message: |-
      * Machine smoke-w75gz-cp-gkrv7:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: |-
      * Machine smoke-w75gz-md-4nnxg-2sqnl:
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:28:35Z"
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
      - lastTransitionTime: "2026-12-25T14:28:37Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:29:45Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T14:28:37Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T14:28:38Z"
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
      version: v1.34.3
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T14:28:35Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  name: smoke-w75gz-cloud-provider
  namespace: smoke-w75gz
  resourceVersion: "1165"
  uid: d943ac91-57e2-43d9-a2e9-78f584b806b1
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: smoke-w75gz
  resources:
  - kind: Secret
    name: smoke-w75gz-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:29:47Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T14:28:36Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:29:48Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T14:28:36Z"
  generation: 3
  name: smoke-w75gz
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-w75gz-cloud-provider
    uid: d943ac91-57e2-43d9-a2e9-78f584b806b1
  resourceVersion: "1159"
  uid: a9f9dc20-ec3d-4a3e-87d8-33df9232c3a4
spec:
  bindings:
  - clusterResourceSetName: smoke-w75gz-cloud-provider
    resources:
    - applied: true
      hash: sha256:849959a93017c851dd8ead44d5d7cb0c4e8318a60f877a30d1a54fc9ccde8f35
      kind: Secret
      lastAppliedTime: "2026-12-25T14:29:47Z"
      name: smoke-w75gz-cloud-provider
  clusterName: smoke-w75gz
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIID/s7Tl7nyAUwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxNDIyMzJaFw0zNjEyMjIxNDI3MzJaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQCz5ZZEHqSG7SB9TjLCv1uJ1cP77JOj9g9visIfLnZWGD7wPLqvlJpQPKa1
    Jr8D1QBXOXjNjS0IEttLLryMfK65PzoyFHVjwCvw1mJuwK6Of7DFnl398/xQTWGe
    bNFAmTY8C/C24a6HF5hbNfiLwikDWJo7jpAfAMS46mIxG3kt82bHLE0EjqoStRam
    RVHhz8BqDooVO7RzCCzhiL4OUW7NjWYloYNEFM6UcPxvAtpEgxALTxD3siwfma+n
    lUg0SR/Z1xChm7ASEG6qAKna4FY9wYGqXxRMKhSxkstC7+o3D/w3Pw3w8MDV5CpL
    2Cs++SnhqbOv14xG4up2JEj+5S2TAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBSqVVu5GBJbEPdMlo3/JYt/EVhD3jAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQB4oXhr6azQ
    iJ6/HLp6FYqsAGLHQG3xlxZPoQ7sBo5Utn1osJ/Ir56chltT5QQbLvuU9l5ZRjie
    6moJXIFk31jpg2rXAPnS7wzdLta4KVl1kMCBZrSZ2E+V1Jo+WhZhuP0FWKnduSWN
    +aERfOvE6LReDvxgebZeO8hNw1AOb2jRCIjzLWae8EgeaZByJbX6MhJdPTfevNBx
    p0zmLCy0ZnEeTdz+QGG0ONbt87BfPN9SayTcmcBlx7I+J/023svG/ZVn/LpGQrz+
    2VWXyiVFDtAwwgui93NvhZtKC7uIXd64sqa0QAoiHAg9oiyjJbz1KvyVoBE4/Y8K
    jDaAIe8kjwoS
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:28:34Z"
  name: kube-root-ca.crt
  namespace: smoke-w75gz
  resourceVersion: "822"
  uid: 4315045f-ff88-499f-9f52-6ba5f43cd2ce
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T14:28:35Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-w75gz
    uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
  resourceVersion: "880"
  uid: 3a1ad3ea-dec6-4fa5-9d4d-7a89961cd704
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
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:28:38Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:28:38Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-w75gz
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T14:28:40Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-w75gz-cp
  name: smoke-w75gz-cp-gkrv7
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-w75gz-cp-gkrv7
    uid: e7df8cb9-4401-43e6-ad92-28181d6f5bd7
  resourceVersion: "1124"
  uid: c98d506d-965f-4be2-9a6f-408f29af9b3e
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-w75gz-cp-gkrv7
status:
  addresses:
  - address: smoke-w75gz-cp-gkrv7
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:29:28Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:29:28Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:28:46Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:28:44Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:28:46Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:28:41Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-w75gz
  creationTimestamp: "2026-12-25T14:28:55Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/deployment-name: smoke-w75gz-md
    cluster.x-k8s.io/set-name: smoke-w75gz-md-4nnxg
    machine-template-hash: 128881691-4nnxg
  name: smoke-w75gz-md-4nnxg-2sqnl
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-w75gz-md-4nnxg-2sqnl
    uid: 777aa7e7-b541-4515-9e02-9f126cd1221a
  resourceVersion: "1200"
  uid: 648c3a7c-abe3-43a5-9d22-f6921f88a2c6
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-w75gz-md-4nnxg-2sqnl
status:
  addresses:
  - address: smoke-w75gz-md-4nnxg-2sqnl
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: '* BootstrapCompleted: Running boostrap command [ chmod 0640 /run/cluster-api/placeholder
      ] (6 of 7)'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: Running boostrap command [ chmod 0640 /run/cluster-api/placeholder ]
      (6 of 7)
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:29:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:29:53Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:29:55Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:28:57Z"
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
  creationTimestamp: "2026-12-25T14:28:35Z"
  generation: 1
  name: smoke-w75gz
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-w75gz
    uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
  resourceVersion: "850"
  uid: e6f6c282-eff6-45d5-a736-8ab51259d7d0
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
firstTimestamp: "2026-12-25T14:29:56Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: smoke-w75gz-cp-gkrv7
  namespace: smoke-w75gz
  resourceVersion: "1153"
  uid: e7df8cb9-4401-43e6-ad92-28181d6f5bd7
kind: Event
lastTimestamp: "2026-12-25T14:29:56Z"
message: smoke-w75gz-cp-gkrv7
metadata:
  creationTimestamp: "2026-12-25T14:29:56Z"
  name: smoke-w75gz-cp-gkrv7.18f4858e0bc8fb36
  namespace: smoke-w75gz
  resourceVersion: "1187"
  uid: f382f643-9836-4b51-ab5d-04458f896d55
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
firstTimestamp: "2026-12-25T14:28:56Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: smoke-w75gz-md-4nnxg
  namespace: smoke-w75gz
  resourceVersion: "885"
  uid: 515f201a-b007-4316-9eb9-2c58cf712897
kind: Event
lastTimestamp: "2026-12-25T14:28:56Z"
message: Created Machine "smoke-w75gz-md-4nnxg-2sqnl"
metadata:
  creationTimestamp: "2026-12-25T14:28:56Z"
  name: smoke-w75gz-md-4nnxg.18f485801c540001
  namespace: smoke-w75gz
  resourceVersion: "1070"
  uid: f4467ad2-2b13-4d48-9cb3-825c8dec4458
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
firstTimestamp: "2026-12-25T14:28:37Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: smoke-w75gz-md
  namespace: smoke-w75gz
  resourceVersion: "841"
  uid: 7a27c7fd-e5f8-42ba-a2c1-b1346d9d3ee4
kind: Event
lastTimestamp: "2026-12-25T14:28:37Z"
message: Created MachineSet smoke-w75gz/smoke-w75gz-md-4nnxg with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T14:28:37Z"
  name: smoke-w75gz-md.18f4857bb58f7cfb
  namespace: smoke-w75gz
  resourceVersion: "862"
  uid: 0d51a32f-906d-4c46-902f-e9232f30153c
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
firstTimestamp: "2026-12-25T14:28:35Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-w75gz
  namespace: smoke-w75gz
  resourceVersion: "827"
  uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
kind: Event
lastTimestamp: "2026-12-25T14:28:35Z"
message: Cluster smoke-w75gz is Provisioning
metadata:
  creationTimestamp: "2026-12-25T14:28:35Z"
  name: smoke-w75gz.18f4857b49e5f647
  namespace: smoke-w75gz
  resourceVersion: "842"
  uid: 2484e8c2-50b8-42b3-a79b-2273efe1286b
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
firstTimestamp: "2026-12-25T14:28:38Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-w75gz
  namespace: smoke-w75gz
  resourceVersion: "871"
  uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
kind: Event
lastTimestamp: "2026-12-25T14:28:38Z"
message: Cluster smoke-w75gz InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T14:28:38Z"
  name: smoke-w75gz.18f4857c00de9527
  namespace: smoke-w75gz
  resourceVersion: "882"
  uid: e28a091f-ea02-45af-b371-9980c9c4325b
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
firstTimestamp: "2026-12-25T14:28:38Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-w75gz
  namespace: smoke-w75gz
  resourceVersion: "871"
  uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
kind: Event
lastTimestamp: "2026-12-25T14:28:38Z"
message: Cluster smoke-w75gz is Provisioned
metadata:
  creationTimestamp: "2026-12-25T14:28:38Z"
  name: smoke-w75gz.18f4857c0114e3aa
  namespace: smoke-w75gz
  resourceVersion: "883"
  uid: 7d4b816c-eb34-4a20-8a2a-bb48f89187ad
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
firstTimestamp: "2026-12-25T14:29:45Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-w75gz
  namespace: smoke-w75gz
  resourceVersion: "1138"
  uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
kind: Event
lastTimestamp: "2026-12-25T14:29:46Z"
message: Cluster smoke-w75gz ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T14:29:45Z"
  name: smoke-w75gz.18f4858b8549acd7
  namespace: smoke-w75gz
  resourceVersion: "1145"
  uid: 9bccb636-0c2c-4343-a373-6cbb773d8ce6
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
  creationTimestamp: "2026-12-25T14:28:40Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-w75gz-cp
  name: smoke-w75gz-cp-gkrv7
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-w75gz-cp-gkrv7
    uid: e7df8cb9-4401-43e6-ad92-28181d6f5bd7
  resourceVersion: "938"
  uid: b2a62657-38f5-4660-a1d8-e9540d882937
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
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-w75gz-cp-gkrv7
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:28:41Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:28:41Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:28:41Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-w75gz-md
  creationTimestamp: "2026-12-25T14:28:55Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/deployment-name: smoke-w75gz-md
    cluster.x-k8s.io/set-name: smoke-w75gz-md-4nnxg
    machine-template-hash: 128881691-4nnxg
  name: smoke-w75gz-md-4nnxg-2sqnl
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-w75gz-md-4nnxg-2sqnl
    uid: 777aa7e7-b541-4515-9e02-9f126cd1221a
  resourceVersion: "1158"
  uid: 02ebe510-a7bf-474f-8aca-4e2764d68324
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:2ba3f382f8896401a6122c421a5dde7682b28a3c679befcd1f46165ef62777fc
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:29:46Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:29:46Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:29:46Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:28:56Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-w75gz-md-4nnxg-2sqnl
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:29:46Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:29:46Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:29:46Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T14:28:35Z"
  generation: 1
  name: smoke-w75gz-md
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-w75gz
    uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
  resourceVersion: "854"
  uid: dd5cffa3-3010-4183-b9d0-fe3e26f68e06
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
  creationTimestamp: "2026-12-25T14:28:35Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-cp
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-w75gz
    uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
  resourceVersion: "1164"
  uid: 58fc382a-6101-4b92-8b22-6451473f9406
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
        name: smoke-w75gz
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
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:28:40Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:29:45Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: |-
      * Machine smoke-w75gz-cp-gkrv7:
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: |-
      * Machine smoke-w75gz-cp-gkrv7:
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:29:29Z"
    message: |-
      * Machine smoke-w75gz-cp-gkrv7:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:28:36Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:28:37Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:29:45Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T14:28:40Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:28:42Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:28:43Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:28:37Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-w75gz,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T14:28:40Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-w75gz-cp
  name: smoke-w75gz-cp-gkrv7
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-w75gz-cp
    uid: 58fc382a-6101-4b92-8b22-6451473f9406
  resourceVersion: "1199"
  uid: e7df8cb9-4401-43e6-ad92-28181d6f5bd7
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-w75gz-cp-gkrv7
    dataSecretName: smoke-w75gz-cp-gkrv7
  clusterName: smoke-w75gz
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-w75gz-cp-gkrv7
  providerID: docker:////smoke-w75gz-cp-gkrv7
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
  - address: smoke-w75gz-cp-gkrv7
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:29:56Z"
    message: |-
      * NodeHealthy:
        * Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
      * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
      * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
      * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:29:28Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:29:56Z"
    message: '* Node.Ready: container runtime network not ready: NetworkReady=false
      reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin
      not initialized'
    observedGeneration: 3
    reason: NodeNotHealthy
    status: "False"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:29:14Z"
    message: '* Node.Ready: container runtime network not ready: NetworkReady=false
      reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin
      not initialized'
    observedGeneration: 3
    reason: NodeNotReady
    status: "False"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T14:28:42Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:28:41Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:28:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:28:41Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:29:28Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:29:58Z"
        message: Node condition Ready is False
        reason: NodeConditionsFailed
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:29:56Z"
  nodeInfo:
    architecture: amd64
    bootID: 34b12357-fbd8-439c-a696-4a0796635782
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 2a0d7a2b6d6843669a7acfb908f03979
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 2a0d7a2b6d6843669a7acfb908f03979
  nodeRef:
    name: smoke-w75gz-cp-gkrv7
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T14:28:55Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/deployment-name: smoke-w75gz-md
    cluster.x-k8s.io/set-name: smoke-w75gz-md-4nnxg
    machine-template-hash: 128881691-4nnxg
  name: smoke-w75gz-md-4nnxg-2sqnl
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: smoke-w75gz-md-4nnxg
    uid: 515f201a-b007-4316-9eb9-2c58cf712897
  resourceVersion: "1202"
  uid: 777aa7e7-b541-4515-9e02-9f126cd1221a
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-w75gz-md-4nnxg-2sqnl
    dataSecretName: smoke-w75gz-md-4nnxg-2sqnl
  clusterName: smoke-w75gz
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-w75gz-md-4nnxg-2sqnl
  providerID: docker:////smoke-w75gz-md-4nnxg-2sqnl
  version: v1.34.3
status:
  addresses:
  - address: smoke-w75gz-md-4nnxg-2sqnl
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: |-
      * InfrastructureReady:
        * BootstrapCompleted: Starting (0 of 7)
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-md-4nnxg-2sqnl to exist
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:29:46Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: '* BootstrapCompleted: Starting (0 of 7)'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-md-4nnxg-2sqnl
      to exist
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-w75gz-md-4nnxg-2sqnl
      to exist
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:28:56Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:28:57Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:29:47Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:29:47Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:29:56Z"
        message: '* BootstrapCompleted: Starting (0 of 7)'
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:29:57Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:29:57Z"
  observedGeneration: 2
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T14:28:35Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-md
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-w75gz
    uid: c7f7cfab-8efa-4e34-b47f-0feb65759930
  resourceVersion: "1197"
  uid: 7a27c7fd-e5f8-42ba-a2c1-b1346d9d3ee4
spec:
  clusterName: smoke-w75gz
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-w75gz
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-w75gz
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-w75gz-md
      clusterName: smoke-w75gz
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-w75gz
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:28:39Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:29:00Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:28:56Z"
    message: |-
      * Machine smoke-w75gz-cp-gkrv7:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-w75gz-cp-gkrv7 to exist
      * Machine smoke-w75gz-md-4nnxg-2sqnl:
        * InfrastructureReady:
          * BootstrapCompleted: Starting (0 of 7)
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:28:35Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:28:37Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:28:37Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:28:37Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T14:28:59Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-w75gz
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
  creationTimestamp: "2026-12-25T14:28:37Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
    cluster.x-k8s.io/deployment-name: smoke-w75gz-md
    machine-template-hash: 128881691-4nnxg
  name: smoke-w75gz-md-4nnxg
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: smoke-w75gz-md
    uid: 7a27c7fd-e5f8-42ba-a2c1-b1346d9d3ee4
  resourceVersion: "1198"
  uid: 515f201a-b007-4316-9eb9-2c58cf712897
spec:
  clusterName: smoke-w75gz
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-w75gz
      machine-template-hash: 128881691-4nnxg
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-w75gz
        machine-template-hash: 128881691-4nnxg
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-w75gz-md
      clusterName: smoke-w75gz
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-w75gz
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:28:58Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:28:59Z"
    message: |-
      * Machine smoke-w75gz-md-4nnxg-2sqnl:
        * InfrastructureReady:
          * BootstrapCompleted: Starting (0 of 7)
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:28:38Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:28:58Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:28:58Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:29:51Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:28:38Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-w75gz,machine-template-hash=128881691-4nnxg
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:28:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-ca
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-w75gz-cp
    uid: 58fc382a-6101-4b92-8b22-6451473f9406
  resourceVersion: "895"
  uid: f991c929-edc1-4f91-9b05-3a82aa6eadc7
reduced:
  hash: sha256:139d2cce4eef174cad13b86c38bd015e1d5bab0fc28eacbecde97c335e733a4b
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:28:35Z"
  name: smoke-w75gz-cloud-provider
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-w75gz-cloud-provider
    uid: d943ac91-57e2-43d9-a2e9-78f584b806b1
  resourceVersion: "855"
  uid: 71195b15-21f5-4604-aa67-a465cbdeff1a
reduced:
  hash: sha256:04f19c7c2deb3293b4203be130d4ca9cdbb9c23513da8d61ea42e67924220f87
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
      hash: sha256:6dc087bd3880c5bc72868a7e78b24ec9f4bba8e8516782ba1cf7d1e96134bb20
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: smoke-w75gz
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
  creationTimestamp: "2026-12-25T14:28:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-cp-gkrv7
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-w75gz-cp-gkrv7
    uid: b2a62657-38f5-4660-a1d8-e9540d882937
  resourceVersion: "916"
  uid: f9d837d3-c3c2-41bb-ab4f-921d1229aa32
reduced:
  hash: sha256:b113605703ed85adb5e0a1dc4216d94a5cad095c8cde93f78b59b86d3e9adf96
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:28:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-etcd
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-w75gz-cp
    uid: 58fc382a-6101-4b92-8b22-6451473f9406
  resourceVersion: "898"
  uid: f6f089cd-29f0-43bd-82ac-dd1a01267993
reduced:
  hash: sha256:54358285eff3907bc6648deb6d939371a81fed463a092f5d2d912d76792cf8a5
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:28:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-kubeconfig
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-w75gz-cp
    uid: 58fc382a-6101-4b92-8b22-6451473f9406
  resourceVersion: "899"
  uid: 578dc41e-c9a5-4cc0-9045-2e011590c748
reduced:
  hash: sha256:f43287e8c221c00cefb7abbe5533f5779016903e16e58c114d059d25c89dbe14
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:29:46Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-md-4nnxg-2sqnl
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-w75gz-md-4nnxg-2sqnl
    uid: 02ebe510-a7bf-474f-8aca-4e2764d68324
  resourceVersion: "1150"
  uid: 1df05f7a-1960-4b6e-91f7-94fa6a82dfc8
reduced:
  hash: sha256:682bb211bd97cf3a9a4805d9fb21f9a4f3c6c2a55be7215b1bca9748db4e1cd1
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:28:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-proxy
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-w75gz-cp
    uid: 58fc382a-6101-4b92-8b22-6451473f9406
  resourceVersion: "897"
  uid: 1a7c1241-8e10-40fa-a6b1-43b67602b3fb
reduced:
  hash: sha256:4fa71d7baea49917a2c3c01ba75f35e44f3c583522cf02c917e3a8e51749d2c2
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:28:40Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-w75gz
  name: smoke-w75gz-sa
  namespace: smoke-w75gz
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-w75gz-cp
    uid: 58fc382a-6101-4b92-8b22-6451473f9406
  resourceVersion: "896"
  uid: c5601f7c-658b-4522-a9ab-67449371da38
reduced:
  hash: sha256:1209ce0d84f468f7b4679a1cf03a68978ee60a62196d362e8e69976326f4af0b
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
