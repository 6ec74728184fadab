---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T19:34:12Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: reboot-c825h
    seatrial.dev/cluster: reboot-c825h
  name: reboot-c825h
  namespace: reboot-c825h
  resourceVersion: "3459"
  uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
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
    name: reboot-c825h-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: reboot-c825h
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:35:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:34:44Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T19:34:14Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:34:45Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T19:35:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:34:30Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:34:56Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T19:35:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:34:12Z"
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
      - lastTransitionTime: "2026-12-25T19:34:57Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:45Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T19:34:57Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T19:34:14Z"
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
  creationTimestamp: "2026-12-25T19:34:12Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-c825h-cloud-provider
  namespace: reboot-c825h
  resourceVersion: "3369"
  uid: 03ad17f7-481e-421f-b2e6-be24527c5287
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: reboot-c825h
  resources:
  - kind: Secret
    name: reboot-c825h-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:46Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:47Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T19:34:12Z"
  generation: 3
  name: reboot-c825h
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-c825h-cloud-provider
    uid: 03ad17f7-481e-421f-b2e6-be24527c5287
  resourceVersion: "3365"
  uid: 383c76a4-25a3-4223-86be-1fe1dccdacae
spec:
  bindings:
  - clusterResourceSetName: reboot-c825h-cloud-provider
    resources:
    - applied: true
      hash: sha256:a720bbbb62b12ba096802e48e25eeb76397610eda1ee07e703167d67343d2ca2
      kind: Secret
      lastAppliedTime: "2026-12-25T19:34:46Z"
      name: reboot-c825h-cloud-provider
  clusterName: reboot-c825h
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
  creationTimestamp: "2026-12-25T19:34:12Z"
  name: kube-root-ca.crt
  namespace: reboot-c825h
  resourceVersion: "3017"
  uid: a7e82580-b9e2-4790-95b7-6f3cc8dae445
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T19:34:12Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-c825h
    uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
  resourceVersion: "3076"
  uid: 2005da36-1492-4a02-a763-a0fdfee6214a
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
  - lastTransitionTime: "2026-12-25T19:34:14Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:14Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:14Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:14Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-c825h
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T19:34:15Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-c825h-cp
  name: reboot-c825h-cp-5p9k2
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-c825h-cp-5p9k2
    uid: a22c8de3-5404-435e-8adc-ad0d91356ea9
  resourceVersion: "3328"
  uid: 7a85e7fc-cf14-4ef0-9b3f-913e9dca6430
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-c825h-cp-5p9k2
status:
  addresses:
  - address: reboot-c825h-cp-5p9k2
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:43Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:43Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:34:18Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:34:17Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:34:18Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:34:16Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-c825h
  creationTimestamp: "2026-12-25T19:34:29Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/deployment-name: reboot-c825h-md
    cluster.x-k8s.io/set-name: reboot-c825h-md-djrnf
    machine-template-hash: 3536005451-djrnf
  name: reboot-c825h-md-djrnf-vsc6z
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-c825h-md-djrnf-vsc6z
    uid: 72743ba6-0bc3-44ac-88fc-50cf566d4069
  resourceVersion: "3427"
  uid: a4492f29-28a2-4d35-957a-347195e4c30a
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////reboot-c825h-md-djrnf-vsc6z
status:
  addresses:
  - address: reboot-c825h-md-djrnf-vsc6z
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T19:34:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T19:34:48Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T19:34:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T19:34:29Z"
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
  creationTimestamp: "2026-12-25T19:34:12Z"
  generation: 1
  name: reboot-c825h
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-c825h
    uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
  resourceVersion: "3042"
  uid: d305c4e3-0f7c-4d8f-a545-206b79882b63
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
firstTimestamp: "2026-12-25T19:34:54Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-c825h-cp-5p9k2
  namespace: reboot-c825h
  resourceVersion: "3358"
  uid: a22c8de3-5404-435e-8adc-ad0d91356ea9
kind: Event
lastTimestamp: "2026-12-25T19:34:54Z"
message: reboot-c825h-cp-5p9k2
metadata:
  creationTimestamp: "2026-12-25T19:34:54Z"
  name: reboot-c825h-cp-5p9k2.18f496325ac04f92
  namespace: reboot-c825h
  resourceVersion: "3420"
  uid: dad62a93-deff-4756-afee-ad77c76b6831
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
firstTimestamp: "2026-12-25T19:34:56Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: reboot-c825h-md-djrnf-vsc6z
  namespace: reboot-c825h
  resourceVersion: "3428"
  uid: 72743ba6-0bc3-44ac-88fc-50cf566d4069
