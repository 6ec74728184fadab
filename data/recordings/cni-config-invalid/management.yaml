---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  annotations:
    runtime.cluster.x-k8s.io/pending-hooks: AfterControlPlaneInitialized
  creationTimestamp: "2026-12-25T17:30:04Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    seatrial.dev/cloud-provider: cilium-hook-resource-set-7n5jk
    seatrial.dev/cluster: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7537"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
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
    name: cilium-hook-resource-set-7n5jk-cmh9c
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: cilium-hook-resource-set-7n5jk-2c5qr
  topology:
    classRef:
      name: seatrial
    controlPlane:
      replicas: 1
    variables:
    - name: nodeImage
      value: seatrial.test/node:v1.34.3
    - name: clusterConfig
      value:
        addons:
          cni:
            provider: Cilium
            strategy: ClusterResourceSet
            values:
              sourceRef:
                kind: ConfigMap
                name: my-values
    version: v1.34.3
    workers:
      machineDeployments:
      - class: worker
        name: md
        replicas: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:04Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment cilium-hook-resource-set-7n5jk-md-rqvfx: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 3
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T17:31:13Z"
    message: ""
    observedGeneration: 3
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T17:30:08Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T17:31:14Z"
    message: ""
    observedGeneration: 3
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T17:30:04Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 3
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T17:30:06Z"
    message: '* MachineDeployment cilium-hook-resource-set-7n5jk-md-rqvfx: 0 available
      replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas
      is 1)'
    observedGeneration: 3
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T17:31:16Z"
    message: 'error reconciling the Cluster topology: failed to call extension handlers
      for hook "AfterControlPlaneInitialized.hooks.runtime.cluster.x-k8s.io": failed
      to call extension handler "cni.seatrial-hook": got failure response with message:
      invalid CNI request: clusterConfig.addons.cni.values.sourceRef.name is "my-values",
      and the Cluster''s namespace has no such ConfigMap. Fix: Create ConfigMap cilium-hook-resource-set-7n5jk/my-values,
      or correct the name'
    observedGeneration: 3
    reason: ReconcileFailed
    status: "False"
    type: TopologyReconciled
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 3
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 3
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T17:30:24Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T17:30:55Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-cmh9c-dn4tj:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq:
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T17:30:04Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T17:30:04Z"
    message: ""
    observedGeneration: 3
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
      - lastTransitionTime: "2026-12-25T17:30:06Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:31:14Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T17:30:06Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T17:30:08Z"
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T17:31:18Z"
        message: 'error reconciling the Cluster topology: failed to call extension
          handlers for hook "AfterControlPlaneInitialized.hooks.runtime.cluster.x-k8s.io":
          failed to call extension handler "cni.seatrial-hook": got failure response
          with message: invalid CNI request: clusterConfig.addons.cni.values.sourceRef.name
          is "my-values", and the Cluster''s namespace has no such ConfigMap. Fix:
          Create ConfigMap cilium-hook-resource-set-7n5jk/my-values, or correct the
          name'
        reason: TopologyReconcileFailed
        severity: Error
        status: "False"
        type: TopologyReconciled
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 3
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
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  creationTimestamp: "2026-12-25T17:30:03Z"
  generation: 1
  name: seatrial
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7142"
  uid: 723b211a-d69a-4c0f-b566-841ae072fc2a
