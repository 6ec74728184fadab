---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: "2026-12-25T14:26:24Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 2
  labels:
    seatrial.dev/cloud-provider: smoke-cbdvb
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  resourceVersion: "1182"
  uid: b55557e4-0040-4ca7-b391-a691cfd395c6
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
    name: smoke-cbdvb-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: smoke-cbdvb
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: |-
      * ControlPlaneAvailable: Waiting for etcd to report the list of members
      * WorkersAvailable:
        * MachineDeployment smoke-cbdvb-md: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 2
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: ControlPlaneAvailable
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: '* MachineDeployment smoke-cbdvb-md: 0 available replicas, at least 1
      required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 1)'
    observedGeneration: 2
    reason: NotAvailable
    status: "False"
    type: WorkersAvailable
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 2
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: |-
      * Machine smoke-cbdvb-cp-gdw88:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
    observedGeneration: 2
    reason: ReadyUnknown
    status: Unknown
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: |-
      * Machine smoke-cbdvb-md-plkpv-zpgll:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (7 of 7)
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-md-plkpv-zpgll to exist
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: WorkerMachinesReady
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: ""
    observedGeneration: 2
    reason: UpToDate
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:26:24Z"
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
      - lastTransitionTime: "2026-12-25T14:26:25Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:57Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2026-12-25T14:26:25Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: ControlPlaneReady
      - lastTransitionTime: "2026-12-25T14:26:26Z"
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
  creationTimestamp: "2026-12-25T14:26:24Z"
  finalizers:
  - addons.cluster.x-k8s.io
  generation: 1
  name: smoke-cbdvb-cloud-provider
  namespace: smoke-cbdvb
  resourceVersion: "1135"
  uid: 4049243c-3cdd-4330-a9e2-90beeb8523f4
spec:
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: smoke-cbdvb
  resources:
  - kind: Secret
    name: smoke-cbdvb-cloud-provider
  strategy: Reconcile
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:59Z"
    message: ""
    observedGeneration: 1
    reason: Applied
    status: "True"
    type: ResourcesApplied
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:59Z"
        status: "True"
        type: ResourcesApplied
  observedGeneration: 1
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSetBinding
metadata:
  creationTimestamp: "2026-12-25T14:26:25Z"
  generation: 3
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-cbdvb-cloud-provider
    uid: 4049243c-3cdd-4330-a9e2-90beeb8523f4
  resourceVersion: "1129"
  uid: 4818430c-bfab-4d95-bb8a-34835cec1f21
spec:
  bindings:
  - clusterResourceSetName: smoke-cbdvb-cloud-provider
    resources:
    - applied: true
      hash: sha256:80982404be1579d8ee4bcbbbc78d497e4d05edb401e5c724635785d6ccf3e51a
      kind: Secret
      lastAppliedTime: "2026-12-25T14:26:59Z"
      name: smoke-cbdvb-cloud-provider
  clusterName: smoke-cbdvb
---
apiVersion: v1
data:
  ca.crt: |
    -----BEGIN CERTIFICATE-----
    MIIDBTCCAe2gAwIBAgIIMcuTa215vwEwDQYJKoZIhvcNAQELBQAwFTETMBEGA1UE
    AxMKa3ViZXJuZXRlczAeFw0yNjEyMjUxNDIwNDhaFw0zNjEyMjIxNDI1NDhaMBUx
    EzARBgNVBAMTCmt1YmVybmV0ZXMwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEK
    AoIBAQCibymbkuawX+GGsz0KJO89Opp0wwUhyMW1nxt4HQogVo3q3TtEyFbOuIaR
    TUm2UuAfG0PqIt6dsKv4ZKUSngt1lNfXi4EDT96SiSNwRmYaXCssFELJMKkA5Wpy
    Ca+fvY4pJ6xRlnhZPE7/VgRy3fuYFlM7iF7dpSj6DcjOeVIk3Q6ebgzPIyD2cwXr
    GuBdiWMbPHhp/NO9QeHRza1746L9Fv/10P4exlaWulPFX7VT3LG01wjqsB0+XEtE
    z4vaiCq5T5Pvm20dj9YE37pKRqb3GeMyfekW0FgRfFDI/BeT49MJnHyJn11Twuuf
    2fkk2NEZE4xDBmKlw459uueXNe3xAgMBAAGjWTBXMA4GA1UdDwEB/wQEAwICpDAP
    BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQeo4KcOTV1WnlBhcnkH0ix/2ukJDAV
    BgNVHREEDjAMggprdWJlcm5ldGVzMA0GCSqGSIb3DQEBCwUAA4IBAQBSTzOGfLfu
    oNmFLh5qwmSx/1MpFedi/dUJj0Z9Z3HFeIjq59Kb00I1AWrcHbnDik4Z686Btav/
    chgluewc+MQItVLGsyEWjJ/q8kdFTFGLWHw9iANh4Hvn0Wh8vG8EJvUuzNlNb0HR
    38hWKcw0cfPIsojg48f75esSrvhcXJg6UeL8FgaYMAn2wynV9hJ1ScnohbLnoEYj
    kj9QEXFXDUvzT/bswr8Im1VEbJbQI42l2YsZr98U3+ZX3saZ3O7UMd/KZW3gLLEk
    gt5Gc6NAuIl8dPH3wCSGEX9NkBB4OSMT4fUye5pXCV73PfJhmxRFqKjKia6yM27z
    1zK83NlWa8wS
    -----END CERTIFICATE-----
