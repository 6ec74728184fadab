---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 4
  labels:
    seatrial.dev/cloud-provider: shared-smoke-w7fpm
    seatrial.dev/cluster: shared-smoke-w7fpm
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  resourceVersion: "8186"
  uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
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
    name: shared-smoke-w7fpm-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: shared-smoke-w7fpm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: |-
      * WorkersAvailable:
        * MachineDeployment shared-smoke-w7fpm-md: 1 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 2)
    observedGeneration: 4
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 4
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T04:48:34Z"
    message: ""
    observedGeneration: 4
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: '* MachineDeployment shared-smoke-w7fpm-md: 1 available replicas, at
      least 2 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is
      2)'
    observedGeneration: 4
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T04:55:21Z"
    message: ""
    observedGeneration: 4
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 4
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T04:55:34Z"
    message: ""
    observedGeneration: 4
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T04:57:15Z"
    message: ""
    observedGeneration: 4
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T04:48:34Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: |-
      * Machine shared-smoke-w7fpm-md-9fx9k-wckhh:
        * BootstrapConfigReady:
          * DataSecretAvailable: Failed to read password from secrets for spec.users
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 4
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T04:55:21Z"
    message: ""
    observedGeneration: 4
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 4
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 4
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
      - lastTransitionTime: "2027-01-02T04:48:35Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:48:28Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T04:48:35Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T04:47:58Z"
        status: "True"
        type: InfrastructureReady
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 4
  phase: Provisioned
  workers:
    availableReplicas: 1
    desiredReplicas: 2
    readyReplicas: 1
    replicas: 2
    upToDateReplicas: 2
    versions:
    - replicas: 2
      version: v1.34.3
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 5
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-w7fpm-cloud-provider
  namespace: shared-smoke-w7fpm
  resourceVersion: "8099"
  uid: 296fa449-cfc7-4d3c-9d67-9f2df45dfc69
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: shared-smoke-w7fpm
  resources:
  - kind: Secret
    name: shared-smoke-w7fpm-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:55:35Z"
    message: ""
    observedGeneration: 5
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 5
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:55:35Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 5
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  generation: 7
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-w7fpm-cloud-provider
    uid: 296fa449-cfc7-4d3c-9d67-9f2df45dfc69
  resourceVersion: "8111"
  uid: 6136378a-cc1b-4657-ab30-69e460be0b7b
spec:
  bindings:
  - clusterResourceSetName: shared-smoke-w7fpm-cloud-provider
    resources:
    - applied: true
      hash: REDACTED-cjv2crnp-a1e324879fc53da2193c11a8
      kind: Secret
      lastAppliedTime: "2027-01-02T04:48:28Z"
      name: shared-smoke-w7fpm-cloud-provider
  clusterName: shared-smoke-w7fpm
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIKVUh+W+IFlgwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNzAxMDIwNDMyMjRaFw0zNjEyMzAwNDM3MjRaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQDPuhkSuU745BqxXrAUlyYKiM//qcMbA9IFcx85J/iP0wqiOR1NVDPzZmx4
    pZJ4a4jxVLlDUYo5BYYXQ8OrM3JGhA6bxRZcXtmvrDSJu67JqiiXw0DHjYfVAOs/
    6mb8YB0YnKg1pvU7GP524j8hk3v2z72kzITt8vpfsjOOrvikKsoMugKRCzVtyT/Z
    J8fsbkCw9tqSF3z5lqWDXus/aryZ8/ivFsUWtkgD+Hpo6tpcKiYrXu4EV/P8jEr2
    9I4BjuQ+Wef4qHaURQgLE9mct+dI5ucDOcaifsWRvVdLVAZkHWcSrdFSLgKdAOZn
    DG0Y3PUYYIhIDC6Ek4S48Dcyt83rAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBTgsKT08hSpwG/r1UE16oc0JM2BFDAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQCHP7r3aXR6
    5GRL6MA3XRYr1uMv7+pk2vUVArntGZyQOCIXPOFhtyUXbiNNT0By6p2PVTteO4Tf
    RlcX4CHx9o1jd77a1xHusaAWUQkppSHFTBTRDMAUObzowJ8ftMVTgyQ5i4HVkj/e
    hCX3iPG6espG5ktzlEbMktCdaxhs8KmTf3Aw7zmCqoGfXksAeCwoNxF6/dIY3QJ+
    Qd4u8BnY6hKvvZV4ZkRWuv0G8YxEM4WB+tIyz16T2ZWD0YE5V5AILzAOQChrnznw
    mtcopruBh883eXSZt9hOPhp3uKOkciR9tDSyrkhCNg9ZwbAn/S+VXFxzDEYcrbhl
    2uwLLKhtOnpT
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T04:47:57Z"
  name: kube-root-ca.crt
  namespace: shared-smoke-w7fpm
  resourceVersion: "6968"
  uid: ef7f28fa-a93c-42d3-a4bb-608b22022eed
