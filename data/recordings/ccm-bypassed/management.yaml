---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T21:16:16Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: ccm-bypassed-xxltv
    seatrial.dev/cluster: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3752"
  uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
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
    name: ccm-bypassed-xxltv-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: ccm-bypassed-xxltv
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:16Z"
    message: |-
      * WorkersAvailable:
        * MachineDeployment ccm-bypassed-xxltv-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:16:49Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:16:51Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T21:17:02Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T21:16:19Z"
    message: '* MachineDeployment ccm-bypassed-xxltv-md: 0 available replicas, at
      least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is
      1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:16:16Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:16:35Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:16:58Z"
    message: |-
      * Machine ccm-bypassed-xxltv-cp-qxdfs:
        * Control plane components: Waiting for startup or readiness probes
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T21:16:35Z"
    message: |-
      * Machine ccm-bypassed-xxltv-md-ds7hb-kszz7:
        * InfrastructureReady:
          * BootstrapCompleted: Starting (0 of 7)
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7 to exist
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T21:16:16Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:16:16Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:16:16Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:16:16Z"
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
      - lastTransitionTime: "2026-12-25T21:16:17Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:52Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T21:16:17Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T21:16:18Z"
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
  creationTimestamp: "2026-12-25T21:16:17Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: ccm-bypassed-xxltv-cloud-provider
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3713"
  uid: 68923a92-c8b0-480b-93fb-e97d9543396f
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: ccm-bypassed-xxltv
  resources:
  - kind: Secret
    name: ccm-bypassed-xxltv-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:56Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:56Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T21:16:17Z"
  generation: 3
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: ccm-bypassed-xxltv-cloud-provider
    uid: 68923a92-c8b0-480b-93fb-e97d9543396f
  resourceVersion: "3707"
  uid: af38f446-b81d-47ce-bb28-a08671a72e8f
spec:
  bindings:
  - clusterResourceSetName: ccm-bypassed-xxltv-cloud-provider
    resources:
    - applied: true
      hash: sha256:3ed857b6283294e8c31fb238e095f0f8e2e53ba201170a60fc33bc11e4e52669
      kind: Secret
      lastAppliedTime: "2026-12-25T21:16:56Z"
      name: ccm-bypassed-xxltv-cloud-provider
  clusterName: ccm-bypassed-xxltv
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
  creationTimestamp: "2026-12-25T21:16:16Z"
  name: kube-root-ca.crt
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3356"
  uid: aa55c050-eb09-4822-b214-9c91908acb28
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T21:16:16Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-bypassed-xxltv
    uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
  resourceVersion: "3414"
  uid: b1e8559d-53b0-4817-9f21-4ce9da976481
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
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T21:16:16Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:18Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:18Z"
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
    cluster.x-k8s.io/cloned-from-name: ccm-bypassed-xxltv
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T21:16:20Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: ccm-bypassed-xxltv-cp
  name: ccm-bypassed-xxltv-cp-qxdfs
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-bypassed-xxltv-cp-qxdfs
    uid: d8fbf308-dab9-403f-8949-915df54f8edd
  resourceVersion: "3676"
  uid: c7684002-9522-44d4-9edb-9f2fb8c8fe31
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////ccm-bypassed-xxltv-cp-qxdfs
status:
  addresses:
  - address: ccm-bypassed-xxltv-cp-qxdfs
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:48Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:48Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:16:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:16:23Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:16:24Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:16:21Z"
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
    cluster.x-k8s.io/cloned-from-name: ccm-bypassed-xxltv
  creationTimestamp: "2026-12-25T21:16:34Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/deployment-name: ccm-bypassed-xxltv-md
    cluster.x-k8s.io/set-name: ccm-bypassed-xxltv-md-ds7hb
    machine-template-hash: 256807867-ds7hb
  name: ccm-bypassed-xxltv-md-ds7hb-kszz7
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-bypassed-xxltv-md-ds7hb-kszz7
    uid: 4691d223-4ec8-4be7-8670-c34493aea1bd
  resourceVersion: "3751"
  uid: 604b83ab-f2c8-4bac-86cb-dc2f289fbc28
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7
status:
  addresses:
  - address: ccm-bypassed-xxltv-md-ds7hb-kszz7
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:35Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (7 of 7)'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:35Z"
    message: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started
      && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (7 of 7)
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T21:17:00Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T21:16:59Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T21:17:00Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T21:16:34Z"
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
  creationTimestamp: "2026-12-25T21:16:16Z"
  generation: 1
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-bypassed-xxltv
    uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
  resourceVersion: "3378"
  uid: 90e5772b-0551-4c86-ba73-84fd02df3599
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
firstTimestamp: "2026-12-25T21:16:49Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: ccm-bypassed-xxltv-cp-qxdfs
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3678"
  uid: d8fbf308-dab9-403f-8949-915df54f8edd
