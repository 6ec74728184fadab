doc: A resource set names a ConfigMap that nobody made.
cell: smoke
inject:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusterresourceset, "${CLUSTER_NAME}-cloud-provider", --type=json, -p,
    '[{"op": "add", "path": "/spec/resources/-", "value": {"kind": "ConfigMap", "name": "storage-classes"}}]']
undo:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusterresourceset, "${CLUSTER_NAME}-cloud-provider", --type=json, -p,
    '[{"op": "remove", "path": "/spec/resources/1"}]']