kind: ConfigMap
metadata:
  annotations:
    kubernetes.io/description: Contains a CA bundle that can be used to verify the
      kube-apiserver when using internal endpoints such as the internal service IP
      or kubernetes.default.svc. No other usage is guaranteed across distributions
      of Kubernetes clusters.
  creationTimestamp: "2026-12-25T14:26:23Z"
  name: kube-root-ca.crt
  namespace: smoke-cbdvb
  resourceVersion: "788"
  uid: d1ea3496-2bf5-4e32-b4ae-3ebf018f4b7d
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  creationTimestamp: "2026-12-25T14:26:24Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-cbdvb
    uid: b55557e4-0040-4ca7-b391-a691cfd395c6
  resourceVersion: "850"
  uid: 0bff3906-87c5-46cc-b1db-e39d4731bab9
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
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:26Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:26Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-cbdvb
    devmachine.infrastructure.cluster.x-k8s.io/weight: "100"
  creationTimestamp: "2026-12-25T14:26:27Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-cbdvb-cp
  name: smoke-cbdvb-cp-gdw88
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-cbdvb-cp-gdw88
    uid: 0bdbc538-6621-4d3a-989d-54f4ea29ca20
  resourceVersion: "1098"
  uid: bfa764a5-e6e4-46e7-9b10-8135ad3e03a1
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-cbdvb-cp-gdw88
status:
  addresses:
  - address: smoke-cbdvb-cp-gdw88
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 2
    reason: Completed
    status: "True"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:26:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:26:29Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:26:30Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:26:27Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-cbdvb
  creationTimestamp: "2026-12-25T14:26:41Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/deployment-name: smoke-cbdvb-md
    cluster.x-k8s.io/set-name: smoke-cbdvb-md-plkpv
    machine-template-hash: 111062180-plkpv
  name: smoke-cbdvb-md-plkpv-zpgll
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-cbdvb-md-plkpv-zpgll
    uid: 34eb1d6e-b1ae-42c5-95bc-11abc0d78eea
  resourceVersion: "1174"
  uid: a739de4f-cc5d-4e6a-8351-a1d3955fe585
spec:
  backend:
    docker:
      customImage: seatrial.test/node:v1.34.3
  providerID: docker:////smoke-cbdvb-md-plkpv-zpgll
status:
  addresses:
  - address: smoke-cbdvb-md-plkpv-zpgll
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (7 of 7)'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started
      && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (7 of 7)
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: BootstrapCompleted
  - lastTransitionTime: "2026-12-25T14:27:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: CGroupsReady
  - lastTransitionTime: "2026-12-25T14:27:00Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2026-12-25T14:27:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: PreLoadedImagesReady
  - lastTransitionTime: "2026-12-25T14:26:42Z"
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
  creationTimestamp: "2026-12-25T14:26:24Z"
  generation: 1
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-cbdvb
    uid: b55557e4-0040-4ca7-b391-a691cfd395c6
  resourceVersion: "823"
  uid: ce23de2c-391d-46f8-aedc-b9cf5e08681d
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
firstTimestamp: "2026-12-25T14:26:41Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  name: smoke-cbdvb-md-plkpv
  namespace: smoke-cbdvb
  resourceVersion: "854"
  uid: f4212ddc-1636-4eae-9be3-17247b348b68
