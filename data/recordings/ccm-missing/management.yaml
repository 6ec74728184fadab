---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T14:24:15Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: smoke-h5cvv
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  resourceVersion: "1184"
  uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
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
    name: smoke-h5cvv-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: smoke-h5cvv
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment smoke-h5cvv-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:24:48Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:24:52Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: '* MachineDeployment smoke-h5cvv-md: 0 available replicas, at least 1
      required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:24:34Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:24:52Z"
    message: |-
      * Machine smoke-h5cvv-cp-t9nzs:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T14:25:01Z"
    message: |-
      * Machine smoke-h5cvv-md-m9sds-gwmx6:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-md-m9sds-gwmx6 to exist
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:24:15Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:24:16Z"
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
      - lastTransitionTime: "2026-12-25T14:24:16Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:52Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T14:24:16Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T14:24:17Z"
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
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIILiEFAvsUqvwwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxNDE4MjhaFw0zNjEyMjIxNDIzMjhaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQDHIvyf4EzAWorhFjVcHGYkAzCrFLP5R77jrC9S0CZJ4ikjdaNZBA03YUNl
    nyg+HsnFLiiDSaba/jRXpsATqjAmY0gMnfFkx4En/tcZfG+VEfIq1bBubDTQuAQ2
    00PG8pD4PHyZMnlVLOMvoQn4oBnyecmD99SDzrU6MhjkdTnXhm+54da24h4l2B8P
    t0cjpRAmUoSNx+AfdIV1vTxOloSRLAEn2vTEvciZU/jlGKApZ+y7SohUGTceRRmk
    0MAekLVpEg0vWLdtpuPai/PLEM9id4X4UItOR+0vHLlOwIMGSVPQWLCAqtC6q24P
    ugxjLzHONOrUxRtNzTvxJsWWVwKrAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQizA/DClsybNYqhB+x4Ny3DPnj5DAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQCaEnFp0PqM
    0E9wvAEwUF4fKA8cqKzRlvdHXh3A/3otigRocsCL9feprZUg2rsKTh+92AMoYF+Y
    pKJZt3YBH2l+rKAkrHVDdS2B+ePT1G72KfN07Gbf5ilNx1RR1Cv9QjQwEkNXW1HK
    yJjOcm1PzkFR5RTEIvH40fE6pZFLFacx0AgEvL6x+ClUP2UGIiH9pYvzFautY35u
    AV5SvK96bV2K9nUqyVDtME1LPQfW8r/UsLCIeRT9xfPETx4NI7EafRZLPI//m1Jf
    SqrYiGdAZ5HG9Gxr6IporjllxG8EYugmZdwkirGYuYf4+sts/JChz02qgL7u0LM0
    r7YYw0XgGhdv
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:24:15Z"
  name: kube-root-ca.crt
  namespace: smoke-h5cvv
  resourceVersion: "803"
  uid: 71972a29-ea2c-4e46-8b67-cfc7c68fa004
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T14:24:15Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-h5cvv
    uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
  resourceVersion: "850"
  uid: bdd2ad97-fa79-4ca6-aad9-7d711b32ed62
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
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:17Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:17Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-h5cvv
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T14:24:18Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-h5cvv-cp
  name: smoke-h5cvv-cp-t9nzs
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-h5cvv-cp-t9nzs
    uid: 72e78a96-da1a-4c43-ad84-cb92741ad35c
  resourceVersion: "1095"
  uid: 4fdf885e-4616-4be4-822a-7daadd492a9a
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-h5cvv-cp-t9nzs
status:
  addresses:
  - address: smoke-h5cvv-cp-t9nzs
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:51Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:24:51Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:24:22Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:24:20Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:24:22Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:24:19Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-h5cvv
  creationTimestamp: "2026-12-25T14:24:32Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/deployment-name: smoke-h5cvv-md
    cluster.x-k8s.io/set-name: smoke-h5cvv-md-m9sds
    machine-template-hash: 416437895-m9sds
  name: smoke-h5cvv-md-m9sds-gwmx6
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-h5cvv-md-m9sds-gwmx6
    uid: 122326d4-ea27-43ef-9ec9-0af79de66798
  resourceVersion: "1180"
  uid: c11032f2-1f12-4ab6-927e-febe4591383d
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-h5cvv-md-m9sds-gwmx6
status:
  addresses:
  - address: smoke-h5cvv-md-m9sds-gwmx6
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:25:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:25:00Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:24:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:24:55Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:24:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:24:33Z"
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
  creationTimestamp: "2026-12-25T14:24:15Z"
  generation: 1
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-h5cvv
    uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
  resourceVersion: "824"
  uid: 09a0fdcd-211a-4e28-80a3-0a6e618af03d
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
firstTimestamp: "2026-12-25T14:24:32Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: smoke-h5cvv-md-m9sds
  namespace: smoke-h5cvv
  resourceVersion: "841"
  uid: 93dfa79b-e25f-46a5-a88a-0ce3b01c0834
