---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T14:31:38Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: smoke-q8nnc
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  resourceVersion: "1082"
  uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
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
    name: smoke-q8nnc-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: smoke-q8nnc
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: |-
      * RemoteConnectionProbe: Remote connection not established yet
      * ControlPlaneAvailable: Control plane not yet initialized
      * WorkersAvailable:
        * MachineDeployment smoke-q8nnc-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: Remote connection not established yet
    observedGeneration: 1
    reason: ProbeFailed
    status: "False"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: Control plane not yet initialized
    observedGeneration: 2
    reason: NotInitialized
    status: "False"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: Control plane not yet initialized
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T14:31:43Z"
    message: '* MachineDeployment smoke-q8nnc-md: 0 available replicas, at least 1
      required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:32:03Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:31:47Z"
    message: |-
      * Machine smoke-q8nnc-cp-5jzpn:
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
  - lastTransitionTime: "2026-12-25T14:32:00Z"
    message: |-
      * Machine smoke-q8nnc-md-vdxhz-lrfjp:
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
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:31:39Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:31:40Z"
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
      - lastTransitionTime: "2026-12-25T14:31:42Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:40Z"
        message: Waiting for control plane provider to indicate the control plane
          has been initialized
        reason: WaitingForControlPlaneProviderInitialized
        severity: Info
        status: "False"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T14:31:42Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T14:31:42Z"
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
  creationTimestamp: "2026-12-25T14:31:39Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  name: smoke-q8nnc-cloud-provider
  namespace: smoke-q8nnc
  resourceVersion: "845"
  uid: 4b728578-4090-4541-adf5-18bba9258513
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: smoke-q8nnc
  resources:
  - kind: Secret
    name: smoke-q8nnc-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: Please check controller logs for errors
    observedGeneration: 1
    reason: InternalError
    status: "False"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:42Z"
        message: 'error getting client: connection to the workload cluster is down'
        reason: RemoteClusterClientFailed
        severity: Error
        status: "False"
        type: ResourcesApplied
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T14:31:41Z"
  generation: 2
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-q8nnc-cloud-provider
    uid: 4b728578-4090-4541-adf5-18bba9258513
  resourceVersion: "840"
  uid: 59dc31f0-e3bc-44fa-a72f-f1c3f7d06886
spec:
  bindings:
  - clusterResourceSetName: smoke-q8nnc-cloud-provider
  clusterName: smoke-q8nnc
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIBux+q0ofD/owDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxNDI1NTJaFw0zNjEyMjIxNDMwNTJaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQCzSLfOarxMLCX7Z/vXdc3aHENjPyDUDvpH6S+H+KLgRpPw66Ta21FrDWrg
    Pru13rg3yCvgT+X7Hdq4rJC3CXuyBQZqWAhnPdr7xs3bqpFljXQllONy59yqUJSP
    Dif44Cd19cL8Ny0Qe+7iBRMM5z1emRkeZ7zLKT3jAwre7O4lSkFf0X+a9apaEkPr
    NmONN97eDOGmz58odmPg/XN5jXrlqUaiLhGPAzkfJ4GYxM33C/+2QEuKzWy5+RpX
    ZRUqPL7n2xBfNQZjlPDM+lqEDcJm444kfJsL5VjmXTcRK5L9PGS/wu3RDCYlfgnp
    0nUc/ABpysHi7kV3FbR+A2uuycalAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBSZLiz0I7Kue/u7hOXrxxsoe9winDAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQARWJEJfym/
    qVb93S7HkfYL04X/EjV6gBTX0J0M4lBRBt8GRlBucfI/RmXIAQnM+qaceWicnseY
    pSKxFrGZwwR1+5GHtVG/xBOY5JndkQDhnByoic/DsoFH6a9e3YakWp3tmeL07fNW
    sq2Da7fdGyL2QNzC0I6padJCBzMyF0ADmBSKHRYpe6muvjahEBMVhs29IX83gRwl
    dlmrbVMB7w37Vi+3wTdixwW+6HguqBLtUCu7EsKtD0R9dKWetm8eIawbjcGhcY+3
    aUIXszmI/gKaxbgNSgD9prCdYiwgd4BmofU2kb82NlJBaYZsxpvpGicSzQszYpxN
    bCLFOPeIs57v
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:31:38Z"
  name: kube-root-ca.crt
  namespace: smoke-q8nnc
  resourceVersion: "794"
  uid: 9d7052bd-c0a9-42df-af73-cc369da475a7