kind: Event
lastTimestamp: "2026-12-25T19:34:56Z"
message: reboot-c825h-md-djrnf-vsc6z
metadata:
  creationTimestamp: "2026-12-25T19:34:56Z"
  name: reboot-c825h-md-djrnf-vsc6z.18f49632d112f0cd
  namespace: reboot-c825h
  resourceVersion: "3434"
  uid: a8509950-6da7-4c77-a9cd-04712796fc15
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
firstTimestamp: "2026-12-25T19:34:29Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: reboot-c825h-md-djrnf
  namespace: reboot-c825h
  resourceVersion: "3066"
  uid: f4acc3a3-b7f9-4fe3-a13b-3a0d1e4e4c60
kind: Event
lastTimestamp: "2026-12-25T19:34:29Z"
message: Created Machine "reboot-c825h-md-djrnf-vsc6z"
metadata:
  creationTimestamp: "2026-12-25T19:34:29Z"
  name: reboot-c825h-md-djrnf.18f4962c9232fa42
  namespace: reboot-c825h
  resourceVersion: "3287"
  uid: 1ff0b77d-76b8-4597-8e54-9837f46ac658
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
firstTimestamp: "2026-12-25T19:34:13Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: reboot-c825h-md
  namespace: reboot-c825h
  resourceVersion: "3040"
  uid: 99d11155-1c89-40a1-aa9c-c24f39adb885
kind: Event
lastTimestamp: "2026-12-25T19:34:13Z"
message: Created MachineSet reboot-c825h/reboot-c825h-md-djrnf with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T19:34:13Z"
  name: reboot-c825h-md.18f49628deb1ce2f
  namespace: reboot-c825h
  resourceVersion: "3056"
  uid: 8c9e500a-927b-416a-911e-8531ef9747c1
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
firstTimestamp: "2026-12-25T19:34:12Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-c825h
  namespace: reboot-c825h
  resourceVersion: "3022"
  uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
kind: Event
lastTimestamp: "2026-12-25T19:34:12Z"
message: Cluster reboot-c825h is Provisioning
metadata:
  creationTimestamp: "2026-12-25T19:34:12Z"
  name: reboot-c825h.18f49628a01ccfe4
  namespace: reboot-c825h
  resourceVersion: "3029"
  uid: e4bf1cc7-f140-456d-92af-10fe7bb8cd48
reason: Provisioning
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: v1
count: 2
eventTime: null
firstTimestamp: "2026-12-25T19:34:14Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-c825h
  namespace: reboot-c825h
  resourceVersion: "3074"
  uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
kind: Event
lastTimestamp: "2026-12-25T19:34:14Z"
message: Cluster reboot-c825h InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T19:34:14Z"
  name: reboot-c825h.18f4962917536be2
  namespace: reboot-c825h
  resourceVersion: "3081"
  uid: f9b26647-3a17-4694-adef-7c14714be94f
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
firstTimestamp: "2026-12-25T19:34:14Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-c825h
  namespace: reboot-c825h
  resourceVersion: "3074"
  uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
kind: Event
lastTimestamp: "2026-12-25T19:34:14Z"
message: Cluster reboot-c825h is Provisioned
metadata:
  creationTimestamp: "2026-12-25T19:34:14Z"
  name: reboot-c825h.18f49629175a11f1
  namespace: reboot-c825h
  resourceVersion: "3083"
  uid: 7600718a-360c-48e4-a59a-1f6eafac6308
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
firstTimestamp: "2026-12-25T19:34:45Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: reboot-c825h
  namespace: reboot-c825h
  resourceVersion: "3337"
  uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
