---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2027-01-02T11:44:01Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: helm-release-failed-9nc7b
    seatrial.dev/cluster: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1761"
  uid: 36c87568-d656-4350-9c10-a89e88bdda4b
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    services:
      cidrBlocks:
      - 10.128.0.0/12
  controlPlaneEndpoint:
    host: 172.18.0.5
    port: 6443
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: helm-release-failed-9nc7b
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:45:43Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:45:11Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T11:44:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:45:17Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T11:45:23Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T11:45:43Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:44:23Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:45:35Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T11:45:42Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:44:02Z"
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
      - lastTransitionTime: "2027-01-02T11:45:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:45:17Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T11:45:37Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T11:44:04Z"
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
  creationTimestamp: "2027-01-02T11:44:02Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  labels:
    seatrial.dev/part: cloud-provider
  name: helm-release-failed-9nc7b-cloud-provider
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1571"
  uid: 54379500-176f-49dd-9946-88cf82841e95
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: helm-release-failed-9nc7b
  resources:
  - kind: Secret
    name: helm-release-failed-9nc7b-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:45:13Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:45:13Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2027-01-02T11:44:03Z"
  generation: 3
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: helm-release-failed-9nc7b-cloud-provider
    uid: 54379500-176f-49dd-9946-88cf82841e95
  resourceVersion: "1564"
  uid: 8d85ae95-a7d4-4050-b977-b490b153366f
spec:
  bindings:
  - clusterResourceSetName: helm-release-failed-9nc7b-cloud-provider
    resources:
    - applied: true
      hash: REDACTED-kdcbpyab-66317c5fcff864da11aa750d
      kind: Secret
      lastAppliedTime: "2027-01-02T11:45:13Z"
      name: helm-release-failed-9nc7b-cloud-provider
  clusterName: helm-release-failed-9nc7b
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIass5603vm+kwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNzAxMDIxMTM4MjRaFw0zNjEyMzAxMTQzMjRaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQDBryUEOgAkgwKDO/Gflo8qQcLl/lVW4DgDvowj9ocMPrZQCJIob0pGXV4Q
    zQrGLQnSVDW9585K9YiLbJXqDWMZ/v4poh2ct4GWUpH7vSeTpciNLXko63+gg/GM
    Wuv7GR/I/oweVVy4IODDPGSMof9r9LWI/aLzMKhYHDP4fAmUyfKhZHIDzRCoHuGG
    pB5kAIqutydDtlxWsH87jNaZA9OBQlYby/aQjoGNcq3CipSIp9MGVg+1MiPcXlTS
    4gV0YFdzZW5Wy1l+fULx6Yl6DaOpNqtzWfq18+jGitNt9b/ACjh4di+9dKJhBDSv
    ifTLEO/tOxr78K1MWjWASdycHtJpAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRu0hLhHNbcM0rKPePjkQiOEeJJ0jAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQC95XUjlY0v
    H2fhiEjzhcikzA1SLBkd4NDfthdEqMkTjxH+PFa0zWsIrNnl0vNWiIRa+YpIp+/6
    z+tMCGY/Xl5zW+BeCt4TB+QXMry28TKgYmwehw8Hd2PMi2MsQ1N3qOi7S7W2h1/v
    Xv96fovREpKWqvwBhImVmeHqJMgBXlX3PG/L+37wIqBAqNgDsfpsn5d5gNxUw7qp
    QfZa+kbmDK7YTiXnNyj0gm6UYsltY4qtLNLs/SDiqUsk0WVv+2fxw8o1yRbzTgZp
    en9Lem1ysNzzdgKGw0kua7JwJ68thWTfuTzSXwFKBPLCTsy128ZDuXqCi6Bcoimj
    btEzah+BKX46
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2027-01-02T11:44:01Z"
  name: kube-root-ca.crt
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1013"
  uid: 8f181c5b-0008-4180-ae71-61622b0d9794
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
  creationTimestamp: "2027-01-02T11:44:01Z"
  labels:
    clusterctl.cluster.x-k8s.io/move: ""
  name: seatrial-haproxy
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1015"
  uid: 5ef0a3a9-6a36-422f-aac7-09019fcd90b6
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2027-01-02T11:44:01Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    uid: 36c87568-d656-4350-9c10-a89e88bdda4b
  resourceVersion: "1080"
  uid: e51876b5-a5f2-4952-bbcf-c02252b0d1cf
