# Cluster API's e2e config for a kept sealed lab. A variable in the environment wins over its value here.
providers:
# The lab has CAPD installed, so this release holds no components.
- name: docker
  type: InfrastructureProvider
  versions:
  - name: v0.1.0
    type: url
    value: /dev/null
    files:
    - sourcePath: testdata/cluster-template.yaml
    - sourcePath: testdata/metadata.yaml

variables:
  KUBERNETES_VERSION: v1.34.3
  POD_CIDR: 192.168.0.0/16
  CNI: ../../data/addons/flannel/lab.yaml
  # The lab's images, as `seatrial images list` shows them.
  IMAGE_REPOSITORY: seatrial.test
  LOAD_BALANCER_TAG: "2.6"
  COREDNS_TAG: v1.14.7
  ETCD_TAG: 3.6.15-0
  ADDON_VERSION: v0.28.11

intervals:
  default/wait-cluster: [5m, 1s]
  default/wait-control-plane: [10m, 1s]
  default/wait-worker-nodes: [10m, 1s]
  default/wait-delete-cluster: [5m, 1s]
