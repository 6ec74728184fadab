---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:42:38Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: reboot-n5frk
    seatrial.dev/cluster: reboot-n5frk
  name: reboot-n5frk
  namespace: reboot-n5frk
  resourceVersion: "6176"
  uid: 4ebd0386-670e-416e-82d5-de3f68195293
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
    name: reboot-n5frk-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: reboot-n5frk
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: |-
      * RemoteConnectionProbe: Remote connection not established yet
      * ControlPlaneAvailable: Control plane not yet initialized
      * WorkersAvailable:
        * MachineDeployment reboot-n5frk-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Remote connection not established yet
    observedGeneration: 1
    reason: ProbeFailed
    status: "False"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:42:40Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Control plane not yet initialized
    observedGeneration: 2
    reason: NotInitialized
    status: "False"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Control plane not yet initialized
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:42:40Z"
    message: '* MachineDeployment reboot-n5frk-md: 0 available replicas, at least
      1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:42:56Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: |-
      * Machine reboot-n5frk-cp-b957l:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
      * Machine reboot-n5frk-md-nzmzp-5vlkc:
        * BootstrapConfigReady:
          * DataSecretAvailable: Waiting for Cluster control plane to be initialized
          * CertificatesAvailable: Condition not yet reported
        * InfrastructureReady:
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        * NodeHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:42:38Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:42:39Z"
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
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Waiting for control plane provider to indicate the control plane
          has been initialized
        reason: WaitingForControlPlaneProviderInitialized
        severity: Info
        status: "False"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:42:40Z"
        status: "True"
        type: InfrastructureReady
  initialization:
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
  creationTimestamp: "2026-12-25T19:42:39Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-n5frk-cloud-provider
  namespace: reboot-n5frk
  resourceVersion: "5911"
  uid: b598b77a-5e61-41be-ba14-5e0266e5f21b
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: reboot-n5frk
  resources:
  - kind: Secret
    name: reboot-n5frk-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Please check controller logs for errors
    observedGeneration: 1
    reason: InternalError
    status: "False"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: 'error getting client: connection to the workload cluster is down'
        reason: RemoteClusterClientFailed
        severity: Error
        status: "False"
        type: ResourcesApplied
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:42:39Z"
  generation: 2
  name: reboot-n5frk
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-n5frk-cloud-provider
    uid: b598b77a-5e61-41be-ba14-5e0266e5f21b
  resourceVersion: "5909"
  uid: db4f24b8-1680-4539-9aa0-2b3e3b610db4
spec:
  bindings:
  - clusterResourceSetName: reboot-n5frk-cloud-provider
  clusterName: reboot-n5frk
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
  creationTimestamp: "2026-12-25T19:42:38Z"
  name: kube-root-ca.crt
  namespace: reboot-n5frk
  resourceVersion: "5876"
  uid: 76e76592-5322-4213-8381-88844fef3ab8