---
apiVersion: v1
data:
  value: |
    # The control plane's load balancer, as a Go template that CAPD fills in. It has no statistics page.
    global
      # HAProxy sizes its memory by this, and otherwise by the limit on open files, which may be a billion.
      maxconn 4096

    defaults
      mode tcp
      timeout connect 5s
      timeout client 50s
      timeout server 50s

    listen control-plane
      bind *:{{ .FrontendControlPlanePort }}
      {{- if .IPv6 }}
      bind :::{{ .FrontendControlPlanePort }} v6only
      {{- end }}
      # A connection through the published port keeps the address of the machine that made it.
      tcp-request connection reject unless { src 172.18.0.0/16 }
      option httpchk GET /healthz
      {{- range $name, $server := .BackendServers }}
      server {{ $name }} {{ JoinHostPort $server.Address $.BackendControlPlanePort }} weight {{ $server.Weight }} check check-ssl verify none
      {{- end }}
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
  name: seatrial-haproxy
  namespace: shared-smoke-w7fpm
  resourceVersion: "6969"
  uid: 3825ff91-6741-44c6-9874-e70d37f06c3a
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-w7fpm
    uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
  resourceVersion: "7020"
  uid: 63a7b05b-2bf0-4744-bc83-9807c3fdeb26
spec:
  backend:
    docker:
      loadBalancer:
        customHAProxyConfigTemplateRef:
          name: seatrial-haproxy
        imageRepository: seatrial.test
        imageTag: "2.6"
  controlPlaneEndpoint:
    host: 172.18.0.4
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:47:57Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:47:57Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-w7fpm
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2027-01-02T04:47:58Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-w7fpm-cp
  name: shared-smoke-w7fpm-cp-np6cq
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-w7fpm-cp-np6cq
    uid: ff48b5c0-f66d-4a9a-a8bc-cfd3c37da770
  resourceVersion: "7280"
  uid: c373e8e0-4bb8-47d1-a4ff-59d6e95d6d24
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-w7fpm-cp-np6cq
status:
  addresses:
  - address: shared-smoke-w7fpm-cp-np6cq
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:21Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:48:21Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T04:48:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T04:48:00Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T04:48:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T04:47:58Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-w7fpm
  creationTimestamp: "2027-01-02T04:48:05Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    cluster.x-k8s.io/set-name: shared-smoke-w7fpm-md-9fx9k
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-w7fpm-md-9fx9k-nldt6
    uid: 84fff94b-97a2-46cf-a433-6da708282fe5
  resourceVersion: "7404"
  uid: 90879b31-60bb-464a-aad2-6b9d2f2e1eb2
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-w7fpm-md-9fx9k-nldt6
status:
  addresses:
  - address: shared-smoke-w7fpm-md-9fx9k-nldt6
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:35Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:48:35Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T04:48:31Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T04:48:30Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T04:48:31Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T04:48:05Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-w7fpm
  creationTimestamp: "2027-01-02T04:57:14Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    cluster.x-k8s.io/set-name: shared-smoke-w7fpm-md-9fx9k
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k-wckhh
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-w7fpm-md-9fx9k-wckhh
    uid: aae512f1-b30c-47b1-9585-0d16c8e6562f
  resourceVersion: "8172"
  uid: 3ae0e27e-af54-4295-acde-c723f07c99df
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForBootstrapData
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForBootstrapData
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  generation: 1
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-w7fpm
    uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
  resourceVersion: "6994"
  uid: 5ec47639-d9b3-4a0b-a621-b8c288340c9e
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
firstTimestamp: "2027-01-02T04:48:31Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-w7fpm-cp-np6cq
  namespace: shared-smoke-w7fpm
  resourceVersion: "7316"
  uid: ff48b5c0-f66d-4a9a-a8bc-cfd3c37da770
kind: Event
lastTimestamp: "2027-01-02T04:48:31Z"
message: shared-smoke-w7fpm-cp-np6cq
metadata:
  creationTimestamp: "2027-01-02T04:48:32Z"
  name: shared-smoke-w7fpm-cp-np6cq.18f6da786fc91252
  namespace: shared-smoke-w7fpm
  resourceVersion: "7360"
  uid: a4d9a17f-19a2-4cfe-98f7-eacc7d129e23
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
firstTimestamp: "2027-01-02T04:48:35Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: shared-smoke-w7fpm
  resourceVersion: "7405"
  uid: 84fff94b-97a2-46cf-a433-6da708282fe5
kind: Event
lastTimestamp: "2027-01-02T04:48:36Z"
message: shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:48:35Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6da7952cc63dc
  namespace: shared-smoke-w7fpm
  resourceVersion: "7412"
  uid: 9d4b0c63-e8b3-45d5-a671-d0253407ca46
reason: SuccessfulSetNodeRef
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 12
eventTime: null
firstTimestamp: "2027-01-02T04:54:21Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: shared-smoke-w7fpm
  resourceVersion: "7722"
  uid: 84fff94b-97a2-46cf-a433-6da708282fe5