kind: Event
lastTimestamp: "2026-12-25T19:34:45Z"
message: Cluster reboot-c825h ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T19:34:45Z"
  name: reboot-c825h.18f4963035cbc3d3
  namespace: reboot-c825h
  resourceVersion: "3344"
  uid: 7040d02b-4ef2-4647-b18a-3be3d266923c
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
    machine.cluster.x-k8s.io/certificates-expiry: "2027-12-25T19:34:27Z"
  creationTimestamp: "2026-12-25T19:34:15Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-c825h-cp
  name: reboot-c825h-cp-5p9k2
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-c825h-cp-5p9k2
    uid: a22c8de3-5404-435e-8adc-ad0d91356ea9
  resourceVersion: "3437"
  uid: 46aa23c4-3c3a-4e52-a5e6-5acf8327648b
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
  - lastTransitionTime: "2026-12-25T19:34:16Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:15Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:34:16Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:34:15Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-c825h-cp-5p9k2
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:16Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:15Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:34:16Z"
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
    cluster.x-k8s.io/cloned-from-name: reboot-c825h-md
  creationTimestamp: "2026-12-25T19:34:29Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/deployment-name: reboot-c825h-md
    cluster.x-k8s.io/set-name: reboot-c825h-md-djrnf
    machine-template-hash: 3536005451-djrnf
  name: reboot-c825h-md-djrnf-vsc6z
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: reboot-c825h-md-djrnf-vsc6z
    uid: 72743ba6-0bc3-44ac-88fc-50cf566d4069
  resourceVersion: "3363"
  uid: c7239b82-06a5-4dc5-b25a-286d72ef4ae3
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:559c53cbd57b647aaa4807c9e61453c81d58c8ce0fb4231c6177646a39994e8c
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:46Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:45Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:34:46Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T19:34:29Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: reboot-c825h-md-djrnf-vsc6z
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:46Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:45Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:34:46Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T19:34:12Z"
  generation: 1
  name: reboot-c825h-md
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-c825h
    uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
  resourceVersion: "3048"
  uid: b8c48299-ef31-4df5-a557-3ee8bd5cb21a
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
  creationTimestamp: "2026-12-25T19:34:12Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-cp
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-c825h
    uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
  resourceVersion: "3445"
  uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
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
        name: reboot-c825h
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
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:34:15Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T19:34:44Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:34:16Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:34:57Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:57Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:44Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:34:15Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2026-12-25T19:34:16Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:34:17Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:34:57Z"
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
  selector: cluster.x-k8s.io/cluster-name=reboot-c825h,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T19:34:15Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: reboot-c825h-cp
  name: reboot-c825h-cp-5p9k2
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-c825h-cp
    uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
  resourceVersion: "3476"
  uid: a22c8de3-5404-435e-8adc-ad0d91356ea9
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-c825h-cp-5p9k2
    dataSecretName: reboot-c825h-cp-5p9k2
  clusterName: reboot-c825h
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-c825h-cp-5p9k2
  providerID: docker:////reboot-c825h-cp-5p9k2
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
  - address: reboot-c825h-cp-5p9k2
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2027-12-25T19:34:27Z"
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:16Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:34:16Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:34:43Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:34:54Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:34:52Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T19:34:15Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:34:15Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:34:15Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:16Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2026-12-25T19:34:16Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2026-12-25T19:34:43Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:34:54Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:34:54Z"
  nodeInfo:
    architecture: amd64
    bootID: ab960e7f-d5f0-4fcc-b1cf-d2885865763b
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 6f0a0f94a2204a9a97511170b0f73240
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 6f0a0f94a2204a9a97511170b0f73240
  nodeRef:
    name: reboot-c825h-cp-5p9k2
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T19:34:29Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/deployment-name: reboot-c825h-md
    cluster.x-k8s.io/set-name: reboot-c825h-md-djrnf
    machine-template-hash: 3536005451-djrnf
  name: reboot-c825h-md-djrnf-vsc6z
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: reboot-c825h-md-djrnf
    uid: f4acc3a3-b7f9-4fe3-a13b-3a0d1e4e4c60
  resourceVersion: "3449"
  uid: 72743ba6-0bc3-44ac-88fc-50cf566d4069
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: reboot-c825h-md-djrnf-vsc6z
    dataSecretName: reboot-c825h-md-djrnf-vsc6z
  clusterName: reboot-c825h
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: reboot-c825h-md-djrnf-vsc6z
  providerID: docker:////reboot-c825h-md-djrnf-vsc6z
  version: v1.34.3
status:
  addresses:
  - address: reboot-c825h-md-djrnf-vsc6z
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:59Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:34:59Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T19:34:29Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T19:34:46Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T19:34:55Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T19:34:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T19:34:59Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2026-12-25T19:34:29Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T19:34:29Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:34:29Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:46Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:46Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T19:34:55Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T19:34:59Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T19:34:56Z"
  nodeInfo:
    architecture: amd64
    bootID: 056d2ef1-edb4-4f80-9574-93a640fb4239
    containerRuntimeVersion: containerd://1.6.20
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: ff424134416d4eaf8b3785ba82d22714
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: ff424134416d4eaf8b3785ba82d22714
  nodeRef:
    name: reboot-c825h-md-djrnf-vsc6z
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T19:34:12Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-md
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: reboot-c825h
    uid: 9398401b-a25c-4af9-8b82-fcf28d0ad82b
  resourceVersion: "3457"
  uid: 99d11155-1c89-40a1-aa9c-c24f39adb885