spec:
  backend:
    docker:
      loadBalancer:
        customHAProxyConfigTemplateRef:
          name: seatrial-haproxy
        imageRepository: seatrial.test
        imageTag: "2.6"
  controlPlaneEndpoint:
    host: 172.18.0.5
    port: 6443
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:04Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:44:04Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:44:04Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:44:04Z"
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
    cluster.x-k8s.io/cloned-from-name: helm-release-failed-9nc7b
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2027-01-02T11:44:07Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: helm-release-failed-9nc7b-cp
  name: helm-release-failed-9nc7b-cp-5dg9z
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 2e7290f4-2c83-49ad-b7fe-d315520345e4
  resourceVersion: "1460"
  uid: 1eea29bd-4c20-44ff-b271-f773e5900599
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////helm-release-failed-9nc7b-cp-5dg9z
status:
  addresses:
  - address: helm-release-failed-9nc7b-cp-5dg9z
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:47Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:44:47Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T11:44:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T11:44:11Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T11:44:13Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T11:44:08Z"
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
    cluster.x-k8s.io/cloned-from-name: helm-release-failed-9nc7b
  creationTimestamp: "2027-01-02T11:44:19Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
    cluster.x-k8s.io/set-name: helm-release-failed-9nc7b-md-xzgpz
    machine-template-hash: 3418160953-xzgpz
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    uid: 4d0f5cf3-427c-4be6-8589-f14c8e8d2995
  resourceVersion: "1694"
  uid: 8b67d3f2-5990-4b95-881e-46806584b502
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////helm-release-failed-9nc7b-md-xzgpz-6bfdc
status:
  addresses:
  - address: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    type: Hostname
  - address: 172.18.0.9
    type: InternalIP
  - address: 172.18.0.9
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:45:35Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:45:35Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2027-01-02T11:45:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2027-01-02T11:45:25Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T11:45:27Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2027-01-02T11:44:20Z"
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
  creationTimestamp: "2027-01-02T11:44:02Z"
  generation: 1
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    uid: 36c87568-d656-4350-9c10-a89e88bdda4b
  resourceVersion: "1042"
  uid: 496f56be-fc7f-4743-aa37-d08740c4aec0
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
firstTimestamp: "2027-01-02T11:45:18Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: helm-release-failed-9nc7b-cp-5dg9z
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1555"
  uid: 2e7290f4-2c83-49ad-b7fe-d315520345e4
kind: Event
lastTimestamp: "2027-01-02T11:45:21Z"
message: helm-release-failed-9nc7b-cp-5dg9z
metadata:
  creationTimestamp: "2027-01-02T11:45:18Z"
  name: helm-release-failed-9nc7b-cp-5dg9z.18f6f136a488d538
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1625"
  uid: cb9769d0-132b-4d06-a40a-6e19fc063895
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
firstTimestamp: "2027-01-02T11:45:36Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1696"
  uid: 4d0f5cf3-427c-4be6-8589-f14c8e8d2995
kind: Event
lastTimestamp: "2027-01-02T11:45:36Z"
message: helm-release-failed-9nc7b-md-xzgpz-6bfdc
metadata:
  creationTimestamp: "2027-01-02T11:45:36Z"
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc.18f6f13ae5fec2cc
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1704"
  uid: dc6b36ad-b8e6-4e2b-8dc1-156ecfbc03ba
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
firstTimestamp: "2027-01-02T11:44:19Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: helm-release-failed-9nc7b-md-xzgpz
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1066"
  uid: baca12b3-1e5c-454d-85a0-37331fc5869f
