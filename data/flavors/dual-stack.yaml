# Patches templates/classic.yaml: pods and Services have both IP families, with IPv4 first.
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: ${CLUSTER_NAME}
spec:
  clusterNetwork:
    pods:
      cidrBlocks: ["${POD_CIDR:=192.168.0.0/16}", "fd00:10:244::/56"]
    services:
      cidrBlocks: ["${SERVICE_CIDR:=10.128.0.0/12}", "fd00:10:96::/112"]