kind: Event
lastTimestamp: "2026-12-25T21:16:49Z"
message: ccm-bypassed-xxltv-cp-qxdfs
metadata:
  creationTimestamp: "2026-12-25T21:16:49Z"
  name: ccm-bypassed-xxltv-cp-qxdfs.18f49bc2382f1b42
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3682"
  uid: 0a34422a-ce70-49b8-9a40-5fa48e8df157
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
firstTimestamp: "2026-12-25T21:16:34Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: ccm-bypassed-xxltv-md-ds7hb
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3409"
  uid: 6c7d4be3-d22d-410b-903d-d867e9e6ba0e
kind: Event
lastTimestamp: "2026-12-25T21:16:34Z"
message: Created Machine "ccm-bypassed-xxltv-md-ds7hb-kszz7"
metadata:
  creationTimestamp: "2026-12-25T21:16:34Z"
  name: ccm-bypassed-xxltv-md-ds7hb.18f49bbeab0e3aa8
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3633"
  uid: 8084c0ec-bef3-4d05-b5a3-5471d5e6a0d2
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
firstTimestamp: "2026-12-25T21:16:17Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: ccm-bypassed-xxltv-md
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3383"
  uid: 01e13c04-6229-4b1c-9485-5da1936136fa
kind: Event
lastTimestamp: "2026-12-25T21:16:17Z"
message: Created MachineSet ccm-bypassed-xxltv/ccm-bypassed-xxltv-md-ds7hb with 1
  replicas
metadata:
  creationTimestamp: "2026-12-25T21:16:18Z"
  name: ccm-bypassed-xxltv-md.18f49bbacbc1eb40
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3398"
  uid: c9636bf6-8908-47b1-abcc-0f5c619acee2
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
firstTimestamp: "2026-12-25T21:16:16Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3362"
  uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
kind: Event
lastTimestamp: "2026-12-25T21:16:17Z"
message: Cluster ccm-bypassed-xxltv is Provisioning
metadata:
  creationTimestamp: "2026-12-25T21:16:16Z"
  name: ccm-bypassed-xxltv.18f49bba922045c0
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3374"
  uid: bfa5956c-9b01-4864-9e2c-21cd5d22be08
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
firstTimestamp: "2026-12-25T21:16:19Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3406"
  uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
kind: Event
lastTimestamp: "2026-12-25T21:16:19Z"
message: Cluster ccm-bypassed-xxltv InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T21:16:19Z"
  name: ccm-bypassed-xxltv.18f49bbb18865554
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3415"
  uid: 47026649-bf8c-41ef-af18-b651874f23aa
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
firstTimestamp: "2026-12-25T21:16:19Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3406"
  uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
kind: Event
lastTimestamp: "2026-12-25T21:16:19Z"
message: Cluster ccm-bypassed-xxltv is Provisioned
metadata:
  creationTimestamp: "2026-12-25T21:16:19Z"
  name: ccm-bypassed-xxltv.18f49bbb188aeac8
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3416"
  uid: dd8bc914-7651-4f9f-93c1-3ab730eb8039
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
firstTimestamp: "2026-12-25T21:16:51Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: ccm-bypassed-xxltv
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3688"
  uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