kind: Event
lastTimestamp: "2027-01-02T11:44:19Z"
message: Created Machine "helm-release-failed-9nc7b-md-xzgpz-6bfdc"
metadata:
  creationTimestamp: "2027-01-02T11:44:19Z"
  name: helm-release-failed-9nc7b-md-xzgpz.18f6f129106a3a2c
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1371"
  uid: 88853515-b24c-49fd-8898-c171eadd9fb2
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
firstTimestamp: "2027-01-02T11:44:03Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: helm-release-failed-9nc7b-md
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1037"
  uid: 56b48770-e17a-4a06-a826-02d981b2cdc7
kind: Event
lastTimestamp: "2027-01-02T11:44:03Z"
message: Created MachineSet helm-release-failed-9nc7b/helm-release-failed-9nc7b-md-xzgpz
  with 1 replicas
metadata:
  creationTimestamp: "2027-01-02T11:44:03Z"
  name: helm-release-failed-9nc7b-md.18f6f1253d538756
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1053"
  uid: 622775d8-82f9-4c9f-9042-3a3cae0359be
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
firstTimestamp: "2027-01-02T11:44:02Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1028"
  uid: 36c87568-d656-4350-9c10-a89e88bdda4b
kind: Event
lastTimestamp: "2027-01-02T11:44:02Z"
message: Cluster helm-release-failed-9nc7b is Provisioning
metadata:
  creationTimestamp: "2027-01-02T11:44:02Z"
  name: helm-release-failed-9nc7b.18f6f125204ae95b
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1043"
  uid: 8f2a2a16-57db-4419-8556-dd0ff38243d6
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
firstTimestamp: "2027-01-02T11:44:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1076"
  uid: 36c87568-d656-4350-9c10-a89e88bdda4b
kind: Event
lastTimestamp: "2027-01-02T11:44:05Z"
message: Cluster helm-release-failed-9nc7b InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2027-01-02T11:44:05Z"
  name: helm-release-failed-9nc7b.18f6f125a4e891a7
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1082"
  uid: db0972c0-c92b-402d-80b1-ed8aa50ec256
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
firstTimestamp: "2027-01-02T11:44:05Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1076"
  uid: 36c87568-d656-4350-9c10-a89e88bdda4b
kind: Event
lastTimestamp: "2027-01-02T11:44:05Z"
message: Cluster helm-release-failed-9nc7b is Provisioned
metadata:
  creationTimestamp: "2027-01-02T11:44:05Z"
  name: helm-release-failed-9nc7b.18f6f125a4f45ee8
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1083"
  uid: 343b568c-20e4-486b-b6db-a14afbe2670b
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
firstTimestamp: "2027-01-02T11:45:17Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: helm-release-failed-9nc7b
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1553"
  uid: 36c87568-d656-4350-9c10-a89e88bdda4b
kind: Event
lastTimestamp: "2027-01-02T11:45:19Z"
message: Cluster helm-release-failed-9nc7b ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2027-01-02T11:45:17Z"
  name: helm-release-failed-9nc7b.18f6f1367a7234c4
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1606"
  uid: c4002046-85fd-45d4-ac89-f1cc897c9947
reason: ControlPlaneInitialized
reportingComponent: cluster-controller
reportingInstance: ""
source:
  component: cluster-controller
type: Normal
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmChartProxy
metadata:
  creationTimestamp: "2027-01-02T11:44:05Z"
  finalizers:
  - helmchartproxy.addons.cluster.x-k8s.io
  generation: 1
  name: addon-flannel
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1770"
  uid: a769f17f-5e3a-493e-9f59-a91fff1ad442
