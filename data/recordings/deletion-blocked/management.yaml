---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T11:27:24Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: deletion-blocked-9dw5c
    seatrial.dev/cluster: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2660"
  uid: e5756370-57c7-42b0-baee-2cc43bae4013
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
    name: deletion-blocked-9dw5c-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: deletion-blocked-9dw5c
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:28:41Z"
    message: |-
      * WorkersAvailable:
        * MachineDeployment deletion-blocked-9dw5c-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T11:27:56Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:27:59Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T11:28:41Z"
    message: '* MachineDeployment deletion-blocked-9dw5c-md: 0 available replicas,
      at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas
      is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:27:43Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T11:28:41Z"
    message: |-
      * Machine deletion-blocked-9dw5c-md-llrwx-2tgcx:
        * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:27:24Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:27:25Z"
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
      - lastTransitionTime: "2027-01-02T11:28:33Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:27:59Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T11:28:33Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T11:27:26Z"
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
  creationTimestamp: "2027-01-02T11:27:25Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: deletion-blocked-9dw5c-cloud-provider
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2453"
  uid: e0e9a414-b327-48f1-bbe5-19cafd37eec0
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: deletion-blocked-9dw5c
  resources:
  - kind: Secret
    name: deletion-blocked-9dw5c-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:58Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:27:58Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2027-01-02T11:27:25Z"
  generation: 3
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: deletion-blocked-9dw5c-cloud-provider
    uid: e0e9a414-b327-48f1-bbe5-19cafd37eec0
  resourceVersion: "2451"
  uid: 09e8e90e-f6df-4317-88c8-dbffe09cd484
spec:
  bindings:
  - clusterResourceSetName: deletion-blocked-9dw5c-cloud-provider
    resources:
    - applied: true
      hash: REDACTED-ymbx5gp5-59bcc6f014612ec9d8a10b61
      kind: Secret
      lastAppliedTime: "2027-01-02T11:27:58Z"
      name: deletion-blocked-9dw5c-cloud-provider
  clusterName: deletion-blocked-9dw5c
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIIT8AJ4QV4zowDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNzAxMDIxMTE3NDFaFw0zNjEyMzAxMTIyNDFaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQCxm/cdvxUmcOeXgycrJauJiFbKFEkugTD4rJW934+bP2FpMIEmQkl7TC6B
    7WTTO5io2PNdcye+Kyyzc16AOjRjUa7o5U2FwfmzNp5ycLrK+8UPnFJGK7+JV1X2
    E72+RvaSK7AhC6+SJHvtnA3+wVOL8RhEuGaq0S1wIoeFgSPoJMe7CILr+ThnbOt5
    NUg6NsEtqnKnSj/lnf3+k9YsAUd8Sj9j3/mWrgHnW9+coYNwCzvnBnizUbtLbqJo
    I028NqPjaDfYkC6JggtEHUp9ui84ep1YKlb1tdVHJQw3zvFBrHjxxMgpNlQ8pL16
    cYmTP0/VYSXO6QKWRS1DcG3hd8VzAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRZMqmjbYHiYfPe6+ZN3lnrUkWh9TAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQApQm2NonUe
    Gw69TUhSIij9MU17jj09FBIf4uxed8fRM58YtjkElGzVTS0vRHodCXzdxeM2KjW4
    qbYb9ls55LePqfUtuhWR8/ei6TM2rAc+WhxbiQ1Hi7Iu7LKIZXufBvgq21Lu4i6e
    5Ntyy2WEFnAJV0dnY3xPgrrwNZfOobFxE+GEwz+NTw1Y7zl4UGYpL0FuvSNgdgqm
    +ohQHWTn1v6rxtVrx1EECwaq1u3Tym69WKWTuOkwAS/WviuGM6p116sbcBKaB+IU
    15MXgMicknqwPOcNCHUT/oLZrEwqO02Ixuw3M3Bw+vWA8IceLvKY4hpFGewFyuiG
    V3kXW9eMXi9C
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:27:24Z"
  name: kube-root-ca.crt
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2119"
  uid: c7a8ad30-9ba3-4453-8440-2186a42d1bfe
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
  creationTimestamp: "2027-01-02T11:27:24Z"
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
  name: seatrial-haproxy
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2120"
  uid: c1560407-1c83-4481-b65f-ac8943b17960
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2027-01-02T11:27:24Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: deletion-blocked-9dw5c
    uid: e5756370-57c7-42b0-baee-2cc43bae4013
  resourceVersion: "2162"
  uid: b28710c6-cde7-4587-a13b-6af9785b2faf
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
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:27:25Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:27:25Z"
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
    cluster.x-k8s.io/cloned-from-name: deletion-blocked-9dw5c
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2027-01-02T11:27:27Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: deletion-blocked-9dw5c-cp
  name: deletion-blocked-9dw5c-cp-s7zz5
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 0a93139e-a1da-4ba2-8120-322b7bc72c8e
  resourceVersion: "2455"
  uid: bebc990a-d014-42ef-9c6b-443188447cf1
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////deletion-blocked-9dw5c-cp-s7zz5
status:
  addresses:
  - address: deletion-blocked-9dw5c-cp-s7zz5
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:59Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:27:59Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T11:27:32Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T11:27:30Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T11:27:32Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T11:27:28Z"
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
    cluster.x-k8s.io/cloned-from-name: deletion-blocked-9dw5c
  creationTimestamp: "2027-01-02T11:27:42Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2027-01-02T11:29:01Z"
  finalizers:
  - backup.example.com/snapshot
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
    cluster.x-k8s.io/set-name: deletion-blocked-9dw5c-md-llrwx
    machine-template-hash: 1582990745-llrwx
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: deletion-blocked-9dw5c-md-llrwx-2tgcx
    uid: 1d0bae38-5e60-4d81-9992-87f4ba4ba388
  resourceVersion: "2631"
  uid: 95f96eaf-7100-45f2-bc33-60a9baaca3c9
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////deletion-blocked-9dw5c-md-llrwx-2tgcx
status:
  addresses:
  - address: deletion-blocked-9dw5c-md-llrwx-2tgcx
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:28:10Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:28:10Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T11:28:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T11:28:03Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T11:28:05Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T11:27:42Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:29:02Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:29:01Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: ContainerProvisioned
  initialization:
    provisioned: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: "2027-01-02T11:27:24Z"
  generation: 1
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: deletion-blocked-9dw5c
    uid: e5756370-57c7-42b0-baee-2cc43bae4013
  resourceVersion: "2141"
  uid: 0b5ec7fd-1bf9-458a-9dbf-521664dea971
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
firstTimestamp: "2027-01-02T11:28:08Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: deletion-blocked-9dw5c-cp-s7zz5
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2478"
  uid: 0a93139e-a1da-4ba2-8120-322b7bc72c8e