kind: Event
lastTimestamp: "2026-12-25T21:16:51Z"
message: Cluster ccm-bypassed-xxltv ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T21:16:51Z"
  name: ccm-bypassed-xxltv.18f49bc2b6ffa603
  namespace: ccm-bypassed-xxltv
  resourceVersion: "3690"
  uid: a1b400be-5fc9-4acc-9be2-194b073befdc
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T21:16:32Z"
  creationTimestamp: "2026-12-25T21:16:20Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: ccm-bypassed-xxltv-cp
  name: ccm-bypassed-xxltv-cp-qxdfs
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-bypassed-xxltv-cp-qxdfs
    uid: d8fbf308-dab9-403f-8949-915df54f8edd
  resourceVersion: "3729"
  uid: 5858d287-f749-4857-b24c-fa7e998302ec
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
  - |
    kubectl --kubeconfig /etc/kubernetes/kubelet.conf patch node "$(uname -n)" --patch "spec: {providerID: 'docker:////$(uname -n)'}"
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:21Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:16:21Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:16:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: ccm-bypassed-xxltv-cp-qxdfs
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:21Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:16:21Z"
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
    cluster.x-k8s.io/cloned-from-name: ccm-bypassed-xxltv-md
  creationTimestamp: "2026-12-25T21:16:34Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/deployment-name: ccm-bypassed-xxltv-md
    cluster.x-k8s.io/set-name: ccm-bypassed-xxltv-md-ds7hb
    machine-template-hash: 256807867-ds7hb
  name: ccm-bypassed-xxltv-md-ds7hb-kszz7
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: ccm-bypassed-xxltv-md-ds7hb-kszz7
    uid: 4691d223-4ec8-4be7-8670-c34493aea1bd
  resourceVersion: "3709"
  uid: c78cc74e-13f4-403e-bb11-892de81b1471
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:16e77175633e3e16e8d00a80877bd0981240b83da807831edecf95d15dd193b1
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:55Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:54Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:16:55Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: ccm-bypassed-xxltv-md-ds7hb-kszz7
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:55Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:54Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:16:55Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T21:16:16Z"
  generation: 1
  name: ccm-bypassed-xxltv-md
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-bypassed-xxltv
    uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
  resourceVersion: "3390"
  uid: a5f0e575-377c-4a15-8d2c-a8b7cfcaaf53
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
  creationTimestamp: "2026-12-25T21:16:16Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-cp
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-bypassed-xxltv
    uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
  resourceVersion: "3758"
  uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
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
    - |
      kubectl --kubeconfig /etc/kubernetes/kubelet.conf patch node "$(uname -n)" --patch "spec: {providerID: 'docker:////$(uname -n)'}"
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ccm-bypassed-xxltv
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
  - lastTransitionTime: "2026-12-25T21:17:02Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:16:20Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T21:16:51Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T21:16:55Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T21:17:00Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:16:21Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:17:02Z"
    message: |-
      * Machine ccm-bypassed-xxltv-cp-qxdfs:
        * Control plane components: Waiting for startup or readiness probes
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:17Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:51Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T21:16:20Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T21:17:02Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T21:16:55Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T21:16:21Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:16:22Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:16:17Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=ccm-bypassed-xxltv,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T21:16:20Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: ccm-bypassed-xxltv-cp
  name: ccm-bypassed-xxltv-cp-qxdfs
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-bypassed-xxltv-cp
    uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
  resourceVersion: "3754"
  uid: d8fbf308-dab9-403f-8949-915df54f8edd
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: ccm-bypassed-xxltv-cp-qxdfs
    dataSecretName: ccm-bypassed-xxltv-cp-qxdfs
  clusterName: ccm-bypassed-xxltv
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: ccm-bypassed-xxltv-cp-qxdfs
  providerID: docker:////ccm-bypassed-xxltv-cp-qxdfs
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
  - address: ccm-bypassed-xxltv-cp-qxdfs
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T21:16:32Z"
  conditions:
  - lastTransitionTime: "2026-12-25T21:17:03Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T21:17:03Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:21Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:16:21Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:16:48Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:16:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:16:58Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:16:53Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T21:16:53Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T21:16:55Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T21:17:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T21:16:53Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T21:17:00Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T21:16:20Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:16:20Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:16:20Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:17:01Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T21:16:21Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:16:53Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T21:16:55Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T21:16:53Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T21:16:48Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:17:00Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T21:17:01Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:16:49Z"
  nodeInfo:
    architecture: amd64
    bootID: 0c350436-6a79-47b3-a866-a938a8193427
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: bfc00c561c42497ca98a88ba0fa237f4
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: bfc00c561c42497ca98a88ba0fa237f4
  nodeRef:
    name: ccm-bypassed-xxltv-cp-qxdfs
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T21:16:34Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/deployment-name: ccm-bypassed-xxltv-md
    cluster.x-k8s.io/set-name: ccm-bypassed-xxltv-md-ds7hb
    machine-template-hash: 256807867-ds7hb
  name: ccm-bypassed-xxltv-md-ds7hb-kszz7
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: ccm-bypassed-xxltv-md-ds7hb
    uid: 6c7d4be3-d22d-410b-903d-d867e9e6ba0e
  resourceVersion: "3756"
  uid: 4691d223-4ec8-4be7-8670-c34493aea1bd
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: ccm-bypassed-xxltv-md-ds7hb-kszz7
    dataSecretName: ccm-bypassed-xxltv-md-ds7hb-kszz7
  clusterName: ccm-bypassed-xxltv
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: ccm-bypassed-xxltv-md-ds7hb-kszz7
  providerID: docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7
  version: v1.34.3