spec:
  chartName: flannel
  clusterSelector:
    matchLabels:
      seatrial.dev/cluster: helm-release-failed-9nc7b
  namespace: kube-system
  options:
    install:
      createNamespace: true
    timeout: 10m
  reconcileStrategy: Continuous
  releaseName: flannel
  repoURL: oci://seatrial-charts.seatrial-system.svc/helm-release-failed-9nc7b
  tlsConfig:
    caSecret:
      name: chart-repository-ca
      namespace: helm-release-failed-9nc7b
  valuesTemplate: ""
  version: 0.28.11+2a34f2d0b76f0775
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:05Z"
    message: |-
      * HelmReleaseProxiesReady:
        * HelmReleaseProxy flannel-helm-release-failed-9nc7b-xm4q5:
          * HelmReleaseReady: upgrading release kube-system/flannel: failed to create resource: ConfigMap "extra-settings" is invalid: data[net conf]: Invalid value: "net conf": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
    observedGeneration: 1
    reason: IssuesReported
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:44:06Z"
    message: |-
      * HelmReleaseProxy flannel-helm-release-failed-9nc7b-xm4q5:
        * HelmReleaseReady: upgrading release kube-system/flannel: failed to create resource: ConfigMap "extra-settings" is invalid: data[net conf]: Invalid value: "net conf": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
    observedGeneration: 1
    reason: IssuesReported
    status: "False"
    type: HelmReleaseProxiesReady
  - lastTransitionTime: "2027-01-02T11:44:06Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: HelmReleaseProxySpecsUpToDate
  matchingClusters:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    namespace: helm-release-failed-9nc7b
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1alpha1
kind: HelmReleaseProxy
metadata:
  creationTimestamp: "2027-01-02T11:44:05Z"
  finalizers:
  - helmreleaseproxy.addons.cluster.x-k8s.io
  generateName: flannel-helm-release-failed-9nc7b-
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    helmreleaseproxy.addons.cluster.x-k8s.io/helmchartproxy-name: addon-flannel
  name: flannel-helm-release-failed-9nc7b-xm4q5
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: HelmChartProxy
    name: addon-flannel
    uid: a769f17f-5e3a-493e-9f59-a91fff1ad442
  resourceVersion: "1853"
  uid: 3d14be52-76f0-46e8-aaa8-21e3c2fd5aca
spec:
  chartName: flannel
  clusterRef:
    apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    namespace: helm-release-failed-9nc7b
  namespace: kube-system
  options:
    install:
      createNamespace: true
    timeout: 10m0s
  reconcileStrategy: Continuous
  releaseName: flannel
  repoURL: oci://seatrial-charts.seatrial-system.svc/helm-release-failed-9nc7b
  tlsConfig:
    caSecret:
      name: chart-repository-ca
      namespace: helm-release-failed-9nc7b
  version: 0.28.11+2a34f2d0b76f0775
status:
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:06Z"
    message: '* HelmReleaseReady: upgrading release kube-system/flannel: failed to
      create resource: ConfigMap "extra-settings" is invalid: data[net conf]: Invalid
      value: "net conf": a valid config key must consist of alphanumeric characters,
      ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'',
      regex used for validation is ''[-._a-zA-Z0-9]+'')'
    observedGeneration: 1
    reason: IssuesReported
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:45:18Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: ClusterAvailable
  - lastTransitionTime: "2027-01-02T11:44:06Z"
    message: 'upgrading release kube-system/flannel: failed to create resource: ConfigMap
      "extra-settings" is invalid: data[net conf]: Invalid value: "net conf": a valid
      config key must consist of alphanumeric characters, ''-'', ''_'' or ''.'' (e.g.
      ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation
      is ''[-._a-zA-Z0-9]+'')'
    observedGeneration: 1
    reason: HelmInstallOrUpgradeFailed
    status: "False"
    type: HelmReleaseReady
  observedGeneration: 1
  revision: 7
  status: failed
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  annotations:
    machine.cluster.x-k8s.io/certificates-expiry: "2028-01-02T11:44:25Z"
  creationTimestamp: "2027-01-02T11:44:07Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: helm-release-failed-9nc7b-cp
  name: helm-release-failed-9nc7b-cp-5dg9z
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 2e7290f4-2c83-49ad-b7fe-d315520345e4
  resourceVersion: "1651"
  uid: 5c43f04e-cd71-4b1f-a7df-1095c55aaf04
