doc: The Cluster's service range lies inside its pod range.
cell: smoke
inject:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusters.cluster.x-k8s.io, "${CLUSTER_NAME}", --type=merge, -p,
    '{"spec": {"clusterNetwork": {"services": {"cidrBlocks": ["192.168.128.0/20"]}}}}']
undo:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusters.cluster.x-k8s.io, "${CLUSTER_NAME}", --type=merge, -p,
    '{"spec": {"clusterNetwork": {"services": {"cidrBlocks": ["10.128.0.0/12"]}}}}']
