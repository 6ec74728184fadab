---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-01T07:36:53Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: shared-smoke-64587
    seatrial.dev/cluster: shared-smoke-64587
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  resourceVersion: "1361"
  uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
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
    name: shared-smoke-64587-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: shared-smoke-64587
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:37:25Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-01T07:37:26Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-01T07:37:39Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-01T07:37:12Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-01T07:37:39Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-01T07:36:53Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-01T07:36:54Z"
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
      - lastTransitionTime: "2027-01-01T07:37:41Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:26Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-01T07:37:41Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-01T07:36:55Z"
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
  creationTimestamp: "2027-01-01T07:36:54Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-64587-cloud-provider
  namespace: shared-smoke-64587
  resourceVersion: "1152"
  uid: c967d7b4-b25a-49ea-b09d-9cb901955d4a
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: shared-smoke-64587
  resources:
  - kind: Secret
    name: shared-smoke-64587-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:26Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:37:26Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2027-01-01T07:36:54Z"
  generation: 3
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-64587-cloud-provider
    uid: c967d7b4-b25a-49ea-b09d-9cb901955d4a
  resourceVersion: "1147"
  uid: a3d79216-66e2-4356-96e4-3cad6364df0a
spec:
  bindings:
  - clusterResourceSetName: shared-smoke-64587-cloud-provider
    resources:
    - applied: true
      hash: REDACTED-lvvejq2r-b12d8311a003926640878439
      kind: Secret
      lastAppliedTime: "2027-01-01T07:37:26Z"
      name: shared-smoke-64587-cloud-provider
  clusterName: shared-smoke-64587
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIINJ5lqzBQpvMwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNzAxMDEwNzMxMDJaFw0zNjEyMjkwNzM2MDJaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQC0TFv/86hA7GO6W4e7qChg1IJI23+LJUrFoGGpDo9p1LukdRpEpAyXPUsP
    7RB5p5yvPAFj7lEgENR1FzTSSOhHUdHIsnfUv4hpsYtnJvabdWCbOtRctWoOmBoV
    nzGo2fN3I1O+lGlTP/o3h8Kg/4o3lf5bOZsfz6QR3kew0JjNhpwjQ8x2VqtKByj+
    lMBMaNuTZXo3Pa47b+ciWONRkgK1QrLiAAahDgfxnJZbtE/eahc47gza9yusK1R4
    PUDL7BytTmSnVXqgs/5uSy+gprH2E8xjduuzsgDgUe7PXXti2SXgBUY+S5nEBYJj
    3Wn0bmMaS5+8REJ6mjEsQf/1d6D9AgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQKziF8vlpvDE5MueLSyzILxsAZgTAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQCUMxrjCNxM
    TvCK32xeG8BVltZtHSeE63PNtonbh72tu2ZR04orBHCom4CgpePFGcqDTeu+FTkf
    FITN1JGPIyx5+tU0+imBafweB8NfIz9CcYSyDyHe6hU1+56CmrvTPlnrvcgjtMgo
    Q2SMcY4OpHf1oqRlaJeozFDAcZGH7liSTUnohb0hYVhKTAZaU1iOAP9qd25JGlen
    qA6dT9K4+Yve05AZTZZkmEL7VqOCfsQqFpYEIsogoPzh+PPY/BnBulxSa7fzXMKa
    k30OqHMJLmJsVw/mHZt2gSkROr3z6ieKllaPz0eFbTrJdVwof1rlG39EX64cfvDf
    jDWoFQrWwrK+
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-01T07:36:53Z"
  name: kube-root-ca.crt
  namespace: shared-smoke-64587
  resourceVersion: "843"
  uid: 03a309fe-6b75-410f-849c-e50a7ef85277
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
  creationTimestamp: "2027-01-01T07:36:53Z"
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
  name: seatrial-haproxy
  namespace: shared-smoke-64587
  resourceVersion: "845"
  uid: 31551ee5-66db-459f-84f8-a6ce92440d9d
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2027-01-01T07:36:53Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-64587
    uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
  resourceVersion: "886"
  uid: 90cafc86-1d58-4f8a-a56e-b8f27dac0a38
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
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:36:54Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:36:54Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-64587
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2027-01-01T07:36:56Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-64587-cp
  name: shared-smoke-64587-cp-fzg84
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-64587-cp-fzg84
    uid: 3d6dc8e0-254a-48c0-96ae-eceb96f5a50c
  resourceVersion: "1136"
  uid: 5fd0e47d-e769-4482-9446-5ee9b52b2ebe
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-64587-cp-fzg84
status:
  addresses:
  - address: shared-smoke-64587-cp-fzg84
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:24Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:37:24Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-01T07:37:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-01T07:37:00Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-01T07:37:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-01T07:36:57Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-64587
  creationTimestamp: "2027-01-01T07:37:11Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/deployment-name: shared-smoke-64587-md
    cluster.x-k8s.io/set-name: shared-smoke-64587-md-rxgnr
    machine-template-hash: 421918597-rxgnr
  name: shared-smoke-64587-md-rxgnr-zkzjn
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-64587-md-rxgnr-zkzjn
    uid: 8c46d166-3fa6-43e6-83c8-ee4be259ca75
  resourceVersion: "1234"
  uid: 6212abba-43ff-4480-bff5-cfebc49325fd
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////shared-smoke-64587-md-rxgnr-zkzjn
status:
  addresses:
  - address: shared-smoke-64587-md-rxgnr-zkzjn
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-01T07:37:31Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-01T07:37:29Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-01T07:37:31Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-01T07:37:11Z"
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
  creationTimestamp: "2027-01-01T07:36:53Z"
  generation: 1
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-64587
    uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
  resourceVersion: "868"
  uid: ebed0842-c530-47d1-8f9c-c91b1f6a1dba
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
firstTimestamp: "2027-01-01T07:37:36Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-64587-cp-fzg84
  namespace: shared-smoke-64587
  resourceVersion: "1167"
  uid: 3d6dc8e0-254a-48c0-96ae-eceb96f5a50c