kind: Event
lastTimestamp: "2027-01-02T11:28:08Z"
message: deletion-blocked-9dw5c-cp-s7zz5
metadata:
  creationTimestamp: "2027-01-02T11:28:08Z"
  name: deletion-blocked-9dw5c-cp-s7zz5.18f6f046e9880687
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2538"
  uid: 7386dc52-3417-4c89-b6d7-2c519c91154f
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
firstTimestamp: "2027-01-02T11:28:11Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2557"
  uid: 1d0bae38-5e60-4d81-9992-87f4ba4ba388
kind: Event
lastTimestamp: "2027-01-02T11:28:11Z"
message: deletion-blocked-9dw5c-md-llrwx-2tgcx
metadata:
  creationTimestamp: "2027-01-02T11:28:11Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f047a4c0f57e
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2560"
  uid: 393ce43b-0729-406e-93df-1715fbc3c03e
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
firstTimestamp: "2027-01-02T11:29:01Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2606"
  uid: 1d0bae38-5e60-4d81-9992-87f4ba4ba388
kind: Event
lastTimestamp: "2027-01-02T11:29:01Z"
message: success draining Machine's node "deletion-blocked-9dw5c-md-llrwx-2tgcx"
metadata:
  creationTimestamp: "2027-01-02T11:29:01Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f05343343daf
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2621"
  uid: c80085b6-17f2-4bc8-8582-eaec1ab7c007
reason: SuccessfulDrainNode
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:29:01Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2606"
  uid: 1d0bae38-5e60-4d81-9992-87f4ba4ba388