kind: Event
lastTimestamp: "2026-12-25T14:24:32Z"
message: Created Machine "smoke-h5cvv-md-m9sds-gwmx6"
metadata:
  creationTimestamp: "2026-12-25T14:24:32Z"
  name: smoke-h5cvv-md-m9sds.18f48542aca12eea
  namespace: smoke-h5cvv
  resourceVersion: "1051"
  uid: a8a33607-5454-4305-a354-f19d82a2ce1a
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
firstTimestamp: "2026-12-25T14:24:16Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: smoke-h5cvv-md
  namespace: smoke-h5cvv
  resourceVersion: "818"
  uid: 57d6b1b7-ea06-45d8-b2fd-662c389b24b2
kind: Event
lastTimestamp: "2026-12-25T14:24:16Z"
message: Created MachineSet smoke-h5cvv/smoke-h5cvv-md-m9sds with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T14:24:16Z"
  name: smoke-h5cvv-md.18f4853ef41f7628
  namespace: smoke-h5cvv
  resourceVersion: "831"
  uid: 849b1820-733b-482c-82f0-de4d31d3aa43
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
firstTimestamp: "2026-12-25T14:24:16Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  resourceVersion: "808"
  uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
kind: Event
lastTimestamp: "2026-12-25T14:24:16Z"
message: Cluster smoke-h5cvv is Provisioning
metadata:
  creationTimestamp: "2026-12-25T14:24:16Z"
  name: smoke-h5cvv.18f4853ed9164a2f
  namespace: smoke-h5cvv
  resourceVersion: "820"
  uid: e93b60af-d904-45fb-852c-0d216fbdf1a3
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
firstTimestamp: "2026-12-25T14:24:17Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  resourceVersion: "845"
  uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
kind: Event
lastTimestamp: "2026-12-25T14:24:17Z"
message: Cluster smoke-h5cvv InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T14:24:17Z"
  name: smoke-h5cvv.18f4853f2fe4c5c6
  namespace: smoke-h5cvv
  resourceVersion: "852"
  uid: 48633a1b-f1ee-41ba-81ff-8689838281e7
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
firstTimestamp: "2026-12-25T14:24:17Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  resourceVersion: "845"
  uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
kind: Event
lastTimestamp: "2026-12-25T14:24:17Z"
message: Cluster smoke-h5cvv is Provisioned
metadata:
  creationTimestamp: "2026-12-25T14:24:17Z"
  name: smoke-h5cvv.18f4853f2feb8cd3
  namespace: smoke-h5cvv
  resourceVersion: "853"
  uid: 715fa970-7b71-49a7-9152-15e75c34de60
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
firstTimestamp: "2026-12-25T14:24:52Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-h5cvv
  namespace: smoke-h5cvv
  resourceVersion: "1099"
  uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
