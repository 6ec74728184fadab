---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T11:50:29Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: etcd-member-orphaned-rwj95
    seatrial.dev/cluster: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1226"
  uid: c87d463b-c21d-4bff-8248-706a34c3bced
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
    name: etcd-member-orphaned-rwj95-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: etcd-member-orphaned-rwj95
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: '* ControlPlaneAvailable: The list of etcd members does not match the
      list of Machines and Nodes'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T11:51:01Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:51:01Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: The list of etcd members does not match the list of Machines and Nodes
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T11:51:13Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:50:47Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: |-
      * Machine etcd-member-orphaned-rwj95-cp-vkmzm:
        * EtcdMemberHealthy: Etcd doesn't have an etcd member for Node etcd-member-orphaned-rwj95-cp-vkmzm
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T11:51:12Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:50:29Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:50:30Z"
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
      - lastTransitionTime: "2027-01-02T11:50:30Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:51:01Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T11:50:30Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T11:50:30Z"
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
  creationTimestamp: "2027-01-02T11:50:30Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: etcd-member-orphaned-rwj95-cloud-provider
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1134"
  uid: 2bbad2b4-fb8c-47c2-a2d0-77060de9a8cd
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: etcd-member-orphaned-rwj95
  resources:
  - kind: Secret
    name: etcd-member-orphaned-rwj95-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:51:02Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:51:02Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2027-01-02T11:50:30Z"
  generation: 3
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: etcd-member-orphaned-rwj95-cloud-provider
    uid: 2bbad2b4-fb8c-47c2-a2d0-77060de9a8cd
  resourceVersion: "1130"
  uid: 62e196ed-196e-4461-b14a-d7e218392f77
spec:
  bindings:
  - clusterResourceSetName: etcd-member-orphaned-rwj95-cloud-provider
    resources:
    - applied: true
      hash: REDACTED-etze5dwv-3242a05aa857889988a59703
      kind: Secret
      lastAppliedTime: "2027-01-02T11:51:02Z"
      name: etcd-member-orphaned-rwj95-cloud-provider
  clusterName: etcd-member-orphaned-rwj95
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIINYeeYsFOsQswDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNzAxMDIxMTQ0NThaFw0zNjEyMzAxMTQ5NThaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQDSdjdwdD77ymHYo2Ew/4XvpmPM6r6ENAmmCDXzH4jFkB8UOcYYpIHhyQGt
    K+Q1zIG3L6TMQcPKoE43L3QE8LElNDP/uGoBmivfcXNhgHldCqvCjr3fB5he719m
    /HjszzRhI+UwdU5ut3lKB1eZjK+Qoru70PkP3H3KaXtafa3HXALlBFd8IQswmPPd
    xtDJ6u1wT41/osD1Xg+POI1DwtEQw7rb9BGjwzH6oHVZ+Ua2esEHadUpaIJyTWSI
    /sc70IsxUilyjvkaQGll/OCNme2PTk4/XU2dRz8uczQf0IQSZXqb7sdIkN/2P/kL
    xk67L/m1/ErfVm/AB/G3RQMTJ17BAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBTbRCeUYwIyhWaq1+KC430Pdw6ZlzAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQBWxdY58U+9
    LoiFgRVxJtodOOozRy7K5i6z3rrsO7eddIxFyozGamlV606QSwIdhUIJ1t/Yf2Q5
    qZeCcGpu64pkwab+Mixe6wl9EM/BxpoaAOBwkZ6OvQO4LLKtEcYOlzvo4HQxtytz
    VQd0vLrA3CnCP0Ss07+WX44o8+xDNlB10x94u9DGEM9IAvS4WvSbRwtIIJ2DxmkM
    MM3Kea1Ku0AureJt1iDNnV48CQVXGT52s4gQXj35eXqWLFzJc0+CdLWjNetvKmio
    yJst6FkQQ22HrWCfkyn1/iDlncBIIwkSf/R/YavC9ibt2m8gjlCHmilJsWU0lBxp
    whzWcpqkjR61
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:50:29Z"
  name: kube-root-ca.crt
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "793"
  uid: 66697cdd-dab0-43a3-9c2e-c93dfd20ebd9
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
      tcp-request connection reject unless { src 172.18.0.0/16 fd00:172:18::/64 }
      option httpchk GET /healthz
      {{- range $name, $server := .BackendServers }}
      server {{ $name }} {{ JoinHostPort $server.Address $.BackendControlPlanePort }} weight {{ $server.Weight }} check check-ssl verify none
      {{- end }}
