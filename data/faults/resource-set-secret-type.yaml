doc: A resource set's Secret was made without its type.
cell: smoke
inject:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", create, secret, generic, storage, '--from-literal=namespace.yaml={"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "storage"}}']
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusterresourceset, "${CLUSTER_NAME}-cloud-provider", --type=json, -p,
    '[{"op": "add", "path": "/spec/resources/-", "value": {"kind": "Secret", "name": "storage"}}]']
undo:
- cluster: management
  args: [-n, "${CLUSTER_NAME}", patch, clusterresourceset, "${CLUSTER_NAME}-cloud-provider", --type=json, -p,
    '[{"op": "remove", "path": "/spec/resources/1"}]']
- cluster: management
  args: [-n, "${CLUSTER_NAME}", delete, secret, storage]