kind: Event
lastTimestamp: "2027-01-02T04:54:30Z"
message: unexpectedly found more than one Node matching the providerID docker:////shared-smoke-w7fpm-md-9fx9k-nldt6
metadata:
  creationTimestamp: "2027-01-02T04:54:21Z"
  name: shared-smoke-w7fpm-md-9fx9k-nldt6.18f6dac9cad1b4c3
  namespace: shared-smoke-w7fpm
  resourceVersion: "7752"
  uid: 9adc8534-b616-4422-a627-85a094d1f31a
reason: Failed to retrieve Node by ProviderID
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Warning
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:48:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  resourceVersion: "7015"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
kind: Event
lastTimestamp: "2027-01-02T04:48:05Z"
message: Created Machine "shared-smoke-w7fpm-md-9fx9k-nldt6"
metadata:
  creationTimestamp: "2027-01-02T04:48:05Z"
  name: shared-smoke-w7fpm-md-9fx9k.18f6da725285befa
  namespace: shared-smoke-w7fpm
  resourceVersion: "7183"
  uid: 3046b167-932b-462e-86ed-b6fa5e2ed802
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
firstTimestamp: "2027-01-02T04:48:46Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  resourceVersion: "7433"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
kind: Event
lastTimestamp: "2027-01-02T04:48:46Z"
message: Created Machine "shared-smoke-w7fpm-md-9fx9k-nx464"
metadata:
  creationTimestamp: "2027-01-02T04:48:46Z"
  name: shared-smoke-w7fpm-md-9fx9k.18f6da7bc418b847
  namespace: shared-smoke-w7fpm
  resourceVersion: "7443"
  uid: f4f88121-79e0-44c1-b462-886c922ea783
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
firstTimestamp: "2027-01-02T04:48:53Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  resourceVersion: "7557"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
kind: Event
lastTimestamp: "2027-01-02T04:48:53Z"
message: Deleted Machine "shared-smoke-w7fpm-md-9fx9k-nx464"
metadata:
  creationTimestamp: "2027-01-02T04:48:53Z"
  name: shared-smoke-w7fpm-md-9fx9k.18f6da7d72e5d8a1
  namespace: shared-smoke-w7fpm
  resourceVersion: "7562"
  uid: e7ae04a7-b8b1-4ca1-920f-374bae7e7f36
reason: SuccessfulDelete
reportingComponent: machineset-controller
reportingInstance: ""
source:
  component: machineset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:55:22Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  resourceVersion: "7909"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
kind: Event
lastTimestamp: "2027-01-02T04:55:22Z"
message: Created Machine "shared-smoke-w7fpm-md-9fx9k-s2hqp"
metadata:
  creationTimestamp: "2027-01-02T04:55:22Z"
  name: shared-smoke-w7fpm-md-9fx9k.18f6dad7e9d1bb2c
  namespace: shared-smoke-w7fpm
  resourceVersion: "7920"
  uid: dabcbee0-a761-4ab2-9177-0ea6bc47ff10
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
firstTimestamp: "2027-01-02T04:55:33Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  resourceVersion: "8029"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
kind: Event
lastTimestamp: "2027-01-02T04:55:33Z"
message: Deleted Machine "shared-smoke-w7fpm-md-9fx9k-s2hqp"
metadata:
  creationTimestamp: "2027-01-02T04:55:33Z"
  name: shared-smoke-w7fpm-md-9fx9k.18f6dada77ddbd53
  namespace: shared-smoke-w7fpm
  resourceVersion: "8035"
  uid: 7283075a-fb7a-401a-9089-0caba934a031
reason: SuccessfulDelete
reportingComponent: machineset-controller
reportingInstance: ""
source:
  component: machineset-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:57:14Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  resourceVersion: "8145"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
kind: Event
lastTimestamp: "2027-01-02T04:57:14Z"
message: Created Machine "shared-smoke-w7fpm-md-9fx9k-wckhh"
metadata:
  creationTimestamp: "2027-01-02T04:57:14Z"
  name: shared-smoke-w7fpm-md-9fx9k.18f6daf218199307
  namespace: shared-smoke-w7fpm
  resourceVersion: "8155"
  uid: b5675c8b-c756-404b-98c0-17e2a98baf32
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
firstTimestamp: "2027-01-02T04:47:57Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-w7fpm-md
  namespace: shared-smoke-w7fpm
  resourceVersion: "6991"
  uid: d6d21b18-8fd1-4def-a61c-584a3c7903c9
kind: Event
lastTimestamp: "2027-01-02T04:47:57Z"
message: Created MachineSet shared-smoke-w7fpm/shared-smoke-w7fpm-md-9fx9k with 1
  replicas
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  name: shared-smoke-w7fpm-md.18f6da707037794c
  namespace: shared-smoke-w7fpm
  resourceVersion: "7005"
  uid: fe707646-092b-4e6f-95a0-9b62dfba16ea