kind: ConfigMap
metadata:
  creationTimestamp: "2027-01-02T11:50:29Z"
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
  name: seatrial-haproxy
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "794"
  uid: 7e826944-bb96-4476-bc46-fc2531607dc9
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2027-01-02T11:50:29Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: etcd-member-orphaned-rwj95
    uid: c87d463b-c21d-4bff-8248-706a34c3bced
  resourceVersion: "845"
  uid: d00227ff-279e-4a11-9e74-d1c5df4974e6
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
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:50:30Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:50:30Z"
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
    cluster.x-k8s.io/cloned-from-name: etcd-member-orphaned-rwj95
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2027-01-02T11:50:31Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: etcd-member-orphaned-rwj95-cp
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: e003f4a1-326b-44fb-aadf-c66d7dd1bf1d
  resourceVersion: "1101"
  uid: 6584b230-1f41-4682-ad13-6cbce386afbe
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////etcd-member-orphaned-rwj95-cp-vkmzm
status:
  addresses:
  - address: etcd-member-orphaned-rwj95-cp-vkmzm
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:57Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:50:57Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T11:50:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T11:50:34Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T11:50:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T11:50:31Z"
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
    cluster.x-k8s.io/cloned-from-name: etcd-member-orphaned-rwj95
  creationTimestamp: "2027-01-02T11:50:46Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
    cluster.x-k8s.io/set-name: etcd-member-orphaned-rwj95-md-tr97v
    machine-template-hash: 2641469950-tr97v
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    uid: 5adba3f2-2a17-4409-9076-ab8d53f0d663
  resourceVersion: "1207"
  uid: 23b7043c-5a02-4af2-898c-00876a6632d1
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////etcd-member-orphaned-rwj95-md-tr97v-85mfx
status:
  addresses:
  - address: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:51:09Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:51:09Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T11:51:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T11:51:04Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T11:51:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T11:50:46Z"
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
  creationTimestamp: "2027-01-02T11:50:30Z"
  generation: 1
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: etcd-member-orphaned-rwj95
    uid: c87d463b-c21d-4bff-8248-706a34c3bced
  resourceVersion: "820"
  uid: c3d93bb3-3118-48e0-8349-d34eb560a58a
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
firstTimestamp: "2027-01-02T11:51:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1127"
  uid: e003f4a1-326b-44fb-aadf-c66d7dd1bf1d
kind: Event
lastTimestamp: "2027-01-02T11:51:05Z"
message: etcd-member-orphaned-rwj95-cp-vkmzm
metadata:
  creationTimestamp: "2027-01-02T11:51:05Z"
  name: etcd-member-orphaned-rwj95-cp-vkmzm.18f6f18785b3e2e2
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1171"
  uid: 6dcd4f89-534a-4a47-a091-d65cfb6852b9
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
firstTimestamp: "2027-01-02T11:51:09Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1195"
  uid: 5adba3f2-2a17-4409-9076-ab8d53f0d663
kind: Event
lastTimestamp: "2027-01-02T11:51:09Z"
message: etcd-member-orphaned-rwj95-md-tr97v-85mfx
metadata:
  creationTimestamp: "2027-01-02T11:51:09Z"
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx.18f6f18869ff609b
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1208"
  uid: 873005e2-bb66-497b-85fa-e70db2576bba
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
firstTimestamp: "2027-01-02T11:50:46Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: etcd-member-orphaned-rwj95-md-tr97v
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "851"
  uid: 3a3a0074-118d-4e65-bc37-13bee46bd153