kind: Event
lastTimestamp: "2027-01-01T07:37:36Z"
message: shared-smoke-64587-cp-fzg84
metadata:
  creationTimestamp: "2027-01-01T07:37:36Z"
  name: shared-smoke-64587-cp-fzg84.18f6951dddedfd53
  namespace: shared-smoke-64587
  resourceVersion: "1231"
  uid: a6e34e71-c88c-4c86-b15d-1371cfa347ce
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
firstTimestamp: "2027-01-01T07:37:38Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: shared-smoke-64587-md-rxgnr-zkzjn
  namespace: shared-smoke-64587
  resourceVersion: "1235"
  uid: 8c46d166-3fa6-43e6-83c8-ee4be259ca75
kind: Event
lastTimestamp: "2027-01-01T07:37:38Z"
message: shared-smoke-64587-md-rxgnr-zkzjn
metadata:
  creationTimestamp: "2027-01-01T07:37:38Z"
  name: shared-smoke-64587-md-rxgnr-zkzjn.18f6951e3ee077fe
  namespace: shared-smoke-64587
  resourceVersion: "1239"
  uid: 56d8f5be-318d-4a02-8f17-c6862f6907d3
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
firstTimestamp: "2027-01-01T07:37:11Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: shared-smoke-64587-md-rxgnr
  namespace: shared-smoke-64587
  resourceVersion: "900"
  uid: 684caefa-9927-4466-b197-773f4c074bec
kind: Event
lastTimestamp: "2027-01-01T07:37:11Z"
message: Created Machine "shared-smoke-64587-md-rxgnr-zkzjn"
metadata:
  creationTimestamp: "2027-01-01T07:37:11Z"
  name: shared-smoke-64587-md-rxgnr.18f69517f9e4c921
  namespace: shared-smoke-64587
  resourceVersion: "1096"
  uid: 45442094-c0f0-40a8-a44c-f9623ca9e843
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
firstTimestamp: "2027-01-01T07:36:55Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: shared-smoke-64587-md
  namespace: shared-smoke-64587
  resourceVersion: "860"
  uid: 31a648dc-5f63-4ad8-869d-d3144b60a554
kind: Event
lastTimestamp: "2027-01-01T07:36:55Z"
message: Created MachineSet shared-smoke-64587/shared-smoke-64587-md-rxgnr with 1
  replicas