status:
  addresses:
  - address: ccm-bypassed-xxltv-md-ds7hb-kszz7
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: |-
      * InfrastructureReady:
        * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (7 of 7)
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7 to exist
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T21:16:55Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (7 of 7)'
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: Waiting for a Node with spec.providerID docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: Waiting for a Node with spec.providerID docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:55Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:55Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T21:17:04Z"
        message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo
          started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
          --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
          ] (7 of 7)'
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T21:17:02Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T21:17:02Z"
  observedGeneration: 2
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T21:16:17Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-md
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: ccm-bypassed-xxltv
    uid: 70769e0d-f81b-41d7-8c1a-46c5ff2acf53
  resourceVersion: "3747"
  uid: 01e13c04-6229-4b1c-9485-5da1936136fa
spec:
  clusterName: ccm-bypassed-xxltv
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: ccm-bypassed-xxltv-md
      clusterName: ccm-bypassed-xxltv
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ccm-bypassed-xxltv
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:19Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:16:35Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: |-
      * Machine ccm-bypassed-xxltv-cp-qxdfs:
        * Control plane components: Waiting for startup or readiness probes
      * Machine ccm-bypassed-xxltv-md-ds7hb-kszz7:
        * InfrastructureReady:
          * CGroupsReady: Starting (0 of 1)
          * PreLoadedImagesReady: WaitingForCGroups
          * BootstrapCompleted: WaitingForCGroups
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:16:17Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:17Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:17Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T21:16:35Z"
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
  selector: cluster.x-k8s.io/cluster-name=ccm-bypassed-xxltv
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
  creationTimestamp: "2026-12-25T21:16:17Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
    cluster.x-k8s.io/deployment-name: ccm-bypassed-xxltv-md
    machine-template-hash: 256807867-ds7hb
  name: ccm-bypassed-xxltv-md-ds7hb
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: ccm-bypassed-xxltv-md
    uid: 01e13c04-6229-4b1c-9485-5da1936136fa
  resourceVersion: "3757"
  uid: 6c7d4be3-d22d-410b-903d-d867e9e6ba0e