kind: Event
lastTimestamp: "2027-01-02T11:29:01Z"
message: success waiting for node volumes detaching Machine's node "deletion-blocked-9dw5c-md-llrwx-2tgcx"
metadata:
  creationTimestamp: "2027-01-02T11:29:01Z"
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx.18f6f0534432c7c1
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2623"
  uid: b83b2e46-10cc-4c19-a414-b65860f20d7c
reason: NodeVolumesDetached
reportingComponent: machine-controller
reportingInstance: ""
source:
  component: machine-controller
type: Normal
---
apiVersion: v1
count: 1
eventTime: null
firstTimestamp: "2027-01-02T11:27:42Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: deletion-blocked-9dw5c-md-llrwx
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2173"
  uid: 7ac511f1-b747-4851-9728-d5cb608764be
kind: Event
lastTimestamp: "2027-01-02T11:27:42Z"
message: Created Machine "deletion-blocked-9dw5c-md-llrwx-2tgcx"
metadata:
  creationTimestamp: "2027-01-02T11:27:42Z"
  name: deletion-blocked-9dw5c-md-llrwx.18f6f040d60823f3
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2403"
  uid: 37827a78-c50e-4600-812a-16b9a4d5084e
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
firstTimestamp: "2027-01-02T11:27:25Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: deletion-blocked-9dw5c-md
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2145"
  uid: a0ef83cb-eb5d-43f2-b842-b6b93f26f449
kind: Event
lastTimestamp: "2027-01-02T11:27:25Z"
message: Created MachineSet deletion-blocked-9dw5c/deletion-blocked-9dw5c-md-llrwx
  with 1 replicas
metadata:
  creationTimestamp: "2027-01-02T11:27:25Z"
  name: deletion-blocked-9dw5c-md.18f6f03cff0db295
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2155"
  uid: ccd82f7b-938f-4b4c-885b-f615483a014d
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
firstTimestamp: "2027-01-02T11:27:25Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2124"
  uid: e5756370-57c7-42b0-baee-2cc43bae4013
kind: Event
lastTimestamp: "2027-01-02T11:27:25Z"
message: Cluster deletion-blocked-9dw5c is Provisioning
metadata:
  creationTimestamp: "2027-01-02T11:27:25Z"
  name: deletion-blocked-9dw5c.18f6f03cc79a9e2d
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2129"
  uid: 4df275bb-92f3-43af-bb9c-b1789d7527ad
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
firstTimestamp: "2027-01-02T11:27:26Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2153"
  uid: e5756370-57c7-42b0-baee-2cc43bae4013
kind: Event
lastTimestamp: "2027-01-02T11:27:26Z"
message: Cluster deletion-blocked-9dw5c InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2027-01-02T11:27:26Z"
  name: deletion-blocked-9dw5c.18f6f03d0d0b0cfb
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2169"
  uid: ed474cf5-1d0e-4955-aced-316120363bcb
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
firstTimestamp: "2027-01-02T11:27:26Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2153"
  uid: e5756370-57c7-42b0-baee-2cc43bae4013
kind: Event
lastTimestamp: "2027-01-02T11:27:26Z"
message: Cluster deletion-blocked-9dw5c is Provisioned
metadata:
  creationTimestamp: "2027-01-02T11:27:26Z"
  name: deletion-blocked-9dw5c.18f6f03d0d1408d7
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2172"
  uid: d95e6166-57f2-443c-bfdb-10c1481e3bb3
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
firstTimestamp: "2027-01-02T11:27:59Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: deletion-blocked-9dw5c
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2458"
  uid: e5756370-57c7-42b0-baee-2cc43bae4013