spec:
  clusterConfiguration:
    controlPlaneEndpoint: 172.18.0.5:6443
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
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: helm-release-failed-9nc7b-cp-5dg9z
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:44:08Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:44:08Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:44:08Z"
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
    cluster.x-k8s.io/cloned-from-name: helm-release-failed-9nc7b-md
  creationTimestamp: "2027-01-02T11:44:19Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
    cluster.x-k8s.io/set-name: helm-release-failed-9nc7b-md-xzgpz
    machine-template-hash: 3418160953-xzgpz
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    uid: 4d0f5cf3-427c-4be6-8589-f14c8e8d2995
  resourceVersion: "1616"
  uid: 53c2dda7-b70d-4a0e-9adf-730fedc47701
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.5:6443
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
  - lastTransitionTime: "2027-01-02T11:45:19Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:45:19Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:45:19Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2027-01-02T11:44:20Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:45:19Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:45:19Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:45:19Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2027-01-02T11:44:02Z"
  generation: 1
  name: helm-release-failed-9nc7b-md
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    uid: 36c87568-d656-4350-9c10-a89e88bdda4b
  resourceVersion: "1046"
  uid: 091c54cb-2fa1-4368-816f-59145456d7b6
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
  creationTimestamp: "2027-01-02T11:44:02Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-cp
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    uid: 36c87568-d656-4350-9c10-a89e88bdda4b
  resourceVersion: "1709"
  uid: c5012dda-83de-43a7-a958-d0ebf5818184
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
        name: helm-release-failed-9nc7b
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
  - lastTransitionTime: "2027-01-02T11:45:23Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:44:07Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T11:45:15Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T11:45:22Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2027-01-02T11:45:21Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:45:36Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:45:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:45:15Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T11:44:07Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2027-01-02T11:45:22Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2027-01-02T11:44:08Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T11:44:09Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T11:45:37Z"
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
  selector: cluster.x-k8s.io/cluster-name=helm-release-failed-9nc7b,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2027-01-02T11:44:08Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: helm-release-failed-9nc7b-cp
  name: helm-release-failed-9nc7b-cp-5dg9z
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
    uid: c5012dda-83de-43a7-a958-d0ebf5818184
  resourceVersion: "1690"
  uid: 2e7290f4-2c83-49ad-b7fe-d315520345e4
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: helm-release-failed-9nc7b-cp-5dg9z
    dataSecretName: helm-release-failed-9nc7b-cp-5dg9z
  clusterName: helm-release-failed-9nc7b
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: helm-release-failed-9nc7b-cp-5dg9z
  providerID: docker:////helm-release-failed-9nc7b-cp-5dg9z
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
  - address: helm-release-failed-9nc7b-cp-5dg9z
    type: Hostname
  - address: 172.18.0.7
    type: InternalIP
  - address: 172.18.0.7
    type: ExternalIP
  certificatesExpiryDate: "2028-01-02T11:44:25Z"
  conditions:
  - lastTransitionTime: "2027-01-02T11:45:33Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:45:33Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T11:44:47Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:45:33Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T11:45:33Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T11:45:21Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-02T11:45:21Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-02T11:45:22Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-02T11:45:21Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-02T11:45:21Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-02T11:45:21Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:44:08Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:44:09Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-02T11:44:09Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-02T11:45:22Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-02T11:44:47Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T11:45:33Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: SchedulerPodHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T11:45:21Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 69b9fe5b249544619dc19dee6f4e8e85
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 69b9fe5b249544619dc19dee6f4e8e85
  nodeRef:
    name: helm-release-failed-9nc7b-cp-5dg9z
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2027-01-02T11:44:19Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
    cluster.x-k8s.io/set-name: helm-release-failed-9nc7b-md-xzgpz
    machine-template-hash: 3418160953-xzgpz
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: helm-release-failed-9nc7b-md-xzgpz
    uid: baca12b3-1e5c-454d-85a0-37331fc5869f
  resourceVersion: "1735"
  uid: 4d0f5cf3-427c-4be6-8589-f14c8e8d2995
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    dataSecretName: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  clusterName: helm-release-failed-9nc7b
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  providerID: docker:////helm-release-failed-9nc7b-md-xzgpz-6bfdc
  version: v1.34.3