kind: Event
lastTimestamp: "2026-12-25T14:24:52Z"
message: Cluster smoke-h5cvv ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T14:24:52Z"
  name: smoke-h5cvv.18f48547412315d0
  namespace: smoke-h5cvv
  resourceVersion: "1100"
  uid: edd91d19-4d51-4e78-94dc-95fe953580f4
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
  creationTimestamp: "2026-12-25T14:24:18Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-h5cvv-cp
  name: smoke-h5cvv-cp-t9nzs
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-h5cvv-cp-t9nzs
    uid: 72e78a96-da1a-4c43-ad84-cb92741ad35c
  resourceVersion: "900"
  uid: 720dd6fb-82fc-44dd-a6f1-6bb301e2be82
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
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-h5cvv-cp-t9nzs
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:19Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:24:19Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-h5cvv-md
  creationTimestamp: "2026-12-25T14:24:32Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/deployment-name: smoke-h5cvv-md
    cluster.x-k8s.io/set-name: smoke-h5cvv-md-m9sds
    machine-template-hash: 416437895-m9sds
  name: smoke-h5cvv-md-m9sds-gwmx6
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-h5cvv-md-m9sds-gwmx6
    uid: 122326d4-ea27-43ef-9ec9-0af79de66798
  resourceVersion: "1121"
  uid: a4639fd3-30f5-47f5-a392-d0c5a8fc4b9c
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:099c7ab3ac2fb150f6c5ff09fc18164ecb995dfa3557fe78c508c312a50276f0
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:53Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:24:52Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:24:53Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:24:32Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-h5cvv-md-m9sds-gwmx6
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:52Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:24:53Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T14:24:15Z"
  generation: 1
  name: smoke-h5cvv-md
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-h5cvv
    uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
  resourceVersion: "829"
  uid: b9052689-e206-4b06-98f8-66403ee3dd22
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
  creationTimestamp: "2026-12-25T14:24:15Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-cp
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-h5cvv
    uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
  resourceVersion: "1123"
  uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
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
        name: smoke-h5cvv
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
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:24:18Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:24:52Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: |-
      * Machine smoke-h5cvv-cp-t9nzs:
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: |-
      * Machine smoke-h5cvv-cp-t9nzs:
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:24:52Z"
    message: |-
      * Machine smoke-h5cvv-cp-t9nzs:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:16Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:52Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T14:24:18Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:24:19Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:24:20Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:24:16Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-h5cvv,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T14:24:18Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-h5cvv-cp
  name: smoke-h5cvv-cp-t9nzs
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-h5cvv-cp
    uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
  resourceVersion: "1115"
  uid: 72e78a96-da1a-4c43-ad84-cb92741ad35c
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-h5cvv-cp-t9nzs
    dataSecretName: smoke-h5cvv-cp-t9nzs
  clusterName: smoke-h5cvv
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-h5cvv-cp-t9nzs
  providerID: docker:////smoke-h5cvv-cp-t9nzs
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
  - address: smoke-h5cvv-cp-t9nzs
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:24:51Z"
    message: |-
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
      * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
      * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
      * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:24:51Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:24:18Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:24:19Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:19Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:24:51Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:24:48Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:24:23Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T14:24:32Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/deployment-name: smoke-h5cvv-md
    cluster.x-k8s.io/set-name: smoke-h5cvv-md-m9sds
    machine-template-hash: 416437895-m9sds
  name: smoke-h5cvv-md-m9sds-gwmx6
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: smoke-h5cvv-md-m9sds
    uid: 93dfa79b-e25f-46a5-a88a-0ce3b01c0834
  resourceVersion: "1181"
  uid: 122326d4-ea27-43ef-9ec9-0af79de66798
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-h5cvv-md-m9sds-gwmx6
    dataSecretName: smoke-h5cvv-md-m9sds-gwmx6
  clusterName: smoke-h5cvv
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-h5cvv-md-m9sds-gwmx6
  providerID: docker:////smoke-h5cvv-md-m9sds-gwmx6
  version: v1.34.3
status:
  addresses:
  - address: smoke-h5cvv-md-m9sds-gwmx6
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:25:00Z"
    message: '* NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-md-m9sds-gwmx6
      to exist'
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:24:53Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:25:00Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-md-m9sds-gwmx6
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-md-m9sds-gwmx6
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:24:32Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:53Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:53Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:25:00Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:24:57Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:24:57Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T14:24:16Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-md
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-h5cvv
    uid: 76e079ad-bc99-4e00-9329-2daa2f135a4b
  resourceVersion: "1183"
  uid: 57d6b1b7-ea06-45d8-b2fd-662c389b24b2