metadata:
  creationTimestamp: "2027-01-01T07:36:55Z"
  name: shared-smoke-64587-md.18f695143d502329
  namespace: shared-smoke-64587
  resourceVersion: "889"
  uid: b05899a1-c04f-4606-afa3-cd34bfd28794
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
firstTimestamp: "2027-01-01T07:36:54Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  resourceVersion: "849"
  uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
kind: Event
lastTimestamp: "2027-01-01T07:36:54Z"
message: Cluster shared-smoke-64587 is Provisioning
metadata:
  creationTimestamp: "2027-01-01T07:36:54Z"
  name: shared-smoke-64587.18f69513feb7f148
  namespace: shared-smoke-64587
  resourceVersion: "865"
  uid: 9dfb593b-9c89-4aba-bfb7-e71d5433e070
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
firstTimestamp: "2027-01-01T07:36:55Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  resourceVersion: "882"
  uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
kind: Event
lastTimestamp: "2027-01-01T07:36:55Z"
message: Cluster shared-smoke-64587 InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2027-01-01T07:36:55Z"
  name: shared-smoke-64587.18f6951433c3e2c0
  namespace: shared-smoke-64587
  resourceVersion: "883"
  uid: a603fedf-3e69-4d12-896d-7e8fdc414fce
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
firstTimestamp: "2027-01-01T07:36:55Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  resourceVersion: "882"
  uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
kind: Event
lastTimestamp: "2027-01-01T07:36:55Z"
message: Cluster shared-smoke-64587 is Provisioned
metadata:
  creationTimestamp: "2027-01-01T07:36:55Z"
  name: shared-smoke-64587.18f6951433cae5e6
  namespace: shared-smoke-64587
  resourceVersion: "885"
  uid: 80561b82-ef25-4c24-ad94-075f2b526ed3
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
firstTimestamp: "2027-01-01T07:37:26Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: shared-smoke-64587
  namespace: shared-smoke-64587
  resourceVersion: "1146"
  uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