kind: Event
lastTimestamp: "2027-01-02T11:27:59Z"
message: Cluster deletion-blocked-9dw5c ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2027-01-02T11:27:59Z"
  name: deletion-blocked-9dw5c.18f6f044eb40a0e1
  namespace: deletion-blocked-9dw5c
  resourceVersion: "2460"
  uid: 2cfcf458-4e90-404d-8ae4-63888d409162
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
    machine.cluster.x-k8s.io/certificates-expiry: "2028-01-02T11:27:42Z"
  creationTimestamp: "2027-01-02T11:27:27Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: deletion-blocked-9dw5c-cp
  name: deletion-blocked-9dw5c-cp-s7zz5
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: 0a93139e-a1da-4ba2-8120-322b7bc72c8e
  resourceVersion: "2559"
  uid: bb04b252-ab46-4ebc-8e67-65aa1b0c2893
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
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: deletion-blocked-9dw5c-cp-s7zz5
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:27:28Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:27:28Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:27:28Z"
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
    cluster.x-k8s.io/cloned-from-name: deletion-blocked-9dw5c-md
  creationTimestamp: "2027-01-02T11:27:41Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
    cluster.x-k8s.io/set-name: deletion-blocked-9dw5c-md-llrwx
    machine-template-hash: 1582990745-llrwx
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: deletion-blocked-9dw5c-md-llrwx-2tgcx
    uid: 1d0bae38-5e60-4d81-9992-87f4ba4ba388
  resourceVersion: "2475"
  uid: 195cbc3f-5024-446b-811e-49b21f5c1429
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
  - lastTransitionTime: "2027-01-02T11:28:00Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:28:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:28:00Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T11:27:42Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: deletion-blocked-9dw5c-md-llrwx-2tgcx
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:28:00Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:28:00Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:28:00Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2027-01-02T11:27:25Z"
  generation: 1
  name: deletion-blocked-9dw5c-md
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: deletion-blocked-9dw5c
    uid: e5756370-57c7-42b0-baee-2cc43bae4013
  resourceVersion: "2150"
  uid: 2a6bc4b6-04b4-4f17-8657-83627a93c70c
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
  creationTimestamp: "2027-01-02T11:27:25Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-cp
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: deletion-blocked-9dw5c
    uid: e5756370-57c7-42b0-baee-2cc43bae4013
  resourceVersion: "2594"
  uid: af093f87-4997-46b7-96ed-e879106bb2d2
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
        name: deletion-blocked-9dw5c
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
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:27:27Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:27:59Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T11:28:09Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:28:33Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:27:59Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T11:27:27Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:28:33Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2027-01-02T11:28:09Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2027-01-02T11:27:28Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T11:27:29Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T11:28:33Z"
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
  selector: cluster.x-k8s.io/cluster-name=deletion-blocked-9dw5c,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2027-01-02T11:27:28Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: deletion-blocked-9dw5c-cp
  name: deletion-blocked-9dw5c-cp-s7zz5
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: deletion-blocked-9dw5c-cp
    uid: af093f87-4997-46b7-96ed-e879106bb2d2
  resourceVersion: "2589"
  uid: 0a93139e-a1da-4ba2-8120-322b7bc72c8e
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: deletion-blocked-9dw5c-cp-s7zz5
    dataSecretName: deletion-blocked-9dw5c-cp-s7zz5
  clusterName: deletion-blocked-9dw5c
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: deletion-blocked-9dw5c-cp-s7zz5
  providerID: docker:////deletion-blocked-9dw5c-cp-s7zz5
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
  - address: deletion-blocked-9dw5c-cp-s7zz5
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  certificatesExpiryDate: "2028-01-02T11:27:42Z"
  conditions:
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T11:27:59Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:28:08Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T11:28:06Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T11:28:09Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-02T11:28:09Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-02T11:28:09Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-02T11:28:09Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-02T11:28:33Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-02T11:28:11Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:27:28Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:27:29Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:28:09Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-02T11:27:28Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T11:28:33Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-02T11:28:09Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-02T11:28:09Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-02T11:27:59Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T11:28:09Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T11:28:12Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T11:28:08Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 6fb505b199f045d9b837663afb397c25
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 6fb505b199f045d9b837663afb397c25
  nodeRef:
    name: deletion-blocked-9dw5c-cp-s7zz5
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2027-01-02T11:27:42Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2027-01-02T11:28:40Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 4
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
    cluster.x-k8s.io/set-name: deletion-blocked-9dw5c-md-llrwx
    machine-template-hash: 1582990745-llrwx
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: deletion-blocked-9dw5c-md-llrwx
    uid: 7ac511f1-b747-4851-9728-d5cb608764be
  resourceVersion: "2657"
  uid: 1d0bae38-5e60-4d81-9992-87f4ba4ba388
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: deletion-blocked-9dw5c-md-llrwx-2tgcx
    dataSecretName: deletion-blocked-9dw5c-md-llrwx-2tgcx
  clusterName: deletion-blocked-9dw5c
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  providerID: docker:////deletion-blocked-9dw5c-md-llrwx-2tgcx
  version: v1.34.3
