doc: The worker's Node gets the condition by which Node Problem Detector reports a disk that has become read-only.
cell: smoke
inject:
- cluster: workload
  args:
  - patch
  - node/${WORKER_NODE}
  - --subresource=status
  - --patch
  - '{"status": {"conditions": [{"type": "ReadonlyFilesystem", "status": "True", "reason": "FilesystemIsReadOnly", "message": "Remounting filesystem read-only"}]}}'
undo:
- cluster: workload
  args:
  - patch
  - node/${WORKER_NODE}
  - --subresource=status
  - --patch
  - '{"status": {"conditions": [{"type": "ReadonlyFilesystem", "$patch": "delete"}]}}'