spec:
  clusterName: smoke-h5cvv
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-h5cvv
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-h5cvv
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-h5cvv-md
      clusterName: smoke-h5cvv
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-h5cvv
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:24:34Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:25:01Z"
    message: |-
      * Machine smoke-h5cvv-cp-t9nzs:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-cp-t9nzs to exist
      * Machine smoke-h5cvv-md-m9sds-gwmx6:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-md-m9sds-gwmx6 to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:16Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:16Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T14:24:33Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-h5cvv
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
  creationTimestamp: "2026-12-25T14:24:16Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
    cluster.x-k8s.io/deployment-name: smoke-h5cvv-md
    machine-template-hash: 416437895-m9sds
  name: smoke-h5cvv-md-m9sds
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: smoke-h5cvv-md
    uid: 57d6b1b7-ea06-45d8-b2fd-662c389b24b2
  resourceVersion: "1182"
  uid: 93dfa79b-e25f-46a5-a88a-0ce3b01c0834
spec:
  clusterName: smoke-h5cvv
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-h5cvv
      machine-template-hash: 416437895-m9sds
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-h5cvv
        machine-template-hash: 416437895-m9sds
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-h5cvv-md
      clusterName: smoke-h5cvv
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-h5cvv
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:24:33Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:25:01Z"
    message: |-
      * Machine smoke-h5cvv-md-m9sds-gwmx6:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-h5cvv-md-m9sds-gwmx6 to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:24:16Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:24:17Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:24:33Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:24:33Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:24:55Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:24:17Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-h5cvv,machine-template-hash=416437895-m9sds
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:18Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-ca
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-h5cvv-cp
    uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
  resourceVersion: "860"
  uid: 19249957-c90b-41b8-b619-8c6702434975
reduced:
  hash: sha256:370c5e83ce659b662dc8dde80ef215084a9abe42d268f6f73ab3d1062d237c66
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:19Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-cp-t9nzs
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-h5cvv-cp-t9nzs
    uid: 720dd6fb-82fc-44dd-a6f1-6bb301e2be82
  resourceVersion: "883"
  uid: 42245a46-99d8-4f35-8d43-efe6098e6426
reduced:
  hash: sha256:1bff975d0a14d283b01f9f2f8fe98ab9a4126557867d7273f35ec6bc5c3ca6e6
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:18Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-etcd
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-h5cvv-cp
    uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
  resourceVersion: "863"
  uid: e09a0af4-3b3b-44c3-a7d4-ecd488551c9e
reduced:
  hash: sha256:7062e086ef0689db6ec54dd57c2aeadbe6cc16e1870b693dba1f4ffcc8e1a5dc
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:18Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-kubeconfig
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-h5cvv-cp
    uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
  resourceVersion: "864"
  uid: 713493c7-0f24-46e7-8604-a4c7ff8239b6
reduced:
  hash: sha256:c676ba7538cc93039fbe1f90fb3d161580c1b602eb58d9723b976579ca2a38f4
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:53Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-md-m9sds-gwmx6
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-h5cvv-md-m9sds-gwmx6
    uid: a4639fd3-30f5-47f5-a392-d0c5a8fc4b9c
  resourceVersion: "1110"
  uid: 7a06657a-98a2-46eb-ab89-8f28fc7f7a16
reduced:
  hash: sha256:1d07cd6229d06140404530440f73b43ff7f505aacca5a38b8d38a6ab51dcc56d
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:18Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-proxy
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-h5cvv-cp
    uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
  resourceVersion: "862"
  uid: 387ccd98-3912-4605-86d3-99770c3061f4
reduced:
  hash: sha256:ada111bde761c29d5ed125bd49f813864fbcb6d0cce699537efc87e9812db6ee
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:24:18Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-h5cvv
  name: smoke-h5cvv-sa
  namespace: smoke-h5cvv
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-h5cvv-cp
    uid: d1583aeb-717b-4054-bcc5-c2b8e5ba2dfa
  resourceVersion: "861"
  uid: c572352b-92e1-4ec3-9ea9-079c8a3abd0e
reduced:
  hash: sha256:7d228c7b9d4cf2af44c1673938753ec4e3effde973a62b8305ee59e8fea47971
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