status:
  addresses:
  - address: deletion-blocked-9dw5c-md-llrwx-2tgcx
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:28:40Z"
    message: ""
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T11:28:40Z"
    message: '* Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion'
    observedGeneration: 4
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:27:42Z"
    message: ""
    observedGeneration: 4
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T11:28:00Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T11:28:10Z"
    message: ""
    observedGeneration: 4
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:29:57Z"
    message: Node deletion-blocked-9dw5c-md-llrwx-2tgcx has been deleted
    observedGeneration: 4
    reason: NodeDeleted
    status: "False"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T11:29:57Z"
    message: Node deletion-blocked-9dw5c-md-llrwx-2tgcx has been deleted
    observedGeneration: 4
    reason: NodeDeleted
    status: "False"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T11:27:42Z"
    message: ""
    observedGeneration: 4
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T11:27:42Z"
    message: ""
    observedGeneration: 4
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:28:40Z"
    message: Waiting for DevMachine to be deleted
    observedGeneration: 4
    reason: WaitingForInfrastructureDeletion
    status: "True"
    type: Deleting
  deletion:
    nodeDrainStartTime: "2027-01-02T11:28:40Z"
    waitForNodeVolumeDetachStartTime: "2027-01-02T11:29:01Z"
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:29:02Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:28:00Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T11:29:01Z"
        status: "True"
        type: DrainingSucceeded
      - lastTransitionTime: "2027-01-02T11:29:02Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T11:29:01Z"
        reason: Deleting
        severity: Info
        status: "False"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T11:28:40Z"
        status: "True"
        type: PreDrainDeleteHookSucceeded
      - lastTransitionTime: "2027-01-02T11:29:01Z"
        status: "True"
        type: PreTerminateDeleteHookSucceeded
      - lastTransitionTime: "2027-01-02T11:29:01Z"
        status: "True"
        type: VolumeDetachSucceeded
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T11:28:40Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: dffe4fca3f9c45f5be6604f0ec0aee59
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: dffe4fca3f9c45f5be6604f0ec0aee59
  nodeRef:
    name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  observedGeneration: 4
  phase: Deleting
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2027-01-02T11:27:25Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-md
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: deletion-blocked-9dw5c
    uid: e5756370-57c7-42b0-baee-2cc43bae4013
  resourceVersion: "2659"
  uid: a0ef83cb-eb5d-43f2-b842-b6b93f26f449
spec:
  clusterName: deletion-blocked-9dw5c
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
      cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
        cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: deletion-blocked-9dw5c-md
      clusterName: deletion-blocked-9dw5c
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: deletion-blocked-9dw5c
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2027-01-02T11:28:41Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:27:43Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:28:41Z"
    message: |-
      * Machine deletion-blocked-9dw5c-md-llrwx-2tgcx:
        * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:27:25Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2027-01-02T11:29:55Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:29:55Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2027-01-02T11:29:03Z"
        message: 0 of 1 completed
        reason: Deleting @ Machine/deletion-blocked-9dw5c-md-llrwx-2tgcx
        severity: Info
        status: "False"
        type: MachineSetReady
      readyReplicas: 0
      unavailableReplicas: 1
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=deletion-blocked-9dw5c,cluster.x-k8s.io/deployment-name=deletion-blocked-9dw5c-md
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
  creationTimestamp: "2027-01-02T11:27:25Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
    cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
    machine-template-hash: 1582990745-llrwx
  name: deletion-blocked-9dw5c-md-llrwx
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: deletion-blocked-9dw5c-md
    uid: a0ef83cb-eb5d-43f2-b842-b6b93f26f449
  resourceVersion: "2658"
  uid: 7ac511f1-b747-4851-9728-d5cb608764be