---
apiVersion: v1
data:
  lock-information: '{"machineName":"smoke-q8nnc-cp-5jzpn"}'
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T14:31:46Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-lock
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-q8nnc
    uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
  resourceVersion: "890"
  uid: 9ac878c5-88e2-4f8b-93bd-71892711814f
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T14:31:38Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-q8nnc
    uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
  resourceVersion: "844"
  uid: 593df44c-f666-49a6-be66-79ed7e6db82b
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
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T14:31:39Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:42Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-q8nnc
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T14:31:45Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-q8nnc-cp
  name: smoke-q8nnc-cp-5jzpn
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-q8nnc-cp-5jzpn
    uid: b3bfff3d-a952-41a5-ab74-133bf12d3c71
  resourceVersion: "1068"
  uid: 96fa6ac8-f25d-4920-9060-b5dc27ac2a03
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-q8nnc-cp-5jzpn
status:
  addresses:
  - address: smoke-q8nnc-cp-5jzpn
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (35 of 36)'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started
      && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (35 of 36)
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:31:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:31:48Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:31:50Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:31:46Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-q8nnc
  creationTimestamp: "2026-12-25T14:31:58Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/deployment-name: smoke-q8nnc-md
    cluster.x-k8s.io/set-name: smoke-q8nnc-md-vdxhz
    machine-template-hash: 797916153-vdxhz
  name: smoke-q8nnc-md-vdxhz-lrfjp
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-q8nnc-md-vdxhz-lrfjp
    uid: 81a510ff-6e17-454c-ab56-6fee44745aa6
  resourceVersion: "1051"
  uid: b931f645-1e82-4e6b-9d9d-ffdad60285b7
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:32:01Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:32:01Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:32:01Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:32:01Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForControlPlaneInitialized
    status: "False"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:32:01Z"
    message: ""
    observedGeneration: 1
    reason: WaitingForContainer
    status: "False"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:32:00Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2026-12-25T14:31:39Z"
  generation: 1
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-q8nnc
    uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
  resourceVersion: "827"
  uid: d051ec81-2ba8-4373-8f7f-b867217ee985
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
firstTimestamp: "2026-12-25T14:31:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: smoke-q8nnc-md-vdxhz
  namespace: smoke-q8nnc
  resourceVersion: "860"
  uid: 14943781-ed0f-44c2-8119-fa346859afc8
kind: Event
lastTimestamp: "2026-12-25T14:31:59Z"
message: Created Machine "smoke-q8nnc-md-vdxhz-lrfjp"
metadata:
  creationTimestamp: "2026-12-25T14:31:59Z"
  name: smoke-q8nnc-md-vdxhz.18f485aaa1af9f01
  namespace: smoke-q8nnc
  resourceVersion: "1018"
  uid: d31a5ad9-6412-4383-8e28-82d141acedc2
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
firstTimestamp: "2026-12-25T14:31:42Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: smoke-q8nnc-md
  namespace: smoke-q8nnc
  resourceVersion: "814"
  uid: 5fc8bf37-d4a4-49b1-8547-251731896715
kind: Event
lastTimestamp: "2026-12-25T14:31:42Z"
message: Created MachineSet smoke-q8nnc/smoke-q8nnc-md-vdxhz with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T14:31:42Z"
  name: smoke-q8nnc-md.18f485a6baaa1839
  namespace: smoke-q8nnc
  resourceVersion: "847"
  uid: 38bdf894-5f62-4bab-ba7a-5933bce59230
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
firstTimestamp: "2026-12-25T14:31:40Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  resourceVersion: "801"
  uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
kind: Event
lastTimestamp: "2026-12-25T14:31:40Z"
message: Cluster smoke-q8nnc is Provisioning
metadata:
  creationTimestamp: "2026-12-25T14:31:41Z"
  name: smoke-q8nnc.18f485a65a41c806
  namespace: smoke-q8nnc
  resourceVersion: "824"
  uid: 2be23d3e-1b12-433a-abc1-c7e50c5d33e6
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
firstTimestamp: "2026-12-25T14:31:42Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  resourceVersion: "846"
  uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
kind: Event
lastTimestamp: "2026-12-25T14:31:42Z"
message: Cluster smoke-q8nnc InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T14:31:42Z"
  name: smoke-q8nnc.18f485a6c04047f9
  namespace: smoke-q8nnc
  resourceVersion: "853"
  uid: ba5bfef5-7b6f-4804-8537-f28f81efeeab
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
firstTimestamp: "2026-12-25T14:31:42Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-q8nnc
  namespace: smoke-q8nnc
  resourceVersion: "846"
  uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