kind: Event
lastTimestamp: "2027-01-01T07:37:26Z"
message: Cluster shared-smoke-64587 ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2027-01-01T07:37:26Z"
  name: shared-smoke-64587.18f6951b8fa00280
  namespace: shared-smoke-64587
  resourceVersion: "1148"
  uid: 16cf9dc3-f383-4fc7-a258-891fdf04b48d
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
    machine.cluster.x-k8s.io/certificates-expiry: "2028-01-01T07:37:10Z"
  creationTimestamp: "2027-01-01T07:36:56Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-64587-cp
  name: shared-smoke-64587-cp-fzg84
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-64587-cp-fzg84
    uid: 3d6dc8e0-254a-48c0-96ae-eceb96f5a50c
  resourceVersion: "1252"
  uid: 1236548f-6366-4570-9456-0eeae4932472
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
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-64587-cp-fzg84
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:36:57Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:36:57Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-01T07:36:57Z"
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
    cluster.x-k8s.io/cloned-from-name: shared-smoke-64587-md
  creationTimestamp: "2027-01-01T07:37:11Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/deployment-name: shared-smoke-64587-md
    cluster.x-k8s.io/set-name: shared-smoke-64587-md-rxgnr
    machine-template-hash: 421918597-rxgnr
  name: shared-smoke-64587-md-rxgnr-zkzjn
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: shared-smoke-64587-md-rxgnr-zkzjn
    uid: 8c46d166-3fa6-43e6-83c8-ee4be259ca75
  resourceVersion: "1166"
  uid: 7c695eec-12f3-4020-88da-a4b995bfacd0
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
  - lastTransitionTime: "2027-01-01T07:37:27Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:37:27Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-01T07:37:27Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-01T07:37:11Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: shared-smoke-64587-md-rxgnr-zkzjn
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:37:27Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:27Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-01T07:37:27Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2027-01-01T07:36:53Z"
  generation: 1
  name: shared-smoke-64587-md
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-64587
    uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
  resourceVersion: "876"
  uid: 31ffee53-5a61-4cd0-b528-e58f72381eaf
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
  creationTimestamp: "2027-01-01T07:36:53Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-cp
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-64587
    uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
  resourceVersion: "1255"
  uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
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
        name: shared-smoke-64587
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
  - lastTransitionTime: "2027-01-01T07:37:39Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:36:56Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-01T07:37:26Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-01T07:37:38Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-01T07:37:40Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:37:40Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:26Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-01T07:36:56Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-01T07:37:37Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2027-01-01T07:37:38Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2027-01-01T07:36:57Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-01T07:36:57Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-01T07:37:40Z"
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
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-64587,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2027-01-01T07:36:56Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: shared-smoke-64587-cp
  name: shared-smoke-64587-cp-fzg84
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-64587-cp
    uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
  resourceVersion: "1251"
  uid: 3d6dc8e0-254a-48c0-96ae-eceb96f5a50c
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-64587-cp-fzg84
    dataSecretName: shared-smoke-64587-cp-fzg84
  clusterName: shared-smoke-64587
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-64587-cp-fzg84
  providerID: docker:////shared-smoke-64587-cp-fzg84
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
  - address: shared-smoke-64587-cp-fzg84
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2028-01-01T07:37:10Z"
  conditions:
  - lastTransitionTime: "2027-01-01T07:37:38Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:37:38Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-01T07:37:24Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-01T07:37:36Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-01T07:37:33Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-01T07:37:38Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-01T07:36:56Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-01T07:36:57Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:36:57Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:37Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-01T07:36:57Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-01T07:37:37Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-01T07:37:38Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-01T07:37:37Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-01T07:37:24Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-01T07:37:36Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-01T07:37:37Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-01T07:37:36Z"
  nodeInfo:
    architecture: amd64
    bootID: b7f5e531-99c5-420b-a48c-2a66a6223119
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: a81124f8a7cc4eb5a669460f98ca6c85
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: a81124f8a7cc4eb5a669460f98ca6c85
  nodeRef:
    name: shared-smoke-64587-cp-fzg84
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2027-01-01T07:37:11Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 5
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/deployment-name: shared-smoke-64587-md
    cluster.x-k8s.io/set-name: shared-smoke-64587-md-rxgnr
    machine-template-hash: 421918597-rxgnr
  name: shared-smoke-64587-md-rxgnr-zkzjn
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: shared-smoke-64587-md-rxgnr
    uid: 684caefa-9927-4466-b197-773f4c074bec
  resourceVersion: "1353"
  uid: 8c46d166-3fa6-43e6-83c8-ee4be259ca75
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: shared-smoke-64587-md-rxgnr-zkzjn
    dataSecretName: shared-smoke-64587-md-rxgnr-zkzjn
  clusterName: shared-smoke-64587
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: shared-smoke-64587-md-rxgnr-zkzjn
  providerID: docker:////shared-smoke-64587-md-rxgnr-zkzjn
  version: v1.34.3
status:
  addresses:
  - address: shared-smoke-64587-md-rxgnr-zkzjn
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 5
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 5
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-01T07:37:11Z"
    message: ""
    observedGeneration: 5
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-01T07:37:27Z"
    message: ""
    observedGeneration: 5
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-01T07:37:37Z"
    message: ""
    observedGeneration: 5
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-01T07:37:41Z"
    message: ""
    observedGeneration: 5
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-01T07:37:41Z"
    message: ""
    observedGeneration: 5
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-01T07:37:11Z"
    message: ""
    observedGeneration: 5
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-01T07:37:11Z"
    message: ""
    observedGeneration: 5
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-01T07:37:11Z"
    message: ""
    observedGeneration: 5
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-01T07:37:27Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:27Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-01T07:37:37Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-01T07:37:41Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-01T07:37:38Z"
  nodeInfo:
    architecture: amd64
    bootID: b7f5e531-99c5-420b-a48c-2a66a6223119
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 0e8a26aaae8b44b6b73079ab07be16d1
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 0e8a26aaae8b44b6b73079ab07be16d1
  nodeRef:
    name: shared-smoke-64587-md-rxgnr-zkzjn
  observedGeneration: 5
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2027-01-01T07:36:54Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-md
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: shared-smoke-64587
    uid: fb4839f7-390c-4ab5-984a-acb91492b1eb
  resourceVersion: "1359"
  uid: 31a648dc-5f63-4ad8-869d-d3144b60a554