kind: Event
lastTimestamp: "2027-01-02T11:50:46Z"
message: Created Machine "etcd-member-orphaned-rwj95-md-tr97v-85mfx"
metadata:
  creationTimestamp: "2027-01-02T11:50:46Z"
  name: etcd-member-orphaned-rwj95-md-tr97v.18f6f1830e0cbf46
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1061"
  uid: 0a3f6d7e-e007-43ba-840e-10cf288ec0a1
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
firstTimestamp: "2027-01-02T11:50:30Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: etcd-member-orphaned-rwj95-md
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "811"
  uid: 7f2ca878-9bfa-4998-a173-ce99f3d4894d
kind: Event
lastTimestamp: "2027-01-02T11:50:30Z"
message: Created MachineSet etcd-member-orphaned-rwj95/etcd-member-orphaned-rwj95-md-tr97v
  with 1 replicas
metadata:
  creationTimestamp: "2027-01-02T11:50:30Z"
  name: etcd-member-orphaned-rwj95-md.18f6f17f6f055eae
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "831"
  uid: 229e9aaf-5c18-45b8-80ad-9210cfef8b9c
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
firstTimestamp: "2027-01-02T11:50:30Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "797"
  uid: c87d463b-c21d-4bff-8248-706a34c3bced
kind: Event
lastTimestamp: "2027-01-02T11:50:30Z"
message: Cluster etcd-member-orphaned-rwj95 is Provisioning
metadata:
  creationTimestamp: "2027-01-02T11:50:30Z"
  name: etcd-member-orphaned-rwj95.18f6f17f544741c3
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "822"
  uid: 85438f02-efa9-471b-a450-edb4eb0d1158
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
firstTimestamp: "2027-01-02T11:50:31Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "839"
  uid: c87d463b-c21d-4bff-8248-706a34c3bced
kind: Event
lastTimestamp: "2027-01-02T11:50:31Z"
message: Cluster etcd-member-orphaned-rwj95 InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  name: etcd-member-orphaned-rwj95.18f6f17f7bf7afb0
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "848"
  uid: 7fe5517c-a4a0-452d-8656-19cd5091ff15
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
firstTimestamp: "2027-01-02T11:50:31Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "839"
  uid: c87d463b-c21d-4bff-8248-706a34c3bced
kind: Event
lastTimestamp: "2027-01-02T11:50:31Z"
message: Cluster etcd-member-orphaned-rwj95 is Provisioned
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  name: etcd-member-orphaned-rwj95.18f6f17f7bffe979
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "849"
  uid: 723cdf24-344d-4c3b-9fa9-bc0e44ee4885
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
firstTimestamp: "2027-01-02T11:51:01Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: etcd-member-orphaned-rwj95
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1111"
  uid: c87d463b-c21d-4bff-8248-706a34c3bced