spec:
  controlPlane:
    machineInfrastructure:
      templateRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: DevMachineTemplate
        name: seatrial
    templateRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlaneTemplate
      name: seatrial
  infrastructure:
    templateRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: DevClusterTemplate
      name: seatrial
  patches:
  - definitions:
    - jsonPatches:
      - op: add
        path: /spec/template/spec/backend/docker/customImage
        valueFrom:
          variable: nodeImage
      selector:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: DevMachineTemplate
        matchResources:
          controlPlane: true
          machineDeploymentClass:
            names:
            - worker
    name: nodeImage
  variables:
  - name: nodeImage
    required: true
    schema:
      openAPIV3Schema:
        type: string
  - name: clusterConfig
    required: false
    schema:
      openAPIV3Schema:
        type: object
        x-kubernetes-preserve-unknown-fields: true
  workers:
    machineDeployments:
    - bootstrap:
        templateRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
          kind: KubeadmConfigTemplate
          name: seatrial
      class: worker
      infrastructure:
        templateRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: DevMachineTemplate
          name: seatrial
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:03Z"
    message: ""
    observedGeneration: 1
    reason: RefVersionsUpToDate
    status: "True"
    type: RefVersionsUpToDate
  - lastTransitionTime: "2026-12-25T17:30:03Z"
    message: ""
    observedGeneration: 1
    reason: VariablesReady
    status: "True"
    type: VariablesReady
  - lastTransitionTime: "2026-12-25T17:30:03Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:03Z"
        status: "True"
        type: RefVersionsUpToDate
      - lastTransitionTime: "2026-12-25T17:30:03Z"
        status: "True"
        type: VariablesReconciled
  observedGeneration: 1
  variables:
  - definitions:
    - from: inline
      required: false
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
    definitionsConflict: false
    name: clusterConfig
  - definitions:
    - from: inline
      required: true
      schema:
        openAPIV3Schema:
          type: string
    definitionsConflict: false
    name: nodeImage
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: cilium-hook-resource-set-7n5jk-cloud-provider
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7519"
  uid: acbfbf90-7912-401b-a7aa-9b8c438d8ce8
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: cilium-hook-resource-set-7n5jk
  resources:
  - kind: Secret
    name: cilium-hook-resource-set-7n5jk-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:31:15Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T17:30:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:31:15Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  generation: 3
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: cilium-hook-resource-set-7n5jk-cloud-provider
    uid: acbfbf90-7912-401b-a7aa-9b8c438d8ce8
  resourceVersion: "7513"
  uid: 46b9ac79-e340-4db2-9483-2f3a02625ac4
spec:
  bindings:
  - clusterResourceSetName: cilium-hook-resource-set-7n5jk-cloud-provider
    resources:
    - applied: true
      hash: sha256:960d08083fc5cb58362f5ab1fb0c353982075716ba9fefba29454a2664f1ea6f
      kind: Secret
      lastAppliedTime: "2026-12-25T17:31:15Z"
      name: cilium-hook-resource-set-7n5jk-cloud-provider
  clusterName: cilium-hook-resource-set-7n5jk
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIWZs4ayzQWsMwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxNzAwMjhaFw0zNjEyMjIxNzA1MjhaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQC9VnhNmuvDBfS/XbErRzzewnkOJ5AVRyfcrlSccRF6/lgGM9asjEmO6pYD
    mialEZrQFv+UPD4c42hYPJtYagxqRMTH3O3npMCkB54yHzceOFaDxQhx9H2rGwDo
    8fb/iCW8UDOq2BTpQ08a3jCIoLUzf47S9BRObN2io0/LqaCmk0+x+JuE0F7ivSfQ
    jScqB5reDCsC9O5LcxA5n3pVg6fg9pjWVyW4FhyOe295W09npI9Xy4Jln9PiV1me
    /jBpLuFggbe2ZfcBGRQ4IcOO8Rc8ShXIN44/yVDzNCL+GDxKSqxBz0uLEbVEGk2b
    vBcm7Cwl82SSqVZDYBcUJD/uwu/BAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQN7X7zcxeU2vcKdx5SOJWEyAOTrjAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQAWboOAEA4V
    c5kuT2UyYGN3dfNqXgvStpY9bdjp993owt6GbwtbhD386eyWKqxHhKIiBpYQhzaP
    e3eimq2emY6KGPRMj7VGR6M62DN7mdsK8m+sKdQNXVYYG7G6CGuLGGgyE385hmle
    ALLDrID22tx8rXSGD1VOk7wgicstik9u6HObQgRxOddaQpeebFX34FNX+T3CVNaD
    5ROA41bLR8o3/xe9pfWAGBxf7eprDzG/2byv5rPWqaSo0ASIvJnGitsCg+402tHJ
    xiI1dcEFfFne1BhRPiCecUaNCKnYaUiW+ttKDieDCv4wuj7rrqvBea9QwdunQybw
    aK/5Rd42Fbwt
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T17:30:03Z"
  name: kube-root-ca.crt
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7126"
  uid: efb3bf0d-c1eb-487c-9d0c-c3543bc2d9b2
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevClusterTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: seatrial
  creationTimestamp: "2026-12-25T17:30:04Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-2c5qr
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: cilium-hook-resource-set-7n5jk
    uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
  resourceVersion: "7224"
  uid: 2e696627-166c-4685-929f-179c448d2778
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
  - lastTransitionTime: "2026-12-25T17:30:08Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T17:30:08Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:08Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:30:08Z"
        status: "True"
        type: LoadBalancerAvailable
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevClusterTemplate
metadata:
  creationTimestamp: "2026-12-25T17:30:03Z"
  generation: 1
  name: seatrial
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    name: seatrial
    uid: 723b211a-d69a-4c0f-b566-841ae072fc2a
  resourceVersion: "7136"
  uid: 137e3303-d0e4-4505-85e2-69f9348e522c