kind: Event
lastTimestamp: "2026-12-25T14:31:42Z"
message: Cluster smoke-q8nnc is Provisioned
metadata:
  creationTimestamp: "2026-12-25T14:31:42Z"
  name: smoke-q8nnc.18f485a6c04f5156
  namespace: smoke-q8nnc
  resourceVersion: "856"
  uid: 94bdf111-1ea6-446e-b3cf-401373d9db3b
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
  creationTimestamp: "2026-12-25T14:31:45Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-q8nnc-cp
  name: smoke-q8nnc-cp-5jzpn
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-q8nnc-cp-5jzpn
    uid: b3bfff3d-a952-41a5-ab74-133bf12d3c71
  resourceVersion: "914"
  uid: ef391e56-3e53-44c1-86e4-68a0028b417b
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
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-q8nnc-cp-5jzpn
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:46Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:46Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:31:46Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-q8nnc-md
  creationTimestamp: "2026-12-25T14:31:58Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/deployment-name: smoke-q8nnc-md
    cluster.x-k8s.io/set-name: smoke-q8nnc-md-vdxhz
    machine-template-hash: 797916153-vdxhz
  name: smoke-q8nnc-md-vdxhz-lrfjp
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-q8nnc-md-vdxhz-lrfjp
    uid: 81a510ff-6e17-454c-ab56-6fee44745aa6
  resourceVersion: "1042"
  uid: 9aa886be-ab84-4e68-bd38-b26911810dd3
spec:
  joinConfiguration:
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:59Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:59Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: DataSecretAvailable
  observedGeneration: 1
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T14:31:39Z"
  generation: 1
  name: smoke-q8nnc-md
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-q8nnc
    uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
  resourceVersion: "834"
  uid: 0ec260ff-5132-457b-b860-701d81a4bc24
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
  creationTimestamp: "2026-12-25T14:31:39Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-cp
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-q8nnc
    uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
  resourceVersion: "1079"
  uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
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
        name: smoke-q8nnc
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
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: Control plane not yet initialized
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:31:44Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: ""
    observedGeneration: 1
    reason: NotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:31:47Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:31:47Z"
    message: |-
      * Machine smoke-q8nnc-cp-5jzpn:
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
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:31:40Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:31:41Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:41Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:44Z"
        reason: WaitingForKubeadmInit
        severity: Info
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T14:31:44Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:31:47Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:31:47Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:31:41Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-q8nnc,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T14:31:45Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-q8nnc-cp
  name: smoke-q8nnc-cp-5jzpn
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-q8nnc-cp
    uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
  resourceVersion: "1075"
  uid: b3bfff3d-a952-41a5-ab74-133bf12d3c71
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-q8nnc-cp-5jzpn
    dataSecretName: smoke-q8nnc-cp-5jzpn
  clusterName: smoke-q8nnc
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-q8nnc-cp-5jzpn
  providerID: docker:////smoke-q8nnc-cp-5jzpn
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
  - address: smoke-q8nnc-cp-5jzpn
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:31:46Z"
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
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (35 of 36)'
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:31:45Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:31:46Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:46Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:46Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:32:03Z"
        message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo
          started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
          --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
          ] (35 of 36)'
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:31:46Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:31:51Z"
  observedGeneration: 2
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T14:31:58Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/deployment-name: smoke-q8nnc-md
    cluster.x-k8s.io/set-name: smoke-q8nnc-md-vdxhz
    machine-template-hash: 797916153-vdxhz
  name: smoke-q8nnc-md-vdxhz-lrfjp
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: smoke-q8nnc-md-vdxhz
    uid: 14943781-ed0f-44c2-8119-fa346859afc8
  resourceVersion: "1056"
  uid: 81a510ff-6e17-454c-ab56-6fee44745aa6
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-q8nnc-md-vdxhz-lrfjp
  clusterName: smoke-q8nnc
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-q8nnc-md-vdxhz-lrfjp
  version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: ""
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:31:59Z"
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
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: |-
      * DataSecretAvailable: Waiting for Cluster control plane to be initialized
      * CertificatesAvailable: Condition not yet reported
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: |-
      * CGroupsReady: WaitingForContainer
      * ContainerProvisioned: WaitingForControlPlaneInitialized
      * PreLoadedImagesReady: WaitingForContainer
      * BootstrapCompleted: WaitingForContainer
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: Waiting for Cluster control plane to be initialized
    observedGeneration: 1
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: ""
    observedGeneration: 1
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:32:02Z"
        message: 0 of 2 completed
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:32:00Z"
        reason: WaitingForControlPlaneAvailable
        severity: Info
        status: "False"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:32:02Z"
        message: |-
          * CGroupsReady: WaitingForContainer
          * ContainerProvisioned: WaitingForControlPlaneInitialized
          * PreLoadedImagesReady: WaitingForContainer
          * BootstrapCompleted: WaitingForContainer
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:31:59Z"
        reason: WaitingForNodeRef
        severity: Info
        status: "False"
        type: NodeHealthy
  lastUpdated: "2026-12-25T14:31:59Z"
  observedGeneration: 1
  phase: Pending
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T14:31:39Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-md
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-q8nnc
    uid: 8053b13e-04ab-4d98-935f-509eaf2954bd
  resourceVersion: "1081"
  uid: 5fc8bf37-d4a4-49b1-8547-251731896715