spec:
  clusterName: deletion-blocked-9dw5c
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
      cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
      machine-template-hash: 1582990745-llrwx
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
        cluster.x-k8s.io/deployment-name: deletion-blocked-9dw5c-md
        machine-template-hash: 1582990745-llrwx
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: deletion-blocked-9dw5c-md
      clusterName: deletion-blocked-9dw5c
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: deletion-blocked-9dw5c
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:27:43Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:28:40Z"
    message: |-
      * Machine deletion-blocked-9dw5c-md-llrwx-2tgcx:
        * Deleting: Machine deletion in progress, stage: WaitingForInfrastructureDeletion
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:27:26Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2027-01-02T11:29:03Z"
        message: 0 of 1 completed
        reason: Deleting @ Machine/deletion-blocked-9dw5c-md-llrwx-2tgcx
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:27:43Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T11:29:03Z"
        message: 0 of 1 completed
        reason: Deleting @ Machine/deletion-blocked-9dw5c-md-llrwx-2tgcx
        severity: Info
        status: "False"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T11:28:13Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 0
  observedGeneration: 1
  readyReplicas: 0
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=deletion-blocked-9dw5c,cluster.x-k8s.io/deployment-name=deletion-blocked-9dw5c-md,machine-template-hash=1582990745-llrwx
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-ca
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: deletion-blocked-9dw5c-cp
    uid: af093f87-4997-46b7-96ed-e879106bb2d2
  resourceVersion: "2183"
  uid: 0d91a2db-451d-4945-9107-b7bc020b5122
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:25Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: deletion-blocked-9dw5c-cloud-provider
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: deletion-blocked-9dw5c-cloud-provider
    uid: e0e9a414-b327-48f1-bbe5-19cafd37eec0
  resourceVersion: "2152"
  uid: 3a7ad310-83a0-4a54-826e-58935eb3f82f
reduced:
  contentHash: REDACTED-ymbx5gp5-59bcc6f014612ec9d8a10b61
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
        cluster: deletion-blocked-9dw5c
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
  written: "2027-01-02T11:27:25Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:28Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-cp-s7zz5
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: deletion-blocked-9dw5c-cp-s7zz5
    uid: bb04b252-ab46-4ebc-8e67-65aa1b0c2893
  resourceVersion: "2203"
  uid: c5fa916d-9f5e-42b3-aab8-b8ed3c751f9f
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-etcd
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: deletion-blocked-9dw5c-cp
    uid: af093f87-4997-46b7-96ed-e879106bb2d2
  resourceVersion: "2186"
  uid: 8fc0c4bb-3e70-4f46-a2ec-70a16b979d11
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-kubeconfig
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: deletion-blocked-9dw5c-cp
    uid: af093f87-4997-46b7-96ed-e879106bb2d2
  resourceVersion: "2187"
  uid: b4269fa4-08c2-4f24-a472-92f7e6539e8c
