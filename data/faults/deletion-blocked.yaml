doc: A worker is deleted whose infrastructure machine has the finalizer of a backup tool that is not installed.
cell: smoke
inject:
- cluster: management
  args: [patch, "devmachine/${WORKER_NODE}", --type=json, --patch, '[{"op": "add", "path": "/metadata/finalizers/-", "value": "backup.example.com/snapshot"}]']
- cluster: management
  args: [delete, "machine/${WORKER_NODE}", --wait=false]
undo:
- cluster: management
  args: [patch, "devmachine/${WORKER_NODE}", --type=merge, --patch, '{"metadata": {"finalizers": null}}']