spec:
  template:
    spec:
      backend:
        docker:
          loadBalancer:
            imageRepository: seatrial.test
            imageTag: "2.6"
      controlPlaneEndpoint:
        port: 6443
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachine
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: cilium-hook-resource-set-7n5jk-dkd9c
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T17:30:09Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: cilium-hook-resource-set-7n5jk-cmh9c
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
    uid: 95736c5c-415a-485d-a0a2-b030cce4d889
  resourceVersion: "7492"
  uid: a0cf70cc-8b7c-4b38-a9f3-06cad64d458b
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
status:
  addresses:
  - address: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:54Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T17:30:54Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T17:30:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T17:30:13Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T17:30:15Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T17:30:10Z"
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
    cluster.x-k8s.io/cloned-from-name: cilium-hook-resource-set-7n5jk-md-qdd24
  creationTimestamp: "2026-12-25T17:30:21Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/deployment-name: cilium-hook-resource-set-7n5jk-md-rqvfx
    cluster.x-k8s.io/set-name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
    machine-template-hash: 3422585496-fvksf
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
    uid: 848b3bae-ff78-48eb-9d13-ec41fed6ecfc
  resourceVersion: "7518"
  uid: c463d0bf-f54b-4da1-bda4-0508fce8f0f5
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForBootstrapData
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForBootstrapData
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: seatrial
  creationTimestamp: "2026-12-25T17:30:04Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-dkd9c
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cilium-hook-resource-set-7n5jk
    uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
  resourceVersion: "7164"
  uid: 265acac4-0676-4435-bee9-d1249972b449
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
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: DevMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: seatrial
  creationTimestamp: "2026-12-25T17:30:04Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-qdd24
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cilium-hook-resource-set-7n5jk
    uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
  resourceVersion: "7174"
  uid: 11fc779a-ad83-42b3-b06f-098eca7d0a82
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
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T17:30:03Z"
  generation: 1
  name: seatrial
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    name: seatrial
    uid: 723b211a-d69a-4c0f-b566-841ae072fc2a
  resourceVersion: "7139"
  uid: 67c89da1-37aa-4b49-a370-880269dd06df
spec:
  template:
    spec:
      backend:
        docker: {}
status:
  capacity:
    cpu: "2"
    memory: 24681188Ki
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7205"
  uid: 05bbfcbb-b4fb-4ed9-925a-49128b50a967
kind: Event
lastTimestamp: "2026-12-25T17:30:21Z"
message: Created Machine "cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq"
metadata:
  creationTimestamp: "2026-12-25T17:30:21Z"
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf.18f48f6689117996
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7361"
  uid: 2fa58c45-cd83-4323-83bc-149a8c634f71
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
firstTimestamp: "2026-12-25T17:30:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: cilium-hook-resource-set-7n5jk-md-rqvfx
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7175"
  uid: 5d3a8497-affe-4223-bdf9-3e0163a907c3
kind: Event
lastTimestamp: "2026-12-25T17:30:05Z"
message: Created MachineSet cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
  with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T17:30:05Z"
  name: cilium-hook-resource-set-7n5jk-md-rqvfx.18f48f62b68e415f
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7181"
  uid: ab708d69-44ac-42f2-8531-e1a7528e53df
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
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7146"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Cluster cilium-hook-resource-set-7n5jk is Pending
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f6275127556
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7149"
  uid: ee20bedc-f9de-4172-bf2a-0ffd524d5984
