doc: The cloud controller manager is absent, and its resource set names a Secret that nobody made.
cell: smoke
inject:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusterresourceset, "${CLUSTER_NAME}-cloud-provider", --type=json, -p,
    '[{"op": "replace", "path": "/spec/resources/0/name", "value": "cloud-controller-manager"}]']
- cluster: workload
  args: [-n, kube-system, delete, deployment, seatrial-cloud-controller-manager, --wait=false]
undo:
# A set does not apply a source again while the binding has its hash.
- cluster: management
  args: [-n, "${CLUSTER_NAME}", delete, clusterresourcesetbinding, "${CLUSTER_NAME}"]
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusterresourceset, "${CLUSTER_NAME}-cloud-provider", --type=json, -p,
    '[{"op": "replace", "path": "/spec/resources/0/name", "value": "${CLUSTER_NAME}-cloud-provider"}]']