---
apiVersion: v1
data:
  lock-information: '{"machineName":"reboot-n5frk-cp-b957l"}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-lock
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-n5frk
    uid: 4ebd0386-670e-416e-82d5-de3f68195293
  resourceVersion: "5979"
  uid: df1e0bf5-8f45-474a-96fb-e4ff4a363e9b
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:42:38Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-n5frk
    uid: 4ebd0386-670e-416e-82d5-de3f68195293
  resourceVersion: "5925"
  uid: 9a2dc8c9-be79-4952-ac77-1520d308ae56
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
  - lastTransitionTime: "2026-12-25T19:42:40Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:40Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:40Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:40Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-n5frk
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:42:41Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-n5frk-cp
  name: reboot-n5frk-cp-b957l
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-n5frk-cp-b957l
    uid: 2ec81473-8f8b-4ee1-812d-505ebfc8255b
  resourceVersion: "6135"
  uid: 5ee4f108-838c-4bfa-b1d1-6198418a2f98
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-n5frk-cp-b957l
status:
  addresses:
  - address: reboot-n5frk-cp-b957l
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:42Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (35 of 36)'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:42Z"
    message: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started
      && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (35 of 36)
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:42:44Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:42:43Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:42:44Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:42:41Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-n5frk
  creationTimestamp: "2026-12-25T19:42:55Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/deployment-name: reboot-n5frk-md
    cluster.x-k8s.io/set-name: reboot-n5frk-md-nzmzp
    machine-template-hash: 3508352463-nzmzp
  name: reboot-n5frk-md-nzmzp-5vlkc
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-n5frk-md-nzmzp-5vlkc
    uid: 5eb63e92-c7b2-4602-953e-c4fb0d96a8a4
  resourceVersion: "6164"
  uid: fd95e92e-c685-4010-8b6e-272fdb9ae6c5
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForControlPlaneInitialized
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T19:42:38Z"
  generation: 1
  name: reboot-n5frk
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-n5frk
    uid: 4ebd0386-670e-416e-82d5-de3f68195293
  resourceVersion: "5900"
  uid: d49e1a39-f97c-466a-aa12-b5770c473140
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
firstTimestamp: "2026-12-25T19:42:55Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: reboot-n5frk-md-nzmzp
  namespace: reboot-n5frk
  resourceVersion: "5931"
  uid: 7f03f88e-1fd8-49fe-babe-7861add5c967
kind: Event
lastTimestamp: "2026-12-25T19:42:55Z"
message: Created Machine "reboot-n5frk-md-nzmzp-5vlkc"
metadata:
  creationTimestamp: "2026-12-25T19:42:55Z"
  name: reboot-n5frk-md-nzmzp.18f496a26c1982eb
  namespace: reboot-n5frk
  resourceVersion: "6148"
  uid: a772a235-cc0f-4da4-bb8a-78b27cb5869a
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
firstTimestamp: "2026-12-25T19:42:39Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: reboot-n5frk-md
  namespace: reboot-n5frk
  resourceVersion: "5897"
  uid: f3a9c63b-2cc8-4039-9d81-10c0c2ba0b62
kind: Event
lastTimestamp: "2026-12-25T19:42:39Z"
message: Created MachineSet reboot-n5frk/reboot-n5frk-md-nzmzp with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:42:39Z"
  name: reboot-n5frk-md.18f4969ebbe0c5a0
  namespace: reboot-n5frk
  resourceVersion: "5914"
  uid: 907a6e91-eb48-4cdd-bbfb-fdce729940c3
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
firstTimestamp: "2026-12-25T19:42:39Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-n5frk
  namespace: reboot-n5frk
  resourceVersion: "5881"
  uid: 4ebd0386-670e-416e-82d5-de3f68195293
kind: Event
lastTimestamp: "2026-12-25T19:42:39Z"
message: Cluster reboot-n5frk is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:42:39Z"
  name: reboot-n5frk.18f4969e9a95a20b
  namespace: reboot-n5frk
  resourceVersion: "5898"
  uid: a8bac2b6-7661-43cc-86ad-940f5e2dbf9d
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
firstTimestamp: "2026-12-25T19:42:40Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-n5frk
  namespace: reboot-n5frk
  resourceVersion: "5923"
  uid: 4ebd0386-670e-416e-82d5-de3f68195293
kind: Event
lastTimestamp: "2026-12-25T19:42:40Z"
message: Cluster reboot-n5frk InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:42:40Z"
  name: reboot-n5frk.18f4969ed396f02e
  namespace: reboot-n5frk
  resourceVersion: "5926"
  uid: 794195bb-4c8f-4037-9648-9e7ccc36f660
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
firstTimestamp: "2026-12-25T19:42:40Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-n5frk
  namespace: reboot-n5frk
  resourceVersion: "5923"
  uid: 4ebd0386-670e-416e-82d5-de3f68195293
kind: Event
lastTimestamp: "2026-12-25T19:42:40Z"
message: Cluster reboot-n5frk is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:42:40Z"
  name: reboot-n5frk.18f4969ed3a085b0
  namespace: reboot-n5frk
  resourceVersion: "5929"
  uid: 2ab48677-3463-4052-867e-11c950d218b1