reason: Pending
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Created DevCluster "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-2c5qr"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f627865ac87
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7153"
  uid: abf91cb3-69cf-4698-86f4-df4ad204d40c
reason: TopologyCreate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Created DevMachineTemplate "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-dkd9c"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f627b98d27f
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7156"
  uid: 3bc43c18-5d32-4667-bfc3-33acbd9055a3
reason: TopologyCreate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Created KubeadmControlPlane "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-cmh9c"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f62805396e7
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7160"
  uid: a6fdd5fd-0dc0-4661-9e6d-a90934113f77
reason: TopologyCreate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Updated Cluster "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f628362a692
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7162"
  uid: 0c2430ce-aed4-4218-b347-2f6752748a0d
reason: TopologyUpdate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Created DevMachineTemplate "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-md-qdd24"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f6289cb0c14
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7167"
  uid: b7213188-0bf5-43d4-9472-d382f76fca76
reason: TopologyCreate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Created KubeadmConfigTemplate "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-md-s59lz"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f628c12afbb
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7169"
  uid: 0692dab8-8f7f-4f00-a086-dba566000ffd
reason: TopologyCreate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:04Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7143"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:04Z"
message: Created MachineDeployment "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-md-rqvfx"
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  name: cilium-hook-resource-set-7n5jk.18f48f628eb9be83
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7171"
  uid: 90f425c3-b04f-4c6f-8c22-6c5c44ba89d7
reason: TopologyCreate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:30:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7188"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:05Z"
message: Cluster cilium-hook-resource-set-7n5jk is Provisioning
metadata:
  creationTimestamp: "2026-12-25T17:30:05Z"
  name: cilium-hook-resource-set-7n5jk.18f48f62d09a9342
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7197"
  uid: b4222bbb-b12b-4e72-8067-51668557dc1d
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
firstTimestamp: "2026-12-25T17:30:07Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7208"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:07Z"
message: Updated KubeadmControlPlane "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-cmh9c"
metadata:
  creationTimestamp: "2026-12-25T17:30:07Z"
  name: cilium-hook-resource-set-7n5jk.18f48f631ba3c5c3
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7217"
  uid: d22a07ca-2622-41b1-a061-f5852826618e
reason: TopologyUpdate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T17:30:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7219"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:08Z"
message: Cluster cilium-hook-resource-set-7n5jk InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T17:30:08Z"
  name: cilium-hook-resource-set-7n5jk.18f48f636a4d6cfa
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7228"
  uid: aa57e746-9ae7-4588-a33a-6f027acdca02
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
firstTimestamp: "2026-12-25T17:30:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7219"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:08Z"
message: Cluster cilium-hook-resource-set-7n5jk is Provisioned
metadata:
  creationTimestamp: "2026-12-25T17:30:08Z"
  name: cilium-hook-resource-set-7n5jk.18f48f636a53bbc3
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7230"
  uid: d8689089-678d-4315-a6de-8ca77742efe1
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
firstTimestamp: "2026-12-25T17:30:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7214"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:30:08Z"
message: Updated DevCluster "cilium-hook-resource-set-7n5jk/cilium-hook-resource-set-7n5jk-2c5qr"
metadata:
  creationTimestamp: "2026-12-25T17:30:08Z"
  name: cilium-hook-resource-set-7n5jk.18f48f636c6418e5
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7226"
  uid: eee49641-9f62-4fb3-9798-1fbc39f3403d
reason: TopologyUpdate
reportingComponent: topology/cluster-controller
reportingInstance: ""
source:
  component: topology/cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:31:14Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7503"
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:31:14Z"
message: Cluster cilium-hook-resource-set-7n5jk ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T17:31:14Z"
  name: cilium-hook-resource-set-7n5jk.18f48f72dd1b1d80
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7508"
  uid: 8afe151b-bacf-4640-b239-205f3e7bd339
reason: ControlPlaneInitialized
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2026-12-25T17:31:16Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: cilium-hook-resource-set-7n5jk
  namespace: cilium-hook-resource-set-7n5jk
  uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