kind: Event
lastTimestamp: "2027-01-02T11:51:01Z"
message: Cluster etcd-member-orphaned-rwj95 ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2027-01-02T11:51:01Z"
  name: etcd-member-orphaned-rwj95.18f6f1869e2b4ea8
  namespace: etcd-member-orphaned-rwj95
  resourceVersion: "1113"
  uid: b0b41f3a-2981-4a7d-8cad-a71b6c9df8ff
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
  creationTimestamp: "2027-01-02T11:50:31Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: etcd-member-orphaned-rwj95-cp
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: e003f4a1-326b-44fb-aadf-c66d7dd1bf1d
  resourceVersion: "903"
  uid: a62ad9f1-d072-42c3-b414-adc1a5cea331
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
        - name: name
          value: etcd-0
        - name: initial-cluster
          value: etcd-0=https://127.0.0.1:2380
        - name: initial-advertise-peer-urls
          value: https://127.0.0.1:2380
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
  - lastTransitionTime: "2027-01-02T11:50:32Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:50:32Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: etcd-member-orphaned-rwj95-cp-vkmzm
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:50:32Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:50:31Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:50:32Z"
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
    cluster.x-k8s.io/cloned-from-name: etcd-member-orphaned-rwj95-md
  creationTimestamp: "2027-01-02T11:50:46Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
    cluster.x-k8s.io/set-name: etcd-member-orphaned-rwj95-md-tr97v
    machine-template-hash: 2641469950-tr97v
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    uid: 5adba3f2-2a17-4409-9076-ab8d53f0d663
  resourceVersion: "1138"
  uid: a98fc016-a19c-48fe-a713-f05f7428d092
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
  postKubeadmCommands:
  - test -n "external" || kubectl --kubeconfig /etc/kubernetes/kubelet.conf wait --for
    create node/`hostname`
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:51:02Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:51:01Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:51:02Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T11:50:46Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:51:02Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:51:01Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:51:02Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2027-01-02T11:50:30Z"
  generation: 1
  name: etcd-member-orphaned-rwj95-md
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: etcd-member-orphaned-rwj95
    uid: c87d463b-c21d-4bff-8248-706a34c3bced
  resourceVersion: "826"
  uid: 53053e4a-6e65-456d-a552-0d3046c6513b
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          imagePullPolicy: Never
          kubeletExtraArgs:
          - name: cloud-provider
            value: external
      postKubeadmCommands:
      - test -n "external" || kubectl --kubeconfig /etc/kubernetes/kubelet.conf wait
        --for create node/`hostname`
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  creationTimestamp: "2027-01-02T11:50:30Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-cp
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: etcd-member-orphaned-rwj95
    uid: c87d463b-c21d-4bff-8248-706a34c3bced
  resourceVersion: "1211"
  uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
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
          - name: name
            value: etcd-0
          - name: initial-cluster
            value: etcd-0=https://127.0.0.1:2380
          - name: initial-advertise-peer-urls
            value: https://127.0.0.1:2380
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
        name: etcd-member-orphaned-rwj95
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
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: The list of etcd members does not match the list of Machines and Nodes
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:51:01Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: |-
      * Machine etcd-member-orphaned-rwj95-cp-vkmzm:
        * EtcdMemberHealthy: Etcd doesn't have an etcd member for Node etcd-member-orphaned-rwj95-cp-vkmzm
      * Etcd member etcd-0 does not have a corresponding Machine
    observedGeneration: 1
    reason: NotHealthy
    status: "False"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2027-01-02T11:51:08Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:50:32Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:51:09Z"
    message: |-
      * Machine etcd-member-orphaned-rwj95-cp-vkmzm:
        * EtcdMemberHealthy: Etcd doesn't have an etcd member for Node etcd-member-orphaned-rwj95-cp-vkmzm
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:50:30Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:51:01Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T11:50:31Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:51:09Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2027-01-02T11:51:06Z"
        message: 'Etcd member etcd-0 does not have a corresponding Machine; Following
          Machines are reporting etcd member errors: etcd-member-orphaned-rwj95-cp-vkmzm'
        reason: EtcdClusterUnhealthy
        severity: Error
        status: "False"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2027-01-02T11:50:32Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T11:50:33Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T11:50:30Z"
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
  selector: cluster.x-k8s.io/cluster-name=etcd-member-orphaned-rwj95,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2027-01-02T11:50:31Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: etcd-member-orphaned-rwj95-cp
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: etcd-member-orphaned-rwj95-cp
    uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
  resourceVersion: "1202"
  uid: e003f4a1-326b-44fb-aadf-c66d7dd1bf1d
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: etcd-member-orphaned-rwj95-cp-vkmzm
    dataSecretName: etcd-member-orphaned-rwj95-cp-vkmzm
  clusterName: etcd-member-orphaned-rwj95
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: etcd-member-orphaned-rwj95-cp-vkmzm
  providerID: docker:////etcd-member-orphaned-rwj95-cp-vkmzm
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
  - address: etcd-member-orphaned-rwj95-cp-vkmzm
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: '* EtcdMemberHealthy: Etcd doesn''t have an etcd member for Node etcd-member-orphaned-rwj95-cp-vkmzm'
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:50:32Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T11:50:32Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T11:50:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:51:05Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T11:51:00Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: Etcd doesn't have an etcd member for Node etcd-member-orphaned-rwj95-cp-vkmzm
    observedGeneration: 3
    reason: NotHealthy
    status: "False"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-02T11:51:06Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-02T11:51:08Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-02T11:51:08Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:50:32Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:51:06Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-02T11:50:32Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T11:51:08Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-02T11:51:06Z"
        message: Missing etcd member
        reason: EtcdMemberUnhealthy
        severity: Error
        status: "False"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-02T11:51:06Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-02T11:50:57Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T11:51:05Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T11:51:08Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T11:51:05Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e71fad07ccc542d3ad3f0e2d1c2f11bd
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e71fad07ccc542d3ad3f0e2d1c2f11bd
  nodeRef:
    name: etcd-member-orphaned-rwj95-cp-vkmzm
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2027-01-02T11:50:46Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
    cluster.x-k8s.io/set-name: etcd-member-orphaned-rwj95-md-tr97v
    machine-template-hash: 2641469950-tr97v
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: etcd-member-orphaned-rwj95-md-tr97v
    uid: 3a3a0074-118d-4e65-bc37-13bee46bd153
  resourceVersion: "1217"
  uid: 5adba3f2-2a17-4409-9076-ab8d53f0d663
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    dataSecretName: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  clusterName: etcd-member-orphaned-rwj95
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  providerID: docker:////etcd-member-orphaned-rwj95-md-tr97v-85mfx
  version: v1.34.3