status:
  addresses:
  - address: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    type: Hostname
  - address: 172.18.0.9
    type: InternalIP
  - address: 172.18.0.9
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T11:45:41Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:45:41Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T11:44:20Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T11:45:19Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T11:45:35Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T11:45:41Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T11:45:40Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T11:44:20Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T11:44:19Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:44:20Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:45:21Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T11:45:35Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T11:45:41Z"
        status: "True"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T11:45:36Z"
  nodeInfo:
    architecture: amd64
    bootID: fb29dee3-89c5-4cc4-a32d-d23e5226abec
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: 25b523614d454d87ac694e8b121f882d
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: 25b523614d454d87ac694e8b121f882d
  nodeRef:
    name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2027-01-02T11:44:02Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-md
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: helm-release-failed-9nc7b
    uid: 36c87568-d656-4350-9c10-a89e88bdda4b
  resourceVersion: "1756"
  uid: 56b48770-e17a-4a06-a826-02d981b2cdc7
spec:
  clusterName: helm-release-failed-9nc7b
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
      cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
        cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: helm-release-failed-9nc7b-md
      clusterName: helm-release-failed-9nc7b
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: helm-release-failed-9nc7b
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T11:45:43Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:44:23Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:45:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:44:02Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-02T11:45:42Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:45:42Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T11:45:42Z"
        status: "True"
        type: MachineSetReady
      readyReplicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
  observedGeneration: 1
  phase: Running
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=helm-release-failed-9nc7b,cluster.x-k8s.io/deployment-name=helm-release-failed-9nc7b-md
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
  creationTimestamp: "2027-01-02T11:44:03Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
    cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
    machine-template-hash: 3418160953-xzgpz
  name: helm-release-failed-9nc7b-md-xzgpz
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: helm-release-failed-9nc7b-md
    uid: 56b48770-e17a-4a06-a826-02d981b2cdc7
  resourceVersion: "1749"
  uid: baca12b3-1e5c-454d-85a0-37331fc5869f
spec:
  clusterName: helm-release-failed-9nc7b
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
      cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
      machine-template-hash: 3418160953-xzgpz
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
        cluster.x-k8s.io/deployment-name: helm-release-failed-9nc7b-md
        machine-template-hash: 3418160953-xzgpz
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: helm-release-failed-9nc7b-md
      clusterName: helm-release-failed-9nc7b
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: helm-release-failed-9nc7b
      version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T11:44:20Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T11:45:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T11:44:03Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 1
      conditions:
      - lastTransitionTime: "2027-01-02T11:45:41Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T11:44:20Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T11:45:24Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T11:45:41Z"
        status: "True"
        type: Resized
      fullyLabeledReplicas: 1
      readyReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  selector: cluster.x-k8s.io/cluster-name=helm-release-failed-9nc7b,cluster.x-k8s.io/deployment-name=helm-release-failed-9nc7b-md,machine-template-hash=3418160953-xzgpz
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:05Z"
  name: chart-flannel-0-28-11-2a34f2d0b76f0775-8b15175f
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1086"
  uid: 63cdc8f1-cc85-4c0b-91bd-2d1468739145
reduced:
  keys:
  - chart.tgz
type: seatrial.dev/chart
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:01Z"
  name: chart-repository-ca
  namespace: helm-release-failed-9nc7b
  resourceVersion: "1014"
  uid: 41b45f85-a081-44b2-8700-d755856ea0f5
reduced:
  keys:
  - ca.crt
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-ca
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
    uid: c5012dda-83de-43a7-a958-d0ebf5818184
  resourceVersion: "1119"
  uid: dc516554-5b1a-43dd-b21e-ba7263f0a3cd
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:02Z"
  labels:
    seatrial.dev/part: cloud-provider
  name: helm-release-failed-9nc7b-cloud-provider
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: helm-release-failed-9nc7b-cloud-provider
    uid: 54379500-176f-49dd-9946-88cf82841e95
  resourceVersion: "1047"
  uid: 04159f2e-7c94-4c76-8581-7f2cca61034e
