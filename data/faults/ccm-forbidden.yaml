doc: The cloud controller manager's role loses its rule for Leases.
cell: smoke
inject:
- cluster: workload
  args:
  - patch
  - clusterrole/seatrial-cloud-controller-manager
  - --type=json
  - --patch
  - '[{"op": "test", "path": "/rules/5/resources/0", "value": "leases"}, {"op": "remove", "path": "/rules/5"}]'
undo:
- cluster: workload
  args:
  - patch
  - clusterrole/seatrial-cloud-controller-manager
  - --type=json
  - --patch
  - '[{"op": "add", "path": "/rules/5", "value": {"apiGroups": ["coordination.k8s.io"], "resources": ["leases"], "resourceNames": ["cloud-controller-manager"], "verbs": ["get", "update"]}}]'