reason: SuccessfulCreate
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 4
eventTime: null
firstTimestamp: "2027-01-02T04:48:46Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-w7fpm-md
  namespace: shared-smoke-w7fpm
  resourceVersion: "7431"
  uid: d6d21b18-8fd1-4def-a61c-584a3c7903c9
kind: Event
lastTimestamp: "2027-01-02T04:57:14Z"
message: 'Scaled up MachineSet shared-smoke-w7fpm-md-9fx9k: 1 -> 2'
metadata:
  creationTimestamp: "2027-01-02T04:48:46Z"
  name: shared-smoke-w7fpm-md.18f6da7bbe34863b
  namespace: shared-smoke-w7fpm
  resourceVersion: "8148"
  uid: 025d37bd-e0ce-4e11-94ea-c7045eeedf8a
reason: SuccessfulScale
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 3
eventTime: null
firstTimestamp: "2027-01-02T04:48:53Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-w7fpm-md
  namespace: shared-smoke-w7fpm
  resourceVersion: "7555"
  uid: d6d21b18-8fd1-4def-a61c-584a3c7903c9
kind: Event
lastTimestamp: "2027-01-02T04:55:32Z"
message: 'Scaled down MachineSet shared-smoke-w7fpm-md-9fx9k: 2 -> 1'
metadata:
  creationTimestamp: "2027-01-02T04:48:53Z"
  name: shared-smoke-w7fpm-md.18f6da7d6ad8ca3c
  namespace: shared-smoke-w7fpm
  resourceVersion: "8031"
  uid: fdc1fbd4-d234-476c-bc77-9fff4cc220ae
reason: SuccessfulScale
reportingComponent: machinedeployment-controller
reportingInstance: ""
source:
  component: machinedeployment-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T04:47:57Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  resourceVersion: "6973"
  uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
kind: Event
lastTimestamp: "2027-01-02T04:47:57Z"
message: Cluster shared-smoke-w7fpm is Provisioning
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  name: shared-smoke-w7fpm.18f6da70586f0454
  namespace: shared-smoke-w7fpm
  resourceVersion: "6982"
  uid: 0e7add83-7194-41c0-bf6c-d07a1fd09448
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
firstTimestamp: "2027-01-02T04:47:58Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  resourceVersion: "7019"
  uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
kind: Event
lastTimestamp: "2027-01-02T04:47:58Z"
message: Cluster shared-smoke-w7fpm InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  name: shared-smoke-w7fpm.18f6da7086ab9cdb
  namespace: shared-smoke-w7fpm
  resourceVersion: "7022"
  uid: 6a06e07e-aa75-4659-9828-f4157e06c7d7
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
firstTimestamp: "2027-01-02T04:47:58Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  resourceVersion: "7019"
  uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
kind: Event
lastTimestamp: "2027-01-02T04:47:58Z"
message: Cluster shared-smoke-w7fpm is Provisioned
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  name: shared-smoke-w7fpm.18f6da7086af6456
  namespace: shared-smoke-w7fpm
  resourceVersion: "7024"
  uid: 807c7b53-9c50-4b34-ac24-b0c4ae71df56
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
firstTimestamp: "2027-01-02T04:48:28Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-w7fpm
  namespace: shared-smoke-w7fpm
  resourceVersion: "7287"
  uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