kind: Event
lastTimestamp: "2026-12-25T17:31:16Z"
message: 'invalid CNI request: clusterConfig.addons.cni.values.sourceRef.name is "my-values",
  and the Cluster''s namespace has no such ConfigMap. Fix: Create ConfigMap cilium-hook-resource-set-7n5jk/my-values,
  or correct the name'
metadata:
  annotations:
    seatrial.dev/cluster-generation: "3"
  creationTimestamp: "2026-12-25T17:31:16Z"
  name: cilium-hook-resource-set-7n5jk.cni-1766b187a6
  namespace: cilium-hook-resource-set-7n5jk
  resourceVersion: "7522"
  uid: 2dd7e6bb-22e1-4d9a-b8ae-8509b8edfe36
reason: CNIConfigInvalid
related:
  kind: ConfigMap
  name: my-values
  namespace: cilium-hook-resource-set-7n5jk
reportingComponent: ""
reportingInstance: ""
source:
  component: seatrial-hook
type: Warning
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T17:30:10Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: cilium-hook-resource-set-7n5jk-cmh9c
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
    uid: 95736c5c-415a-485d-a0a2-b030cce4d889
  resourceVersion: "7272"
  uid: 94dcc63c-9b37-4f55-ab36-81b71a6afb08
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
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:10Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:30:10Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T17:30:10Z"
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
    cluster.x-k8s.io/cloned-from-name: cilium-hook-resource-set-7n5jk-md-s59lz
  creationTimestamp: "2026-12-25T17:30:21Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/deployment-name: cilium-hook-resource-set-7n5jk-md-rqvfx
    cluster.x-k8s.io/set-name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
    machine-template-hash: 3422585496-fvksf
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
    uid: 848b3bae-ff78-48eb-9d13-ec41fed6ecfc
  resourceVersion: "7528"
  uid: b7722af0-b1f9-40d3-9b2d-d3e764b71520
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:76da1ce160b57c79690e8e1f95bdbbfcdd7d83d7621b23dbaa6d71b05e2dc3b9
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:31:16Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T17:31:16Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T17:31:16Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:31:16Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:31:16Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T17:31:16Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: KubeadmConfigTemplate.bootstrap.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: seatrial
  creationTimestamp: "2026-12-25T17:30:04Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-s59lz
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cilium-hook-resource-set-7n5jk
    uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
  resourceVersion: "7168"
  uid: 0ea8a5ec-5ad6-4608-a272-d115af5422d6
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
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T17:30:03Z"
  generation: 1
  name: seatrial
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    name: seatrial
    uid: 723b211a-d69a-4c0f-b566-841ae072fc2a
  resourceVersion: "7140"
  uid: 04ca1bd3-9d1a-4164-9f42-76d40c56d018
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
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: seatrial
  creationTimestamp: "2026-12-25T17:30:04Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-cmh9c
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: cilium-hook-resource-set-7n5jk
    uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
  resourceVersion: "7535"
  uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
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
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
        topology.cluster.x-k8s.io/owned: ""
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: cilium-hook-resource-set-7n5jk-dkd9c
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
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T17:30:09Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T17:31:14Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-cmh9c-dn4tj:
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-cmh9c-dn4tj:
        * Control plane components: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T17:30:55Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-cmh9c-dn4tj:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:05Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:31:14Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T17:30:09Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T17:30:10Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T17:30:11Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T17:30:05Z"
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
  selector: cluster.x-k8s.io/cluster-name=cilium-hook-resource-set-7n5jk,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.34.3
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  creationTimestamp: "2026-12-25T17:30:03Z"
  generation: 1
  name: seatrial
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    name: seatrial
    uid: 723b211a-d69a-4c0f-b566-841ae072fc2a
  resourceVersion: "7137"
  uid: 9f80a25a-7e8b-4318-ba44-23a0ef0d5aab
