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
        imageRepository: ${IMAGE_REPOSITORY}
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
        - {name: cloud-provider, value: external}
    initConfiguration:
      # fence.sh runs this phase.
      skipPhases: [upload-config/kubeadm]
      nodeRegistration: &registration
        # This is about kubeadm's own pulls. The kubelet pulls what each node needs, side by side.
        imagePullPolicy: Never
        kubeletExtraArgs:
        - {name: cloud-provider, value: external}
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
          - {name: cloud-provider, value: external}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: ${CLUSTER_NAME}-md
spec:
  clusterName: ${CLUSTER_NAME}
  replicas: ${WORKER_MACHINE_COUNT}
  selector:
    matchLabels:
      cluster.x-k8s.io/cluster-name: ${CLUSTER_NAME}
  template:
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
type: addons.cluster.x-k8s.io/resource-set
stringData:
  cloud-provider.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: seatrial-cloud-controller-manager, namespace: kube-system}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: seatrial-cloud-credentials, namespace: kube-system}
    stringData:
      token: "${CLOUD_TOKEN}"
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: seatrial-cloud-config, namespace: kube-system}
    data:
      cloud.yaml: |
        endpoint: ${CLOUD_ENDPOINT}
        cluster: ${CLUSTER_NAME}
        providerIDPrefix: docker:////
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: seatrial-cloud-controller-manager}
    rules:
    - apiGroups: [""]
      resources: [nodes]
      verbs: [get, list, watch, update, patch, delete]
    - apiGroups: [""]
      resources: [nodes/status]
      verbs: [patch]
    - apiGroups: [""]
      resources: [services]
      verbs: [list, watch]
    - apiGroups: [""]
      resources: [services/status]
      verbs: [patch]
    - apiGroups: [""]
      resources: [events]
      verbs: [create, update, patch]
    - apiGroups: [coordination.k8s.io]
      resources: [leases]
      verbs: [get, create, update]
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: seatrial-cloud-controller-manager}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seatrial-cloud-controller-manager}
    subjects:
    - {kind: ServiceAccount, name: seatrial-cloud-controller-manager, namespace: kube-system}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: seatrial-cloud-controller-manager, namespace: kube-system}
    spec:
      selector:
        matchLabels: {app: seatrial-cloud-controller-manager}
      template:
        metadata:
          labels: {app: seatrial-cloud-controller-manager}
        spec:
          serviceAccountName: seatrial-cloud-controller-manager
          priorityClassName: system-cluster-critical
          hostNetwork: true
          nodeSelector:
            node-role.kubernetes.io/control-plane: ""
          tolerations:
          - {key: node-role.kubernetes.io/control-plane, operator: Exists}
          - {key: node.cloudprovider.kubernetes.io/uninitialized, operator: Exists}
          - {key: node.cluster.x-k8s.io/uninitialized, operator: Exists}
          - {key: node.kubernetes.io/not-ready, operator: Exists}
          - {key: node.cilium.io/agent-not-ready, operator: Exists}
          containers:
          - name: manager
            image: ${CCM_IMAGE}
            args:
            - --cloud-provider=seatrial
            - --cloud-config=/etc/seatrial/cloud.yaml
            - --controllers=cloud-node-controller,cloud-node-lifecycle-controller,service-lb-controller
            - --secure-port=0
            env:
            - name: SEATRIAL_CLOUD_TOKEN
              valueFrom:
                secretKeyRef: {name: seatrial-cloud-credentials, key: token}
            # The API's Service address needs kube-proxy, which needs the Node's address, which this pod sets.
            - name: KUBERNETES_SERVICE_HOST
              valueFrom:
                fieldRef: {fieldPath: spec.nodeName}
            - {name: KUBERNETES_SERVICE_PORT, value: "6443"}
            volumeMounts:
            - {name: config, mountPath: /etc/seatrial, readOnly: true}
          volumes:
          - name: config
            configMap: {name: seatrial-cloud-config}