kind: Event
lastTimestamp: "2027-01-02T04:48:28Z"
message: Cluster shared-smoke-w7fpm ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  name: shared-smoke-w7fpm.18f6da779da5431d
  namespace: shared-smoke-w7fpm
  resourceVersion: "7297"
  uid: 18c454b5-1a47-4ff0-8a8d-e0a8551c0e5f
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
    machine.cluster.x-k8s.io/certificates-expiry: "2028-01-02T04:48:09Z"
  creationTimestamp: "2027-01-02T04:47:58Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-w7fpm-cp
  name: shared-smoke-w7fpm-cp-np6cq
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-w7fpm-cp-np6cq
    uid: ff48b5c0-f66d-4a9a-a8bc-cfd3c37da770
  resourceVersion: "7399"
  uid: 543d23ce-55f7-474b-b90a-35d43b9891b9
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
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-w7fpm-cp-np6cq
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:47:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:47:58Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T04:47:58Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-w7fpm-md
  creationTimestamp: "2027-01-02T04:48:05Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    cluster.x-k8s.io/set-name: shared-smoke-w7fpm-md-9fx9k
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-w7fpm-md-9fx9k-nldt6
    uid: 84fff94b-97a2-46cf-a433-6da708282fe5
  resourceVersion: "7310"
  uid: df042a01-b856-4889-9fa0-6069e394edc2
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - REDACTED
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T04:48:05Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-w7fpm-md-9fx9k-nldt6
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:48:28Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:48:28Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T04:48:28Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-w7fpm-md
  creationTimestamp: "2027-01-02T04:57:14Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    cluster.x-k8s.io/set-name: shared-smoke-w7fpm-md-9fx9k
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k-wckhh
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-w7fpm-md-9fx9k-wckhh
    uid: aae512f1-b30c-47b1-9585-0d16c8e6562f
  resourceVersion: "8176"
  uid: 8b9bed0b-d3ae-42b4-a74f-a02aa1f62164
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - REDACTED
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
  users:
  - name: operator
    passwdFrom:
      secret:
        key: hash
        name: operator-login
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: '* DataSecretAvailable: Failed to read password from secrets for spec.users'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: Failed to read password from secrets for spec.users
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: 'failed to resolve passwd source: secret not found: shared-smoke-w7fpm/operator-login:
          secrets "operator-login" not found'
        reason: DataSecretGenerationFailed
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: 'failed to resolve passwd source: secret not found: shared-smoke-w7fpm/operator-login:
          secrets "operator-login" not found'
        reason: DataSecretGenerationFailed
        severity: Warning
        status: "False"
        type: DataSecretAvailable
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  generation: 6
  name: shared-smoke-w7fpm-md
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-w7fpm
    uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
  resourceVersion: "8142"
  uid: 6924ee82-3450-4bdf-b176-a328a7f88516
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          imagePullPolicy: Never
          kubeletExtraArgs:
          - name: cloud-provider
            value: external
      users:
      - name: operator
        passwdFrom:
          secret:
            key: hash
            name: operator-login
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-cp
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-w7fpm
    uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
  resourceVersion: "7401"
  uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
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
        name: shared-smoke-w7fpm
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
  - lastTransitionTime: "2027-01-02T04:48:34Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T04:48:33Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T04:48:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:48:35Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:48:28Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T04:47:58Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T04:48:32Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2027-01-02T04:48:33Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2027-01-02T04:47:58Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T04:47:59Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T04:48:35Z"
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
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-w7fpm,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2027-01-02T04:47:58Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-w7fpm-cp
  name: shared-smoke-w7fpm-cp-np6cq
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-w7fpm-cp
    uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
  resourceVersion: "7390"
  uid: ff48b5c0-f66d-4a9a-a8bc-cfd3c37da770
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-w7fpm-cp-np6cq
    dataSecretName: shared-smoke-w7fpm-cp-np6cq
  clusterName: shared-smoke-w7fpm
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-w7fpm-cp-np6cq
  providerID: docker:////shared-smoke-w7fpm-cp-np6cq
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
  - address: shared-smoke-w7fpm-cp-np6cq
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2028-01-02T04:48:09Z"
  conditions:
  - lastTransitionTime: "2027-01-02T04:48:33Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:48:33Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T04:48:21Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T04:48:25Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-02T04:48:33Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-02T04:48:32Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:47:58Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:47:59Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:48:32Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-02T04:47:59Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T04:48:32Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-02T04:48:33Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-02T04:48:32Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-02T04:48:21Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T04:48:32Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T04:48:32Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T04:48:32Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 66f130eb0c7a4a2b9e372c93591c7887
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 66f130eb0c7a4a2b9e372c93591c7887
  nodeRef:
    name: shared-smoke-w7fpm-cp-np6cq
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2027-01-02T04:48:05Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 5
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    cluster.x-k8s.io/set-name: shared-smoke-w7fpm-md-9fx9k
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: shared-smoke-w7fpm-md-9fx9k
    uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
  resourceVersion: "7893"
  uid: 84fff94b-97a2-46cf-a433-6da708282fe5
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-w7fpm-md-9fx9k-nldt6
    dataSecretName: shared-smoke-w7fpm-md-9fx9k-nldt6
  clusterName: shared-smoke-w7fpm
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-w7fpm-md-9fx9k-nldt6
  providerID: docker:////shared-smoke-w7fpm-md-9fx9k-nldt6
  version: v1.34.3