reduced:
  contentHash: REDACTED-kdcbpyab-66317c5fcff864da11aa750d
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
        cluster: helm-release-failed-9nc7b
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
  written: "2027-01-02T11:44:02Z"
type: addons.cluster.x-k8s.io/resource-set
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:08Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-cp-5dg9z
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: helm-release-failed-9nc7b-cp-5dg9z
    uid: 5c43f04e-cd71-4b1f-a7df-1095c55aaf04
  resourceVersion: "1156"
  uid: 79bb14b6-fb0f-4df5-9495-348bbcb8c11b
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-etcd
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
    uid: c5012dda-83de-43a7-a958-d0ebf5818184
  resourceVersion: "1124"
  uid: db1fc98b-54c8-4f76-b059-4771f1206112
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-kubeconfig
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
    uid: c5012dda-83de-43a7-a958-d0ebf5818184
  resourceVersion: "1128"
  uid: 142e2cb2-2ca1-416d-854e-85879266c6be
reduced:
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:45:19Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: helm-release-failed-9nc7b-md-xzgpz-6bfdc
    uid: 53c2dda7-b70d-4a0e-9adf-730fedc47701
  resourceVersion: "1598"
  uid: c46beec2-16c9-4630-a161-d7a4e693cd6b
reduced:
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-proxy
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
    uid: c5012dda-83de-43a7-a958-d0ebf5818184
  resourceVersion: "1122"
  uid: 76dd8da4-6931-4f25-a40d-cb9bb87812bd