spec:
  clusterName: shared-smoke-64587
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-64587
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-64587
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-64587-md
      clusterName: shared-smoke-64587
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-64587
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-01T07:37:12Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-01T07:36:54Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-01T07:37:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:42Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-01T07:37:42Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 3
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-64587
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
  creationTimestamp: "2027-01-01T07:36:55Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
    cluster.x-k8s.io/deployment-name: shared-smoke-64587-md
    machine-template-hash: 421918597-rxgnr
  name: shared-smoke-64587-md-rxgnr
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: shared-smoke-64587-md
    uid: 31a648dc-5f63-4ad8-869d-d3144b60a554
  resourceVersion: "1356"
  uid: 684caefa-9927-4466-b197-773f4c074bec
spec:
  clusterName: shared-smoke-64587
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: shared-smoke-64587
      machine-template-hash: 421918597-rxgnr
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: shared-smoke-64587
        machine-template-hash: 421918597-rxgnr
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: shared-smoke-64587-md
      clusterName: shared-smoke-64587
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: shared-smoke-64587
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-01T07:37:12Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-01T07:41:01Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-01T07:36:55Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-01T07:37:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T07:37:12Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-01T07:37:28Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-01T07:37:42Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=shared-smoke-64587,machine-template-hash=421918597-rxgnr
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:56Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-ca
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-64587-cp
    uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
  resourceVersion: "906"
  uid: 921fbb29-5dc7-4e09-bd8c-1e22186c31bf
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:54Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: shared-smoke-64587-cloud-provider
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: shared-smoke-64587-cloud-provider
    uid: c967d7b4-b25a-49ea-b09d-9cb901955d4a
  resourceVersion: "869"
  uid: 2059364e-06d3-4c92-bd53-ff0bdddba085
reduced:
  contentHash: REDACTED-lvvejq2r-b12d8311a003926640878439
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
        cluster: shared-smoke-64587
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
  written: "2027-01-01T07:36:54Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:57Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-cp-fzg84
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-64587-cp-fzg84
    uid: 1236548f-6366-4570-9456-0eeae4932472
  resourceVersion: "930"
  uid: a064cffa-5f2c-4e4c-9809-da96b7ab0eac
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:56Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-etcd
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-64587-cp
    uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
  resourceVersion: "909"
  uid: 8812c152-2f04-4a6c-bdc1-2dc3aa05f14c
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:56Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-kubeconfig
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-64587-cp
    uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
  resourceVersion: "910"
  uid: 7fe3883a-a235-4dbc-a99a-932ccdb3703c