status:
  addresses:
  - address: shared-smoke-w7fpm-md-9fx9k-nldt6
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T04:54:36Z"
    message: ""
    observedGeneration: 5
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:54:36Z"
    message: ""
    observedGeneration: 5
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:55:21Z"
    message: ""
    observedGeneration: 5
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T04:48:28Z"
    message: ""
    observedGeneration: 5
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T04:48:35Z"
    message: ""
    observedGeneration: 5
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T04:54:36Z"
    message: ""
    observedGeneration: 5
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T04:48:37Z"
    message: ""
    observedGeneration: 5
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T04:48:05Z"
    message: ""
    observedGeneration: 5
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T04:48:05Z"
    message: ""
    observedGeneration: 5
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:48:05Z"
    message: ""
    observedGeneration: 5
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:48:28Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:48:28Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T04:48:35Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T04:54:36Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T04:48:36Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 4079046cdd9f4363b87165a604c8116d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 4079046cdd9f4363b87165a604c8116d
  nodeRef:
    name: shared-smoke-w7fpm-md-9fx9k-nldt6
  observedGeneration: 5
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2027-01-02T04:57:14Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    cluster.x-k8s.io/set-name: shared-smoke-w7fpm-md-9fx9k
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k-wckhh
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: shared-smoke-w7fpm-md-9fx9k
    uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
  resourceVersion: "8175"
  uid: aae512f1-b30c-47b1-9585-0d16c8e6562f
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-w7fpm-md-9fx9k-wckhh
  clusterName: shared-smoke-w7fpm
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-w7fpm-md-9fx9k-wckhh
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: |-
      * BootstrapConfigReady:
        * DataSecretAvailable: Failed to read password from secrets for spec.users
      * InfrastructureReady:
        * CGroupsReady: WaitingForContainer
        * ContainerProvisioned: WaitingForBootstrapData
        * PreLoadedImagesReady: WaitingForContainer
        * BootstrapCompleted: WaitingForContainer
      * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: '* DataSecretAvailable: Failed to read password from secrets for spec.users'
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForBootstrapData
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: Waiting for DevMachine to report spec.providerID
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T04:57:15Z"
        message: 0 of 2 completed
        reason: DataSecretGenerationFailed
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:57:15Z"
        message: 'failed to resolve passwd source: secret not found: shared-smoke-w7fpm/operator-login:
          secrets "operator-login" not found'
        reason: DataSecretGenerationFailed
        severity: Warning
        status: "False"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  lastUpdated: "2027-01-02T04:57:14Z"
  observedGeneration: 1
  phase: Pending
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2027-01-02T04:47:57Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 12
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-md
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-w7fpm
    uid: d3c02e4d-4530-4ed1-a00d-f57b2de30725
  resourceVersion: "8184"
  uid: d6d21b18-8fd1-4def-a61c-584a3c7903c9
spec:
  clusterName: shared-smoke-w7fpm
  replicas: 2
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-w7fpm-md
      clusterName: shared-smoke-w7fpm
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-w7fpm
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: 1 available replicas, at least 2 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 2)
    observedGeneration: 12
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T04:55:21Z"
    message: ""
    observedGeneration: 12
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 12
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T04:55:34Z"
    message: ""
    observedGeneration: 12
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T04:57:15Z"
    message: ""
    observedGeneration: 12
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T04:57:14Z"
    message: |-
      * Machine shared-smoke-w7fpm-md-9fx9k-wckhh:
        * BootstrapConfigReady:
          * DataSecretAvailable: Failed to read password from secrets for spec.users
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 12
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T04:55:21Z"
    message: ""
    observedGeneration: 12
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 12
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 12
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: Minimum availability requires 2 replicas, current 1 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: Minimum availability requires 2 replicas, current 1 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: Scaling up MachineSet to 2 replicas (actual 1)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 1
      updatedReplicas: 2
  observedGeneration: 12
  phase: Running
  readyReplicas: 1
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-w7fpm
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
  creationTimestamp: "2027-01-02T04:47:57Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 10
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
    cluster.x-k8s.io/deployment-name: shared-smoke-w7fpm-md
    machine-template-hash: 2494833180-9fx9k
  name: shared-smoke-w7fpm-md-9fx9k
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: shared-smoke-w7fpm-md
    uid: d6d21b18-8fd1-4def-a61c-584a3c7903c9
  resourceVersion: "8182"
  uid: 1735f5b5-0d2b-4c55-90fb-9e6a5fcdd292
spec:
  clusterName: shared-smoke-w7fpm
  replicas: 2
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
      machine-template-hash: 2494833180-9fx9k
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
        machine-template-hash: 2494833180-9fx9k
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-w7fpm-md
      clusterName: shared-smoke-w7fpm
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-w7fpm
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 10
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T04:55:34Z"
    message: ""
    observedGeneration: 10
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T04:57:15Z"
    message: ""
    observedGeneration: 10
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T04:57:15Z"
    message: |-
      * Machine shared-smoke-w7fpm-md-9fx9k-wckhh:
        * BootstrapConfigReady:
          * DataSecretAvailable: Failed to read password from secrets for spec.users
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForBootstrapData
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for DevMachine to report spec.providerID
    observedGeneration: 10
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T04:55:21Z"
    message: ""
    observedGeneration: 10
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 10
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T04:47:57Z"
    message: ""
    observedGeneration: 10
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: Scaling up MachineSet to 2 replicas (actual 1)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T04:55:00Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T04:57:15Z"
        message: 1 of 2 completed
        reason: DataSecretGenerationFailed @ Machine/shared-smoke-w7fpm-md-9fx9k-wckhh
        severity: Warning
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T04:57:14Z"
        message: Scaling up MachineSet to 2 replicas (actual 1)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      fullyLabeledReplicas: 2
      readyReplicas: 1
  observedGeneration: 10
  readyReplicas: 1
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-w7fpm,machine-template-hash=2494833180-9fx9k
  upToDateReplicas: 2
  versions:
  - replicas: 2
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-ca
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-w7fpm-cp
    uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
  resourceVersion: "7031"
  uid: 62ce99a4-f229-4fcf-91b6-5ec9c560b1ed
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:57Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-w7fpm-cloud-provider
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-w7fpm-cloud-provider
    uid: 296fa449-cfc7-4d3c-9d67-9f2df45dfc69
  resourceVersion: "6998"
  uid: 7fb87da6-89bc-497c-8703-215ac9821130