reason: Provisioned
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-n5frk-cp
  name: reboot-n5frk-cp-b957l
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-n5frk-cp-b957l
    uid: 2ec81473-8f8b-4ee1-812d-505ebfc8255b
  resourceVersion: "6007"
  uid: 3385d885-893c-49d4-8e4c-daf65b008935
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
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-n5frk-cp-b957l
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:41Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:41Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:42:41Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-n5frk-md
  creationTimestamp: "2026-12-25T19:42:55Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/deployment-name: reboot-n5frk-md
    cluster.x-k8s.io/set-name: reboot-n5frk-md-nzmzp
    machine-template-hash: 3508352463-nzmzp
  name: reboot-n5frk-md-nzmzp-5vlkc
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-n5frk-md-nzmzp-5vlkc
    uid: 5eb63e92-c7b2-4602-953e-c4fb0d96a8a4
  resourceVersion: "6166"
  uid: f0669b72-23d1-412d-86ed-bfd115f72833
spec:
  joinConfiguration:
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:55Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:55Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: DataSecretAvailable
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:42:39Z"
  generation: 1
  name: reboot-n5frk-md
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-n5frk
    uid: 4ebd0386-670e-416e-82d5-de3f68195293
  resourceVersion: "5910"
  uid: 67ba9b87-b6b0-49b1-a486-db62cad555c7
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
  creationTimestamp: "2026-12-25T19:42:38Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-cp
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-n5frk
    uid: 4ebd0386-670e-416e-82d5-de3f68195293
  resourceVersion: "6138"
  uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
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
        name: reboot-n5frk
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
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Control plane not yet initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:42:42Z"
    message: |-
      * Machine reboot-n5frk-cp-b957l:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:41Z"
        reason: WaitingForKubeadmInit
        severity: Info
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T19:42:41Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:42:41Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:42:43Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Resized
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-n5frk,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T19:42:41Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-n5frk-cp
  name: reboot-n5frk-cp-b957l
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-n5frk-cp
    uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
  resourceVersion: "6137"
  uid: 2ec81473-8f8b-4ee1-812d-505ebfc8255b
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-n5frk-cp-b957l
    dataSecretName: reboot-n5frk-cp-b957l
  clusterName: reboot-n5frk
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-n5frk-cp-b957l
  providerID: docker:////reboot-n5frk-cp-b957l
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
  - address: reboot-n5frk-cp-b957l
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: |-
      * InfrastructureReady:
        * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
      * NodeHealthy: Waiting for Cluster control plane to be initialized
      * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
      * Control plane components: Waiting for Cluster control plane to be initialized
      * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (35 of 36)'
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:42:41Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:42Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:42:53Z"
        message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo
          started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
          --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
          ] (35 of 36)'
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:42:41Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:42:44Z"
  observedGeneration: 2
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:42:55Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/deployment-name: reboot-n5frk-md
    cluster.x-k8s.io/set-name: reboot-n5frk-md-nzmzp
    machine-template-hash: 3508352463-nzmzp
  name: reboot-n5frk-md-nzmzp-5vlkc
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: reboot-n5frk-md-nzmzp
    uid: 7f03f88e-1fd8-49fe-babe-7861add5c967
  resourceVersion: "6163"
  uid: 5eb63e92-c7b2-4602-953e-c4fb0d96a8a4
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-n5frk-md-nzmzp-5vlkc
  clusterName: reboot-n5frk
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-n5frk-md-nzmzp-5vlkc
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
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
    type: Ready
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:55Z"
        message: 0 of 2 completed
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:55Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:42:55Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:42:55Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  lastUpdated: "2026-12-25T19:42:55Z"
  observedGeneration: 1
  phase: Pending
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:42:39Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-md
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-n5frk
    uid: 4ebd0386-670e-416e-82d5-de3f68195293
  resourceVersion: "6174"
  uid: f3a9c63b-2cc8-4039-9d81-10c0c2ba0b62
