# A config in the format of Cluster API's e2e framework, which trial.yaml imports.
managementClusterName: imported

providers:
- name: cluster-api
  type: CoreProvider
  versions:
  - name: v1.14.2
    type: url
    value: https://github.com/kubernetes-sigs/cluster-api/releases/download/v1.14.2/core-components.yaml
    contract: v1beta2
- name: kubeadm
  type: BootstrapProvider
  versions:
  - name: v1.14.2
    type: url
    value: https://github.com/kubernetes-sigs/cluster-api/releases/download/v1.14.2/bootstrap-components.yaml
    contract: v1beta2
- name: kubeadm
  type: ControlPlaneProvider
  versions:
  - name: v1.14.2
    type: url
    value: https://github.com/kubernetes-sigs/cluster-api/releases/download/v1.14.2/control-plane-components.yaml
    contract: v1beta2
- name: docker
  type: InfrastructureProvider
  versions:
  - name: v1.14.2
    type: url
    value: https://github.com/kubernetes-sigs/cluster-api/releases/download/v1.14.2/infrastructure-components-development.yaml
    contract: v1beta2
    files:
    - sourcePath: ../../../data/templates/classic.yaml
      targetName: cluster-template-external-ccm.yaml

variables:
  KUBERNETES_VERSION: "${KUBERNETES_VERSION:-v1.34.3}"
  CONTROL_PLANE_MACHINE_COUNT: 1
  WORKER_MACHINE_COUNT: 1
  # These are not the template's defaults, so the cluster shows that they were imported.
  POD_CIDR: 192.168.128.0/17
  SERVICE_CIDR: 10.128.0.0/16
  CLUSTER_TOPOLOGY: "true"

intervals:
  default/wait-controllers: ["3m", "10s"]
  default/wait-cluster: ["3m", "10s"]
  default/wait-control-plane: ["5m", "10s"]
  default/wait-worker-nodes: ["5m", "10s"]
  default/wait-nodes-ready: ["5m", "10s"]
  default/wait-delete-cluster: ["3m", "10s"]