reduced:
  contentHash: REDACTED-cjv2crnp-a1e324879fc53da2193c11a8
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
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: shared-smoke-w7fpm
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
      - patch
    - apiGroups:
      - coordination.k8s.io
      resourceNames:
      - cloud-controller-manager
      resources:
      - leases
      verbs:
      - get
      - update
    - apiGroups:
      - coordination.k8s.io
      resources:
      - leases
      verbs:
      - create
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
  written: "2027-01-02T04:47:57Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-cp-np6cq
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-w7fpm-cp-np6cq
    uid: 543d23ce-55f7-474b-b90a-35d43b9891b9
  resourceVersion: "7055"
  uid: 304274e6-4eb1-493a-9504-2c326709e306
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-etcd
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-w7fpm-cp
    uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
  resourceVersion: "7034"
  uid: 329a9b86-b1af-4d0c-a9b6-c5f572513f1e
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-kubeconfig
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-w7fpm-cp
    uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
  resourceVersion: "7035"
  uid: 15171b48-f708-44ef-87eb-bef3f0ee9393
reduced:
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:48:28Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-md-9fx9k-nldt6
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-w7fpm-md-9fx9k-nldt6
    uid: df042a01-b856-4889-9fa0-6069e394edc2
  resourceVersion: "7302"
  uid: 200bf6c5-61e5-446a-9f35-5d11732a7e57
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-proxy
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-w7fpm-cp
    uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
  resourceVersion: "7033"
  uid: d8e84f76-f684-4a61-b3f5-d76163ee2967
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T04:47:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-w7fpm
  name: shared-smoke-w7fpm-sa
  namespace: shared-smoke-w7fpm
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-w7fpm-cp
    uid: 93690c4d-5117-47c2-b0b7-3230aa5718d6
  resourceVersion: "7032"
  uid: be9319c2-b134-4fbb-b34d-aad39617b282