kind: Event
lastTimestamp: "2026-12-25T14:26:41Z"
message: Created Machine "smoke-cbdvb-md-plkpv-zpgll"
metadata:
  creationTimestamp: "2026-12-25T14:26:41Z"
  name: smoke-cbdvb-md-plkpv.18f48560bebc2b80
  namespace: smoke-cbdvb
  resourceVersion: "1053"
  uid: b6bb7929-03a5-4662-ac94-5a740ef5095e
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
firstTimestamp: "2026-12-25T14:26:25Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  name: smoke-cbdvb-md
  namespace: smoke-cbdvb
  resourceVersion: "811"
  uid: 2375f668-b51e-4506-bc36-1ec5530aded1
kind: Event
lastTimestamp: "2026-12-25T14:26:25Z"
message: Created MachineSet smoke-cbdvb/smoke-cbdvb-md-plkpv with 1 replicas
metadata:
  creationTimestamp: "2026-12-25T14:26:25Z"
  name: smoke-cbdvb-md.18f4855d0aac7c90
  namespace: smoke-cbdvb
  resourceVersion: "836"
  uid: d151609b-4980-47e7-a52b-6e0f14f78912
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
firstTimestamp: "2026-12-25T14:26:24Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  resourceVersion: "794"
  uid: b55557e4-0040-4ca7-b391-a691cfd395c6
kind: Event
lastTimestamp: "2026-12-25T14:26:24Z"
message: Cluster smoke-cbdvb is Provisioning
metadata:
  creationTimestamp: "2026-12-25T14:26:25Z"
  name: smoke-cbdvb.18f4855cd4e68dbf
  namespace: smoke-cbdvb
  resourceVersion: "812"
  uid: af483514-2a46-4bfb-b86a-1d8794a8d4e8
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
firstTimestamp: "2026-12-25T14:26:26Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  resourceVersion: "844"
  uid: b55557e4-0040-4ca7-b391-a691cfd395c6
kind: Event
lastTimestamp: "2026-12-25T14:26:26Z"
message: Cluster smoke-cbdvb InfrastructureProvisioned is now True
metadata:
  creationTimestamp: "2026-12-25T14:26:26Z"
  name: smoke-cbdvb.18f4855d2aed91f8
  namespace: smoke-cbdvb
  resourceVersion: "855"
  uid: 27da7d3f-09bf-48ee-9a44-8325cd349dba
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
firstTimestamp: "2026-12-25T14:26:26Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  resourceVersion: "844"
  uid: b55557e4-0040-4ca7-b391-a691cfd395c6
kind: Event
lastTimestamp: "2026-12-25T14:26:26Z"
message: Cluster smoke-cbdvb is Provisioned
metadata:
  creationTimestamp: "2026-12-25T14:26:26Z"
  name: smoke-cbdvb.18f4855d2b372767
  namespace: smoke-cbdvb
  resourceVersion: "856"
  uid: 5a510b16-80be-4678-bfb8-71026d82774c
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
firstTimestamp: "2026-12-25T14:26:57Z"
involvedObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  name: smoke-cbdvb
  namespace: smoke-cbdvb
  resourceVersion: "1102"
  uid: b55557e4-0040-4ca7-b391-a691cfd395c6
kind: Event
lastTimestamp: "2026-12-25T14:26:57Z"
message: Cluster smoke-cbdvb ControlPlaneInitialized is now True
metadata:
  creationTimestamp: "2026-12-25T14:26:57Z"
  name: smoke-cbdvb.18f485646c90685d
  namespace: smoke-cbdvb
  resourceVersion: "1111"
  uid: dcc771e1-3c08-4765-8168-24397269a855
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
  creationTimestamp: "2026-12-25T14:26:27Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-cbdvb-cp
  name: smoke-cbdvb-cp-gdw88
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-cbdvb-cp-gdw88
    uid: 0bdbc538-6621-4d3a-989d-54f4ea29ca20
  resourceVersion: "896"
  uid: 08e3989c-4be2-4cf3-9b5b-7fca97dda0b6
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
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-cbdvb-cp-gdw88
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:27Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:27Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:26:27Z"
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
    cluster.x-k8s.io/cloned-from-name: smoke-cbdvb-md
  creationTimestamp: "2026-12-25T14:26:41Z"
  generation: 2
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/deployment-name: smoke-cbdvb-md
    cluster.x-k8s.io/set-name: smoke-cbdvb-md-plkpv
    machine-template-hash: 111062180-plkpv
  name: smoke-cbdvb-md-plkpv-zpgll
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: smoke-cbdvb-md-plkpv-zpgll
    uid: 34eb1d6e-b1ae-42c5-95bc-11abc0d78eea
  resourceVersion: "1123"
  uid: 908bc3fe-a198-40fb-aeb7-ba0f2a5c0874
