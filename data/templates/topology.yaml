# A CAPD cluster of the class in clusterclass.yaml, with an external cloud provider, which the template itself delivers.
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
  topology:
    classRef:
      name: seatrial
    version: ${KUBERNETES_VERSION}
    controlPlane:
      replicas: ${CONTROL_PLANE_MACHINE_COUNT}
    workers:
      machineDeployments:
      - {class: worker, name: md, replicas: ${WORKER_MACHINE_COUNT}}
    variables:
    - {name: nodeImage, value: "${NODE_IMAGE}"}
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
