# A CAPD cluster with an external cloud provider, which the template itself delivers.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ${CLUSTER_NAME}
  labels:
    seatrial.dev/cloud-provider: ${CLUSTER_NAME}
spec:
  clusterNetwork:
    pods:
      cidrBlocks: ["${POD_CIDR:=192.168.0.0/16}"]
    services:
      cidrBlocks: ["${SERVICE_CIDR:=10.128.0.0/12}"]
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: ${CLUSTER_NAME}-cp
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DevCluster
    name: ${CLUSTER_NAME}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevCluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  backend:
    docker:
      loadBalancer:
        imageRepository: ${LOAD_BALANCER_REPOSITORY}
        imageTag: "${LOAD_BALANCER_TAG}"
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  name: ${CLUSTER_NAME}
spec:
  template:
    spec:
      backend:
        docker:
          # Without this, CAPD picks a published image by the version.
          customImage: ${NODE_IMAGE}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: ${CLUSTER_NAME}-cp
spec:
  version: ${KUBERNETES_VERSION}
  replicas: ${CONTROL_PLANE_MACHINE_COUNT}
  machineTemplate:
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ${CLUSTER_NAME}
  kubeadmConfigSpec:
    clusterConfiguration:
      imageRepository: ${IMAGE_REPOSITORY}
      dns:
        imageTag: ${COREDNS_TAG}
      etcd:
        local:
          imageTag: ${ETCD_TAG}
          extraArgs:
          # A node is a container: what it wrote survives its reboot without reaching the disk.
          - {name: unsafe-no-fsync, value: "true"}
      controllerManager:
        extraArgs:
        - {name: cloud-provider, value: "${CLOUD_PROVIDER_FLAG}"}
    initConfiguration:
      # fence.sh runs the first of these.
      skipPhases: [upload-config/kubeadm, ${SKIP_PHASES}]
      patches: {directory: /etc/seatrial/patches}
      nodeRegistration: &registration
        # kubeadm pulls nothing. The kubelet pulls what the node image lacks, on the nodes that run it.
        imagePullPolicy: Never
        kubeletExtraArgs:
        - {name: cloud-provider, value: "${CLOUD_PROVIDER_FLAG}"}
    joinConfiguration:
      nodeRegistration: *registration
    postKubeadmCommands:
    - bash /etc/seatrial/fence.sh
    files:
    - path: /etc/seatrial/fence.sh
      encoding: base64
      content: ${FENCE_SCRIPT_B64}
    - path: /etc/seatrial/fence.yaml
      encoding: base64
      content: ${FENCE_POLICY_B64}
    # CoreDNS fails its first readiness probe, and kubeadm's next would come 10 s later. It still takes 30 s of failures to turn unready.
    - path: /etc/seatrial/patches/corednsdeployment.yaml
      content: "spec: {template: {spec: {containers: [{name: coredns, readinessProbe: {periodSeconds: 1, failureThreshold: 30}}]}}}"
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: ${CLUSTER_NAME}-md
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          imagePullPolicy: Never
          kubeletExtraArgs:
          - {name: cloud-provider, value: "${CLOUD_PROVIDER_FLAG}"}
      # With no CCM, CAPD sets the provider ID. It last looks for the Node when these end, and kubeadm does not wait for it.
      postKubeadmCommands:
      - test -n "${CLOUD_PROVIDER_FLAG}" || kubectl --kubeconfig /etc/kubernetes/kubelet.conf wait --for create node/`hostname`
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: ${CLUSTER_NAME}-md
spec:
  clusterName: ${CLUSTER_NAME}
  replicas: ${WORKER_MACHINE_COUNT}
  selector:
    matchLabels: &workers
      cluster.x-k8s.io/deployment-name: ${CLUSTER_NAME}-md
  template:
    metadata:
      labels: *workers
    spec:
      clusterName: ${CLUSTER_NAME}
      version: ${KUBERNETES_VERSION}
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: ${CLUSTER_NAME}-md
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DevMachineTemplate
        name: ${CLUSTER_NAME}
---
apiVersion: addons.cluster.x-k8s.io/v1beta2
kind: ClusterResourceSet
metadata:
  name: ${CLUSTER_NAME}-cloud-provider
  labels:
    seatrial.dev/part: cloud-provider
spec:
  strategy: Reconcile
  clusterSelector:
    matchLabels:
      seatrial.dev/cloud-provider: ${CLUSTER_NAME}
  resources:
  - kind: Secret
    name: ${CLUSTER_NAME}-cloud-provider
---
apiVersion: v1
kind: Secret
metadata:
  name: ${CLUSTER_NAME}-cloud-provider
  labels:
    seatrial.dev/part: cloud-provider
type: addons.cluster.x-k8s.io/resource-set
data:
  cloud-provider.yaml: ${CLOUD_PROVIDER_B64}