spec:
  clusterName: ccm-bypassed-xxltv
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
      machine-template-hash: 256807867-ds7hb
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
        machine-template-hash: 256807867-ds7hb
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: ccm-bypassed-xxltv-md
      clusterName: ccm-bypassed-xxltv
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ccm-bypassed-xxltv
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T21:16:34Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T21:16:35Z"
    message: |-
      * Machine ccm-bypassed-xxltv-md-ds7hb-kszz7:
        * InfrastructureReady:
          * BootstrapCompleted: Starting (0 of 7)
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////ccm-bypassed-xxltv-md-ds7hb-kszz7 to exist
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T21:16:18Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T21:16:34Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T21:16:34Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T21:16:58Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T21:16:18Z"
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
  selector: cluster.x-k8s.io/cluster-name=ccm-bypassed-xxltv,machine-template-hash=256807867-ds7hb
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:20Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-ca
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-bypassed-xxltv-cp
    uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
  resourceVersion: "3423"
  uid: 38632b3d-7a3a-4305-ac23-d2af6832083e
reduced:
  hash: sha256:8fd6252235688a460e87fdd68cb5f044cb6915a0f98c55f2e395673f01ff8bf1
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:17Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: ccm-bypassed-xxltv-cloud-provider
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: ccm-bypassed-xxltv-cloud-provider
    uid: 68923a92-c8b0-480b-93fb-e97d9543396f
  resourceVersion: "3392"
  uid: 7dd6d838-4160-432a-86dc-38f25ed0936b
reduced:
  contentHash: sha256:3ed857b6283294e8c31fb238e095f0f8e2e53ba201170a60fc33bc11e4e52669
  hash: sha256:35bb3a1aa9cad223dcbf853b95851d5a620111fb6242b79db0f5e19528a94a32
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
        cluster: ccm-bypassed-xxltv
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
  written: "2026-12-25T21:16:17Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:21Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-cp-qxdfs
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: ccm-bypassed-xxltv-cp-qxdfs
    uid: 5858d287-f749-4857-b24c-fa7e998302ec
  resourceVersion: "3460"
  uid: 9815e36c-057b-4a84-b6b0-56d4ad0962be
reduced:
  hash: sha256:88891e1c424dd8cb05bfec8d88f817f0693241956f55bfb8fc3ddb53aede417a
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:20Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-etcd
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-bypassed-xxltv-cp
    uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
  resourceVersion: "3426"
  uid: 5ddd916f-57da-405b-b3a6-ed31832f0600
reduced:
  hash: sha256:8b7e0817f0dd1b94d09be4613096c223a79aac072dc980f9c00ac557b9e04f69
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:20Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-kubeconfig
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-bypassed-xxltv-cp
    uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
  resourceVersion: "3427"
  uid: ab28c2ee-a404-4ff8-b32b-ce02177057bf
reduced:
  hash: sha256:e91327ca2a2ecb6180e1fcb5ac3b3ae6e0b047080163230e21bc175571fe4f3a
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:55Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-md-ds7hb-kszz7
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: ccm-bypassed-xxltv-md-ds7hb-kszz7
    uid: c78cc74e-13f4-403e-bb11-892de81b1471
  resourceVersion: "3699"
  uid: e7e0cb86-8687-4282-b3a0-56fbaac06f4e
reduced:
  hash: sha256:1e13d18745d4592e466c3a35d9457c7783c3f33b799bce3e9b4e9e8a227a9b79
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:20Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-proxy
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-bypassed-xxltv-cp
    uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
  resourceVersion: "3425"
  uid: 6375c1d5-01f3-4054-9417-ac8b4804df46
reduced:
  hash: sha256:7fbb76c2b1f4455d29cd0336b16270c8731b814c2f27f0bb0e7ddffcbc6fc536
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T21:16:20Z"
  labels:
    cluster.x-k8s.io/cluster-name: ccm-bypassed-xxltv
  name: ccm-bypassed-xxltv-sa
  namespace: ccm-bypassed-xxltv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: ccm-bypassed-xxltv-cp
    uid: dbd8f9f4-0db1-4647-ae50-d96b2115ff6c
  resourceVersion: "3424"
  uid: d057e7fc-827f-4086-b816-323b7e239e10
reduced:
  hash: sha256:fc919100c1070962c91cab511b86754d1fbe4d3696d72522e6243aacf78976e6
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