reduced:
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2027-01-02T11:44:07Z"
  labels:
    cluster.x-k8s.io/cluster-name: helm-release-failed-9nc7b
  name: helm-release-failed-9nc7b-sa
  namespace: helm-release-failed-9nc7b
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: helm-release-failed-9nc7b-cp
    uid: c5012dda-83de-43a7-a958-d0ebf5818184
  resourceVersion: "1121"
  uid: 9b854825-8fa2-4ee3-b5f3-2aaf6802a5f7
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
  creationTimestamp: "2027-01-02T11:43:47Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capd-controller-manager
  namespace: capd-system
  resourceVersion: "798"
  uid: ebf5e0d3-9efe-4c3f-be38-dec63deea6f8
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
  - lastTransitionTime: "2027-01-02T11:43:54Z"
    lastUpdateTime: "2027-01-02T11:43:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:43:47Z"
    lastUpdateTime: "2027-01-02T11:43:54Z"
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
  creationTimestamp: "2027-01-02T11:43:45Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  resourceVersion: "766"
  uid: ac9ec0d9-c4fd-4b29-ba86-243382775a1f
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
  - lastTransitionTime: "2027-01-02T11:43:52Z"
    lastUpdateTime: "2027-01-02T11:43:52Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:43:45Z"
    lastUpdateTime: "2027-01-02T11:43:52Z"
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
  creationTimestamp: "2027-01-02T11:43:46Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  resourceVersion: "813"
  uid: 1af98258-8605-4caf-bc2e-5cfdf33cbef4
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
  - lastTransitionTime: "2027-01-02T11:43:54Z"
    lastUpdateTime: "2027-01-02T11:43:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:43:46Z"
    lastUpdateTime: "2027-01-02T11:43:54Z"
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
  creationTimestamp: "2027-01-02T11:43:44Z"
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    clusterctl.cluster.x-k8s.io: ""
    control-plane: controller-manager
  name: capi-controller-manager
  namespace: capi-system
  resourceVersion: "733"
  uid: ccc8ac26-01ab-48f9-8d1a-5d0f1e5cb62b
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
  - lastTransitionTime: "2027-01-02T11:43:49Z"
    lastUpdateTime: "2027-01-02T11:43:49Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T11:43:44Z"
    lastUpdateTime: "2027-01-02T11:43:49Z"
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
  creationTimestamp: "2027-01-02T11:43:47Z"
  generateName: capd-controller-manager-79f4bdc8f4-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: infrastructure-docker
    control-plane: controller-manager
    pod-template-hash: 79f4bdc8f4
  name: capd-controller-manager-79f4bdc8f4-vr6vm
  namespace: capd-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capd-controller-manager-79f4bdc8f4
    uid: 7be8ae65-f40c-46b0-85e0-5120f184f838
  resourceVersion: "793"
  uid: 635ed5ce-91a3-47f6-b934-15e02152f0eb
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
      name: kube-api-access-6gc62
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
  - name: kube-api-access-6gc62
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
    lastTransitionTime: "2027-01-02T11:43:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:47Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:47Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://beb67c2a3da5a79d88e28db726134ae44beccc8c5dff7af14ad8647f884938b8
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
        startedAt: "2027-01-02T11:43:52Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/docker.sock
      name: dockersock
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-6gc62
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
  startTime: "2027-01-02T11:43:47Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:43:45Z"
  generateName: capi-kubeadm-bootstrap-controller-manager-b776477b8-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: bootstrap-kubeadm
    control-plane: controller-manager
    pod-template-hash: b776477b8
  name: capi-kubeadm-bootstrap-controller-manager-b776477b8-blndl
  namespace: capi-kubeadm-bootstrap-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-bootstrap-controller-manager-b776477b8
    uid: e7d09166-9f11-4d81-8afd-6d6f58f02260
  resourceVersion: "762"
  uid: 72420ccf-8ff3-44aa-b390-cd1344042ddc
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
      name: kube-api-access-nljmb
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
  - name: kube-api-access-nljmb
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
    lastTransitionTime: "2027-01-02T11:43:51Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:45Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:52Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:52Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:45Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://a17482c0600dab3bc48421b62ffce57068159d718064b0759eaaa29743783bfd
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
        startedAt: "2027-01-02T11:43:50Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nljmb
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
  startTime: "2027-01-02T11:43:45Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:43:46Z"
  generateName: capi-kubeadm-control-plane-controller-manager-747b6b644-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: control-plane-kubeadm
    control-plane: controller-manager
    pod-template-hash: 747b6b644
  name: capi-kubeadm-control-plane-controller-manager-747b6b644-8vz6q
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-kubeadm-control-plane-controller-manager-747b6b644
    uid: de35493c-8248-4ba7-98e9-b3330f246fda
  resourceVersion: "809"
  uid: a85b5910-9677-43ea-8079-8d4f1b3d0027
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
      name: kube-api-access-rg9br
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
  - name: kube-api-access-rg9br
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
    lastTransitionTime: "2027-01-02T11:43:53Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:54Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:54Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://4cc93b806d7eb61c08ee2c98728a6c8917236dee2c1a47526d42cabc327a5aeb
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
        startedAt: "2027-01-02T11:43:52Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rg9br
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
  startTime: "2027-01-02T11:43:46Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T11:43:44Z"
  generateName: capi-controller-manager-7d5788f4b9-
  generation: 1
  labels:
    cluster.x-k8s.io/provider: cluster-api
    control-plane: controller-manager
    pod-template-hash: 7d5788f4b9
  name: capi-controller-manager-7d5788f4b9-v6v5l
  namespace: capi-system
  ownerReferences:
  - apiVersion: apps/v1
    blockOwnerDeletion: true
    controller: true
    kind: ReplicaSet
    name: capi-controller-manager-7d5788f4b9
    uid: c6a7f6f4-1a91-411c-8fed-fe60e0b12557
  resourceVersion: "729"
  uid: c896ac7e-6661-4f51-af50-d3644f92c61a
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
      name: kube-api-access-85gch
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
  - name: kube-api-access-85gch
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
    lastTransitionTime: "2027-01-02T11:43:48Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:44Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:49Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:49Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T11:43:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - containerID: containerd://25101abc32543ccdd7508459d8486ff8c59bfd22d50e4ea811d9e2b57b81e84d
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
        startedAt: "2027-01-02T11:43:47Z"
    volumeMounts:
    - mountPath: /tmp/k8s-webhook-server/serving-certs
      name: cert
      readOnly: true
      recursiveReadOnly: Disabled
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-85gch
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
  startTime: "2027-01-02T11:43:44Z"