spec:
  template:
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
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2026-12-25T17:30:10Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: cilium-hook-resource-set-7n5jk-cmh9c
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cilium-hook-resource-set-7n5jk-cmh9c
    uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
  resourceVersion: "7531"
  uid: 95736c5c-415a-485d-a0a2-b030cce4d889
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
    dataSecretName: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  clusterName: cilium-hook-resource-set-7n5jk
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  providerID: docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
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
  - address: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T17:30:54Z"
    message: |-
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
      * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
      * Control plane components: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
      * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj to exist
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T17:30:54Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: Waiting for a Node with spec.providerID docker:////cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T17:30:10Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:10Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:30:10Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T17:30:54Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T17:31:13Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T17:30:16Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T17:30:21Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/deployment-name: cilium-hook-resource-set-7n5jk-md-rqvfx
    cluster.x-k8s.io/set-name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
    machine-template-hash: 3422585496-fvksf
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
    uid: 05bbfcbb-b4fb-4ed9-925a-49128b50a967
  resourceVersion: "7541"
  uid: 848b3bae-ff78-48eb-9d13-ec41fed6ecfc
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
    dataSecretName: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  clusterName: cilium-hook-resource-set-7n5jk
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: |-
      * InfrastructureReady:
        * CGroupsReady: WaitingForContainer
        * ContainerProvisioned: WaitingForBootstrapData
        * PreLoadedImagesReady: WaitingForContainer
        * BootstrapCompleted: WaitingForContainer
      * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T17:31:16Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForBootstrapData
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: Waiting for DevMachine to report spec.providerID
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T17:30:21Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T17:30:22Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T17:31:18Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:31:18Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T17:31:17Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T17:30:22Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
  lastUpdated: "2026-12-25T17:31:18Z"
  observedGeneration: 2
  phase: Provisioning
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T17:30:04Z"
  finalizers:
  - machinedeployment.topology.cluster.x-k8s.io
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-rqvfx
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: cilium-hook-resource-set-7n5jk
    uid: cbc78ce4-ac51-486f-b6cb-b962a2101ca6
  resourceVersion: "7410"
  uid: 5d3a8497-affe-4223-bdf9-3e0163a907c3
spec:
  clusterName: cilium-hook-resource-set-7n5jk
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
      topology.cluster.x-k8s.io/deployment-name: md
      topology.cluster.x-k8s.io/owned: ""
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
        topology.cluster.x-k8s.io/deployment-name: md
        topology.cluster.x-k8s.io/owned: ""
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: cilium-hook-resource-set-7n5jk-md-s59lz
      clusterName: cilium-hook-resource-set-7n5jk
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: cilium-hook-resource-set-7n5jk-md-qdd24
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:06Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T17:30:23Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T17:30:23Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq:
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
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T17:30:04Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:05Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:30:05Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T17:30:23Z"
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
  selector: cluster.x-k8s.io/cluster-name=cilium-hook-resource-set-7n5jk,topology.cluster.x-k8s.io/deployment-name=md,topology.cluster.x-k8s.io/owned=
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
  creationTimestamp: "2026-12-25T17:30:05Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  - machineset.topology.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
    cluster.x-k8s.io/deployment-name: cilium-hook-resource-set-7n5jk-md-rqvfx
    machine-template-hash: 3422585496-fvksf
    topology.cluster.x-k8s.io/deployment-name: md
    topology.cluster.x-k8s.io/owned: ""
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: cilium-hook-resource-set-7n5jk-md-rqvfx
    uid: 5d3a8497-affe-4223-bdf9-3e0163a907c3
  resourceVersion: "7538"
  uid: 05bbfcbb-b4fb-4ed9-925a-49128b50a967
spec:
  clusterName: cilium-hook-resource-set-7n5jk
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
      machine-template-hash: 3422585496-fvksf
      topology.cluster.x-k8s.io/deployment-name: md
      topology.cluster.x-k8s.io/owned: ""
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
        machine-template-hash: 3422585496-fvksf
        topology.cluster.x-k8s.io/deployment-name: md
        topology.cluster.x-k8s.io/owned: ""
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: cilium-hook-resource-set-7n5jk-md-s59lz
      clusterName: cilium-hook-resource-set-7n5jk
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: cilium-hook-resource-set-7n5jk-md-qdd24
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T17:30:23Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T17:30:23Z"
    message: |-
      * Machine cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq:
        * BootstrapConfigReady:
          * DataSecretAvailable: Waiting for Cluster control plane to be initialized
          * CertificatesAvailable: Condition not yet reported
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T17:30:05Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T17:30:23Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T17:30:23Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T17:30:23Z"
        message: 0 of 1 completed
        reason: WaitingForControlPlaneAvailable @ Machine/cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T17:30:05Z"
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
  selector: cluster.x-k8s.io/cluster-name=cilium-hook-resource-set-7n5jk,machine-template-hash=3422585496-fvksf,topology.cluster.x-k8s.io/deployment-name=md,topology.cluster.x-k8s.io/owned=
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:30:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-ca
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cilium-hook-resource-set-7n5jk-cmh9c
    uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
  resourceVersion: "7233"
  uid: accfebc7-0fbf-4b93-a043-cfce21339008