spec:
  clusterName: reboot-n5frk
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-n5frk
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-n5frk
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-n5frk-md
      clusterName: reboot-n5frk
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-n5frk
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:40Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:42:56Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:42:55Z"
    message: |-
      * Machine reboot-n5frk-cp-b957l:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
      * Machine reboot-n5frk-md-nzmzp-5vlkc:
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
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:39Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T19:42:56Z"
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
  selector: cluster.x-k8s.io/cluster-name=reboot-n5frk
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
  creationTimestamp: "2026-12-25T19:42:39Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
    cluster.x-k8s.io/deployment-name: reboot-n5frk-md
    machine-template-hash: 3508352463-nzmzp
  name: reboot-n5frk-md-nzmzp
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: reboot-n5frk-md
    uid: f3a9c63b-2cc8-4039-9d81-10c0c2ba0b62
  resourceVersion: "6171"
  uid: 7f03f88e-1fd8-49fe-babe-7861add5c967
spec:
  clusterName: reboot-n5frk
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-n5frk
      machine-template-hash: 3508352463-nzmzp
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-n5frk
        machine-template-hash: 3508352463-nzmzp
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-n5frk-md
      clusterName: reboot-n5frk
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-n5frk
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:42:56Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:42:56Z"
    message: |-
      * Machine reboot-n5frk-md-nzmzp-5vlkc:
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
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:42:39Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T19:42:56Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:42:56Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:42:56Z"
        message: 0 of 1 completed
        reason: WaitingForControlPlaneAvailable @ Machine/reboot-n5frk-md-nzmzp-5vlkc
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:42:39Z"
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
  selector: cluster.x-k8s.io/cluster-name=reboot-n5frk,machine-template-hash=3508352463-nzmzp
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-ca
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-n5frk-cp
    uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
  resourceVersion: "5960"
  uid: 18c58ca9-4ecf-4f2e-9b28-af6070b25607
reduced:
  hash: sha256:40818e2dffc16608cef748271580c9415ab98d8ece397056569d418c085834c3
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:42:39Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-n5frk-cloud-provider
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-n5frk-cloud-provider
    uid: b598b77a-5e61-41be-ba14-5e0266e5f21b
  resourceVersion: "5905"
  uid: e7c04e01-0d7c-4f29-8202-b30686b9d06e
reduced:
  hash: sha256:1932d3e5c9aaf290b1b66b5f201a3a920abecdb7c942a2f949f4a61c16b7cf8f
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
        cluster: reboot-n5frk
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
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-cp-b957l
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-n5frk-cp-b957l
    uid: 3385d885-893c-49d4-8e4c-daf65b008935
  resourceVersion: "5986"
  uid: e0f2ba9e-479d-4103-8d41-c3e1d5a20ad0
reduced:
  hash: sha256:164621731ee8d2e2297db5c269fb6d41d9f3dc62920a111f474ad3e211297390
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-etcd
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-n5frk-cp
    uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
  resourceVersion: "5963"
  uid: 2b03df4a-a7fd-436a-a8e2-301277a778a4
reduced:
  hash: sha256:914e7c547fc9c5e64e896a89238ae0a2eef92a13c1c004295c396fa686aef3f6
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-kubeconfig
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-n5frk-cp
    uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
  resourceVersion: "5965"
  uid: 33db6a51-a6c0-437b-aa9b-b81d26beb45e
reduced:
  hash: sha256:1732a734abd883d601e767d6d1ea8ed13fe69b846b77cf2b696c072adda617bc
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-proxy
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-n5frk-cp
    uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
  resourceVersion: "5962"
  uid: 7f1c05e2-bca6-40a6-94a7-5cc921b5e4b4
reduced:
  hash: sha256:892cb98b5fc40b57d39070343e92162cf383d7d7a42f65f948292e29c856e125
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:42:41Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-n5frk
  name: reboot-n5frk-sa
  namespace: reboot-n5frk
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-n5frk-cp
    uid: 5afc48aa-e415-4562-aa2b-a34ef399e30a
  resourceVersion: "5961"
  uid: 88276786-61e8-46ec-9569-5761e90513cd
reduced:
  hash: sha256:0443415e0e641636f85b45a5219a02f2ce8c93d97a81de7df58d927170cbe92b
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
