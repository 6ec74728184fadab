# Patches templates/classic.yaml: Nodes, pods and Services have IPv6 alone. The machines keep an IPv4 address, by which they pull images.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  clusterNetwork:
    pods:
      cidrBlocks: ["fd00:10:244::/56"]
    services:
      cidrBlocks: ["fd00:10:96::/112"]
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: ${CLUSTER_NAME}-cp
spec:
  kubeadmConfigSpec:
    # With this, kubeadm takes the machine's IPv6 address.
    initConfiguration:
      localAPIEndpoint: {advertiseAddress: "::"}
    joinConfiguration:
      controlPlane:
        localAPIEndpoint: {advertiseAddress: "::"}