spec:
  clusterName: smoke-q8nnc
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-q8nnc
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-q8nnc
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-q8nnc-md
      clusterName: smoke-q8nnc
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-q8nnc
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:43Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:32:02Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:31:59Z"
    message: |-
      * Machine smoke-q8nnc-cp-5jzpn:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm init --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (35 of 36)
        * NodeHealthy: Waiting for Cluster control plane to be initialized
        * NodeKubeadmLabelsAndTaintsSet: Waiting for Cluster control plane to be initialized
        * Control plane components: Waiting for Cluster control plane to be initialized
        * EtcdMemberHealthy: Waiting for Cluster control plane to be initialized
      * Machine smoke-q8nnc-md-vdxhz-lrfjp:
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
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:31:39Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:31:42Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:31:42Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T14:32:01Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-q8nnc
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
  creationTimestamp: "2026-12-25T14:31:42Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
    cluster.x-k8s.io/deployment-name: smoke-q8nnc-md
    machine-template-hash: 797916153-vdxhz
  name: smoke-q8nnc-md-vdxhz
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: smoke-q8nnc-md
    uid: 5fc8bf37-d4a4-49b1-8547-251731896715
  resourceVersion: "1073"
  uid: 14943781-ed0f-44c2-8119-fa346859afc8
spec:
  clusterName: smoke-q8nnc
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-q8nnc
      machine-template-hash: 797916153-vdxhz
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-q8nnc
        machine-template-hash: 797916153-vdxhz
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-q8nnc-md
      clusterName: smoke-q8nnc
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-q8nnc
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:32:00Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:32:02Z"
    message: |-
      * Machine smoke-q8nnc-md-vdxhz-lrfjp:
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
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:31:42Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:32:00Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:32:00Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:32:03Z"
        message: 0 of 1 completed
        reason: WaitingForControlPlaneAvailable @ Machine/smoke-q8nnc-md-vdxhz-lrfjp
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:31:42Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-q8nnc,machine-template-hash=797916153-vdxhz
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:31:43Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-ca
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-q8nnc-cp
    uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
  resourceVersion: "868"
  uid: 27ec0d7f-87af-4fd7-b104-4f1b866544bb
reduced:
  hash: sha256:4570192d5b677545e53ed23d271e135d5c72b3b53e925e283ddc45f5597b8b4a
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:31:39Z"
  name: smoke-q8nnc-cloud-provider
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-q8nnc-cloud-provider
    uid: 4b728578-4090-4541-adf5-18bba9258513
  resourceVersion: "828"
  uid: 778e3502-3909-488b-a1fc-ef5b87bc9f84
reduced:
  hash: sha256:d17470b10965160e5203dc23de50cc36440fd3778a1985cc5750ac1edbeb4b66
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
      hash: sha256:1ec2902f9c78aa9173d0b68a35c706d2b57d3e7df6466f6368f2beb257156466
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: smoke-q8nnc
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
  creationTimestamp: "2026-12-25T14:31:46Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-cp-5jzpn
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-q8nnc-cp-5jzpn
    uid: ef391e56-3e53-44c1-86e4-68a0028b417b
  resourceVersion: "894"
  uid: 626d3f8c-df31-4e53-b343-71785593bb3b
reduced:
  hash: sha256:140dbe938a5b82973bee6a09d2734e1ed2ce940fd0a0c1da46e9b72c56517b8f
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:31:44Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-etcd
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-q8nnc-cp
    uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
  resourceVersion: "871"
  uid: 0375731b-e4ce-4cf6-ba64-49da11eb6109
reduced:
  hash: sha256:fb9c8b6bd51ebaa6a7e8ca315d7511c492f8331a1ab23b00d77863548e5e1cb4
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:31:44Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-kubeconfig
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-q8nnc-cp
    uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
  resourceVersion: "872"
  uid: 668ba440-7446-42e9-9bf9-4f986bc79960
reduced:
  hash: sha256:b41021fbf40d6e9e3f5168b9fd46a86df86f25c66f3e69f36c505fca26f102ff
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:31:44Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-proxy
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-q8nnc-cp
    uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
  resourceVersion: "870"
  uid: 612742c8-a113-4dca-a68e-861bec71a458
reduced:
  hash: sha256:f1235ded642cc7db0352ade0e51f9ceaaa25e2e606e95febc903aadf7d3ab2c8
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:31:43Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-q8nnc
  name: smoke-q8nnc-sa
  namespace: smoke-q8nnc
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-q8nnc-cp
    uid: 406102ef-81eb-433c-b9e8-4838a5fc4114
  resourceVersion: "869"
  uid: 642aadfc-5c08-4022-a089-cac4ca524e45
reduced:
  hash: sha256:7ab566df9dc1bfd0fa8a8f9272c5205bb3bb79f2e27119302b4e29fe029fd2b5
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