status:
  addresses:
  - address: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:51:12Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:51:12Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:50:46Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T11:51:02Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T11:51:09Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:51:12Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T11:51:11Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T11:50:46Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T11:50:46Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:50:46Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:51:02Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:51:02Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T11:51:09Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T11:51:12Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T11:51:09Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: f7f3f712613e4a908f9d325897339d19
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: f7f3f712613e4a908f9d325897339d19
  nodeRef:
    name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2027-01-02T11:50:30Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-md
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: etcd-member-orphaned-rwj95
    uid: c87d463b-c21d-4bff-8248-706a34c3bced
  resourceVersion: "1224"
  uid: 7f2ca878-9bfa-4998-a173-ce99f3d4894d
spec:
  clusterName: etcd-member-orphaned-rwj95
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
      cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
        cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: etcd-member-orphaned-rwj95-md
      clusterName: etcd-member-orphaned-rwj95
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: etcd-member-orphaned-rwj95
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T11:51:13Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:50:47Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:51:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-02T11:51:12Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:51:12Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T11:51:12Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=etcd-member-orphaned-rwj95,cluster.x-k8s.io/deployment-name=etcd-member-orphaned-rwj95-md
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
  creationTimestamp: "2027-01-02T11:50:30Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
    cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
    machine-template-hash: 2641469950-tr97v
  name: etcd-member-orphaned-rwj95-md-tr97v
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: etcd-member-orphaned-rwj95-md
    uid: 7f2ca878-9bfa-4998-a173-ce99f3d4894d
  resourceVersion: "1219"
  uid: 3a3a0074-118d-4e65-bc37-13bee46bd153
spec:
  clusterName: etcd-member-orphaned-rwj95
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
      cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
      machine-template-hash: 2641469950-tr97v
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
        cluster.x-k8s.io/deployment-name: etcd-member-orphaned-rwj95-md
        machine-template-hash: 2641469950-tr97v
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: etcd-member-orphaned-rwj95-md
      clusterName: etcd-member-orphaned-rwj95
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: etcd-member-orphaned-rwj95
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:50:46Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:51:12Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:50:30Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:50:31Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-02T11:51:12Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:50:46Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T11:51:03Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T11:51:12Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=etcd-member-orphaned-rwj95,cluster.x-k8s.io/deployment-name=etcd-member-orphaned-rwj95-md,machine-template-hash=2641469950-tr97v
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-ca
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: etcd-member-orphaned-rwj95-cp
    uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
  resourceVersion: "859"
  uid: 6557dd54-4f76-424f-877e-c38a1f765ac8
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:30Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: etcd-member-orphaned-rwj95-cloud-provider
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: etcd-member-orphaned-rwj95-cloud-provider
    uid: 2bbad2b4-fb8c-47c2-a2d0-77060de9a8cd
  resourceVersion: "818"
  uid: 1f11c89f-9cb9-43d3-b4e1-57b4faa84b85