spec:
  joinConfiguration:
    discovery:
      bootstrapToken:
        apiServerEndpoint: 172.18.0.4:6443
        caCertHashes:
        - sha256:8561ee29427c6c5ec19cec1e6d7dfa29a9ecbacb897b676a1835702ae73f679f
        token: REDACTED
    nodeRegistration:
      imagePullPolicy: Never
      kubeletExtraArgs:
      - name: cloud-provider
        value: external
status:
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:58Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:26:58Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: DataSecretAvailable
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  dataSecretName: smoke-cbdvb-md-plkpv-zpgll
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:57Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:26:58Z"
        status: "True"
        type: DataSecretAvailable
  initialization:
    dataSecretCreated: true
  observedGeneration: 2
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: "2026-12-25T14:26:24Z"
  generation: 1
  name: smoke-cbdvb-md
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-cbdvb
    uid: b55557e4-0040-4ca7-b391-a691cfd395c6
  resourceVersion: "828"
  uid: 0002bd0d-2155-4804-83cb-a0747a1fb712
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
  creationTimestamp: "2026-12-25T14:26:24Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-cp
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-cbdvb
    uid: b55557e4-0040-4ca7-b391-a691cfd395c6
  resourceVersion: "1149"
  uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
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
        name: smoke-cbdvb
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
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: Waiting for etcd to report the list of members
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 1
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: |-
      * Machine smoke-cbdvb-cp-gdw88:
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: EtcdClusterHealthy
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: |-
      * Machine smoke-cbdvb-cp-gdw88:
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
    observedGeneration: 1
    reason: HealthUnknown
    status: Unknown
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:26:28Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:26:58Z"
    message: |-
      * Machine smoke-cbdvb-cp-gdw88:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
    observedGeneration: 1
    reason: ReadyUnknown
    status: Unknown
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:25Z"
        message: Scaling up control plane to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:57Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2026-12-25T14:26:27Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2026-12-25T14:26:28Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:26:28Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:26:25Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-cbdvb,cluster.x-k8s.io/control-plane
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
  creationTimestamp: "2026-12-25T14:26:27Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: smoke-cbdvb-cp
  name: smoke-cbdvb-cp-gdw88
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-cbdvb-cp
    uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
  resourceVersion: "1133"
  uid: 0bdbc538-6621-4d3a-989d-54f4ea29ca20
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-cbdvb-cp-gdw88
    dataSecretName: smoke-cbdvb-cp-gdw88
  clusterName: smoke-cbdvb
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-cbdvb-cp-gdw88
  providerID: docker:////smoke-cbdvb-cp-gdw88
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
  - address: smoke-cbdvb-cp-gdw88
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: |-
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
      * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
      * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
      * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
    observedGeneration: 3
    reason: ReadyUnknown
    status: Unknown
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:26:57Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdPodHealthy
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: EtcdMemberHealthy
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: APIServerPodHealthy
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: SchedulerPodHealthy
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:26:27Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:28Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:27Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:26:57Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:26:57Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:26:30Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  creationTimestamp: "2026-12-25T14:26:41Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/deployment-name: smoke-cbdvb-md
    cluster.x-k8s.io/set-name: smoke-cbdvb-md-plkpv
    machine-template-hash: 111062180-plkpv
  name: smoke-cbdvb-md-plkpv-zpgll
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineSet
    name: smoke-cbdvb-md-plkpv
    uid: f4212ddc-1636-4eae-9be3-17247b348b68
  resourceVersion: "1180"
  uid: 34eb1d6e-b1ae-42c5-95bc-11abc0d78eea
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: smoke-cbdvb-md-plkpv-zpgll
    dataSecretName: smoke-cbdvb-md-plkpv-zpgll
  clusterName: smoke-cbdvb
  deletion:
    nodeDeletionTimeoutSeconds: 10
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevMachine
    name: smoke-cbdvb-md-plkpv-zpgll
  providerID: docker:////smoke-cbdvb-md-plkpv-zpgll
  version: v1.34.3