reduced:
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
  creationTimestamp: "2027-01-02T04:37:44Z"
  generation: 3
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capd-controller-manager
  namespace: capd-system
  resourceVersion: "7859"
  uid: 10217fe5-6959-4468-b1ee-b45fd959fd23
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
        - name: GOGC
          value: "400"
        image: seatrial.test/infrastructure-docker:v1.14.2
        imagePullPolicy: IfNotPresent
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
  - lastTransitionTime: "2027-01-02T04:37:44Z"
    lastUpdateTime: "2027-01-02T04:37:49Z"
    message: ReplicaSet "capd-controller-manager-79f4bdc8f4" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2027-01-02T04:54:59Z"
    lastUpdateTime: "2027-01-02T04:54:59Z"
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
  creationTimestamp: "2027-01-02T04:37:41Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  resourceVersion: "744"
  uid: 377b9818-115c-479f-9714-bd7469441eee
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
        - name: GOGC
          value: "400"
        image: seatrial.test/bootstrap-kubeadm:v1.14.2
        imagePullPolicy: IfNotPresent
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
  - lastTransitionTime: "2027-01-02T04:37:48Z"
    lastUpdateTime: "2027-01-02T04:37:48Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:37:41Z"
    lastUpdateTime: "2027-01-02T04:37:48Z"
    message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-b776477b8" has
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
  creationTimestamp: "2027-01-02T04:37:43Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: "722"
  uid: ebfc1ee6-5875-447b-a6f2-38a9f1a316a0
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
        - name: GOGC
          value: "400"
        image: seatrial.test/control-plane-kubeadm:v1.14.2
        imagePullPolicy: IfNotPresent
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
  - lastTransitionTime: "2027-01-02T04:37:47Z"
    lastUpdateTime: "2027-01-02T04:37:47Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:37:43Z"
    lastUpdateTime: "2027-01-02T04:37:47Z"
    message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-747b6b644"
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
  creationTimestamp: "2027-01-02T04:37:41Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: "653"
  uid: 1f99f9b5-6831-4c9e-9e6b-25817aa02128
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
        - name: GOGC
          value: "400"
        image: seatrial.test/cluster-api:v1.14.2
        imagePullPolicy: IfNotPresent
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
  - lastTransitionTime: "2027-01-02T04:37:43Z"
    lastUpdateTime: "2027-01-02T04:37:43Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T04:37:41Z"
    lastUpdateTime: "2027-01-02T04:37:43Z"
    message: ReplicaSet "capi-controller-manager-7d5788f4b9" has successfully progressed.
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
  creationTimestamp: "2027-01-02T04:54:58Z"
  generateName: capd-controller-manager-79f4bdc8f4-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    control-plane: controller-manager
    pod-template-hash: 79f4bdc8f4
  name: capd-controller-manager-79f4bdc8f4-7gs9p
  namespace: capd-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capd-controller-manager-79f4bdc8f4
    uid: 70b1904b-9de5-4f83-90e5-e59701a1309c
  resourceVersion: "7855"
  uid: 981ec763-a814-4fc1-9aa3-7b61a3a34fa8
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
    - name: GOGC
      value: "400"
    image: seatrial.test/infrastructure-docker:v1.14.2
    imagePullPolicy: IfNotPresent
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
      name: kube-api-access-4hgp5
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
  - name: kube-api-access-4hgp5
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
    lastTransitionTime: "2027-01-02T04:54:59Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:54:58Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:54:59Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:54:59Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:54:58Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://0b194c2f7dfe6ce4cb89c778c9f84cada9ed743d4d2590e5faeb4f38519ab4e4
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
        startedAt: "2027-01-02T04:54:59Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4hgp5
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.2
  hostIPs:
  - ip: 172.18.0.2
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.11
  podIPs:
  - ip: 10.244.0.11
  qosClass: BestEffort
  startTime: "2027-01-02T04:54:58Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:37:41Z"
  generateName: capi-kubeadm-bootstrap-controller-manager-b776477b8-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    control-plane: controller-manager
    pod-template-hash: b776477b8
  name: capi-kubeadm-bootstrap-controller-manager-b776477b8-nfr6h
  namespace: capi-kubeadm-bootstrap-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-bootstrap-controller-manager-b776477b8
    uid: 64097b84-317a-4a59-a82b-79bc058197d5
  resourceVersion: "740"
  uid: 80bb0f24-3e39-4234-a9b3-510513266737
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
    - name: GOGC
      value: "400"
    image: seatrial.test/bootstrap-kubeadm:v1.14.2
    imagePullPolicy: IfNotPresent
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
      name: kube-api-access-dbndp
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
  - name: kube-api-access-dbndp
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
    lastTransitionTime: "2027-01-02T04:37:47Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:41Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:47Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:47Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:41Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://9b02d36d80a8d7c5d86abed36981f8bbf783ca77fe5bcfcab0f21139e76e25c2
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
        startedAt: "2027-01-02T04:37:47Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dbndp
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.2
  hostIPs:
  - ip: 172.18.0.2
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.6
  podIPs:
  - ip: 10.244.0.6
  qosClass: BestEffort
  startTime: "2027-01-02T04:37:41Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:37:43Z"
  generateName: capi-kubeadm-control-plane-controller-manager-747b6b644-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
    pod-template-hash: 747b6b644
  name: capi-kubeadm-control-plane-controller-manager-747b6b644-2jlp2
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-control-plane-controller-manager-747b6b644
    uid: c37f114f-712b-49be-bbe3-1104d4ac8262
  resourceVersion: "718"
  uid: 80b9cd50-09bc-44ac-a843-fac4b3595961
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
    - name: GOGC
      value: "400"
    image: seatrial.test/control-plane-kubeadm:v1.14.2
    imagePullPolicy: IfNotPresent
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
      name: kube-api-access-cmjmk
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
  - name: kube-api-access-cmjmk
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
    lastTransitionTime: "2027-01-02T04:37:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:43Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:43Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://d63989788156870b88bde196155fe6a69c9984571086900d5267ac685a7bcc2d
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
        startedAt: "2027-01-02T04:37:46Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cmjmk
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.2
  hostIPs:
  - ip: 172.18.0.2
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.5
  podIPs:
  - ip: 10.244.0.5
  qosClass: BestEffort
  startTime: "2027-01-02T04:37:43Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T04:37:41Z"
  generateName: capi-controller-manager-7d5788f4b9-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
    pod-template-hash: 7d5788f4b9
  name: capi-controller-manager-7d5788f4b9-f6j9g
  namespace: capi-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-controller-manager-7d5788f4b9
    uid: 81c1e6ca-08c7-4ea2-9996-7f570819cffb
  resourceVersion: "649"
  uid: 60292b1c-eba0-4009-8b55-57c7fafd028d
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
    - name: GOGC
      value: "400"
    image: seatrial.test/cluster-api:v1.14.2
    imagePullPolicy: IfNotPresent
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
      name: kube-api-access-t2k58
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
  - name: kube-api-access-t2k58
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
    lastTransitionTime: "2027-01-02T04:37:42Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:41Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:43Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:43Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T04:37:41Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://c72e72f75fcd349eed07e148fc94b42a2e3364cc474277131c4ce6800e41b632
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
        startedAt: "2027-01-02T04:37:42Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-t2k58
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.2
  hostIPs:
  - ip: 172.18.0.2
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.4
  podIPs:
  - ip: 10.244.0.4
  qosClass: BestEffort
  startTime: "2027-01-02T04:37:41Z"