reduced:
  contentHash: REDACTED-etze5dwv-3242a05aa857889988a59703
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
        cluster: etcd-member-orphaned-rwj95
        providerIDPrefix: docker:////
        ipFamilies: [IPv4]
        zoneTag: io.x-k8s.cluster.failureDomain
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
  written: "2027-01-02T11:50:30Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:32Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-cp-vkmzm
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: etcd-member-orphaned-rwj95-cp-vkmzm
    uid: a62ad9f1-d072-42c3-b414-adc1a5cea331
  resourceVersion: "883"
  uid: a519d85d-9bd1-46c7-87cf-f38ff3000390
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-etcd
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: etcd-member-orphaned-rwj95-cp
    uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
  resourceVersion: "862"
  uid: cddff155-cb26-4419-9308-14cd0fe49e1e
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-kubeconfig
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: etcd-member-orphaned-rwj95-cp
    uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
  resourceVersion: "863"
  uid: b7dee674-7fd3-4134-af76-849eb256d5db
reduced:
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:51:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: etcd-member-orphaned-rwj95-md-tr97v-85mfx
    uid: a98fc016-a19c-48fe-a713-f05f7428d092
  resourceVersion: "1121"
  uid: 79be81e4-47a8-458e-a515-35ab47d42d5a
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-proxy
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: etcd-member-orphaned-rwj95-cp
    uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
  resourceVersion: "861"
  uid: 6362f6a6-fbb3-4e21-a04d-5afe951876c9
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:50:31Z"
  labels:
    cluster.x-k8s.io/cluster-name: etcd-member-orphaned-rwj95
  name: etcd-member-orphaned-rwj95-sa
  namespace: etcd-member-orphaned-rwj95
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: etcd-member-orphaned-rwj95-cp
    uid: f67016d2-c5f5-4221-bd23-cde2680e67f5
  resourceVersion: "860"
  uid: 7254ee6f-9b70-4d2e-b7d7-8ee97116f91c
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
  creationTimestamp: "2027-01-02T11:50:20Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capd-controller-manager
  namespace: capd-system
  resourceVersion: "773"
  uid: e3a38f81-accf-45f3-bf14-de21a07cf1e5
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
  - lastTransitionTime: "2027-01-02T11:50:28Z"
    lastUpdateTime: "2027-01-02T11:50:28Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:20Z"
    lastUpdateTime: "2027-01-02T11:50:28Z"
    message: ReplicaSet "capd-controller-manager-79f4bdc8f4" has successfully progressed.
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
  creationTimestamp: "2027-01-02T11:50:18Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  resourceVersion: "703"
  uid: a4c8dd6f-971b-4fe6-9222-5403f66ac3eb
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
  - lastTransitionTime: "2027-01-02T11:50:22Z"
    lastUpdateTime: "2027-01-02T11:50:22Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:18Z"
    lastUpdateTime: "2027-01-02T11:50:22Z"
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
  creationTimestamp: "2027-01-02T11:50:19Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: "759"
  uid: 2f6f0286-d538-464c-8e15-b58d22906665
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
  - lastTransitionTime: "2027-01-02T11:50:27Z"
    lastUpdateTime: "2027-01-02T11:50:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:19Z"
    lastUpdateTime: "2027-01-02T11:50:27Z"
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
  creationTimestamp: "2027-01-02T11:50:17Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: "709"
  uid: da905bf8-a055-49f4-9112-cfde8afd3c80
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
  - lastTransitionTime: "2027-01-02T11:50:23Z"
    lastUpdateTime: "2027-01-02T11:50:23Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:50:17Z"
    lastUpdateTime: "2027-01-02T11:50:23Z"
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
  creationTimestamp: "2027-01-02T11:50:20Z"
  generateName: capd-controller-manager-79f4bdc8f4-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    control-plane: controller-manager
    pod-template-hash: 79f4bdc8f4
  name: capd-controller-manager-79f4bdc8f4-49cxc
  namespace: capd-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capd-controller-manager-79f4bdc8f4
    uid: ff46ed00-fe2a-47ad-9761-60080f065d3c
  resourceVersion: "769"
  uid: 6f9daf86-6b86-4dad-9f7f-14c3e3b8a0f5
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
      name: kube-api-access-cttxh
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
  - name: kube-api-access-cttxh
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
    lastTransitionTime: "2027-01-02T11:50:26Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:20Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:28Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:28Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:20Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://6a3a46c2dce206c169e48700ba0f3492c3ac8bc1f6670037889a38d78e9b9286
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
        startedAt: "2027-01-02T11:50:26Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cttxh
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 172.18.0.2
  hostIPs:
  - ip: 172.18.0.2
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.7
  podIPs:
  - ip: 10.244.0.7
  qosClass: BestEffort
  startTime: "2027-01-02T11:50:20Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:18Z"
  generateName: capi-kubeadm-bootstrap-controller-manager-b776477b8-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    control-plane: controller-manager
    pod-template-hash: b776477b8
  name: capi-kubeadm-bootstrap-controller-manager-b776477b8-7rfjj
  namespace: capi-kubeadm-bootstrap-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-bootstrap-controller-manager-b776477b8
    uid: 710bcf61-326b-4fa9-8862-f4ce7c86f842
  resourceVersion: "699"
  uid: 092de73a-af41-435a-bf55-2a08dcc90e00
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
      name: kube-api-access-rfj4n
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
  - name: kube-api-access-rfj4n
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
    lastTransitionTime: "2027-01-02T11:50:22Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:18Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:22Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:22Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:18Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://81cac4426c535223c2691f6c1a88a6a88df6703fee778d6b628f71bcc8774a40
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
        startedAt: "2027-01-02T11:50:22Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rfj4n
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
  startTime: "2027-01-02T11:50:18Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:19Z"
  generateName: capi-kubeadm-control-plane-controller-manager-747b6b644-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
    pod-template-hash: 747b6b644
  name: capi-kubeadm-control-plane-controller-manager-747b6b644-hmfzd
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-control-plane-controller-manager-747b6b644
    uid: 64e81bad-c56c-449a-918e-bc1cd0823b04
  resourceVersion: "755"
  uid: c1e9630b-10f3-40c5-9487-8eaabdc727c4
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
      name: kube-api-access-9sr58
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
  - name: kube-api-access-9sr58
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
    lastTransitionTime: "2027-01-02T11:50:25Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:19Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:27Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:27Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:19Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://72900fc5339f45a04253fa451b851edc5a687db29a76d60a76e1f2777d64289f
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
        startedAt: "2027-01-02T11:50:25Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9sr58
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
  startTime: "2027-01-02T11:50:19Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:50:17Z"
  generateName: capi-controller-manager-7d5788f4b9-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
    pod-template-hash: 7d5788f4b9
  name: capi-controller-manager-7d5788f4b9-xzc7l
  namespace: capi-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-controller-manager-7d5788f4b9
    uid: 78ea14b7-ee28-4c39-8a48-22411e5ab264
  resourceVersion: "705"
  uid: e9ceea2e-08ce-4a65-ab97-4bf562b3391d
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
      name: kube-api-access-7rhsv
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
  - name: kube-api-access-7rhsv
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
    lastTransitionTime: "2027-01-02T11:50:21Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:17Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:22Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:22Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:50:17Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://46939ce2540476a319ce3949db85f6377625d8b4f1646e3294fdd13dcec12d1b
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
        startedAt: "2027-01-02T11:50:21Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-7rhsv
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
  startTime: "2027-01-02T11:50:17Z"
