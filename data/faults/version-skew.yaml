doc: The workers are upgraded before the control plane.
cell: smoke
inject:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 1, \"template\": {\"spec\": {\"version\": \"v1.35.0\"}}}}"]}
undo:
- {"cluster": "management", "args": ["-n", "${CLUSTER_NAME}", "patch", "machinedeployment", "${CLUSTER_NAME}-md", "--type=merge", "-p", "{\"spec\": {\"replicas\": 1, \"template\": {\"spec\": {\"version\": \"v1.34.3\"}}}}"]}