status:
  addresses:
  - address: smoke-cbdvb-md-plkpv-zpgll
    type: Hostname
  - address: 172.18.0.6
    type: InternalIP
  - address: 172.18.0.6
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: ""
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: |-
      * InfrastructureReady:
        * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (7 of 7)
      * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-md-plkpv-zpgll to exist
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2026-12-25T14:26:58Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started
      > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
      --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
      ] (7 of 7)'
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: InfrastructureReady
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-md-plkpv-zpgll
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeHealthy
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-md-plkpv-zpgll
      to exist
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: NodeReady
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:58Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:58Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2026-12-25T14:27:05Z"
        message: '* BootstrapCompleted: Running boostrap command [ /bin/sh -c echo
          started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables
          --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete
          ] (7 of 7)'
        reason: NotReady
        status: "False"
        type: InfrastructureReady
      - lastTransitionTime: "2026-12-25T14:27:02Z"
        message: Waiting for a node with matching ProviderID to exist
        reason: NodeProvisioning
        severity: Warning
        status: "False"
        type: NodeHealthy
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2026-12-25T14:27:03Z"
  observedGeneration: 3
  phase: Provisioned
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: "1"
  creationTimestamp: "2026-12-25T14:26:24Z"
  finalizers:
  - cluster.x-k8s.io/machinedeployment
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-md
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: smoke-cbdvb
    uid: b55557e4-0040-4ca7-b391-a691cfd395c6
  resourceVersion: "1183"
  uid: 2375f668-b51e-4506-bc36-1ec5530aded1
spec:
  clusterName: smoke-cbdvb
  replicas: 1
  rollout:
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-cbdvb
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-cbdvb
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-cbdvb-md
      clusterName: smoke-cbdvb
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-cbdvb
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: 0 available replicas, at least 1 required (spec.strategy.rollout.maxUnavailable
      is 0, spec.replicas is 1)
    observedGeneration: 1
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRollingOut
    status: "False"
    type: RollingOut
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:26:41Z"
    message: |-
      * Machine smoke-cbdvb-cp-gdw88:
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * NodeKubeadmLabelsAndTaintsSet: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * Control plane components: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
        * EtcdMemberHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-cp-gdw88 to exist
      * Machine smoke-cbdvb-md-plkpv-zpgll:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (7 of 7)
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-md-plkpv-zpgll to exist
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:26:24Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:25Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:25Z"
        message: Minimum availability requires 1 replicas, current 0 available
        reason: WaitingForAvailableMachines
        severity: Warning
        status: "False"
        type: Available
      - lastTransitionTime: "2026-12-25T14:26:42Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-cbdvb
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
  creationTimestamp: "2026-12-25T14:26:25Z"
  finalizers:
  - cluster.x-k8s.io/machineset
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
    cluster.x-k8s.io/deployment-name: smoke-cbdvb-md
    machine-template-hash: 111062180-plkpv
  name: smoke-cbdvb-md-plkpv
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: MachineDeployment
    name: smoke-cbdvb-md
    uid: 2375f668-b51e-4506-bc36-1ec5530aded1
  resourceVersion: "1184"
  uid: f4212ddc-1636-4eae-9be3-17247b348b68
spec:
  clusterName: smoke-cbdvb
  replicas: 1
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: smoke-cbdvb
      machine-template-hash: 111062180-plkpv
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: smoke-cbdvb
        machine-template-hash: 111062180-plkpv
    spec:
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: smoke-cbdvb-md
      clusterName: smoke-cbdvb
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: smoke-cbdvb
      version: v1.34.3
status:
  availableReplicas: 0
  conditions:
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 1
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingDown
    status: "False"
    type: ScalingDown
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: ""
    observedGeneration: 1
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2026-12-25T14:26:42Z"
    message: |-
      * Machine smoke-cbdvb-md-plkpv-zpgll:
        * InfrastructureReady:
          * BootstrapCompleted: Running boostrap command [ /bin/sh -c echo started > /run/cluster-api/capd.bootstrap.started && kubeadm join --ignore-preflight-errors=SystemVerification,Swap,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables --config /run/kubeadm/kubeadm-join-config.yaml  && echo success > /run/cluster-api/bootstrap-success.complete ] (7 of 7)
        * NodeHealthy: Waiting for a Node with spec.providerID docker:////smoke-cbdvb-md-plkpv-zpgll to exist
    observedGeneration: 1
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 1
    reason: UpToDate
    status: "True"
    type: MachinesUpToDate
  - lastTransitionTime: "2026-12-25T14:26:25Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2026-12-25T14:26:26Z"
    message: ""
    observedGeneration: 1
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      availableReplicas: 0
      conditions:
      - lastTransitionTime: "2026-12-25T14:26:42Z"
        message: Scaling up MachineSet to 1 replicas (actual 0)
        reason: ScalingUp
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T14:26:42Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2026-12-25T14:26:59Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2026-12-25T14:26:26Z"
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
  selector: cluster.x-k8s.io/cluster-name=smoke-cbdvb,machine-template-hash=111062180-plkpv
  upToDateReplicas: 1
  versions:
  - replicas: 1
    version: v1.34.3
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-ca
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-cbdvb-cp
    uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
  resourceVersion: "865"
  uid: 81998d05-17f5-4f2e-b02b-6a7eeba000e4