reduced:
  hash: sha256:bb965ee35a5b7321422bd78ca85e09d6b86b5f375fdded7a7c3df54cf0294bcb
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:30:04Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: cilium-hook-resource-set-7n5jk-cloud-provider
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: cilium-hook-resource-set-7n5jk-cloud-provider
    uid: acbfbf90-7912-401b-a7aa-9b8c438d8ce8
  resourceVersion: "7157"
  uid: fd16c896-0510-46c8-a8f8-32e3c7aebca7
reduced:
  hash: sha256:6eb961ae2b403b9a5c13cdb922a833e8d138170afbfd371c5942394fd08028ff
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
      hash: sha256:dbd904b2bebe69e5c8e62627588a7b2d1f533d50a1fadba924ca3f914490ecb5
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: cilium-hook-resource-set-7n5jk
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
  creationTimestamp: "2026-12-25T17:30:10Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: cilium-hook-resource-set-7n5jk-cmh9c-dn4tj
    uid: 94dcc63c-9b37-4f55-ab36-81b71a6afb08
  resourceVersion: "7252"
  uid: 5fac0af4-4666-4547-aaf9-f25132ae3acc
reduced:
  hash: sha256:e3324f7d05cdc6d0920acf7b70485238b6fdbd7f38c63ff4050a5857b55810ef
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:30:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-etcd
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cilium-hook-resource-set-7n5jk-cmh9c
    uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
  resourceVersion: "7236"
  uid: 924d30fc-49ea-45c0-b957-798f047ca2e3
reduced:
  hash: sha256:14acbc6aa45084d322783fb9ca48a0ec1642d031ce1321a4f34573f8b580ce1b
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:30:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-kubeconfig
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cilium-hook-resource-set-7n5jk-cmh9c
    uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
  resourceVersion: "7237"
  uid: ba69ac22-06fb-47a0-9d79-a053b14fc327
reduced:
  hash: sha256:bd4cefd41046cf2268ce0f3fc3e5a2ca666dcadd32439fe5adc5eb320eb415c0
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:31:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: cilium-hook-resource-set-7n5jk-md-rqvfx-fvksf-sw6nq
    uid: b7722af0-b1f9-40d3-9b2d-d3e764b71520
  resourceVersion: "7521"
  uid: d746ddc8-7d57-47d0-a76e-f13856dfb0bd
reduced:
  hash: sha256:1e2cb8e73335788153eb71b93608a7c27cfa05ba5bf73f67a2e008456a320eb2
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:30:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-proxy
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cilium-hook-resource-set-7n5jk-cmh9c
    uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
  resourceVersion: "7235"
  uid: 9ce2b055-6d7d-4edc-be13-8e121bc4bc59
reduced:
  hash: sha256:0dc39840c0987d8905ded71b0600eff21cdab1ae15012ba058520c9301a50d30
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T17:30:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: cilium-hook-resource-set-7n5jk
  name: cilium-hook-resource-set-7n5jk-sa
  namespace: cilium-hook-resource-set-7n5jk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: cilium-hook-resource-set-7n5jk-cmh9c
    uid: 54c865e8-5d68-4778-94b8-32900d9b4f96
  resourceVersion: "7234"
  uid: 7c66422e-1b98-438d-ba16-1b7f58c163b6
reduced:
  hash: sha256:cfc9d134fc55c0a05e65eadcca348f58ff65ba84e11e7e8b4cc43eab08dcb5ba
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