reduced:
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:28:00Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-md-llrwx-2tgcx
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: deletion-blocked-9dw5c-md-llrwx-2tgcx
    uid: 195cbc3f-5024-446b-811e-49b21f5c1429
  resourceVersion: "2467"
  uid: 0a6770e4-938b-441b-9042-3cad9dd12bee
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-proxy
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: deletion-blocked-9dw5c-cp
    uid: af093f87-4997-46b7-96ed-e879106bb2d2
  resourceVersion: "2185"
  uid: 467c2af8-85ae-4fe4-8ce4-9d8be90c2c2b
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:27:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: deletion-blocked-9dw5c
  name: deletion-blocked-9dw5c-sa
  namespace: deletion-blocked-9dw5c
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: deletion-blocked-9dw5c-cp
    uid: af093f87-4997-46b7-96ed-e879106bb2d2
  resourceVersion: "2184"
  uid: cd204595-2d74-498f-98dc-0db96511adcf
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
  creationTimestamp: "2027-01-02T11:23:03Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capd-controller-manager
  namespace: capd-system
  resourceVersion: "741"
  uid: 4243ca4e-0d2b-408e-9458-72c826523a15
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
  - lastTransitionTime: "2027-01-02T11:23:07Z"
    lastUpdateTime: "2027-01-02T11:23:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:23:03Z"
    lastUpdateTime: "2027-01-02T11:23:07Z"
    message: ReplicaSet "capd-controller-manager-6c664d85ff" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T11:23:00Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  resourceVersion: "789"
  uid: 01be9138-869e-4531-9d33-8760b8f10ffb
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
  - lastTransitionTime: "2027-01-02T11:23:10Z"
    lastUpdateTime: "2027-01-02T11:23:10Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:23:00Z"
    lastUpdateTime: "2027-01-02T11:23:10Z"
    message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-7c889d6b85" has
      successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T11:23:01Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: "756"
  uid: 6792bdc1-a85b-46ea-ab35-c87b11f958ef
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
  - lastTransitionTime: "2027-01-02T11:23:08Z"
    lastUpdateTime: "2027-01-02T11:23:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:23:01Z"
    lastUpdateTime: "2027-01-02T11:23:08Z"
    message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-7b964db8f7"
      has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2027-01-02T11:22:58Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: "674"
  uid: ce4094eb-e82c-458a-8aac-6be2531073f9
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
  - lastTransitionTime: "2027-01-02T11:23:03Z"
    lastUpdateTime: "2027-01-02T11:23:03Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:22:58Z"
    lastUpdateTime: "2027-01-02T11:23:03Z"
    message: ReplicaSet "capi-controller-manager-764c98d44b" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:23:03Z"
  generateName: capd-controller-manager-6c664d85ff-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    control-plane: controller-manager
    pod-template-hash: 6c664d85ff
  name: capd-controller-manager-6c664d85ff-knlnd
  namespace: capd-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capd-controller-manager-6c664d85ff
    uid: e4d1ee71-120e-48fa-9429-1d887ff9f279
  resourceVersion: "737"
  uid: ffe68da2-96b9-4220-aaf7-76bf24a6c1c5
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
      name: kube-api-access-9j4bh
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
  - name: kube-api-access-9j4bh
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
    lastTransitionTime: "2027-01-02T11:23:06Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:03Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:07Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:07Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:03Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://161c277b4a414ad9d2f4c8fc7bb53ff6751964dc215ae53a0352bf2147430fc5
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
        startedAt: "2027-01-02T11:23:06Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9j4bh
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
  startTime: "2027-01-02T11:23:03Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:23:00Z"
  generateName: capi-kubeadm-bootstrap-controller-manager-7c889d6b85-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    control-plane: controller-manager
    pod-template-hash: 7c889d6b85
  name: capi-kubeadm-bootstrap-controller-manager-7c889d6b85-fkk4r
  namespace: capi-kubeadm-bootstrap-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-bootstrap-controller-manager-7c889d6b85
    uid: cf7c39d4-4ecf-4e62-b71d-81adccedb902
  resourceVersion: "785"
  uid: d6199e04-fae5-4459-b3d4-814892cdc407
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
      name: kube-api-access-2zl8p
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
  - name: kube-api-access-2zl8p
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
    lastTransitionTime: "2027-01-02T11:23:09Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:10Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:10Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:00Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://044036ece712ae29175f4857862ad59cf7514655acc9c4c5acce9d4cd2504c78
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
        startedAt: "2027-01-02T11:23:09Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-2zl8p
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
  startTime: "2027-01-02T11:23:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:23:02Z"
  generateName: capi-kubeadm-control-plane-controller-manager-7b964db8f7-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
    pod-template-hash: 7b964db8f7
  name: capi-kubeadm-control-plane-controller-manager-7b964db8f7-jf8cl
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-control-plane-controller-manager-7b964db8f7
    uid: a0de30c3-c1b3-4ccf-a8a1-3866f725a270
  resourceVersion: "752"
  uid: f9ecea74-67de-4cb8-8a04-c76474629d32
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
      name: kube-api-access-wvkdf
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
  - name: kube-api-access-wvkdf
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
    lastTransitionTime: "2027-01-02T11:23:07Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:08Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:08Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://ad7d53e3bd2aad01eb2c9b782b237d21a33b64834ab5e37fec684ce33f3008c9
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
        startedAt: "2027-01-02T11:23:07Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wvkdf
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
  startTime: "2027-01-02T11:23:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:22:58Z"
  generateName: capi-controller-manager-764c98d44b-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
    pod-template-hash: 764c98d44b
  name: capi-controller-manager-764c98d44b-smxrn
  namespace: capi-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-controller-manager-764c98d44b
    uid: be7ceb04-2ca8-4026-813d-c8952557ce0f
  resourceVersion: "670"
  uid: 127b967d-1bd7-4305-b660-f7f9f75ecb69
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
      name: kube-api-access-krnr8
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
  - name: kube-api-access-krnr8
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
    lastTransitionTime: "2027-01-02T11:23:03Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:22:59Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:03Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:23:03Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:22:59Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://53c0286cbe92e4a3445c5cf31e8d9108daed9b9701370db1f5fafb0376424039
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
        startedAt: "2027-01-02T11:23:02Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-krnr8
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
  startTime: "2027-01-02T11:22:59Z"