reduced:
  hash: sha256:c782230cbee481a8131d01d5d1516dc890e574aaa347f9dc3d99e58def648ce8
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:25Z"
  name: smoke-cbdvb-cloud-provider
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: addons.cluster.x-k8s.io/v1beta2
    kind: ClusterResourceSet
    name: smoke-cbdvb-cloud-provider
    uid: 4049243c-3cdd-4330-a9e2-90beeb8523f4
  resourceVersion: "822"
  uid: d6f874b3-1c05-4f1b-962c-ddb549de185b
reduced:
  hash: sha256:7436ff31cf5f366c49a95adf73e942f76c57ac4ef27a9eca8058d6b6d263a98c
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
      hash: sha256:ba587605c93e3648e5e576ddcbde8e64cca105d8379908e7f3788529acb857dd
      keys:
      - token
  - apiVersion: v1
    data:
      cloud.yaml: |
        endpoint: http://seatrial-instances:8080
        cluster: smoke-cbdvb
        providerIDPrefix: docker:///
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
  creationTimestamp: "2026-12-25T14:26:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-cp-gdw88
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-cbdvb-cp-gdw88
    uid: 08e3989c-4be2-4cf3-9b5b-7fca97dda0b6
  resourceVersion: "887"
  uid: a8461ae1-f6f5-492d-a62c-8b159b8ff29b
reduced:
  hash: sha256:bb373df359458704efc225c528e95ba98483b17c67c77c2f334b3d0e9c8fa11e
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-etcd
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-cbdvb-cp
    uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
  resourceVersion: "868"
  uid: aebed888-ff9e-47cd-ae6d-f2852871016a
reduced:
  hash: sha256:1ecdafcf319b05247ea93ee41ed3a9022f0820e260d89a4620f3ac4f006f5cf8
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-kubeconfig
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-cbdvb-cp
    uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
  resourceVersion: "869"
  uid: 9c97e302-13b1-4a6f-aab0-d738b6700894
reduced:
  hash: sha256:81d267d085bf704af1015b81c304a012dfd798edbd7a08e0ebe5d35adfbbf08c
  keys:
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:58Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-md-plkpv-zpgll
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
    controller: true
    kind: KubeadmConfig
    name: smoke-cbdvb-md-plkpv-zpgll
    uid: 908bc3fe-a198-40fb-aeb7-ba0f2a5c0874
  resourceVersion: "1114"
  uid: 7801d83e-fd81-481e-9b61-3d651bd88ae8
reduced:
  hash: sha256:dc3b0c8efefe4e091061d6bc5b48d347c066c800f3bc1cd79cb06f6cea990887
  keys:
  - format
  - value
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-proxy
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-cbdvb-cp
    uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
  resourceVersion: "867"
  uid: 60ae23d6-fa58-4c8a-9a53-699febd8afde
reduced:
  hash: sha256:eddd4e75caff59308fea7c7a33103bc8b0415e0c3e91a4c049b176cfe7d15d39
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
---
apiVersion: v1
kind: Secret
metadata:
  creationTimestamp: "2026-12-25T14:26:27Z"
  labels:
    cluster.x-k8s.io/cluster-name: smoke-cbdvb
  name: smoke-cbdvb-sa
  namespace: smoke-cbdvb
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: smoke-cbdvb-cp
    uid: c5b6f571-8a6e-4a30-9239-3cb1aeb80e98
  resourceVersion: "866"
  uid: a5686ac6-7352-4435-a7bd-632f107f01cd
reduced:
  hash: sha256:842c91e85d31b65e3bc5049a0cb3dfddad2332919477b8a76acc1e9d312a6ad3
  keys:
  - tls.crt
  - tls.key
type: cluster.x-k8s.io/secret