reduced:
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:37:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-md-rxgnr-zkzjn
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: shared-smoke-64587-md-rxgnr-zkzjn
    uid: 7c695eec-12f3-4020-88da-a4b995bfacd0
  resourceVersion: "1158"
  uid: ca178470-7d74-45b7-bbe6-a9923586e149
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:56Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-proxy
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-64587-cp
    uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
  resourceVersion: "908"
  uid: b3e497b1-6905-4d3d-8f6b-3d2c2c4e8a96
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-01T07:36:56Z"
  labels:
    cluster.x-k8s.io/cluster-name: shared-smoke-64587
  name: shared-smoke-64587-sa
  namespace: shared-smoke-64587
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: shared-smoke-64587-cp
    uid: 0e1077c1-aaca-484f-b38f-9c0577a83760
  resourceVersion: "907"
  uid: 22ea4bee-a35a-4153-baba-862c2dbf4828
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
  creationTimestamp: "2027-01-01T07:36:33Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capd-controller-manager
  namespace: capd-system
  resourceVersion: "827"
  uid: 3cf2c735-a0a4-43bd-aa94-3c4e39daa23b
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
  - lastTransitionTime: "2027-01-01T07:36:50Z"
    lastUpdateTime: "2027-01-01T07:36:50Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:36:33Z"
    lastUpdateTime: "2027-01-01T07:36:50Z"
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
  creationTimestamp: "2027-01-01T07:36:29Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  resourceVersion: "779"
  uid: 615d347b-467e-4d43-aa9c-1f3659d66bd6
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
  - lastTransitionTime: "2027-01-01T07:36:38Z"
    lastUpdateTime: "2027-01-01T07:36:38Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:36:29Z"
    lastUpdateTime: "2027-01-01T07:36:38Z"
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
  creationTimestamp: "2027-01-01T07:36:31Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: "786"
  uid: 97c4046b-39a8-4f14-a821-7f97f4e62652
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
  - lastTransitionTime: "2027-01-01T07:36:38Z"
    lastUpdateTime: "2027-01-01T07:36:38Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:36:31Z"
    lastUpdateTime: "2027-01-01T07:36:38Z"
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
  creationTimestamp: "2027-01-01T07:36:27Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: "717"
  uid: 89940a3b-d9a4-4cd0-bc61-ae97e9d3388f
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
  - lastTransitionTime: "2027-01-01T07:36:33Z"
    lastUpdateTime: "2027-01-01T07:36:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T07:36:27Z"
    lastUpdateTime: "2027-01-01T07:36:33Z"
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
  creationTimestamp: "2027-01-01T07:36:33Z"
  generateName: capd-controller-manager-79f4bdc8f4-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    control-plane: controller-manager
    pod-template-hash: 79f4bdc8f4
  name: capd-controller-manager-79f4bdc8f4-hdssb
  namespace: capd-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capd-controller-manager-79f4bdc8f4
    uid: bc74f1d5-ea2d-4b23-a277-49d67bdba6e6
  resourceVersion: "823"
  uid: 96984132-21dc-42a5-b2a5-41a153a93237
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
      name: kube-api-access-l92r8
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
  - name: kube-api-access-l92r8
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
    lastTransitionTime: "2027-01-01T07:36:50Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:33Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:50Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:50Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:33Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://abc9216137af4c2048cafdae5e88221d003d01dd5012b4c03f0c977692ed21a5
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
        startedAt: "2027-01-01T07:36:50Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-l92r8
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
  startTime: "2027-01-01T07:36:33Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:36:29Z"
  generateName: capi-kubeadm-bootstrap-controller-manager-b776477b8-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    control-plane: controller-manager
    pod-template-hash: b776477b8
  name: capi-kubeadm-bootstrap-controller-manager-b776477b8-f88zt
  namespace: capi-kubeadm-bootstrap-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-bootstrap-controller-manager-b776477b8
    uid: a6818c64-2f7f-4a08-ae7e-701a51eba306
  resourceVersion: "775"
  uid: 349aa814-7841-42ba-838b-bce8373e8d09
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
      name: kube-api-access-dfbzz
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
  - name: kube-api-access-dfbzz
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
    lastTransitionTime: "2027-01-01T07:36:37Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:29Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:37Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:37Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:29Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://00ea5cc1474f6b3aba378032eadce780bedfc34df3152cff97e86734e4a218a6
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
        startedAt: "2027-01-01T07:36:36Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dfbzz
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
  startTime: "2027-01-01T07:36:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:36:31Z"
  generateName: capi-kubeadm-control-plane-controller-manager-747b6b644-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
    pod-template-hash: 747b6b644
  name: capi-kubeadm-control-plane-controller-manager-747b6b644-p2gps
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-control-plane-controller-manager-747b6b644
    uid: f375ce79-f35b-494d-8eaf-6fbaacf8f86b
  resourceVersion: "782"
  uid: 300f0160-ad8c-4809-86a4-7f2acba117d1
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
      name: kube-api-access-ws7j5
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
  - name: kube-api-access-ws7j5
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
    lastTransitionTime: "2027-01-01T07:36:37Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:31Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:38Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:38Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://fdbaef36fb9498ac969fdbddfbf7889465482e89fce91a883e007e8a5352f0ad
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
        startedAt: "2027-01-01T07:36:37Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-ws7j5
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
  startTime: "2027-01-01T07:36:31Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T07:36:27Z"
  generateName: capi-controller-manager-7d5788f4b9-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
    pod-template-hash: 7d5788f4b9
  name: capi-controller-manager-7d5788f4b9-76pkn
  namespace: capi-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-controller-manager-7d5788f4b9
    uid: a2474084-3452-4e19-a154-d3da80206165
  resourceVersion: "713"
  uid: 847a9ff2-6701-4d15-a11e-42c1cfdddbda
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
      name: kube-api-access-t2xvd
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
  - name: kube-api-access-t2xvd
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
    lastTransitionTime: "2027-01-01T07:36:32Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:33Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:33Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T07:36:27Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a96865d6545e1687820a64a7425aa818295dbe4e36ff6dd7cb405f5c4b8730f0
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
        startedAt: "2027-01-01T07:36:31Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-t2xvd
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
  startTime: "2027-01-01T07:36:27Z"