spec:
  clusterName: reboot-c825h
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-c825h
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-c825h
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-c825h-md
      clusterName: reboot-c825h
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-c825h
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:35:00Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:34:30Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:35:00Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:34:12Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:35:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:35:00Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T19:35:00Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-c825h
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
  creationTimestamp: "2026-12-25T19:34:13Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
    cluster.x-k8s.io/deployment-name: reboot-c825h-md
    machine-template-hash: 3536005451-djrnf
  name: reboot-c825h-md-djrnf
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: reboot-c825h-md
    uid: 99d11155-1c89-40a1-aa9c-c24f39adb885
  resourceVersion: "3451"
  uid: f4acc3a3-b7f9-4fe3-a13b-3a0d1e4e4c60
spec:
  clusterName: reboot-c825h
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: reboot-c825h
      machine-template-hash: 3536005451-djrnf
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: reboot-c825h
        machine-template-hash: 3536005451-djrnf
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: reboot-c825h-md
      clusterName: reboot-c825h
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: reboot-c825h
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T19:34:30Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T19:34:59Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T19:34:13Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2026-12-25T19:34:59Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T19:34:30Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T19:34:47Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T19:34:59Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=reboot-c825h,machine-template-hash=3536005451-djrnf
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-ca
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-c825h-cp
    uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
  resourceVersion: "3102"
  uid: 032b5a4a-d174-4163-98ac-49d41aec61b8
reduced:
  hash: sha256:d6b2979c278369114a104899ddcd7de97904f4a0b8f0d5eb9055daf620be5211
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:12Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: reboot-c825h-cloud-provider
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: reboot-c825h-cloud-provider
    uid: 03ad17f7-481e-421f-b2e6-be24527c5287
  resourceVersion: "3041"
  uid: 8ffdea80-752f-4e90-83b8-2e041a06dd82
reduced:
  hash: sha256:4e299b96c36686a9e08520f537930d1498411784118bd731cafc92b2f058974d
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
        cluster: reboot-c825h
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
  creationTimestamp: "2026-12-25T19:34:16Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-cp-5p9k2
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-c825h-cp-5p9k2
    uid: 46aa23c4-3c3a-4e52-a5e6-5acf8327648b
  resourceVersion: "3126"
  uid: c396f445-1a73-4f77-b146-e965b4f7e5c3
reduced:
  hash: sha256:f649011d84b55095932ff24811258cd85b466b669a9ac81e5f527bb6a3539646
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-etcd
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-c825h-cp
    uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
  resourceVersion: "3105"
  uid: 0cec8f21-8f4c-4052-a868-b1d1031ec777
reduced:
  hash: sha256:1bb1983d74d61719671134acce6dfa0c441948d158bf840304556413109d7502
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-kubeconfig
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-c825h-cp
    uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
  resourceVersion: "3106"
  uid: 14fd8d68-e5aa-4758-a6e7-ec2e4b99bafa
reduced:
  hash: sha256:b7891743d68ef1e120d98dc2be5ebe15dddd9e7177a455f6f4403adfae901024
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:46Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-md-djrnf-vsc6z
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: reboot-c825h-md-djrnf-vsc6z
    uid: c7239b82-06a5-4dc5-b25a-286d72ef4ae3
  resourceVersion: "3351"
  uid: 93a9e050-d797-4938-80d9-8a2d7836c1f6
reduced:
  hash: sha256:68f80846f714e36e3f06216c45a708dda54694141362c24a63f95251309c31d5
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-proxy
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-c825h-cp
    uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
  resourceVersion: "3104"
  uid: c3b3b49a-857d-47b0-93eb-ad895b589f87
reduced:
  hash: sha256:afa2d701c4e3b8bdad921ce915a96b0009d85665ef8e4ddb9a21e13df19bbb97
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T19:34:15Z"
  labels:
    cluster.x-k8s.io/cluster-name: reboot-c825h
  name: reboot-c825h-sa
  namespace: reboot-c825h
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: reboot-c825h-cp
    uid: f5c5c82f-387b-45e3-a4d4-4ecba92d6984
  resourceVersion: "3103"
  uid: 6be321b5-85f6-45f5-872a-632087ce14b3
reduced:
  hash: sha256:e081f869d315237c2e0be0df0d1e0a88e208756270dbdc0f850d4df3eb2cf767
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
